"""At score 12 and step 0, a d20 is Amazing on 3 faces, Good on 3, Ordinary on 6, a Failure on 7."""

import pytest

from sim import odds
from sim.systems.alternity.odds.checks import CHECKS
from tests.support.cli import battlefold, json_of

AMAZING, GOOD, ORDINARY, FAILURE, CRITICAL = 0.15, 0.15, 0.30, 0.35, 0.05
SUCCESS = 0.60


def chances(check, score=12, **options):
    return odds("alternity", score, check=check, **options).chances


def step_of(check, score=12, **options):
    return int(odds("alternity", score, check=check, **options).title.rpartition("step ")[2])


def test_the_plain_check_counts_the_faces_of_both_dice():
    """Of 80 throws of d20 - d4, a 20 is 4; totals up to 3, 7 and 14 are 22, 38 and 66."""
    throws = {"amazing": 22, "good": 16, "ordinary": 28, "failure": 10, "critical_failure": 4}
    expected = {degree: count / 80 for degree, count in throws.items()}
    assert json_of("odds", "alternity", 14, "--step=-1") == pytest.approx(expected)


def test_a_control_die_of_one_succeeds_up_to_step_four():
    assert odds("alternity", 1, step=4).chances["ordinary"] == pytest.approx(1 / 20)
    assert odds("alternity", 1, step=5).chances["ordinary"] == 0


def test_steps_are_clamped_unless_the_cap_is_raised():
    assert odds("alternity", 20, step=-6).chances == odds("alternity", 20, step=-5).chances
    assert odds("alternity", 20, step=8).chances == odds("alternity", 20, step=7).chances
    assert odds("alternity", 5, step=8, step_cap=8).chances["ordinary"] == pytest.approx(1 / 20**5)


@pytest.mark.parametrize("check", CHECKS)
def test_each_checks_outcomes_sum_to_one(check):
    assert sum(chances(check, step=2).values()) == pytest.approx(1)


def test_a_running_jump_gives_the_chance_of_each_distance():
    found = json_of("odds", "alternity", 12, "--check", "running-jump", "--rank", 6)
    assert found == pytest.approx(
        {
            "8 m": AMAZING,
            "6 m": GOOD,
            "4 m": ORDINARY,
            "4 m, and d4 stun": FAILURE,
            "0 m, and d6 stun": CRITICAL,
            "mean_metres": 8 * AMAZING + 6 * GOOD + 4 * (ORDINARY + FAILURE),
        }
    )


@pytest.mark.parametrize(
    ("check", "options", "distances"),
    [
        ("standing-jump", {"rank": 7}, (5, 4, 3)),
        ("vertical-jump", {"rank": 5}, (2.5, 2, 1.5)),
        ("running-jump", {"gravity": 2}, (3, 2, 1)),
        ("running-jump", {"gravity": 3}, (2, 1.33, 0.67)),
        ("running-jump", {"gravity": "light"}, (12, 8, 4)),
        ("vault", {"both_skills": True}, (3, 2.5, 2)),
        ("vault", {"pole": True}, (4, 3.5, 3)),
        ("climb", {}, (3, 2, 1)),
    ],
)
def test_distances_go_by_degree_rank_and_gravity(check, options, distances):
    assert list(chances(check, **options))[:3] == [f"{each} m" for each in distances]


@pytest.mark.parametrize(
    ("check", "options", "step"),
    [
        ("climb", {"rank": 0}, 1),
        ("climb", {"surface": ["sheer", "icy", "dark", "wet"]}, 7),
        ("climb", {"holds": "many", "gear": "full"}, -5),
        ("feat", {"difficulty": "moderate"}, 3),
        ("feat", {"difficulty": "extreme"}, 4),
        ("lift", {"kg": 36}, 1),
        ("lift", {"kg": 37}, 2),
        ("lift", {"kg": 120}, 3),
        ("lift", {"kg": 180}, 4),
        ("hold-breath", {"rank": 8}, -3),
        ("pickpocket", {"resistance": 2, "item": ["against skin", "light"]}, 4),
        ("pickpocket", {"distracted": 3, "victim_rank": 6}, -1),
        ("prestidigitation", {"resistance": -1}, -1),
        ("vehicle", {"rank": 12}, -3),
        ("survival", {"terrain": "arctic"}, 4),
        ("survival", {"terrain": "large city"}, -3),
        ("survival-training", {"adapted": 3}, 5),
        ("survival-training", {"adapted": 4}, 4),
        ("survival-training", {"adapted": 50}, 0),
    ],
)
def test_a_checks_keys_set_its_steps(check, options, step):
    assert step_of(check, **options) == step


@pytest.mark.parametrize(
    ("check", "outcome", "chance"),
    [
        ("dying", "2 more mortal", CRITICAL),
        ("fatigue", "1 fatigue", FAILURE),
        ("daredevil", "no steering", ORDINARY),
        ("pickpocket", "noticed", FAILURE + CRITICAL),
        ("prestidigitation", "dropped", CRITICAL),
        ("trailblazing", "fatigue penalties cut by 3", AMAZING),
        ("survival", "feeds six more", GOOD),
        ("survival-training", "names the hazard in time", GOOD + AMAZING),
        ("adaptability", "adapts", SUCCESS),
        ("climb", "falls", CRITICAL),
    ],
)
def test_degrees_lead_to_their_outcomes(check, outcome, chance):
    assert chances(check)[outcome] == pytest.approx(chance)


def test_a_spare_action_catches_a_slip_at_one_step_harder():
    assert chances("climb", spare_action=True)["falls"] == pytest.approx(CRITICAL * (1 - 38 / 80))


def test_a_lift_past_fifteen_times_strength_needs_an_amazing():
    assert chances("lift", kg=181, step=-4)["lifted, with fatigue"] == pytest.approx(AMAZING)


def test_a_march_says_how_often_to_check():
    found = odds("alternity", 12, check="march", pace="forced march")
    assert found.figures == {"hours_between_checks": 2}


def test_a_complex_check_ends_at_three_failures_or_a_critical_one():
    tries = 1 + FAILURE + FAILURE**2
    assert chances("lockpick", successes=1) == pytest.approx(
        {
            "success": SUCCESS * tries,
            "three failures": FAILURE**3,
            "critical failure": CRITICAL * tries,
        }
    )


def test_better_degrees_earn_more_successes():
    """At score 40 the d20 is Amazing on 10 faces and Good on 9, so a Good needs one more roll."""
    assert chances("complex", 40, successes=3)["success"] == pytest.approx(0.5 + 0.45 * 0.95)


def test_a_fall_costs_a_die_for_each_three_metres_less_those_saved():
    found = odds("alternity", 12, check="fall", metres=7)
    assert found.chances["0 wounds"] == pytest.approx(GOOD + AMAZING)
    assert found.figures["mean_wounds"] == pytest.approx(
        2.5 * (ORDINARY + 2 * FAILURE + 3 * CRITICAL)
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["12", "--check", "runing-jump"], 'did you mean "running-jump"'),
        (["12", "--check", "adaptability", "--rank", "0"], "cannot be tried untrained"),
        (["12", "--check", "vehicle", "--rank", "0", "--set", "craft=air"], "tried untrained"),
        (["twelve"], "the score: write a whole number"),
        (["12", "--target", "3"], "target: unknown key"),
        (["12", "--check", "climb", "--rank", "13"], "from 0 to 12"),
    ],
)
def test_a_bad_request_says_what_to_write(arguments, message):
    assert message in battlefold("odds", "alternity", *arguments, status=2).stderr
