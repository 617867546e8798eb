//! Who may ask: the allowed hosts and origins, the owner's token and the guests' rates.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use manilha_core::{Error, Locale, Result, t};
use manilha_league::secret;
use manilha_store::files;

use crate::Shared;
use crate::rate::Rate;
use crate::reply::{Refusal, Reply};

/// Figures place their marks with `style` attributes; no script runs but ours.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

pub struct Guard {
    /// Each `scheme://host[:port]` of the site, the one for links first.
    origins: Vec<String>,
    /// None where only this computer can connect, and so everybody is the owner.
    owner_token: Option<String>,
    proxies: Vec<IpAddr>,
    requests: Rate<IpAddr>,
}

/// Who made a request.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub address: IpAddr,
    pub is_owner: bool,
}

/// An address as browsers write it in `Origin`.
fn origin(url: &str) -> Option<String> {
    let uri: Uri = url.to_ascii_lowercase().parse().ok()?;
    let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str());
    let usual_port = match scheme {
        "http" => ":80",
        "https" => ":443",
        _ => return None,
    };
    (uri.path() == "/" && uri.query().is_none() && !authority.contains('@'))
        .then(|| format!("{scheme}://{}", authority.strip_suffix(usual_port).unwrap_or(authority)))
}

impl Guard {
    pub fn new(address: SocketAddr, public_url: Option<&str>) -> Result<Self> {
        let public = public_url
            .map(|url| origin(url).ok_or_else(|| Error::input(t!("bad-public-url", url))));
        let bound = (!address.ip().is_unspecified()).then(|| address.to_string());
        let local =
            ["127.0.0.1", "localhost", "[::1]"].map(|host| format!("{host}:{}", address.port()));
        let own =
            bound.into_iter().chain(local).filter_map(|host| origin(&format!("http://{host}")));
        let has_guests = public_url.is_some() || !address.ip().is_loopback();
        Ok(Self {
            origins: public.transpose()?.into_iter().chain(own).collect(),
            owner_token: has_guests.then(secret::token).transpose()?,
            proxies: Vec::new(),
            requests: Rate::new(t!("rate-requests"), 200, 2000),
        })
    }

    /// A league's owner has a lasting token, and needs it even on this computer, where a proxy may speak for students.
    pub fn owned_by(self, token: Option<String>) -> Self {
        Self { owner_token: token.or(self.owner_token), ..self }
    }

    pub fn behind(self, proxies: Vec<IpAddr>) -> Self {
        Self { proxies, ..self }
    }

    /// Whose request it is. Each proxy adds its own peer to the end of `X-Forwarded-For`, and the rest
    /// is whatever the guest wrote. A peer on this computer is taken for a proxy.
    fn asker(&self, headers: &HeaderMap, peer: IpAddr) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut earlier = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let read = |text: &str| {
            let with_port = || text.trim().parse().ok().map(|address: SocketAddr| address.ip());
            text.trim().parse().ok().or_else(with_port)
        };
        let mut asker = peer.to_canonical();
        while (asker.is_loopback() || self.proxies.contains(&asker))
            && let Some(next) = earlier.next().and_then(read)
        {
            asker = next.to_canonical();
        }
        asker
    }

    pub fn url(&self) -> &str {
        &self.origins[0]
    }

    pub fn owner_url(&self, page: &str) -> Option<String> {
        self.owner_token.as_ref().map(|token| format!("{}/{page}#owner={token}", self.url()))
    }

    fn check(&self, headers: &HeaderMap, peer: IpAddr) -> Reply<Visitor> {
        let address = self.asker(headers, peer);
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let is_ours = |url: &str| origin(url).is_some_and(|origin| self.origins.contains(&origin));
        let host = text(header::HOST).unwrap_or_default();
        if !["http", "https"].iter().any(|scheme| is_ours(&format!("{scheme}://{host}"))) {
            return Err(Refusal::forbidden(t!("foreign-host")));
        }
        if text(header::ORIGIN).is_some_and(|origin| !is_ours(origin)) {
            return Err(Refusal::forbidden(t!("foreign-origin")));
        }
        let shown = text(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer "));
        // Comparing hashes takes no longer for a guess that is nearly right.
        let hash = |token: &str| files::hash_bytes(token.as_bytes());
        let is_owner =
            self.owner_token.as_deref().is_none_or(|token| shown.map(hash) == Some(hash(token)));
        if !is_owner {
            self.requests.admit(address)?;
        }
        Ok(Visitor { address, is_owner })
    }
}

pub async fn admit(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    // The page asks for the one language that its reader chose.
    let tag = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|tag| tag.to_str().ok());
    let locale = tag.and_then(Locale::from_tag).unwrap_or_default();
    request.extensions_mut().insert(locale);
    let mut response = match site.guard.check(request.headers(), peer.ip()) {
        Ok(visitor) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        response = refusal.said_in(locale);
    }
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

pub async fn owner_only(request: Request, next: Next) -> Reply {
    if request.extensions().get::<Visitor>().is_some_and(|visitor| visitor.is_owner) {
        return Ok(next.run(request).await);
    }
    Err(Refusal::forbidden(t!("owner-only")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_may_say_whose_request_it_is() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let guard =
            Guard::new((ip("127.0.0.1"), 80).into(), None).unwrap().behind(vec![ip("192.0.2.1")]);
        for (peer, forwarded, asker) in [
            ("127.0.0.1", "192.0.2.66, 192.0.2.7", "192.0.2.7"),
            ("::ffff:192.0.2.1", "192.0.2.7:4000", "192.0.2.7"),
            ("127.0.0.1", "192.0.2.7, 192.0.2.1", "192.0.2.7"),
            ("192.0.2.9", "192.0.2.7", "192.0.2.9"),
            ("127.0.0.1", "192.0.2.7, unknown", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", HeaderValue::from_static(forwarded));
            assert_eq!(guard.asker(&headers, ip(peer)), ip(asker), "{peer}: {forwarded}");
        }
    }

    #[test]
    fn a_public_url_is_written_as_browsers_write_an_origin() {
        assert_eq!(origin("HTTP://Lab.Example:80/").as_deref(), Some("http://lab.example"));
        assert_eq!(origin("https://lab.example:8080").as_deref(), Some("https://lab.example:8080"));
        for url in ["lab.example", "ftp://lab", "http://lab/games", "http://me@lab", "null", ""] {
            assert_eq!(origin(url), None, "{url}");
        }
    }
}
