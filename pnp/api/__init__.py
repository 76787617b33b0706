"""Run the stages in order, and stop before writing if any of them found a problem."""
