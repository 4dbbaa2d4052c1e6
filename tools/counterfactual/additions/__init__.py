"""What the simulator can add to a film, each with its exact mask and its signs."""
