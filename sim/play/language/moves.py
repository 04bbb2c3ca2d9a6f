"""Which move some words begin with: by its name, by a synonym, or by a short form."""

from collections import defaultdict
from typing import NamedTuple

from events.core.notes import SharedMove
from sim.interface.referee import Use
from sim.interface.system import System
from sim.interface.words import Words, longest_opening, split
from sim.play.language.phrases import FILLERS, Likeness, length_of, short_forms, stems

#: Words for an attack that say what kind of weapon it is made with.
USES: dict[str, Use] = {
    **dict.fromkeys(("shoot", "fire", "open fire", "snipe"), "shoot"),
    **dict.fromkeys(("throw", "hurl", "lob", "toss"), "throw"),
    **dict.fromkeys(("strike", "swing", "stab", "slash", "cut", "punch", "kick"), "strike"),
}
#: Each holds in any system that has the move. A system's referee adds its own.
SYNONYMS = (
    *((phrase, "attack") for phrase in USES),
    *(
        (phrase, move)
        for phrase in ("wait", "pass", "do nothing", "end turn", "done")
        for move in ("wait", "pass", "end_turn")
    ),
    *((phrase, move) for phrase in ("no", "none", "decline") for move in ("decline", "pass")),
    *((phrase, "approach") for phrase in ("advance", "close in", "move toward", "move towards")),
    *((phrase, "retreat") for phrase in ("back off", "back away", "move away", "withdraw")),
    *(("stand up", "stand"), ("get up", "stand"), ("ready", "draw")),
    *(("break free", "escape_grapple"), ("let go", "release"), ("bandage", "first_aid")),
)
ON_A_MAP = tuple((f"{verb} to", "go to") for verb in ("move", "walk", "run", "step"))
#: Verbs that only lead up to a move: `tries to push`, `takes aim`, `makes a called shot`.
LEAD_INS = frozenset(
    {"try", "attempt", "make", "take", "give", "use", "spend", "declare", "open", "work", "go"}
)


class Phrase(NamedTuple):
    words: Words
    move: str
    implied: Words
    likeness: Likeness
    use: Use | None = None


class Reading(NamedTuple):
    """One thing that some opening words may mean."""

    move: str
    length: int  # in words
    rest: Words  # those that its phrase implies, and those after it
    likeness: Likeness
    use: Use | None


class Moves:
    def __init__(self, system: System, has_map: bool = False) -> None:
        vocabulary = system.vocabulary
        self.names = [vocabulary.move(each) for each in (*vocabulary.moves, *SharedMove)]
        self.spelled = {split(name): name for name in self.names}
        self.follows = {
            vocabulary.move(move): [vocabulary.move(each) for each in openers]
            for move, openers in system.follows.items()
        }
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)  # by first word
        for words, name in self.spelled.items():
            for form, likeness in short_forms(words):
                self.phrases[form[0]].append(Phrase(form, name, (), likeness))
        for said, meant in (*SYNONYMS, *ON_A_MAP * has_map, *system.referee.synonyms.items()):
            if move := longest_opening(split(meant), self.spelled):
                words, implied = split(said), split(meant)[len(move) :]
                phrase = Phrase(words, self.spelled[move], implied, Likeness.SYNONYM)
                self.phrases[words[0]].append(phrase._replace(use=USES.get(said)))

    def openers(self, move: str) -> list[str]:
        """The moves that lead to one, directly or through others."""
        found = [move]
        for each in found:
            found += [opener for opener in self.follows.get(each, ()) if opener not in found]
        return found[1:]

    def readings(self, words: Words) -> list[Reading]:
        """Those that account for the most words, closest first. Short forms are a last resort."""
        found = self.plain_readings(words)
        if words and stems(words[0]) & LEAD_INS:
            start = next((at for at, word in enumerate(words) if at and word not in FILLERS), 0)
            led = self.plain_readings(words[start:]) if start else []
            found += [each._replace(length=start + each.length) for each in led]
        longest = max((each.length for each in found), default=0)
        found = [each for each in found if each.length == longest]
        found.sort(key=lambda each: (each.likeness, each.move))
        return [each for each in found if each.likeness <= Likeness.SYNONYM] or found

    def plain_readings(self, words: Words) -> list[Reading]:
        return [
            Reading(each.move, length, each.implied + words[length:], each.likeness, each.use)
            for stem in (stems(words[0]) if words else ())
            for each in self.phrases.get(stem, ())
            if (length := length_of(each.words, words))
            if stem == words[0] or each.likeness not in ABBREVIATIONS
        ]

    def begins(self, words: Words) -> bool:
        """With a move in full, by its name or a synonym."""
        return any(each.likeness <= Likeness.SYNONYM for each in self.readings(words))


ABBREVIATIONS = (Likeness.ABBREVIATED, Likeness.ABBREVIATED_PART)
