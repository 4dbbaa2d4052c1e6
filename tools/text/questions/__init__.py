"""Reads a clinician's question into a Request."""
