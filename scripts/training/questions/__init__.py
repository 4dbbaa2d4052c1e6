"""Model-written questions, and their generator."""
