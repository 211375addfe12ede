//! What a Signal Fish spectator is told, which is the same in both kinds of room.

use chrono::{DateTime, Utc};
use serde::Serialize;
use uuid::Uuid;

use super::{ConnId, Delivery, Effects, Frame, RoomCode, Roster, Seat, Spectator};

/// The `game_name` under which a spectator finds hosted rooms.
pub const HOSTED_GAME_NAME: &str = "parlor";

/// Of the Signal Fish protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V2,
    V3,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LobbyState {
    Waiting,
    Lobby,
    Finalized,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SpectatorReason {
    Joined,
    VoluntaryLeave,
    Disconnected,
    RoomClosed,
}

/// Where a player's run of game data stands.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stamp {
    pub epoch: u32,
    pub seq: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayerEntry {
    pub id: Uuid,
    name: String,
    is_authority: bool,
    is_ready: bool,
    connected_at: DateTime<Utc>,
    /// Version 3 only.
    #[serde(flatten)]
    pub stamp: Option<Stamp>,
}

/// All that a spectator ever sees of a room.
#[derive(Serialize)]
pub struct Scene<'a> {
    pub room_id: Uuid,
    pub room_code: RoomCode,
    pub game_name: &'a str,
    pub current_players: Vec<PlayerEntry>,
    pub lobby_state: LobbyState,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "data")]
enum Message<'a> {
    #[serde(rename = "SpectatorJoined")]
    Joined {
        #[serde(flatten)]
        scene: Scene<'a>,
        spectator_id: Uuid,
        current_spectators: &'a [Spectator],
        reason: SpectatorReason,
    },
    #[serde(rename = "SpectatorLeft")]
    Left {
        room_id: Uuid,
        room_code: RoomCode,
        reason: SpectatorReason,
        current_spectators: &'a [Spectator],
    },
    #[serde(rename = "SpectatorJoinFailed")]
    Refused { reason: &'a str, error_code: &'static str },
}

impl Version {
    /// A field that version 2 lacks.
    pub fn if_v3<T>(self, field: T) -> Option<T> {
        (self == Version::V3).then_some(field)
    }
}

/// The answer of a room that its code alone does not open.
pub fn spectators_barred(reason: &str) -> Frame {
    Frame::json(&Message::Refused { reason, error_code: "SPECTATOR_NOT_ALLOWED" })
}

impl<T> Seat<T> {
    pub fn entry(&self, is_authority: bool, is_ready: bool, stamp: Option<Stamp>) -> PlayerEntry {
        let (id, name, connected_at) = (self.id, self.name.clone(), self.joined_at);
        PlayerEntry { id, name, is_authority, is_ready, connected_at, stamp }
    }
}

impl<T> Roster<T> {
    /// Shows `scene` to a new spectator and returns true, or refuses them if there are `limit`.
    pub fn admit_spectator<C>(
        &mut self,
        spectator: Spectator,
        scene: Scene,
        limit: usize,
        effects: &mut Effects<C>,
    ) -> bool {
        let Spectator { conn, id: spectator_id, .. } = spectator;
        let has_space = self.spectators.len() < limit;
        let answer = if has_space {
            self.spectators.push(spectator);
            effects.deliver(Delivery::Admit(conn));
            let (current_spectators, reason) = (&self.spectators, SpectatorReason::Joined);
            Message::Joined { scene, spectator_id, current_spectators, reason }
        } else {
            let reason = "This room has all the spectators that it can take.";
            Message::Refused { reason, error_code: "TOO_MANY_SPECTATORS" }
        };
        effects.send(conn, Frame::json(&answer));
        has_space
    }

    /// Lets the spectator on `conn` go, if there is one, and returns their id.
    pub fn see_off<C>(
        &mut self,
        conn: ConnId,
        room_id: Uuid,
        room_code: RoomCode,
        reason: SpectatorReason,
        effects: &mut Effects<C>,
    ) -> Option<Uuid> {
        let left = self.spectators.remove(self.spectators.iter().position(|s| s.conn == conn)?);
        let current_spectators = &self.spectators;
        let farewell = Message::Left { room_id, room_code, reason, current_spectators };
        effects.send(conn, Frame::json(&farewell));
        effects.deliver(Delivery::Release(conn));
        Some(left.id)
    }

    pub fn close_to_spectators<C>(&mut self, id: Uuid, code: RoomCode, effects: &mut Effects<C>) {
        while let Some(last) = self.spectators.last() {
            self.see_off(last.conn, id, code, SpectatorReason::RoomClosed, effects);
        }
    }
}
