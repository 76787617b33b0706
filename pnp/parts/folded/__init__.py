"""Parts that are folded and glued."""
