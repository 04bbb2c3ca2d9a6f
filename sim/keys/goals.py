"""The keys that say what a fight is about: `goal`, `fails_if`, `[tasks]` and `[places]`."""

import re
from typing import Annotated, Any, NamedTuple, Self

from attrs import frozen

from events.core.goals import Clause
from events.core.roster import Goal
from sim.keys.declaring import REQUIRED, Between, Notation, key
from sim.keys.spelling import as_text, quote
from sim.limits import MOST_OBJECTIVES

ROUNDS = r"(?:for )?(?P<rounds>[1-9]\d{0,3})(?: rounds?)?"
DEEDS = {
    r"reach(?:es)? (?P<place>.+?)(?: with (?P<name>.+))?": Clause.REACH,
    rf"holds? (?P<place>.+?) {ROUNDS}": Clause.HOLD,
    r"finish(?:es)? (?P<task>.+)": Clause.FINISH,
}
GOALS = {
    "defeat": Clause.DEFEAT,
    "escape": Clause.ESCAPE,
    "defeat (?P<name>.+)": Clause.DEFEAT_NAMED,
    "escape (?:with )?(?P<name>.+)": Clause.ESCAPE_NAMED,
    rf"survive[ :=]+{ROUNDS}": Clause.SURVIVE,
    **DEEDS,
}
FAILURES = {
    r"round (?P<rounds>[1-9]\d{0,3})(?: ends)?": Clause.ROUND,
    "(?P<name>.+?)(?: is)? down": Clause.DOWN,
    "(?P<name>.+?)(?: is)? dead": Clause.DEAD,
    "(?P<name>.+?)(?: has)? left": Clause.LEFT,
    **{f"(?P<side>.+?) {form}": clause for form, clause in DEEDS.items()},
}
GOAL_FORMS = (
    '"defeat", "escape" or "survive 5"; or "defeat NAME", "escape NAME", "reach PLACE", '
    '"reach PLACE with NAME", "hold PLACE 3" or "finish TASK"'
)
FAILURE_FORMS = (
    '"NAME down", "NAME dead", "NAME left", "round 8", "SIDE reach PLACE", "SIDE hold PLACE 3" or '
    '"SIDE finish TASK"'
)
PLAIN_GOALS = {Clause.DEFEAT: Goal.DEFEAT, Clause.ESCAPE: Goal.ESCAPE, Clause.SURVIVE: Goal.SURVIVE}


class Phrase(NamedTuple):
    """One goal or failure, with its names as they were written."""

    clause: Clause
    name: str = ""
    place: str = ""
    task: str = ""
    side: str = ""
    rounds: int = 0


def phrases_in(value: Any, forms: dict[str, Clause], fix: str) -> tuple[Phrase, ...]:
    """One phrase, a list of them, or a table such as `{ survive = 5 }`."""
    texts = [
        " ".join(as_text(f"{word} {rest}").split())
        for each in (value if isinstance(value, list) else [value])
        for word, rest in (each.items() if isinstance(each, dict) else [(each, "")])
    ]
    if len(texts) > MOST_OBJECTIVES:
        raise ValueError(f"there are {len(texts)} of these; the limit is {MOST_OBJECTIVES}")
    return tuple(dict.fromkeys(phrase_of(text, forms, fix) for text in texts))


def phrase_of(text: str, forms: dict[str, Clause], fix: str) -> Phrase:
    for form, clause in forms.items():
        if found := re.fullmatch(form, text):
            parts = found.groupdict("")
            rounds = int(parts.pop("rounds", 0))
            return Phrase(clause, **parts, rounds=rounds)
    raise ValueError(f"write {fix}, not {quote(text)}")


@frozen
class Aim(Notation):
    """A side's `goal`. It needs all of its phrases."""

    WRITTEN_AS = ("string", "array", "object")
    phrases: tuple[Phrase, ...] = (Phrase(Clause.DEFEAT),)

    @classmethod
    def parse(cls, value: Any) -> Self:
        if phrases := phrases_in(value, GOALS, GOAL_FORMS):
            return cls(phrases)
        raise ValueError(f"write at least one of {GOAL_FORMS}")

    @property
    def plain(self) -> Goal:
        """The plain goal that is all of it; or else OBJECTIVES."""
        only = self.phrases[0].clause if len(self.phrases) == 1 else Clause.REACH
        return PLAIN_GOALS.get(only, Goal.OBJECTIVES)

    @property
    def goal(self) -> Goal:
        """ESCAPE wherever somebody is to get out, so that a system knows to prepare a way."""
        leaving = any(each.clause in (Clause.ESCAPE, Clause.ESCAPE_NAMED) for each in self.phrases)
        return Goal.ESCAPE if leaving else self.plain

    @property
    def rounds(self) -> int:
        """To survive."""
        return max(each.rounds * (each.clause == Clause.SURVIVE) for each in self.phrases)


@frozen
class Failures(Notation):
    """A side's `fails_if`. Any one of its phrases is enough."""

    WRITTEN_AS = ("string", "array")
    phrases: tuple[Phrase, ...] = ()

    @classmethod
    def parse(cls, value: Any) -> Self:
        return cls(phrases_in(value, FAILURES, FAILURE_FORMS))


@frozen(kw_only=True)
class TaskKeys:
    """A system's own class of task adds keys such as a difficulty, and may change the defaults."""

    skill: str = key(REQUIRED, "The skill that is rolled.")
    successes: Annotated[int, Between(1, 1000)] = key(1, "How many it takes.")
    place: str | None = key(None, "Where it is done; by default, anywhere.")
    by: tuple[str, ...] = key((), "Who may try; by default, any fighter of a side that wants it.")
    failures: Annotated[int, Between(0, 100)] = key(
        0, "So many failed tries end the attempt; 0 for no limit."
    )
    retry: bool = key(
        False, "An attempt that has ended can be begun again, from nothing.", needs="failures"
    )
