//! A game as numbers, for methods that learn from arrays.

use std::ops::Range;

use crate::{Action, Deals, Game, Match, Unheard, View};

/// More numbers than any observation has.
const MAX_LENGTH: usize = 4096;

/// A game whose views are vectors of one length, and whose actions are numbered from 0.
///
/// Trained models depend on both, so under given rules neither ever changes.
pub trait Encoded: Game {
    /// Writes the same fields, in the same order, for every view.
    fn observe(view: View<'_, Self>, observation: &mut Observation<'_>);

    /// What each number of an action stands for. Unless a game says otherwise, the numbers are the
    /// actions' codes, which then run from 0 with no gap.
    fn action_names(&self) -> Vec<String> {
        (0..).map_while(Self::Action::from_code).map(|action| action.to_string()).collect()
    }

    /// Offers the actions of the seat whose turn it is. `legal` comes empty, for a game that lists them first.
    #[inline]
    fn offer(view: View<'_, Self>, legal: &mut Vec<Self::Action>, mut offer: Offer<'_>) {
        Self::legal(view, legal);
        legal.iter().for_each(|action| offer.add(action.code() as usize));
    }

    /// The action behind a number that was offered for this view.
    #[inline]
    fn numbered(_view: View<'_, Self>, number: usize) -> Self::Action {
        Self::Action::from_code(number as u64).expect("an offered number is an action's code")
    }

    /// The parts of an observation, in order.
    fn fields(&self) -> Vec<Field> {
        let (mut played, mut fields) = (Match::new(self, Deals::new(0, 0)), Vec::new());
        played.advance(&mut Unheard);
        let rest = &mut vec![0.0; MAX_LENGTH];
        Self::observe(played.view(0), &mut Observation { rest, fields: Some(&mut fields) });
        fields
    }
}

/// A bit for each number of an action, from the lowest of the first word. They come clear.
pub struct Offer<'a>(pub &'a mut [u64]);

impl Offer<'_> {
    #[inline]
    pub fn add(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }
}

/// A named part of an observation.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: &'static str,
    pub help: &'static str,
    pub places: Range<usize>,
}

/// A view being written as numbers from 0 to 1. The call that writes a field also documents it.
pub struct Observation<'a> {
    rest: &'a mut [f32],
    fields: Option<&'a mut Vec<Field>>,
}

impl<'a> Observation<'a> {
    /// Writes `view` into `zeros`, which is as long as the game's fields together.
    #[inline]
    pub fn write<G: Encoded>(view: View<'_, G>, zeros: &'a mut [f32]) {
        G::observe(view, &mut Self { rest: zeros, fields: None });
    }

    /// The next `length` numbers, all 0.
    #[inline]
    pub fn field(
        &mut self,
        name: &'static str,
        length: usize,
        help: &'static str,
    ) -> &'a mut [f32] {
        if let Some(fields) = &mut self.fields {
            describe(fields, name, length, help);
        }
        let (field, rest) = std::mem::take(&mut self.rest).split_at_mut(length);
        self.rest = rest;
        field
    }

    /// A field of these values.
    #[inline]
    pub fn numbers(
        &mut self,
        name: &'static str,
        values: impl IntoIterator<Item = f32, IntoIter: ExactSizeIterator>,
        help: &'static str,
    ) {
        let values = values.into_iter();
        for (place, value) in self.field(name, values.len(), help).iter_mut().zip(values) {
            *place = value.clamp(0.0, 1.0);
        }
    }

    #[inline]
    pub fn flag(&mut self, name: &'static str, is_set: bool, help: &'static str) {
        self.numbers(name, [f32::from(is_set)], help);
    }

    /// A field with a 1 in each of `places`.
    #[inline]
    pub fn marks(
        &mut self,
        name: &'static str,
        length: usize,
        places: impl IntoIterator<Item = usize>,
        help: &'static str,
    ) {
        let field = self.field(name, length, help);
        places.into_iter().for_each(|place| field[place] = 1.0);
    }
}

#[cold]
fn describe(fields: &mut Vec<Field>, name: &'static str, length: usize, help: &'static str) {
    let start = fields.last().map_or(0, |last| last.places.end);
    fields.push(Field { name, help, places: start..start + length });
}

/// The seats in their order round the table, from the viewer's own.
#[inline]
pub fn seats_from<G: Game>(
    view: View<'_, G>,
) -> impl ExactSizeIterator<Item = usize> + Clone + use<G> {
    let (own, seats) = (view.seat, view.game.seats());
    (own..own + seats).map(move |seat| if seat < seats { seat } else { seat - seats })
}
