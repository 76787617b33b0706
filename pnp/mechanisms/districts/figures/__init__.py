"""Pictures of games on a board of districts."""
