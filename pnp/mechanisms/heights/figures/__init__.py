"""Pictures of races over rising columns."""
