"""The games that are played in a maze, as bots play them: a folder for each."""
