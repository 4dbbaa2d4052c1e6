"""The findings vocabulary, and reading it from text."""
