from collections import Counter

from scipy.stats import chisquare

from events.core.notes import Rolled
from sim import load
from sim.batch.single import play_battle
from sim.engine.dice import battle_key, mix
from tests.support.duel import duel
from tests.support.scripted import of_kind


def test_mix_is_splitmix64():
    """SplitMix64's well-known first outputs for the seed 1234567."""
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [mix(1234567, index) for index in range(3)] == [each >> 1 for each in published]


def faces(table, battle, moment, who, count=1):
    table.key = battle_key(0, battle)
    table.begin(moment)
    return tuple(table.roll(who, 6) for _ in range(count))


def test_neighbouring_dice_are_even_and_independent():
    table = load(duel()).table()
    for pair in (
        lambda n: faces(table, n, 0, 0, count=2),
        lambda n: faces(table, n, 0, 0) + faces(table, n, 0, 1),
        lambda n: faces(table, n, 0, 0) + faces(table, n, 1, 0),
        lambda n: faces(table, 2 * n, 0, 0) + faces(table, 2 * n + 1, 0, 0),
    ):
        counts = Counter(map(pair, range(3600)))
        assert len(counts) == 36
        assert chisquare(list(counts.values())).pvalue > 0.001


def test_variants_of_a_scenario_share_their_luck():
    def first_attack_of_blue(document, number):
        scenario = load(document)
        blue = scenario.names["combatants"].index("blue")
        rolls = of_kind(Rolled, play_battle(scenario, 0, number).log)
        return next(roll.face for roll in rolls if roll.who == blue)

    sturdy = {"hit_points": 200}
    for number in range(20):
        alone = first_attack_of_blue(duel(blue=sturdy), number)
        assert alone == first_attack_of_blue(duel({"count": 3, "to_hit": 9}, sturdy), number)
