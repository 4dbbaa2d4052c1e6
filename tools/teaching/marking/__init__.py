"""Marks an answer against a case's key."""
