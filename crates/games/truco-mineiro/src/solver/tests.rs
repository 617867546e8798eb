//! The solver against a plain, uncut tree played by the real rules, on a small deck; and against known values.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use manilha_ai::cfr::Pass;
use manilha_core::{Game, Rng, Seat, Turn, Unheard};
use manilha_truco::opponent;

use super::chances::Payoffs;
use super::exploit::Tabulated;
use super::hands::{self, Deck};
use super::one_hand::HandSolver;
use super::variant::Shoe;
use super::*;
use crate::agents::{self, Choice, legal};
use crate::prospects::match_chance;
use crate::testing::card;
use crate::{Action, Card, State, View};

const FACE_DOWN: Variant = Variant { hides: [true; 2], ..Variant::MINEIRO };
/// Pairs, so that every round can tie, and a manilha.
const SMALL: [&str; 7] = ["Qd", "Qh", "2d", "2h", "3d", "3h", "4c"];

fn small_deck() -> Deck {
    let mut deck = Deck::default();
    SMALL.iter().for_each(|text| deck[hands::strength(card(text), None)] += 1.0);
    deck
}

fn rough_chances(variant: Variant) -> Chances {
    let mut chances = Chances::default();
    for (score, seat) in variant.scores().flat_map(|score| [(score, 0), (score, 1)]) {
        chances.set((
            score,
            seat,
            match_chance(variant.stakes, score[seat], score[opponent(seat)]),
        ));
    }
    chances
}

fn hand(variant: Variant, score: Score) -> Subgame {
    Subgame { variant, score, shoe: 0 }
}

fn small_plan(variant: Variant, score: Score) -> Plan {
    let (deck, later) = (small_deck(), rough_chances(variant));
    let mut solver = HandSolver::new(variant, score, &deck, &later);
    solver.learn(&deck, 1e-4);
    Plan::solved(hand(variant, score), deck, solver.solved(&deck))
}

/// Every deal of the small deck, by the hand of `seat`.
fn deals(variant: Variant, score: Score, seat: Seat) -> Vec<Vec<(State, f64)>> {
    let hands = (0u8..128).filter(|bits| bits.count_ones() == 3);
    let cards = |bits: u8| -> [Card; 3] {
        (0..7)
            .filter(|place| bits >> place & 1 == 1)
            .map(|place| card(SMALL[place]))
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    };
    let deal = |own, other| {
        let (mut state, mut dealt) = (State::at_score(score, 0), [cards(own), cards(other)]);
        dealt.swap(0, seat);
        variant.game().deal_cards(&mut state, &dealt, None, &mut Unheard);
        (state, 1.0 / 140.0)
    };
    hands
        .clone()
        .map(|own| {
            hands.clone().filter(|other| own & other == 0).map(|other| deal(own, other)).collect()
        })
        .collect()
}

struct Plain<'a> {
    variant: Variant,
    seat: Seat,
    payoffs: Payoffs,
    opponent: &'a dyn Fn(View<'_>) -> Choice,
}

impl Plain<'_> {
    fn best_response(&self, score: Score) -> f64 {
        deals(self.variant, score, self.seat).iter().map(|deals| self.best(deals)).sum()
    }

    /// `deals` are those that the seat cannot tell apart, each with its probability.
    fn best(&self, deals: &[(State, f64)]) -> f64 {
        let first = &deals[0].0;
        if let Some(ending) = first.public.ending() {
            let chance = self.payoffs.chance(ending.winner, first.public.stake.accepted());
            return chance * deals.iter().map(|(_, weight)| weight).sum::<f64>();
        }
        if first.public.actor() == self.seat {
            let actions = legal(self.variant.game().view(first, self.seat)).into_iter();
            return actions.map(|action| self.best_after(deals, action)).fold(0.0, f64::max);
        }
        self.seen_apart(deals).values().map(|deals| self.best(deals)).sum()
    }

    fn best_after(&self, deals: &[(State, f64)], action: Action) -> f64 {
        self.best(
            &deals
                .iter()
                .map(|&(state, weight)| (after(state, action), weight))
                .collect::<Vec<_>>(),
        )
    }

    /// The deals after the opponent's move, by what the seat sees of it.
    fn seen_apart(&self, deals: &[(State, f64)]) -> BTreeMap<String, Vec<(State, f64)>> {
        let (game, mut apart) = (self.variant.game(), BTreeMap::<_, Vec<_>>::new());
        for &(state, weight) in deals {
            let view = game.view(&state, opponent(self.seat));
            for (action, share) in
                (self.opponent)(view).actions.into_iter().filter(|&(_, share)| share > 0.0)
            {
                assert!(legal(view).contains(&action), "{action} in {:?}", state.public);
                // The solver does not tell suits apart, and they tell nothing.
                let seen = match action {
                    Action::Play(card) => hands::strength(card, None).to_string(),
                    Action::Hide(_) => "hide".to_owned(),
                    call => call.to_string(),
                };
                apart.entry(seen).or_default().push((after(state, action), weight * share));
            }
        }
        apart
    }
}

fn after(mut state: State, action: Action) -> State {
    crate::rules::apply(&mut state, action, &mut Unheard);
    state
}

/// With every raise, with needless ones for either seat, with mão de onze and with mão de ferro.
const SCORES: [Score; 6] = [[0, 1], [2, 7], [9, 4], [11, 5], [8, 11], [11, 11]];

fn hands() -> impl Iterator<Item = (Variant, Score)> {
    let others = [
        (FACE_DOWN, [3, 6]),
        (FACE_DOWN, [9, 4]),
        (FACE_DOWN, [11, 5]),
        (FACE_DOWN, [8, 8]),
        (Variant::MINAS, [2, 6]),
        (Variant::MINAS, [4, 10]),
    ];
    SCORES.map(|score| (Variant::MINEIRO, score)).into_iter().chain(others)
}

#[test]
fn no_line_that_was_cut_does_better_against_the_solved_strategy() {
    for (variant, score) in hands() {
        let plan = small_plan(variant, score);
        let best = [0, 1].map(|seat| {
            let payoffs = plan.payoffs(seat);
            let plain =
                Plain { variant, seat, payoffs, opponent: &|view| plan.choice(view).unwrap() }
                    .best_response(score);
            let cut = plan.chance(Pass::Respond, seat, &payoffs).unwrap();
            assert!((plain - cut).abs() < 2e-6, "{score:?}, seat {seat}: {plain} against {cut}");
            plain
        });
        assert!((-1e-6..1e-3).contains(&(best[0] + best[1] - 1.0)), "{score:?}: {best:?}");
    }
}

#[test]
fn a_best_response_to_a_policy_is_that_of_the_plain_tree() {
    let names = [
        "expert", "example2", "random", "example1", "expert", "example2", "expert", "random",
        "example1", "example2", "expert", "random",
    ];
    for (name, (variant, score)) in names.into_iter().zip(hands()) {
        let policy = agents::policy(name).unwrap();
        for seat in 0..2 {
            let payoffs = rough_chances(variant).payoffs(variant.stakes, score, seat);
            let plain = Plain { variant, seat, payoffs, opponent: &policy }.best_response(score);
            let vectors =
                Tabulated::new(variant, policy, score, None).respond(&small_deck(), seat, &payoffs);
            assert!(
                (plain - vectors).abs() < 2e-6,
                "{name} at {score:?}: {plain} against {vectors}"
            );
        }
    }
}

#[test]
fn prices_are_the_values_of_the_plain_tree() {
    let (rng, mut priced) = (&mut Rng::new(7), 0);
    for (variant, score) in hands() {
        let plan = small_plan(variant, score);
        for seat in [0, 1].repeat(15) {
            let plain = Plain {
                variant,
                seat,
                payoffs: plan.payoffs(seat),
                opponent: &|view| plan.choice(view).unwrap(),
            };
            let mut deals = deals(variant, score, seat).swap_remove(rng.below(35));
            while let Turn::Seat(actor) = variant.game().turn(&deals[0].0.public) {
                let total: f64 = deals.iter().map(|(_, weight)| weight).sum();
                if actor != seat {
                    // A tremble would blur the range behind a rare move.
                    let weight = |deals: &Vec<(State, f64)>| {
                        deals.iter().map(|(_, weight)| weight).sum::<f64>()
                    };
                    deals = plain
                        .seen_apart(&deals)
                        .into_values()
                        .max_by(|a, b| weight(a).total_cmp(&weight(b)))
                        .unwrap();
                    continue;
                }
                let prices = plan.prices(variant.game().view(&deals[0].0, seat)).unwrap();
                let is_rough = |it: &&Priced| {
                    !it.is_solved && variant == FACE_DOWN && it.action != Action::Raise
                };
                for Priced { action, chance, is_solved } in prices.iter().filter(|it| !is_rough(it))
                {
                    // The price of a cut raise leaves out three ties, which this deck often deals.
                    let exact = plain.best_after(&deals, *action) / total;
                    assert!(
                        (chance - exact).abs() < if *is_solved { 0.01 } else { 0.06 },
                        "{action}: {chance} for {exact} in {:?}",
                        deals[0].0
                    );
                    priced += 1;
                }
                let exact =
                    Vec::from_iter(prices[..prices.len() - 1].iter().filter(|it| !is_rough(it)));
                let action = exact[rng.below(exact.len())].action;
                deals.iter_mut().for_each(|(state, _)| *state = after(*state, action));
            }
        }
    }
    assert!(priced > 1000, "{priced}");
}

#[test]
fn solving_the_last_scores_gives_their_known_values() {
    let folder = tempfile::tempdir().unwrap();
    let proved = MatchSolver::open(folder.path(), Variant::MINEIRO, Variant::MINEIRO.shoes(), 1e-3)
        .unwrap()
        .run(2, &|_| {})
        .unwrap();
    for (score, known) in [([11, 11], 0.445727), ([11, 10], 0.633997), ([10, 11], 0.366065)] {
        let ([low, high], value) = (proved.bounds(score), proved.values.of(score, 0));
        assert!(
            low - 3e-6 <= known && known <= high + 3e-6 && high - low < 1e-4,
            "{score:?}: {low} to {high}"
        );
        assert!((value - known).abs() < 1e-5, "{score:?}: {value}");
    }
}

#[test]
fn the_embedded_values_hold_the_known_ones_within_narrow_bounds() {
    let proved = &Book::embedded(Variant::MINEIRO).unwrap().proved;
    let known = [
        ([11, 11], 0.445727, 3e-6),
        ([11, 10], 0.633997, 3e-6),
        ([10, 11], 0.366065, 3e-6),
        ([11, 0], 0.983904, 3e-6),
        ([10, 10], 0.47145, 2e-5),
        ([9, 9], 0.4833, 2e-4),
    ];
    for (score, known, margin) in known {
        assert!(
            (proved.values.of(score, 0) - known).abs() <= margin,
            "{score:?}: {}",
            proved.values.of(score, 0)
        );
    }
    for score in proved.variant.scores() {
        let ([low, high], value) = (proved.bounds(score), proved.values.of(score, 0));
        assert!(low <= value && value <= high && high - low <= 0.003, "{score:?}");
    }
}

fn small_shoes() -> Vec<Shoe> {
    vec![Shoe { deck: small_deck(), chance: 1.0, vira: None }]
}

fn solve_small(folder: &Path, stages: usize) -> manilha_core::Result<Proved> {
    MatchSolver::open(folder, Variant::MINEIRO, small_shoes(), 1e-2)?.run(stages, &|_| {})
}

#[test]
fn a_solve_goes_on_after_a_stop_and_mends_what_was_damaged() {
    let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let unbroken = solve_small(whole.path(), 4).unwrap();
    solve_small(broken.path(), 3).unwrap();
    let [flipped, cut] = [[10, 10], [11, 10]]
        .map(|score| ScoreFile::path(broken.path(), hand(Variant::MINEIRO, score)));
    let mut bytes = std::fs::read(&flipped).unwrap();
    bytes[5000] ^= 1;
    std::fs::write(&flipped, &bytes).unwrap();
    std::fs::write(&cut, &bytes[..100]).unwrap();
    let refusal = |score| {
        ScoreFile::open(broken.path(), hand(Variant::MINEIRO, score), 1e-2)
            .err()
            .unwrap()
            .to_string()
    };
    assert!(refusal([10, 10]).contains("10-10.strategy is damaged"));
    assert!(refusal([9, 10]).contains("09-10.strategy is missing"));
    assert_eq!(solve_small(broken.path(), 4).unwrap(), unbroken);
    assert_eq!(
        std::fs::read(flipped).unwrap(),
        std::fs::read(ScoreFile::path(whole.path(), hand(Variant::MINEIRO, [10, 10]))).unwrap()
    );
}

#[test]
fn a_file_of_other_rules_or_a_newer_format_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    solve_small(folder.path(), 1).unwrap();
    let path = ScoreFile::path(folder.path(), hand(Variant::MINEIRO, [11, 11]));
    let sealed = |version, rules: &str| {
        let envelope = manilha_store::Envelope { kind: "manilha-truco-mineiro-solve", version };
        envelope.seal(postcard::to_stdvec(rules).unwrap())
    };
    for (bytes, refusal) in [(sealed(3, ""), "newer Manilha"), (sealed(2, "vira"), "other rules")] {
        std::fs::write(&path, &bytes).unwrap();
        assert!(solve_small(folder.path(), 1).unwrap_err().to_string().contains(refusal));
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_second_solve_is_refused_while_the_first_runs() {
    let (folder, refused) = (tempfile::tempdir().unwrap(), AtomicUsize::new(0));
    let try_another = |_| {
        assert!(
            solve_small(folder.path(), 1)
                .unwrap_err()
                .to_string()
                .contains("being written by another")
        );
        refused.fetch_add(1, Ordering::Relaxed);
    };
    MatchSolver::open(folder.path(), Variant::MINEIRO, small_shoes(), 1e-2)
        .unwrap()
        .run(1, &try_another)
        .unwrap();
    assert_eq!(refused.into_inner(), 1);
}

#[test]
fn a_solve_stored_in_each_format_still_opens_and_plays() {
    for format in 1..=2 {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("fixtures/solution-format-{format}"));
        let proved = Proved::find(Variant::MINEIRO, &folder).unwrap().unwrap();
        let file =
            ScoreFile::open(&folder, hand(Variant::MINEIRO, [11, 11]), proved.tolerance).unwrap();
        let payoffs = proved.best.payoffs(proved.variant.stakes, [11, 11], 0);
        let best =
            Plan::stored(file, small_deck(), payoffs).unwrap().chance(Pass::Respond, 0, &payoffs);
        assert!((best.unwrap() - proved.bounds([11, 11])[1]).abs() < 1e-6);
    }
}

#[test]
fn a_stored_solve_of_paulista_still_opens_and_is_near_its_value() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/solution-paulista-format-2");
    let proved = Proved::find(Variant::PAULISTA, &folder).unwrap().unwrap();
    let subgame = Subgame { shoe: 4, ..hand(Variant::PAULISTA, [11, 11]) };
    let file = ScoreFile::open(&folder, subgame, proved.tolerance).unwrap();
    let payoffs = proved.payoffs([11, 11], 0);
    let plan = Plan::stored(file, Variant::PAULISTA.shoes()[4].deck, payoffs).unwrap();
    let best = plan.chance(Pass::Respond, 0, &payoffs).unwrap();
    assert!((best - 0.44678).abs() < 5e-5, "{best}");
}

#[test]
fn a_compact_strategy_replaces_only_its_own_kind() {
    let check = |path| {
        Book::check_replaceable(Variant::MINEIRO, &Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
    };
    assert!(check("src/solver/embedded/mineiro.bin").is_ok() && check("new.bin").is_ok());
    let solve =
        ["fixtures/solution-format-1/values.bin", "fixtures/solution-format-1/11-11.strategy"];
    for other in solve.into_iter().chain(["Cargo.toml"]) {
        assert!(check(other).unwrap_err().to_string().contains("not a compact strategy"));
    }
}

/// The other solver, baixada-cards/truco-solver, gives its dealer 55.4% here, for one deck.
#[test]
fn paulista_at_eleven_all_has_the_value_that_another_solver_found() {
    let (variant, later) = (Variant::PAULISTA, Chances::default());
    let mut solver = HandSolver::new(variant, [11, 11], &variant.shoes()[0].deck, &later);
    let by_deck =
        variant.shoes().into_iter().map(|shoe| (solver.learn(&shoe.deck, 1e-5)[0], shoe.chance));
    let by_deck: Vec<(f64, f64)> = by_deck.collect();
    assert!((1.0 - by_deck[0].0 - 0.554).abs() < 3e-4, "{by_deck:?}");
    let mean: f64 = by_deck.iter().map(|(value, chance)| value * chance).sum();
    let embedded = Book::embedded(variant).unwrap().proved.values.of([11, 11], 0);
    assert!((mean - embedded).abs() < 3e-5, "{mean} against {embedded}");
}

#[test]
fn the_other_embedded_solves_have_narrow_bounds_and_known_values() {
    let [paulista, minas] =
        [Variant::PAULISTA, Variant::MINAS].map(|it| Book::embedded(it).unwrap());
    assert!(paulista.proved.is_complete() && paulista.proved.widest_bounds() <= 0.005);
    assert!(minas.proved.is_complete() && minas.proved.widest_bounds() <= 0.003);
    assert!((paulista.proved.values.of([10, 10], 1) - 0.528).abs() < 5e-4);
    // One hand decides the match, as at 11 to 11 under the usual stakes.
    assert!((minas.proved.values.of([10, 10], 0) - 0.445727).abs() < 3e-6);
}

#[test]
fn a_hand_that_is_thrown_away_is_taken_with_an_open_card() {
    let book = Book::embedded(Variant::PAULISTA).unwrap();
    let game = Variant::PAULISTA.game();
    let after = |moves: &[Action]| {
        let mut state = State::at_score([9, 9], 0);
        let dealt = [["Kd", "3d", "3h"], ["Kh", "4d", "5d"]].map(|hand| hand.map(card));
        game.deal_cards(&mut state, &dealt, Some(card("6c")), &mut Unheard);
        let state = moves.iter().fold(state, |state, &action| after(state, action));
        let plan = book.plan(Variant::PAULISTA.subgame(&state.public)).unwrap();
        plan.choice(game.view(&state, state.public.actor())).unwrap().actions[0]
    };
    let thrown = [Action::Play(card("Kd")), Action::Play(card("Kh")), Action::Hide(card("3d"))];
    assert_eq!(after(&thrown), (Action::Play(card("4d")), 1.0));
    assert_eq!(after(&[&thrown[..], &[Action::Raise]].concat()), (Action::Fold, 1.0));
}
