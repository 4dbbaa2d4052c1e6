"""Models what a learner knows, and chooses what comes next."""
