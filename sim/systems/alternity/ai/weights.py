"""Every judgement that greedy makes. An attack is worth its harm times its appeal in percent."""

from events.alternity.sheets import METRE
from sim.plugin import record


@record
class Weights:
    # Harm, of which 1,000 is about all that an ordinary person can take.
    stun: int = 50  # each point
    wound: int = 80
    mortal: int = 150
    knockout: int = 350  # the check that an Amazing hit forces
    condition: int = 150
    least_usual_harm: int = 20
    friend_in_blast: int = -100
    last_resort: int = 380  # the least that the last point must add or prevent, at first
    each_box: int = 60  # of stun and of wound: what it takes to drop someone

    # Percentages of the usual harm of one's attack.
    usual_appeal: int = 120  # an attack on a typical target
    getting_ready: int = 55
    aiming: int = 400
    closing_in: int = 30
    advancing_fire: int = 95
    stalking: int = 200
    sheltering: int = 190
    shelter_distance: int = 10  # taken off for a shelter that is a whole run away
    keeping_down: int = 200
    keeping_away: int = 350
    diving_clear: int = 500
    running_to_help: int = 170
    falling_back: int = 450  # to where the foe has to come
    action_gained: int = 220  # and a phase sooner, by a last resort point
    racing_a_blast: int = 150  # only a phase sooner, where a grenade is about to be thrown
    escaping: int = 2000
    free_step: int = 600  # a walk that costs no attack comes before any attack
    shot_on_the_run: int = 60
    overpowering_for_an_ally: int = 60  # who can then strike one who cannot defend
    overpowering_to_disarm: int = 250  # a foe with a long gun, or one who would escape

    # On a map: percentages of the harm of one attack, dealt or taken.
    later_shots: int = 210  # what a square adds to its own, for one who has a shot already
    later_fire: int = 80  # and to its foes'
    spoilt_shot: int = 130
    toward_better_range: int = 40  # of what its shot lacks, for a whole sprint
    to_a_shot: int = 120  # for one who has none
    each_action_in_hand: int = 100  # added, for each that it has left in the round
    into_fire: int = 55
    shared_fire: int = 15  # of that, from a foe who has an ally in sight too
    shot_that_can_wait: int = 50  # of its worth, where the foe has to come

    # On a map: percentages of the usual harm of one's attack.
    staying_put: int = 5  # the least for which it moves under fire
    advancing: int = 12  # for a whole sprint toward the foe
    pressed: int = 65  # the same, with a deadline
    waiting: int = -40  # and where the foe has to come
    going_ahead: int = 55  # taken off, for a whole sprint ahead of its allies
    every_ten_rounds: int = 30  # added to any advance
    idle_watch: int = 2
    best_walk: int = 100
    walk_unready: int = 30  # with a gun that is empty or jammed

    # Percentages of an attack on a typical target.
    pressing_errand: int = 50  # a lesser one waits until the fight is over
    dodging_to_survive: int = 250
    dodging_with_skill: int = 160
    dodging_for_want_of_better: int = 5
    changing_mode_to_escape: int = 4000

    # Twelfths of the usual harm of an attack.
    guarding: int = 2  # of the foe's
    half_action: int = 2  # what a parry costs
    idle_action: int = 4
    later_action: int = 6
    declared_action: int = 9
    out_of_reach: int = 4  # what a weapon is still good for
    jammed: int = 3
    each_range_band: int = 2  # taken off
    aid_when_outnumbered: int = 4  # of the aid's own worth

    # Percentages of what the thing would otherwise be worth.
    least_menace: int = 60  # a target that does little harm for what it can take
    most_menace: int = 160
    each_penalty: int = 8  # taken off, for each step that its injuries cost a target
    each_later_action: int = 25  # added, for each that a target has after this phase
    overkill: int = 40  # a target whom allies are sure to drop
    fully_covered: int = 165  # less the percent of its health that they are expected to take
    most_appeal: int = 480  # which keeps every attack below an urgent errand
    breaking_a_hold: int = 40  # it may well fail, and the held can still strike
    harm_to_a_friend: int = 150
    usual_autofire: int = 80
    target_named_again: int = 60
    decisive_again: int = 160  # the same, for one whose fall would win the fight
    better_weapon: int = 140  # the least that is drawn
    harm_when_nearly_down: int = 200
    parry_before_roll: int = 50
    point_on_a_hit: int = 200  # of its price, since a worse hit may follow
    last_shots: int = 400  # what a point adds to a shot at a runner, who will soon be gone
    any_shelter: int = 50
    each_grade_of_cover: int = 25

    # Small amounts of worth, which put choices in order.
    any_attack: int = 3
    any_chore: int = 2
    fresh_target: int = 100
    wide_sweep: int = 3  # times the square of its width in metres
    ground_covered: int = 1000  # each centimetre
    each_square: int = 100_000  # the same, on a map
    spare_speed: int = 2  # taken off for each `speed_step` of a pace

    # Hundredths of a step, gained on each attack made or taken.
    worth_a_walk: int = 25
    worth_a_run: int = 100
    worth_a_dash: int = 150

    # Steps.
    steps_out_of_range: int = 8
    steps_beyond_a_charge: int = 3
    steps_for_a_turned_back: int = 2  # or for giving a run-up, to one who can charge
    steps_to_wake: int = 2
    most_penalty_counted: int = 6

    # Thresholds.
    usual_rounds: int = 4  # after so many, a last resort point goes at half its price
    long_duel: int = 7  # attacks that it takes to drop either one
    held_shelter: int = 2 * METRE  # a foe so near has it
    too_close: int = 15 * METRE  # one who only has to last backs off from a shooter so near
    few_walks: int = 2  # a better range that is farther off than these is run to
    unseen_foe: int = 10 * METRE  # how far off one is taken to be, in choosing a weapon
    speed_step: int = 10  # centimetres in a phase
    harder_steps: int = 1  # the most that a further target may add to every attack of a sweep
    blast_margin: int = 2 * METRE  # scatter could catch a friend this near the edge
    halving_scatter: int = 2  # the metres of scatter that halve a blast's worth
    blasts_weighed: int = 8  # about so many foes, in a larger fight
    long_way: int = 3  # phases of sprinting, beyond which one goes all out
    shelter_from_foe: int = 50  # percent of a run: a shelter nearer to the foe is no use
    free_lead: int = 50  # percent of a sprint: so far ahead of one's allies is still with them
    most_risked: int = 50  # percent of the harm that would drop a friend near a blast
    long_fight: int = 12  # rounds, after which no errand waits for its end
    patience: int = 4  # rounds for which a gun waits for a blade
    beside_an_attack: int = 8  # divides the gain of a walk that is added to an attack's worth
    beyond_the_best_walk: int = 32  # divides what a walk gains over `best_walk`
    outnumbered: int = 100  # foes, in percent of friends
    badly_outnumbered: int = 200
    skilled_dodger: int = 14  # a score
    fair_chance: int = 400  # per mille: poorer first aid is left until there is nothing else to do


WEIGHTS = Weights()
#: Beyond every other worth in its question.
DECISIVE = 1 << 30
