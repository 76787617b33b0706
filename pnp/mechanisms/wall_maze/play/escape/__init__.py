"""The race from one start to a walled exit, as bots play it."""
