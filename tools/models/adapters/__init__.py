"""Backends for the papers' published models."""
