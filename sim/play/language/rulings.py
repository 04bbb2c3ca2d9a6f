"""Which lines are the game master's rulings."""

from sim.interface.words import split
from sim.play.language.lexicon import Lexicon
from sim.play.language.phrases import Likeness

VERBS = ("note", "set", "condition", "clear", "bring", "remove", "initiative")
GAME_MASTER = (("gm",), ("dm",), ("game", "master"))


def ruling_in(lexicon: Lexicon, text: str) -> str:
    """The text without a leading `GM:`, if it is a ruling."""
    speaker, colon, rest = text.partition(":")
    named = lexicon.combatants.at(split(speaker))
    is_combatant = colon and named and (named.end, named.likeness) == (len(split(speaker)), 0)
    if is_combatant:
        return ""
    if colon and split(speaker) in GAME_MASTER:
        text = rest.strip()
    words = split(text)
    if not words or words[0] not in VERBS:
        return ""
    subject = lexicon.combatants.at(words, 1)
    in_full = subject is not None and subject.likeness == Likeness.EXACT
    is_dice = words[0] == "initiative" and lexicon.is_roll(words[1:]) and not in_full
    is_move = any(each.likeness == Likeness.EXACT for each in lexicon.moves.readings(words))
    return "" if is_dice or is_move else text
