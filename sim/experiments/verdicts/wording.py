"""A difference from greedy, as advice in the game's words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from events.conditions.sheets import Condition
from events.core.maps import Motive
from events.core.notes import SharedMove
from events.core.practice import Cue
from events.core.roster import NOBODY
from sim.experiments.verdicts.differences import Difference, Way
from sim.experiments.verdicts.watching import Example, Pick, Sighting
from sim.interface.scene import spoken
from sim.scenario.loading import Scenario
from sim.tactics.terms import without_copy

#: Words are used if they are true of this share of the cases.
MOSTLY = 0.6
#: A circumstance is named if it tells the cases from the other chances so much better, of 1.
CLEARER = 0.1
#: By the cue's value.
CIRCUMSTANCES = {
    Cue.ROUND: (
        ("in the first round", "in the first three rounds"),
        ("after the first round", "in the first three rounds"),
        ("after the first round", "from round 4 on"),
        ("after the first round", "from round 4 on"),
    ),
    Cue.HEALTH: (("while unhurt",), ("once hurt",), ("once hurt", "when badly hurt")),
    Cue.NUMBERS: (("when outnumbered",), (), ("when the foes are outnumbered",)),
    Cue.PROGRESS: (("when behind on the goal",), (), ("when ahead on the goal",)),
    Cue.SHELTER: (("while out of sight",), ("while in cover",), ("when in the open",)),
}
SHARED_VERBS = {
    "first_aid": "give first aid",
    "take_slot": "take the next slot",
    "escape_grapple": "break a grapple",
    "release": "let go",
    "stand": "stand up",
    "work": "work at the task",
    "go_to": "head for a place",
    "open_door": "open a door",
    "close_door": "close a door",
    "overwatch": "hold a shot",
    "talent": "use a talent",
    "no_talent": "save the talent",
}
#: The same, where most cases name one place or task.
NAMING_VERBS = {SHARED_VERBS["go_to"]: "head for", SHARED_VERBS["work"]: "work at"}
#: These moves say nothing without their target.
TRANSITIVE = (SharedMove.FOLLOW, SharedMove.CARRY, SharedMove.SHIELD, SharedMove.PUT_DOWN)
WALKS = {
    Motive.NAMED: "move",
    Motive.SHOT: "move in to attack",
    Motive.CLOSER: "close in",
    Motive.QUEUE: "close in under fire",
    Motive.COVER: "move into cover",
    Motive.HIDING: "get out of sight",
    Motive.AWAY: "back away",
    Motive.ESCAPE: "make for the way out",
}
ADVANCES = {WALKS[motive] for motive in (Motive.SHOT, Motive.CLOSER, Motive.QUEUE)}


def mostly(cases: Iterable[Iterable[str]]) -> list[str]:
    """The words that are true of most cases, the commonest first."""
    each_once = [dict.fromkeys(case) for case in cases]
    counts = Counter(words for case in each_once for words in case)
    return [words for words, times in counts.most_common() if times >= MOSTLY * len(each_once)]


class Advice:
    def __init__(
        self, scenario: Scenario, difference: Difference, earlier: Sequence["Advice"] = ()
    ) -> None:
        """`earlier` is the side's advice that is read before it."""
        self.earlier = earlier
        self.names, self.vocabulary = scenario.names, scenario.system.vocabulary
        self.difference, self.cases = difference, difference.shown
        self.who, self.when = self.narrowing()

    @property
    def text(self) -> str:
        """Such as "Take cover in the first round, rather than attack."."""
        deed, instead = self.deed()
        if self.when and self.picks_a_target:  # its deed has a clause of its own
            words = f"{self.when}, {deed}"
        elif not (self.who or self.when) and any(map(self.goes_against, self.earlier)):
            words = f"at other times, {deed}{instead}"
        else:
            words = f"{deed} {self.when}".strip() + instead
        return f"{self.who}: {words}." if self.who else f"{words[0].upper()}{words[1:]}."

    @property
    def example(self) -> Example:
        """One that the text fits, from a battle that the side won if there is one."""
        return max(self.cases, key=lambda case: (self.fit(case), case.won)).at

    @property
    def verbs(self) -> tuple[str, str]:
        """Greedy's and its own."""
        usual, chosen = [x.usual for x in self.cases], [x.chosen for x in self.cases]
        return self.verb_of(usual), self.verb_of(chosen)

    def goes_against(self, other: "Advice") -> bool:
        """It makes a move that the other gives up, or shuns one that the other makes."""
        (old, new), (given_up, made) = self.verbs, other.verbs
        if given_up == made or old == new:
            return False
        if self.difference.way == Way.SHUNS:
            return bool(old) and old == made and other.difference.way == Way.MAKES
        return bool(new) and new == given_up

    def deed(self) -> tuple[str, str]:
        """What to do, and what follows its circumstance."""
        usual, chosen = [x.usual for x in self.cases], [x.chosen for x in self.cases]
        (old, new), way = self.verbs, self.difference.way
        if way == Way.SHUNS:
            old, new = self.in_full(old, usual), self.with_target(new, chosen)
            instead = f"; {new} instead" * bool(new)
            return f"do not {old}" if self.is_the_rule else f"{old} less often", instead
        if way == Way.RETARGETS and self.difference.move == SharedMove.TAKE_SLOT:
            sooner = mostly(map(self.other_role, self.cases))
            return f"let {sooner[0]} act sooner" if sooner else "take turns in another order", ""
        if self.picks_a_target:
            whom, *_ = *mostly(map(self.better_target, self.cases)), "other targets"
            return f"pick {whom} {'as' if self.when else 'when'} you {new}", ""
        if new and new == old:
            return varied(new, *self.details_changed)
        instead = f", rather than {self.with_target(old, usual)}" * bool(old)
        return self.in_full(new or "move elsewhere", chosen), instead

    @property
    def picks_a_target(self) -> bool:
        """A walk names a foe too, but is aimed at one only if both players would advance."""
        old, new = self.verbs
        is_aimed = self.difference.move != SharedMove.GO or (new == old and new in ADVANCES)
        return self.difference.way == Way.RETARGETS and is_aimed

    @property
    def details_changed(self) -> tuple[list[str], list[str]]:
        """Greedy's and its own. Joined habits have cases too of other moves, or other targets."""
        alike = (x for x in self.cases if x.usual.choice.move == x.chosen.choice.move)
        cases = [x for x in alike if x.usual.details != x.chosen.details]
        return self.details_of([x.usual for x in cases]), self.details_of([x.chosen for x in cases])

    @property
    def is_the_rule(self) -> bool:
        """Whether it shows at most of the chances that its words speak of."""
        return len(self.cases) >= MOSTLY * sum(self.fit(x) == 2 for x in self.difference.chances)

    def fit(self, case: Sighting) -> int:
        """How many of `who` and `when` are true of it."""
        told = ("", self.role(case.who), *self.circumstances(case))
        return (self.who in told) + (self.when in told)

    def verb_of(self, picks: list[Pick]) -> str:
        """Nothing, where no one move is most of them."""
        return "".join(mostly([self.verb(each)] for each in picks))

    def verb(self, pick: Pick) -> str:
        if pick.choice.move == SharedMove.GO:
            return WALKS[Motive(pick.choice.amount)]
        move = self.vocabulary.move(pick.choice.move)
        verbs = SHARED_VERBS if pick.choice.move < 0 else self.vocabulary.verbs
        return verbs.get(move, move.replace("_", " "))

    def in_full(self, verb: str, picks: list[Pick]) -> str:
        details, verb = self.details_of(picks), self.with_target(verb, picks)
        return detailed(verb, ", ".join(details)) if details else verb or "move"

    def with_target(self, verb: str, picks: list[Pick]) -> str:
        choices = (each.choice for each in picks if self.verb(each) == verb)
        targets = [each.target for each in choices if each.move in TRANSITIVE]
        whom, *_ = *mostly([self.role(each)] for each in targets), "someone"
        return f"{verb} {whom}" if targets else verb

    def details_of(self, picks: list[Pick]) -> list[str]:
        return mostly(parts_of(each) for each in picks)

    def better_target(self, case: Sighting) -> Iterator[str]:
        usual, chosen = case.usual, case.chosen
        if NOBODY in (usual.choice.target, chosen.choice.target):
            return
        yield from self.other_role(case)
        if bool(chosen.claims) != bool(usual.claims):
            yield "an ally's target" if chosen.claims else "a target that no ally has"
        if chosen.health != usual.health:
            yield "a weaker target" if chosen.health < usual.health else "a fresher target"
        if chosen.distance != usual.distance:
            yield "a nearer target" if chosen.distance < usual.distance else "a farther target"

    def other_role(self, case: Sighting) -> Iterator[str]:
        if (role := self.role(case.chosen.choice.target)) != self.role(case.usual.choice.target):
            yield role

    def role(self, who: int) -> str:
        return without_copy(self.names["combatants"][who])

    def circumstances(self, case: Sighting) -> Iterator[str]:
        for cue, value in sorted(case.cues):
            if cue in CIRCUMSTANCES:
                yield from CIRCUMSTANCES[cue][value]
            elif cue == Cue.CONDITION and value != Condition.OWN:
                yield f"when {spoken(Condition(value))}"
            elif cue == Cue.PLACE:
                yield f"when at {self.names['places'][value]}"
            elif cue == Cue.OWN and value < len(self.vocabulary.cues):
                yield f"when {self.vocabulary.cues[value]}"

    def narrowing(self) -> tuple[str, str]:
        """Who does it, and when; either is empty if it says little."""
        cases, chances = self.cases, self.difference.chances
        who = telling(*([[self.role(one.who)] for one in each] for each in (cases, chances)))
        cases, chances = (
            [one for one in each if who in ("", self.role(one.who))] for each in (cases, chances)
        )
        when = telling(*([[*self.circumstances(one)] for one in each] for each in (cases, chances)))
        return who, when


def telling(cases: list[list[str]], chances: list[list[str]]) -> str:
    """The words that best tell the cases from the other chances, by their F-score."""
    hits, all_told = (Counter(word for one in each for word in one) for each in (cases, chances))

    def score(words: str) -> float:
        return 2 * hits[words] / (len(cases) + all_told[words])

    best = max(mostly(cases), key=score, default="")
    without_words = 2 * len(cases) / (len(cases) + len(chances))
    return best if score(best) >= without_words + CLEARER else ""


def varied(verb: str, old: list[str], new: list[str]) -> tuple[str, str]:
    """One move, with other details."""
    gained = ", ".join(each for each in new if each not in old)
    lost = ", ".join(each for each in old if each not in new)
    if gained:
        return detailed(verb, gained), f", rather than {detailed(verb, lost)}" * bool(lost)
    return f"do not {detailed(verb, lost)}" if lost else f"{verb} in other ways", ""


def detailed(verb: str, details: str) -> str:
    return f"{NAMING_VERBS[verb]} {details}" if verb in NAMING_VERBS else f"{verb} ({details})"


def parts_of(pick: Pick) -> list[str]:
    """A walk's details are its square, which is no advice, and its motive, which is its verb."""
    details = "" if pick.choice.move == SharedMove.GO else pick.details
    return [part for each in re.split(r"[,(:]", details) if (part := each.strip(" )"))]
