//! The HTTP routes and the role protocol, over real sockets and in literal JSON.
#![allow(clippy::unwrap_used)]

mod evening;
mod guards;
mod manual;
mod model;
mod permissions;
mod polling;
mod privacy;
mod routes;
#[path = "../support/mod.rs"]
mod support;
mod tokens;
