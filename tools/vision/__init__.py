"""What is worked out from the models' outputs."""
