"""The scenario keys of the conditions layer. A host's own key classes build on these."""

from typing import Annotated, Literal

from attrs import frozen

from events.conditions.sheets import Condition, Hit
from sim.keys.common import CombatantKeys, Round, Share
from sim.keys.declaring import REQUIRED, Between, key
from sim.limits import MOST_ROUNDS

HIGHEST_DC = 40
LAYER = {"dying_rules": "layer"}
Count = Annotated[int, Between(0, MOST_ROUNDS)]
Signed = Annotated[int, Between(-10, 10)]
Units = Annotated[int, Between(0, 10)]


@frozen(kw_only=True)
class Dose:
    """A condition's value, written out in full."""

    level: Count | None = key(None, "For bleeding, agony and EMP.")
    rounds: Count | None = key(None, "How long it lasts.")
    source: str | None = key(None, "The grappler, or whoever is feared.", also=("by", "of"))


Lasting = bool | Count | Dose | None
#: These also take the name of their source alone: `grappled = "ogre"`.
Sourced = bool | Count | str | Dose | None
ROUNDS = "true, or a number of rounds."
LEVEL = "true, or its level."
SOURCE = "true, a number of rounds, or the name of its source."


@frozen(kw_only=True)
class ConditionKeys:
    grappled: Sourced = key(None, SOURCE)
    unconscious: Lasting = key(None, ROUNDS)
    asphyxiating: Lasting = key(None, ROUNDS)
    dying: bool | None = key(None, "true.")
    emp: Lasting = key(None, LEVEL)
    floating: Lasting = key(None, ROUNDS)
    immobilized: Lasting = key(None, ROUNDS, also=("immobilised",))
    blinded: Lasting = key(None, ROUNDS)
    bleeding: Lasting = key(None, LEVEL)
    agony: Lasting = key(None, LEVEL)
    demoralized: Sourced = key(None, SOURCE, also=("demoralised",))
    frightened: Sourced = key(None, SOURCE)
    terrified: Sourced = key(None, SOURCE)
    stunned: Lasting = key(None, ROUNDS)
    berserk: Lasting = key(None, ROUNDS)
    slowed: Lasting = key(None, ROUNDS)
    prone: Lasting = key(None, ROUNDS)
    own: tuple[str, ...] | None = key(None, "Entries of [conditions]: the table's own.")


@frozen(kw_only=True)
class OwnConditionKeys:
    penalty: Signed = key(0, "Penalties on its holder's checks and attacks; bonuses if negative.")
    attack_penalty: Signed = key(0, "More of them, on attacks alone.")
    exposed: Signed = key(0, "Bonuses for whoever attacks its holder; penalties if negative.")
    damage: Annotated[int, Between(0, 100)] = key(0, "Taken as each of its holder's turns ends.")
    rounds: Round | None = key(None, "How long it lasts; by default, until it is saved or cleared.")
    save: Annotated[int, Between(1, HIGHEST_DC)] | None = key(
        None, "The DC of a check that ends it, made after the damage."
    )
    save_with: Literal["toughness", "willpower", "balance"] | None = key(
        None, "What is rolled for that; by default, toughness."
    )


@frozen(kw_only=True)
class OnHitKeys(ConditionKeys):
    """A weapon declares `on_hit: tuple[OnHitKeys, ...]`, which reads one table or a list."""

    degree: Literal["ordinary", "good", "amazing"] = key("ordinary", "The least hit that does it.")
    chance: Share | None = key(None, "How often such a hit does it; by default, always.")

    @property
    def needs(self) -> Hit:
        return Hit[self.degree.upper()]


@frozen(kw_only=True)
class HazardKeys:
    name: str = key("a hazard", "What narration calls it.")
    round: Round = key(REQUIRED, "It strikes as this round begins.")
    conditions: ConditionKeys = key(REQUIRED, "What it brings, such as { asphyxiating = true }.")
    affects: tuple[str, ...] = key((), "Sides or combatants; by default, everyone.")
    chance: Share | None = key(None, "For each victim and condition; by default, certain.")


@frozen(kw_only=True)
class HazardScene:
    """The top-level keys of a host; its own `scene` class builds on this."""

    hazards: tuple[HazardKeys, ...] = key((), "Conditions timed by round.")
    conditions: dict[str, OwnConditionKeys] = key({}, "The table's own conditions.")


@frozen(kw_only=True, slots=False)
class Afflictable:
    """The keys of anyone who can have conditions, crew included."""

    conditions: ConditionKeys = key(ConditionKeys(), "Those that it starts with.")
    immune: tuple[Condition, ...] = key((), "Conditions that it never gets.")
    tier: Annotated[int, Between(0, 20)] = key(0, "Of its electronics, for EMP; 0 if living.")


@frozen(kw_only=True)
class AfflictableCombatant(CombatantKeys, Afflictable):
    """A host's own class of combatant builds on this."""


@frozen(kw_only=True)
class ConditionOptions:
    """A host's `[rules]` class builds on this. None stands for the host's own default."""

    penalty_unit: Units = key(1, "Steps, dice or points for one penalty.")
    bonus_unit: Units = key(1, "Steps, dice or points for one bonus.")
    damage_unit: Annotated[int, Between(1, 100)] | None = key(None, "For one point of bleeding.")
    wound_unit: Annotated[int, Between(1, 100)] | None = key(None, "For one failed breath.")
    emp_unit: Annotated[int, Between(1, 100)] | None = key(None, "For each level of EMP.")
    dc_map: dict[str, Annotated[int, Between(-20, 200)]] = key({}, "The host's difficulty, by DC.")
    disadvantage_units: Units = key(2, "The penalties for being blinded.", needs="penalty_unit")
    grapple_attack_penalties: Units = key(
        1, "The penalties on attacks while grappled.", needs="penalty_unit"
    )
    emp_restart_actions: Annotated[int, Between(1, 10)] = key(1, "Actions to restart a device.")
    floating_cost: Annotated[int, Between(1, 20)] = key(5, "Times the usual cost of a move.")
    floating_dc: Annotated[int, Between(0, HIGHEST_DC)] = key(6, "To move while floating.")
    agony_rounds: Round | Literal["none"] = key("none", "How long agony lasts, unless stated.")
    agony_failure: Literal["lose_turn", "lose_action"] = key("lose_turn", "What failing costs.")
    dying_rules: Literal["layer", "host"] | None = key(None, "Whose procedure the dying follow.")
    dying_can_act: bool = key(False, "Whether the dying still take their turns.", needs=LAYER)
    bleed_triggers_dying: bool = key(
        True, "Whether bleeding forces extra dying checks.", needs=LAYER
    )
    dying_then_asphyxia: Literal["alive", "dead"] = key("alive", "If the dying lose their air.")
