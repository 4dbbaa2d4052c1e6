"""The vocabulary of findings, alerts and devices, and what can be said of each on one film."""
