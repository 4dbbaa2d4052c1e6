"""The signs of a finding, measured on a real film."""
