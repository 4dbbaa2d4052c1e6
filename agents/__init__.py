"""The agents that use the tools: AURA and the tutor."""
