from events.rollkeep.sheets import Fighter, Options
from sim.systems.rollkeep.ai.estimates import FighterEstimate, WeaponEstimate, usual_threshold
from tests.systems.rollkeep.ring import GUNMAN, A, Ring


def good_attack(**rules):
    return Ring(GUNMAN, rules=rules).row(FighterEstimate, A).wounds


def test_a_good_attack_is_judged_against_the_tables_own_threshold():
    assert good_attack(attack_threshold=25) < good_attack() < good_attack(attack_threshold=10)


def test_a_good_attack_does_not_depend_on_the_attackers_own_defense():
    assert good_attack(defense_mode="agility") == good_attack()


def test_the_margin_is_expected_to_add_damage_only_where_the_rule_is_on():
    on, off = (Ring(GUNMAN, rules={"margin_damage": each}) for each in (True, False))
    assert on.row(WeaponEstimate, on.weapon(A)).damage_for_margin > 0
    assert off.row(WeaponEstimate, off.weapon(A)).damage_for_margin == 0


def test_the_tables_own_threshold_is_read_from_the_fighters_as_an_old_log_has_it():
    fighter = Ring(GUNMAN, rules={"attack_threshold": 25}).row(Fighter, A)
    usual_options = Ring(GUNMAN).row(Options, 0)
    assert usual_threshold({Fighter: (fighter, fighter), Options: (usual_options,)}) == 25
