"""The kit: a cover, assembly steps, and the sheets to cut."""
