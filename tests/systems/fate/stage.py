"""Small Fate scenes, and dice by their totals."""

from events.core.clock import RoundStarted
from events.core.notes import Choice, Chose, Modified
from events.core.turns import InitiativeSet
from events.fate.defense import Avoided
from events.fate.notes import Move, Reason
from events.fate.sheets import NOTHING, Character, Track
from sim.systems.fate.rules import attacks
from sim.systems.fate.rules.defense import face
from sim.systems.fate.rules.harm import Blow, strike
from sim.systems.fate.rules.stress import stress_of
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import ScriptedTable, of_kind

RED, BLUE = 0, 1
LINE = {"west": {}, "middle": {}, "east": {}, "far": {}}


def dice(*totals):
    """Four faces for each total."""
    return [
        2 + (1 if total > 0 else -1) * (die < abs(total)) for total in totals for die in range(4)
    ]


def scene(red=None, blue=None, rules=None, others=None, **top):
    """Red has a knife, and nobody has a fate point, unless a test says otherwise."""
    return {
        "system": "fate",
        "rules": {"fate_points": 0, **(rules or {})},
        "combatants": {
            "red": {"side": "red", "weapons": ["knife"], **(red or {})},
            "blue": {"side": "blue", **(blue or {})},
            **(others or {}),
        },
        **top,
    }


def stage(*keys, **more):
    """A table whose battle has begun. Without a round's declarations, anyone can act at once."""
    table = ScriptedTable(scene(*keys, **more))
    table.steps(1)
    return table


def skills(**ratings):
    return {"skills": ratings}


def play(table, rule, *arguments, rolls=(), answers=()):
    with table.script(dice(*rolls), answers) as happened:
        rule(table, *arguments)
    return happened


def attack(table, *rolls, who=RED, target=BLUE, weapon=0, answers=()):
    row = table.row(Character, who).weapons[weapon]
    return play(table, attacks.attack, who, target, row, rolls=rolls, answers=answers)


def hit(table, shifts, who=BLUE, track=Track.HEALTH, answers=()):
    return play(table, strike, who, Blow(1 - min(who, 1), 0, shifts, track), answers=answers)


def one(kind, events):
    (found,) = [event for event in events if isinstance(event, kind)]
    return found


def modifiers(events, who=RED):
    return {
        Reason(note.reason).name.lower(): note.amount
        for note in events
        if isinstance(note, Modified) and note.who == who and note.reason >= 0
    }


def health(table, who=BLUE):
    return stress_of(table, who, Track.HEALTH)


def against(target):
    return Choice(Move.ATTACK, target, NOTHING)


def offers(table, rule, *arguments):
    """The choices of each question that a rule asks, in order."""
    asked, ask = [], table.ask

    def listen(who):
        asked.append([table.row(Choice, index) for index in range(table.offers)])
        return ask(who)

    table.ask = listen
    rule(table, *arguments)
    table.ask = ask
    return asked


def first_choice(table, who=RED):
    with table.script() as happened:
        table.dice = None
        take_turn(table, who)
    return of_kind(Chose, happened)[0].choice


def moves(choices):
    return {choice.move for choice in choices}


def after_two_assailants(table, reds_turn):
    """Blue has avoided the two who follow it in the cast. Their turns come at 5."""
    for count, ally in enumerate((2, 3), 1):
        table.emit(Avoided(BLUE, ally, count))
        table.emit(InitiativeSet(ally, 5))
    table.emit(InitiativeSet(RED, reds_turn))


def avoids_red(table):
    """Whether blue does, as the first round begins."""
    table.emit(RoundStarted(1))
    return bool(of_kind(Avoided, play(table, face, BLUE, RED, True)))
