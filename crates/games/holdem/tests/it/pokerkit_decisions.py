"""Replays the PHH hands on standard input in PokerKit, and prints a line of JSON for each."""

import json
import sys
import warnings

from pokerkit import HandHistory, State

Decision = tuple[int | None, int | None, int | None, int | None]


def decision(state: State) -> Decision:
    """Who is to act, the price of a call, and the smallest and largest raise."""
    return (
        state.actor_index,
        state.checking_or_calling_amount,
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )


def replay(history: HandHistory) -> tuple[list[Decision], list[int]]:
    """What each recorded action faced, and the finishing stacks."""
    decisions: list[Decision] = []
    faced: Decision = (None, None, None, None)
    for state, action in history.state_actions:
        if action is not None and action.split()[1] in ("f", "cc", "cbr"):
            decisions.append(faced)
        faced = decision(state)
    return decisions, state.stacks


warnings.simplefilter("ignore")
for hand in HandHistory.loads_all(sys.stdin.read()):
    try:
        print(json.dumps(replay(hand)))
    except ValueError:
        print(json.dumps([[], []]))
