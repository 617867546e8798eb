"""What the two environments share: a game's observations and actions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from manilha import _native
from manilha._arguments import Rule, rule_pairs, text

Observation = dict[str, NDArray[Any]]

# Looked up once, since a step takes only microseconds.
FLOAT32, INT8 = np.dtype(np.float32), np.dtype(np.int8)


class Encoded:
    """A game under one choice of rules, as numbers."""

    action_names: list[str]
    """What each action's number stands for."""
    observation_fields: dict[str, slice]
    """Where each field is in an observation."""

    def __init__(self, game: str, rules: Mapping[str, Rule]) -> None:
        self._game = _native.Game(text("game", game), rule_pairs(rules))
        self.action_names = self._game.actions
        self.observation_fields = {name: slice(start, end) for name, start, end, _ in self._game.fields}
        _, _, self._length, _ = self._game.fields[-1]

    def _new_observation_space(self) -> spaces.Dict:
        observation = spaces.Box(0, 1, (self._length,), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})
