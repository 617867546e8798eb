//! Who sits where.

use std::fmt;

use manilha_core::{Error, MAX_SEATS, Result, seatings, t};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The seatings of one duplicate set, each with a player for every seat.
pub type Pairing = Vec<Vec<usize>>;

/// A run's pairings, which all have one shape. They are packed, since a thousand players have half a million.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairings {
    seatings: usize,
    seats: usize,
    players: Vec<u16>,
}

impl Pairings {
    pub fn one(pairing: &Pairing) -> Self {
        Self::of([pairing])
    }

    /// Pairings that are known to have one shape.
    pub fn of<'a>(all: impl IntoIterator<Item = &'a Pairing>) -> Self {
        let mut pairings = Self::default();
        for pairing in all {
            pairings.push(pairing, |player| player);
        }
        pairings
    }

    /// Adds `pairing` with its players renumbered, unless it has another shape than the first.
    fn push(&mut self, pairing: &Pairing, player: impl Fn(usize) -> usize) -> bool {
        if self.players.is_empty() {
            (self.seatings, self.seats) = (pairing.len(), pairing.first().map_or(0, Vec::len));
        }
        let fits = self.seats > 0
            && pairing.len() == self.seatings
            && pairing.iter().all(|seating| seating.len() == self.seats);
        if fits {
            let packed = |&place: &usize| player(place).try_into().unwrap_or(u16::MAX);
            self.players.extend(pairing.iter().flatten().map(packed));
        }
        fits
    }

    pub fn count(&self) -> usize {
        self.players.len() / (self.seatings * self.seats).max(1)
    }

    /// The seatings of each pairing.
    pub fn seatings(&self) -> usize {
        self.seatings
    }

    pub fn get(&self, index: usize) -> Pairing {
        let size = self.seatings * self.seats;
        let seatings = self.players[index * size..][..size].chunks(self.seats);
        seatings.map(|seating| seating.iter().map(|&player| player.into()).collect()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = Pairing> {
        (0..self.count()).map(|index| self.get(index))
    }

    /// The indices of the pairings that `player` is in.
    pub fn with(&self, player: usize) -> Vec<usize> {
        let pairings = self.players.chunks((self.seatings * self.seats).max(1)).enumerate();
        let is_in =
            |(_, seated): &(usize, &[u16])| seated.iter().any(|&one| usize::from(one) == player);
        pairings.filter(is_in).map(|(index, _)| index).collect()
    }

    /// Whether `player` ever takes `seat`.
    pub fn seats(&self, player: usize, seat: usize) -> bool {
        let mut seatings = self.players.chunks(self.seats.max(1));
        seatings.any(|seating| seating.get(seat).is_some_and(|&one| usize::from(one) == player))
    }

    pub fn fit(&self, players: usize, seats: usize) -> bool {
        self.count() > 0
            && self.seats == seats
            && self.players.iter().all(|&player| usize::from(player) < players)
    }

    /// Whether every player of a pairing has as many seats as the others, over all its seatings.
    pub fn share_equally(&self) -> bool {
        let seated = &self.players[..self.seatings * self.seats];
        let share = |player: &u16| seated.iter().filter(|&other| other == player).count();
        seated.iter().map(share).min() == seated.iter().map(share).max()
    }
}

impl Serialize for Pairings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Pairings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> de::Visitor<'de> for Pairings {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of pairings")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(pairing) = list.next_element()? {
            if !self.push(&pairing, |player| player) {
                return Err(de::Error::custom("its pairings differ in shape"));
            }
        }
        Ok(self)
    }
}

/// The players of a pairing, in the order of the run.
pub fn players_of(pairing: &Pairing) -> Vec<usize> {
    let mut players = pairing[0].clone();
    players.sort_unstable();
    players.dedup();
    players
}

/// A player, and the number of seats that it asked for with `*N`.
pub struct Entrant<'a> {
    pub name: &'a str,
    pub copies: Option<usize>,
}

/// The pairings of `entrants`. `design` is the game's seatings, as places in a line-up, and `sides` is by seat.
pub fn pairings(
    entrants: &[Entrant<'_>],
    design: &[Vec<usize>],
    sides: &[usize],
    fixed: bool,
) -> Result<Pairings> {
    let (players, seats) = (entrants.len(), sides.len());
    let has_shares = entrants.iter().any(|entrant| entrant.copies.is_some());
    let has_teams = !sides.contains(&(seats - 1));
    if has_teams && has_shares {
        return Err(Error::input(t!("whole-team")));
    }
    if !has_shares && players < 2 {
        return Err(Error::input(t!("too-few-players", players)));
    }
    if !has_shares && (has_teams || seats == 2 || players > seats) {
        return Ok(round_robin(entrants, design, sides, fixed));
    }
    if !has_shares && !seats.is_multiple_of(players) {
        return Err(Error::input(t!("uneven-shares", share = seats - players + 1, players, seats)));
    }
    let lineup = |order: &[usize]| -> Result<Vec<usize>> {
        let share = |&player: &usize| match has_shares {
            true => entrants[player].copies,
            false => Some(seats / players),
        };
        let places = spelled_out(&order.iter().map(share).collect::<Vec<_>>(), seats)?;
        Ok(places.into_iter().map(|place| order[place]).collect())
    };
    let mut order: Vec<usize> = (0..players).collect();
    let given = lineup(&order)?;
    if fixed {
        return Ok(Pairings::one(&vec![given]));
    }
    order.sort_by_key(|&player| entrants[player].name);
    let pairing = balanced(&[lineup(&order)?], design);
    Ok(Pairings::one(&in_order_of(pairing, &balanced(&[given], design))))
}

/// Each of `entrants` after the first `references` meets each of those, always in the same seatings.
pub fn against(
    entrants: &[Entrant<'_>],
    references: usize,
    design: &[Vec<usize>],
    sides: &[usize],
    fixed: bool,
) -> Result<Pairings> {
    let (fixed_players, entries) = entrants.split_at(references);
    if entries.is_empty() {
        return Err(Error::input(t!("against-nobody")));
    }
    let share = |group: &[Entrant<'_>]| match group.iter().all(|it| it.copies == group[0].copies) {
        true => Ok(group[0].copies),
        false => Err(Error::input(t!("against-shares"))),
    };
    let (own, theirs) = (share(entries)?, share(fixed_players)?);
    let rest = |taken: Option<usize>| Some(sides.len().saturating_sub(taken?).max(1));
    let two = [
        Entrant { name: "entry", copies: own.or(rest(theirs)) },
        Entrant { name: "reference", copies: theirs.or(rest(own)) },
    ];
    let pattern = match own.or(theirs) {
        Some(_) => pairings(&two, design, sides, fixed)?,
        None => round_robin(&two, design, sides, fixed),
    };
    let (pattern, mut pairings) = (pattern.get(0), Pairings::default());
    for entry in references..entrants.len() {
        for reference in 0..references {
            pairings.push(&pattern, |at| [entry, reference][at]);
        }
    }
    Ok(pairings)
}

/// Every pair meets, and shares the sides.
pub fn round_robin(
    entrants: &[Entrant<'_>],
    design: &[Vec<usize>],
    sides: &[usize],
    fixed: bool,
) -> Pairings {
    let first_seats: Vec<usize> =
        (0..).map_while(|side| sides.iter().position(|&other| other == side)).collect();
    let of_sides = |places: &Vec<usize>| first_seats.iter().map(|&at| sides[places[at]]).collect();
    let (design, count): (Pairing, _) = (design.iter().map(of_sides).collect(), first_seats.len());
    let starting = |first: usize| -> Pairing {
        let lineup = |first: usize| (0..count).map(|place| (place + first) % 2).collect();
        let lineups: [Vec<usize>; 2] = [lineup(first), lineup(1 - first)];
        // With an odd number of sides both orders, so that each gets the odd one.
        let by_side =
            if fixed { vec![lineup(0)] } else { balanced(&lineups[..1 + count % 2], &design) };
        by_side.iter().map(|players| sides.iter().map(|&side| players[side]).collect()).collect()
    };
    let patterns = [starting(0), in_order_of(starting(1), &starting(0))];
    let mut pairings = Pairings::default();
    for (first, one) in entrants.iter().enumerate() {
        for (second, other) in entrants.iter().enumerate().skip(first + 1) {
            pairings.push(&patterns[usize::from(other.name < one.name)], |at| [first, second][at]);
        }
    }
    pairings
}

/// Names choose the seatings, so that the order given changes no result. It only numbers the matches.
fn in_order_of(mut pairing: Pairing, given: &Pairing) -> Pairing {
    pairing.sort_by_key(|one| given.iter().position(|other| other == one).unwrap_or(usize::MAX));
    pairing
}

/// The game's seatings if they treat these players alike, and otherwise as few as do.
fn balanced(lineups: &[Vec<usize>], design: &[Vec<usize>]) -> Pairing {
    let seats = design[0].len();
    let seat = |design: &[Vec<usize>]| -> Pairing {
        let all = lineups.iter().flat_map(|lineup| design.iter().map(move |one| (lineup, one)));
        all.map(|(lineup, places)| places.iter().map(|&place| lineup[place]).collect()).collect()
    };
    // A game that keeps places out of some seats has its reasons.
    let moves_everybody = (0..seats).all(|seat| design.iter().any(|places| places[seat] == 0));
    let own = distinct(seat(design));
    if !moves_everybody || is_balanced(&own) {
        return own;
    }
    let full = seat(&seatings::balanced(seats));
    Some(distinct(full.clone())).filter(is_balanced).unwrap_or(full)
}

/// The same players in the same seats would play the very same match.
fn distinct(seatings: Pairing) -> Pairing {
    let mut kept = Pairing::new();
    for seating in seatings {
        if !kept.contains(&seating) {
            kept.push(seating);
        }
    }
    kept
}

/// Whether each player takes every seat equally often, and follows the others in proportion to their seats.
fn is_balanced(pairing: &Pairing) -> bool {
    let seats = pairing[0].len();
    let (mut sits, mut follows) = ([[0; MAX_SEATS]; MAX_SEATS], [[0; MAX_SEATS]; MAX_SEATS]);
    for seating in pairing {
        for (seat, &player) in seating.iter().enumerate() {
            sits[player][seat] += 1_u64;
            follows[player][seating[(seat + 1) % seats]] += 1_u64;
        }
    }
    let players = players_of(pairing);
    let pairs = players.iter().flat_map(|&one| players.iter().map(move |&other| (one, other)));
    let rates: Vec<(u64, u64)> = pairs
        .filter(|(one, other)| one != other)
        .map(|(one, other)| (follows[one][other], sits[one][0] * sits[other][0]))
        .collect();
    sits.iter().all(|own| own[..seats].iter().all(|&times| times == own[0]))
        && rates.windows(2).all(|two| two[0].0 * two[1].1 == two[1].0 * two[0].1)
}

/// The players in turn, each until its seats are taken: A B A B B B for two and four.
pub fn spelled_out(copies: &[Option<usize>], seats: usize) -> Result<Vec<usize>> {
    let shares: Vec<usize> = copies.iter().map(|copies| copies.unwrap_or(1)).collect();
    let total: usize = shares.iter().sum();
    if total != seats {
        return Err(Error::input(t!("seats-misfit", total, seats)));
    }
    let passes = (0..seats).flat_map(|pass| (0..shares.len()).map(move |player| (pass, player)));
    Ok(passes.filter(|&(pass, player)| pass < shares[player]).map(|(_, player)| player).collect())
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;

    use super::*;

    const NAMES: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];

    fn rotations(seats: usize) -> Pairing {
        (0..seats).map(|by| (0..seats).map(|seat| (seat + by) % seats).collect()).collect()
    }

    fn paired(entrants: &[Entrant<'_>], seats: usize, fixed: bool) -> Result<Pairings> {
        pairings(entrants, &rotations(seats), &Vec::from_iter(0..seats), fixed)
    }

    fn words(entrants: &[Entrant<'_>], pairing: &Pairing) -> Vec<String> {
        pairing.iter().map(|one| one.iter().map(|&at| entrants[at].name).collect()).collect()
    }

    fn entrants(copies: &[Option<usize>]) -> Vec<Entrant<'static>> {
        NAMES.into_iter().zip(copies).map(|(name, &copies)| Entrant { name, copies }).collect()
    }

    fn seated(copies: &[Option<usize>], seats: usize, fixed: bool) -> Result<Vec<String>> {
        let entrants = entrants(copies);
        let pairings = paired(&entrants, seats, fixed)?;
        Ok(pairings.iter().map(|pairing| words(&entrants, &pairing).join(" ")).collect())
    }

    #[test]
    fn every_pair_meets_from_both_sides() {
        assert_eq!(seated(&[None; 3], 2, false).unwrap(), ["AB BA", "AC CA", "BC CB"]);
        assert_eq!(seated(&[None; 3], 2, true).unwrap(), ["AB", "AC", "BC"]);
        assert_eq!(seated(&[None; 4], 3, false).unwrap()[0], "ABA BAA AAB BAB ABB BBA");
    }

    #[test]
    fn against_references_every_entry_has_the_same_seatings_at_any_table() {
        let met = |copies: &[Option<usize>], references, seats| {
            let (entrants, sides) = (entrants(copies), Vec::from_iter(0..seats));
            let pairings = against(&entrants, references, &rotations(seats), &sides, false)?;
            Ok::<_, Error>(Vec::from_iter(
                pairings.iter().map(|one| words(&entrants, &one).join(" ")),
            ))
        };
        assert_eq!(met(&[None; 4], 2, 2).unwrap(), ["CA AC", "CB BC", "DA AD", "DB BD"]);
        assert_eq!(met(&[Some(2), None, None], 1, 3).unwrap(), ["BAA AAB ABA", "CAA AAC ACA"]);
        for seats in 2..=MAX_SEATS {
            let both = met(&[None; 3], 1, seats).unwrap();
            assert_eq!(both[0].replace('B', "C"), both[1]);
            assert_eq!(both[0].matches('A').count(), both[0].matches('B').count());
        }
        assert!(met(&[Some(2), None, None], 2, 3).is_err() && met(&[Some(3), None], 1, 3).is_err());
    }

    #[test]
    fn fewer_players_than_seats_share_one_table() {
        assert_eq!(seated(&[None; 2], 4, false).unwrap(), ["ABAB BABA"]);
        assert_eq!(seated(&[None, Some(2)], 3, false).unwrap(), ["ABB BBA BAB"]);
        assert_eq!(seated(&[None; 3], 3, false).unwrap(), ["ABC BCA CAB BAC ACB CBA"]);
    }

    #[test]
    fn with_teams_a_player_is_a_whole_side_and_every_pair_meets() {
        let teams =
            |entrants: &[Entrant<'_>]| pairings(entrants, &rotations(4), &[0, 1, 0, 1], false);
        let four = entrants(&[None; 4]);
        let met = teams(&four).unwrap();
        assert_eq!(met.count(), 6);
        assert_eq!(words(&four, &met.get(5)), ["CDCD", "DCDC"]);
        assert!(teams(&entrants(&[None, Some(3)])).unwrap_err().to_string().contains("whole team"));
    }

    #[test]
    fn any_shares_of_any_table_are_balanced_whatever_the_order_given() {
        let mut rng = Rng::new(1);
        for seats in (2..=MAX_SEATS).cycle().take(180) {
            let mut copies = vec![Some(1); 2 + rng.below(seats - 1)];
            for _ in copies.len()..seats {
                let player = rng.below(copies.len());
                copies[player] = copies[player].map(|copies| copies + 1);
            }
            let mut entrants = entrants(&copies);
            let seatings = [(); 2].map(|()| {
                rng.shuffle(&mut entrants);
                let pairing = paired(&entrants, seats, false).unwrap().get(0);
                assert!(is_balanced(&pairing), "{copies:?}");
                let mut words = words(&entrants, &pairing);
                words.sort();
                words
            });
            assert_eq!(seatings[0], seatings[1]);
        }
    }

    #[test]
    fn uneven_shares_must_be_spelled_out_and_add_up() {
        assert!(seated(&[None; 4], 6, false).unwrap_err().to_string().contains("'random*3'"));
        assert!(
            seated(&[None, Some(4)], 6, false).unwrap_err().to_string().contains("fill 5 seats")
        );
    }
}
