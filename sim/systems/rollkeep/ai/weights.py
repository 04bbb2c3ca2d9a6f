"""Every number in greedy's play that is a judgement.

An attack is worth its expected wounds, in hundredths, times its target's appeal and threat, in
percent.
"""

from sim.plugin import record


@record
class Weights:
    # Plain worths, which order the choices that are not weighed. Waiting is worth 0.
    idle_dodge: int = 1
    spare_move: int = 2
    backing_off: int = 3
    keeping_up: int = 4  # with a ward
    joining_a_ward: int = 10**12 // 4  # before the action, which may then shield them
    better_weapon: int = 10**12 // 2
    urgent: int = 10**12

    # Percentages that take the place of a target's appeal.
    finishing: int = 35  # an attack on someone who is down
    easing_wounds: int = 60  # treating someone who still stands

    # Percentages that scale an attack.
    aiming: int = 39  # under half, as it takes two turns
    overkill: int = 75  # is wasted, of the wounds past those that bring a target down
    felling: int = 25  # of all the wounds that a target can take, added for bringing it down
    least_threat: int = 20  # of a harmless target, where the unhurt of its side average 100
    disabled: int = 30  # of the threat of one who is too hurt to hit, or whose weapon is pinned
    maimed: int = 61  # the least of its threat that a wounded foe keeps, under `focus`
    most_threat: int = 220
    wanted_threat: int = 100  # the least, of one whom the goals single out
    not_fighting_yet: int = 25  # of the threat of a pacifist, or of one who is frozen
    holding_an_ally: int = 200  # of the threat of a grappler, whose fall would free someone
    blade_far_off: int = 85  # of the threat of one who is more than a charge away
    blade_at_hand: int = 125  # of one whose charge a move would not escape
    acting_first: int = 14  # more, for one whose turn comes before any ally's
    losing_a_turn: int = 50  # of the threat of one who is surprised or stunned
    pinning_a_weapon: int = 11  # of bringing someone down, for each turn that it costs them

    # Percentages of the chooser's good attack.
    closing_in: int = 20
    staying_in_cover: int = 15  # the least that an aimed shot from cover must promise
    dodging_for_each_band: int = 3
    holding_out: int = 55  # a dodge, for a side that has only to survive
    last_stand: int = 400  # the same in its last rounds, or for one whose fall would lose the fight
    aiming_unseen: int = 40  # at a foe who is still out of sight
    leaving_the_fight: int = 38  # the cost of walking to a patient

    # The same, on a map.
    to_a_shot: int = 120  # a move to where a foe is in the open
    to_an_aimed_shot: int = 300  # so it aims out of sight, and steps out in the next turn
    ambush: int = 60  # a held shot, for a foe who is one move from its sights
    sure_ambush: int = 90  # the same, for a foe who has to come
    best_walk: int = 95  # about the most that any is worth beside other moves
    walk_from_an_errand: int = 50  # the same, for one that brings no shot
    # These are for each whole move toward the foe.
    advancing: int = 18
    each_round: int = 8  # more
    pressed: int = 28  # in place of those two, for a side with a deadline
    last_round: int = 120  # more by then
    closing_with_a_blade: int = 55  # more
    going_ahead: int = 35  # less, past the foremost ally

    # Percentages of a foe's good attack, which make up the danger of a square.
    shared_fire: int = 50  # less, as far as it has as good a shot at an ally
    foe_must_move: int = 50  # for one who has no shot from where it is
    foe_would_wait: int = 18  # the same, if it holds a shot or the clock is on its side
    long_shot: int = 25  # for one that has no better, even after a move
    charge: int = 65  # for a blade within one move
    held_shot: int = 200  # for one that the walk would draw
    braving_held_shots: int = 260  # less, by the round of a deadline

    # Percentages of that danger.
    caution: int = 60
    caution_of_the_hurt: int = 55  # more, by the time that it falls
    caution_of_the_wanted: int = 250  # more, for each 100 that the goals add to its appeal
    care_to_a_shot: int = 30  # of the caution, which is whole for a move after the action
    care_in_a_first_move: int = 25
    care_in_a_second_move: int = 60
    care_with_time: int = 200  # of those, for a side that can wait

    # Percentages of the target's good attack.
    holding: int = 8
    stunning: int = 100
    flooring: int = 5  # a throw, besides its damage
    holding_a_runner: int = 400
    helping_up: int = 120

    # When a choice is considered at all.
    worth_drawing: int = 140  # percent of the best weapon that is ready
    armor_worth_avoiding: int = 4  # points, for a called shot
    sure_lead: int = 20  # tenths above the threshold, for a shot at the head
    needless_aim: int = 70  # tenths above the threshold, for an aimed shot: a plain one will do
    patience: int = 2  # shots held in vain, after which it stops waiting for the foe
    longest_wait: int = 15  # rounds that a later deadline counts as, since the foe will not come
    last_rounds: int = 2  # fewer rounds than this left to survive make a last stand
    hopeless_odds: int = 3  # foes against the last of a side, for surrender

    # First aid.
    going_to_help: int = 90  # percent of the help itself
    aid_lost_to_a_band: int = 8  # percentage points off a wounded medic's chance
    slim_chance: int = 20  # percent, at which first aid is not worth an action
    fair_chance: int = 70  # percent, at which it has its full worth

    # Guesses at the dice.
    usual_defense: int = 15  # of a good attack's target, where defense goes by Agility
    usual_armor: int = 3  # points, on the target of a good attack
    condition_on_hit: int = 60  # tenths of a wound
    lost_to_a_band: int = 17  # percent of someone's attacks
    fire_on_a_holder: int = 50  # percent of the attacks of a held foe's allies
    longest_hold: int = 400  # hundredths of a turn
    least_margin: int = 30  # tenths that a hit is made by, even where hits are rare
    margin_unit: int = 5  # points of margin by which extra damage is estimated
    sampled_margin_dice: int = 2  # extra dice over which the damage of one is averaged
    through_any_armor: int = 8  # exploding dice get one part in so many through
    likely_raises: int = 4  # more in one try are too rare to count
    opposed_lead: int = 75  # percent of a lead that counts, as two rolls spread wider than one


WEIGHTS = Weights()

#: The percent chance of success, by how far a pool's mean is above the threshold, from -FAR up.
#: Pools of a few kept dice have nearly the same shape; this is that of 5k2 and 6k3.
FAR = 20
CHANCE_BY_LEAD = (
    *(1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 35, 41),
    *(47, 53, 60, 66, 72, 78, 83, 87, 91, 93, 95, 97, 98, 99, 99, 99, 100, 100, 100, 100, 100),
)
