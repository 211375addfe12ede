//! Rooms that relay for other people's games, in the Signal Fish protocol. There is no I/O here.
//!
//! [`ClientMessage::parse`] refuses all that is wrong in itself, and [`Room`] all that is wrong
//! as things stand. `docs/relay.md` is the manual.

mod data;
mod error;
mod events;
mod handshake;
mod inbound;
mod lobby;
mod outbound;
mod plans;
mod reach;
mod room;
mod seating;
mod snapshot;
mod spectators;

pub use error::{Answer, Error, ErrorCode};
pub use handshake::{MAX_OUTBOUND_BYTES, Profile};
pub use inbound::{ClientMessage, Join, Watch};
pub use outbound::ServerMessage;
pub use room::{Chore, Opening, Request, Room};
