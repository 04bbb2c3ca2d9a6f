"""Alternity at the table: its players' words, and its part in rulings."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from events.alternity.actions import ActionSpent, Tempo
from events.alternity.attacks import Magazine, Stance
from events.alternity.notes import Move, Purpose, Reason
from events.alternity.positions import Placed
from events.alternity.sheets import METRE, Battlefield, Character, Check, Weapon
from events.alternity.terms import Degree, Phase
from sim.plugin import Cell, Clock, Scene, Table, conditions, spoken
from sim.plugin.keys import Place, quote, typo_of
from sim.plugin.play import Arm, FreeCheck, IllegalError, Referee, SharedPurpose
from sim.plugin.skills import skill_key
from sim.plugin.space import Point
from sim.systems.alternity.loading.skill_list import ABILITY_NAMES, PHYSICAL
from sim.systems.alternity.loading.skills import read_training
from sim.systems.alternity.narration.figures import weapon_name
from sim.systems.alternity.rules.actions import actions_left
from sim.systems.alternity.rules.ammunition import can_be_used
from sim.systems.alternity.rules.arms import charge_reach, must_draw
from sim.systems.alternity.rules.attacks import make_attack
from sim.systems.alternity.rules.blows import settle_blows
from sim.systems.alternity.rules.geometry import inside
from sim.systems.alternity.rules.intents import Intent
from sim.systems.alternity.rules.rolling import roll_check, skill_step

PACES = ("walk", "run", "sprint", "sneak", "swim", "glide", "fly")
SYNONYMS = {
    **{pace: f"approach {pace}" for pace in PACES},
    **{f"{pace} away": f"retreat {pace}" for pace in PACES},
    **{f"{pace} for cover": f"take_cover {pace}" for pace in PACES},
    **dict.fromkeys(("close in and strike", "rush"), "charge"),
    **dict.fromkeys(("hide behind", "duck behind", "take cover behind"), "take_cover"),
    **dict.fromkeys(("go prone", "drop prone", "hit the deck"), "lie_down"),
    **dict.fromkeys(("bring both hands to bear", "both hands"), "two_weapons"),
    **dict.fromkeys(("last resort point", "spend a point"), "last_resort"),
    "flee": "escape",
    "full auto": "autofire",
    "change clip": "reload",
    "clear jam": "unjam",
}


class AlternityReferee(Referee):
    synonyms, unit = SYNONYMS, "m"
    axes, scale, harm_track = 3, METRE, "wound"
    modifier_units: ClassVar = {"step": 1}
    phases = tuple(map(spoken, Phase))

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [arm(table, scene, who, row) for row in table.row(Character, who).weapons]

    def place(self, table: Table, who: int, point: Point) -> None:
        if inside(table.row(Battlefield), point) != point or point.z < 0:
            raise IllegalError("that is outside the battlefield")
        table.emit(Placed(who, point))

    def check(self, table: Table, check: FreeCheck) -> str:
        """Its difficulty is in steps."""
        who, (own, physical) = check.who, called_check(check)
        table.rolling(who, SharedPurpose.CHECK)
        step = skill_step(table, who, own) + table.modifier(
            who, Reason.DIFFICULTY, check.difficulty or 0
        )
        step += conditions.check_modifier(table, who, physical, False)
        degree = roll_check(table, who, Purpose.CONDITION, own.score, step, own.skill)
        conditions.count_roll(table, who, degree >= Degree.ORDINARY)
        return ""

    def attack(self, table: Table, who: int, target: int, arm: int) -> bool:
        intent = Intent(Move.ATTACK, target, table.row(Character, who).weapons[arm])
        table.put(who, intent)
        make_attack(table, who, intent)
        settle_blows(table)
        return True

    def spend_action(self, table: Table, who: int) -> bool:
        need_an_action(table, who)
        phase = max(table.row(Tempo, who).next_phase, table.row(Clock).position + 1)
        table.emit(ActionSpent(who, phase + 1))
        return True

    def put_off(self, table: Table, who: int, phase: int) -> Mapping[Cell, int]:
        need_an_action(table, who)
        if phase < table.row(Tempo, who).first_phase:
            raise IllegalError("that is sooner than the action check allows")
        return {Cell(Tempo, who, "next_phase"): phase}


def arm(table: Table, scene: Scene, who: int, row: int) -> Arm:
    weapon, trouble = table.row(Weapon, row), ""
    if must_draw(weapon, row, table.row(Stance, who).held) and not weapon.quick_draw:
        trouble = "must be drawn first"
    elif not can_be_used(table, row):
        trouble = "is jammed" if table.row(Magazine, row).jammed else "has no shot left"
    reach = max(weapon.reach, charge_reach(table, who, row) if weapon.close else 0)
    name, metres = weapon_name(scene, row), reach // METRE
    if weapon.close:
        return Arm(name, "strike", metres, trouble)
    return Arm(name, "throw" if weapon.thrown else "shoot", metres, trouble)


def need_an_action(table: Table, who: int) -> None:
    if table.row(Tempo, who).round != table.row(Clock).round or actions_left(table, who) <= 0:
        raise IllegalError("no action is left in this round")


def called_check(check: FreeCheck) -> tuple[Check, bool]:
    """Of a skill or an ability, and whether it is physical. An ability may follow a skill."""
    training = read_training(check.setup, check.keys, Place())
    skills, (name, _, last) = training.skills, check.skill.rpartition(" ")
    if skill := skills.called(check.skill, Place()):
        ability = skills.ability_of(skill)
    elif name and (ability := ABILITY_NAMES.get(skill_key(last), "")):
        skill = skills.called(name, Place()) or skill_key(name)
    else:
        meant = typo_of(skill_key(check.skill), skills.names.meanings)
        guess = f'did you mean "{meant}"? If not, ' * bool(meant)
        raise IllegalError(
            f"{guess}say which ability {quote(check.skill)} goes by, as in: {check.skill} int"
        )
    return training.free_check(skill, ability), ability in PHYSICAL
