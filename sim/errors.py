"""The failures that a user can cause."""

MOST_PROBLEMS_SHOWN = 40


class UserError(Exception):
    """A failure whose message is all that a user needs. The command line exits with status 2."""


class BadInputError(UserError, ValueError):
    """All that is wrong with one file or argument."""

    def __init__(self, source: str, *problems: str) -> None:
        super().__init__(source, *problems)
        self.source, self.problems = source, problems

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return f"{self.source}: {self.problems[0]}"
        shown = list(self.problems[:MOST_PROBLEMS_SHOWN])
        if hidden := len(self.problems) - len(shown):
            shown.append(f"and {hidden} more")
        return "\n  ".join([f"{self.source}: {len(self.problems)} mistakes", *shown])
