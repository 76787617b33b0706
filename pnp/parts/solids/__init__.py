"""Walls, risers and figure bases as shapes for a 3D printer."""
