"""Films, their geometry and their files."""
