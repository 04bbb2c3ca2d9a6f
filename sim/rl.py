"""A scenario as a PettingZoo AEC environment, on the interpreted engine. Needs the extra `rl`."""

import secrets
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from events.core.clock import Clock
from events.core.notes import Choice
from events.core.roster import NOBODY
from events.records import KINDS, Kind
from sim.batch.arguments import check_whole
from sim.batch.practice import after_practice
from sim.engine.addresses import addresses
from sim.engine.combatants import side_of
from sim.engine.dice import LARGEST_SEED, battle_key
from sim.engine.digest import scalars
from sim.errors import BadInputError
from sim.keys.problems import Place
from sim.keys.spelling import quote
from sim.limits import MOST_BATTLES
from sim.report.story import layout, story
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.settings import Settings
from sim.tactics.callables import Question, question_for
from sim.tactics.pausing import PausingTable

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('sim.rl needs PettingZoo; install "battlefold[rl]"') from error

__all__ = ["BattleEnv", "env"]

Observation = dict[str, NDArray[Any]]
CHOICE_FEATURES = ("move", "target", "option", "amount", "worth")
LARGEST = 2.0**63


def env(scenario: ScenarioLike, **arguments: Any) -> AECEnv:
    """A `BattleEnv` that complains when it is used before `reset`."""
    return OrderEnforcingWrapper(BattleEnv(scenario, **arguments))


class BattleEnv(AECEnv):  # type: ignore[misc]
    """Each side in `sides`, by default all, is an agent. The rest keep the scenario's tactics.

    An action is the index of one of the choices on offer, which the observation describes.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "battlefold_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        scenario: ScenarioLike,
        *,
        sides: Sequence[str] | str | None = None,
        set: Settings | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadInputError("render_mode", f'write "ansi" or None, not {quote(render_mode)}')
        self.scenario, self.render_mode = after_practice(load(scenario, set), 0), render_mode
        self.possible_agents = agents_among(self.scenario.sides, sides)
        self._table = self._table_for(self.scenario)
        self._actions = self._table.count(Choice)
        self._seed: int | None = None
        self._number = -1
        #: The episode's actions so far; None before the first.
        self._history: list[Any] | None = None
        words = addresses(self.scenario.state)
        self._words = len(words)
        #: What each number of an observation is.
        self.features = (
            "who",
            *(f"{record.__name__}[{row}].{field}" for record, row, field in words),
            *(f"Choice[{at}].{name}" for at in range(self._actions) for name in CHOICE_FEATURES),
        )
        self.action_spaces = {each: spaces.Discrete(self._actions) for each in self.possible_agents}
        self.observation_spaces = {each: self._observation_space() for each in self.possible_agents}
        #: What the selected agent is being asked, in words.
        self.question: Question | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A table cannot be pickled, so a copy plays its episode again."""
        kept = ("scenario", "possible_agents", "render_mode", "_seed", "_number", "_history")
        return {name: vars(self)[name] for name in (*kept, "action_spaces", "observation_spaces")}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        sides, mode = kept["possible_agents"], kept["render_mode"]
        BattleEnv.__init__(self, kept["scenario"], sides=sides, render_mode=mode)
        if kept["_history"] is not None:
            self.reset(kept["_seed"], {"battle": kept["_number"]})
            for action in kept["_history"]:
                self.step(action)
        self.__dict__.update(kept)

    def _table_for(self, scenario: Scenario) -> PausingTable:
        noting = self.render_mode is not None
        table = PausingTable(scenario.system.rules, scenario.players, scenario.state, noting=noting)
        table.waits_for = tuple(map(scenario.sides.index, self.possible_agents))
        return table

    def _observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (len(self.features),), np.float32),
            action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin battle 0 of `seed`; without one, the next battle. The first seed is then random."""
        if seed is not None:
            check_whole("seed", whole(seed), 0, LARGEST_SEED)
            self._seed, self._number = int(seed), -1
        if self._seed is None:
            self._seed = secrets.randbelow(LARGEST_SEED)
        number = whole((options or {}).get("battle", self._number + 1))
        check_whole("battle", number, 0, MOST_BATTLES)
        self._number, self._history = number, []
        if self.scenario.casts:
            self._table = self._table_for(self.scenario.drawn(self._seed, number))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.agent_selection = self.agents[0]
        self._table.start_battle(battle_key(self._seed, number), number)
        self._pose_question()

    def step(self, action: Any) -> None:
        agent, history = self.agent_selection, self._history or []
        if self.terminations[agent]:
            self._was_dead_step(action)
            self._history = [*history, action]
            return
        check_whole(f"the action of {agent}", whole(action), 0, self._legal_actions(agent) - 1)
        self._cumulative_rewards[agent], self._history = 0.0, [*history, action]
        if self.question:
            self._table.go_on(int(action))
        self._pose_question()
        if not self.question:
            self._end_battle()

    def _pose_question(self) -> None:
        table, scenario = self._table, self.scenario
        self.question = None
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if table.chooser != NOBODY:
            self.question = question_for(
                table, scenario.system, scenario.names, table.chooser, table.options
            )
            self.agent_selection = scenario.sides[side_of(table, table.chooser)]
            words = tuple(map(str, self.question.options))
            self.infos[self.agent_selection] = {"who": self.question.who, "options": words}

    def _end_battle(self) -> None:
        winner = self._table.row(Clock).winner
        for agent in self.agents:
            won = self.scenario.sides.index(agent) == winner
            self.rewards[agent] = 0.0 if winner == NOBODY else 1.0 if won else -1.0
            self.terminations[agent] = True
        self._accumulate_rewards()

    def _legal_actions(self, agent: str) -> int:
        """A battle that asks the agents nothing still takes one step, to hand out its rewards."""
        if agent != self.agent_selection or self.terminations.get(agent, True):
            return 0
        return len(self.question.options) if self.question else 1

    def observe(self, agent: str) -> Observation:
        """Only the agent that is asked sees a question, which can tell of a secret declaration."""
        table, numbers = self._table, np.zeros(len(self.features), np.float32)
        numbers[0] = NOBODY
        state = table.state
        changing = (
            row for record in state if KINDS[record] is Kind.RECORD for row in state[record]
        )
        numbers[1 : 1 + self._words] = [word for row in changing for word in scalars(row)]
        if self.question and agent == self.agent_selection:
            numbers[0] = table.chooser
            rows = numbers[1 + self._words :].reshape(-1, len(CHOICE_FEATURES))
            for index, option in enumerate(self.question.options):
                choice = table.row(Choice, index)
                rows[index] = choice.move, choice.target, choice.option, choice.amount, option.worth
        mask = np.arange(self._actions) < self._legal_actions(agent)
        return {"observation": numbers, "action_mask": mask.astype(np.int8)}

    def render(self) -> str | None:
        """The battle as `fight` tells it, up to the step in progress."""
        if self.render_mode is None:
            return None
        scenario = self.scenario
        lines = story(scenario.system, self._table.start, scenario.names, self._table.settled_log)
        return "\n".join(map(layout, lines))

    def close(self) -> None:
        """There is nothing to release."""


def whole(value: Any) -> Any:
    """NumPy's integers as Python's."""
    return value.item() if isinstance(value, np.generic | np.ndarray) and value.size == 1 else value


def agents_among(known: Sequence[str], named: Sequence[str] | str | None) -> list[str]:
    place = Place()
    wanted = known if named is None else [named] if isinstance(named, str) else named
    found = [place.find(str(name), known, "side") for name in wanted]
    if not found:
        place.complain(f"name at least one of: {', '.join(known)}")
    place.raise_if_wrong("sides")
    return [side for side in known if side in found]
