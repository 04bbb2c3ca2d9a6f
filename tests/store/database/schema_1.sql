-- A database as the first schema stored it. Every later release must open it.
PRAGMA application_id = 1111903300;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE battles (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- the K of --battle K
    winner TEXT,  -- null for a draw
    ending TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    events INTEGER NOT NULL,
    any_dead TEXT NOT NULL,  -- JSON lists of sides
    all_down TEXT NOT NULL,
    digest TEXT NOT NULL,
    UNIQUE (run_id, number)
);
INSERT INTO "battles" VALUES(1,1,0,'first','defeat',2,15,'["second"]','["second"]','588f854442301d39');
INSERT INTO "battles" VALUES(2,1,1,'first','defeat',1,10,'["second"]','["second"]','30acec8165f08c4a');
INSERT INTO "battles" VALUES(3,1,2,'first','defeat',2,14,'["second"]','["second"]','6f180adcb7e11908');
INSERT INTO "battles" VALUES(4,1,3,'first','defeat',3,19,'["second"]','["second"]','48a5b0a40948017b');
INSERT INTO "battles" VALUES(5,1,4,'first','defeat',3,19,'["second"]','["second"]','3dde74838fbb0580');
CREATE TABLE checkpoints (  -- battles that need not be played again, safe to delete
    state TEXT NOT NULL,  -- a hash of the start state
    fingerprint TEXT NOT NULL,
    seed INTEGER NOT NULL,
    first INTEGER NOT NULL,
    battles INTEGER NOT NULL,
    has_summaries INTEGER NOT NULL,
    tally BLOB NOT NULL,
    PRIMARY KEY (state, fingerprint, seed, first, battles, has_summaries)
);
INSERT INTO "checkpoints" VALUES('e0b67ce47fb8147f4f8f4f53','030d791cf781d94e99b5ddc1',0,0,5,1,X'7801ED58CB6AC33010FC1591B30F7AAC1EEEAF046304569C50D509B1481B4AFFBD2B39491B958093432954A083BD1A66C5EC8A45B39415795FB8831BC2D8EEBC3DBA6EF144965A371559749BDE8DA15D5B7F70630C2BE082D64253A88801CD0DD5864184BAA1DB0C7D02D18ADC5A98ECD6561E8FA4DE0D7D589F495945785A39743EE93F4146EDFABDEDA6A215B98A024581A24051A028F07714C0693EFF301938FB9DCF83487E198EAD7BB32F3B5F86E45DFA157051A0285014280AFC8202770DBAEC718D4FF4874F9886A41D8E6DE76CF2039049C6C169BD6FBBEDEB10CD8073CC6FC7B10CD1C7B4C602174F639674B1FB56D87E673728B5E3CA86A9F3B2DEFFC97805885CD8D93EC43616B8C592DD15ECB34B9DCD7445444A10B6A78C5FA1D5663F7964CD47952EC1544386344AA01BA6A4E692734E29AB35125DEA8BB8B8F06C42520DC2704905AB6B2D4062F03B0EBF59B4D828954CD168B381644829D5354E20AEC6ABC90568034251505053A35496F78403908671A34D2D010445B899F89AE61313946547');
CREATE TABLE combatants (
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    side TEXT NOT NULL,
    fell REAL NOT NULL,  -- shares of the battles
    down REAL NOT NULL,
    dying REAL NOT NULL,
    dead REAL NOT NULL,
    departed REAL NOT NULL,  -- fled, escaped or surrendered
    dealt REAL NOT NULL,  -- mean points in a battle
    taken REAL NOT NULL,
    PRIMARY KEY (run_id, name)
);
INSERT INTO "combatants" VALUES(1,'first','first',0.0,0.0,0.0,0.0,0.0,7.0,3.4);
INSERT INTO "combatants" VALUES(1,'second','second',1.0,0.0,0.0,1.0,0.0,3.4,7.0);
CREATE TABLE events (
    battle_id INTEGER NOT NULL REFERENCES battles(id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    round INTEGER NOT NULL,
    event TEXT NOT NULL,
    who TEXT,
    data TEXT NOT NULL,  -- its line of `export`
    PRIMARY KEY (battle_id, position)
);
INSERT INTO "events" VALUES(3,0,0,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,1,0,'BattleBegan',NULL,'{"event": "BattleBegan", "family": "core"}');
INSERT INTO "events" VALUES(3,2,0,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,3,1,'RoundStarted',NULL,'{"event": "RoundStarted", "family": "core", "round": 1, "position": -1}');
INSERT INTO "events" VALUES(3,4,1,'InitiativeSet','first','{"event": "InitiativeSet", "family": "core", "who": 0, "score": 2}');
INSERT INTO "events" VALUES(3,5,1,'InitiativeSet','second','{"event": "InitiativeSet", "family": "core", "who": 1, "score": 1}');
INSERT INTO "events" VALUES(3,6,1,'Seated','first','{"event": "Seated", "family": "core", "slot": 0, "who": 0}');
INSERT INTO "events" VALUES(3,7,1,'Seated','second','{"event": "Seated", "family": "core", "slot": 1, "who": 1}');
INSERT INTO "events" VALUES(3,8,1,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,9,1,'TurnStarted','first','{"event": "TurnStarted", "family": "core", "who": 0, "slot": 0, "round": 1}');
INSERT INTO "events" VALUES(3,10,1,'Chose','first','{"event": "Chose", "family": "core", "note": true, "who": 0, "choice": {"move": 0, "target": 1, "option": 0, "amount": 0}, "options": 1, "secret": false}');
INSERT INTO "events" VALUES(3,11,1,'Rolling','first','{"event": "Rolling", "family": "core", "note": true, "who": 0, "purpose": 0}');
INSERT INTO "events" VALUES(3,12,1,'Rolled','first','{"event": "Rolled", "family": "core", "note": true, "who": 0, "sides": 20, "face": 4}');
INSERT INTO "events" VALUES(3,13,1,'Swing','first','{"event": "Swing", "family": "d20_duel", "note": true, "who": 0, "target": 1, "total": 9}');
INSERT INTO "events" VALUES(3,14,1,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,15,1,'TurnStarted','second','{"event": "TurnStarted", "family": "core", "who": 1, "slot": 1, "round": 1}');
INSERT INTO "events" VALUES(3,16,1,'Chose','second','{"event": "Chose", "family": "core", "note": true, "who": 1, "choice": {"move": 0, "target": 0, "option": 0, "amount": 0}, "options": 1, "secret": false}');
INSERT INTO "events" VALUES(3,17,1,'Rolling','second','{"event": "Rolling", "family": "core", "note": true, "who": 1, "purpose": 0}');
INSERT INTO "events" VALUES(3,18,1,'Rolled','second','{"event": "Rolled", "family": "core", "note": true, "who": 1, "sides": 20, "face": 4}');
INSERT INTO "events" VALUES(3,19,1,'Swing','second','{"event": "Swing", "family": "d20_duel", "note": true, "who": 1, "target": 0, "total": 9}');
INSERT INTO "events" VALUES(3,20,1,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,21,1,'RoundEnded',NULL,'{"event": "RoundEnded", "family": "core", "round": 1}');
INSERT INTO "events" VALUES(3,22,1,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,23,2,'RoundStarted',NULL,'{"event": "RoundStarted", "family": "core", "round": 2, "position": -1}');
INSERT INTO "events" VALUES(3,24,2,'StepBegan',NULL,'{"event": "StepBegan", "family": "core", "note": true}');
INSERT INTO "events" VALUES(3,25,2,'TurnStarted','first','{"event": "TurnStarted", "family": "core", "who": 0, "slot": 0, "round": 2}');
INSERT INTO "events" VALUES(3,26,2,'Chose','first','{"event": "Chose", "family": "core", "note": true, "who": 0, "choice": {"move": 0, "target": 1, "option": 0, "amount": 0}, "options": 1, "secret": false}');
INSERT INTO "events" VALUES(3,27,2,'Rolling','first','{"event": "Rolling", "family": "core", "note": true, "who": 0, "purpose": 0}');
INSERT INTO "events" VALUES(3,28,2,'Rolled','first','{"event": "Rolled", "family": "core", "note": true, "who": 0, "sides": 20, "face": 10}');
INSERT INTO "events" VALUES(3,29,2,'Swing','first','{"event": "Swing", "family": "d20_duel", "note": true, "who": 0, "target": 1, "total": 15}');
INSERT INTO "events" VALUES(3,30,2,'Rolling','first','{"event": "Rolling", "family": "core", "note": true, "who": 0, "purpose": 1}');
INSERT INTO "events" VALUES(3,31,2,'Rolled','first','{"event": "Rolled", "family": "core", "note": true, "who": 0, "sides": 8, "face": 2}');
INSERT INTO "events" VALUES(3,32,2,'Damage','second','{"event": "Damage", "family": "d20_duel", "who": 1, "source": 0, "points": 5, "cause": 0}');
INSERT INTO "events" VALUES(3,33,2,'StatusChanged','second','{"event": "StatusChanged", "family": "core", "who": 1, "side": 1, "round": 2, "status": "dead", "fell": true, "change": {"standing": -1, "waiting": 0, "lost": 1, "escaped": 0}}');
INSERT INTO "events" VALUES(3,34,2,'BattleEnded',NULL,'{"event": "BattleEnded", "family": "core", "winner": 0, "ending": "defeat"}');
CREATE TABLE logs (
    battle_id INTEGER PRIMARY KEY REFERENCES battles(id) ON DELETE CASCADE,
    header TEXT NOT NULL  -- the first line of `export`
);
INSERT INTO "logs" VALUES(3,'{"format": 1, "system": "d20", "name": "A d20 duel", "seed": 0, "battle": 2, "house_rules": [], "seats": [], "manual_dice": false, "names": {"sides": ["first", "second"], "combatants": ["first", "second"], "causes": ["sword"], "orders": [], "order_owners": []}, "document": {"name": "A d20 duel", "system": "d20", "combatants": {"first": {"side": "first", "initiative": 2}, "second": {"side": "second", "initiative": 1, "hit_points": 5}}}, "start": {"core.Encounter": [{"max_rounds": 100, "causes": 1}], "core.Clock": [{"stage": "not_begun", "round": 0, "position": -1, "actor": -1, "winner": -1, "ending": "undecided"}], "core.Side": [{"key": 5860415842360889041, "goal": "defeat", "survive_rounds": 0, "breaks_at": 0, "targets": "focus", "members": 1}, {"key": 4805973967046632186, "goal": "defeat", "survive_rounds": 0, "breaks_at": 0, "targets": "focus", "members": 1}], "core.Force": [{"standing": 1, "waiting": 0, "lost": 0, "escaped": 0}, {"standing": 1, "waiting": 0, "lost": 0, "escaped": 0}], "core.Combatant": [{"side": 0, "key": 1118840222660514345, "tactics": "greedy", "arrives": 1, "aboard": -1, "takes_turns": true, "rollouts": 0, "orders": [], "seat": 0}, {"side": 1, "key": 9122254431687888420, "tactics": "greedy", "arrives": 1, "aboard": -1, "takes_turns": true, "rollouts": 0, "orders": [], "seat": 0}], "core.Presence": [{"status": "standing", "heads": 1, "dying": false, "has_fallen": false, "thinned": false, "left_in": 0}, {"status": "standing", "heads": 1, "dying": false, "has_fallen": false, "thinned": false, "left_in": 0}], "d20_duel.Stats": [{"hit_points": 20, "armor_class": 14, "to_hit": 5, "damage_bonus": 3, "initiative": 2}, {"hit_points": 5, "armor_class": 14, "to_hit": 5, "damage_bonus": 3, "initiative": 1}], "d20_duel.Wounds": [{"taken": 0}, {"taken": 0}], "core.Initiative": [{"rolled": false, "score": 0, "acted_in": 0}, {"rolled": false, "score": 0, "acted_in": 0}], "core.Slot": [{"owner": -1}, {"owner": -1}], "core.TurnOrder": [{"slots": 0, "settled": false}]}, "schema": {"records": {"core.Announced": {"words": "str"}, "core.BattleBegan": {}, "core.BattleEnded": {"winner": "int", "ending": "core.Ending"}, "core.Change": {"family": "str", "record": "str", "row": "int", "field": "str", "value": "int"}, "core.Choice": {"move": "int", "target": "int", "option": "int", "amount": "int"}, "core.Chose": {"who": "int", "choice": "core.Choice", "options": "int", "secret": "bool"}, "core.Clock": {"stage": "core.Stage", "round": "int", "position": "int", "actor": "int", "winner": "int", "ending": "core.Ending"}, "core.Detail": {"move": "int", "options": ["int"], "amounts": ["int"]}, "core.Proviso": {"fact": "core.Fact", "which": "int", "places": "int", "of_ship": "bool", "about": "core.Whom", "named": ["int"], "low": "int", "high": "int", "negated": "bool"}, "core.Order": {"number": "int", "move": "int", "whom": "core.Whom", "named": ["int"], "preference": "core.Preference", "details": ["core.Detail"], "provisos": ["core.Proviso"], "openers": ["int"], "sequels": ["int"]}, "core.Combatant": {"side": "int", "key": "int", "tactics": "core.Tactics", "arrives": "int", "aboard": "int", "takes_turns": "bool", "rollouts": "int", "orders": ["core.Order"], "seat": "int"}, "core.Drawn": {"words": "str"}, "core.DyingChanged": {"who": "int", "dying": "bool"}, "core.Encounter": {"max_rounds": "int", "causes": "int"}, "core.Following": {"line": "int", "open_target": "bool", "open_option": "bool", "answered": "bool", "move": "int"}, "core.Force": {"standing": "int", "waiting": "int", "lost": "int", "escaped": "int"}, "core.Initiative": {"rolled": "bool", "score": "int", "acted_in": "int"}, "core.InitiativeSet": {"who": "int", "score": "int"}, "core.Modified": {"who": "int", "reason": "int", "amount": "int"}, "core.Overruled": {"words": "str", "changes": ["core.Change"]}, "core.PhaseStarted": {"phase": "int"}, "core.Presence": {"status": "core.Status", "heads": "int", "dying": "bool", "has_fallen": "bool", "thinned": "bool", "left_in": "int"}, "core.Rolled": {"who": "int", "sides": "int", "face": "int"}, "core.Rolling": {"who": "int", "purpose": "int"}, "core.RoundEnded": {"round": "int"}, "core.RoundStarted": {"round": "int", "position": "int"}, "core.Seated": {"slot": "int", "who": "int"}, "core.Side": {"key": "int", "goal": "core.Goal", "survive_rounds": "int", "breaks_at": "int", "targets": "core.Targets", "members": "int"}, "core.Slot": {"owner": "int"}, "core.StatusChanged": {"who": "int", "side": "int", "round": "int", "status": "core.Status", "fell": "bool", "change": "core.Force"}, "core.StepBegan": {}, "core.Thinned": {"who": "int", "side": "int", "heads": "int"}, "core.TurnOrder": {"slots": "int", "settled": "bool"}, "core.TurnStarted": {"who": "int", "slot": "int", "round": "int"}, "core.Typed": {"words": "str"}, "core.Undone": {"kept": "int"}, "d20_duel.Damage": {"who": "int", "source": "int", "points": "int", "cause": "int"}, "d20_duel.Stats": {"hit_points": "int", "armor_class": "int", "to_hit": "int", "damage_bonus": "int", "initiative": "int"}, "d20_duel.Swing": {"who": "int", "target": "int", "total": "int"}, "d20_duel.Wounds": {"taken": "int"}}, "enums": {"core.Ending": {"undecided": 0, "defeat": 1, "rout": 2, "surrender": 3, "escape": 4, "survival": 5, "mutual": 6, "time": 7}, "core.Stage": {"not_begun": 0, "between_rounds": 1, "in_round": 2, "over": 3}, "core.Tactics": {"greedy": 0, "random": 1, "search": 2}, "core.Whom": {"anyone": 0, "self": 1, "ally": 2, "enemy": 3, "named": 4, "target": 5, "friend": 6}, "core.Preference": {"none": 0, "weakest": 1, "strongest": 2, "nearest": 3, "farthest": 4}, "core.Fact": {"round": 0, "allies": 1, "enemies": 2, "health": 3, "distance": 4, "status": 5, "condition": 6, "field": 7, "any_condition": 8}, "core.Status": {"standing": 0, "waiting": 1, "down": 2, "dead": 3, "fled": 4, "escaped": 5, "surrendered": 6}, "core.Goal": {"defeat": 0, "escape": 1, "survive": 2}, "core.Targets": {"focus": 0, "spread": 1, "nearest": 2}, "core.SharedMove": {"take_slot": -1, "first_aid": -2, "escape_grapple": -3, "release": -4, "stand": -5, "restart": -6}, "core.SharedPurpose": {"dying": -1, "asphyxiation": -2, "agony": -3, "first_aid": -4, "escape_grapple": -5, "hold_grapple": -6, "floating": -7, "waking": -8, "effect_chance": -9}, "core.SharedReason": {"grappled": -1, "repeated_escape": -2, "helpless_target": -3, "blinded": -4, "demoralized": -5, "frightened": -6, "prone": -7, "dying": -8}, "d20_duel.Deed": {"attack": 0, "damage": 1}}}, "state_hash": "84b8bf66d275f589fbb5b11f701b3eeb"}');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    scenario_id INTEGER NOT NULL REFERENCES scenarios(id),
    finished_at TEXT NOT NULL,  -- UTC
    source TEXT NOT NULL,  -- the scenario as it was named
    settings TEXT NOT NULL,  -- each --set, as JSON
    seed INTEGER NOT NULL,
    battles INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    mean_rounds REAL NOT NULL,
    interrupted INTEGER NOT NULL,
    digest TEXT NOT NULL,
    version TEXT NOT NULL,  -- of Battlefold
    fingerprint TEXT NOT NULL,  -- of the rules' code
    engine TEXT NOT NULL,
    seconds REAL NOT NULL,
    result TEXT NOT NULL  -- all that `run --json` prints
);
INSERT INTO "runs" VALUES(1,1,'2026-12-25 09:36:18','docs/d20-duel/duel.toml','{"combatants.second.hit_points": 5}',0,5,0,2.2,0,'7ed8a1c9f904c986','0.1.0','030d791cf781d94e99b5ddc1','python',3.15399959999922430142e-02,'{"scenario": "A d20 duel", "system": "d20", "seed": 0, "battles": 5, "draws": 0, "draws_by": {}, "sides": {"first": {"wins": 5, "rate": 1.0, "low": 0.5655175352168251, "high": 1.0, "by": {"defeat": 5}, "any_dead": 0.0, "all_down": 0.0, "harmed_by": {"sword": 3.4}}, "second": {"wins": 0, "rate": 0.0, "low": 0.0, "high": 0.43448246478317476, "by": {}, "any_dead": 1.0, "all_down": 1.0, "harmed_by": {"sword": 7.0}}}, "rounds": {"mean": 2.2, "low": 1.4666486279434823, "high": 2.933351372056518, "battles": {"1": 1, "2": 2, "3": 2}}, "combatants": {"first": {"side": "first", "fell": 0.0, "down": 0.0, "dying": 0.0, "dead": 0.0, "left": 0.0, "dealt": 7.0, "taken": 3.4}, "second": {"side": "second", "fell": 1.0, "down": 0.0, "dying": 0.0, "dead": 1.0, "left": 0.0, "dealt": 3.4, "taken": 7.0}}, "tactics": [], "survival": {"first": [1.0, 1.0, 1.0, 1.0], "second": [1.0, 0.8, 0.4, 0.0]}, "examples": {"typical": 3, "best": 1, "worst": 0}, "measure": null, "expect": [], "interrupted": false, "events": 77, "digest": "7ed8a1c9f904c986", "timing": {"engine": "python", "seconds": 0.03153999599999224}}');
CREATE TABLE scenarios (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    document TEXT NOT NULL,  -- the file as JSON, with every --set applied
    header TEXT NOT NULL,  -- its start state, as the first line of `export` has it
    key TEXT NOT NULL UNIQUE  -- a hash of the header
);
INSERT INTO "scenarios" VALUES(1,'A d20 duel','d20','{"name": "A d20 duel", "system": "d20", "combatants": {"first": {"side": "first", "initiative": 2}, "second": {"side": "second", "initiative": 1, "hit_points": 5}}}','{"format": 1, "system": "d20", "name": "A d20 duel", "seed": 0, "battle": 0, "house_rules": [], "seats": [], "manual_dice": false, "names": {"sides": ["first", "second"], "combatants": ["first", "second"], "causes": ["sword"], "orders": [], "order_owners": []}, "document": {"name": "A d20 duel", "system": "d20", "combatants": {"first": {"side": "first", "initiative": 2}, "second": {"side": "second", "initiative": 1, "hit_points": 5}}}, "start": {"core.Encounter": [{"max_rounds": 100, "causes": 1}], "core.Clock": [{"stage": "not_begun", "round": 0, "position": -1, "actor": -1, "winner": -1, "ending": "undecided"}], "core.Side": [{"key": 5860415842360889041, "goal": "defeat", "survive_rounds": 0, "breaks_at": 0, "targets": "focus", "members": 1}, {"key": 4805973967046632186, "goal": "defeat", "survive_rounds": 0, "breaks_at": 0, "targets": "focus", "members": 1}], "core.Force": [{"standing": 1, "waiting": 0, "lost": 0, "escaped": 0}, {"standing": 1, "waiting": 0, "lost": 0, "escaped": 0}], "core.Combatant": [{"side": 0, "key": 1118840222660514345, "tactics": "greedy", "arrives": 1, "aboard": -1, "takes_turns": true, "rollouts": 0, "orders": [], "seat": 0}, {"side": 1, "key": 9122254431687888420, "tactics": "greedy", "arrives": 1, "aboard": -1, "takes_turns": true, "rollouts": 0, "orders": [], "seat": 0}], "core.Presence": [{"status": "standing", "heads": 1, "dying": false, "has_fallen": false, "thinned": false, "left_in": 0}, {"status": "standing", "heads": 1, "dying": false, "has_fallen": false, "thinned": false, "left_in": 0}], "d20_duel.Stats": [{"hit_points": 20, "armor_class": 14, "to_hit": 5, "damage_bonus": 3, "initiative": 2}, {"hit_points": 5, "armor_class": 14, "to_hit": 5, "damage_bonus": 3, "initiative": 1}], "d20_duel.Wounds": [{"taken": 0}, {"taken": 0}], "core.Initiative": [{"rolled": false, "score": 0, "acted_in": 0}, {"rolled": false, "score": 0, "acted_in": 0}], "core.Slot": [{"owner": -1}, {"owner": -1}], "core.TurnOrder": [{"slots": 0, "settled": false}]}, "schema": {"records": {"core.Announced": {"words": "str"}, "core.BattleBegan": {}, "core.BattleEnded": {"winner": "int", "ending": "core.Ending"}, "core.Change": {"family": "str", "record": "str", "row": "int", "field": "str", "value": "int"}, "core.Choice": {"move": "int", "target": "int", "option": "int", "amount": "int"}, "core.Chose": {"who": "int", "choice": "core.Choice", "options": "int", "secret": "bool"}, "core.Clock": {"stage": "core.Stage", "round": "int", "position": "int", "actor": "int", "winner": "int", "ending": "core.Ending"}, "core.Detail": {"move": "int", "options": ["int"], "amounts": ["int"]}, "core.Proviso": {"fact": "core.Fact", "which": "int", "places": "int", "of_ship": "bool", "about": "core.Whom", "named": ["int"], "low": "int", "high": "int", "negated": "bool"}, "core.Order": {"number": "int", "move": "int", "whom": "core.Whom", "named": ["int"], "preference": "core.Preference", "details": ["core.Detail"], "provisos": ["core.Proviso"], "openers": ["int"], "sequels": ["int"]}, "core.Combatant": {"side": "int", "key": "int", "tactics": "core.Tactics", "arrives": "int", "aboard": "int", "takes_turns": "bool", "rollouts": "int", "orders": ["core.Order"], "seat": "int"}, "core.Drawn": {"words": "str"}, "core.DyingChanged": {"who": "int", "dying": "bool"}, "core.Encounter": {"max_rounds": "int", "causes": "int"}, "core.Following": {"line": "int", "open_target": "bool", "open_option": "bool", "answered": "bool", "move": "int"}, "core.Force": {"standing": "int", "waiting": "int", "lost": "int", "escaped": "int"}, "core.Initiative": {"rolled": "bool", "score": "int", "acted_in": "int"}, "core.InitiativeSet": {"who": "int", "score": "int"}, "core.Modified": {"who": "int", "reason": "int", "amount": "int"}, "core.Overruled": {"words": "str", "changes": ["core.Change"]}, "core.PhaseStarted": {"phase": "int"}, "core.Presence": {"status": "core.Status", "heads": "int", "dying": "bool", "has_fallen": "bool", "thinned": "bool", "left_in": "int"}, "core.Rolled": {"who": "int", "sides": "int", "face": "int"}, "core.Rolling": {"who": "int", "purpose": "int"}, "core.RoundEnded": {"round": "int"}, "core.RoundStarted": {"round": "int", "position": "int"}, "core.Seated": {"slot": "int", "who": "int"}, "core.Side": {"key": "int", "goal": "core.Goal", "survive_rounds": "int", "breaks_at": "int", "targets": "core.Targets", "members": "int"}, "core.Slot": {"owner": "int"}, "core.StatusChanged": {"who": "int", "side": "int", "round": "int", "status": "core.Status", "fell": "bool", "change": "core.Force"}, "core.StepBegan": {}, "core.Thinned": {"who": "int", "side": "int", "heads": "int"}, "core.TurnOrder": {"slots": "int", "settled": "bool"}, "core.TurnStarted": {"who": "int", "slot": "int", "round": "int"}, "core.Typed": {"words": "str"}, "core.Undone": {"kept": "int"}, "d20_duel.Damage": {"who": "int", "source": "int", "points": "int", "cause": "int"}, "d20_duel.Stats": {"hit_points": "int", "armor_class": "int", "to_hit": "int", "damage_bonus": "int", "initiative": "int"}, "d20_duel.Swing": {"who": "int", "target": "int", "total": "int"}, "d20_duel.Wounds": {"taken": "int"}}, "enums": {"core.Ending": {"undecided": 0, "defeat": 1, "rout": 2, "surrender": 3, "escape": 4, "survival": 5, "mutual": 6, "time": 7}, "core.Stage": {"not_begun": 0, "between_rounds": 1, "in_round": 2, "over": 3}, "core.Tactics": {"greedy": 0, "random": 1, "search": 2}, "core.Whom": {"anyone": 0, "self": 1, "ally": 2, "enemy": 3, "named": 4, "target": 5, "friend": 6}, "core.Preference": {"none": 0, "weakest": 1, "strongest": 2, "nearest": 3, "farthest": 4}, "core.Fact": {"round": 0, "allies": 1, "enemies": 2, "health": 3, "distance": 4, "status": 5, "condition": 6, "field": 7, "any_condition": 8}, "core.Status": {"standing": 0, "waiting": 1, "down": 2, "dead": 3, "fled": 4, "escaped": 5, "surrendered": 6}, "core.Goal": {"defeat": 0, "escape": 1, "survive": 2}, "core.Targets": {"focus": 0, "spread": 1, "nearest": 2}}}, "state_hash": "630d71574da815dac327aaa1fde73b50"}','dd9b148375bf8e16c77d068b');
CREATE TABLE sides (
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    rate REAL NOT NULL,
    low REAL NOT NULL,  -- low and high bound a 95% interval
    high REAL NOT NULL,
    any_dead REAL NOT NULL,  -- shares of the battles
    all_down REAL NOT NULL,
    PRIMARY KEY (run_id, name)
);
INSERT INTO "sides" VALUES(1,'first',5,1.0,5.6551753521682512904e-01,1.0,0.0,0.0);
INSERT INTO "sides" VALUES(1,'second',0,0.0,0.0,4.34482464783174759936e-01,1.0,1.0);
CREATE INDEX runs_by_scenario ON runs (scenario_id);
CREATE VIEW win_rates AS
SELECT runs.id AS run_id, scenarios.name AS scenario, system, settings, sides.name AS side,
    round(100 * rate, 1) AS percent, round(100 * low, 1) AS low, round(100 * high, 1) AS high,
    battles, finished_at
FROM sides JOIN runs ON runs.id = run_id JOIN scenarios ON scenarios.id = scenario_id;
CREATE VIEW casualties AS
SELECT runs.id AS run_id, scenarios.name AS scenario, combatants.name AS combatant, side,
    round(100 * dead, 1) AS percent_dead, round(100 * dying, 1) AS percent_dying,
    round(100 * down, 1) AS percent_down
FROM combatants JOIN runs ON runs.id = run_id JOIN scenarios ON scenarios.id = scenario_id;
CREATE VIEW battle_events AS
SELECT run_id, number AS battle, position, round, event, who, data
FROM events JOIN battles ON battles.id = battle_id;
COMMIT;
