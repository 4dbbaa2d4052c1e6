"""Reads words into Observations and Requests."""
