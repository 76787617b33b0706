"""Pictures of wall mazes."""
