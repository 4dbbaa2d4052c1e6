"""Models that need another release of transformers, run as processes of their own."""
