"""Has bots play many games, counts what happened, and says what it means."""
