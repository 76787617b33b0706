"""Markdown into blocks, and blocks into columns and pages."""
