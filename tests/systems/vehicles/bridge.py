"""A table at which a test plays single turns, and says what each roll comes to."""

from collections import deque

from events.core.clock import Clock
from events.core.notes import Choice
from events.core.roster import Presence
from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.notes import Gathered, Move
from sim.engine.rounds import close_round, open_round
from sim.engine.turns import play_turn
from sim.systems.vehicles.loading.notation import pool_text
from tests.support.scripted import ScriptedTable, fits, of_kind

#: Copied from the rules, in the order of a pool. T is a triumph and D a despair.
DICE = {
    "proficiency": "- s s ss ss a sa sa sa aa aa T",
    "ability": "- s s ss a a sa aa",
    "boost": "- - s sa aa a",
    "challenge": "- f f ff ff t t ft ft tt tt D",
    "difficulty": "- f ff t t t tt ft",
    "setback": "- - f f t t",
}
#: Enough dice to come to any result that a test asks for.
OLD = {"damage": {"hull": 6, "strain": 4}, "criticals": ["drive damage", "stress"]}
ACE = {"agility": 6, "intellect": 6, "presence": 6, "cunning": 6, "brawn": 6, "ranks": 3}
LEADS = {
    **dict.fromkeys((Move.SCAN, Move.SLICE, Move.JAM), (Move.USE_SENSORS,)),
    Move.GAIN_ADVANTAGE: (Move.PURSUE,),
}


def faces_for(pool, wanted):
    reached = {(0, 0, 0, 0): ()}
    for kind, faces in DICE.items():
        for _ in range(getattr(pool, kind)):
            reached = {
                (
                    n + sum(map(face.count, "sT")) - sum(map(face.count, "fD")),
                    a + face.count("a") - face.count("t"),
                    tr + (face == "T"),
                    de + (face == "D"),
                ): (*so_far, number)
                for (n, a, tr, de), so_far in reached.items()
                for number, face in enumerate(faces.split(), 1)
                if tr + (face == "T") <= wanted[2] and de + (face == "D") <= wanted[3]
            }
    return reached[wanted]


def net(successes=0, advantage=0, triumph=0, despair=0):
    """Threat is negative advantage."""
    return successes, advantage, triumph, despair


def scenario(red=None, blue=None, rules=None, **top):
    ships = {"red": {"ship": "plover", **(red or {})}, "blue": {"ship": "plover", **(blue or {})}}
    combatants = {name: {"side": name, **keys} for name, keys in ships.items()}
    combatants |= top.pop("others", {})
    return {"system": "vehicles", "rules": rules or {}, "combatants": combatants, **top}


class Bridge(ScriptedTable):
    """Starts in round 1. A roll not given is all blanks, and a turn ends with its script."""

    def __init__(self, red=None, blue=None, rules=None, initiative=(), **top):
        super().__init__(scenario(red, blue, rules, **top))
        self.rolls, self.faces, self.offered = deque(initiative), deque(), []
        self.steps(2)

    def throw(self, who, sides):
        if sides == 100:
            return self.rolls.popleft()
        if not self.faces and self.rolls:
            self.faces += faces_for(of_kind(Gathered, self.log)[-1].pool, self.rolls.popleft())
        return self.faces.popleft() if self.faces else 1

    def answer(self, who, options):
        choices = [self.row(Choice, index) for index in range(options)]
        self.offered.append(choices)
        scripted = self.answers and any(fits(self.answers[0], each) for each in choices)
        if choices[0].move == Move.END_TURN and not scripted:
            return 0
        return super().answer(who, options)

    def turn(self, name, *answers, rolls=()):
        """A ship's name stands for its pilot."""
        who = self.who(name)
        who = self.row(Helm, who).pilot if who < self.count(Helm) else who
        answers = [step for each in answers for step in (*LEADS.get(each, ()), each)]
        self.rolls, self.offered, self.answers = deque(rolls), [], deque(answers)
        since = len(self.log)
        self.begin(0)
        play_turn(self, 0, who)
        assert not self.rolls and not self.answers, (self.rolls, self.answers)
        return self.log[since:]

    def next_round(self, rolls=()):
        self.rolls, since = deque(rolls), len(self.log)
        close_round(self)
        open_round(self)
        self.rules.begin_round(self)
        assert not self.rolls
        return self.log[since:]

    def pool(self, name, *answers, rolls=()):
        """Of the turn's last check."""
        return pool_text(of_kind(Gathered, self.turn(name, *answers, rolls=rolls))[-1].pool)

    def moves(self, name, *answers, rolls=()):
        """Those on offer once the answers are played."""
        self.turn(name, *answers, rolls=rolls)
        last = self.offered[-1] if self.offered else []
        ended = not last or last[0].move != Move.END_TURN
        return set() if ended else {choice.move for choice in last}

    def hull(self, name):
        return self.row(Hull, self.who(name))

    def helm(self, name):
        return self.row(Helm, self.who(name))

    def status(self, name):
        return self.row(Presence, self.who(name)).status

    @property
    def round(self):
        return self.row(Clock).round


def pick(move, **fields):
    return lambda choice: (
        choice.move == move
        and all(getattr(choice, name) == value for name, value in fields.items())
    )


def gun(**keys):
    return {"weapons": [{"damage": 6, "crit": 3, "range": "extreme", **keys}]}


LASER, TORPEDO = pick(Move.WEAPON, option=0), pick(Move.WEAPON, option=1)
