//! What the fuzz targets reach of the site. It opens no port and offers no program.

use std::net::Ipv4Addr;
use std::path::Path;

use manilha_arena::Games;
use manilha_core::Context;

use super::opening::configure;
use super::play::Play;
use crate::reply::read;
use crate::{Config, Site, lock};

fn site(games: &Games, home: &Path) -> Option<Site> {
    let setup = Config {
        games: games.clone(),
        webs: Default::default(),
        context: Context::new(home.to_owned()),
        address: (Ipv4Addr::LOCALHOST, 0).into(),
        public_url: None,
        proxies: Vec::new(),
        players: Vec::new(),
        league: None,
        limits: Default::default(),
    };
    Site::open(setup).ok().map(|(site, _)| site)
}

/// Seats the table that a request's `body` asks for.
pub fn order_table(games: &Games, home: &Path, body: &[u8]) -> Option<()> {
    let site = site(games, home)?;
    Play::new(&site, configure(&site, read(body).ok()?).ok()?).ok().map(drop)
}

/// Brings back a table that is stored under `home`, and gives what each browser would be told.
pub fn resume_table(games: &Games, home: &Path) -> Option<Vec<String>> {
    let site = site(games, home)?;
    let session = site.tables.all().pop()?;
    session.load(&site).ok()?;
    let (config, feed) = (lock(&session.config), lock(&session.feed));
    let news =
        |pass| serde_json::to_string(&feed.news(&site, &config, pass, 0, Default::default())).ok();
    config.passes.iter().map(news).collect()
}
