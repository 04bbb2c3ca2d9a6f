"""The automated player's judgements. Worth is 1000 for a foe who is surely done."""

from sim.plugin import record


@record
class Weights:
    # Attacking
    good_attack: int = 600  # worth; remedies and errands are measured against it
    any_hit: int = 100  # worth of the least hit, and of landing a weapon's conditions
    almost_done: int = 700  # worth that a hit nears as it comes close to finishing a foe
    foe_tag: int = 130  # worth of a free tag on a foe
    shared_tag: int = 260  # the same, where allies can stack it with their own
    scene_tag: int = 12  # worth of a free tag on the scene
    hanging: int = 450  # worth of leaving a foe hanging over an edge
    reading: int = 200  # worth of uncovering an aspect, which can be tagged again and again
    lone_words: int = 55  # percent of the worth of Social stress, where no ally adds to it
    strong_guard: int = 2  # points of Defense over its rating that suggest another target
    danger: int = 20  # percent more on a foe, for each point by which their attack is above average
    least_danger: int = 40  # percent
    most_danger: int = 180  # percent
    poison_per_point: int = 3  # Strength that is as dangerous as a point of attack
    fleet_foot: int = 2  # points of attack that each of Speed counts as, in one who would escape
    # Moving
    escaping: int = 300  # worth of heading for an exit, when that is the goal
    getting_away: int = 2000  # worth added by the share of the way that a sprint covers
    rescuing: int = 700  # worth of heading for an ally who needs first aid
    closing_in: int = 40  # worth of heading for a foe
    pursuing: int = 400  # worth of heading for a foe who decides the fight, times their importance
    deciding: int = 200  # the least importance of such a foe
    climbing_up: int = 800  # worth, when hanging over an edge
    # Defending
    holding_out: int = 900  # worth of Full Defense, when the goal is to survive
    covering_up: int = 120  # worth of Full Defense, when badly hurt and under attack
    lowering: int = 70  # worth to each assailant already avoided of a point off the Defense
    reserve: int = 2  # the most fate points that anyone is expected to spend on one roll
    barring_the_way: int = 300  # worth of a firm block against a foe who wants to leave the zone
    firm_block: int = 2  # the least effort of such a block
    protecting: int = 15  # percent of the harm that a block keeps off an ally, who may yet be hit
    guarding: int = 200  # the same, for one whom a goal needs
    # Compels
    accepting: int = 50  # worth of the two fate points between accepting and refusing
    no_action: int = 45  # worth lost in a round without an action
    no_attack: int = 40  # the same, without an attack
    no_defense: int = 80  # the same, without Defense
    no_movement: int = 10  # the same, without movement
    no_errand: int = 60  # added, where a goal wants the round for something else
    # Invoking
    fate_point: int = 170  # worth of keeping the last one
    spare_point: int = 25  # less for each other that one has
    cheapest_point: int = 60
    free_tag: int = 50  # worth of keeping one
    answered: int = 50  # percent of an attacker's gain that counts, if the defender can pay too
    stress: int = 50  # worth of marking a plain box
    mild: int = 230
    moderate: int = 380
    severe: int = 550
    minion: int = 70  # worth of taking one out, for each point of quality
    last_minion: int = 200  # worth added for the last of a group
    success: int = 130  # worth of passing a check that does no harm
    shift_of_work: int = 80  # worth of each shift toward a task or the way out
    next_zone: int = 150  # worth of a sprint that gets there; with a goal at stake, a good attack
    # Helping
    fair_chance: int = 2  # first aid has its full worth from one chance in so many
    lost_cause: int = 25  # percent of its worth, for an ally who cannot fight again, under fire
    left_alone: int = 4  # the same, where nobody else would carry on the fight


WEIGHTS = Weights()
