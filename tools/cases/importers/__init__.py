"""Reads other people's case sets."""
