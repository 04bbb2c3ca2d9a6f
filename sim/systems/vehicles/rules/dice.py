"""The narrative dice: their faces, how a pool is built, and how symbols cancel."""

from events.vehicles.notes import Checked, Pool
from sim.plugin import Table, record

#: In the order of a Pool's fields. s success, f failure, a advantage, t threat.
COLOURS = "ygbrpk"
FACES = (
    ("-", "s", "s", "ss", "ss", "a", "sa", "sa", "sa", "aa", "aa", "TR"),
    ("-", "s", "s", "ss", "a", "a", "sa", "aa"),
    ("-", "-", "s", "sa", "aa", "a"),
    ("-", "f", "f", "ff", "ff", "t", "t", "ft", "ft", "tt", "tt", "DE"),
    ("-", "f", "ff", "t", "t", "t", "tt", "ft"),
    ("-", "-", "f", "f", "t", "t"),
)
SUCCESSES = tuple(
    tuple(face.count("s") + (face == "TR") - face.count("f") - (face == "DE") for face in die)
    for die in FACES
)
ADVANTAGE = tuple(tuple(face.count("a") - face.count("t") for face in die) for die in FACES)
PROFICIENCY, CHALLENGE, RARE_FACE = 0, 3, 12
#: The mean successes or failures of a die, in 24ths; and what an upgrade adds to an ability die's.
ABILITY_MEAN, BOOST_MEAN, DIFFICULTY_MEAN, UPGRADE_MEAN = 15, 8, 12, 5


@record
class Terms:
    """All that a check adds to the dice of its skill."""

    difficulty: int = 0
    boost: int = 0
    setback: int = 0
    upgrades: int = 0
    dangers: int = 0  # difficulty upgrades
    downgrades: int = 0


def upgraded(plain: int, better: int, times: int) -> tuple[int, int]:
    """Each upgrade turns a plain die into a better one; with none left, it adds a plain die."""
    turned = min(plain, times)
    left = times - turned
    return plain - turned + left % 2, better + turned + left // 2


def build_pool(characteristic: int, rank: int, terms: Terms, removing: bool = False) -> Pool:
    """With `removing`, downgrades that find no challenge die take difficulty dice away."""
    lower = min(characteristic, rank)
    ability, proficiency = upgraded(max(characteristic, rank), 0, lower + terms.upgrades)
    difficulty, challenge = upgraded(terms.difficulty, 0, terms.dangers)
    lowered = min(challenge, terms.downgrades)
    difficulty = max(0, difficulty + lowered - removing * (terms.downgrades - lowered))
    return Pool(proficiency, ability, terms.boost, challenge - lowered, difficulty, terms.setback)


def mean_successes(characteristic: int, rank: int) -> int:
    """Of a skill's own dice, in 24ths."""
    return ABILITY_MEAN * max(characteristic, rank) + UPGRADE_MEAN * min(characteristic, rank)


def roll_pool(table: Table, who: int, pool: Pool) -> Checked:
    successes, advantage, triumph, despair, kind = 0, 0, 0, 0, 0
    for count in (
        pool.proficiency,
        pool.ability,
        pool.boost,
        pool.challenge,
        pool.difficulty,
        pool.setback,
    ):
        for _ in range(count):
            face = table.roll(who, len(SUCCESSES[kind]))
            successes += SUCCESSES[kind][face - 1]
            advantage += ADVANTAGE[kind][face - 1]
            if face == RARE_FACE:
                triumph += kind == PROFICIENCY
                despair += kind == CHALLENGE
        kind += 1  # noqa: SIM113
    result = Checked(who, successes, max(0, advantage), max(0, -advantage), triumph, despair, pool)
    table.note(result)
    return result
