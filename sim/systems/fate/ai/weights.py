"""The automated player's judgements. Worth is 1000 for a foe who is surely done."""

from sim.plugin import record


@record
class Weights:
    # Attacking
    good_attack: int = 600  # worth; remedies are measured against it
    any_hit: int = 100  # worth of the least hit, and of landing a weapon's conditions
    almost_done: int = 700  # worth that a hit nears as it comes close to finishing a foe
    foe_tag: int = 130  # worth of a free tag on a foe
    scene_tag: int = 12  # worth of a free tag on the scene
    reading: int = 200  # worth of uncovering an aspect, which can be tagged again and again
    strong_guard: int = 2  # points of Defense over its rating that suggest another target
    # Moving
    escaping: int = 2000  # worth of heading for an exit, when that is the goal
    rescuing: int = 700  # worth of heading for an ally who needs first aid
    closing_in: int = 40  # worth of heading for a foe
    climbing_up: int = 600  # worth, when hanging over an edge
    # Defending
    holding_out: int = 900  # worth of Full Defense, when the goal is to survive
    covering_up: int = 250  # worth of Full Defense, when badly hurt and under attack
    barring_the_way: int = 500  # worth of a firm block against a foe who wants to escape
    firm_block: int = 2  # the least effort of such a block
    protecting: int = 110  # worth of each point by which a block beats an ally's own defense
    # Compels
    accepting: int = 50  # worth of the two fate points between accepting and refusing
    no_action: int = 60  # worth lost in a round without an action
    no_attack: int = 40  # the same, without an attack
    no_defense: int = 80  # the same, without Defense
    no_movement: int = 10  # the same, without movement
    # Helping
    fair_chance: int = 3  # first aid has its full worth from one chance in so many
    severity_step: int = 20  # worth of each step of Severity that an invocation changes
    free_tag: int = 10  # worth of not paying a fate point for it
    minions_per_consequence: int = 2  # members whose loss is as bad as a mild consequence


WEIGHTS = Weights()
