"""The papers' diffusion editors, RadEdit and PRISM."""
