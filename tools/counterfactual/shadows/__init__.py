"""The shadow that each finding casts, drawn by rule on a real film."""
