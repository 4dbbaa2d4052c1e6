"""Reads reports and answers into Observations."""
