"""Every judgement of the automated player. A worth is in hundredths of a point of damage.

A margin is a pool's mean successes less its mean failures, in 24ths.
"""

from events.vehicles.notes import Move
from sim.plugin import record


@record
class Weights:
    # Landmarks of worth.
    good_attack: int = 680
    urgent: int = 3000  # an action that comes before any attack
    before_the_action: int = 100_000  # added for a maneuver that must come first
    after_the_action: int = 40  # divides the worth of one that can wait, until then
    unthinkable: int = 10_000  # a cost that nothing repays

    # Guesses about a roll.
    even_chance: int = 38  # percent, at a margin of 0; each 24th adds 1
    least_chance: int = 5  # percent
    most_chance: int = 92  # percent
    even_successes: int = 170  # hundredths, of a check that passes at a margin of 0
    successes_per_margin: int = 2
    even_threat: int = 70  # hundredths, where advantage and threat balance
    threat_per_margin: int = 2
    threat_per_difficulty: int = 12  # hundredths, beyond what its margin says
    least_threat: int = 8

    # Guesses about a shot.
    usual_aim: int = 8  # margin
    per_evasion: int = 7  # margin lost for each upgrade
    first_link: int = 35  # percent of a hit
    second_link: int = 10
    blast_chance: int = 35  # percent
    critical: int = 300  # on a hit, divided by the crit rating
    ion: int = 75  # percent, as it fills another track than other guns
    per_boost: int = 31  # percent of a shot's worth
    per_setback: int = 19
    per_shield_point: int = 14  # boosted or sliced, for each round that it should last
    per_upgrade: int = 14
    halving_evasion: int = 5  # the upgrades that would halve a shot's worth
    unscanned_appeal: int = 70  # percent, for a target whose damage is unknown

    # What damage is worth, by whose it is.
    least_menace: int = 40  # percent: a ship's fire for each point of hull, against its side's
    most_menace: int = 130
    least_odds: int = 40  # percent: the enemy's hull, against the side's own
    most_odds: int = 150
    idle_strain: int = 10  # percent of its full price that strain costs a fresh ship
    strain_pressure: int = 115  # percent more, at the threshold
    harmless_strain: int = 30  # percent of a foe's threshold, up to which a setback die hurts more
    minion_threat: int = 40  # worth lost for each threat
    own_strain: int = 10  # what a second maneuver costs a fresh crew member
    own_strain_per_point: int = 3
    strain_in_reserve: int = 4  # points of a crew member's
    last_own_strain: int = 150  # what it costs once those are touched
    spare_action: int = 120  # what giving up the action costs one who has no shot

    # The fire to expect.
    hurt_draws_fire: int = 60  # percent of the others' share that goes to a ship all but lost
    one_move_off: int = 80  # percent of its fire, from a foe that must move first
    two_moves_off: int = 35

    # The worth of attacks and what their symbols buy.
    any_shot: int = 5
    any_attack: int = 3
    attack_on_hulk: int = 2
    thinned_group: int = 60  # percent off the worth of a group that is all but lost
    firing_now: int = 140  # percent: it brings the appeal of an unhurt target to about 100
    turn_to_come: int = 35  # percent more, for a target that has yet to act in this round
    disarmed_target: int = 20  # percent
    empty_track: int = 70  # the worth of damage to it; each percent that is filled adds 1
    tractor: int = 60
    tractor_on_runner: int = 450
    disabling_a_gun: int = 10  # plus its damage in a round
    decisive_purchase: int = 1000
    stopping_a_jump: int = 3000
    finishing: int = 5000
    sturdy_hull: int = 12  # with more points left, a ship is sooner stopped by its drive
    per_spending_place: int = 10  # in SPENDING_ORDER
    hurt_goes_first: int = 700  # percent more claim to a slot, for a ship all but lost
    dice_go_first: int = 30  # percent more for each boost die that it would lose if it fell
    thinned_goes_first: int = 20  # percent of its fire that counts, for a group all but lost
    shot_far_off: int = 25  # percent of a die's worth, to one with no foe in reach
    first_slots: int = 3  # of a round: those worth sending last
    wasted_ion: int = 80  # percent of its worth, below which a hit had better take a component
    glancing_hit: int = 4  # points, worth less than pinning a ship that must turn to fire
    slowing_a_foe: int = 25  # between the purchases of strain and of the worse mishaps

    # Maneuvers.
    taking_the_helm: int = 5000
    manning_a_gun: int = 1000
    calling_a_shot: int = 900  # on a ship that is about to jump
    first_move: int = 1000  # added, so that a ship gets under way before all else
    errand: int = 300  # one move of a journey
    dash: int = 600  # the same, where to arrive is all that is wanted
    least_closing: int = 30
    closing_early: int = 33  # percent of a round's fire, for a move that brings no shot
    patient_rounds: int = 2  # for which a ship waits for a better moment to close
    pressing_errand: int = 200  # percent of a good attack: one that does not wait
    closing_further: int = 50  # percent, for a move that brings more guns into range
    closing_past_a_shot: int = 30  # percent, for a lone pilot who could fire from here
    running: int = 25  # one move away, besides the fire that it escapes
    scant_room: int = 6  # bands to the end of the line, within which a runner wastes no move
    head_start: int = 25  # percent of the enemy's fire, that a move saves in later rounds
    runners_fire: int = 30  # percent of its worth, to a ship that wants to be away
    own_fire: int = 260  # percent of its worth, against the fire that evading would spoil
    second_shot_on_target: int = 75  # percent: a lone pilot's stance lasts for their next shot
    aiming_early: int = 20  # percent of aiming at once
    assisting: int = 4
    halving_assists: int = 11  # those waiting that would halve the worth of another
    assisting_a_way_out: int = 200  # a jump, or the repair of a disabled ship
    spare_speed: int = 9
    cruising_speed: int = 2
    safe_speed: int = 3  # in terrain
    far: int = 4  # range bands, for which punching it may pay
    no_foe_in_sight: int = 100_000  # range bands
    per_band_away: int = 2  # to a ship that runs
    per_band_out_of_range: int = 4  # lost
    per_trade: int = 3  # of fire dealt or dodged in this round, so that it outweighs the steps
    fire_dodged: int = 50  # percent of the ship's own, as foes may close or pick another target
    per_broadside: int = 60  # a point of damage that bears
    second_target: int = 75  # percent off, for guns that bear on another foe already
    reloading: int = 80  # percent off, for a gun that cannot fire in its gunner's next turn
    broadside_per_die: int = 20  # percent more, for each boost die that its gunner has waiting
    out_of_range: int = 12  # percent, for turning to a foe whom no gun reaches
    per_defense: int = 3  # a point of defense, in points of a broadside

    # Other actions.
    freeing_the_ship: int = 100  # from a veer or a tractor beam, with nowhere to go
    chasing: int = 20
    chasing_per_margin: int = 2  # percent of a round's fire
    evading_for_free: int = 50  # percent of what evasion would save
    countering_a_chase: int = 30  # percent of the holder's fire
    least_gain: int = 15  # for which a roll is made
    repair_per_severity: int = 50
    mending_the_helm: int = 100  # percent of a round's fire
    freeing_a_runner: int = 1000  # from a fault that costs it a move in every round
    runners_strain: int = 50  # percent more for mending it, as it pays for second moves
    repairing_by_hand: int = 80  # percent of what a success mends by Damage Control
    least_trauma: int = 3  # points worth the hull's one repair
    spoofing: int = 70  # percent of the missiles due, for a large ship, which they seldom miss
    spoofing_when_small: int = 10
    guiding_the_pilot: int = 45  # for each die made easier
    waiting_dice: int = 55  # percent of their worth on a shot
    scanning: int = 500
    fire_discipline: int = 100  # percent of a boost die, with what it banks


WEIGHTS = Weights()
#: Symbols go down this list, paying with advantage where they can, or else with triumph.
SPENDING_ORDER = (
    *(Move.JAM_ANOTHER, Move.READ_DAMAGE, Move.OVERLOAD, Move.SHUT_DOWN_WEAPON),
    *(Move.SPOOF_HARDER, Move.KEEP_UP_PRESSURE),
    *(Move.EXTRA_HIT, Move.CRITICAL, Move.BLAST, Move.GUIDE),
    *(Move.FREE_MANEUVER, Move.BOOST_NEXT_ALLY, Move.BOOST_ALLY),
    *(Move.UPGRADE_ALLY, Move.HINDER_TARGET),
    *(Move.WEAPON_OFFLINE, Move.COLLISION, Move.ENDANGER_CHECK),
    *(Move.STRAIN_SHIP, Move.HINDER_ACTION),
)
