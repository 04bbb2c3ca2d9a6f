"""Watch a practised side on the interpreter, and note what greedy would have done in its place."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from events.core.clock import Clock
from events.core.notes import Choice
from events.core.practice import Cue, Departure, Playbook
from events.core.roster import NOBODY, Combatant, Tactics
from events.folding import thaw
from sim.batch.single import play_battle
from sim.engine.protocols import Players
from sim.engine.table import Table
from sim.interface.scene import Scene
from sim.scenario.loading import Scenario
from sim.tactics import players
from sim.tactics.bans import instead_of
from sim.tactics.details import details_of
from sim.tactics.facts import health_of
from sim.tactics.greedy import pick_greedily
from sim.tactics.practised.cues import begin_noticing, notice_situation, retargets
from sim.tactics.practised.weights import MEANINGS

#: Battles are watched until they have had so many events and notes, or are so many.
WATCHED_EVENTS, MOST_WATCHED, LEAST_WATCHED = 40_000, 120, 6
#: `cued` stays so if a list answers the question.
UNASKED = -1


class Example(NamedTuple):
    """A moment of a battle. `event` is the choice's index in that battle's `events`."""

    seed: int
    battle: int
    event: int
    round: int


class Pick(NamedTuple):
    """A choice, and what tells it from another of the same move."""

    choice: Choice
    details: str
    health: int = 0  # this and the rest are of its target
    distance: int = 0
    claims: int = 0


class Sighting(NamedTuple):
    """One question to a practised player."""

    who: int
    at: Example
    cues: frozenset[tuple[Cue, int]]
    offered: frozenset[int]  # moves
    usual: Pick
    chosen: Pick
    #: None where it chose as greedy does.
    departure: Departure | None
    won: bool = False


class Watcher:
    """The engine's `Players`. It changes no answer."""

    on_choice = staticmethod(players.on_choice)
    advance = staticmethod(players.advance)
    play = staticmethod(players.play)

    def __init__(
        self, scenario: Scenario, side: int, at: Example, seen: list[Sighting], watched: Players
    ) -> None:
        self.scenario, self.side, self.at = scenario, side, at
        self.seen, self.watched = seen, watched

    def pick(self, table: Table, who: int, options: int) -> int:
        table.cued = UNASKED
        answer = self.watched.pick(table, who, options)
        chooser = table.row(Combatant, who)
        is_practised = chooser.side == self.side and chooser.tactics == Tactics.PRACTISED
        if is_practised and table.cued != UNASKED and not table.imagining:
            self.seen.append(self.sighting(table, who, options, answer))
        return answer

    def sighting(self, table: Table, who: int, options: int, answer: int) -> Sighting:
        index = pick_greedily(table, who, options)
        if table.forbidden[index]:
            index = instead_of(table, who, options, index)
        usual, chosen = table.row(Choice, index), table.row(Choice, answer)
        begin_noticing(table, who)
        notice_situation(table, who, usual)
        picks, departure = [Pick(usual, "")] * 2, None
        if index != answer:
            picks = [self.described(table, who, each) for each in (usual, chosen)]
            departure = Departure(self.side, usual.move, chosen.move, retargets(usual, chosen))
        return Sighting(
            who,
            self.at._replace(event=len(table.log), round=table.row(Clock).round),
            frozenset(MEANINGS[slot] for slot in table.cues[: table.cued])
            | own_cues(table, who, chosen),
            frozenset(table.row(Choice, each).move for each in range(options)),
            picks[0],
            picks[1],
            departure,
        )

    def described(self, table: Table, who: int, choice: Choice) -> Pick:
        system, target = self.scenario.system, choice.target
        scene = Scene(thaw(table.state), self.scenario.names, system.vocabulary)
        details = details_of(system, scene, who, choice)
        if not NOBODY < target < table.count(Combatant):
            return Pick(choice, details)
        distance = table.rules.distance(table, who, target)
        return Pick(choice, details, health_of(table, target), distance, table.claims[target])


def own_cues(table: Table, who: int, choice: Choice) -> set[tuple[Cue, int]]:
    bits = table.rules.cues(table, who, choice)
    return {(Cue.OWN, bit) for bit in range(bits.bit_length()) if bits >> bit & 1}


def watch(scenario: Scenario, side: int, seed: int) -> Iterator[Sighting]:
    """The first battles of the scenario's run."""
    if all(habit.side != side for book in scenario.state[Playbook] for habit in book.habits):
        return
    events = 0
    for number in range(MOST_WATCHED):
        seen: list[Sighting] = []
        watcher = partial(Watcher, scenario, side, Example(seed, number, 0, 0), seen)
        table = play_battle(scenario, seed, number, watcher)
        yield from (each._replace(won=table.row(Clock).winner == side) for each in seen)
        events += len(table.log)
        if events >= WATCHED_EVENTS and number + 1 >= LEAST_WATCHED:
            return
