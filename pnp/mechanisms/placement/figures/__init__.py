"""Pictures of placements, made from the kit's own board and pieces."""
