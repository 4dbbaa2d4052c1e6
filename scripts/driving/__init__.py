"""Uses Hilum as its users do: over HTTP, in a browser, or through the tutor. Tests and benchmarks share these."""
