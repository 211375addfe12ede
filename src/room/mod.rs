//! What hosted and relay rooms share: codes, seats, tokens, frames, and the shape of a room.

mod code;
mod frame;
mod machine;
mod roster;
mod token;

pub use code::{BadCode, RoomCode};
pub use frame::{Closure, Frame, Payload, Topic};
pub use machine::{ConnId, Delivery, Effects, Input, Machine, Now};
pub use roster::{Roster, Seat, SeatNumber, Spectator, random_id};
pub use token::{BoxKey, Grant, Signer, log_auth_failure};
