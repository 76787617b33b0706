"""The battle of units, turrets and mummies, as bots play it."""
