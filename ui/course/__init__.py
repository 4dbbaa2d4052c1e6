"""The Teach tab, and a learner's assigned work."""
