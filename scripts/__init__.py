"""Training and benchmarks. Run them as modules from the repository root."""
