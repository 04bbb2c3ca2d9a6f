"""Characters and minion groups, from their keys."""

from events.fate.aspects import FatePoints
from events.fate.attacks import Ammunition, Hand
from events.fate.sheets import (
    NOTHING,
    Character,
    Conflict,
    Severity,
    Skill,
    StressMode,
    Track,
    Weapon,
)
from events.fate.stress import Mob, Stress
from sim.plugin import NOBODY, State, evolve
from sim.plugin.keys import Place, match
from sim.systems.fate.loading import gear
from sim.systems.fate.loading.gear import FateEntrant, FateSetup
from sim.systems.fate.loading.keys import MOST_BOXES, Rating
from sim.systems.fate.loading.skill_list import TableSkills, table_skills
from sim.systems.fate.rules.skills import PARENTS, SOCIAL
from sim.systems.fate.rules.social import SOCIAL_SKILLS
from sim.systems.fate.rules.stress import BASE_BOXES, grade

#: They only ever resist, so nobody maneuvers with them unless there is nothing else.
PASSIVE = (Skill.DEFENSE, Skill.ENDURANCE, Skill.RESOLVE, Skill.ALERTNESS)
SOCIAL_CAUSES = {
    Skill.INTIMIDATION: "intimidation",
    Skill.SPOKEN: "deceit",
    Skill.CONVINCING: "diplomacy",
}


def character_rows(setup: FateSetup, leaders: dict[int, int]) -> State:
    characters, stresses, hands, points, shots = [], [], [], [], []
    armory: list[Weapon] = []
    skills = table_skills(setup)
    followers = {leader: group for group, leader in leaders.items()}
    for each in setup.entrants:
        keys, weapons = each.keys, gear.weapons_of(setup, each)
        rows = tuple(range(len(armory), len(armory) + len(weapons)))
        armory += weapons.values()
        shots += gear.shots_of(each, weapons)
        each.heads = keys.minions or 1
        character = evolve(
            character_of(setup, skills, each, rows),
            leader=leaders.get(each.who, NOBODY),
            followers=followers.get(each.who, NOBODY),
        )
        characters.append(character)
        stresses += [start_stress(setup, each, track, character.tracks[track]) for track in Track]
        hands.append(Hand(rows[0] if rows and keys.drawn else NOTHING))
        usual = 0 if keys.minions else setup.options.fate_points
        points.append(FatePoints(usual if keys.fate_points is None else keys.fate_points))
    return {
        Character: tuple(characters),
        Weapon: tuple(armory),
        Ammunition: tuple(map(Ammunition, shots)),
        Hand: tuple(hands),
        FatePoints: tuple(points),
        Stress: tuple(stresses),
        Mob: (Mob(),) * len(characters),
    }


def character_of(
    setup: FateSetup, skills: TableSkills, each: FateEntrant, weapons: tuple[int, ...]
) -> Character:
    keys, conflict = each.keys, setup.scene.conflict
    quality = Rating.parse(keys.quality or 1).value if keys.minions else 0
    written = listed_ratings(skills, each)
    listed = {Skill(skill): rating for skill, rating in written.items() if skill < len(Skill)}
    ratings = tuple(
        listed.get(skill, listed.get(PARENTS.get(skill, skill), quality)) for skill in Skill
    ) + tuple(written.get(skill, quality) for skill in range(len(Skill), len(skills.order)))
    words = tuple(
        skill
        for skill in (SOCIAL_SKILLS if setup.options.persuasion_attacks else (Skill.INTIMIDATION,))
        if conflict == Conflict.SOCIAL
        or (conflict == Conflict.MIXED and {skill, PARENTS.get(skill)} & listed.keys())
    )
    active = sorted(listed.keys() - PASSIVE, key=lambda skill: (-ratings[skill], skill))
    physical = tuple(skill for skill in active if not SOCIAL >> skill & 1)
    social = tuple(skill for skill in active if SOCIAL >> skill & 1)
    modifiers, initiative = modifiers_of(skills, each)
    return Character(
        ratings=ratings,
        modifiers=modifiers,
        initiative_modifier=initiative,
        tracks=(
            keys.health_track or boxes(setup, each, Track.HEALTH, ratings[Skill.ENDURANCE]),
            keys.social_track or boxes(setup, each, Track.SOCIAL, ratings[Skill.RESOLVE]),
        ),
        armor=gear.armor_of(setup, each),
        weapons=weapons,
        social_attacks=words,
        social_causes=tuple(setup.cause(SOCIAL_CAUSES[skill]) for skill in words),
        physical_maneuvers=physical or (Skill.MELEE_COMBAT,) * (conflict != Conflict.SOCIAL),
        social_maneuvers=() if conflict == Conflict.PHYSICAL else social or words[:1],
        concedes_at=Severity.NONE if keys.concedes == "never" else Severity[keys.concedes.upper()],
        hears_shots=keys.hears_shots,
        quality=quality,
        members=keys.minions or 1,
        resistance=keys.resistance or 1,
        leader=NOBODY,
        followers=NOBODY,
    )


def listed_ratings(skills: TableSkills, each: FateEntrant) -> dict[int, int]:
    """Other Fate games have no Defense, and dodge with Athletics."""
    written = {name: rating.value for name, rating in each.keys.skills.items()}
    listed = skills.by_skill(written, each.place.at("skills"))
    if Skill.ATHLETICS in listed and any(map(skills.is_foreign, written)):
        listed.setdefault(Skill.DEFENSE, listed[Skill.ATHLETICS])
    return listed


def boxes(setup: FateSetup, each: FateEntrant, track: Track, rating: int) -> int:
    added = sum(gear.stunts_adding_to(setup, each, track).values())
    return min(MOST_BOXES, BASE_BOXES + rating + added)


def modifiers_of(skills: TableSkills, each: FateEntrant) -> tuple[tuple[int, ...], int]:
    """By skill, a parent's reaching its sub-skills; and for initiative alone."""
    written = dict(each.keys.modifiers)
    initiative = written.pop(match("initiative", written) or "initiative", 0)
    given = skills.by_skill(written, each.place.at("modifiers"))
    inherited: dict[int, int] = {skill: given.get(parent, 0) for skill, parent in PARENTS.items()}
    return tuple(
        given.get(skill, 0) + inherited.get(skill, 0) for skill in range(len(skills.order))
    ), initiative


def start_stress(setup: FateSetup, each: FateEntrant, track: Track, size: int) -> Stress:
    name, mode = f"{track.name.lower()}_marked", setup.options.stress_mode
    plain_boxes, severities = set(), set()
    highest = size if mode == StressMode.SOTC else size - 1
    for mark in getattr(each.keys, name):
        if isinstance(mark, str):
            severities.add(Severity[mark.upper()])
        elif mark > highest:
            each.place.at(name).complain(f"box {mark} would leave it done; stop at {highest}")
        elif mode == StressMode.SOTC or grade(mark, size) == Severity.STRESS:
            plain_boxes.add(mark)
        else:
            severities.add(grade(mark, size))
    return Stress(
        boxes=sum(1 << box for box in plain_boxes),
        shifts=max(plain_boxes, default=0),
        mild=Severity.MILD in severities,
        moderate=Severity.MODERATE in severities,
        severe=Severity.SEVERE in severities,
    )


def leaders_of(setup: FateSetup) -> dict[int, int]:
    """Each attached group's leader. Copies of a group pair off with copies of a leader."""
    leaders: dict[int, int] = {}
    for each in setup.entrants:
        if each.keys.attached_to is None or not each.keys.minions:
            continue
        place = each.place.at("attached_to")
        named = setup.combatants_named(each.keys.attached_to, place)
        if named and len(named) != each.keys.count:
            place.complain("a leader has one group; give the two the same `count`")
        elif named and can_lead(setup.entrants[named[each.copy]], each, leaders, place):
            leaders[each.who] = named[each.copy]
    return leaders


def can_lead(
    leader: FateEntrant, group: FateEntrant, leaders: dict[int, int], place: Place
) -> bool:
    if leader.keys.minions or leader.side != group.side:
        place.complain("name a character on the same side, not a foe or other minions")
    elif leader.who in leaders.values():
        place.complain(f'"{leader.name}" already has a group; make the two into one')
    elif leader.arrives != group.arrives or leader.keys.hears_shots != group.keys.hears_shots:
        place.complain("they come with their leader; give both the same `arrives`, `hears_shots`")
    else:
        return True
    return False
