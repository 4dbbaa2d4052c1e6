"""AURA: the agent that explains a film."""
