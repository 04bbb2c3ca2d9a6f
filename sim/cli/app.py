"""Find the commands, and turn every failure that a user can cause into a message and a status."""

import inspect
import os
import pkgutil
import sys
from collections import Counter
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from sim.cli import commands
from sim.cli.output import BAD_INPUT, INTERRUPTED, notice
from sim.cli.streams import prepare_streams
from sim.errors import UserError
from sim.files.in_use import one_command
from sim.scenario.warning import telling_warnings

#: The commands that play no rules. Every other takes `--house-rule`.
WITHOUT_RULES = ("import_", "list_", "new", "schema")
HouseRuleFiles = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE.py", help="Run this house rule, and play by it. Repeatable."),
]


class RefusingRepeats(TyperCommand):
    """Of an option that takes one value, the parser would keep the last and drop the rest."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            is_switch = getattr(option, "is_flag", False) and not option.secondary_opts
            if times > 1 and not (option.multiple or is_switch or ctx.resilient_parsing):
                flags = "/".join([*option.opts, *option.secondary_opts])
                notice(f"error: {flags}: it is given {times} times, and takes one value; keep one")
                raise typer.Exit(BAD_INPUT)
        return super().parse_args(ctx, args)


def make_app() -> typer.Typer:
    app = typer.Typer(
        name="battlefold",
        help="Simulate and replay tabletop combat. Try: battlefold run alternity/ambush",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(options)
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        settings, command = getattr(module, "SETTINGS", None), module.command
        if found.name not in WITHOUT_RULES:
            command = with_house_rule_option(command)
        name = found.name.rstrip("_")
        app.command(name, cls=RefusingRepeats, context_settings=settings)(guarded(command))
    return app


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"battlefold {version('battlefold')}")
        raise typer.Exit


def options(
    version: bool = typer.Option(
        False, "--version", callback=show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    pass


def with_house_rule_option(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(*, house_rule: list[str] | None, **arguments: Any) -> None:
        from sim.house_rules.files import using_house_rules

        with using_house_rules(*house_rule or ()):
            command(**arguments)

    option = inspect.Parameter(
        "house_rule", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=HouseRuleFiles
    )
    parameters = [*inspect.signature(command).parameters.values(), option]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    return run


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        try:
            with one_command(), telling_warnings(lambda warning: notice(f"warning: {warning}")):
                command(*args, **kwargs)
            sys.stdout.flush()
        except UserError as error:
            notice(f"error: {error}")
            raise typer.Exit(BAD_INPUT) from None
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
        except OSError as error:
            notice(f"error: {error.filename or 'output'}: {error.strerror or error}")
            raise typer.Exit(BAD_INPUT) from None

    return run


def main() -> None:
    prepare_streams()
    try:
        make_app()()
    except SystemExit as done:
        if done.code != INTERRUPTED:
            raise
        # LLVM may be at work on another thread, and cannot be stopped or waited for.
        sys.stdout.flush()
        os._exit(INTERRUPTED)
