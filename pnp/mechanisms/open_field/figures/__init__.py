"""Pictures of an open field: setup maps, worked examples and the game in play."""
