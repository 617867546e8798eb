//! Reads a site's hand, and holds the result against the site's own summary.

use super::header::Header;
use super::line::{Post, Said, last_cards, read_saying, split_seat, split_stack};
use super::seating::{self, Seated};
use super::{CURRENCIES, Dialect, leading_amount};
use crate::history::draft::{Deed, Draft, Player, Step};
use crate::history::{Flaw, Recorded, excerpt};
use crate::rules::{Chips, MAX_SEATS};

/// Reads the hand in `text`, which begins at `first_line` of its file.
pub(in crate::history) fn read(text: &str, first_line: usize) -> Result<Recorded, Flaw> {
    let mut lines =
        (first_line..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let header = Header::read(lines.next().map_or("", |(_, line)| line));
    let mut hand = SiteHand::new(header.map_err(|reason| Flaw::new(first_line, reason))?);
    for (number, line) in lines {
        hand.read_line(number, line).map_err(|reason| Flaw::new(number, reason))?;
    }
    let (draft, order) = hand.draft(first_line).map_err(|reason| Flaw::new(first_line, reason))?;
    let mut recorded = draft.play()?;
    hand.check_summary(&mut recorded, &order)?;
    Ok(recorded)
}

struct SiteHand<'a> {
    header: Header,
    seated: Vec<Seated<'a>>,
    button: Option<u32>,
    /// What the table's name says that a straddle costs.
    straddle: Option<f64>,
    in_cents: bool,
    /// Until the hand is drafted, players are their indices in `seated`.
    posts: Vec<(usize, Post, f64)>,
    steps: Vec<(usize, Step)>,
    /// How many steps it took for a player to reach a cap.
    capped_at: Option<usize>,
    dealing: bool,
    summary_line: Option<usize>,
    /// With its line.
    total_pot: Option<(usize, f64)>,
    raked: bool,
}

impl<'a> SiteHand<'a> {
    fn new(header: Header) -> SiteHand<'a> {
        SiteHand {
            header,
            seated: Vec::with_capacity(MAX_SEATS),
            button: None,
            straddle: None,
            in_cents: false,
            posts: Vec::new(),
            steps: Vec::with_capacity(32),
            capped_at: None,
            dealing: false,
            summary_line: None,
            total_pot: None,
            raked: false,
        }
    }

    fn read_line(&mut self, number: usize, line: &'a str) -> Result<(), String> {
        if self.summary_line.is_some() {
            return self.read_summary(number, line);
        }
        if let Some((player, said)) = self.speaker(line) {
            return said.map(|said| self.hear(number, player, said, line));
        }
        if let Some((title, rest)) =
            line.strip_prefix("*** ").and_then(|line| line.split_once(" ***"))
        {
            return self.read_section(number, title, rest);
        }
        if let Some(rest) = line.strip_prefix("Dealt to ") {
            let Some((name, _)) = rest.rsplit_once(" [") else { return Ok(()) };
            let player = self
                .seated
                .iter()
                .position(|player| player.name == name)
                .ok_or_else(|| unseated(name))?;
            self.hear(number, player, Said::Does(Deed::Dealt(last_cards(rest)?)), line);
        } else if let Some(seat) = line.strip_prefix("The button is in seat #") {
            self.button = seat.parse().ok();
        } else if let Some((table, seat)) =
            line.strip_suffix(" is the button").and_then(|line| line.rsplit_once('#'))
        {
            self.button = self.button.or(seat.parse().ok());
            let named =
                table.split_once(", straddle ").and_then(|(_, rest)| rest.split('\'').next());
            self.straddle = named.and_then(leading_amount);
        } else if let Some((seat, rest)) =
            split_seat(line).filter(|_| !self.dealing && self.posts.is_empty())
        {
            self.read_seat(seat, rest)?;
        } else if line.eq_ignore_ascii_case("hand cancelled") {
            return Err("the hand was cancelled".into());
        } else if let Some(name) = self.stranger(line) {
            return Err(unseated(name));
        }
        Ok(())
    }

    /// The player whose deed a line tells. One name may begin another, so the longest fit wins.
    fn speaker(&self, line: &str) -> Option<(usize, Result<Said, String>)> {
        let fits = self.seated.iter().enumerate().filter_map(|(index, player)| {
            let rest = line.strip_prefix(player.name)?;
            // Full Tilt's chat looks like PokerStars' actions: `name: folds`.
            let rest = rest
                .strip_prefix(':')
                .filter(|_| self.header.dialect == Dialect::PokerStars)
                .unwrap_or(rest);
            Some((index, read_saying(rest.strip_prefix(' ')?)?))
        });
        fits.max_by_key(|(index, _)| self.seated[*index].name.len())
    }

    /// The name in a line that has someone without a seat post or act.
    fn stranger(&self, line: &'a str) -> Option<&'a str> {
        let (separator, chat) = match self.header.dialect {
            Dialect::PokerStars => (": ", " said, \""),
            Dialect::FullTilt => (" ", ": "),
        };
        let acts = |&(at, _): &(usize, &str)| {
            matches!(
                read_saying(&line[at + separator.len()..]),
                Some(Ok(Said::Posts(..) | Said::Does(_)))
            )
        };
        // A name has few words, and looking further would be slow on a very long line.
        let found = line.match_indices(separator).take(8).find(acts);
        found.filter(|_| !line.contains(chat)).map(|(at, _)| &line[..at])
    }

    fn hear(&mut self, number: usize, player: usize, said: Said, line: &str) {
        let seated = &mut self.seated[player];
        seated.took_part |= matches!(said, Said::Posts(..) | Said::Does(_));
        match said {
            Said::Posts(post, amount) => self.posts.push((player, post, amount)),
            Said::Does(deed) => self.steps.push((number, Step::By(player, deed))),
            Said::Collects(amount) => seated.collected += amount,
            Said::SitsOut => seated.sits_out = true,
        }
        if line.ends_with(", and is capped") {
            self.capped_at = Some(self.steps.len());
        }
    }

    fn read_seat(&mut self, number: u32, text: &'a str) -> Result<(), String> {
        let (name, stack, rest) =
            split_stack(text).ok_or("the seat lacks its stack in brackets")?;
        if self.seated.iter().any(|other| other.number == number || other.name == name) {
            return Err(format!("seat {number}, or its player {}, is listed twice", excerpt(name)));
        }
        if self.seated.len() == MAX_SEATS {
            return Err(format!("the table has more than {MAX_SEATS} players"));
        }
        // In a tournament a bounty is money, but the stack before it is not.
        self.in_cents |= rest.split(' ').nth(1).is_some_and(|stack| stack.contains(CURRENCIES));
        let sits_out = stack == 0.0 || rest.contains("sitting out") || rest.contains("out of hand");
        self.seated.push(Seated { number, name, stack, sits_out, ..Seated::default() });
        Ok(())
    }

    fn read_section(&mut self, number: usize, title: &str, rest: &str) -> Result<(), String> {
        self.dealing = true;
        match title {
            "HOLE CARDS" | "SHOW DOWN" | "SHOWDOWN" => {}
            "FLOP" | "TURN" | "RIVER" => self.steps.push((number, Step::Board(last_cards(rest)?))),
            "SUMMARY" => self.summary_line = Some(number),
            _ if title.starts_with("FIRST ") || title.ends_with(" 1") => {
                return Err("the hand was run twice, which is not supported".into());
            }
            _ => return Err(format!("`{}` is not a part of a Hold'em hand", excerpt(title))),
        }
        Ok(())
    }

    fn read_summary(&mut self, number: usize, line: &str) -> Result<(), String> {
        if let Some(rest) = line.strip_prefix("Total pot ") {
            let pot = leading_amount(rest).ok_or("the total pot is not an amount")?;
            self.total_pot = Some((number, pot));
            let rake = rest.split_once("Rake ").and_then(|(_, rake)| leading_amount(rake));
            self.raked = rake.is_some_and(|rake| rake > 0.0);
        } else if let Some((seat, rest)) = split_seat(line)
            && let Some(player) =
                self.seated.iter_mut().find(|player| player.number == seat && !player.in_summary)
        {
            let rest = rest.strip_prefix(player.name).unwrap_or("");
            player.in_summary = true;
            player.sits_out |= rest.ends_with("is sitting out");
            if rest.contains("mucked [") || rest.contains("showed [") {
                player.revealed = Some((number, last_cards(rest)?));
            }
        }
        Ok(())
    }

    /// The draft, and for each of its seats the index in `seated`.
    fn draft(&mut self, line: usize) -> Result<(Draft, Vec<usize>), String> {
        let button = self.button.ok_or("the hand does not say where the button is")?;
        let order =
            seating::dealt_in(&self.seated, button, &self.posts, self.summary_line.is_some());
        let mut seat_of = [0; MAX_SEATS];
        order.iter().enumerate().for_each(|(seat, &index)| seat_of[index] = seat);
        self.reveal_summary_cards(&order);
        let cap = self.header.cap.or_else(|| self.cap_reached());

        let player = |&index: &usize| Player {
            name: self.seated[index].name.to_owned(),
            stack: self.seated[index].stack,
            ..Player::default()
        };
        let mut players: Vec<Player> = order.iter().map(player).collect();
        self.posts.iter_mut().for_each(|(player, ..)| *player = seat_of[*player]);
        let big_blind = seating::post(&mut players, &self.posts, &self.header, self.straddle)?;
        let mut steps = std::mem::take(&mut self.steps);
        for (_, step) in &mut steps {
            if let Step::By(player, _) = step {
                *player = seat_of[*player];
            }
        }
        let whole_antes = self.posts.iter().filter(|(_, post, _)| *post == Post::Ante).count() == 1;
        let (number, in_cents) = (self.header.number, self.in_cents);
        Ok((Draft { line, number, players, big_blind, cap, whole_antes, in_cents, steps }, order))
    }

    /// The table may look at a hand that was mucked at a showdown, so it counts as shown.
    fn reveal_summary_cards(&mut self, order: &[usize]) {
        for &index in order {
            if let Some((line, cards)) = self.seated[index].revealed.take() {
                self.steps.retain(
                    |(_, step)| !matches!(step, Step::By(player, Deed::Muck) if *player == index),
                );
                self.steps.push((line, Step::By(index, Deed::Show(cards))));
            }
        }
    }

    /// Full Tilt may give no figure for the cap: it is what a capped player has put in.
    fn cap_reached(&self) -> Option<f64> {
        let steps = self.steps.get(..self.capped_at?)?;
        let &(_, Step::By(capped, _)) = steps.last()? else { return None };
        let (mut earlier, mut street) = (0.0, 0.0);
        for &(_, post, amount) in self.posts.iter().filter(|(player, ..)| *player == capped) {
            *if matches!(post, Post::Ante | Post::DeadSmallBlind) {
                &mut earlier
            } else {
                &mut street
            } += amount;
        }
        for (_, step) in steps {
            match *step {
                Step::Board(_) => earlier += std::mem::take(&mut street),
                Step::By(player, Deed::Call(Some(paid))) if player == capped => street += paid,
                Step::By(player, Deed::Raise(total)) if player == capped => street = total,
                Step::By(..) => {}
            }
        }
        Some(((earlier + street) * 100.0).round() / 100.0)
    }

    /// Refuses a hand whose pot or winners are not the site's, and notes the rake.
    fn check_summary(&self, hand: &mut Recorded, order: &[usize]) -> Result<(), Flaw> {
        let Some(line) = self.summary_line else { return Ok(()) };
        if !hand.table.is_settled() {
            return Err(Flaw::new(line, "the summary comes before the hand is decided"));
        }
        let pot = hand.table.betting().pot();
        if let Some((line, stated)) =
            self.total_pot.filter(|&(_, stated)| hand.chips(stated) != pot)
        {
            let reason = format!(
                "the summary gives a pot of {stated}, but the bets make {}",
                hand.amount(pot)
            );
            return Err(Flaw::new(line, reason));
        }
        for (seat, &index) in order.iter().enumerate() {
            let (paid, won) = (hand.chips(self.seated[index].collected), hand.table.won(seat));
            // Sites have their own ways with odd chips, of which each pot may give one.
            if paid > won + won.min(MAX_SEATS as Chips) {
                let (name, paid, won) =
                    (excerpt(&hand.players[seat]), hand.amount(paid), hand.amount(won));
                return Err(Flaw::new(
                    line,
                    format!("the site pays {name} {paid}, but the cards and bets give {won}"),
                ));
            }
            if self.raked && paid > 0 {
                hand.rake[seat] = won - paid;
            }
        }
        Ok(())
    }
}

fn unseated(name: &str) -> String {
    format!("{} plays, but is not in the list of seats", excerpt(name))
}
