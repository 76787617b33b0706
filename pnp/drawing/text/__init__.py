"""Fonts, inline markup, and text wrapped into lines and boxes."""
