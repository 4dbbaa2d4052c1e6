"""Reads a learner's turn. Nothing here sees the key."""
