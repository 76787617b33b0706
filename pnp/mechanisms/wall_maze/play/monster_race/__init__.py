"""Teams of monsters race from door to door, throwing dice to move and to shift the walls."""
