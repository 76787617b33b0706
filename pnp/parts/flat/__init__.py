"""Parts that are only cut out."""
