"""Many matches at a time, through Gymnasium's vector interface."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from manilha import _native
from manilha._arguments import LARGEST, Rule, seed_or_random, text, whole
from manilha._spaces import FLOAT32, INT8, Encoded, Observation

__all__ = ["BatchEnv"]

_MAX_SIZE = 1_000_000


class BatchEnv(Encoded, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """One learner's seat in each of `num_envs` matches. `manilha.batch_env` makes one.

    A step takes the learner's action in every match and plays the opponents up to its next turn. A match that ends is
    replaced in the same step, so every row is always a turn of the learner's. Each step returns new arrays.
    """

    seats: NDArray[np.int64]
    """The learner's seat in each match."""

    def __init__(
        self, game: str, size: int, *, opponent: str = "random", seat: int | None = None, **rules: Rule
    ) -> None:
        super().__init__(game, rules)
        self.num_envs = whole("size", size, 1, _MAX_SIZE)
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        if seat is None:
            self.seats = np.arange(self.num_envs) % self._game.seats
        else:
            self.seats = np.full(self.num_envs, whole("seat", seat, 0, self._game.seats - 1))
        self._batch = _native.Batch(self._game, self.seats.tolist(), text("opponent", opponent))
        self.single_observation_space = self._new_observation_space()
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._observation_space: spaces.Space[Any] | None = None
        self._seed = seed_or_random(None)

    @property
    def observation_space(self) -> spaces.Space[Any]:
        # Its bounds take more memory than the matches, so it is made only for those who ask.
        if self._observation_space is None:
            self._observation_space = batch_space(self.single_observation_space, self.num_envs)
        return self._observation_space

    @observation_space.setter
    def observation_space(self, space: spaces.Space[Any]) -> None:
        self._observation_space = space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every match again, with fresh opponents. No seed means the last one plus 1."""
        self._seed = (self._seed + 1) & LARGEST if seed is None else seed_or_random(seed)
        return self._observation(*self._batch.reset(self._seed)), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Returns the observations, rewards, terminations, truncations (never any) and infos (none).

        If any action is illegal, none is taken.
        """
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {numbers.dtype}")
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {numbers.shape}")
        observations, masks, rewards, ends = self._batch.step(numbers.astype(np.int64, copy=False).tobytes())
        terminations, truncations = np.frombuffer(ends, np.bool_), np.zeros(self.num_envs, np.bool_)
        return self._observation(observations, masks), np.frombuffer(rewards, FLOAT32), terminations, truncations, {}

    def sample_actions(self) -> NDArray[np.int64]:
        """A legal action for each match, drawn evenly from a stream that the seed fixes."""
        return np.frombuffer(self._batch.sample(), np.int64)

    def _observation(self, observations: bytearray, masks: bytearray) -> Observation:
        return {
            "observation": np.frombuffer(observations, FLOAT32).reshape(self.num_envs, -1),
            "action_mask": np.frombuffer(masks, INT8).reshape(self.num_envs, -1),
        }
