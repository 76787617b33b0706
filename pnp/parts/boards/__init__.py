"""Playing surfaces."""
