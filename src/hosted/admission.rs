//! The ways into a room, and the token that each role must show.

use std::net::IpAddr;

use super::clients::Identity;
use super::error::{Error, ErrorCode};
use super::facts::Referee;
use super::names;
use super::protocol::{AwayPlayer, Role, ServerMessage};
use super::room::Room;
use crate::room::{ConnId, Delivery, Grant, log_auth_failure};

/// Observers, mirrors and reviews. They are counted apart, so that they cannot keep a player out.
const MAX_ONLOOKERS: usize = 192;
/// The referee's number in the creator's token.
pub const CREATOR: u32 = 0;

impl Room {
    /// Attaches as REFEREE. No page keeps it.
    pub fn creator_token(&self) -> String {
        self.signer.sign(Grant::Referee, CREATOR, 0)
    }

    /// Makes the room's TV ahead of its arrival, and returns its token.
    pub fn reserve_tv(&mut self) -> String {
        let screen = self.facts.next_number();
        self.facts.tv = Some(screen);
        self.signer.sign(Grant::Table, screen, 0)
    }

    pub(super) fn knock(&mut self, conn: ConnId) -> Result<(), Error> {
        let locked = self.facts.locked;
        let away = self.facts.people.seats().iter().filter(|p| !locked && p.kept_since().is_some());
        let away = away.map(|p| AwayPlayer { id: p.id, name: &p.name, avatar: p.data.avatar });
        let door = ServerMessage::Door { room_code: self.code(), locked, away: away.collect() };
        self.effects.send(conn, door.frame());
        Ok(())
    }

    pub(super) fn join(
        &mut self,
        conn: ConnId,
        name: &str,
        claim: Option<&str>,
    ) -> Result<(), Error> {
        let claim = match claim {
            None => self.check_open().map(|()| None)?,
            Some(claim) => match self.open_claim(Grant::SeatClaim, claim) {
                None => return Err(self.wrong_token(conn, "join", claim)),
                number => number,
            },
        };
        let person = self.seat(&names::tidy(name)?, None)?;
        if let Some(number) = claim {
            self.spend_claim(number);
        }
        self.welcome(conn, Identity::Player(person));
        self.seat_latecomer(person);
        Ok(())
    }

    pub(super) fn attach(
        &mut self,
        conn: ConnId,
        via: IpAddr,
        role: Role,
        token: Option<&str>,
        name: Option<&str>,
    ) -> Result<(), Error> {
        let who = match (role, token) {
            (Role::Table, None) => {
                self.check_open()?;
                if self.facts.tv.is_some() {
                    self.check_space_to_look_on()?;
                }
                let screen = self.facts.next_number();
                self.facts.tv.get_or_insert(screen);
                Identity::Screen(screen)
            }
            (Role::Observer, None) => self.check_open().map(|()| Identity::Observer)?,
            (_, token) => {
                let token = token.unwrap_or_default();
                let who = self.identify(role, token, name)?;
                who.ok_or_else(|| self.wrong_token(conn, "attach", token))?
            }
        };
        if self.is_tv(who) {
            self.tv_via = Some(via);
        } else if !matches!(who, Identity::Player(_) | Identity::Referee(_)) {
            self.check_space_to_look_on()?;
        }
        self.welcome(conn, who);
        match who {
            Identity::Referee(_) => self.note_referees(),
            Identity::Reviewer(game) => self.show_review(conn, game),
            _ => {}
        }
        Ok(())
    }

    /// Who `token` says that its bearer is, if it is good for `role`.
    fn identify(
        &mut self,
        role: Role,
        token: &str,
        name: Option<&str>,
    ) -> Result<Option<Identity>, Error> {
        let subject = |grant| self.signer.verify(grant, token, |_| Some(0));
        Ok(match role {
            Role::Table => subject(Grant::Table).map(Identity::Screen),
            Role::Observer => subject(Grant::Observer).map(|_| Identity::Observer),
            Role::Player => {
                self.facts.people.opened_by(&self.signer, token).map(|p| Identity::Player(p.id))
            }
            Role::Review => match subject(Grant::Review) {
                Some(game) => self.open_review(game).map(|_| Some(Identity::Reviewer(game)))?,
                None => None,
            },
            Role::Referee => {
                let name = name.map(names::tidy).transpose()?;
                self.identify_referee(token, name).map(Identity::Referee)
            }
        })
    }

    /// Takes a referee's token, the creator's token or a referee's claim.
    fn identify_referee(&mut self, token: &str, name: Option<String>) -> Option<u32> {
        let number = match self.signer.verify(Grant::Referee, token, |_| Some(0)) {
            Some(number) if self.facts.referees.iter().any(|r| r.number == number) => {
                return Some(number);
            }
            Some(CREATOR) if !self.facts.creator_dismissed => CREATOR,
            Some(_) => return None,
            None => {
                let claim = self.open_claim(Grant::RefereeClaim, token)?;
                self.spend_claim(claim);
                claim
            }
        };
        let name = name.unwrap_or_else(|| "The referee".to_owned());
        let name =
            names::distinct(&name, |name| self.facts.referees.iter().any(|r| r.name == name));
        self.facts.referees.push(Referee { number, name });
        Some(number)
    }

    /// Admits `conn` and hands it its way back.
    pub(super) fn welcome(&mut self, conn: ConnId, who: Identity) {
        let sign = |grant, subject| self.signer.sign(grant, subject, 0);
        let (mut player_id, mut screen_id) = (None, None);
        let (role, token) = match who {
            Identity::Screen(screen) => {
                (Role::Table, sign(Grant::Table, *screen_id.insert(screen)))
            }
            Identity::Player(id) => match self.facts.people.get(*player_id.insert(id)) {
                Some(person) => (Role::Player, person.token(&self.signer)),
                None => return,
            },
            Identity::Referee(number) => (Role::Referee, sign(Grant::Referee, number)),
            Identity::Observer => (Role::Observer, sign(Grant::Observer, 0)),
            Identity::Reviewer(game) => (Role::Review, sign(Grant::Review, game)),
            Identity::Claimant => return,
        };
        self.admit(conn, who);
        self.arrivals.welcomed(role, &token);
        let room_code = self.code();
        let attached = ServerMessage::Attached { role, room_code, token, player_id, screen_id };
        self.effects.send(conn, attached.frame());
    }

    /// Whether the room's code alone lets anyone in.
    pub(super) fn check_open(&self) -> Result<(), Error> {
        if self.facts.locked {
            Err(ErrorCode::RoomLocked.because("This room is locked. Ask the host to let you in."))
        } else {
            Ok(())
        }
    }

    fn check_space_to_look_on(&self) -> Result<(), Error> {
        let onlookers = self.clients.iter().filter(|c| !matches!(c.who, Identity::Player(_)));
        let refusal =
            ErrorCode::RoomFull.because("This room has all the screens that it can take.");
        (onlookers.count() < MAX_ONLOOKERS).then_some(()).ok_or(refusal)
    }

    /// Checks a token that comes with a message: it must be good, and be of someone who `may`.
    pub(super) fn verify_again(
        &mut self,
        conn: ConnId,
        stage: &'static str,
        token: &str,
        may: impl Fn(&Room, Identity) -> bool,
    ) -> Result<(), Error> {
        let subject = |grant| self.signer.verify(grant, token, |_| Some(0));
        let in_office = |&number: &u32| {
            self.facts.referees.iter().any(|referee| referee.number == number)
                || (number == CREATOR && !self.facts.creator_dismissed)
        };
        let bearers = [
            self.facts.people.opened_by(&self.signer, token).map(|p| Identity::Player(p.id)),
            subject(Grant::Table).map(Identity::Screen),
            subject(Grant::Referee).filter(in_office).map(Identity::Referee),
        ];
        if bearers.into_iter().flatten().any(|who| may(self, who)) {
            Ok(())
        } else {
            Err(self.wrong_token(conn, stage, token))
        }
    }

    fn wrong_token(&mut self, conn: ConnId, stage: &'static str, token: &str) -> Error {
        log_auth_failure(stage, token);
        self.effects.deliver(Delivery::Strike(conn));
        ErrorCode::BadToken.because("That link or token is not valid here, or has been used.")
    }
}
