use std::cmp::Ordering;

use manilha_core::Seat;

/// Where the rounds leave a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Another round must be played.
    Open,
    Won(Seat),
    /// Three ties, which each game settles in its own way.
    AllTied,
}

/// The finished rounds of a hand. Who leads after a tie is each game's own rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rounds {
    winners: [Option<u8>; 3],
    finished: u8,
}

impl Rounds {
    /// How many are finished, which is also the index of the round being played.
    #[inline]
    pub fn finished(self) -> usize {
        self.finished.into()
    }

    /// The winner of the round with this index; nobody if it was tied or is not finished.
    #[inline]
    pub fn winner(self, round: usize) -> Option<Seat> {
        self.winners[round].map(Seat::from)
    }

    /// The winner of each finished round; nobody for a tie.
    #[inline]
    pub fn winners(self) -> impl Iterator<Item = Option<Seat>> {
        (0..self.finished()).map(move |round| self.winner(round))
    }

    /// Finishes a round of an open hand with the strengths of the cards, by seat, and returns its winner.
    #[inline]
    pub fn finish(&mut self, strengths: [u8; 2]) -> Option<Seat> {
        let winner = match strengths[0].cmp(&strengths[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        };
        self.winners[self.finished()] = winner;
        self.finished += 1;
        winner.map(Seat::from)
    }

    /// Two rounds win a hand. Once a round is tied, the earliest round that was won decides it.
    #[inline]
    pub fn verdict(self) -> Verdict {
        let won = |seat: u8| Verdict::Won(seat.into());
        match (self.finished, self.winners) {
            (0 | 1, _) | (2, [None, None, _]) => Verdict::Open,
            (2, [Some(first), Some(second), _]) if first != second => Verdict::Open,
            (_, [first, second, third]) => third.or(first).or(second).map_or(Verdict::AllTied, won),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `0` and `1` are rounds won by that seat, and `=` is a tie.
    fn verdict(results: &str) -> Verdict {
        let mut rounds = Rounds::default();
        for result in results.chars() {
            assert_eq!(rounds.verdict(), Verdict::Open, "{results} ended early");
            rounds.finish([u8::from(result == '0'), u8::from(result == '1')]);
        }
        rounds.verdict()
    }

    #[test]
    fn every_way_to_end_a_hand_has_its_winner() {
        for results in ["00", "0=", "=0", "010", "100", "01=", "==0"] {
            let mirrored = results.replace('0', "x").replace('1', "0").replace('x', "1");
            assert_eq!(verdict(results), Verdict::Won(0), "{results}");
            assert_eq!(verdict(&mirrored), Verdict::Won(1), "{mirrored}");
        }
        assert_eq!(verdict("==="), Verdict::AllTied);
    }
}
