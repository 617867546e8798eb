//! One table. It stays known while its match leaves memory and comes back.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use tokio::sync::{Mutex as Queue, watch};

use super::feed::Feed;
use super::journal::{Charter, Pass};
use super::play::Play;
use crate::menu::Choice;
use crate::reply::{Refusal, Reply, aside};
use crate::{Site, guard, lock};

pub struct Room {
    pub path: PathBuf,
    /// Where both are needed, this is locked before `feed`.
    pub charter: Mutex<Charter>,
    pub feed: Mutex<Feed>,
    /// Held while an agent thinks. Requests wait for it without holding a thread.
    play: Arc<Queue<Option<Play>>>,
    in_memory: AtomicBool,
    news: watch::Sender<()>,
    visited: Mutex<SystemTime>,
}

impl Room {
    pub fn new(path: PathBuf, charter: Charter, visited: SystemTime) -> Self {
        Self {
            path,
            charter: Mutex::new(charter),
            feed: Mutex::default(),
            play: Arc::default(),
            in_memory: AtomicBool::new(false),
            news: watch::Sender::new(()),
            visited: Mutex::new(visited),
        }
    }

    pub fn visit(&self) {
        *lock(&self.visited) = SystemTime::now();
    }

    pub fn idle(&self) -> Duration {
        lock(&self.visited).elapsed().unwrap_or_default()
    }

    pub fn is_in_memory(&self) -> bool {
        self.in_memory.load(SeqCst)
    }

    pub fn announce(&self) {
        self.news.send_replace(());
    }

    pub fn listen(&self) -> watch::Receiver<()> {
        self.news.subscribe()
    }

    /// Frees the match's memory and its bots, unless an agent is thinking.
    pub fn put_away(&self) {
        if let Ok(mut play) = self.play.try_lock() {
            self.in_memory.store(false, SeqCst);
            *lock(&self.feed) = Feed::default();
            *play = None;
        }
    }

    /// Takes a match that has just been seated, which spares starting its bots twice.
    pub fn seat(&self, site: &Site, mut play: Play) -> Reply<()> {
        let mut place = self.play.blocking_lock();
        play.resume(site, self)?;
        *place = Some(play);
        self.in_memory.store(true, SeqCst);
        Ok(())
    }

    /// Does `work` in its turn, once the match is in memory and the agents have moved.
    pub async fn with_play<T: Send + 'static>(
        self: Arc<Self>,
        site: Arc<Site>,
        work: impl FnOnce(&mut Play, &Site, &Self) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let mut place = self.play.clone().lock_owned().await;
        aside(move || {
            let play = match &mut *place {
                Some(play) => play,
                empty => empty.insert(self.bring_back(&site)?),
            };
            play.go_on(&site, &self);
            work(play, &site, &self)
        })
        .await
    }

    pub(super) fn bring_back(&self, site: &Site) -> Reply<Play> {
        let charter = lock(&self.charter).clone();
        if charter.is_waiting() {
            return Err(Refusal::untimely("the table is still waiting for its guests"));
        }
        let mut play = Play::new(site, charter)?;
        play.resume(site, self)?;
        self.in_memory.store(true, SeqCst);
        Ok(play)
    }

    /// Gives the first free seat to a guest, under a token that the host never sees.
    pub fn admit(&self, name: String) -> Reply<String> {
        let mut charter = lock(&self.charter);
        let seat = charter.players.iter().position(|choice| *choice == Choice::Guest);
        let seat = seat.ok_or_else(|| Refusal::untimely("every seat at this table is taken"))?;
        let (mut joined, token) = (charter.clone(), guard::token()?);
        joined.players[seat] = Choice::Person { name };
        joined.passes.push(Pass { token: token.clone(), seats: vec![seat] });
        joined.write(&self.path)?;
        *charter = joined;
        self.announce();
        Ok(token)
    }
}
