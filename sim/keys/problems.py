"""Mistakes in what a user wrote, each with its place and its fix."""

from collections.abc import Iterable

from attrs import Factory, frozen

from sim.errors import BadInputError
from sim.keys.spelling import match, quote, suggest


@frozen
class Place:
    """A key of a file. All the places of one file share one list of problems."""

    path: str = ""
    problems: dict[str, None] = Factory(dict)  # an ordered set: copies repeat their mistakes
    warnings: dict[str, None] = Factory(dict)

    def at(self, *keys: str | int) -> "Place":
        """The place of a key below this one. An int is a list's index, and is shown from 1."""
        names = [str(key + 1) if isinstance(key, int) else key for key in keys]
        path = ".".join([self.path, *names] if self.path else names)
        return Place(path, self.problems, self.warnings)

    def complain(self, problem: str) -> None:
        self.problems[f"{self.path}: {problem}" if self.path else problem] = None

    def warn(self, warning: str) -> None:
        self.warnings[f"{self.path}: {warning}"] = None

    def warn_idle(self, switch: str, value: str, fix: str) -> None:
        """For a key whose switch is off, where `key(needs=...)` cannot say so."""
        self.warn(f"this does nothing while {switch} is {value}; {fix}, or remove this key")

    def find(self, name: str, known: Iterable[str], what: str) -> str | None:
        """The known spelling of `name`; or None, with a complaint."""
        known = list(known)
        found = match(name, known)
        if found is None:
            self.complain(f"there is no {what} {quote(name)}; {suggest(name, known)}")
        return found

    def require(self, name: str, known: Iterable[str], what: str, source: str) -> str:
        """Like `find`, but raises at once."""
        found = self.find(name, known, what)
        self.raise_if_wrong(source)
        return str(found)

    def raise_if_wrong(self, source: str) -> None:
        if self.problems:
            raise BadInputError(source, *self.problems)
