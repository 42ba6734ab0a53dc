"""The site commands."""

from solver.cli.common import Commands


def register(commands: Commands) -> None:
    pass
