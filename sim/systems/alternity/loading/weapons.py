"""From a weapon's keys and its owner's training to the sheet that the rules read."""

from typing import Any

import attrs
from attrs import frozen

from events.alternity.notes import Move, Reason
from events.alternity.sheets import METRE, Style, Weapon
from events.alternity.terms import Grade, Skill
from sim.plugin import Setup, conditions
from sim.plugin.keys import Place
from sim.systems.alternity.loading import benefits
from sim.systems.alternity.loading.armor import Outfit, grade_of
from sim.systems.alternity.loading.benefits import MELEE, RANGE_STEPS, UNARMED, has_benefit
from sim.systems.alternity.loading.derived import damage_adjustment, reached, resistance_modifier
from sim.systems.alternity.loading.keys import WeaponKeys
from sim.systems.alternity.loading.notation import DamageType, Ranges
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skill_list import SKILLS
from sim.systems.alternity.loading.skills import Training, adjusted
from sim.systems.alternity.loading.table_skills import FIGHTING
from sim.systems.alternity.rules.overpowering import OVERPOWERING_STEPS
from sim.systems.alternity.rules.situation import FIRST_OF_TWO, LIGHT_STEPS

SHOTS_BY_DEFAULT = 10
CLOSE_SKILLS = (*MELEE, *UNARMED, Skill.SHIELD)
RANGED_KEYS = ("range", "modes", "shots", "clips", "blast", "fires")


@frozen
class Item:
    """A catalog entry that has been checked."""

    name: str
    skill: Skill
    keys: WeaponKeys

    @property
    def two_handed(self) -> bool:
        usual = 1 if self.skill in (*benefits.ONE_HANDED, Skill.SHIELD) else 2
        return (self.keys.hands or usual) == 2


def check_item(setup: Setup[Any, Options], name: str, keys: WeaponKeys) -> Item | None:
    place = setup.place.at("weapons", name)
    known = len(place.problems)
    meant = SKILLS.at_table(setup).find(keys.skill, place.at("skill"))
    if not meant:
        return None
    skill = Skill.MELEE_COMBAT if meant[0] == "brawl" else FIGHTING.get(meant[0])
    if skill is None or skill not in (*MELEE, *UNARMED, *RANGE_STEPS):
        place.at("skill").complain("name a weapon specialty, such as blade, pistol or throw")
        return None
    if keys.range == "personal":
        if skill not in CLOSE_SKILLS:
            place.at("range").complain('only a close weapon has this; write one such as "8/16/60"')
            return None
        keys = attrs.evolve(keys, range=None)
    keys = with_firepower(keys, place)
    if keys.fires is not None:
        keys = loaded_with_grenade(setup, keys, place)
    elif keys.damage is None:
        place.at("damage").complain('add this key, such as "d4+1w/d6+1w/d4m"')
    unused = set(RANGED_KEYS if skill in CLOSE_SKILLS else ())
    unused |= {"clips", "modes"} if skill == Skill.THROW else set()
    unused |= {"modes"} if keys.blast or skill == Skill.INDIRECT_FIRE else set()
    unused |= {"hands"} if skill in UNARMED else set()
    unused |= set() if skill in (*CLOSE_SKILLS, Skill.THROW) else {"includes_strength"}
    for key in sorted(unused):
        value = getattr(keys, key)
        if value is not False and value not in (None, (), ("fire",)):
            place.at(key).complain(f"a {keys.skill} weapon like this has no use for it; remove it")
    if keys.range is None and skill not in (*CLOSE_SKILLS, Skill.THROW):
        place.at("range").complain('add this key, such as "8/16/60"')
    least = benefits.ranged_styles(skill, 0, set(keys.modes or ["fire"]), False, setup.options)[0]
    if least.shots > (keys.shots or SHOTS_BY_DEFAULT):
        place.at("shots").complain(f"its modes need at least {least.shots}")
    sound = len(place.problems) == known and keys.damage is not None
    return Item(name, skill, keys) if sound else None


def with_firepower(keys: WeaponKeys, place: Place) -> WeaponKeys:
    """Where it is written with the form."""
    printed = keys.form.firepower if keys.form else None
    if printed is None:
        return keys
    if keys.firepower is not None and grade_of(keys.firepower) != printed:
        place.at("form").complain("its `firepower` says otherwise; change that key instead")
    return attrs.evolve(keys, firepower=printed)


def loaded_with_grenade(setup: Setup[Any, Options], keys: WeaponKeys, place: Place) -> WeaponKeys:
    """A launcher's own keys come before its grenade's."""
    found = setup.gear("weapons", keys.fires or "", place.at("fires"))
    if found is None:
        return keys
    if found[1].blast is None or found[1].damage is None:
        place.at("fires").complain(f'"{found[0]}" has no blast; name a grenade')
    lent = ("damage", "form", "firepower", "blast", "on_hit")
    missing = [key for key in lent if getattr(keys, key) in (None, ())]
    grenade = with_firepower(found[1], setup.place.at("weapons", found[0]))
    return attrs.evolve(keys, **{key: getattr(grenade, key) for key in missing})


def str_resistance(skill: Skill, training: Training, outfit: Outfit, options: Options) -> int:
    keys = training.keys
    if keys.resistance.strength is not None:
        return keys.resistance.strength
    ranks = benefits.RESISTANCE_RANKS
    weapon = reached(training.benefit_rank(skill), ranks) if skill in MELEE else 0
    if outfit.shield:
        shield = reached(training.benefit_rank(Skill.SHIELD), benefits.SHIELD_RESISTANCE_RANKS)
        weapon = max(weapon, shield)
    martial = reached(training.benefit_rank(Skill.DEFENSIVE_MARTIAL_ARTS), ranks)
    bonus = weapon + martial if options.str_rm_stacking == "sum" else max(weapon, martial)
    return resistance_modifier(keys.strength) + (keys.resistance_bonus == "str") + bonus


def styles_of(
    item: Item, training: Training, options: Options, partner: Item | None
) -> list[Style]:
    """`partner` is what the other hand holds."""
    skill, rank = item.skill, training.benefit_rank(item.skill)
    if skill in CLOSE_SKILLS:
        styles = benefits.close_styles(skill, rank)
    else:
        modes = set(item.keys.modes or ["fire"])
        styles = benefits.ranged_styles(skill, rank, modes, scatters(item), options)
    if training.hampered:
        return [style for style in styles if style.move != Move.CALLED_SHOT]
    if options.grappling and skill in UNARMED and not training.keys.hands_bound:
        styles.append(Style(Move.OVERPOWER, Reason.OVERPOWERING, (OVERPOWERING_STEPS,), 0))
    if partner and not item.two_handed and styles[0].move == Move.ATTACK and not scatters(item):
        pairing = [Move.TWO_WEAPONS] * (partner.skill != Skill.SHIELD)
        pairing += [Move.GUARDED_ATTACK] * (partner.skill in CLOSE_SKILLS)
        shots = styles[0].shots
        styles += [Style(move, Reason.TWO_WEAPONS, (FIRST_OF_TWO,), shots) for move in pairing]
    return styles


def scatters(item: Item) -> bool:
    return item.skill in (Skill.THROW, Skill.INDIRECT_FIRE) or item.keys.blast is not None


def weapon_of(
    setup: Setup[Any, Options], item: Item, training: Training, outfit: Outfit, partner: Item | None
) -> Weapon:
    options, keys, skill, owner = setup.options, item.keys, item.skill, training.keys
    rank, check = training.benefit_rank(skill), training.check(skill)
    close, thrown = skill in CLOSE_SKILLS, skill == Skill.THROW
    muscle = close or (thrown and (keys.blast is None or options.str_adds_to_blast))
    adjustment = owner.damage_adjustment
    if adjustment is None:
        adjustment = damage_adjustment(owner.strength)
    throw = tuple(times * owner.strength * METRE for times in benefits.THROW_RANGES)
    ranges = () if close else keys.range.lengths if isinstance(keys.range, Ranges) else throw
    loading = 0 if close or thrown else benefits.load_actions(skill, rank, item.two_handed, options)
    blocks = skill == Skill.DEFENSIVE_MARTIAL_ARTS
    can_parry = skill in (*MELEE, Skill.SHIELD) or options.unarmed_parries_weapons
    reaction_rank = benefits.REACTION_BLOCK if blocks else options.reaction_parry_rank
    place = setup.place.at("weapons", item.name, "on_hit")
    return Weapon(
        name=setup.word("weapons", item.name),
        cause=setup.cause(item.name) if skill != Skill.SHIELD else 0,
        skill=skill,
        attack=adjusted(
            check,
            training.standing("attack"),
            (Reason.ACCURACY, keys.accuracy * options.weapon_accuracy),
            (Reason.RANK_BENEFIT, -has_benefit(benefits.STEADY_AIM, skill, rank)),
            (Reason.POOR_LIGHT, LIGHT_STEPS[setup.scene.light]),
        ),
        parry=adjusted(check, training.standing("parry")),
        styles=tuple(styles_of(item, training, options, partner)),
        form=(keys.form or DamageType()).form,
        firepower=grade_of(keys.firepower or Grade.ORDINARY),
        damage=keys.damage.codes if keys.damage else (),
        strength_bonus=0 if keys.includes_strength else adjustment * muscle,
        rank_bonus=reached(rank, benefits.NATURAL_DAMAGE_RANKS) * (skill == Skill.NATURAL),
        knockout_steps=reached(rank, benefits.KNOCKOUT_RANKS) * (skill == Skill.POWER_MARTIAL_ARTS),
        knocks_down=blocks,
        effects=conditions.on_hit_effects(setup, keys.on_hit, place),
        close=close,
        unarmed=skill in UNARMED,
        thrown=thrown,
        scatters=scatters(item),
        light=close or not item.two_handed,
        two_handed=item.two_handed,
        quick_draw=skill == Skill.PISTOL,
        draw_steps=0 if has_benefit(benefits.QUICK_DRAW, skill, rank) else benefits.DRAWING_STEPS,
        reach=options.melee_reach_m * METRE if close else ranges[-1],
        ranges=ranges,
        range_steps=() if close else benefits.range_steps(skill, rank, item.two_handed, options),
        radii=keys.blast.lengths if keys.blast else (),
        capacity=capacity_of(item),
        load_actions=loading,
        has_clip=loading > 0 and skill not in benefits.PRIMITIVE,
        clip_steps=0 if has_benefit(benefits.QUICK_CLIP, skill, rank) else benefits.CLIP_STEPS,
        uses_per_round=keys.actions * options.weapon_action_cap,
        parries=close and can_parry and not blocks and not owner.hands_bound,
        reacts=rank >= reaction_rank and skill != Skill.SHIELD,
        str_resistance=str_resistance(skill, training, outfit, options),
    )


def capacity_of(item: Item) -> int:
    if item.skill in CLOSE_SKILLS:
        return 0
    single = item.skill in (Skill.THROW, *benefits.PRIMITIVE)
    return item.keys.shots or (1 if single else SHOTS_BY_DEFAULT)
