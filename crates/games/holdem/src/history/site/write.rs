//! Writes a finished hand of a run as PokerStars text, in play chips.

use crate::cards::spaced;
use crate::history::Recorded;
use crate::history::recorded::Told;
use crate::odds::Hand;
use crate::rules::{Action, Betting, Chips, Move, Street};

/// Readers want a date, and a run's hands have none.
const DATE: &str = "2000/01/01 0:00:00 ET";

pub fn write_pokerstars(hand: &Recorded) -> String {
    let mut writer = Writer { hand, names: distinct_names(&hand.players), lines: Vec::new() };
    writer.opening();
    writer.betting();
    writer.showdown();
    writer.summary();
    writer.lines.join("\n") + "\n"
}

/// The format tells players apart by name alone, and has no way to quote one.
fn distinct_names(players: &[String]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for player in players {
        let plain = player.replace(char::is_control, " ").replace(": ", ":").replace('#', "_");
        let plain = Some(plain.trim()).filter(|plain| !plain.is_empty()).unwrap_or("player");
        let copies = (2..).map(|copy| format!("{plain} #{copy}"));
        names.extend(
            [plain.to_owned()].into_iter().chain(copies).find(|name| !names.contains(name)),
        );
    }
    names
}

struct Writer<'a> {
    hand: &'a Recorded,
    names: Vec<String>,
    lines: Vec<String>,
}

impl Writer<'_> {
    fn says(&mut self, seat: usize, deed: String, all_in: bool) {
        let all_in = if all_in { " and is all-in" } else { "" };
        self.lines.push(format!("{}: {deed}{all_in}", self.names[seat]));
    }

    fn opening(&mut self) {
        let setup = self.hand.table.setup();
        let posters = (0..setup.seats.min(3)).map(|place| setup.seat_from_small_blind(place));
        let posters: Vec<usize> = posters.filter(|&seat| setup.blinds[seat] > 0).collect();
        let (number, small, big) = (
            self.hand.number.unwrap_or(1),
            setup.blinds[setup.seat_from_small_blind(0)],
            setup.big_blind,
        );
        let straddle = posters
            .get(2)
            .map_or(String::new(), |&seat| format!(", straddle {}", setup.blinds[seat]));
        self.lines
            .push(format!("PokerStars Hand #{number}:  Hold'em No Limit ({small}/{big}) - {DATE}"));
        self.lines.push(format!(
            "Table 'Manilha{straddle}' {}-max Seat #{} is the button",
            setup.seats,
            setup.button + 1
        ));
        for (seat, name) in self.names.iter().enumerate() {
            self.lines.push(format!("Seat {}: {name} ({} in chips)", seat + 1, setup.stacks[seat]));
        }
        let mut stacks = setup.stacks;
        let antes = (0..setup.seats)
            .map(|seat| (seat, "the ante", setup.antes[seat]))
            .filter(|&(.., ante)| ante > 0);
        let blinds = posters.iter().zip(["small blind", "big blind", "straddle"]);
        for (seat, kind, owed) in
            antes.chain(blinds.map(|(&seat, kind)| (seat, kind, setup.blinds[seat])))
        {
            let posted = owed.min(stacks[seat]);
            stacks[seat] -= posted;
            self.says(seat, format!("posts {kind} {posted}"), stacks[seat] == 0);
        }
        self.lines.push("*** HOLE CARDS ***".to_owned());
        for (name, holding) in self.names.iter().zip(self.hand.holdings) {
            self.lines.extend(
                holding.map(|holding| format!("Dealt to {name} [{}]", spaced(&holding.cards()))),
            );
        }
    }

    fn betting(&mut self) {
        let (hand, board) = (self.hand, self.hand.table.board());
        let mut betting = Betting::new(hand.table.setup());
        self.uncalled_bet(&betting);
        for step in hand.story() {
            match step {
                Told::Move(played) => {
                    self.says(played.seat(), deed(&played, betting.price()), played.all_in);
                    betting.act(played.action);
                    self.uncalled_bet(&betting);
                }
                Told::Street(street) => {
                    betting.next_street();
                    let (title, last) =
                        (street.to_string().to_uppercase(), street.board_cards() - 1);
                    self.lines.push(match street {
                        Street::Flop => format!("*** FLOP *** [{}]", spaced(&board[..3])),
                        _ => format!(
                            "*** {title} *** [{}] [{}]",
                            spaced(&board[..last]),
                            board[last]
                        ),
                    });
                }
                Told::Show(..) => {}
            }
        }
    }

    fn uncalled_bet(&mut self, betting: &Betting) {
        if let Some((seat, chips)) = betting.returned() {
            self.lines.push(format!("Uncalled bet ({chips}) returned to {}", self.names[seat]));
        }
    }

    /// A seat's cards and what they make, if it showed them.
    fn shown(&self, seat: usize) -> Option<(String, String)> {
        let holding = self.hand.table.shown(seat)?;
        let made = (Hand::of(self.hand.table.board()) + holding).value().category();
        Some((spaced(&holding.cards()), made.to_string()))
    }

    fn showdown(&mut self) {
        let table = &self.hand.table;
        if !table.showdown().is_empty() {
            self.lines.push("*** SHOW DOWN ***".to_owned());
        }
        for seat in table.showdown().iter_after(table.setup().button) {
            let deed = self.shown(seat).map(|(cards, made)| format!("shows [{cards}] ({made})"));
            self.says(seat, deed.unwrap_or_else(|| "mucks hand".to_owned()), false);
        }
        let (pots, values) = (table.pots(), table.values());
        for (place, pot) in pots.iter().enumerate().rev() {
            let name = pot_name(place, pots.len()).to_lowercase();
            for (seat, chips) in pot.split(pot.winners(&values), table.setup().button) {
                self.lines.push(format!("{} collected {chips} from {name}", self.names[seat]));
            }
        }
    }

    fn summary(&mut self) {
        let (table, pots) = (&self.hand.table, self.hand.table.pots());
        let parts = pots.iter().enumerate().filter(|_| pots.len() > 1);
        let parts: String = parts
            .map(|(place, pot)| format!(" {} {}.", pot_name(place, pots.len()), pot.chips))
            .collect();
        self.lines.push("*** SUMMARY ***".to_owned());
        self.lines.push(format!("Total pot {}{parts} | Rake 0", table.betting().pot()));
        if !table.board().is_empty() {
            self.lines.push(format!("Board [{}]", spaced(table.board())));
        }
        let setup = table.setup();
        let roles = [
            (setup.button, " (button)"),
            (setup.seat_from_small_blind(0), " (small blind)"),
            (setup.seat_from_small_blind(1), " (big blind)"),
        ];
        for (seat, name) in self.names.iter().enumerate() {
            let roles: String =
                roles.iter().filter(|(holder, _)| *holder == seat).map(|(_, role)| *role).collect();
            self.lines.push(format!("Seat {}: {name}{roles} {}", seat + 1, self.ending(seat)));
        }
    }

    fn ending(&self, seat: usize) -> String {
        let table = &self.hand.table;
        let fold = table
            .moves()
            .iter()
            .find(|played| played.seat() == seat && played.action == Action::Fold);
        match (fold.map(|fold| fold.street), self.shown(seat), table.won(seat)) {
            (Some(Street::Preflop), ..) => "folded before Flop".to_owned(),
            (Some(street), ..) => {
                format!("folded on the {}", ["", "Flop", "Turn", "River"][street as usize])
            }
            (_, Some((cards, made)), 0) => format!("showed [{cards}] and lost with {made}"),
            (_, Some((cards, made)), won) => {
                format!("showed [{cards}] and won ({won}) with {made}")
            }
            (_, None, 0) => "mucked".to_owned(),
            (_, None, won) => format!("collected ({won})"),
        }
    }
}

fn deed(played: &Move, price: Chips) -> String {
    match played.action {
        Action::Fold => "folds".to_owned(),
        Action::Check => "checks".to_owned(),
        Action::Call => format!("calls {}", played.paid),
        Action::Raise(total) if price == 0 => format!("bets {total}"),
        Action::Raise(total) => format!("raises {} to {total}", total - price),
    }
}

fn pot_name(place: usize, pots: usize) -> String {
    match (place, pots) {
        (_, 1) => "Pot".to_owned(),
        (0, _) => "Main pot".to_owned(),
        (_, 2) => "Side pot".to_owned(),
        _ => format!("Side pot-{place}"),
    }
}
