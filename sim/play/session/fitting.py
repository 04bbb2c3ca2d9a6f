"""How well some words fit one choice on offer, and which of them it leaves."""

from itertools import pairwise
from typing import NamedTuple

from sim.interface.words import Words, split, whole_number
from sim.play.language.moves import Reading
from sim.play.language.phrases import (
    FILLERS,
    Likeness,
    abbreviates,
    cut_out,
    is_form_of,
    meaningful,
)
from sim.play.session.questions import Option, Prompt


class Fit(NamedTuple):
    option: int
    rest: Words
    likeness: Likeness  # of the move
    has_target: bool  # the words name the option's target, or it has none
    details: int  # how many words of the option's details they give
    is_whole: bool  # they give all its details, in order

    @property
    def rank(self) -> tuple[int, Likeness]:
        return len(meaningful(self.rest)), self.likeness


def fit(question: Prompt, at: int, words: Words, reading: Reading | None) -> Fit | None:
    """`words` are without the move. None if they name another target or kind of weapon."""
    option = question.options[at]
    arm = question.arm_of(option) if reading and reading.use else None
    if reading and arm and arm.use != reading.use:
        return None
    details = split(option.details)
    is_numeric = any(whole_number(word) is not None for word in details)
    rest = words if is_numeric else cut_out(words, details)
    is_whole = rest != words or not details
    aimed = without_target(question, option, rest)
    if aimed is None:
        return None
    has_target, given = aimed != rest or not option.target, len(details)
    if is_whole:
        rest = aimed
    else:
        is_whole = cut_out(aimed, details) != aimed
        rest, given = without_details(aimed, details, reading is not None)
    likeness = reading.likeness if reading else Likeness.ABBREVIATED_PART
    return Fit(at, rest if meaningful(rest) else (), likeness, has_target, given, is_whole)


def without_target(question: Prompt, option: Option, words: Words) -> Words | None:
    """The first one named is the target. Where that is settled, another is for a later question."""
    if not option.target:
        return words
    details = {word for each in question.options for word in split(each.details)}
    for found in question.lexicon.combatants.within(words):
        if found.likeness and details.issuperset(words[found.start : found.end]):
            continue
        if option.choice.target in found.meant:
            return words[: found.start] + words[found.end :]
        return words if question.refines else None
    return words


def without_details(words: Words, details: Words, has_move: bool) -> tuple[Words, int]:
    """And how many of the details were among the words.

    A number may be a die, so it counts only beside another detail, or straight after the move.
    """
    left, used = list(details), dict[int, int]()
    for at, typed in enumerate(words):
        if whole_number(typed) is None:
            taken = spelled_by(typed, left)
            left = [word for word in left if word not in taken]
            used |= {at: len(taken)} if taken else {}
    first = next((at for at, word in enumerate(words) if word not in FILLERS), 0)
    for at, typed in enumerate(words):
        leads = at == first and (has_move or len(details) == len(meaningful(words)) == 1)
        counts = whole_number(typed) is not None and (leads or at - 1 in used or at + 1 in used)
        if counts and (taken := [word for word in left if is_form_of(typed, word)]):
            left.remove(taken[0])
            used[at] = 1
    given = sum(count for at, count in used.items() if words[at] not in FILLERS or has_move)
    return tuple(word for at, word in enumerate(words) if at not in used), given


def spelled_by(typed: str, details: list[str]) -> list[str]:
    """One of the details, or two that are typed as one: `autofire`."""
    for test in (is_form_of, abbreviates):
        if found := [word for word in details if test(typed, word)]:
            return found[:1]
    return next((list(pair) for pair in pairwise(details) if "".join(pair) == typed), [])
