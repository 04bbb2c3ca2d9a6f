"""A system of small games whose best play is known."""

import sys
from enum import IntEnum
from unittest.mock import patch

from attrs import frozen

from sim import load
from sim import plugin as bf
from sim.plugin import NOBODY, Choice

WEAPONS = ("heavy pistol", "light pistol", "heavy rifle")


class Game(IntEnum):
    HIDDEN_COIN = 0  # the hider declares a face, and the guesser declares a guess
    SHOWN_COIN = 1  # the same, but the guess comes once the face is revealed
    COIN_TO_TOSS = 2
    TOSSED_COIN = 3
    SHOOTING = 4  # a move, a target, a weapon and a number of shots, as four questions
    WAGER = 5  # the guesser wins 30% by waiting and 80% by attacking, less 20% if the hider fidgets


class Move(IntEnum):
    HIDE = 0
    GUESS = 1
    FIDGET = 2
    ATTACK = 3
    WAIT = 4
    TARGET = 5
    WIELD = 6
    FIRE = 7


@frozen(kw_only=True)
class Keys(bf.CombatantKeys):
    hides: bool = bf.key(False, "")
    place: int = bf.key(0, "")
    hurt: int = bf.key(0, "")
    weapons: int = bf.key(3, "")


@frozen(kw_only=True)
class Options:
    game: Game = bf.key(Game.SHOOTING, "")


@bf.sheet
class Guest:
    game: Game
    hides: bool
    place: int
    weapons: int


@bf.record
class Bruises:
    bruises: int = 0


@bf.record
class Face:
    face: int = 0


@bf.event
class Shot:
    who: int
    by: int
    weapon: int
    shots: int


@bf.reducer(at="who")
def bruise(bruises: Bruises, event: Shot) -> Bruises:
    return Bruises(bruises.bruises + event.shots)


SCRATCH = {Face: 1}


def build(setup):
    everyone = [each.keys for each in setup.entrants]
    return {
        Guest: tuple(Guest(setup.options.game, k.hides, k.place, k.weapons) for k in everyone),
        Bruises: tuple(Bruises(keys.hurt) for keys in everyone),
    }


def step(table):
    bf.step_by_phases(table, 1)


def ask_face(table, who, move):
    table.offer(Choice(move, NOBODY, 0))
    table.offer(Choice(move, NOBODY, 1))
    return table.ask(who).option


def declare(table, who):
    guest = table.row(Guest, who)
    if guest.game <= Game.SHOWN_COIN and guest.hides:
        table.put(who, Face(ask_face(table, who, Move.HIDE)))
        # So that even the length of the tape would give the face away.
        if table.row(Face, who).face:
            table.roll(who, 20)
            ask_face(table, who, Move.FIDGET)
    elif guest.game == Game.WAGER and guest.hides:
        table.offer(Choice(Move.WAIT))
        table.offer(Choice(Move.FIDGET))
        table.put(who, Face(int(table.ask(who).move == Move.FIDGET)))
    elif guest.game == Game.HIDDEN_COIN:
        # A die of the guesser's own, which a rollout must not throw afresh.
        flipped = table.roll(who, 2) - 1
        table.put(who, Face(ask_face(table, who, Move.GUESS) ^ flipped))
    return bf.NO_ACTION if guest.hides else 0


def resolve(table, who):
    game = table.row(Guest, who).game
    if game == Game.SHOOTING:
        shoot(table, who)
        return
    if game == Game.WAGER:
        wager(table, who)
        return
    face, guess = table.row(Face, 1 - who).face, table.row(Face, who).face
    if game == Game.TOSSED_COIN:
        face = table.roll(who, 2) - 1
    if game != Game.HIDDEN_COIN:
        guess = ask_face(table, who, Move.GUESS)
    if game == Game.COIN_TO_TOSS:
        face = table.roll(who, 2) - 1
    bf.set_status(table, 1 - who if guess == face else who, bf.Status.DEAD)


def wager(table, who):
    """To fire is to take a draw."""
    table.offer(Choice(Move.WAIT))
    table.offer(Choice(Move.ATTACK))
    table.offer(Choice(Move.FIRE))
    move = table.ask(who).move
    if move != Move.FIRE:
        chance = (8 if move == Move.ATTACK else 3) - 2 * table.row(Face, 1 - who).face
        bf.set_status(table, 1 - who if table.roll(who, 10) <= chance else who, bf.Status.DEAD)


def shoot(table, who):
    table.offer(Choice(Move.WAIT))
    table.offer(Choice(Move.ATTACK))
    if table.ask(who).move == Move.WAIT:
        return
    for other in range(table.count(Guest)):
        if bf.is_foe(table, who, other):
            table.offer(Choice(Move.TARGET, other))
    target = table.ask(who).target
    for each in range(table.row(Guest, who).weapons):
        table.offer(Choice(Move.WIELD, NOBODY, each))
    weapon = table.ask(who).option
    for shots in range(1, 4):
        table.offer(Choice(Move.FIRE, NOBODY, 0, shots))
    table.emit(Shot(target, who, weapon, table.ask(who).amount))


def end_phase(table):
    pass


def health(table, who):
    return 100 - table.row(Bruises, who).bruises


def distance(table, who, other):
    return abs(table.row(Guest, who).place - table.row(Guest, other).place)


def worth(table, who, choice):
    """Greedy hides by whim, guesses 0, and waits; made to shoot, it takes the first of all."""
    if choice.move == Move.HIDE:
        return (table.luck(who) ^ choice.option) & 1
    return -choice.target if choice.move == Move.TARGET else 0


def cues(table, who, choice):
    is_shown = table.row(Guest, who).game == Game.SHOWN_COIN and choice.move == Move.GUESS
    return int(is_shown and choice.option == table.row(Face, 1 - who).face)


def details(scene, who, choice):
    if choice.move == Move.WIELD:
        return WEAPONS[: scene.row(Guest, who).weapons][choice.option]
    return f"{choice.amount} shots" if choice.move == Move.FIRE else ""


SYSTEM = bf.System(
    name="parlour",
    module=sys.modules[__name__],
    combatant=Keys,
    options=Options,
    build=build,
    vocabulary=bf.Vocabulary(
        Move, Move, cues=("that face shows",), verbs={"fidget": "shuffle the coin"}
    ),
    narrator=bf.Narrator(),
    figure=lambda scene, who: bf.Figure(),
    details=details,
    max_rounds=1,
)


def in_the_parlour():
    return patch("sim.scenario.loading.find_system", return_value=SYSTEM)


def parlour(combatants, **top):
    with in_the_parlour():
        return load({"system": "parlour", "combatants": combatants, **top})


def wager_game(guesser="greedy", hider="greedy", game="wager"):
    return parlour(
        {"guesser": {"side": "guesser"}, "hider": {"side": "hider", "hides": True}},
        sides={"guesser": {"tactics": guesser}, "hider": {"tactics": hider}},
        rules={"game": game},
    )


def player(tactics):
    return {"tactics": tactics, "rollouts": 128 if tactics == "search" else None}


def coin_game(game, hider="random", guesser="search"):
    return parlour(
        {
            "hider": {"side": "hider", "hides": True, **player(hider)},
            "guesser": {"side": "guesser", **player(guesser)},
        },
        rules={"game": game},
    )
