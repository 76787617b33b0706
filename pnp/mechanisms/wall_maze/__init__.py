"""Walls in the gutters between rooms, crossed from door to door or from a start to an exit."""
