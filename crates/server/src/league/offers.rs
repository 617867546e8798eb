//! A student's own bot as a player at a table.

use manilha_league::{League, Member, Version};
use manilha_store::files;

/// The name under which a table offers a version. Only its student is told it, and it ends with their link.
/// A guest at the table learns it too, so it must not give the link away.
pub fn offer_of(member: &Member, version: &Version) -> String {
    let secret = files::hash_bytes(format!("table {} {}", member.token, version.id).as_bytes());
    format!("Bot v{}={}-{}", version.number, version.id, &secret[..32])
}

/// What a table calls an offered player. Only a league's offers hold a `=`.
pub fn label_of(offer: &str) -> &str {
    offer.split('=').next().unwrap_or(offer)
}

/// The `NAME=SPEC` of the version that `offer` names.
pub fn offered(league: &League, offer: &str) -> Option<String> {
    let version = league.version_with_id(offer.split(['=', '-']).nth(1)?.parse().ok()?).ok()??;
    let member = league.members().ok()?.into_iter().find(|member| member.id == version.owner)?;
    let spec = format!("{}={}", label_of(offer), league.path_of(&version).display());
    (offer_of(&member, &version) == offer).then_some(spec)
}
