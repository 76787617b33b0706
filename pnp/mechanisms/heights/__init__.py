"""Races across columns that rise a line at a time."""
