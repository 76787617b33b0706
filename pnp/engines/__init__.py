"""What every rules engine shares: the state interface, the `play` section and the bots."""
