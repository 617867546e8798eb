//! Boards and other pictures.

use askama::Template;
use manilha_core::figure::{Drawing, Ink, Shape};

use super::plot::paint;
use super::scale::Share;

#[derive(Template)]
#[template(path = "drawing.html")]
pub(super) struct DrawingView<'a> {
    drawing: &'a Drawing,
}

impl<'a> DrawingView<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        Self { drawing }
    }

    fn has_size(&self) -> bool {
        [self.drawing.width, self.drawing.height].iter().all(|side| side.is_finite() && *side > 0.0)
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.drawing.shapes.iter().filter(|shape| match **shape {
            Shape::Line { from, to, .. } => (from.0 + from.1 + to.0 + to.1).is_finite(),
            Shape::Disc { centre, radius, .. } => {
                (centre.0 + centre.1 + radius).is_finite() && radius > 0.0
            }
            Shape::Label { centre, .. } => (centre.0 + centre.1).is_finite(),
            _ => false,
        })
    }

    /// The class of the disc on top at `spot`, against which a label there must show.
    fn beneath(&self, spot: &(f64, f64)) -> String {
        let top = self.drawing.shapes.iter().rev().find_map(|shape| match *shape {
            Shape::Disc { centre, radius, ink }
                if (centre.0 - spot.0).hypot(centre.1 - spot.1) < radius =>
            {
                Some(ink)
            }
            _ => None,
        });
        top.as_ref().map(Self::class).unwrap_or_default()
    }

    fn class(ink: &Ink) -> String {
        match *ink {
            Ink::Side(side) => paint(side.into()),
            Ink::Heat(_) => "heat".to_owned(),
            _ => "faint".to_owned(),
        }
    }

    fn heat(ink: &Ink) -> Option<Share> {
        match *ink {
            Ink::Heat(heat) => Some(Share(if heat > 0.0 { heat.min(1.0) } else { 0.0 })),
            _ => None,
        }
    }
}
