"""Which of a question's choices some words mean. Prompts and transcripts both come here."""

from collections.abc import Iterator
from typing import NamedTuple

from sim.interface.words import IllegalError, Words, split
from sim.play.language.moves import Reading
from sim.play.language.phrases import meaningful
from sim.play.session.fitting import Fit, fit, spelled_by
from sim.play.session.questions import Prompt
from sim.play.session.reasons import refusal
from sim.play.session.squares import square_answer


class Match(NamedTuple):
    option: int
    rest: Words  # for the questions that follow, or the dice


def match(question: Prompt, words: Words, *, directly: bool = False) -> Match | None:
    """For words that begin with a move. None if that move is not on offer.

    Unless `directly`, a move such as `burst` also picks the choice that leads to it.
    """
    for at, option in enumerate(question.options):
        if words == split(str(option)):
            return Match(at, ())
    if named := square_answer(question, words):
        return Match(*named)
    moves = question.lexicon.moves
    readings = moves.readings(words)
    ways = [(each.move, each.rest, each) for each in readings if each.move in question.moves]
    if not ways and not directly:
        ways = [(move, words, each) for each in readings for move in moves.openers(each.move)]
    tries = [
        fit_leading(question, at, rest, reading)
        for move, rest, reading in ways
        for at, option in enumerate(question.options)
        if option.move == move
    ]
    if not tries:
        return None
    if not (fits := [each for each in tries if each]):
        raise refusal(question, words)
    return best(question, fits, words)


def fit_leading(question: Prompt, at: int, words: Words, reading: Reading) -> Fit | None:
    """A choice that only leads to the move leaves the move's name for a later question."""
    if question.options[at].move == reading.move:
        return fit(question, at, words, reading)
    found = fit(question, at, reading.rest, reading)
    return found and found._replace(rest=(*split(reading.move), *found.rest))


def follow(question: Prompt, rest: Words) -> Match | None:
    """For what an earlier question left of a line, as `head` of `shoots ada in the head`."""
    size = len(meaningful(rest))
    fits = [each for each in sequels(question, rest) if len(meaningful(each.rest)) < size]
    return best(question, fits, rest, is_sequel=True) if fits else None


def sequels(question: Prompt, words: Words) -> Iterator[Fit]:
    """The move may be named anywhere, or be left out where it is part of the last choice."""
    moves, last = question.lexicon.moves, question.last and question.option(question.last).move
    named = [
        (words[:start] + reading.rest, reading)
        for start in range(len(words))
        for reading in moves.readings(words[start:])
        if not question.lexicon.is_roll(words[start:]) or reading.likeness <= 1
    ]
    for at, option in enumerate(question.options):
        tries = [fit(question, at, rest, each) for rest, each in named if each.move == option.move]
        if not question.offers_action or last in (option.move, *moves.openers(option.move)):
            tries.append(fit(question, at, words, None))
        if fits := [each for each in tries if each]:
            yield min(fits, key=lambda each: each.rank)


def answer(question: Prompt, words: Words) -> Match:
    """For a line typed at this very question, which may repeat the choice that led to it."""
    try:
        if (found := match(question, words)) and not changes_target(question, found):
            return found
        error = refusal(question, words)
    except IllegalError as raised:
        error = raised
    if found := follow(question, without_last_choice(question, words)):
        return found
    raise error


def changes_target(question: Prompt, found: Match) -> bool:
    named = next(question.lexicon.combatants.within(found.rest), None)
    return question.refines and named is not None and question.chosen(found.option).move == "attack"


def without_last_choice(question: Prompt, words: Words) -> Words:
    last = question.last and question.option(question.last).move
    readings = question.lexicon.moves.readings(words)
    return next((each.rest for each in readings if each.move == last), words)


def best(question: Prompt, fits: list[Fit], words: Words, is_sequel: bool = False) -> Match:
    """Of those that leave the fewest words, and whose sequels can use the rest."""
    closest = min(each.rank for each in fits)
    fits = list({each.option: each for each in fits if each.rank == closest}.values())
    if question.rehearse and fits[0].rest and not question.precedes_turn:
        unused = [question.rehearse(each.option, each.rest) for each in fits]
        if all(unused):
            raise refusal(question, words, min(unused, key=len))
        fits = [each for each, left in zip(fits, unused, strict=True) if not left]
    elif question.precedes_turn and (unfit := unfit_for_turn(question, fits[0].rest)):
        raise refusal(question, words, unfit)
    chosen = fits[0] if len(fits) == 1 else settle_tie(question, fits, is_sequel)
    return Match(chosen.option, chosen.rest)


def unfit_for_turn(question: Prompt, rest: Words) -> Words:
    """What a declared attack leaves must be a weapon, dice, or another move."""
    lexicon, arms = question.lexicon, [word for arm in question.arms for word in split(arm.name)]
    left = tuple(word for word in meaningful(rest) if not spelled_by(word, arms))
    return () if not arms or lexicon.is_roll(left) or lexicon.moves.readings(left) else left


def settle_tie(question: Prompt, fits: list[Fit], is_sequel: bool) -> Fit:
    """What goes without saying is the last target, and the last weapon or else the first."""
    options, last = question.options, question.last
    most = max(each.details for each in fits)
    fits = [each for each in fits if each.details == most]
    fits = [each for each in fits if each.has_target] or fits
    if last and is_sequel:
        fits = [each for each in fits if options[each.option].choice.target == last.target] or fits
    fits = [each for each in fits if each.is_whole] or fits
    offered = [options[each.option] for each in fits]
    if len(fits) == 1 or (is_sequel and most and len({each[2:] for each in offered}) == 1):
        return fits[0]  # the rules offer the plainest way first
    if not most and len({each[1:3] for each in offered}) == 1:
        for earlier in question.earlier:
            if (
                len(named := [each for each in fits if options[each.option].details == earlier])
                == 1
            ):
                return named[0]
        if offered[0].move in question.scene.vocabulary.weapon_moves:
            return fits[0]
    legal = [question.legal[each.option] for each in fits]
    raise IllegalError("that could mean several choices; say which", legal)
