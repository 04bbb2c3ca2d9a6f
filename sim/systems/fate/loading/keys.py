"""Fate's scenario keys."""

from typing import Annotated, Any, Literal, Self

from attrs import frozen

from events.fate.sheets import Conflict, Limit, Skill
from sim.plugin import Between, key
from sim.plugin.conditions import AfflictableCombatant, HazardScene, OnHitKeys
from sim.plugin.keys import REQUIRED, Notation, Round, as_text, quote, suggest
from sim.plugin.talents import Talented, TalentKeys, TalentScene
from sim.systems.fate.loading.skill_list import OURS, SKILL_NAMES, SKILLS
from sim.systems.fate.rules.skills import LADDER

LOWEST_RATING, HIGHEST_RATING = -4, 12
MOST_ZONES, MOST_ASPECTS, MOST_WEAPONS, MOST_BOXES = 32, 20, 10, 30
Modifier = Annotated[int, Between(-10, 10)]
Penalty = Annotated[int, Between(0, 10)]
Boxes = Annotated[int, Between(1, MOST_BOXES)]
Shots = Annotated[int, Between(0, 1000)]


@frozen
class Rating(Notation):
    """A number, or its word on the ladder."""

    WRITTEN_AS = ("integer", "string")
    value: int

    @classmethod
    def parse(cls, value: Any) -> Self:
        known = {word.lower(): number for number, word in LADDER.items()} | {"mediocre": 0}
        for number in range(LOWEST_RATING, HIGHEST_RATING + 1):
            known |= {f"{number}": number, f"{number:+}": number, f"{number}.0": number}
        for word in [word for word in known if word.isalpha()]:  # "Great (+4)", as sheets have it
            number = known[word]
            known |= {f"{word}({number:+})": number, f"{word}({number})": number}
        written = as_text(value).replace(" ", "")
        if written not in known:
            wanted = f'a whole number from {LOWEST_RATING} to {HIGHEST_RATING}, or "good"'
            raise ValueError(f"write {wanted} or another word of the ladder, not {quote(value)}")
        return cls(known[written])


@frozen
class SkillName(Notation):
    """One of ours, where a rule takes no other."""

    skill: Skill

    @classmethod
    def parse(cls, value: Any) -> Self:
        meant = SKILLS.meant_by(str(value))
        if not meant:
            raise ValueError(
                f"there is no skill {quote(value)}; {suggest(str(value), SKILL_NAMES)}"
            )
        return cls(OURS[meant[0]])


Skills = tuple[SkillName, ...]
SomeSkills = Annotated[Skills, Between(1, len(Skill))]


def named(*skills: Skill) -> Skills:
    return tuple(map(SkillName, skills))


@frozen(kw_only=True)
class WeaponKeys:
    skill: SkillName = key(
        SkillName(Skill.MELEE_COMBAT), "Melee, thrown, bows, firearms or energy weapons.", ("type",)
    )
    modifier: Modifier = key(0, "Added to the attack; usually -2 to +1.", also=("bonus",))
    range: Annotated[int, Between(0, MOST_ZONES)] | None = key(None, "In zones; by its skill.")
    max_shifts: Boxes | None = key(None, "The most damage that one hit can do.")
    shots: Annotated[int, Between(1, 1000)] | None = key(None, "Uses.", also=("ammo", "doses"))
    improvised: bool = key(
        False, "It takes the range penalty for the first zone too.", needs="rules.range_penalty"
    )
    light: bool = key(False, "A ranged weapon that can be used while grappled.")
    single_target: bool = key(False, "It removes one minion at most.")
    lethal: bool = key(False, "Someone done by it is dying, not unconscious.")
    loud: bool = key(False, "It brings the reinforcements that have `hears_shots`.")
    poison: str | None = key(None, "A [poisons] entry, delivered if it breaks the skin.")
    on_hit: tuple[OnHitKeys, ...] = key((), "Conditions that a hit brings.")


@frozen(kw_only=True)
class ArmorKeys:
    bonus: Penalty = key(1, "Added to Defense; usually 1 or 2.", also=("modifier",))
    against: dict[str, Penalty] = key({}, "Another bonus by weapon type: { firearms = 2 }.")


@frozen(kw_only=True)
class PoisonKeys:
    strength: Annotated[int, Between(0, 60)] | None = key(None, "The shifts of its blow.")
    hours: Annotated[int, Between(0, 30)] | None = key(None, "Lab time, in place of `strength`.")
    effect: Literal["knock-out", "kill"] = key("knock-out", "What being done by it means.")
    victim: str | None = key(None, "The one combatant whose DNA it was made for.")
    hard_to_detect: bool = key(False, "It is 2 harder to notice.")
    topical: bool = key(False, "A touch delivers it: an attack need only tie.")
    other_qualities: Penalty = key(0, "Any others that the maker paid an hour for.")


@frozen(kw_only=True)
class DoseKeys:
    poison: str = key(REQUIRED, "A [poisons] entry.")
    round: Round = key(1, "It is served as this round begins.")
    notice: Annotated[int, Between(-2, 2)] = key(0, "Added to the Alertness roll to notice it.")


@frozen(kw_only=True)
class CompelKeys:
    round: Round = key(1, "It comes as this round begins, and lasts the round.")
    forbids: Limit = key(Limit.ACTION, "What accepting it takes away.")


@frozen(kw_only=True)
class AspectKeys:
    helps: tuple[str, ...] = key((), "The owner's skills that it can be invoked for.")
    exposes: tuple[str, ...] = key((), "An opponent's skills that it can be tagged for.")
    hidden: bool = key(False, "Opponents must uncover it with Empathy first.")
    compels: tuple[CompelKeys, ...] = key((), "When it is compelled.", also=("compel",))


Helped = Annotated[tuple[str, ...], Between(1, len(Skill))]
AspectNames = Annotated[tuple[str, ...], Between(0, MOST_ASPECTS)]
OwnAspects = Annotated[dict[str, AspectKeys | Helped], Between(0, MOST_ASPECTS)] | AspectNames
SceneAspects = Annotated[dict[str, Helped], Between(0, MOST_ASPECTS)] | AspectNames
Consequence = Literal["mild", "moderate", "severe"]


@frozen(kw_only=True)
class StuntKeys(TalentKeys):
    health_boxes: Penalty = key(0, "Added to its owner's Health track.")
    social_boxes: Penalty = key(0, "Added to its owner's Social track.")

    def effects(self, rank: int) -> list[str]:
        boxes = {"Health": self.health_boxes, "Social": self.social_boxes}
        added = (f"+{more * rank} to the {track} track" for track, more in boxes.items() if more)
        return [*super().effects(rank), *added]


@frozen(kw_only=True)
class CharacterKeys(AfflictableCombatant, Talented):
    skills: dict[str, Rating] = key({}, "Ratings by skill; the rest are 0.")
    modifiers: dict[str, Modifier] = key({}, "Standing modifiers, by skill or `initiative`.")
    weapons: Annotated[tuple[str, ...], Between(0, MOST_WEAPONS)] = key(
        (), "The first is in hand. Anyone has fists.", also=("weapon",)
    )
    drawn: bool = key(True, "Whether the first weapon starts in hand.", needs="weapons")
    shots: dict[str, Shots] = key({}, "What is left in each weapon.", also=("ammo",))
    armor: Penalty | str = key(0, "A bonus, or an [armor] entry.", also=("armour",))
    zone: str | None = key(None, "Where it starts; by default, the first zone.")
    aspects: OwnAspects = key((), "Phrases, each with the skills that it helps.")
    fate_points: Annotated[int, Between(0, 100)] | None = key(
        None, "By default, as in [rules].", also=("refresh",)
    )
    health_track: Boxes | None = key(None, "Boxes, in place of 5 + Endurance.")
    social_track: Boxes | None = key(None, "Boxes, in place of 5 + Resolve.")
    health_marked: tuple[Boxes | Consequence, ...] = key((), "Boxes and consequences it has.")
    social_marked: tuple[Boxes | Consequence, ...] = key((), "The same, on the Social track.")
    concedes: Literal["never", "stress", "mild", "moderate", "severe", "done"] = key(
        "never", "Greedy concedes in place of a hit this bad."
    )
    poisoned: tuple[DoseKeys, ...] = key((), "Poison that is slipped to it.")
    hears_shots: bool = key(False, "A loud weapon brings it before `arrives`.")
    minions: Annotated[int, Between(1, 100)] | None = key(None, "The members of a minion group.")
    quality: Annotated[int, Between(1, 3)] | Literal["average", "fair", "good"] | None = key(
        None, "Minions' skill and stress; 1."
    )
    resistance: Annotated[int, Between(1, 10)] | None = key(None, "Of the minor, to scattering; 1.")
    attached_to: str | None = key(None, "The leader of these minions.", also=("leader",))


@frozen(kw_only=True)
class ZoneKeys:
    links: dict[str, Penalty] | tuple[str, ...] = key(
        (), "The zones next to it, or a table of them with each border.", also=("next_to",)
    )
    edge: bool = key(False, "People can be pushed off it.")
    exit: bool = key(False, "The scene can be left from here.")
    aspects: SceneAspects = key((), "Phrases that anyone here can tag.")


Zones = Annotated[dict[str, ZoneKeys] | tuple[str, ...], Between(0, MOST_ZONES)]


@frozen(kw_only=True)
class AmbushKeys:
    by: str = key(REQUIRED, "The side that lies in wait.")
    effort: Rating | None = key(None, "Their Stealth effort; by default the least stealthy rolls.")


@frozen(kw_only=True)
class SceneKeys(HazardScene, TalentScene):
    conflict: Conflict = key(Conflict.MIXED, "Whether blows, words or both are allowed.")
    zones: Zones = key({}, "Linked areas; a list of names is a line of them.")
    aspects: SceneAspects = key((), "Phrases that anyone can tag.")
    ambush: AmbushKeys | str | None = key(None, "The side that lies in wait.")
