"""Which lines are the game master's rulings."""

import re

from sim.interface.words import Words, split
from sim.play.language.lexicon import Lexicon
from sim.play.language.phrases import Likeness, stems

VERBS = (
    *("note", "set", "hurt", "condition", "clear", "bring", "remove", "add", "end", "goal"),
    *("initiative", "delay", "hold", "act", "skip", "modifier", "check", "allow", "place", "door"),
)
#: Rulings that may be written as their subject's deed: `ilse delays`.
DEEDS = ("delay", "hold", "act", "check")
DOOR_VERBS = ("open", "close", "lock", "unlock")
GAME_MASTER = (("gm",), ("dm",), ("game", "master"))


def ruling_in(lexicon: Lexicon, text: str, subject: str = "") -> str:
    """The ruling, with its verb first; nothing, if the text is none.

    `subject` is whom a modifier is for, if it names nobody.
    """
    said = without_game_master(lexicon, text)
    is_gm, text = said != text, said
    words = split(text)
    if not words:
        return ""
    if is_modifier(lexicon, words):
        return f"modifier {subject} {text.strip()}" if subject else ""
    named = lexicon.combatants.at(words)
    if named and (named.likeness == Likeness.EXACT or words[0] not in VERBS):
        return as_deed(lexicon, text, words[: named.end], words[named.end :])
    if words[0] in DOOR_VERBS and "door" in words:
        return f"door {text}" if is_gm or not lexicon.moves.begins(words) else ""
    subject_named = lexicon.combatants.at(words, 1)
    if words[0] == "move":
        return text if subject_named and words[subject_named.end :][:1] == ("to",) else ""
    in_full = subject_named is not None and subject_named.likeness == Likeness.EXACT
    is_dice = words[0] == "initiative" and lexicon.is_roll(words[1:]) and not in_full
    return "" if words[0] not in VERBS or is_dice or is_move(lexicon, words) else text


def without_game_master(lexicon: Lexicon, text: str) -> str:
    """Drop a leading `GM:`, unless a combatant is called that."""
    speaker, colon, rest = text.partition(":")
    is_gm = bool(colon) and split(speaker) in GAME_MASTER and not is_name(lexicon, split(speaker))
    return rest.strip() if is_gm else text


def as_deed(lexicon: Lexicon, text: str, name: Words, rest: Words) -> str:
    if is_modifier(lexicon, rest):
        return " ".join(("modifier", *name, *rest))
    verb = next((each for each in DEEDS if rest and each in stems(rest[0])), "")
    if not verb or is_move(lexicon, rest):
        return ""
    said, semicolon, dice = text.partition(";")
    return " ".join((verb, *name, *split(said)[len(name) + 1 :])) + semicolon + dice


def is_move(lexicon: Lexicon, words: Words) -> bool:
    return any(each.likeness <= Likeness.SYNONYM for each in lexicon.moves.readings(words))


def is_name(lexicon: Lexicon, words: Words) -> bool:
    found = lexicon.combatants.at(words)
    return found is not None and (found.end, found.likeness) == (len(words), Likeness.EXACT)


def is_modifier(lexicon: Lexicon, words: Words) -> bool:
    """Such as `+2 steps, smoke`. Without its unit, a signed number is a distance or a die."""
    units = {*lexicon.system.referee.modifier_units, "penalty", "bonus"}
    return len(words) > 1 and bool(re.fullmatch(r"[+-]?\d+", words[0]) and stems(words[1]) & units)
