//! Who sits where.

use manilha_core::{Error, Result};

/// The seatings of one duplicate set, each with a player for every seat.
pub type Pairing = Vec<Vec<usize>>;

/// The pairings of players who each asked for a number of seats with `*N`, or did not.
/// `seatings` are the game's, as places in a line-up.
pub fn pairings(
    copies: &[Option<usize>],
    seatings: &[Vec<usize>],
    fixed_seats: bool,
) -> Result<Vec<Pairing>> {
    let (players, seats) = (copies.len(), seatings[0].len());
    let seat = |lineups: &[Vec<usize>]| {
        if fixed_seats {
            return vec![lineups[0].clone()];
        }
        let mut pairing = Pairing::new();
        for (lineup, places) in
            lineups.iter().flat_map(|lineup| seatings.iter().map(move |places| (lineup, places)))
        {
            let seating = places.iter().map(|&place| lineup[place]).collect();
            // The same players in the same seats would play the very same match.
            if !pairing.contains(&seating) {
                pairing.push(seating);
            }
        }
        pairing
    };
    if copies.iter().any(Option::is_some) {
        return Ok(vec![seat(&[spelled_out(copies, seats)?])]);
    }
    if players < 2 {
        return Err(Error::input(format!(
            "a tournament needs two players or more, and has {players}"
        )));
    }
    if seats == 2 || players > seats {
        let sharing =
            |pair: [usize; 2]| (0..seats).map(|place| pair[place % 2]).collect::<Vec<_>>();
        let pairs =
            (0..players).flat_map(|first| (first + 1..players).map(move |second| (first, second)));
        // Both orders, so that each gets the odd seat of an odd table.
        let orders = if seats.is_multiple_of(2) { 1 } else { 2 };
        return Ok(pairs
            .map(|(a, b)| seat(&[sharing([a, b]), sharing([b, a])][..orders]))
            .collect());
    }
    if !seats.is_multiple_of(players) {
        return Err(Error::input(format!(
            "{players} players cannot share {seats} seats equally: give the shares, as in 'random*{}', or use --rule seats={players}",
            seats - players + 1
        )));
    }
    Ok(vec![seat(&[(0..seats).map(|place| place % players).collect()])])
}

/// Whether every player of a pairing has as many seats as the others, over all its seatings.
pub fn shares_equally(pairing: &Pairing) -> bool {
    let seated = || pairing.iter().flatten();
    let share = |player: &usize| seated().filter(|&other| other == player).count();
    seated().map(share).min() == seated().map(share).max()
}

/// The players in turn, each until its seats are taken: A B A B B B for two and four.
pub fn spelled_out(copies: &[Option<usize>], seats: usize) -> Result<Vec<usize>> {
    let shares: Vec<usize> = copies.iter().map(|copies| copies.unwrap_or(1)).collect();
    let total: usize = shares.iter().sum();
    if total != seats {
        return Err(Error::input(format!(
            "the players fill {total} seats, and the table has {seats}"
        )));
    }
    let passes = (0..seats).flat_map(|pass| (0..shares.len()).map(move |player| (pass, player)));
    Ok(passes.filter(|&(pass, player)| pass < shares[player]).map(|(_, player)| player).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seated(copies: &[Option<usize>], seats: usize, fixed_seats: bool) -> Result<Vec<String>> {
        let rotations: Vec<Vec<_>> =
            (0..seats).map(|by| (0..seats).map(|seat| (seat + by) % seats).collect()).collect();
        let letters = |seating: &Vec<usize>| {
            seating.iter().map(|&player| (b'A' + player as u8) as char).collect()
        };
        let words =
            |pairing: Pairing| pairing.iter().map(letters).collect::<Vec<String>>().join(" ");
        Ok(pairings(copies, &rotations, fixed_seats)?.into_iter().map(words).collect())
    }

    #[test]
    fn every_pair_meets_from_both_sides() {
        assert_eq!(seated(&[None; 3], 2, false).unwrap(), ["AB BA", "AC CA", "BC CB"]);
        assert_eq!(seated(&[None; 3], 2, true).unwrap(), ["AB", "AC", "BC"]);
        assert_eq!(seated(&[None; 4], 3, false).unwrap()[0], "ABA BAA AAB BAB ABB BBA");
    }

    #[test]
    fn fewer_players_than_seats_share_one_table() {
        assert_eq!(seated(&[None; 2], 4, false).unwrap(), ["ABAB BABA"]);
        assert_eq!(seated(&[None, Some(2)], 3, false).unwrap(), ["ABB BBA BAB"]);
    }

    #[test]
    fn uneven_shares_must_be_spelled_out_and_add_up() {
        assert!(seated(&[None; 4], 6, false).unwrap_err().to_string().contains("'random*3'"));
        assert!(
            seated(&[None, Some(4)], 6, false).unwrap_err().to_string().contains("fill 5 seats")
        );
    }
}
