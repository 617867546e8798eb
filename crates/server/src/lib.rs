//! The site: tables to play and watch at, runs and their replays, and teaching. It names no game.
//!
//! The pages are the ES modules of `web/`, which draw what the JSON routes under `/api` answer.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

mod assets;
mod connections;
mod description;
mod guard;
mod league;
mod menu;
mod names;
mod rate;
mod replay;
mod reply;
mod runs;
mod shown;
mod tables;
mod teaching;
mod types;

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use manilha_arena::Games;
use manilha_bots::LimitFlags;
use manilha_core::{Context, Error, Locale, Result, Text, t};
use manilha_lab::web::Web;
use manilha_league::League;

use crate::guard::Guard;
use crate::menu::Menu;
pub use crate::tables::fuzzing;

manilha_core::messages!();

const MAX_BODY: usize = 16 * 1024;

pub struct Config {
    pub games: Games,
    /// The games' own tables and schools, by game.
    pub webs: BTreeMap<&'static str, Web>,
    pub context: Context,
    pub address: SocketAddr,
    /// Where guests reach the site.
    pub public_url: Option<String>,
    /// Proxies on other computers, which may say whose requests they pass on.
    pub proxies: Vec<IpAddr>,
    /// Each `NAME=SPEC`: the only way for a file or a command to become a player.
    pub players: Vec<String>,
    pub limits: LimitFlags,
    /// The league to host, whose teacher is the owner.
    pub league: Option<League>,
}

/// What every request has at hand.
struct Site {
    menu: Menu,
    context: Context,
    guard: Guard,
    tables: tables::Registry,
    tournaments: runs::Tournaments,
    replays: runs::Replays,
    webs: BTreeMap<&'static str, Web>,
    lessons: teaching::Lessons,
    league: Option<Arc<league::Hosted>>,
}

impl Site {
    /// Also says which stored tables cannot be resumed.
    fn open(config: Config) -> Result<(Self, Vec<Text>)> {
        let Config {
            games,
            webs,
            context,
            address,
            public_url,
            proxies,
            players,
            mut limits,
            league,
        } = config;
        let league = league.map(Arc::new);
        let hosted =
            league.clone().map(|it| league::Hosted::open(it, limits.no_sandbox)).transpose()?;
        if let Some(league) = &league {
            limits = limits.or(league.request().limits);
        }
        let teacher = league.as_deref().map(League::teacher_token).transpose()?;
        let menu = Menu::new(games, &players, limits, &context)?.offering(league);
        let guard = Guard::new(address, public_url.as_deref())?.behind(proxies).owned_by(teacher);
        let (tables, warnings) = tables::Registry::open(context.home.join("tables"))?;
        let (tournaments, replays) = Default::default();
        let lessons = teaching::Lessons::new(webs.keys().copied());
        Ok((
            Self {
                menu,
                context,
                guard,
                tables,
                tournaments,
                replays,
                webs,
                lessons,
                league: hosted,
            },
            warnings,
        ))
    }

    /// Whether the game has a table of its own. Others are shown as they are in a terminal.
    fn has_table(&self, game: &str) -> bool {
        self.webs.contains_key(game)
    }
}

/// The reader's language.
type Language = axum::Extension<Locale>;

type Shared = State<Arc<Site>>;

/// A site that has its port, and has yet to answer.
pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    warnings: Vec<Text>,
}

impl Server {
    pub fn bind(config: Config) -> Result<Self> {
        let address = config.address;
        let refused = |error: std::io::Error| Error::input(t!("cannot-listen", address, error));
        let listener = TcpListener::bind(address).map_err(refused)?;
        let address = listener.local_addr().map_err(refused)?;
        let (site, warnings) = Site::open(Config { address, ..config })?;
        Ok(Self { listener, site: Arc::new(site), warnings })
    }

    pub fn url(&self) -> &str {
        self.site.guard.url()
    }

    /// The link that makes a browser the owner's, if the site has guests.
    pub fn owner_url(&self) -> Option<String> {
        self.site.guard.owner_url(if self.site.league.is_some() { "league" } else { "" })
    }

    /// The stored tables that cannot be resumed, and why.
    pub fn warnings(&self) -> &[Text] {
        &self.warnings
    }

    /// Answers until the process ends. Every move is already on disk by then.
    pub fn run(self) -> Result<()> {
        let Self { listener, site, .. } = self;
        site.league.as_deref().map(league::Hosted::start).transpose()?;
        let for_owner = runs::routes()
            .merge(teaching::routes())
            .merge(league::teacher_routes())
            .route_layer(axum::middleware::from_fn(guard::owner_only));
        let routes = Router::new()
            .route("/api/site", get(description::describe))
            .route("/api/types", get(types::definitions))
            .merge(tables::routes())
            .merge(league::student_routes())
            .merge(for_owner)
            .merge(assets::routes())
            .layer(DefaultBodyLimit::max(MAX_BODY))
            .layer(from_fn_with_state(site.clone(), guard::admit))
            .with_state(site.clone());
        let serve = async {
            tokio::spawn(tables::keep_tidy(site));
            connections::serve(listener, routes).await
        };
        tokio::runtime::Runtime::new()
            .and_then(|runtime| runtime.block_on(serve))
            .map_err(|error| Error::failed(t!("server-stopped", error)))
    }
}

/// One request's panic must not take the site down with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
