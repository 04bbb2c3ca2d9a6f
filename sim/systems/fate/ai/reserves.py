"""What someone could still add to a roll: free tags, and fate points with or without aspects."""

from events.fate.aspects import Aspects, FatePoints
from events.fate.sheets import NOTHING, Aspect, AspectHolder, Character, HouseRules, Zone
from events.fate.zones import Position
from sim.plugin import NOBODY, Side, State, Table, record, sheet, side_of
from sim.systems.fate.rules.aspects import the_scene
from sim.systems.fate.rules.bits import count_bits, lowest_bit
from sim.systems.fate.rules.invoking import ASPECT_BONUS, PLAIN_BONUS, has_free_tag, helps, is_among
from sim.systems.fate.rules.rolls import Roll


@sheet
class Uses:
    """One row for each holder of aspects. Each entry has a bit for each of its slots."""

    helping: tuple[int, ...]  # by skill
    exposing: tuple[int, ...]  # by skill
    at_hand: tuple[int, ...]  # by skill: how many help it, with those written on the scene
    in_zone: tuple[int, ...]
    for_side: tuple[int, ...]


@record
class Reserve:
    """Invocations, in the order in which they are best made."""

    tags: int = 0  # free
    aspects: int = 0  # for a point each
    plain: int = 0  # points with no aspect

    @property
    def size(self) -> int:
        return self.tags + self.aspects + self.plain

    @property
    def shifts(self) -> int:
        return ASPECT_BONUS * (self.tags + self.aspects) + PLAIN_BONUS * self.plain

    def shifts_of(self, first: int) -> int:
        """Of so many of them."""
        with_aspects = min(first, self.tags + self.aspects)
        return ASPECT_BONUS * with_aspects + PLAIN_BONUS * (first - with_aspects)


def uses(sheets: State) -> tuple[Uses, ...]:
    skills = range(max(len(each.ratings) for each in sheets[Character]))
    zones, sides = range(len(sheets[Zone])), range(len(sheets[Side]))
    held: list[list[Aspect]] = [[] for _ in sheets[AspectHolder]]
    for aspect in sheets[Aspect]:
        held[aspect.holder].append(aspect)
    written = [a for a in held[-1] if a.side == NOBODY]
    return tuple(
        Uses(
            tuple(sum(helps(a, skill) << a.slot for a in own) for skill in skills),
            tuple(
                sum(is_among(skill, a.exposes, a.also_exposes) << a.slot for a in own)
                for skill in skills
            ),
            tuple(sum(helps(a, skill) for a in (*own, *written)) for skill in skills),
            tuple(sum((a.zone in (NOTHING, zone)) << a.slot for a in own) for zone in zones),
            tuple(sum((a.side in (NOBODY, side)) << a.slot for a in own) for side in sides),
        )
        for own in held
    )


def reserve_of(table: Table, who: int, opponent: int, roll: Roll, is_foe: bool) -> Reserve:
    """Of a foe, only what can be seen."""
    scene, points = the_scene(table), table.row(FatePoints, who).left
    around = table.row(Aspects, scene)
    theirs = Aspects() if opponent == NOBODY else table.row(Aspects, opponent)
    if not roll.rolled or not points | around.free | theirs.free:
        return Reserve()
    place = table.row(Uses, scene)
    here = around.held & place.helping[roll.skill] & ~roll.scene_aspects
    here &= place.in_zone[table.row(Position, who).zone] & place.for_side[side_of(table, who)]
    exposed = theirs.held & ~theirs.hidden & ~roll.opponents_aspects
    if exposed:
        exposed &= table.row(Uses, opponent).exposing[roll.skill]
    tags = free_tags(table, who, scene, here & around.free)
    tags += free_tags(table, who, opponent, exposed & theirs.free)
    if not points:
        return Reserve(tags)
    own = table.row(Aspects, who).held & table.row(Uses, who).helping[roll.skill]
    own &= ~unseen(table, who, is_foe)
    usable = count_bits(own & ~roll.own_aspects) + count_bits(here) + count_bits(exposed)
    aspects = min(points, usable - tags)
    return Reserve(tags, aspects, (points - aspects) * table.row(HouseRules).plain_point_bonus)


def unseen(table: Table, who: int, is_foe: bool) -> int:
    return table.row(Aspects, who).hidden if is_foe else 0


def aspects_at_hand(table: Table, who: int, skill: int, is_foe: bool) -> int:
    """Their own and the scene's that help a skill. Of a foe, only those that can be seen."""
    secret = unseen(table, who, is_foe) & table.row(Uses, who).helping[skill]
    return table.row(Uses, who).at_hand[skill] - count_bits(secret)


def free_tags(table: Table, who: int, holder: int, slots: int) -> int:
    count = 0
    while slots:
        count += has_free_tag(table, who, table.row(AspectHolder, holder).first + lowest_bit(slots))
        slots &= slots - 1
    return count


def spare_shifts(table: Table, who: int, opponent: int, skill: int, is_foe: bool) -> int:
    """A quick count, for a roll that is still to be made: it takes every free tag to be theirs."""
    points, theirs = table.row(FatePoints, who).left, table.row(Aspects, opponent)
    opening = table.row(Aspects, the_scene(table)).free >> side_of(table, who) & 1
    if not points | theirs.free:
        return ASPECT_BONUS * opening
    exposed = theirs.held & ~theirs.hidden & table.row(Uses, opponent).exposing[skill]
    at_hand = aspects_at_hand(table, who, skill, is_foe)
    aspects = min(points, at_hand + (exposed & ~theirs.free != 0))
    plain = (points - aspects) * table.row(HouseRules).plain_point_bonus
    return Reserve(opening + count_bits(exposed & theirs.free), aspects, plain).shifts


def any_to_spare(table: Table, who: int, other: int) -> bool:
    points = table.row(FatePoints, who).left | table.row(FatePoints, other).left
    tags = table.row(Aspects, who).free | table.row(Aspects, other).free
    return points | tags | table.row(Aspects, the_scene(table)).free != 0
