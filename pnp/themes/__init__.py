"""Palettes, faces and textures."""
