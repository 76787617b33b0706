"""A small immutable scene in millimetres, with y running down. It knows no format and no game."""
