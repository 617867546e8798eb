"""A lab for game-playing agents: Truco Mineiro, Truco Gaudério, Jogo da Onça, Hold'em and Uno.

`env` and `batch_env` are for training, and `tournament` for ranking what was trained.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from manilha import _native
from manilha._players import Policy
from manilha._run import Run, merge, open_run
from manilha._tournament import resume, tournament

# The environments bring in NumPy and PettingZoo, which the command should not wait for.
if TYPE_CHECKING:
    from manilha._arguments import Rule
    from manilha.aec import Env
    from manilha.batch import BatchEnv

__all__ = ["Policy", "Run", "batch_env", "env", "games", "merge", "open_run", "resume", "tournament"]
__version__ = _native.VERSION


def games() -> list[str]:
    """The names of the games."""
    return _native.games()


def env(game: str, *, render_mode: str | None = None, **rules: Rule) -> Env:
    """A PettingZoo AEC environment, in which an episode is one match of `game` under `rules`."""
    from manilha.aec import Env

    return Env(game, render_mode=render_mode, **rules)


def batch_env(game: str, size: int, *, opponent: str = "random", seat: int | None = None, **rules: Rule) -> BatchEnv:
    """A Gymnasium vector environment of `size` matches, with the built-in `opponent` in all the other seats.

    The learner has `seat` in every match, or by default the seats in turn: seat 0 in the first match of the batch,
    seat 1 in the second, and so on.
    """
    from manilha.batch import BatchEnv

    return BatchEnv(game, size, opponent=opponent, seat=seat, **rules)
