"""Each condition on each host, seen only through the keys, events and notes that hosts share."""

from typing import Any, NamedTuple

import pytest

from events.conditions.afflictions import Afflicted, BleedTick
from events.conditions.sheets import Condition
from events.core.clock import Clock
from events.core.notes import Chose, Modified, Rolling, SharedMove, SharedPurpose, SharedReason
from events.core.roster import Combatant, Presence, Status
from events.records import KINDS, Kind
from sim import load
from sim.batch.single import play_battle
from sim.report.story import Storyteller

BATTLES = 8


class Host(NamedTuple):
    name: str
    penalty: int  # one of them, as a roll's modifier
    damage: int  # one point of bleeding
    near: dict  # keys that put a newcomer nearer to red than to blue
    sturdy: dict  # keys that make the fight last
    setting: dict
    medic: dict  # keys with which greedy thinks first aid worth trying
    #: Whether a person's movement is the figure's. A ship flies on while its pilot is pinned.
    walks: bool = True


HOSTS = [
    Host(
        "alternity",
        1,
        1,
        {"position": [9, 10]},
        {"con": 14, "armor": "carbonate-fiber softsuit"},
        {"rules.dying_rules": "layer"},
        {"int": 14, "skills.first_aid": 9},
    ),
    Host("rollkeep", -1, 2, {}, {}, {}, {"intelligence": 4, "skills.first_aid": 4}),
    Host(
        "fate",
        -1,
        1,
        {},
        {},
        {"zones": {"hall": {"next_to": "yard"}, "yard": {}}},
        {"skills.medicine": 3},
    ),
    Host("vehicles", 1, 1, {}, {"hull_trauma": 60}, {}, {}, walks=False),
]


class Moment(NamedTuple):
    event: Any
    battle: int
    round: int
    held: bool  # whether the victim had the condition just before
    status: Status
    moved: bool


class Study:
    """Some battles of a host's mirror, one against one, with a victim added on the red side."""

    def __init__(self, host, condition, also=None, **keys):
        settings = {"max_rounds": 3, **host.setting}
        for side in ("red", "blue"):
            settings |= {
                f"combatants.{side}.{k}": v for k, v in {"count": 1, **host.sturdy}.items()
            }
        if condition == Condition.UNCONSCIOUS:
            settings |= {f"combatants.red.{key}": value for key, value in host.medic.items()}
        conditions = {condition.name.lower(): True, **(also or {})}
        victim = {"like": "red", "conditions": conditions, **host.near, **keys}
        document = load(f"{host.name}/mirror", settings).document
        self.scenario = load(document | {"combatants": document["combatants"] | {"victim": victim}})
        self.body = self.scenario.names["combatants"].index("victim")
        everyone = enumerate(self.scenario.state[Combatant])
        self.who = next((who for who, each in everyone if each.aboard == self.body), self.body)
        holder = self.body if condition == Condition.EMP else self.who
        self.moments = [
            moment for battle in range(BATTLES) for moment in self.follow(battle, holder, condition)
        ]
        self.while_held = [moment for moment in self.moments if moment.held]
        assert self.while_held

    def follow(self, battle, holder, condition):
        system = self.scenario.system
        teller = Storyteller(system, self.scenario.state, self.scenario.names)
        scene = teller.scene
        for event in play_battle(self.scenario, 0, battle).log:
            held = bool(scene.row(Afflicted, holder).bits >> condition & 1)
            before = system.figure(scene, self.body)
            teller.hear(event)
            now, status = system.figure(scene, self.body), scene.row(Presence, self.who).status
            moved = (before.x, before.y) != (now.x, now.y)
            yield Moment(event, battle, scene.row(Clock).round, held, status, moved)

    def own_moments(self, kind):
        """The victim's, of a class or a class's name, while it has the condition."""
        return [
            moment
            for moment in self.while_held
            if kind in (type(moment.event), type(moment.event).__name__)
            and moment.event.who in (self.who, self.body)
        ]

    def own(self, kind):
        return [moment.event for moment in self.own_moments(kind)]

    def modifiers(self, reason):
        return {each.amount for each in self.own(Modified) if each.reason == reason}

    def rolls(self, purpose):
        return [each for each in self.own(Rolling) if each.purpose == purpose]

    def moves(self):
        return [moment for moment in self.while_held if moment.moved]

    def someone_chose(self, move):
        events = (moment.event for moment in self.while_held)
        return any(isinstance(event, Chose) and event.choice.move == move for event in events)

    def is_harmed_by(self, cause):
        index, events = self.scenario.names["causes"].index(cause), (m.event for m in self.moments)
        harms = [event for event in events if KINDS[type(event)] is Kind.HARM]
        return any(each.cause == index and each.who in (self.who, self.body) for each in harms)


def grappled(study, host):
    held = study(tactics="random")
    assert host.penalty in held.modifiers(SharedReason.GRAPPLED)
    assert held.rolls(SharedPurpose.ESCAPE_GRAPPLE)
    assert not (host.walks and held.moves())


def unconscious(study, host):
    out = study()
    assert not out.own("Attack") and not out.moves()
    assert Status.DOWN in {moment.status for moment in out.while_held}
    assert out.someone_chose(SharedMove.FIRST_AID) or not host.walks


def asphyxiating(study, host):
    choking = study()
    assert len(choking.rolls(SharedPurpose.ASPHYXIATION)) >= BATTLES // 2
    assert choking.is_harmed_by("asphyxiation")


def dying(study, host):
    out = study()
    assert not out.own("Attack")
    assert len(out.rolls(SharedPurpose.DYING)) >= BATTLES


def emp(study, host):
    off = study(tier=1)
    assert off.is_harmed_by("EMP") and not off.own("Attack")
    assert off.someone_chose(SharedMove.RESTART)


def floating(study, host):
    adrift = study(also={"terrified": True})
    assert adrift.rolls(SharedPurpose.FLOATING) if host.walks else study().own("Attack")


def immobilized(study, host):
    assert study().own("Attack")
    assert not (host.walks and study(tactics="random").moves())


def blinded(study, host):
    assert study().modifiers(SharedReason.BLINDED) == {2 * host.penalty}


def bleeding(study, host):
    cut = study()
    assert {tick.damage for tick in cut.own(BleedTick)} == {host.damage}
    assert cut.is_harmed_by("bleeding")


def agony(study, host):
    hurting = study()
    lost = {(m.battle, m.round) for m in hurting.own_moments("TurnLostToAgony")}
    attacked = {(m.battle, m.round) for m in hurting.own_moments("Attack")}
    assert lost and attacked and not lost & attacked


def demoralized(study, host):
    low = study()
    assert low.modifiers(SharedReason.DEMORALIZED) == {host.penalty}
    assert low.own("FirstRollMade")


def frightened(study, host):
    assert study().modifiers(SharedReason.FRIGHTENED) == {host.penalty}


def terrified(study, host):
    for tactics in ("greedy", "random", ["attack"]):
        fleeing = study(tactics=tactics)
        assert not fleeing.own("Attack")
        assert fleeing.moves() or Status.FLED in {moment.status for moment in fleeing.moments}


def stunned(study, host):
    for tactics in ("greedy", "random"):
        dazed = study(tactics=tactics)
        assert not dazed.own("Attack") and not dazed.moves()


def berserk(study, host):
    for tactics in ("greedy", "random"):
        raging = study(tactics=tactics)
        sides = [each.side for each in raging.scenario.state[Combatant]]
        assert sides[raging.body] in {sides[attack.target] for attack in raging.own("Attack")}


def slowed(study, host):
    slow = study(tactics="random")
    attacked = {(m.battle, m.round) for m in slow.own_moments("Attack")}
    moved = {(m.battle, m.round) for m in slow.moves()}
    assert not attacked & moved or host.name == "alternity"  # there, both are one action
    attacks = study().own_moments("Attack")
    assert len({(m.battle, m.round) for m in attacks}) == len(attacks) > 0


def prone(study, host):
    assert study(tactics=["stand"]).someone_chose(SharedMove.STAND)


LISTED = [each for each in Condition if each != Condition.OWN]  # a table's own are in test_own.py


@pytest.mark.parametrize("condition", LISTED, ids=lambda condition: condition.name.lower())
@pytest.mark.parametrize("host", HOSTS, ids=lambda host: host.name)
def test_a_condition_takes_effect_on_a_host(host, condition):
    globals()[condition.name.lower()](lambda **keys: Study(host, condition, **keys), host)
