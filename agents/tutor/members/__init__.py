"""The tutor's agents, one in each module."""
