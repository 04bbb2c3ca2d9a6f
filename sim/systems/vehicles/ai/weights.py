"""Every judgement of the automated player. A worth is in hundredths of a point of damage."""

from events.vehicles.notes import Move
from sim.plugin import record


@record
class Weights:
    # Landmarks of worth.
    good_attack: int = 300
    urgent: int = 3000  # an action that comes before any attack
    essential: int = 100_400  # a maneuver for which the action or the ship's strain is given up
    worth_own_strain: int = 90  # the least for which a crew member takes strain

    # Guesses about a shot.
    hit_chance: int = 89  # percent, with no difficulty
    per_difficulty: int = 12  # percent lost for each die
    per_evasion: int = 8  # percent lost for each upgrade
    least_chance: int = 10  # percent
    usual_successes: int = 2
    per_link: int = 20  # percent of a single gun's worth
    single_gun: int = 80  # percent of the damage expected
    most_links: int = 2  # that advantage is likely to pay for
    unscanned_appeal: int = 70  # percent, for a target whose damage is unknown
    difficulty_die: int = 12  # its mean failures, in 24ths

    # The worth of attacks and what their symbols buy.
    any_shot: int = 5
    any_attack: int = 3
    attack_on_hulk: int = 2
    tractor: int = 20
    tractor_on_runner: int = 450
    disabling_a_gun: int = 10  # plus its damage
    decisive_purchase: int = 1000
    per_spending_place: int = 10  # in SPENDING_ORDER

    # The worth of maneuvers. Those above 100,000 come before any action, in this order.
    taking_the_helm: int = 100_700
    punching_it: int = 100_610
    correcting_speed: int = 100_600
    closing_in: int = 100_500
    evading_to_escape: int = 100_460
    coming_about: int = 100_450
    manning_a_gun: int = 100_200
    staying_on_target: int = 100_100
    calling_a_shot: int = 100_060
    aiming: int = 100_050
    evading: int = 95
    angling_shields: int = 92
    assisting: int = 20
    assisting_well: int = 10  # more for a gunner, and again for one who has yet to act
    aiming_early: int = 15
    spare_speed: int = 10

    # When to maneuver, and where.
    cruising_speed: int = 2
    safe_speed: int = 3  # in terrain
    far: int = 3  # range bands
    small_crew: int = 2  # too few to stay on target
    outgunned: int = 2  # the enemy's firepower, in times one's own
    strain_in_reserve: int = 4  # points of a crew member's
    strain_to_maneuver: int = 50  # percent of the ship's threshold that maneuvers may use
    strain_to_boost: int = 3  # shields are boosted below one part in so many of the threshold
    no_foe_in_sight: int = 100_000  # range bands
    per_band_away: int = 2  # worth, to a ship that runs
    per_band_out_of_range: int = 4  # worth lost
    per_defense: int = 2  # a point of defense, in points of a broadside's damage
    turning_the_foe: int = 2  # the loss to its broadside above which a turn is made

    # The worth of other actions.
    freeing_the_ship: int = 100  # from a veer or a tractor beam, with nowhere to go
    chasing: int = 75
    chasing_per_evasion: int = 45
    countering_a_chase: int = 60
    chasing_per_speed: int = 25  # lost for each point slower
    repair_per_severity: int = 30
    repairing_strain: int = 200  # at the threshold
    repairing_hull: int = 60
    repairing_worst_hull: int = 140  # more, at the threshold
    repairing_by_hand: int = 15  # lost
    least_trauma: int = 3  # points worth the one attempt at repair
    spoofing: int = 130
    guiding_the_pilot: int = 120
    guiding_as_copilot: int = 20  # more
    scanning: int = 110
    boosting_shields: int = 85
    fire_discipline: int = 60
    slicing: int = 50
    jamming: int = 5


WEIGHTS = Weights()
#: By Station: pilots take a slot first, then support, then gunners.
SLOT_ORDER = (3, 2, 1, 2)
#: Symbols go down this list, paying with advantage where they can, or else with triumph.
SPENDING_ORDER = (
    *(Move.JAM_ANOTHER, Move.READ_DAMAGE, Move.OVERLOAD, Move.SHUT_DOWN_WEAPON),
    *(Move.SPOOF_HARDER, Move.KEEP_UP_PRESSURE),
    *(Move.EXTRA_HIT, Move.CRITICAL, Move.BLAST, Move.GUIDE),
    *(Move.UPGRADE_ALLY, Move.HINDER_TARGET, Move.BOOST_NEXT_ALLY),
    *(Move.WEAPON_OFFLINE, Move.COLLISION, Move.ENDANGER_CHECK, Move.STRAIN_SHIP),
)
