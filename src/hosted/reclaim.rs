//! Giving a seat to its owner's new browser. A name alone never opens a hand.

use std::time::{Duration, Instant};

use uuid::Uuid;

use super::clients::Identity;
use super::error::{Error, ErrorCode};
use super::protocol::{DetachReason, ServerMessage};
use super::room::Room;
use crate::room::ConnId;

const WAITS_FOR_APPROVAL: Duration = Duration::from_secs(2 * 60);
/// During a game, the time in which everyone sees it coming and the old phone can refuse.
const ANNOUNCED_FOR: Duration = Duration::from_secs(10);

pub struct Reclaim {
    pub request: u32,
    pub conn: ConnId,
    pub person: Uuid,
    pub approved: bool,
    /// When it is granted if approved, and otherwise when it lapses.
    pub until: Instant,
}

impl Room {
    pub(super) fn reclaim(&mut self, conn: ConnId, person: Uuid) -> Result<(), Error> {
        self.check_open()?;
        if self.person(person)?.kept_since().is_none() {
            return Err(ErrorCode::NotNow.because("That seat is in use on another phone."));
        }
        // With two requests on show, the host could not tell whose is whose.
        if self.reclaims.iter().any(|reclaim| reclaim.person == person) {
            return Err(ErrorCode::NotNow.because("Someone has already asked for that seat."));
        }
        let (request, until) = (self.facts.next_number(), self.now.mono + WAITS_FOR_APPROVAL);
        self.reclaims.push(Reclaim { request, conn, person, approved: false, until });
        self.admit(conn, Identity::Claimant);
        self.reply(conn, &ServerMessage::ReclaimPending)
    }

    pub(super) fn answer_reclaim(
        &mut self,
        conn: ConnId,
        request: u32,
        approve: bool,
    ) -> Result<(), Error> {
        let who = self.identity(conn)?;
        let decides = self.is_host_or_tv(who);
        let delay = if self.live_game().is_some() { ANNOUNCED_FOR } else { Duration::ZERO };
        let reclaim = self.reclaims.iter_mut().find(|reclaim| reclaim.request == request);
        let owner = reclaim.as_ref().is_some_and(|r| who == Identity::Player(r.person));
        if !(decides || owner && !approve) {
            return Err(ErrorCode::Forbidden.because("Only the host or the TV can answer that."));
        }
        let reclaim = reclaim.ok_or(ErrorCode::NotFound.because("That request has gone."))?;
        if !approve {
            let claimant = reclaim.conn;
            self.detach(claimant, DetachReason::ReclaimRefused, None);
        } else if !reclaim.approved {
            (reclaim.approved, reclaim.until) = (true, self.now.mono + delay);
        }
        Ok(())
    }

    /// Grants the requests whose announcement is over, and drops those that have lapsed.
    pub(super) fn settle_reclaims(&mut self) {
        let (now, people) = (self.now.mono, &self.facts.people);
        let is_decided = |reclaim: &mut Reclaim| match people.get(reclaim.person) {
            None => true,
            Some(owner) => {
                reclaim.until <= now || !reclaim.approved && owner.kept_since().is_none()
            }
        };
        for reclaim in self.reclaims.extract_if(.., is_decided).collect::<Vec<_>>() {
            match self.facts.people.get_mut(reclaim.person) {
                Some(person) if reclaim.approved => {
                    person.void_token();
                    let notice = format!("{} is on a new phone.", person.name);
                    let owner = Identity::Player(reclaim.person);
                    self.detach_all(DetachReason::Reclaimed, |who| who == owner);
                    self.welcome(reclaim.conn, owner);
                    self.announce(notice);
                }
                _ => self.detach(reclaim.conn, DetachReason::ReclaimRefused, None),
            }
        }
    }
}
