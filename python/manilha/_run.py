"""A tournament's results."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from manilha import _native
from manilha._arguments import File

if TYPE_CHECKING:
    import pandas


class Run:
    """The results of `tournament`, `resume`, `merge` or `open_run`. It prints as the command line's tables."""

    def __init__(self, run: _native.Run) -> None:
        self._run = run

    @property
    def path(self) -> Path | None:
        """The results file, if the run was saved."""
        return self._run.path()

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints with `--json`."""
        summary: dict[str, Any] = json.loads(self._run.summary())
        return summary

    def to_pandas(self, table: Literal["standings", "duels", "matches"] = "standings") -> pandas.DataFrame:
        """A row for each player, for each side of each pairing, or for each seat of each match of a saved run."""
        import pandas

        if table in ("standings", "duels"):
            return pandas.DataFrame([_flat(row) for row in self.to_dict()[table]])
        if table == "matches":
            rows = [
                (match["match"], seat, player, match["outcomes"][seat])
                for match in json.loads(self._run.matches())
                for seat, player in enumerate(match["players"])
            ]
            return pandas.DataFrame(rows, columns=["match", "seat", "player", "outcome"])
        raise ValueError(f"unknown table {table!r}; choose from: standings, duels, matches")

    def __repr__(self) -> str:
        return self._run.text().rstrip()

    def _repr_html_(self) -> str:
        return self._run.html()


def _flat(row: dict[str, Any]) -> dict[str, Any]:
    """The plain fields of a row, with its interval in the two columns that `--csv` gives it."""
    flat: dict[str, Any] = {}
    for name, value in row.items():
        if name == "ci95":
            flat["ci95_low"], flat["ci95_high"] = (float("nan") if bound is None else bound for bound in value)
        elif not isinstance(value, dict | list):
            flat[name] = value
    return flat


def open_run(path: File) -> Run:
    """Reads a results file, finished or not."""
    return Run(_native.Run.open(path))


def merge(out: File, shards: Iterable[File]) -> Run:
    """Joins all the shards of a run into the new file `out`."""
    if isinstance(shards, str | os.PathLike):
        raise TypeError(f"shards must be a list of files, not {shards!r}")
    return Run(_native.Run.merge(out, list(shards)))
