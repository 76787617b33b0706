"""Compiles a spec into a resolved game, checks it before printing, and judges its layouts."""
