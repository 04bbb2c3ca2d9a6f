import pytest

from events.core.clock import RoundStarted
from events.core.notes import Choice, Chose, SharedMove
from events.core.turns import InitiativeSet
from events.fate.aspects import PointSpent
from events.fate.attacks import AlarmRaised, Attack
from events.fate.defense import Avoided, Declared
from events.fate.notes import Move
from events.fate.sheets import Character, Track
from events.fate.zones import Block, BlockSet, Moved
from sim import load, run
from sim.batch.single import play_battle
from sim.systems.fate.ai.attacking import target_worth
from sim.systems.fate.ai.defending import harm_from
from sim.systems.fate.ai.noise import with_noise
from sim.systems.fate.rules.aspects import place, the_scene
from sim.systems.fate.rules.blocks import block
from sim.systems.fate.rules.declaring import declare
from sim.systems.fate.rules.limits import spring_ambush
from sim.systems.fate.rules.poison import serve_doses
from sim.systems.fate.rules.rounds import TIE_BREAK
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    after_two_assailants,
    attack,
    avoids_red,
    first_choice,
    moves,
    one,
    play,
    scene,
    skills,
    stage,
)

BUNDLED = ["fate/duel", "fate/mirror", "fate/rooftops", "fate/inquest", "fate/cliff", "fate/ritual"]
PROUD = {"Proud": {"compel": {"forbids": "defense"}}}
MIDDLE = {"zone": "middle"}
SECRET = {"aspects": {"Guilty": {"hidden": True, "exposes": ["deceit"]}}}
RUNS_WELL = skills(athletics=4, defense=6)
SHOWCASES = [
    *BUNDLED,
    scene(skills(empathy=5), SECRET | skills(resolve=5, empathy=5), max_rounds=3),
    scene(skills(might=5), skills(athletics=3), zones={"cliff": {"edge": True}}, max_rounds=5),
    scene(MIDDLE | skills(might=8, melee=-4), MIDDLE | skills(defense=2), zones=LINE, max_rounds=3),
    scene(sides={"blue": {"goal": "survive 1"}}),
    scene({"aspects": PROUD, "fate_points": 1}, max_rounds=1),
    scene({"count": 2, **skills(might=4)}, RUNS_WELL, sides={"blue": {"goal": "escape"}}),
]


def decided(scenario, battles):
    scenario = load(scenario)
    logs = (play_battle(scenario, 0, number).log for number in range(battles))
    return {note.choice.move for log in logs for note in of_kind(Chose, log) if note.options > 1}


def test_greedy_makes_every_kind_of_choice():
    made = set().union(*(decided(scenario, 8) for scenario in SHOWCASES))
    assert set(Move) - made == set()


def test_greedy_holds_out_behind_full_defense():
    sides = {"blue": {"goal": "survive 3"}}
    assert Move.FULL_DEFENSE in decided(scene(sides=sides), 1)
    assert Move.FULL_DEFENSE not in decided(scene(), 1)


def test_greedy_stands_up_when_that_costs_no_attack():
    lying = scene({"conditions": {"prone": True}, **skills(melee=3)}, skills(defense=3))
    assert SharedMove.STAND in decided(lying, 1)


def test_greedy_beats_random():
    sides = run(load("fate/mirror", {"sides.blue.tactics": "random"}), 40, engine="python").sides
    assert sides["red"].wins >= 0.7 * (sides["red"].wins + sides["blue"].wins) > 0


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_fight_can_go_either_way(name):
    sides = run(name, 2000, engine="compiled", jobs=1).sides.values()
    assert all(0.3 < side.rate < 0.7 for side in sides)
    assert sum(side.rate for side in sides) > 0.98


RUNNER = {"blue": {"goal": "escape"}}


@pytest.mark.parametrize(
    ("red", "others", "blocks"),
    [
        ({"minions": 5, "quality": 2}, {}, False),
        (skills(might=4), {"pack": {"side": "red", "minions": 3, "attached_to": "red"}}, False),
        ({"minions": 5, "quality": 2, "count": 2}, {}, True),
    ],
)
def test_greedy_blocks_only_while_someone_else_does_the_fighting(red, others, blocks):
    chase = scene(red, skills(defense=6, athletics=3), others=others, sides=RUNNER, max_rounds=3)
    assert (Move.BLOCK in decided(chase, 2)) == blocks


@pytest.mark.parametrize(("might", "fights"), [(1, False), (7, True)])
def test_a_runner_fights_a_block_that_it_cannot_get_past(might, fights):
    guards = {"guard": {"side": "red", "count": 3}}
    runner = skills(athletics=3, melee=4)
    table = stage(skills(might=might), runner, others=guards, sides=RUNNER)
    play(table, block, RED, rolls=[0])
    chosen = {
        note.choice.move
        for note in of_kind(Chose, play(table, take_turn, BLUE, rolls=[-4] * (1 + fights)))
    }
    assert (Move.ATTACK in chosen, Move.ESCAPE in chosen) == (fights, not fights)


@pytest.mark.parametrize(("medicine", "helps"), [(-1, False), (3, True)])
def test_greedy_gives_first_aid_only_with_a_fair_chance(medicine, helps):
    hurt = {"friend": {"side": "red", "conditions": {"bleeding": 4}, "health_track": 30}}
    table = stage(skills(melee=2, medicine=medicine), others=hurt)
    with table.script((), ()) as happened:
        table.dice = None
        take_turn(table, RED)
    assert (of_kind(Chose, happened)[0].choice.move == SharedMove.FIRST_AID) == helps


def chosen_by(document, who=RED):
    """In the first round of a few battles."""
    logs = (play_battle(load(document | {"max_rounds": 1}), 0, number).log for number in range(4))
    return {note.choice for log in logs for note in of_kind(Chose, log) if note.who == who}


def test_greedy_pushes_a_foe_whom_blows_would_not_fell_off_an_edge():
    brute, knight = skills(might=4, melee=4), {"armor": "heavy", **skills(endurance=5)}
    assert Move.PUSH in moves(chosen_by(scene(brute, knight, zones={"cliff": {"edge": True}})))
    assert Move.PUSH not in moves(chosen_by(scene(brute, knight)))


def test_greedy_attacks_the_foe_who_can_kill_it_before_one_who_cannot():
    others = {"killer": {"side": "blue", "weapon": "sword", **skills(melee=6)}}
    chosen = chosen_by(scene(skills(melee=3, alertness=12), others=others))
    assert {each.target for each in chosen if each.move == Move.ATTACK} == {2}


def test_greedy_does_not_ignore_a_feeble_attacker_with_a_deadly_poison():
    gear = {"poisons": {"venom": {"strength": 12}}, "weapons": {"pin": {"poison": "venom"}}}
    others = {"swordsman": {"side": "blue", "count": 2, **skills(melee=4)}}
    gear["sides"] = {"blue": {"tactics": ["attack"]}}
    chosen = chosen_by(scene(skills(defense=3), {"weapon": "pin"}, others=others, **gear))
    assert Choice(Move.AVOID, BLUE) in chosen and Choice(Move.IGNORE, BLUE) not in chosen


def test_greedy_does_not_leave_a_duel_for_a_dying_ally():
    fallen = {"fallen": {"side": "red", "zone": "middle", "conditions": {"dying": True}}}
    chosen = chosen_by(scene(skills(melee=3, medicine=5, alertness=12), others=fallen, zones=LINE))
    assert Move.ATTACK in moves(chosen)
    assert not moves(chosen) & {Move.MOVE, Move.SPRINT, SharedMove.FIRST_AID}


@pytest.mark.parametrize(("margin", "spent"), [(0, 0), (4, 3)])
def test_greedy_spends_several_points_where_together_they_finish_a_foe(margin, spent):
    table = stage({"fate_points": 3}, skills(endurance=2))
    assert len(of_kind(PointSpent, attack(table, margin, 0))) == spent


def test_greedy_pays_for_the_shift_that_gets_it_over_a_border():
    zones = {"yard": {"links": {"roof": 2}}, "roof": {}}
    sides = {"red": {"goal": "reach roof"}}
    table = stage({"fate_points": 1}, zones=zones, sides=sides)
    assert of_kind(Moved, play(table, take_turn, RED, rolls=[2])) == [Moved(RED, 1)]


def test_greedy_passes_a_guard_by_to_get_at_whoever_decides_the_fight():
    others = {"boss": {"side": "blue", "zone": "east"}}
    sides = {"red": {"goal": "defeat boss"}}
    assert Move.MOVE in moves(chosen_by(scene(others=others, zones=LINE, sides=sides)))
    assert Move.MOVE not in moves(chosen_by(scene(others=others, zones=LINE)))


@pytest.mark.parametrize(("strength", "spent"), [(1, 0), (9, 2)])
def test_greedy_pays_to_notice_a_poison_only_if_it_would_hurt(strength, spent):
    drinker = {"fate_points": 3, "poisoned": {"poison": "wine", "round": 2}}
    table = stage(drinker, poisons={"wine": {"strength": strength}})
    table.emit(RoundStarted(2))
    assert len(of_kind(PointSpent, play(table, serve_doses, rolls=[0]))) == spent


@pytest.mark.parametrize(("effort", "target"), [(0, BLUE), (8, 2)])
def test_greedy_does_not_batter_at_a_firm_block(effort, target):
    table = stage(skills(melee=5), others={"guard": {"side": "blue", **skills(defense=2)}})
    table.emit(BlockSet(2, Block(True, BLUE, Track.HEALTH, effort)))
    assert first_choice(table).target == target


def test_greedy_talks_only_where_its_allies_add_to_the_same_track():
    def chosen(ally):
        others = {"ally": {"side": "red", "count": 2, **ally}}
        return moves(chosen_by(scene(skills(melee=2, intimidation=4, alertness=12), others=others)))

    assert Move.INTIMIDATE in chosen(skills(intimidation=0))
    assert Move.INTIMIDATE not in chosen({})


@pytest.mark.parametrize(("penalty", "move"), [(1, Move.ATTACK), (0, Move.OTHER_ACTION)])
def test_greedy_joins_an_attack_where_that_lowers_the_foes_defense(penalty, move):
    others = {"ally": {"side": "red", **skills(melee=4, intimidation=0)}}
    red, blue = skills(melee=3, intimidation=3, alertness=12), skills(defense=1)
    chosen = chosen_by(scene(red, blue, {"assailant_penalty": penalty}, others))
    assert moves(chosen) & {Move.ATTACK, Move.OTHER_ACTION} == {move}


@pytest.mark.parametrize(("boxes", "move"), [(4, Move.ATTACK), (10, Move.MANEUVER)])
def test_greedy_gathers_tags_against_a_foe_whom_only_a_great_hit_would_hurt(boxes, move):
    table = stage(skills(melee=3), {"health_track": boxes, **skills(defense=1)})
    assert first_choice(table).move == move


@pytest.mark.parametrize(("points", "move"), [(0, Move.MANEUVER), (4, Move.ATTACK)])
def test_greedy_strikes_once_it_has_enough_to_invoke(points, move):
    red = {"fate_points": points, "aspects": ["A", "B", "C", "D"], **skills(melee=5)}
    assert first_choice(stage(red, {"health_track": 10, **skills(defense=1)})).move == move


def test_greedy_makes_no_opening_against_a_foe_who_is_running():
    red, blue = skills(melee=3), {"health_track": 7, **skills(defense=1)}
    assert first_choice(stage(red, blue)).move == Move.MANEUVER
    assert first_choice(stage(red, blue, sides=RUNNER)).move == Move.ATTACK


@pytest.mark.parametrize(("rich", "poor"), [(BLUE, 2), (2, BLUE)])
def test_greedy_attacks_the_foe_who_cannot_pay_to_defend(rich, poor):
    foes = {rich: {"fate_points": 3, "aspects": ["A", "B", "C"]}, poor: {}}
    table = stage(skills(melee=4), foes[BLUE], others={"twin": {"side": "blue", **foes[2]}})
    assert first_choice(table).target == poor


@pytest.mark.parametrize(("early", "late"), [(BLUE, 2), (2, BLUE)])
def test_greedy_attacks_the_foe_whose_turn_is_still_to_come(early, late):
    table = stage(skills(melee=4), others={"twin": {"side": "blue"}})
    for who, score in ((early, 3), (RED, 2), (late, 1)):
        table.emit(InitiativeSet(who, score))
    assert first_choice(table).target == late


@pytest.mark.parametrize(("turn", "avoids"), [(9, True), (0, False)])
def test_greedy_lowers_its_defense_for_the_first_assailant_and_not_for_the_last(turn, avoids):
    table = stage(skills(melee=4), skills(defense=2), others={"ally": {"side": "red", "count": 2}})
    after_two_assailants(table, turn)
    assert avoids_red(table) == avoids


@pytest.mark.parametrize(("turn", "avoids"), [(9, True), (0, False)])
def test_greedy_keeps_its_best_defense_for_those_who_strike_first(turn, avoids):
    table = stage(skills(melee=5), skills(defense=2), others={"ally": {"side": "red", "count": 2}})
    for ally in (2, 3):
        table.emit(Declared(ally, BLUE, False))
        table.emit(InitiativeSet(ally, 5))
    table.emit(InitiativeSet(RED, turn))
    assert avoids_red(table) == avoids


@pytest.mark.parametrize(("turn", "avoids"), [(1, True), (9, False)])
def test_a_runner_does_not_lower_its_defense_for_one_whom_it_will_leave_behind(turn, avoids):
    zones = {"yard": {}, "gate": {"exit": True}}
    others = {"ally": {"side": "red"}}
    table = stage(skills(melee=5), skills(defense=4), others=others, zones=zones, sides=RUNNER)
    table.emit(Avoided(BLUE, 2, 1))
    for who, score in ((2, 10), (RED, 5), (BLUE, turn)):
        table.emit(InitiativeSet(who, score))
    assert avoids_red(table) == avoids


def test_greedy_declares_no_hopeless_attack_on_a_foe_whom_it_can_rattle():
    table = stage(skills(intimidation=3), {"social_track": 12, **skills(defense=2)})
    place(table, the_scene(table), RED, RED, True)
    assert of_kind(Chose, play(table, declare, RED))[0].choice.move == Move.OTHER_ACTION


@pytest.mark.parametrize(("assailed", "target"), [(False, BLUE), (True, 2)])
def test_greedy_leaves_its_own_foe_to_join_an_attack_on_another(assailed, target):
    sheet = {"side": "blue", **skills(defense=2)}
    others = {"twin": sheet, "ally": {"side": "red"}}
    table = stage(skills(melee=6), sheet, others=others)
    for who, roll in ((RED, 5), (BLUE, 4), (2, 1)):
        table.emit(InitiativeSet(who, roll * TIE_BREAK**2))
    table.emit(Declared(RED, BLUE, False))
    table.emit(Avoided(BLUE, RED, 1))
    if assailed:
        table.emit(Avoided(2, 3, 1))
    with table.script() as happened:
        table.dice = None
        take_turn(table, RED)
    assert [blow.target for blow in of_kind(Attack, happened)] == [target]


@pytest.mark.parametrize(("zone", "move"), [("east", Move.MANEUVER), ("far", Move.SPRINT)])
def test_a_hunter_sprints_only_where_next_turns_step_would_fall_short(zone, move):
    hunt = {"red": {"goal": "defeat blue"}}
    table = stage(skills(melee=4, athletics=3), {"zone": zone}, zones=LINE, sides=hunt)
    with table.script() as happened:
        table.dice = None
        take_turn(table, RED)
    assert [note.choice.move for note in of_kind(Chose, happened)][:2] == [Move.MOVE, move]


@pytest.mark.parametrize(("followed", "move"), [(False, Move.ATTACK), (True, Move.MANEUVER)])
def test_greedy_sets_a_foe_up_for_an_ally_who_has_yet_to_strike(followed, move):
    blue = {"health_track": 7, **skills(defense=1)}
    table = stage(skills(melee=4), blue, {"assailant_penalty": 0}, {"ally": {"side": "red"}})
    table.emit(RoundStarted(1))
    for count, who in enumerate((RED, 2)[: 1 + followed], 1):
        table.emit(Avoided(BLUE, who, count))
    assert first_choice(table).move == move


@pytest.mark.parametrize(("empathy", "move"), [(0, Move.DECEIVE), (5, Move.CONVINCE)])
def test_greedy_talks_with_its_second_best_skill_where_the_foe_resists_the_best(empathy, move):
    table = stage(skills(deceit=6, diplomacy=4), skills(empathy=empathy))
    assert first_choice(table).move == move


@pytest.mark.parametrize("edge", [False, True])
def test_at_an_edge_greedy_avoids_even_the_last_of_many_who_could_push(edge):
    others, zones = {"ally": {"side": "red", "count": 3}}, {"roof": {"edge": edge}}
    table = stage(skills(melee=2, might=2), skills(defense=2), others=others, zones=zones)
    for count, ally in enumerate((2, 3, 4), 1):
        table.emit(Avoided(BLUE, ally, count))
    assert avoids_red(table) == edge


def test_greedy_pushes_at_an_edge_though_the_foe_can_pay_to_stay_up():
    blue = {"fate_points": 3, "aspects": ["A", "B", "C"], **skills(defense=2, endurance=3)}
    table = stage(skills(might=3), blue, zones={"roof": {"edge": True}})
    table.emit(Declared(RED, BLUE, False))
    assert first_choice(table).move == Move.PUSH


@pytest.mark.parametrize("easy", [BLUE, 2])
def test_a_list_that_names_a_weaker_social_skill_still_gets_the_easiest_foe(easy):
    blue, twin = (skills(empathy=0 if who == easy else 4) for who in (BLUE, 2))
    red = {"tactics": ["deceive"], **skills(deceit=3, diplomacy=6)}
    table = stage(red, blue, others={"twin": {"side": "blue", **twin}})
    assert first_choice(table) == Choice(Move.DECEIVE, easy)


@pytest.mark.parametrize(("border", "avoids"), [(0, True), (2, False)])
def test_at_an_edge_greedy_avoids_a_strong_pusher_who_is_a_step_away(border, avoids):
    zones = {"roof": {"edge": True, "links": {"stairs": border}}, "stairs": {}}
    brute, others = {"zone": "stairs", **skills(might=5)}, {"ally": {"side": "red", "count": 2}}
    table = stage(brute, skills(defense=2), others=others, zones=zones)
    after_two_assailants(table, 0)
    assert avoids_red(table) == avoids


def test_a_push_at_an_edge_sets_a_foe_up_for_an_ally_as_a_maneuver_does():
    blue, rules = {"health_track": 9, **skills(defense=2)}, {"assailant_penalty": 0}
    others, zones = {"ally": {"side": "red"}}, {"roof": {"edge": True}}
    table = stage(skills(might=2, melee=4), blue, rules, others, zones=zones)
    table.emit(RoundStarted(1))
    for count, who in enumerate((RED, 2), 1):
        table.emit(Avoided(BLUE, who, count))
    assert first_choice(table).move == Move.PUSH


def test_greedy_leaves_a_foe_whom_it_cannot_hurt_for_an_easy_one_a_step_away():
    others = {"twin": {"side": "blue", "zone": "middle"}}
    table = stage(skills(melee=5), skills(defense=9), others=others, zones=LINE)
    table.emit(Declared(RED, BLUE, False))
    with table.script() as happened:
        table.dice = None
        take_turn(table, RED)
    assert [blow.target for blow in of_kind(Attack, happened)] == [2]


def test_greedy_weighs_a_foe_by_a_clumsy_weapon_whose_poison_makes_it_the_best():
    def worth(weapons):
        gear = {"poisons": {"venom": {"strength": 9}}}
        gear["weapons"] = {"pin": {"poison": "venom", "modifier": -1}}
        return target_worth(stage({"weapons": weapons, **skills(melee=2)}, **gear), RED, BLUE)

    assert worth(["knife", "pin"]) == worth(["pin"]) > worth(["knife"])


@pytest.mark.parametrize(("defense", "spent"), [(0, 0), (4, 2)])
def test_greedy_pays_to_spot_an_ambush_by_the_defense_that_it_would_lose(defense, spent):
    red = {"fate_points": 3, **skills(defense=defense)}
    table = stage(red, ambush={"by": "blue", "effort": 2})
    table.emit(RoundStarted(1))
    assert len(of_kind(PointSpent, play(table, spring_ambush, rolls=[0]))) == spent


def test_greedy_weighs_a_foe_by_a_clumsy_weapon_whose_aspects_make_it_the_best():
    def worth(weapons):
        red = {"fate_points": 3, "aspects": {name: ["bows"] for name in "ABC"}, "weapons": weapons}
        return target_worth(stage({**red, **skills(melee=2, bows=1)}, skills(defense=3)), RED, BLUE)

    assert worth(["knife", "bow"]) == worth(["bow", "knife"]) > worth(["knife"])


def test_a_defender_fears_poison_no_less_for_having_an_ally_in_armor():
    def fear(armor):
        gear = {"poisons": {"venom": {"strength": 4}}}
        gear["weapons"] = {"pin": {"poison": "venom", "max_shifts": 1}}
        twin = {"twin": {"side": "blue", "armor": armor}}
        table = stage({"weapons": ["pin"]}, others=twin, **gear)
        return harm_from(table, RED, BLUE, 0, True)

    assert fear("heavy") == fear("none") > 0


def test_greedy_does_not_set_up_a_foe_whom_it_can_surely_finish():
    others, zones = {"ally": {"side": "red"}}, {"roof": {"edge": True}}
    table = stage(skills(might=4, melee=12), {}, {"assailant_penalty": 0}, others, zones=zones)
    table.emit(RoundStarted(1))
    for count, who in enumerate((RED, 2), 1):
        table.emit(Avoided(BLUE, who, count))
    assert first_choice(table).move == Move.ATTACK


def greedy_turn(table):
    with table.script() as happened:
        table.dice = None
        take_turn(table, RED)
    return happened


def weapon_chosen(listener):
    red = {"weapons": ["pistol", "knife"], **skills(firearms=5, melee=5)}
    others = {"watch": {"side": "blue", "arrives": 5, "hears_shots": True} | listener}
    table = stage(red, others=others)
    table.emit(RoundStarted(1))
    return one(Attack, greedy_turn(table)).weapon - table.row(Character, RED).weapons[0]


@pytest.mark.parametrize(
    ("listener", "keeps_quiet"),
    [
        ({}, True),
        ({"hears_shots": False}, False),
        ({"arrives": 2}, False),
        ({"side": "red"}, False),
    ],
)
def test_greedy_draws_a_knife_where_a_shot_would_bring_foes_sooner(listener, keeps_quiet):
    assert weapon_chosen(listener) == keeps_quiet


def test_a_gun_loses_at_most_half_its_worth_to_the_noise_and_nothing_after_the_first_shot():
    others = {"watch": {"side": "blue", "count": 9, "arrives": 9, "hears_shots": True}}
    table = stage({"weapons": ["pistol"]}, others=others)
    pistol = table.row(Character, RED).weapons[0]
    assert with_noise(table, RED, pistol, 400) == 200
    table.emit(AlarmRaised(RED))
    assert with_noise(table, RED, pistol, 400) == 400


def test_the_noise_counts_already_when_a_target_is_named():
    def worth(hears_shots):
        others = {"watch": {"side": "blue", "arrives": 5, "hears_shots": hears_shots}}
        table = stage({"weapons": ["pistol"], **skills(firearms=4)}, others=others)
        return target_worth(table, RED, BLUE)

    assert worth(hears_shots=True) < worth(hears_shots=False)
