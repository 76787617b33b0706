"""Deployments of discs on a field with no grid, judged by exact geometry."""
