"""Making a declared attack: one roll, or several on a shared control die."""

from events.alternity.attacks import Attack, Drew, JamChanged
from events.alternity.notes import Attacking, Move, Purpose, Reason
from events.alternity.sheets import Character, HouseRules, Weapon
from events.alternity.terms import Degree
from sim.plugin import NOBODY, Table, conditions, maps, record
from sim.systems.alternity.rules import ammunition
from sim.systems.alternity.rules.blast import launch, scatter_of
from sim.systems.alternity.rules.blows import after_last_resort, land_hit, queue_blow
from sim.systems.alternity.rules.checks import CONTROL_DIE
from sim.systems.alternity.rules.escorts import target_met
from sim.systems.alternity.rules.intents import Blow, Intent, Stride, Sweep
from sim.systems.alternity.rules.parry import ask_defence, parry
from sim.systems.alternity.rules.rolling import DECLINE, attack_on, finish_check
from sim.systems.alternity.rules.situation import SECOND_OF_TWO, attacker_step, target_step


@record
class Swing:
    """One roll of an attack."""

    target: int
    hardest: int  # the target whose steps it takes
    weapon: int
    move: Move
    reason: Reason
    steps: int


def make_attack(table: Table, who: int, intent: Intent) -> None:
    row, sweep = intent.option, table.row(Sweep, who)
    weapon = table.row(Weapon, row)
    style = weapon.styles[intent.style]
    if intent.draws:
        table.emit(Drew(who, row))
    if intent.reloads:
        ammunition.reload(table, who, row)
    if table.noting:
        closing = table.row(Stride, who).move == Move.CHARGE
        table.note(Attacking(who, intent.target, row, style.move, closing))
    ammunition.expend(
        table, who, row, style.shots + ammunition.SHOTS_IN_A_BURST * (sweep.fourth != NOBODY)
    )
    hardest = intent.target if len(style.steps) == 1 else hardest_target(table, who, intent)
    control, fumbled = 0, False
    for number, steps in enumerate(style.steps):
        target = target_number(intent, sweep, number)
        if target != NOBODY:
            swing = Swing(target, hardest, row, style.move, style.reason, steps)
            control, degree = strike(table, who, swing, control)
            fumbled = fumbled or degree == Degree.CRITICAL_FAILURE
    if fumbled and ammunition.jams_on_a_fumble(table, style.move):
        table.emit(JamChanged(who, row, True))
    if style.move == Move.TWO_WEAPONS:
        attack_off_hand(table, who, intent.target)


def attack_off_hand(table: Table, who: int, target: int) -> None:
    row = table.row(Character, who).off_hand
    table.note(Attacking(who, target, row, Move.ATTACK))
    ammunition.expend(table, who, row, table.row(Weapon, row).styles[0].shots)
    strike(table, who, Swing(target, target, row, Move.ATTACK, Reason.OFF_HAND, SECOND_OF_TWO), 0)


def target_number(intent: Intent, sweep: Sweep, number: int) -> int:
    if number < 2:
        return sweep.second if number else intent.target
    return sweep.third if number == 2 else sweep.fourth


def hardest_target(table: Table, who: int, intent: Intent) -> int:
    weapon, sweep = table.row(Weapon, intent.option), table.row(Sweep, who)
    hardest, most = NOBODY, 0
    for number in range(3):
        target = target_number(intent, sweep, number)
        if target != NOBODY:
            step = unnoted_target_step(table, who, target, weapon)
            if hardest == NOBODY or step > most:
                hardest, most = target, step
    return hardest


def unnoted_target_step(table: Table, who: int, target: int, weapon: Weapon) -> int:
    noting = table.noting
    table.noting = False
    step = target_step(table, who, target, weapon)
    table.noting = noting
    return step


def strike(table: Table, who: int, swing: Swing, control: int) -> tuple[int, Degree]:
    """One attack. `control` is 0 until the control die is rolled; it is handed back to share."""
    row, intent = swing.weapon, table.row(Intent, who)
    weapon, defence = table.row(Weapon, row), DECLINE
    target = target_met(table, who, swing.target, weapon)
    declared_early = weapon.close and table.row(HouseRules).defence_before_roll
    if declared_early:
        defence = ask_defence(table, target, who, row, Degree.FAILURE)
    table.rolling(who, Purpose.ATTACK)
    main_hand = row == intent.option
    draws, reloads = intent.draws and main_hand, intent.reloads and main_hand
    step = attacker_step(table, who, weapon, draws, reloads, intent.split)
    against = target_step(table, who, target, weapon)
    step += against
    if swing.hardest != swing.target:
        harder = unnoted_target_step(table, who, swing.hardest, weapon) - against
        step += table.modifier(who, Reason.HARDEST_TARGET, max(0, harder))
    step += table.modifier(who, swing.reason, swing.steps)
    if not control:
        control = table.roll(who, CONTROL_DIE)
    attempt = attack_on(who, target, weapon)
    rolled = finish_check(table, attempt, Purpose.ATTACK, weapon.attack.score, step, control)
    conditions.count_roll(table, who, rolled >= Degree.ORDINARY)
    degree = hit_degree(table, who, target, weapon, swing.move, rolled)
    table.emit(Attack(who, target, row, degree))
    maps.count_attack(table, who)
    if len(weapon.radii) > 0:
        launch(table, who, target, row, degree)
        return control, rolled
    if degree >= Degree.ORDINARY:
        degree = after_last_resort(table, target, who, row, degree)
    if weapon.close and not declared_early and degree >= Degree.ORDINARY:
        defence = ask_defence(table, target, who, row, degree)
    stopped = defence.move != Move.DECLINE and parry(table, target, defence, degree)
    if degree >= Degree.ORDINARY and not stopped:
        if swing.move == Move.OVERPOWER:
            queue_blow(table, Blow(target, who, row, degree, overpowers=True))
        else:
            land_hit(table, who, target, row, degree)
    return control, rolled


def hit_degree(
    table: Table, who: int, target: int, weapon: Weapon, move: Move, rolled: Degree
) -> Degree:
    """A called shot hits one degree better. A throw that is no explosive must land true."""
    if rolled < Degree.ORDINARY:
        return rolled
    must_land_true = weapon.scatters and len(weapon.radii) == 0
    if must_land_true and scatter_of(table, who, target, weapon, rolled):
        return Degree.FAILURE
    return Degree(min(Degree.AMAZING, rolled + 1)) if move == Move.CALLED_SHOT else rolled
