"""Fixation files and gaze metrics."""
