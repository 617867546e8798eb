//! From a request, or an unfinished file, to a finished run.

use std::path::Path;
use std::sync::Arc;

use manilha_bots::{LimitFlags, Limits};
use manilha_core::{Context, Error, Result, Scoring, Text, random_seed, t};

use crate::contender::Contender;
use crate::disk::refuse_existing;
use crate::entry::Rulebook;
use crate::pairing::{Entrant, against, pairings, round_robin};
use crate::reuse::Earlier;
use crate::roster::{Registration, Roster, check_bots_exist, programs};
use crate::runner::Runner;
use crate::schedule::{Field, Schedule};
use crate::settings::VERSION;
use crate::store::Store;
use crate::tally::Tally;
use crate::{
    Control, Games, HostedAgent, Player, PlayerKind, Remote, Reporter, Request, RunMatches,
    Settings, TournamentRun, grants,
};

/// A run whose players are checked, compiled and ready.
pub struct Tournament {
    settings: Settings,
    rulebook: Arc<dyn Rulebook>,
    contenders: Vec<Contender>,
    context: Context,
    store: Option<Store>,
    earlier: Option<Earlier>,
}

impl Tournament {
    /// Checks `request` and enters its players. With `out`, it makes the results file.
    pub fn prepare(
        games: &Games,
        mut request: Request,
        out: Option<&Path>,
        context: &Context,
        reporter: &dyn Reporter,
    ) -> Result<Self> {
        out.map(refuse_existing).transpose()?;
        let open = |path: &Path| Earlier::open(games, path);
        let mut earlier = request.reuse.as_deref().map(open).transpose()?;
        if let Some(earlier) = &earlier {
            earlier.complete(&mut request, games)?;
        }
        check_flags(&request)?;
        let rulebook = games.find(&request.game)?.with_rules(&request.rules)?;
        let mut limits = request.limits.resolve(&rulebook.info())?;
        if let Some(earlier) = &earlier {
            limits = earlier.limits(limits, &rulebook.info())?;
        }
        let roster = register(&*rulebook, &request, &limits, context, reporter)?;
        let before = earlier.as_ref().map(|earlier| &earlier.settings);
        let schedule = schedule(&*rulebook, &mut request, &roster, before)?;
        let fresh_deals = request.seed.is_none();
        let (mut settings, contenders) = record(&*rulebook, request, roster, schedule, limits)?;
        if let Some(earlier) = &mut earlier {
            earlier.match_up(&mut settings, fresh_deals);
        }
        let context = context.clone();
        let mut ready = Self { settings, rulebook, contenders, context, store: None, earlier };
        out.map(|path| ready.create(path)).transpose()?;
        Ok(ready)
    }

    fn create(&mut self, path: &Path) -> Result<()> {
        Store::create(path, &self.settings, |_| Ok(()))?;
        self.store.insert(Store::open(path)?.0).become_writer()
    }

    /// Plays into `path`, or finishes the run that is there, for a caller that names files by their settings.
    pub fn play_into(mut self, path: &Path, control: Control<'_>) -> Result<TournamentRun> {
        if !path.exists() {
            self.create(path)?;
            return self.play(control);
        }
        let (store, settings) = Store::open(path)?;
        if settings.players != self.settings.players || settings.schedule != self.settings.schedule
        {
            return Err(store.damaged(t!("another-run")));
        }
        self.store.insert(store).become_writer()?;
        self.play(control)
    }

    /// Finishes the run in `path`, with the very bots and data that began it.
    /// `rights` must give its bots again what they had beyond the sandbox.
    pub fn resume(
        games: &Games,
        path: &Path,
        rights: &LimitFlags,
        context: &Context,
        control: Control<'_>,
    ) -> Result<TournamentRun> {
        let run = TournamentRun::open(games, path, context)?;
        if run.summary().complete {
            return Ok(run);
        }
        Self::reopen(run, &[], rights, context, control.reporter)?.play(control)
    }

    /// Makes an unfinished run ready to go on.
    pub fn reopen(
        run: TournamentRun,
        hosted: &[HostedAgent],
        rights: &LimitFlags,
        context: &Context,
        reporter: &dyn Reporter,
    ) -> Result<Self> {
        let (settings, rulebook, mut store) = run.into_parts()?;
        store.become_writer()?;
        if settings.version != VERSION {
            reporter.warn(t!("begun-by-another", version = settings.version));
        }
        let Settings { specs, base, limits, .. } = &settings;
        let refuse = |change: Text| Error::input(t!("cannot-resume-changed", change));
        let checked = check_bots_exist(&settings)
            .and_then(|()| grants::check_given(&settings, store.path(), rights));
        checked.map_err(|error| error.at(t!("cannot-resume")))?;
        if let Some(path) = grants::changed(&grants::hash(limits)?, &settings.grants) {
            return Err(refuse(t!("grant-changed", path)));
        }
        let roster = Registration { rulebook: &*rulebook, limits, base, hosted, context, reporter }
            .roster(specs)
            .map_err(|error| error.at(t!("cannot-resume")))?;
        let contenders = roster.find_again(&settings.players).map_err(refuse)?;
        let (context, store) = (context.clone(), Some(store));
        Ok(Self { settings, rulebook, contenders, context, store, earlier: None })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn play(self, control: Control<'_>) -> Result<TournamentRun> {
        self.play_on(None, control)
    }

    /// With a `remote`, each job waits for a block that is played there.
    pub fn play_on(
        mut self,
        remote: Option<&dyn Remote>,
        control: Control<'_>,
    ) -> Result<TournamentRun> {
        let mut tally = Tally::new(&self.settings, &*self.rulebook);
        let recount = |store| crate::run::recount(store, &self.settings, &mut tally);
        let done = self.store.as_ref().map(recount).transpose()?.unwrap_or(0);
        let runner = Runner {
            settings: &self.settings,
            rulebook: &*self.rulebook,
            contenders: &self.contenders,
            store: self.store.as_ref(),
            earlier: self.earlier.as_ref(),
            remote,
            control,
        };
        runner.play(&mut tally, done)?;
        let timings = match &mut self.store {
            Some(store) => {
                store.stop_writing();
                store.timings()?
            }
            None => programs(&self.contenders)
                .map(|(player, program)| {
                    (player, program.thinking().0.as_secs_f64(), program.thinking().1)
                })
                .collect(),
        };
        let matches = RunMatches::new(self.settings, self.rulebook, self.store, self.context);
        Ok(TournamentRun::new(matches, tally, timings))
    }
}

fn check_flags(request: &Request) -> Result<()> {
    match request {
        Request { shard: Some(_), sprt: true, .. } => Err(Error::input(t!("sprt-with-shard"))),
        Request { shard: Some(_), seed: None, .. } => Err(Error::input(t!("shard-needs-seed"))),
        _ => Ok(()),
    }
}

pub(crate) fn register(
    rulebook: &dyn Rulebook,
    request: &Request,
    limits: &Limits,
    context: &Context,
    reporter: &dyn Reporter,
) -> Result<Roster> {
    let Request { base, hosted, .. } = request;
    let registration = Registration { rulebook, limits, base, hosted, context, reporter };
    let mut roster = registration.roster(&request.specs())?;
    roster.mark_references(&request.against)?;
    Ok(roster)
}

fn schedule(
    rulebook: &dyn Rulebook,
    request: &mut Request,
    roster: &Roster,
    earlier: Option<&Settings>,
) -> Result<Schedule> {
    let has = |kind| roster.players.iter().any(|player| player.kind == kind);
    if has(PlayerKind::Person) {
        return Err(Error::input(t!("no-people")));
    }
    let entrants = roster.players.iter().zip(&roster.copies);
    let entrants: Vec<_> =
        entrants.map(|(player, &copies)| Entrant { name: &player.name, copies }).collect();
    let (design, sides) = (rulebook.seatings(), rulebook.sides());
    let references = roster.players.iter().filter(|player| player.is_reference).count();
    let pairings = match references {
        0 if request.in_pairs && entrants.len() > 1 => {
            Ok(round_robin(&entrants, &design, &sides, request.fixed_seats))
        }
        0 => pairings(&entrants, &design, &sides, request.fixed_seats),
        _ => against(&entrants, references, &design, &sides, request.fixed_seats),
    };
    let pairings = pairings.map_err(|error| roster.explain(error))?;
    if request.sprt && roster.players.len() != 2 {
        return Err(Error::input(t!("sprt-two", players = roster.players.len())));
    }
    if request.sprt && rulebook.scoring() == Scoring::Wins && !pairings.share_equally() {
        return Err(Error::input(t!("sprt-seats")));
    }
    let field = Field {
        scoring: rulebook.scoring(),
        // Against references, the size of the class must change neither the blocks nor the deals.
        players: if references > 0 { 2 } else { roster.players.len() },
        has_bots: has(PlayerKind::Bot),
        may_learn: roster.players.iter().any(Player::may_learn),
    };
    if let Some(Settings { schedule, .. }) = earlier {
        request.matches.get_or_insert(schedule.sets * pairings.seatings() as u64);
    }
    // A learner that joins late still gets the blocks that its interval needs.
    let earlier = earlier.filter(|earlier| {
        earlier.may_learn() == field.may_learn && earlier.has_references() == (references > 0)
    });
    Schedule::new(pairings, request, field, earlier.map(|earlier| &earlier.schedule))
}

/// The settings that the run's file keeps, and the players' agents.
pub(crate) fn record(
    rulebook: &dyn Rulebook,
    request: Request,
    mut roster: Roster,
    schedule: Schedule,
    limits: Limits,
) -> Result<(Settings, Vec<Contender>)> {
    let base = Path::new(".").join(&request.base);
    for (index, player) in roster.players.iter_mut().enumerate() {
        player.stand_ins.retain(|stand_in| schedule.pairings.seats(index, stand_in.seat));
    }
    let settings = Settings {
        specs: request.specs(),
        reference_specs: request.against.len(),
        grants: grants::hash(&limits)?,
        later_seeds: Vec::new(),
        version: VERSION.to_owned(),
        game: rulebook.info().name.to_owned(),
        rules: request.rules,
        seed: request.seed.unwrap_or_else(random_seed),
        players: roster.players,
        schedule,
        fixed_seats: request.fixed_seats,
        sprt: request.sprt,
        explain: request.explain,
        shard: request.shard,
        limits,

        base: std::path::absolute(&base).map_err(Error::unreadable(&base))?,
        ignored: roster.ignored,
        rejected: roster.rejected,
        warnings: roster.warnings,
    };
    Ok((settings, roster.contenders))
}
