"""Terrain, roads and rivers, for boards of hexes or squares and for their tiles."""
