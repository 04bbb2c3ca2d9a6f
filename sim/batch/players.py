"""Who played each side of a run, in words."""

from events.core.practice import Playbook
from events.core.roster import Combatant, Manner, Tactics
from sim.scenario.loading import Scenario
from sim.tactics.practised.weights import styles_of


def players_of(scenario: Scenario) -> dict[str, str]:
    """By side, such as "greedy", or "greedy with a list and search" where its members differ."""
    found: dict[str, list[str]] = {side: [] for side in scenario.sides}
    for who, each in enumerate(scenario.state[Combatant]):
        if each.takes_turns and each.manner == Manner.FIGHTS:
            found[scenario.sides[each.side]].append(player_of(scenario, who, each))
    return {side: " and ".join(dict.fromkeys(kinds)) for side, kinds in found.items() if kinds}


def player_of(scenario: Scenario, who: int, combatant: Combatant) -> str:
    if who in scenario.callables:
        return "a function"
    name = combatant.tactics.name.lower()
    if combatant.orders or combatant.bans:
        name += " with a list"
    if combatant.tactics != Tactics.PRACTISED:
        return name
    (playbook,) = scenario.state.get(Playbook) or [Playbook(len(scenario.sides))]
    if all(habit.side != combatant.side for habit in playbook.habits):
        return f"{name} (it found nothing better than greedy)"
    styles = styles_of(playbook)[combatant.side]
    return name if styles == 1 else f"{name} (in one of {styles} styles, drawn for each battle)"


def sides_with_styles(scenario: Scenario) -> list[str]:
    """Those that draw one of several for each battle."""
    return [
        scenario.sides[side]
        for playbook in scenario.state.get(Playbook, ())
        for side, styles in enumerate(playbook.styles)
        if styles > 1
    ]
