"""Roles, the backends that fill them, and the bundled networks."""
