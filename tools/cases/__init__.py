"""Teaching cases and sample films."""
