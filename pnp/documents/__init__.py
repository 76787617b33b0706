"""The pages that are read: cover, assembly steps, rulebook and setup cards."""
