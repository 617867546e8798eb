"""Prints the random games a CPU-second of RLCard's bare Uno game: no environment and no state encoding."""

import random
import sys
import time

from rlcard.games.uno.game import UnoGame


def main(games: int) -> None:
    game, choices = UnoGame(), random.Random(1)
    game.np_random.seed(1)
    start = time.process_time()
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choices.choice(state["legal_actions"]))
    print(games / (time.process_time() - start))


if __name__ == "__main__":
    main(int(sys.argv[1]))
