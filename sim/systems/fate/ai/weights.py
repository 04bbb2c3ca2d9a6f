"""The automated player's judgements. Worth is 1000 for a foe who is surely done."""

from sim.plugin import record


@record
class Weights:
    # Harm
    stress: int = 60  # worth of marking a plain box, by how far up the track it is
    likely_stress: int = 190  # the same before the dice, as it may roll up past marked boxes
    mild: int = 225
    moderate: int = 480
    severe: int = 640
    sotc_box: int = 100  # under `sotc`, where each box brings the consequences nearer
    sotc_top: int = 180  # added, by how far up the track it is
    sotc_consequence: int = 450  # any of the three
    whole_total: int = 700  # under `cumulative`: worth of a track's length of shifts
    beside_total: int = 30  # percent of a consequence's worth that is added to that
    minion: int = 25  # worth of each shift that a group takes
    whole_group: int = 400  # added, by the share of the group that it is
    last_minion: int = 350  # worth added for the last of a group
    chased: int = 450  # worth of each minor character who flees, while others stay
    any_hit: int = 70  # of the least hit on a group, or on a track that is not graded
    almost_done: int = 700  # that such a hit nears, as it comes close to finishing them
    hanging: int = 700  # worth of leaving a foe hanging over an edge
    hanging_briefly: int = 250  # the same, if they will climb up before anyone else can push
    on_hit: int = 100  # worth of landing a weapon's conditions
    hard_target: int = 25  # percent more for poison, for each point that a foe is harder to hit
    # Attacking
    good_attack: int = 600  # worth; remedies and errands are measured against it
    spare_shift: int = 72  # worth of keeping each shift that a point or a tag could add
    steady_edge: int = 50  # percent of the shifts to spare that count, if the track is not graded
    pushing_edge: int = 50  # percent of the shifts to spare that a push counts on
    leader: int = 170  # percent of the worth of a blow, where attached minions take it first
    acts_first: int = 88  # percent of the worth of a blow, at a foe whose turn comes earlier
    acts_later: int = 3  # percent less, for each point of initiative that their turn is after
    sideshow: int = 30  # percent of the worth of harm to other foes, while one decides the fight
    joining: int = 70  # worth to allies of each point that declaring takes off a Defense
    foe_tag: int = 235  # worth of a free tag on a foe
    follow_up: int = 140  # percent of that, or of a push, where an ally has yet to attack them
    scene_tag: int = 230  # worth of a free tag on the scene
    hurried_tag: int = 70  # the same, where a foe wants to escape
    reading: int = 250  # worth of uncovering an aspect, which can be tagged again and again
    lone_words: int = 70  # percent of the worth of Social stress, where no ally adds to it
    alarm: int = 50  # off a loud attack, for each foe and each round that it brings them sooner
    longest_respite: int = 3  # the most rounds that count toward that
    strong_guard: int = 2  # points of Defense over its rating that suggest another target
    danger: int = 24  # percent more on a foe, for each point of attack above their side's mean
    points_danger: int = 3  # percent more, for each of their fate points
    aspect_danger: int = 20  # and more again, for each that an aspect of their attack would double
    hurt_danger: int = 26  # percent less, for each point that a consequence takes off their attack
    least_danger: int = 40  # percent
    most_danger: int = 180  # percent
    poison_per_point: int = 3  # Strength that is as dangerous as a point of attack
    edge_push: int = 3  # points of attack that Might gains at an edge
    fleet_foot: int = 3  # points of attack that each of Speed counts as, in one who would escape
    # Moving
    getting_away: int = 1800  # worth of the whole way out, for each foe who stands
    lone_foe: int = 70  # percent of a run's worth, where beating one foe would win as well
    most_foes: int = 4  # that count toward that
    long_run: int = 1500  # less, by the share of the way that would still be left
    rescuing: int = 700  # worth of heading for an ally who needs first aid
    closing_in: int = 25  # worth of heading for a foe
    pursuing: int = 470  # worth of heading for a foe who decides the fight, times their importance
    last_step: int = 100  # worth of a sprint after them that only spares the next turn a step
    deciding: int = 200  # the least importance of such a foe
    climbing_up: int = 1350  # worth, when hanging over an edge
    # Defending
    holding_out: int = 200  # worth of Full Defense to one who has to last; foes only gather tags
    last_stand: int = 900  # the same in the last rounds, or to one who cannot fight
    last_rounds: int = 2
    covering_up: int = 130  # worth of Full Defense, when badly hurt and under attack
    outrun: int = 10  # percent of the harm that counts, from one whom a runner leaves behind
    lowering: int = 130  # worth to each earlier assailant of a point off the Defense
    delay: int = 70  # percent of a round of the side's attacks, for holding runners up that long
    brisk_pace: int = 350  # thousandths of the way out in a round; a slower runner counts for less
    weak_attack: int = 125  # off the worth of each of those attacks
    any_hunter: int = 75  # the least that is left, even for one who has yet to catch up
    stopping: int = 110  # worth of holding up any other foe who has somewhere to be
    stopping_a_dash: int = 400  # the same, for one who only has to get there
    still_coming: int = 70  # percent of that, for one who has yet to enter the zone
    guarding: int = 450  # percent of the harm that a block keeps off one whom a goal needs
    guarding_a_fighter: int = 100  # the same, for one who may walk off to attack
    # Compels
    accepting: int = 50  # worth of the two fate points between accepting and refusing
    no_action: int = 45  # worth lost in a round without an action
    no_attack: int = 40  # the same, without an attack
    no_defense: int = 80  # the same, without Defense
    no_movement: int = 10  # the same, without movement
    no_errand: int = 60  # added, where a goal wants the round for something else
    # Invoking
    fate_point: int = 195  # worth of keeping the last one
    spare_point: int = 36  # less for each other that one has
    frail: int = 100  # less for one who is nearly done, and so in proportion
    cheapest_point: int = 70
    free_tag: int = 120  # worth of keeping one
    hurt_tag: int = 40  # more for one who is nearly done and may need it, and so in proportion
    for_the_task: int = 170  # more for a point or a tag, to one who has a task to spend it on
    for_the_run: int = 110  # the same, to one who has to escape
    for_the_worker: int = 450  # more for an opening that an ally could spend on a task
    for_another_foe: int = 50  # or else, where there are several foes
    hurried_point: int = 70  # less, where a runner or a task will end the fight early
    guarding_point: int = 23  # more with an aspect to defend with, and so much less without
    under_attack: int = 11  # less to a defender, who may not last, and again for each assailant
    trifle: int = 110  # a change of less worth is not worth weighing
    finishing: int = 280  # worth added for taking someone out, with all that they have kept
    lasting: int = 39  # worth of each shift of Defense, against each attack still to come
    goal_at_stake: int = 40  # percent of a victim's importance to a goal that adds to a gain
    success: int = 200  # worth of passing a check that does no harm
    unsurprised: int = 140  # worth of spotting an ambush, for each point of Defense that it keeps
    shift_of_work: int = 75  # worth of each shift toward a task or the way out
    shift_of_block: int = 260  # worth of each shift of a block, which meets every foe
    shift_lost: int = 60  # the same, where a foe wants to escape
    best_block: int = 8  # the most effort that counts; bids stop sooner, at a worth of 1000
    next_zone: int = 100  # worth of a sprint that gets there
    urgent_zone: int = 850  # the same, with a goal at stake
    # Helping
    fair_chance: int = 2  # first aid has its full worth from one chance in so many
    lost_cause: int = 25  # percent of its worth, for an ally who cannot fight again, under fire
    left_alone: int = 4  # the same, where nobody else would carry on the fight


WEIGHTS = Weights()
