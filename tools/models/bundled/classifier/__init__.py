"""The bundled classifier and locator."""
