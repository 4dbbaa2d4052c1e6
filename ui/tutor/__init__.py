"""The Tutor tab."""
