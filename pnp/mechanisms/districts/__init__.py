"""Deployments of a host's stones and the players' avatars on a board of districts."""
