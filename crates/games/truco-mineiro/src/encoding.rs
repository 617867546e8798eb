//! Truco Mineiro as numbers.

use manilha_core::encoding::{Encoded, Observation};
use manilha_truco::opponent;

use crate::{Card, LADDER, Phase, TARGET, TrucoMineiro, View};

/// From 0, a card face down, to 14.
const STRENGTHS: usize = 15;

impl Encoded for TrucoMineiro {
    fn observe(view: View<'_>, out: &mut Observation<'_>) {
        let (public, me, other) = (view.public, view.seat, opponent(view.seat));
        let held = view.private.hand.cards().iter();
        let help = "Your cards, in the order of the actions that play them";
        out.marks("hand", 40, held.clone().map(|card| card.index()), help);
        let strength = |(row, card): (usize, Option<Card>)| {
            row * STRENGTHS + usize::from(public.strength(card))
        };
        let help = "By card of yours, from the weakest: its strength, from 0 to 14";
        let strengths = held.map(|&card| Some(card)).enumerate().map(strength);
        out.marks("strengths", 3 * STRENGTHS, strengths, help);
        let played = |seat| public.played(seat).iter().copied().enumerate().map(strength);
        let help = "By round: the strength of your card, which is 0 face down";
        out.marks("my_played", 3 * STRENGTHS, played(me), help);
        out.marks("opponent_played", 3 * STRENGTHS, played(other), "The same for the opponent");
        public.rounds.observe(me, out);
        out.marks(
            "vira",
            40,
            public.vira.map(Card::index),
            "The turned card, if the rules have one",
        );
        let phases = [Phase::Play, Phase::Answer, Phase::Eleven];
        let phase = phases.iter().position(|&phase| phase == public.phase);
        out.marks("phase", 3, phase, "What is asked: a card, an answer to a raise, a mão de onze");
        let help = "What the hand is worth before any pending raise: 1, 3, 6, 9 or 12";
        out.marks("stake", LADDER.len(), [public.stake.accepted()], help);
        let raiser = public.stake.last_raiser().map(|seat| usize::from(seat != me));
        out.marks("raiser", 2, raiser, "By seat: who raised last in this hand");
        out.flag("i_lead_hand", public.first_leader() == me, "Whether you lead the first round");
        out.flag("blind", public.blind, "Whether the hand is a mão de ferro played unseen");
        let scores = [me, other].map(|seat| f32::from(public.scores[seat]) / f32::from(TARGET));
        out.numbers("scores", scores, "By seat: the points, over 12");
    }
}
