"""Palettes, fonts and textures."""
