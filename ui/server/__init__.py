"""The server: its guard, visitors and routes."""
