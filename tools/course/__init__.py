"""Assignments, groups and results."""
