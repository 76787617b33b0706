"""A designer's own pictures: read with care, and fitted to boxes."""
