//! The routes that any website may use. They draw on allowances of their own.

use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::{Request, StatusCode};
use serde_json::json;

use super::gate::{Exhausted, Lane, Resource};
use super::http::Visit;
use super::relay_client::RelayClient;
use super::reply::{self, Refusal, Reply};
use super::{guards, socket};
use crate::relay::MAX_OUTBOUND_BYTES;
use crate::room::Version;

#[derive(Clone, Copy)]
pub enum OpenRoute {
    Health,
    ClientConfig,
    Socket(Version),
}

impl OpenRoute {
    pub fn at(path: &[&str]) -> Option<OpenRoute> {
        match path {
            ["health" | "readyz"] | ["v2", "health"] => Some(OpenRoute::Health),
            ["v2" | "v3", "client-config"] => Some(OpenRoute::ClientConfig),
            ["v2", "ws"] => Some(OpenRoute::Socket(Version::V2)),
            ["v3", "ws"] => Some(OpenRoute::Socket(Version::V3)),
            _ => None,
        }
    }

    pub fn serve(self, visit: &Visit, request: Request<Incoming>) -> Reply {
        let mut reply = self.answer(visit, request).unwrap_or_else(Refusal::reply);
        if reply.status() != StatusCode::SWITCHING_PROTOCOLS {
            let headers = reply.headers_mut();
            headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
            // Left open, it would hold a connection outside the relay's share.
            headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        reply
    }

    fn answer(self, visit: &Visit, request: Request<Incoming>) -> Result<Reply, Refusal> {
        let (gate, client) = (&visit.hub.gate, visit.ends.client);
        if !gate.allows_request(Lane::Relay, client) {
            return Err(Exhausted::Address.into());
        }
        match self {
            OpenRoute::Socket(version) => {
                let permit = gate.take(Resource::RelayConnection, client)?;
                let guarded = guards::check_host(request.headers(), &visit.hub.reach.borrow())
                    .and_then(|host| guards::check_origin(request.headers(), &host));
                let is_foreign = guarded.is_err();
                socket::upgrade(visit, request, move |hub, peer| {
                    RelayClient::new(hub, peer, version, is_foreign, permit)
                })
            }
            _ if !request.method().is_safe() => Err(Refusal::not_found()),
            OpenRoute::Health => Ok(reply::content(StatusCode::OK, "text/plain", "ok\n")),
            OpenRoute::ClientConfig => {
                let config = json!({ "max_outbound_message_size": MAX_OUTBOUND_BYTES });
                Ok(reply::json(StatusCode::OK, &config))
            }
        }
    }
}
