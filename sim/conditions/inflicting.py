"""Where conditions come from: weapons, hazards and the scenario's start."""

from events.conditions.afflictions import ChanceRolled
from events.conditions.sheets import Condition, ConditionRules, Constitution, Effect, Hit
from events.core.notes import SharedPurpose
from events.core.roster import NOBODY, Combatant
from sim.conditions.changes import gain, is_immune
from sim.conditions.dying import become_dying, is_dying, take_hurt
from sim.conditions.host import Injury
from sim.conditions.morale import check_nerve
from sim.engine.combatants import is_present
from sim.engine.table import Table


def land_effects(
    table: Table, effects: tuple[Effect, ...], who: int, source: int, hit: Hit
) -> None:
    """A weapon's `on_hit`, once its hit on `who` has landed."""
    for effect in effects:
        if hit >= effect.needs:
            inflict(table, effect, who, source)


def inflict(table: Table, effect: Effect, who: int, source: int) -> None:
    """On a vehicle, EMP strikes the ship, and everything else each of its crew."""
    source = source if effect.source == NOBODY else effect.source
    if table.row(Combatant, who).takes_turns or effect.condition == Condition.EMP:
        afflict(table, effect, who, source)
        return
    for member in range(table.count(Combatant)):
        if table.row(Combatant, member).aboard == who:
            afflict(table, effect, member, source)


def afflict(table: Table, effect: Effect, who: int, source: int) -> None:
    if not is_present(table, who) or is_immune(table, who, effect.condition):
        return
    if effect.chance < 100:
        table.rolling(who, SharedPurpose.EFFECT_CHANCE)
        takes_hold = table.roll(who, 100) <= effect.chance
        table.note(ChanceRolled(who, effect.condition, effect.chance, takes_hold))
        if not takes_hold:
            return
    if effect.condition == Condition.EMP:
        take_emp(table, who, source, effect.level, effect.rounds)
    elif effect.condition == Condition.DYING:
        become_dying(table, who, source)
    else:
        gain(table, who, effect.condition, source, effect.level, effect.rounds)
        check_nerve(table, who)


def take_emp(table: Table, who: int, source: int, strength: int, rounds: int) -> None:
    """EMP hurts all electronics, and shuts off those of a tier up to its strength."""
    rules, tier = table.row(ConditionRules), table.row(Constitution, who).tier
    if not tier:
        return
    injure(table, who, source, rules.emp_cause, Injury.EMP, strength * rules.emp_damage, True)
    if tier <= strength:
        gain(table, who, Condition.EMP, source, rules.emp_restart_actions, rounds)


def injure(
    table: Table,
    who: int,
    source: int,
    cause: int,
    injury: Injury,
    amount: int,
    worsens_dying: bool,
) -> None:
    """Harm from a condition. `worsens_dying` says that it counts against someone already Dying."""
    was_dying = is_dying(table, who)
    table.rules.host.injure(table, who, source, cause, injury, amount)
    if was_dying and worsens_dying:
        take_hurt(table, who)
    check_nerve(table, who)
