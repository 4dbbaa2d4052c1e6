"""The bundled networks' architectures. The scripts train them and the backends run them."""
