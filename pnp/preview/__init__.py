"""A web page, on this computer only, that shows a game and follows its files."""
