"""For `--lenient`: what an illegal line did at the table, as rulings to be tried in order."""

import re
from collections.abc import Iterator, Sequence

from events.core.roster import NOBODY
from sim.interface.words import Words, split
from sim.play.language.clauses import Clause, Part
from sim.play.language.lexicon import Lexicon
from sim.play.language.phrases import meaningful

DAMAGE = re.compile(r"\bdamage (?:total )?(\d+)\b|\b(\d+) (?:damage|wounds|shifts)\b(?! \d| total)")
WAYS_TO_MOVE = ("move", "sprint", "go", "go_to")


def stated_harm(lexicon: Lexicon, words: Words) -> Iterator[str]:
    """Its victim is the last one named, unless the line begins with them."""
    found = DAMAGE.search(" ".join(words))
    named = [each for each in lexicon.combatants.within(words) if len(each.meant) == 1]
    if found and named and (named[-1].start or "takes" in words):
        yield f"hurt {lexicon.combatants.names[named[-1].meant[0]]} {found[1] or found[2]}"


def effects_of(lexicon: Lexicon, line: Sequence[Clause], who: int) -> Iterator[str]:
    """`line` begins with the choice. `who` made it, if it does not say."""
    choice, who = line[0], who if line[0].who == NOBODY else line[0].who
    dice = [each for each in line[1:] if each.part is Part.DICE]
    readings = lexicon.moves.readings(choice.words)
    if who != NOBODY and readings:
        name, reading = lexicon.combatants.names[who], readings[0]
        rolls = "".join(f"; {spelled(each)}" for each in dice)
        if "attack" in (reading.move, *lexicon.moves.openers(reading.move)):
            said = choice.words if reading.move == "attack" else ("attack", *reading.rest)
            yield f"allow {name} {' '.join(said)}{rolls}"
        elif any(each.move in WAYS_TO_MOVE for each in readings):
            yield f"move {name} to {' '.join(meaningful(reading.rest))}"
    words = (*choice.words, *(word for each in dice for word in split(spelled(each))))
    yield from stated_harm(lexicon, words)


def spelled(dice: Clause) -> str:
    rolls = ("rolls",) * bool(dice.purpose and not dice.is_one_figure and dice.words[0] != "total")
    return " ".join((*rolls, *dice.purpose, *dice.words))
