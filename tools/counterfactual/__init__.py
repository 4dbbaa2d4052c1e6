"""Editing a finding out of a film or into it, and scoring the edit."""
