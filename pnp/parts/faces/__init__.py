"""The colours, icons, text and pictures on a piece, shared by all kinds of part."""
