"""Fire Weapon: the roll, the weapon qualities that its symbols buy, and the damage."""

from events.vehicles.crew import Aimed, Post
from events.vehicles.damage import NO_PART, Exertion, Hull, PartWrecked
from events.vehicles.flight import TractorChanged
from events.vehicles.gunnery import Attack, Magazine, Missile, MissileSet, Volley, VolleySet
from events.vehicles.notes import Checked, Firing, Gathered, Move, Purpose, Struck
from events.vehicles.sheets import Gun, Options, Ship, Skill, Zone
from events.vehicles.timers import NEVER, Timed
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    Table,
    conditions,
    evolve,
    goals,
    is_present,
    is_standing,
    record,
    talents,
)
from sim.plugin.conditions import Hit
from sim.systems.vehicles.rules import gunnery, spending
from sim.systems.vehicles.rules.checks import attack_on, roll_check
from sim.systems.vehicles.rules.components import pick_part, take_offline
from sim.systems.vehicles.rules.criticals import Blow, judge
from sim.systems.vehicles.rules.damage import call_off_jump, mark_damage, settle
from sim.systems.vehicles.rules.dice import roll_pool
from sim.systems.vehicles.rules.ships import armor_of, gap_between, has_power, members_of, ship_of
from sim.systems.vehicles.rules.spending import Purse, offer_at, offer_once
from sim.systems.vehicles.rules.threats import spend_threat
from sim.systems.vehicles.rules.turn_state import for_rounds, through_next_round, timed

EXTRA_HIT_PRICE, BLAST_PRICE, MISS_PRICE, DISABLE_PRICE = 2, 2, 3, 3
#: For `on_hit`: net successes for a good hit, and for an amazing one.
GOOD_HIT, AMAZING_HIT = 2, 3


@record
class Shot:
    """An attack, with what its symbols have bought. Scratch row 0 shows it to whoever buys."""

    who: int = NOBODY
    gun: int = 0
    target: int = NOBODY
    zone: int = Zone.FORE
    auto: bool = False
    called: bool = False
    guided: bool = False  # it is coming round again
    successes: int = 0
    hits: int = 0
    criticals: int = 0
    blast: bool = False
    harmless: bool = False  # a component was hit in place of damage


def fire_weapon(table: Table, who: int, ship: int, target: int) -> None:
    gap = gap_between(table, ship, target)
    for index, gun in enumerate(table.row(Ship, ship).guns):
        if gunnery.is_ready(table, who, gun) and gunnery.bears_on(table, gun, target, gap):
            table.offer(Choice(Move.WEAPON, target, index))
            if table.row(Gun, gun).auto_fire:
                table.offer(Choice(Move.WEAPON, target, index, 1))
    choice = table.ask(who)
    gun, auto = table.row(Ship, ship).guns[choice.option], choice.amount > 0
    target = ship_of(table, goals.step_in(table, who, target))
    zone, post = gunnery.struck_zone(table, who, ship, target, True), table.row(Post, who)
    table.note(Firing(who, target, gun, zone, False))
    table.rolling(who, Purpose.ATTACK)
    pool = gunnery.attack_pool(table, who, gun, target, zone, auto)
    result = roll_check(table, who, Skill.GUNNERY, pool, True, attack_on(table, who, target).target)
    ready_in = table.row(Clock).round + table.row(Gun, gun).slow_firing + 1
    table.emit(Attack(who, target, gun, zone, result.successes, 1, ready_in))
    if post.aim:
        table.emit(Aimed(who, 0, False))
    shot = spend_on_shot(table, Shot(who, gun, target, zone, auto, post.called), result)
    spend_threat(table, result, target, table.row(Gun, gun).part, False)
    land(table, shot)


def steer_missiles(table: Table) -> None:
    """As the round ends, each guided shot that is due attacks again."""
    for place in range(table.count(Missile)):
        missile = table.row(Missile, place)
        if missile.due != table.row(Clock).round:
            continue
        table.emit(MissileSet(place, Missile()))
        who, gun, target = missile.who, missile.gun, missile.target
        if not is_present(table, target):
            continue
        zone = gunnery.struck_zone(table, who, table.row(Gun, gun).ship, target, False)
        table.note(Firing(who, target, gun, zone, True))
        table.rolling(who, Purpose.GUIDED_ATTACK)
        pool = gunnery.guided_pool(table, who, gun, target, zone)
        table.note(Gathered(who, Skill.GUNNERY, table.row(Gun, gun).guided, 0, pool))
        result, ready_in = roll_pool(table, who, pool), table.row(Magazine, gun).ready_in
        talents.count_hindrance(table, attack_on(table, who, target))
        table.emit(Attack(who, target, gun, zone, result.successes, 0, ready_in))
        land(table, spend_on_shot(table, Shot(who, gun, target, zone, guided=True), result))


def past_armor(table: Table, gun: int, target: int, damage: int) -> int:
    return max(0, damage - armor_of(table, target, table.row(Gun, gun).breach))


def spend_on_shot(table: Table, shot: Shot, result: Checked) -> Shot:
    """Fire Discipline's bank pays for qualities and criticals, once the roll's own have run out."""
    who, ship = shot.who, table.row(Gun, shot.gun).ship
    shot = evolve(shot, successes=result.successes, hits=int(result.successes > 0))
    purse = Purse(result.advantage, result.triumph)
    bank = Volley() if shot.guided else table.row(Volley, ship)
    while purse.common + purse.rare + bank.advantage + bank.triumph > 0:
        if shot.guided and not is_standing(table, who):
            break
        if shot.guided:
            table.offer(Choice(Move.PASS))
        else:
            spending.offer_general(table, who, ship, shot.target, purse)
            offer_components(table, shot, purse)
        pooled = Purse(purse.common + bank.advantage, purse.rare + bank.triumph, purse.bought)
        offer_qualities(table, shot, pooled)
        table.put(0, shot)
        choice = table.ask(who)
        if choice.move == Move.PASS:
            break
        left = spending.pay(table, who, purse, choice)
        purse = Purse(max(0, left.common), max(0, left.rare), left.bought)
        if left.common < 0 or left.rare < 0:
            advantage = bank.advantage + min(0, left.common)
            bank = Volley(bank.attacks, advantage, bank.triumph + min(0, left.rare))
        shot = buy(table, shot, ship, choice)
    table.put(0, Shot())
    if bank.attacks:
        rest = evolve(bank, attacks=bank.attacks - 1) if bank.attacks > 1 else Volley()
        table.emit(VolleySet(ship, rest))
    return shot


def offer_components(table: Table, shot: Shot, purse: Purse) -> None:
    if shot.hits and not (shot.harmless or shot.criticals or shot.blast or shot.hits > 1):
        offer_at(table, purse, Move.DISABLE_COMPONENT, DISABLE_PRICE, shot.target)
        if purse.rare >= 2:
            table.offer(Choice(Move.DESTROY_COMPONENT, shot.target))


def offer_qualities(table: Table, shot: Shot, purse: Purse) -> None:
    """`option` says that the hit passes armor, or for Blast that there are neighbors."""
    weapon, target = table.row(Gun, shot.gun), shot.target
    if shot.harmless:
        return
    has_neighbors = members_of(table, target) > 1
    if weapon.blast and not shot.blast and (has_neighbors or not shot.hits):
        price = BLAST_PRICE if shot.hits else MISS_PRICE
        offer_at(table, purse, Move.BLAST, price, target, has_neighbors)
    if not shot.hits:
        if weapon.guided and free_missile(table) != NOBODY:
            offer_once(table, purse, Move.GUIDE, MISS_PRICE, target)
        return
    soak = talents.soak(table, attack_on(table, shot.who, target))
    pierces = past_armor(table, shot.gun, target, weapon.damage + shot.successes) > soak
    if shot.auto or shot.hits <= weapon.linked:
        offer_at(table, purse, Move.EXTRA_HIT, EXTRA_HIT_PRICE, target, pierces)
    hull = table.row(Ship, target)
    if pierces and weapon.crit and not (hull.minions and shot.criticals):
        offer_at(table, purse, Move.CRITICAL, weapon.crit + hull.massive, target, pierces)


def free_missile(table: Table) -> int:
    for place in range(table.count(Missile)):
        if table.row(Missile, place).due == NEVER:
            return place
    return NOBODY


def buy(table: Table, shot: Shot, ship: int, choice: Choice) -> Shot:
    if choice.move == Move.EXTRA_HIT:
        return evolve(shot, hits=shot.hits + 1)
    if choice.move == Move.CRITICAL:
        return evolve(shot, criticals=shot.criticals + 1)
    if choice.move == Move.BLAST:
        return evolve(shot, blast=True)
    if choice.move in (Move.DISABLE_COMPONENT, Move.DESTROY_COMPONENT):
        part = pick_part(table, shot.who, shot.target)
        if choice.move == Move.DISABLE_COMPONENT:
            take_offline(table, shot.target, part, through_next_round(table))
        elif part != NO_PART:
            table.emit(PartWrecked(shot.target, part, 1))
        return evolve(shot, harmless=True)
    if choice.move == Move.GUIDE:
        missile = Missile(table.row(Clock).round + shot.guided, shot.who, shot.gun, shot.target)
        table.emit(MissileSet(free_missile(table), missile))
    else:
        spending.buy_general(table, shot.who, ship, choice)
    return shot


def strike(table: Table, shot: Shot, damage: int, hits: int, blast: bool) -> int:
    """Armor counts once for each hit."""
    weapon, target, successes = table.row(Gun, shot.gun), shot.target, max(0, shot.successes)
    if table.noting:
        armor = armor_of(table, target, 0)
        table.note(Struck(target, damage, successes, armor, weapon.breach, hits, blast))
    past, points = past_armor(table, shot.gun, target, damage + successes), 0
    for _ in range(hits):
        points += talents.after_soak(table, attack_on(table, shot.who, target), past)
    if points:
        mark_damage(table, target, weapon.ship, weapon.cause, points, weapon.ion)
    return points


def mark_hits(table: Table, shot: Shot) -> int:
    """Returns the points that passed armor."""
    weapon, points = table.row(Gun, shot.gun), 0
    if shot.hits and not shot.harmless:
        points += strike(table, shot, weapon.damage, shot.hits, False)
    if shot.blast:
        caught = members_of(table, shot.target) - (shot.hits > 0)
        points += strike(table, shot, weapon.blast, caught, True)
    return points


def land(table: Table, shot: Shot) -> None:
    weapon, target, options = table.row(Gun, shot.gun), shot.target, table.row(Options)
    if not (shot.hits or shot.blast) or not is_present(table, target):
        return
    before, points = table.row(Hull, target), mark_hits(table, shot)
    if shot.hits and not shot.guided and timed(table, weapon.ship, Timed.PRESSURE):
        mark_damage(table, target, weapon.ship, weapon.cause, shot.hits, True, Exertion.PRESSURE)
    if points and shot.hits and shot.called:
        until = for_rounds(table, shot.who, options.called_shot_rounds)
        take_offline(table, target, pick_part(table, shot.who, target), until)
    on_jury_rig = before.jury_rigged and points > 0 and not weapon.ion
    on_hulk = before.crippled and points > 0 and options.hulk_criticals
    criticals = max(shot.criticals, int(on_jury_rig or on_hulk))
    vicious = weapon.vicious if options.vicious_on_ships else 0
    blow = Blow(shot.who, weapon.ship, Zone(shot.zone), criticals, vicious, 0, on_jury_rig)
    judge(table, target, blow)
    if not shot.hits or not is_present(table, target):
        return
    if weapon.tractor and has_power(table, weapon.ship):
        table.emit(TractorChanged(target, weapon.ship, weapon.tractor))
        call_off_jump(table, target)
    if len(weapon.on_hit):
        hit = Hit(Hit.ORDINARY + (shot.successes >= GOOD_HIT) + (shot.successes >= AMAZING_HIT))
        conditions.land_effects(table, weapon.on_hit, target, weapon.ship, hit)
        settle(table, target)
