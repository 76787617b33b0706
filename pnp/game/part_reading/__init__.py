"""From one part's keys in a spec to a valid part, with its table."""
