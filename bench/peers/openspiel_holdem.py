"""Prints how many call-only six-seat hands OpenSpiel plays in a CPU-second, with its bots and its loop in C++."""

import sys
import time

import pyspiel

TABLE = (
    "universal_poker(betting=nolimit,bettingAbstraction=fcpa,numPlayers=6,numRounds=4,"
    "blind=50 100 0 0 0 0,firstPlayer=3 1 1 1,stack=10000 10000 10000 10000 10000 10000,"
    "numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1)"
)
CHECK_OR_CALL = 1


def main(hands: int) -> None:
    game = pyspiel.load_game(TABLE)
    policy = pyspiel.PreferredActionPolicy([CHECK_OR_CALL])
    callers = [pyspiel.make_policy_bot(game, seat, 1, policy) for seat in range(6)]
    start = time.process_time()
    for seed in range(hands):
        winnings = pyspiel.evaluate_bots(game.new_initial_state(), callers, seed)
        assert min(winnings) >= -100
    print(hands / (time.process_time() - start))


if __name__ == "__main__":
    main(int(sys.argv[1]))
