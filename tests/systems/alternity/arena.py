"""Small fights, stopped at the start of a phase. Everyone has abilities of 10 unless told."""

from events.alternity.actions import PHASES, ActionsGranted
from events.alternity.injuries import Injuries
from events.alternity.notes import Checked, Move
from events.alternity.positions import Position
from events.alternity.sheets import METRE, Character, Weapon
from events.alternity.terms import Degree, Phase
from events.core.clock import RoundStarted
from events.core.maps import BattleMap, Footing
from events.core.notes import Choice, Chose
from sim.space.maps.addresses import address
from tests.support.scripted import ScriptedTable, of_kind

CF, F, O, G, A = Degree  # noqa: E741
ANN, BOB = 0, 1
PISTOL = {"skills": {"pistol": 4}, "weapons": ["9mm charge pistol"]}
KNIFE = {"skills": {"blade": 2}, "weapons": ["combat knife"]}


def ranked(weapon, **skills):
    return {"weapons": [weapon], "skills": skills}


def scenario(ann=None, bob=None, gap=2, rules=None, others=None, **top):
    """Ann and Bob are enemies, `gap` metres apart, and have no last resort points."""
    combatants = {
        "ann": {"side": "red", "per": 7, "position": [0, 0], **(ann or {})},
        "bob": {"side": "blue", "per": 7, "position": [gap, 0], **(bob or {})},
        **{name: {"side": "blue", "per": 7, **keys} for name, keys in (others or {}).items()},
    }
    return {"system": "alternity", "rules": rules or {}, "combatants": combatants, **top}


class Arena(ScriptedTable):
    """`acts` gives each one's first phase in round 1; the others have no action at all."""

    def __init__(self, *sheets, acts=(Phase.AMAZING,), **keys):
        super().__init__(scenario(*sheets, **keys))
        self.questions = []
        if acts is None:
            return
        self.steps()
        self.emit(RoundStarted(1))
        for who in range(self.count(Character)):
            first = acts[who] if who < len(acts) else PHASES
            self.emit(ActionsGranted(who, 1, first, False, 0))

    def ask(self, who):
        self.questions.append((who, [self.row(Choice, index) for index in range(self.offers)]))
        return super().ask(who)

    def play(self, *answers, dice=None):
        """One step, and what happened in it. Without `dice`, they are seeded."""
        self.questions = []
        with self.script(dice or (), answers) as happened:
            if dice is None:
                self.dice = None
            self.steps()
        return happened

    def offered(self, who=ANN):
        """The moves among all of the last step's questions."""
        return {each.move for asked, offers in self.questions if asked == who for each in offers}

    def boxes(self, who=BOB):
        injuries = self.row(Injuries, who)
        return injuries.stun, injuries.wound, injuries.mortal

    def place(self, who=ANN):
        at = self.row(Position, who).at
        return at.x / METRE, at.y / METRE, at.z / METRE

    def weapon(self, who=ANN, number=0):
        return self.row(Weapon, self.row(Character, who).weapons[number])


def mapped(rows, ann=(), bob=(), keys=(), **more):
    sheets = {"ann": {"position": "a", **dict(ann)}, "bob": {"position": "b", **dict(bob)}}
    return {**sheets, "map": {"rows": rows, **dict(keys)}, **more}


def arena_on(*given, **more):
    keys = mapped(*given, **more)
    return Arena(keys.pop("ann"), keys.pop("bob"), **keys)


def where(arena, who=ANN):
    return address(arena.row(BattleMap), arena.row(Footing, who).square)


def checks(happened, who=ANN):
    return [check for check in of_kind(Checked, happened) if check.who == who]


def attack_steps(*sheets, answers=(Move.ATTACK, Move.ATTACK), **keys):
    """The step of each attack that Ann makes in one action."""
    arena = Arena(*sheets, **keys)
    if len(arena.weapon().styles) == 1 and answers[-1] == Move.ATTACK:
        answers = answers[:-1]
    return [each.step for each in checks(arena.play(*answers)) if each.other >= 0]


def on(move, target):
    return lambda choice: choice.move == move and choice.target == target


def using(move, option):
    return lambda choice: choice.move == move and choice.option == option


def chosen(arena, who=ANN):
    return [each.choice.move for each in of_kind(Chose, arena.play()) if each.who == who]
