"""The battle for the districts, as bots play it."""
