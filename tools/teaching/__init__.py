"""Marking, mastery, scheduling, notes and progress."""
