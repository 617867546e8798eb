//! What a request may choose from. Every spec and rule that reaches the arena is made here.

use std::collections::BTreeMap;
use std::sync::Arc;

use manilha_arena::{GameEntry, Games, Request};
use manilha_bots::{LimitFlags, names_a_program};
use manilha_core::{Context, Error, Kind, Options, Result, Setting, Text, t};
use manilha_league::League;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The bounds of a setting that names none of its own for the server.
const MAX_NUMBER: f64 = 1_000_000.0;
const MAX_SECONDS: f64 = 5.0;
const MAX_VALUE_LENGTH: usize = 200;
const MAX_NAME_LENGTH: usize = 40;

pub type Pairs = BTreeMap<String, String>;

/// Who is to fill a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Choice {
    Person {
        name: String,
    },
    /// A person who will come by invitation.
    Guest,
    /// One of the game's difficulties, from 0.
    Level {
        level: usize,
    },
    Agent {
        agent: String,
        #[serde(default)]
        options: Pairs,
    },
    /// One of the owner's `--player`s.
    Offered {
        name: String,
    },
}

struct Offer {
    name: String,
    spec: String,
    games: Vec<&'static str>,
}

pub struct Menu {
    pub games: Games,
    offers: Vec<Offer>,
    pub limits: LimitFlags,
    league: Option<Arc<League>>,
}

impl Offer {
    /// A built-in agent is offered in the games that accept its spec, and a bot in all.
    fn new(text: &str, games: &Games, context: &Context) -> Result<Self> {
        let (name, spec) = text
            .split_once('=')
            .filter(|(name, spec)| {
                !name.trim().is_empty() && !name.contains(':') && !spec.is_empty()
            })
            .ok_or_else(|| Error::input(t!("offer-form")))?;
        let agent = spec.split(':').next().unwrap_or_default();
        let (mut accepting, mut refusal) = (Vec::new(), None);
        for game in games.iter() {
            let rulebook = game.with_rules(&[])?;
            if rulebook.has_agent(agent) {
                match rulebook.builtin(spec, "".as_ref(), context) {
                    Ok(_) => accepting.push(game.info().name),
                    Err(error) => refusal = Some(error),
                }
            }
        }
        if accepting.is_empty() {
            refusal.map_or(Ok(()), Err)?;
            let is_command = spec.starts_with("cmd:") && names_a_program(spec);
            if !is_command && !std::path::Path::new(spec).exists() {
                return Err(Error::input(t!("offer-unknown", spec)));
            }
            accepting = games.iter().map(|game| game.info().name).collect();
        }
        Ok(Self { name: name.trim().to_owned(), spec: spec.to_owned(), games: accepting })
    }
}

impl Menu {
    pub fn new(
        games: Games,
        players: &[String],
        limits: LimitFlags,
        context: &Context,
    ) -> Result<Self> {
        games.iter().try_for_each(|game| limits.resolve(&game.info()).map(drop))?;
        let mut offers: Vec<Offer> = Vec::new();
        for text in players {
            let offer = Offer::new(text, &games, context)
                .map_err(|error| error.at(format!("--player {text}")))?;
            if offers.iter().any(|earlier| earlier.name == offer.name) {
                return Err(Error::input(t!("offer-twice", name = offer.name)));
            }
            offers.push(offer);
        }
        Ok(Self { games, offers, limits, league: None })
    }

    /// Also offers each student of `league` their own bot.
    pub fn offering(self, league: Option<Arc<League>>) -> Self {
        Self { league, ..self }
    }

    /// The arena's request for these players and rules, if the server allows them.
    pub fn request(&self, game: &str, players: &[Choice], rules: &Pairs) -> Result<Request> {
        let game = self.games.find(game)?;
        Ok(Request {
            game: game.info().name.to_owned(),
            players: players.iter().map(|choice| self.spec(game, choice)).collect::<Result<_>>()?,
            rules: served("rule", game.info().rules, rules)?,
            limits: self.limits.clone(),
            ..Request::default()
        })
    }

    /// The names of the owner's `--player`s that can play `game`.
    pub fn offered(&self, game: &'static str) -> impl Iterator<Item = &String> {
        self.offers(game).map(|offer| &offer.name)
    }

    fn offers(&self, game: &'static str) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| offer.games.contains(&game))
    }

    fn spec(&self, game: &dyn GameEntry, choice: &Choice) -> Result<String> {
        let info = game.info();
        match choice {
            Choice::Person { .. } | Choice::Guest => Ok("human".to_owned()),
            Choice::Level { level } => {
                info.difficulties.get(*level).map(|&spec| spec.to_owned()).ok_or_else(|| {
                    Error::unknown("level", &level.to_string(), 0..info.difficulties.len())
                })
            }
            Choice::Offered { name } => self
                .offers(info.name)
                .find(|offer| offer.name == *name)
                .map(|offer| format!("{}={}", offer.name, offer.spec))
                .or_else(|| crate::league::offers::offered(self.league.as_ref()?, name))
                .ok_or_else(|| Error::unknown("offered player", name, self.offered(info.name))),
            Choice::Agent { agent, options } => {
                let agents = game.agents();
                let known = agents.iter().find(|known| known.name == agent).ok_or_else(|| {
                    Error::unknown("agent", agent, agents.iter().map(|known| known.name))
                })?;
                let options =
                    served("option", known.options, options).map_err(|error| error.at(agent))?;
                // These would end the value, and begin an option that was never checked.
                if let Some((key, _)) = options.iter().find(|(_, value)| value.contains([',', '*']))
                {
                    return Err(Error::input(t!("option-separator", key)));
                }
                let options: Vec<_> =
                    options.iter().map(|(key, value)| format!("{key}={value}")).collect();
                Ok(if options.is_empty() {
                    agent.clone()
                } else {
                    format!("{agent}:{}", options.join(","))
                })
            }
        }
    }
}

/// An error in entering players, with advice that a page can follow in place of a command or a flag.
pub fn for_page(error: Error) -> Error {
    match &error {
        Error::Input(cause) if cause.contains("--rule seats") => Error::input(t!("seats-unequal")),
        Error::Input(cause) if cause.contains("`manilha ") => {
            let agent = cause.split([':', ' ']).next().unwrap_or_default();
            Error::input(t!("agent-lacks-data", agent))
        }
        _ => error,
    }
}

/// A person's name, which may be any short line of text.
pub fn checked_name(name: &str) -> Result<String> {
    let name = name.trim();
    if !(1..=MAX_NAME_LENGTH).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(Error::input(t!("bad-name", most = MAX_NAME_LENGTH)));
    }
    Ok(name.to_owned())
}

/// The greatest value that a request may give it.
pub fn most(setting: &Setting) -> f64 {
    let own = setting.default.and_then(|text| text.parse().ok()).unwrap_or(0.0);
    let usual = if matches!(setting.kind, Kind::Time) { MAX_SECONDS } else { MAX_NUMBER.max(own) };
    setting.served_max.unwrap_or(usual)
}

/// Refuses a setting that names a file, or that asks for more than the server gives.
fn served(what: &str, settings: &[Setting], pairs: &Pairs) -> Result<Vec<(String, String)>> {
    if pairs.iter().any(|(key, value)| key.len().max(value.len()) > MAX_VALUE_LENGTH) {
        return Err(Error::input(t!(
            "setting-too-long",
            what = Text::phrase(what),
            most = MAX_VALUE_LENGTH
        )));
    }
    let pairs: Vec<_> = pairs.clone().into_iter().collect();
    let options = Options::parse(what, settings, &pairs)?;
    for setting in settings.iter().filter(|setting| options.is_given(setting.name)) {
        let (what, name, most) = (Text::phrase(what), setting.name, most(setting));
        if matches!(setting.kind, Kind::File) {
            return Err(Error::input(t!("setting-names-file", what, name)));
        }
        if options.json()[name].as_f64().is_some_and(|value| value > most) {
            return Err(Error::input(t!("setting-too-great", what, name, most)));
        }
    }
    Ok(pairs)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPTIONS: &[Setting] = &[
        Setting::new("depth", Kind::Integer(1, 99), "3", "").served_up_to(8.0),
        Setting::optional("nodes", Kind::Integer(1, u64::MAX), ""),
        Setting::optional("time", Kind::Time, ""),
        Setting::optional("base", Kind::File, ""),
    ];

    #[test]
    fn no_setting_names_a_file_or_goes_without_a_bound() {
        let ask = |key: &str, value: &str| {
            let pairs = Pairs::from([(key.to_owned(), value.to_owned())]);
            served("option", OPTIONS, &pairs).map_err(|error| error.to_string())
        };
        assert!(ask("depth", "8").is_ok() && ask("time", "5s").is_ok());
        assert_eq!(ask("DEPTH", "9").unwrap_err(), "option 'depth' is at most 8 in the browser");
        assert!(ask("nodes", "1000001").unwrap_err().contains("at most 1000000"));
        assert!(ask("time", "1h").unwrap_err().contains("at most 5"));
        assert!(ask("Base", "mine").unwrap_err().contains("names a file"));
    }
}
