use crate::cards::Card;
use crate::history::Recorded;
use crate::history::recorded::Told;
use crate::rules::{Action, Chips, MAX_SEATS, Street};

/// The hand as the table numbered `table_number` of a `.phhs` file.
pub fn write(hand: &Recorded, table_number: u64) -> String {
    let setup = hand.table.setup();
    let seats: Vec<usize> = setup.seats_from_button().collect();
    let list = |entry: &dyn Fn(usize) -> String, reversed: bool| {
        let mut entries: Vec<String> = seats.iter().map(|&seat| entry(seat)).collect();
        if reversed {
            entries.reverse();
        }
        format!("[{}]", entries.join(", "))
    };
    let amount = |amount: Option<f64>| match amount {
        Some(amount) => format!("{amount:.*}", hand.decimals.into()),
        None => "inf".to_owned(),
    };
    let forced = |owed: [Chips; MAX_SEATS]| {
        list(&|seat| amount(Some(hand.amount(owed[seat]))), seats.len() == 2)
    };
    let blinds = std::array::from_fn(|seat| setup.blinds[seat] - setup.late_posts[seat]);
    let mut lines = vec![
        format!("[{table_number}]"),
        "variant = 'NT'".to_owned(),
        format!("ante_trimming_status = {}", !setup.whole_antes),
        format!("antes = {}", forced(setup.antes)),
        format!("blinds_or_straddles = {}", forced(blinds)),
        format!("min_bet = {}", amount(Some(hand.amount(setup.big_blind)))),
        format!("starting_stacks = {}", list(&|seat| amount(hand.starting_stack(seat)), false)),
        format!("actions = ['{}']", actions(hand).join("', '")),
    ];
    lines.extend(hand.number.map(|number| format!("hand = {number}")));
    // A JSON string is a TOML one that stays on its line; only TOML also forbids a bare DEL.
    let name = |seat: usize| {
        serde_json::Value::from(&*hand.players[seat]).to_string().replace('\x7f', "\\u007f")
    };
    lines.push(format!("players = {}", list(&name, false)));
    if hand.table.is_settled() {
        lines.push(format!(
            "finishing_stacks = {}",
            list(&|seat| amount(hand.finishing_stack(seat)), false)
        ));
    }
    lines.join("\n") + "\n"
}

fn actions(hand: &Recorded) -> Vec<String> {
    let setup = hand.table.setup();
    let player = |seat: usize| (seat + setup.seats - setup.button - 1) % setup.seats + 1;
    let dealt = setup.seats_from_button().map(|seat| match hand.holdings[seat] {
        Some(holding) => format!("d dh p{} {holding}", player(seat)),
        None => format!("d dh p{} ????", player(seat)),
    });
    let played = hand.story().map(|step| match step {
        Told::Move(played) => match played.action {
            Action::Fold => format!("p{} f", player(played.seat())),
            Action::Check | Action::Call => format!("p{} cc", player(played.seat())),
            Action::Raise(total) => {
                format!("p{} cbr {}", player(played.seat()), hand.amount(total))
            }
        },
        Told::Street(street) => {
            let first = if street == Street::Flop { 0 } else { street.board_cards() - 1 };
            let card =
                |place| hand.table.board().get(place).map_or("??".to_owned(), Card::to_string);
            format!("d db {}", (first..street.board_cards()).map(card).collect::<String>())
        }
        Told::Show(seat, holding) => format!("p{} sm {holding}", player(seat)),
    });
    let mucked = hand.table.mucked().map(|seat| format!("p{} sm", player(seat)));
    dealt.chain(played).chain(mucked).collect()
}
