"""Spaces, their names, neighbours, edges and regions. A board knows no printed size or game."""
