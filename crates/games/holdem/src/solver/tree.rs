//! The betting, cards aside.
//!
//! A player's *sequence* is its last action so far, or the start of the round. A hand's reach and its value depend
//! only on its own player's sequence, so a walk never visits the other player's decisions.

use std::collections::VecDeque;

use manilha_core::{Error, Result, Text, t};

use super::matrix::COLUMNS;
use crate::rules::{Action, Chips};

const MAX_DECISIONS: usize = 100_000;

pub struct Tree {
    /// One for each street that is left.
    pub rounds: Vec<Round>,
}

/// The betting of one street, after every line that comes to it.
#[derive(Default)]
pub struct Round {
    /// The start of each line. Players who are all-in go straight to a [`Next::Call`].
    pub starts: Vec<Next>,
    pub nodes: Vec<Node>,
    /// Each player's decisions, parents first.
    pub(super) choices: [Vec<Choice>; 2],
    /// How many actions each player has at all of them.
    pub(super) actions: [usize; 2],
    pub(super) folds: Ends,
    pub(super) calls: Ends,
}

/// What an action leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// One of the round's nodes.
    Node(usize),
    Fold,
    /// The bets are level. This start of the next round follows, or the showdown.
    Call(usize),
}

/// A decision.
#[derive(Clone, Debug)]
pub struct Node {
    pub player: usize,
    /// With this street's bets.
    pub pot: Chips,
    /// Each player's total on this street.
    pub bets: [Chips; 2],
    /// What each had behind when the street began.
    pub stack: Chips,
    /// Bets and raises so far on this street.
    pub raises: u32,
    pub actions: Vec<(Action, Next)>,
    pub(super) sequences: [usize; 2],
    /// The sequence of the first action. The others follow it.
    pub(super) first: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub parent: usize,
    pub first: usize,
    pub actions: usize,
}

/// Lines that end the round in one way.
#[derive(Default)]
pub(super) struct Ends {
    count: usize,
    /// As each player sees them. Those that fill the last block are worth nothing.
    pub blocks: [Vec<[End; COLUMNS]>; 2],
}

#[derive(Clone, Copy, Default)]
pub(super) struct End {
    pub sequence: u32,
    /// What the player wins, counting half of the first pot as its own; at a showdown, what the winner does.
    /// It is 1 where another round follows.
    pub chips: f32,
}

impl Ends {
    pub fn len(&self) -> usize {
        self.count
    }

    fn push(&mut self, sequences: [usize; 2], chips: [f32; 2]) {
        for (player, blocks) in self.blocks.iter_mut().enumerate() {
            blocks.resize(self.count / COLUMNS + 1, Default::default());
            blocks[self.count / COLUMNS][self.count % COLUMNS] =
                End { sequence: sequences[player] as u32, chips: chips[player] };
        }
        self.count += 1;
    }
}

/// The totals that a player may bet or raise to, at a node of a round.
pub(super) type Totals<'a> = &'a dyn Fn(usize, &Node) -> Vec<Chips>;

impl Tree {
    pub(super) fn new(
        pot: Chips,
        stack: Chips,
        rounds: usize,
        line: &[Action],
        totals: Totals<'_>,
    ) -> Result<Tree> {
        Tree::after(pot, stack, rounds, line, 0, totals)
    }

    /// The same, where the first `settled` actions of the line leave no other choice.
    pub(super) fn after(
        pot: Chips,
        stack: Chips,
        rounds: usize,
        line: &[Action],
        settled: usize,
        totals: Totals<'_>,
    ) -> Result<Tree> {
        let (mut tree, mut arriving) = (Tree { rounds: Vec::new() }, vec![(pot, stack)]);
        for index in 0..rounds {
            let mut builder = Builder {
                round: Round::default(),
                is_last: index + 1 == rounds,
                unsettled: line.len().saturating_sub(settled),
                waiting: VecDeque::new(),
                leaving: Vec::new(),
            };
            builder.start(&arriving, if index == 0 { line } else { &[] });
            let room = MAX_DECISIONS - tree.decisions();
            while let Some((node, line)) = builder.waiting.pop_front() {
                let totals = totals(index, &node);
                builder.expand(node, totals, line)?;
                if builder.round.nodes.len() + builder.waiting.len() > room {
                    let most = Text::count(MAX_DECISIONS as u64);
                    return Err(Error::input(t!("solver-large-tree", most)));
                }
            }
            tree.rounds.push(builder.round);
            arriving = builder.leaving;
        }
        Ok(tree)
    }

    /// Some lines with no betting, in which a showdown wins or loses one chip.
    pub(super) fn all_in(rounds: usize, lines: usize) -> Tree {
        let round = |_| {
            let mut round =
                Round { starts: (0..lines).map(Next::Call).collect(), ..Round::default() };
            (0..lines).for_each(|line| round.calls.push([line; 2], [1.0; 2]));
            round
        };
        Tree { rounds: (0..rounds).map(round).collect() }
    }

    pub fn decisions(&self) -> usize {
        self.rounds.iter().map(|round| round.nodes.len()).sum()
    }

    /// The lines that end in a fold or a showdown.
    pub fn endings(&self) -> usize {
        let folds: usize = self.rounds.iter().map(|round| round.folds.len()).sum();
        folds + self.rounds.last().map_or(0, |round| round.calls.len())
    }
}

impl Round {
    /// The sequences before this one are the starts, padded to whole blocks.
    pub(super) fn first_action(&self) -> usize {
        self.starts.len().next_multiple_of(COLUMNS)
    }

    pub(super) fn sequences(&self, player: usize) -> usize {
        self.first_action() + self.actions[player]
    }
}

impl Node {
    pub fn to_call(&self) -> Chips {
        self.bets[1 - self.player] - self.bets[self.player]
    }

    /// The legal actions among these totals, from the most passive.
    fn options(&self, mut totals: Vec<Chips>) -> Vec<Action> {
        let facing = self.bets[1 - self.player];
        for total in &mut totals {
            *total = (*total).max(facing + self.to_call().max(1)).min(self.stack);
        }
        totals.retain(|&total| total > facing);
        totals.sort_unstable();
        totals.dedup();
        let passive: &[Action] =
            if self.to_call() == 0 { &[Action::Check] } else { &[Action::Fold, Action::Call] };
        passive.iter().copied().chain(totals.into_iter().map(Action::Raise)).collect()
    }
}

struct Builder<'a> {
    round: Round,
    is_last: bool,
    /// How many actions at the end of the real line have others beside them.
    unsettled: usize,
    /// The nodes that have a number but no actions yet, each with what is left of the real line if it is on it.
    waiting: VecDeque<(Node, &'a [Action])>,
    /// The pot and the stack after each call.
    leaving: Vec<(Chips, Chips)>,
}

impl<'a> Builder<'a> {
    fn start(&mut self, arriving: &[(Chips, Chips)], line: &'a [Action]) {
        for (start, &(pot, stack)) in arriving.iter().enumerate() {
            let node = Node {
                player: 0,
                pot,
                bets: [0; 2],
                stack,
                raises: 0,
                actions: Vec::new(),
                sequences: [start; 2],
                first: 0,
            };
            let next = if stack == 0 { self.call(&node) } else { self.wait(node, line) };
            self.round.starts.push(next);
        }
    }

    fn wait(&mut self, node: Node, line: &'a [Action]) -> Next {
        self.waiting.push_back((node, line));
        Next::Node(self.round.nodes.len() + self.waiting.len() - 1)
    }

    fn call(&mut self, after: &Node) -> Next {
        let chips = if self.is_last { after.pot as f32 / 2.0 } else { 1.0 };
        self.round.calls.push(after.sequences, [chips; 2]);
        self.leaving.push((after.pot, after.stack - after.bets[0]));
        Next::Call(self.leaving.len() - 1)
    }

    fn expand(&mut self, mut node: Node, mut totals: Vec<Chips>, line: &'a [Action]) -> Result<()> {
        // A real bet above the shorter stack is all-in.
        let taken = line.first().map(|&action| match action {
            Action::Raise(total) => Action::Raise(total.min(node.stack)),
            other => other,
        });
        if let Some(Action::Raise(total)) = taken {
            totals.push(total);
        }
        let (player, mut options) = (node.player, node.options(totals));
        if let Some(action) = taken.filter(|action| !options.contains(action)) {
            return Err(no_such_action(action));
        }
        options.retain(|&action| line.len() <= self.unsettled || taken == Some(action));
        node.first = self.round.sequences(player);
        self.round.actions[player] += options.len();
        let (parent, first) = (node.sequences[player], node.first);
        self.round.choices[player].push(Choice { parent, first, actions: options.len() });
        let index = self.round.nodes.len();
        self.round.nodes.push(node.clone());
        for (sequence, action) in (first..).zip(options) {
            let rest = if taken == Some(action) { &line[1..] } else { &[] };
            let next = self.after(&node, action, sequence, rest);
            if let (Next::Fold | Next::Call(_), [late, ..]) = (next, rest) {
                return Err(no_such_action(*late));
            }
            self.round.nodes[index].actions.push((action, next));
        }
        Ok(())
    }

    fn after(&mut self, node: &Node, action: Action, sequence: usize, line: &'a [Action]) -> Next {
        let (player, mut after) = (node.player, node.clone());
        after.sequences[player] = sequence;
        after.player = 1 - player;
        after.bets[player] = match action {
            Action::Fold | Action::Check => node.bets[player],
            Action::Call => node.bets[1 - player],
            Action::Raise(total) => total,
        };
        after.pot += after.bets[player] - node.bets[player];
        match action {
            Action::Fold => {
                let mut chips = [(node.pot - node.to_call()) as f32 / 2.0; 2];
                chips[player] *= -1.0;
                self.round.folds.push(after.sequences, chips);
                Next::Fold
            }
            Action::Check if player == 0 => self.wait(after, line),
            Action::Check | Action::Call => self.call(&after),
            Action::Raise(_) => self.wait(Node { raises: node.raises + 1, ..after }, line),
        }
    }
}

pub(super) fn no_such_action(action: Action) -> Error {
    Error::input(t!("solver-no-such-action", action = action.to_string()))
}
