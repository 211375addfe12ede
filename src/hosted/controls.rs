//! Running the room itself: its TV, its lock, its referee and its end.

use super::admission::CREATOR;
use super::clients::Identity;
use super::error::{Error, ErrorCode};
use super::protocol::{DetachReason, NextRoom};
use super::room::{Chore, Room};
use crate::room::{ConnId, RoomCode};

impl Room {
    pub(super) fn set_tv(&mut self, conn: ConnId, screen: u32) -> Result<(), Error> {
        self.runner(conn)?;
        if self.clients.iter().all(|client| client.who != Identity::Screen(screen)) {
            return Err(ErrorCode::NotFound.because("That screen is not attached."));
        }
        (self.facts.tv, self.tv_via) = (Some(screen), None);
        Ok(())
    }

    pub(super) fn set_locked(&mut self, conn: ConnId, locked: bool) -> Result<(), Error> {
        let who = self.runner(conn)?;
        if self.facts.locked != locked {
            self.facts.locked = locked;
            let verb = if locked { "locked" } else { "unlocked" };
            self.announce(format!("{} {verb} the room.", self.title(who)));
        }
        Ok(())
    }

    /// Voids the token of everyone who has attached as referee.
    pub(super) fn dismiss_referee(&mut self, conn: ConnId) -> Result<(), Error> {
        let who = self.runner(conn)?;
        if self.facts.referees.is_empty() {
            return Err(ErrorCode::NotFound.because("There is no referee."));
        }
        self.announce(format!("{} dismissed the referee.", self.title(who)));
        self.facts.creator_dismissed |= self.facts.referees.iter().any(|r| r.number == CREATOR);
        self.facts.referees.clear();
        self.withdraw_referee_invite();
        self.detach_all(DetachReason::Dismissed, |who| matches!(who, Identity::Referee(_)));
        Ok(())
    }

    /// The names of the referees who are attached.
    pub(super) fn attached_referees(&self) -> impl Iterator<Item = &str> {
        let attached = |number| self.clients.iter().any(|c| c.who == Identity::Referee(number));
        self.facts.referees.iter().filter(move |r| attached(r.number)).map(|r| r.name.as_str())
    }

    /// Names in the game's record whoever can see its secrets.
    pub(super) fn note_referees(&mut self) {
        let names: Vec<_> = self.attached_referees().map(str::to_owned).collect();
        let Some(game) = self.live_game_mut() else { return };
        for name in names {
            if !game.referees.contains(&name) {
                game.referees.push(name);
            }
        }
    }

    pub(super) fn new_evening(&mut self, conn: ConnId) -> Result<(), Error> {
        self.runner(conn)?;
        // A TV that is off could not be given its token, so the first screen to come takes its place.
        let with_tv = self.clients.iter().any(|client| self.is_tv(client.who));
        self.effects.chores.push(Chore::Renew { with_tv });
        Ok(())
    }

    /// Only the TV and the host learn the new code. Everyone else scans it, or stays out.
    pub(super) fn move_on_to(&mut self, room_code: RoomCode, table_token: Option<&str>) {
        let going_on = self.clients.iter().filter(|client| self.is_host_or_tv(client.who));
        for (conn, who) in going_on.map(|client| (client.conn, client.who)).collect::<Vec<_>>() {
            let token = table_token.filter(|_| self.is_tv(who));
            self.detach(conn, DetachReason::NewEvening, Some(NextRoom { room_code, token }));
        }
        self.close(DetachReason::NewEvening);
    }
}
