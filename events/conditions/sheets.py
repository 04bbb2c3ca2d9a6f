"""What a scenario fixes about conditions: their rules, who can have them, and what brings them."""

from enum import IntEnum

from events.core.roster import NOBODY
from events.records import record, sheet


class Condition(IntEnum):
    GRAPPLED = 0
    UNCONSCIOUS = 1
    ASPHYXIATING = 2
    DYING = 3
    EMP = 4  # while it lasts, the device is off
    FLOATING = 5
    IMMOBILIZED = 6
    BLINDED = 7
    BLEEDING = 8
    AGONY = 9
    DEMORALIZED = 10
    FRIGHTENED = 11
    TERRIFIED = 12
    STUNNED = 13
    BERSERK = 14
    SLOWED = 15
    PRONE = 16
    OWN = 17  # one of the table's own, whose number is its level


BUILT_IN = tuple(each for each in Condition if each != Condition.OWN)


class Hit(IntEnum):
    """How well an attack landed, on a scale that every host translates to."""

    MISS = 0
    ORDINARY = 1
    GOOD = 2
    AMAZING = 3


UNTIL_REMOVED = 0


@record
class Effect:
    """A condition on its way to someone."""

    condition: Condition
    level: int = 0
    rounds: int = UNTIL_REMOVED
    source: int = NOBODY  # the grappler or the thing feared, where the scenario names one
    needs: Hit = Hit.ORDINARY
    chance: int = 100


@sheet
class Hazard:
    """Effects timed by round. One with no name holds the conditions that its victim starts with."""

    round: int
    victims: tuple[int, ...]
    effects: tuple[Effect, ...]
    name: int = NOBODY  # among the names of "hazards"; start conditions have none


@sheet
class Constitution:
    immunities: int = 0  # a bit for each Condition
    tier: int = 0  # of its electronics; 0 for the living


@sheet
class OwnCondition:
    """Its name is among the names of "conditions". Modifiers are in penalties."""

    penalty: int
    attack_penalty: int
    exposed: int  # bonuses for whoever attacks its holder
    damage: int
    cause: int
    rounds: int
    save_dc: int  # 0 for no save
    save_skill: int


@sheet
class ConditionRules:
    """The layer's options. Amounts are in the host's own units, signs included."""

    places: int  # Affliction rows for each combatant
    penalty: int
    bonus: int
    damage: int
    wound: int
    emp_damage: int
    difficulties: tuple[int, ...]  # by DC
    rounds_in_an_hour: int
    round_is_the_turn: bool
    own_prone_rule: bool
    own_dying_rules: bool
    disadvantage_units: int
    grapple_attack_penalties: int
    emp_restart_actions: int
    floating_cost: int
    floating_dc: int
    agony_takes_turn: bool
    dying_can_act: bool
    bleed_triggers_dying: bool
    bleeding_cause: int
    asphyxiation_cause: int
    emp_cause: int
    asphyxia_kills_the_dying: bool = True  # as in logs that lack it
    own: tuple[OwnCondition, ...] = ()
