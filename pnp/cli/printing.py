"""The options of every command that prints or preflights."""

import click

paper_option = click.option(
    "--paper", default="a4", metavar="a4|letter", show_default=True, help="Paper size."
)
