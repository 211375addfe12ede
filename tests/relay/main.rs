//! Relay rooms, as their clients meet them.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod data;
mod fish;
mod guards;
mod lobby;
mod real_client;
mod reconnection;
mod runs;
mod spectator;
#[path = "../support/mod.rs"]
mod support;
