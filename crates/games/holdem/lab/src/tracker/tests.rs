use manilha_core::testing::blueprint;
use manilha_core::{Deals, Game, Measure, Record, Referee, Rng};
use manilha_holdem::Holdem;
use manilha_holdem::history::{Recorded, read_text};

use super::*;

/// A hand at blinds of 1/2, in which p1, p2… hold `holdings`.
fn hand(stacks: &[u32], holdings: &str, actions: &str) -> Recorded {
    let dealt =
        holdings.split(' ').zip(1..).map(|(cards, player)| format!("d dh p{player} {cards}"));
    let actions: Vec<String> = dealt.chain(actions.split(", ").map(str::to_owned)).collect();
    let (antes, blinds) = (vec![0; stacks.len()], &[1, 2, 0, 0, 0, 0][..stacks.len()]);
    let text = format!(
        "variant = 'NT'\nantes = {antes:?}\nblinds_or_straddles = {blinds:?}\nmin_bet = 2\n\
         starting_stacks = {stacks:?}\nactions = {actions:?}"
    );
    read_text(text).remove(0).unwrap()
}

/// Each seat's rate: `1` done, `0` not done, `-` no chance.
fn marks(hand: &Recorded, stat: Stat) -> String {
    let mark =
        |counts: &Counts| ['-', '0', '1'][(counts[stat].chances + counts[stat].times) as usize];
    count_hand(&hand.table).iter().map(mark).collect()
}

#[test]
fn each_statistic_counts_its_own_chances() {
    let hand = hand(
        &[200; 6],
        "???? AsAh ???? KsKh ???? ????",
        "p3 cc, p4 cbr 8, p5 cc, p6 f, p1 f, p2 cbr 30, p3 f, p4 cc, p5 cc, \
         d db 2c7d9h, p2 cbr 10, p4 cbr 30, p5 f, p2 cc, d db Js, p2 cbr 10, p4 cc, d db 3c, p2 cc, p4 cc",
    );
    assert_eq!(marks(&hand, Stat::Vpip), "011110");
    assert_eq!(marks(&hand, Stat::Pfr), "010100");
    assert_eq!(marks(&hand, Stat::ThreeBet), "01--00");
    assert_eq!(marks(&hand, Stat::ColdCall), "----10");
    assert_eq!(marks(&hand, Stat::RaiseFirstIn), "--0---");
    assert_eq!(marks(&hand, Stat::FoldToThreeBet), "---0--");
    assert_eq!(marks(&hand, Stat::FourBet), "--000-");
    assert_eq!(marks(&hand, Stat::ContinuationBet), "-1----");
    assert_eq!(marks(&hand, Stat::FoldToContinuationBet), "---0--", "the fold came after a raise");
    assert_eq!(marks(&hand, Stat::WonWhenSawFlop), "-1-00-");
    assert_eq!(marks(&hand, Stat::FoldToRaise), "101001");
    assert_eq!(marks(&hand, Stat::WentToShowdown), "-1-10-");
    assert_eq!(marks(&hand, Stat::WonAtShowdown), "-1-0--");
    let aggression: Vec<_> = count_hand(&hand.table).iter().map(Counts::aggression).collect();
    assert_eq!(aggression, [None, Some(2.0), None, Some(1.0), None, None]);
}

#[test]
fn a_walk_is_no_chance_to_play_and_a_steal_comes_from_a_late_seat() {
    let play =
        |actions: &str| hand(&[200; 6], &["????"; 6].join(" "), &format!("p3 f, p4 f, {actions}"));
    let walk = play("p5 f, p6 f, p1 f");
    assert_eq!(marks(&walk, Stat::Vpip), "0-0000");
    assert_eq!(marks(&walk, Stat::Pfr), "0-0000");
    assert_eq!(marks(&walk, Stat::Steal), "0---00");
    let steal = play("p5 cbr 6, p6 f, p1 cbr 20, p2 cbr 50, p5 f, p1 f");
    assert_eq!(marks(&steal, Stat::RaiseFirstIn), "--001-");
    assert_eq!(marks(&steal, Stat::Steal), "----1-");
    assert_eq!(marks(&steal, Stat::FourBet), "-1----");
    assert_eq!(marks(&steal, Stat::FoldToThreeBet), "------", "the opener faced a 4-bet");
    assert_eq!(
        marks(&play("p5 cbr 6, p6 cbr 20, p1 f, p2 f, p5 f"), Stat::FoldToThreeBet),
        "----1-"
    );
}

#[test]
fn a_continuation_bet_is_the_flops_first_and_a_check_raise_needs_a_check() {
    let play = |flop: &str| {
        hand(&[200; 3], "???? ???? ????", &format!("p3 cbr 6, p1 cc, p2 cc, d db 2c7d9h, {flop}"))
    };
    let raised = play("p1 cc, p2 cc, p3 cbr 10, p1 f, p2 cbr 30, p3 f");
    assert_eq!(marks(&raised, Stat::ContinuationBet), "--1");
    assert_eq!(marks(&raised, Stat::FoldToContinuationBet), "10-");
    assert_eq!(marks(&raised, Stat::CheckRaise), "01-");
    assert_eq!(marks(&raised, Stat::WonWhenSawFlop), "010");
    let led_into = play("p1 cbr 10, p2 f, p3 f");
    assert_eq!(marks(&led_into, Stat::ContinuationBet), "---");
    assert_eq!(marks(&led_into, Stat::FoldToContinuationBet), "---");
    let checked = play("p1 cc, p2 cc, p3 cc, d db Js, p1 cbr 10, p2 f, p3 f");
    assert_eq!(marks(&checked, Stat::ContinuationBet), "--0");
    assert_eq!(marks(&checked, Stat::CheckRaise), "---");
}

#[test]
fn an_all_in_before_the_flop_is_a_showdown_paid_near_its_equity() {
    let hand = hand(&[200, 200], "KsKh AsAh", "p2 cbr 200, p1 cc, d db Kc7d9h, d db Js, d db 3c");
    assert_eq!(marks(&hand, Stat::WentToShowdown), "11");
    assert_eq!(marks(&hand, Stat::ThreeBet), "--", "an all-in cannot be re-raised");
    let mut ledger = Ledger::default();
    ledger.add(&hand);
    let aces = ledger.account("p2").total().unwrap().winnings;
    assert_eq!(aces.actual.value(), -10_000.0);
    assert!((aces.at_equity.value() / 20_000.0 + 0.5 - 0.82637).abs() < 0.015, "{aces:?}");
}

#[test]
fn equities_before_the_flop_are_near_the_exact_ones() {
    use manilha_holdem::cards::{Card, Holding};
    use manilha_holdem::odds::{Hand, each_run_out};
    use manilha_holdem::rules::{Action, Setup, TableState};

    let (mut rng, mut errors) = (Rng::new(1), Vec::new());
    for seats in [2, 2, 2, 2, 3, 3, 4, 6, 6, 10] {
        let mut deck = Card::DECK;
        rng.shuffle(&mut deck);
        let (board, rest) = deck.split_at(5);
        let holdings =
            Vec::from_iter(rest.chunks(2).take(seats).map(|two| Holding::new(two[0], two[1])));
        let (mut exact, mut values) = (vec![0.0; seats], Vec::new());
        each_run_out(Hand::default(), &[board, &rest[2 * seats..]].concat(), 5, &mut |board| {
            values.clear();
            values.extend(holdings.iter().map(|&holding| (board + holding).value()));
            let best = values.iter().max();
            let winners = || (0..seats).filter(|&seat| Some(&values[seat]) == best);
            let share = 1.0 / winners().count() as f64;
            winners().for_each(|seat| exact[seat] += share);
        });
        let mut table = TableState::new(&Setup::new(&vec![2; seats], 0, 1, 2));
        while table.betting().turn().is_some() {
            table.act(Action::Call);
        }
        [&board[..3], &board[3..4], &board[4..]].into_iter().for_each(|cards| table.deal(cards));
        let won = all_in_equity(&table, &std::array::from_fn(|seat| holdings.get(seat).copied()));
        let (pot, boards) = (2.0 * seats as f64, exact.iter().sum::<f64>());
        errors
            .extend(exact.iter().zip(won.unwrap()).map(|(exact, won)| won / pot - exact / boards));
    }
    let typical =
        (errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64).sqrt();
    assert!(typical < 0.008 && errors.iter().all(|error| error.abs() < 0.02), "{errors:?}");
}

#[test]
fn each_pot_of_a_later_all_in_is_paid_at_its_exact_equity() {
    let start = "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cc, d db Js";
    let play = |ending: &str| hand(&[21, 63, 200], "AsAh KsKh QsQh", &format!("{start}, {ending}"));
    let all_in = play("p1 cbr 19, p2 cbr 61, p3 cc, d db Qc");
    // Of 42 rivers, two kings and two queens change the winner. The pots hold 63 and 84.
    let won = all_in_equity(&all_in.table, &all_in.holdings).unwrap();
    assert_eq!(won[..3], [57.0, 3.0 + 80.0, 3.0 + 4.0]);
    let bet_to_the_river = play("p1 cbr 19, p2 cc, p3 cc, d db Qc, p2 cc, p3 cc");
    assert_eq!(all_in_equity(&bet_to_the_river.table, &bet_to_the_river.holdings), None);
}

/// Plays duplicate sets among `specs`, and gives the tracker with each player's chips.
fn track(rules: &[(&str, &str)], specs: &[&str], sets: u64) -> (RunTracker, Vec<i64>) {
    let game = Holdem::with_rules(rules).unwrap();
    let names: Vec<String> = (0..specs.len()).map(|player| format!("player {player}")).collect();
    let (mut tracker, mut chips) = (RunTracker::new(&game, &names), vec![0; specs.len()]);
    for (set, players) in
        (0..sets).flat_map(|set| game.seatings().into_iter().map(move |players| (set, players)))
    {
        let agents = players.iter().map(|&player| blueprint(&game, specs[player]).make());
        let mut referee = Referee::new(&game, agents.collect());
        let end = referee.play(Deals::new(3, set), |seat| {
            Rng::new(set).fork((seat * 10 + players[seat]) as u64)
        });
        players.iter().zip(end.public().totals).for_each(|(&player, won)| chips[player] += won);
        let moves = referee.transcript().moves.as_bytes();
        let record = Record {
            number: 1,
            set,
            batch: set,
            players: &players,
            deals: Deals::new(3, set),
            moves,
        };
        tracker.add(&record).unwrap();
    }
    (tracker, chips)
}

#[test]
fn what_a_player_won_from_each_other_adds_up_to_their_winnings() {
    let rules = [("hands", "20"), ("stack", "700/3001/10000")];
    let (mut tracker, chips) = track(&rules, &["random", "call", "random"], 3);
    let mut ledger = Ledger::default();
    assert_eq!(tracker.enter_in(&mut ledger), 180);
    let totals: Vec<_> = ledger.accounts().iter().map(|account| account.total().unwrap()).collect();
    for ((row, total), chips) in tracker.who_won_from_whom().values.iter().zip(&totals).zip(chips) {
        assert!((row.iter().flatten().sum::<f64>() - chips as f64 / 180.0).abs() < 1e-9);
        assert!((total.winnings.actual.value() - chips as f64 / 180.0).abs() < 1e-9);
        assert_eq!(total.winnings.actual.units(), 60, "one observation a deal");
    }
    assert!(totals.iter().map(|total| total.winnings.at_equity.value()).sum::<f64>().abs() < 1e-6);
}

#[test]
fn duplicate_play_cancels_all_the_luck_between_equal_players() {
    let (mut tracker, _) = track(&[("hands", "50")], &["call"; 6], 1);
    let mut ledger = Ledger::default();
    assert_eq!((tracker.enter_in(&mut ledger), ledger.accounts().len()), (300, 6));
    for account in ledger.accounts() {
        let interval = account.total().unwrap().winnings.actual.mean().ci95;
        assert!(interval.iter().all(|bound| bound.abs() < 1e-6), "{interval:?}");
    }
}
