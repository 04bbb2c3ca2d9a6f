"""The command line: one thin file a command, in `commands`. May import any other package."""

from sim.cli.app import main

__all__ = ["main"]
