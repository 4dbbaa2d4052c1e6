"""The backends that ship with Hilum and run on any CPU."""
