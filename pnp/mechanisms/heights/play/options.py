"""What a spec says about playing the race."""

from pnp.engines.options import Play


class ColumnRacePlay(Play):
    """Two cubes race over rising columns. The ceiling and the rounds are the setup's."""
