"""The race over rising columns, as bots play it."""
