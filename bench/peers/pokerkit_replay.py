"""Prints how many hands of a .phhs file PokerKit loads and replays in a CPU-second."""

import sys
import time

from pokerkit import HandHistory


def replay(path: str) -> int:
    """Plays every hand to its end, and counts them."""
    with open(path, "rb") as file:
        ends = [tuple(history)[-1].stacks for history in HandHistory.load_all(file)]
    return len(ends)


start = time.process_time()
hands = sum(replay(path) for path in sys.argv[1:])
print(hands / (time.process_time() - start))
