"""All that works without an agent or a browser."""
