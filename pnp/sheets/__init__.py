"""Put pieces on paper: split what is too large, pack the rest, and mark the cuts and folds."""
