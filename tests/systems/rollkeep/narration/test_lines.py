from events.core.notes import Rolled
from events.rollkeep.notes import Dice, Move, Scored
from sim.report.story import Storyteller
from sim.systems.rollkeep.system import SYSTEM
from tests.systems.rollkeep.ring import GUNMAN, A, Ring


def told(ring):
    teller = Storyteller(ring.scenario.system, ring.scenario.state, ring.scenario.names)
    return [line.text for event in ring.log for line in teller.hear(event)], teller


def test_an_attack_shows_every_die_and_modifier():
    sniper = GUNMAN | {"wounds": 11, "specializations": {"ballistic": "pistol"}}
    ring = Ring(sniper, {"armor": "light", "cover": "half"})
    ring.shoot(A, [2, 10, 10, 3, 9, 6, 1, 4, 10, 1, 5, 3, 2], Move.HEAD_SHOT)
    with_damage = told(ring)[0][-5:]
    assert with_damage == [
        "a attacks b in the head (pistol, 10 m), needing 30 (15, cover +5, called shot +10): "
        "a hit by 8.",
        "5k3 (Agility 3 + Ballistic Weapons 2, specialization +1k1, wounds -1k0) "
        "rolls [10+10+3] [9] [6] 2 1 = 38.",
        "Damage 5k3 (3k2, head hit +1k1, margin +1k0) rolls [10+1] [5] [4] 3 2 = 20.",
        "b takes 17 wounds after armor 3.",
        "b is over 14 wounds: penalty -2k0.",
    ]


def test_a_figure_shows_what_matters_now():
    ring = Ring(GUNMAN | {"wounds": 15, "fatigue": 1, "armor": 4, "cover": "half", "at": [3, 4]})
    assert told(ring)[1].describe(A) == (
        "wounds 15/27, fatigue 1/3, at (3, 4) m, penalty -2k0, pistol 12/12, armor 4, half cover"
    )


def test_the_viewer_gets_each_chain_as_one_die():
    thrown = [Rolled(A, 10, face) for face in (4, 10, 3, 9)]
    shown = SYSTEM.faces(thrown, Scored(A, 0, Dice(3, 2), 22))
    assert shown == [("d10", "[10+3]"), ("d10", "[9]"), ("d10", "4")]
