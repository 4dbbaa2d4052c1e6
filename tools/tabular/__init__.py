"""Reads and writes users' tables and text files."""
