//! What the fuzz targets reach of the site. It opens no port and offers no program.

use std::net::Ipv4Addr;
use std::path::Path;

use manilha_arena::Games;
use manilha_core::Context;

use super::{Play, charter};
use crate::reply::read;
use crate::{Config, Site, lock};

fn site(games: &Games, home: &Path) -> Option<Site> {
    let config = Config {
        games: games.clone(),
        schools: Vec::new(),
        context: Context::new(home.to_owned()),
        address: (Ipv4Addr::LOCALHOST, 0).into(),
        public_url: None,
        players: Vec::new(),
        limits: Default::default(),
    };
    Site::open(config).ok().map(|(site, _)| site)
}

/// Seats the table that a request's `body` asks for.
pub fn order_table(games: &Games, home: &Path, body: &[u8]) -> Option<()> {
    let site = site(games, home)?;
    Play::new(&site, charter(&site, read(body).ok()?).ok()?).ok().map(drop)
}

/// Brings back a table that is stored under `home`, and gives what each browser would be told.
pub fn resume_table(games: &Games, home: &Path) -> Option<Vec<String>> {
    let site = site(games, home)?;
    let room = site.hall.all().pop()?;
    room.bring_back(&site).ok()?;
    let (charter, feed) = (lock(&room.charter), lock(&room.feed));
    Some((0..charter.passes.len()).map(|pass| feed.state(&charter, pass, 0, "")).collect())
}
