"""IMACT-CXR: the agents that tutor a trainee."""
