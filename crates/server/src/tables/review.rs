//! A table's match as its own players review it. Other people's hidden cards stay hidden.

use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Path, State};
use manilha_arena::RunMatches;
use manilha_core::{Alternative, Error, Explanation, Mistake, Seat, Text, Turn, t};
use manilha_table::{Frame, Move, Spectator};

use super::play::{Play, repeat};
use super::session::Session;
use crate::replay::{Judge, Replay, Viewer};
use crate::reply::{Refusal, Reply};
use crate::{Language, Shared, Site, lock, runs};

const MAX_MOVES: usize = 20_000;
const PATIENCE: Duration = Duration::from_secs(10);
const DISAGREEMENTS_SHOWN: usize = 5;
/// A smaller loss of value may be a search's noise.
const CLEAR_LOSS: f64 = 0.02;
/// A mixed strategy that takes an action this often does not object to it.
const ENDORSED: f64 = 0.02;

pub async fn hand(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, hand)): Path<(String, usize)>,
) -> Reply {
    let (session, pass) = site.tables.seated(&token)?;
    site.tables.moves.admit(token)?;
    let work = move |play: &mut Play, site: &Site, session: &Session| {
        let own = play.config.own_seats(&pass);
        if !play.reviews.contains_key(own) {
            let review = review(play, site, session, own)?;
            play.reviews.insert(own.to_vec(), review);
        }
        let is_seen = |seat: &Seat| own.contains(seat) || !play.config.is_person(*seat);
        let seen: Vec<Seat> = (0..play.config.players.len()).filter(is_seen).collect();
        let names = &lock(&session.feed).names(site, &play.config, locale);
        let viewer = Viewer { names, own, spectator: Spectator::Seats(&seen), locale };
        play.reviews[own].hand(site, hand, &viewer)
    };
    session.with_play(site, work).await
}

/// The match with the game's own remarks, and where those find no mistake, its prices or the
/// hardest level's doubts.
fn review(play: &Play, site: &Site, session: &Session, own: &[Seat]) -> Reply<Replay> {
    let ending = play.ending().ok_or_else(|| Refusal::untimely(t!("review-waits")))?;
    let (mut live, moves) = play.history(session)?;
    if moves.len() > MAX_MOVES {
        return Err(
            Error::input(t!("review-too-long", most = Text::count(MAX_MOVES as u64))).into()
        );
    }
    let mut marked = Vec::new();
    let path = runs::path(&site.context, &play.config.run);
    if path.exists() {
        RunMatches::open(&site.menu.games, &path, &site.context)?.replay(1, |_, frame| {
            marked.push((frame.marks, frame.mistake));
            Ok(())
        })?;
    }
    let has_mistakes = marked.iter().any(|(_, mistake)| mistake.is_some());
    let game = site.menu.games.find(&play.config.game)?.info().name;
    let (is_judged, mut is_whole) = (!has_mistakes && !own.is_empty(), true);
    let mut pricer = site.webs.get(game).and_then(|web| web.pricer());
    let (mut frames, mut disputed) = (Vec::<Frame>::from_iter(live.step()), Vec::new());
    let deadline = Instant::now() + PATIENCE;
    for (number, made) in (1..).zip(moves) {
        while live.position().turn() == Turn::Deal {
            frames.extend(live.step());
        }
        let mover = live.position().turn().seat().filter(|seat| own.contains(seat));
        if let (Some(seat), Ok(played)) = (mover, &made.action)
            && is_judged
            && live.position().legal().len() > 1
        {
            if Instant::now() > deadline {
                is_whole = false;
            } else if let Some(price) = &mut pricer {
                let priced = price(live.position(), seat, played);
                disputed.extend(priced.map(|(remark, mistake)| (frames.len(), mistake, remark)));
            } else if let Move { action: Ok(advised), why: Some(why) } =
                play.single.hint_in(&*live, &site.context)?
            {
                disputed.extend(
                    objection(played, &advised, &why).map(|it| (frames.len(), it, why.summary)),
                );
            }
        }
        repeat(&mut *live, number, made, |frame| frames.push(frame))?;
    }
    for (frame, (marks, mistake)) in frames.iter_mut().zip(marked) {
        (frame.marks, frame.mistake) = (marks, mistake);
    }
    disputed.sort_by(|(_, one, _), (_, other, _)| other.cost.total_cmp(&one.cost));
    let shown = if pricer.is_some() { disputed.len() } else { DISAGREEMENTS_SHOWN };
    for (frame, mistake, summary) in disputed.into_iter().take(shown) {
        frames[frame].marks.insert(0, summary);
        frames[frame].mistake = Some(mistake);
    }
    let judge = match (pricer.is_some(), is_whole) {
        _ if !is_judged => Judge::Game,
        (true, true) => Judge::Price,
        (true, false) => Judge::PriceInPart,
        (false, true) => Judge::Level,
        (false, false) => Judge::LevelInPart,
    };
    Ok(Replay {
        game,
        rules: play.config.rules.clone(),
        frames,
        ending: Some(ending),
        judge,
        left_out: [0, 0],
    })
}

/// An action without its amount, since a raise of another size is the same decision.
fn kind(action: &str) -> &str {
    let sized = action.rsplit_once(' ').filter(|(_, amount)| amount.parse::<u64>().is_ok());
    sized.map_or(action, |(kind, _)| kind)
}

/// What an adviser who chose `advised` holds against `played`, if its own figures are clear.
fn objection(played: &str, advised: &str, why: &Explanation) -> Option<Mistake> {
    let weighed = &why.alternatives;
    let best = weighed.iter().find(|each| each.action == advised)?;
    let is_fine = |each: &&Alternative| match (each.probability, best.value.zip(each.value)) {
        (Some(share), _) if share >= ENDORSED => true,
        (_, Some((best, value))) => best - value < CLEAR_LOSS,
        (share, None) => share.is_none(),
    };
    let same = || weighed.iter().filter(|each| kind(&each.action) == kind(played));
    // A mixed strategy lists only what it does; a search may just not have tried the action.
    let is_weighed = same().next().is_some() || best.probability.is_some();
    if kind(played) == kind(advised) || !is_weighed || same().any(|each| is_fine(&each)) {
        return None;
    }
    let loss = same().filter_map(|each| Some(best.value? - each.value?)).reduce(f64::min);
    let others = weighed.iter().filter(is_fine).filter(|each| each.action != advised);
    let better = [best].into_iter().chain(others).map(|each| each.action.clone()).collect();
    Some(Mistake { better, cost: loss.or(best.probability)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adviser_objects_only_to_what_its_figures_are_against() {
        let valued = [("raise 300", 2.0), ("raise 900", -5.0), ("call", 1.99), ("fold", 0.0)];
        let search = Explanation::new("")
            .with_alternatives(valued.map(|(it, value)| Alternative::valued(it, value)));
        let better = vec!["raise 300".to_owned(), "call".to_owned()];
        assert_eq!(objection("fold", "raise 300", &search), Some(Mistake { better, cost: 2.0 }));
        for played in ["call", "raise 450", "check"] {
            assert_eq!(objection(played, "raise 300", &search), None, "{played}");
        }
        let mixed = Explanation::new("").with_alternatives(
            [("truco", 0.9), ("play 4c", 0.1)].map(|(it, share)| Alternative::likely(it, share)),
        );
        assert_eq!(objection("play 4c", "truco", &mixed), None);
        assert_eq!(objection("fold", "truco", &mixed).unwrap().better, ["truco", "play 4c"]);
        assert_eq!(objection("fold", "truco", &Explanation::new("A rule")), None);
    }
}
