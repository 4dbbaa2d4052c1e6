"""Measures the figures that the docs publish."""
