//! One client of the role protocol: parses its messages and takes them to its room.

use std::sync::Arc;

use tokio::time::Instant;

use super::gate::Lane;
use super::hub::Hub;
use super::limits::{
    Capacity, HEARTBEAT_SILENCE, ROLE_MESSAGE_BYTES, ROLE_MESSAGES, ROLE_OUTBOX, Rate,
    TIME_AT_THE_DOOR, TIME_TO_ATTACH,
};
use super::peer::Peer;
use super::room_task::RoomHandle;
use super::session::{Excess, Protocol};
use crate::hosted::{ClientMessage, Error, ErrorCode, Request, Room, ServerMessage};
use crate::room::{Closure, Frame, Payload, RoomCode, log_auth_failure};

pub struct Roles {
    hub: Arc<Hub>,
    peer: Arc<Peer>,
    /// The last room that it asked to enter.
    room: Option<RoomHandle<Room>>,
    enter_by: Instant,
    /// When its next message is due, once it has asked to be watched.
    heartbeat_by: Option<Instant>,
}

impl Roles {
    pub fn new(hub: Arc<Hub>, peer: Arc<Peer>) -> Roles {
        let enter_by = Instant::now() + TIME_TO_ATTACH;
        Roles { hub, peer, room: None, enter_by, heartbeat_by: None }
    }

    fn room(&self) -> Option<&RoomHandle<Room>> {
        self.room.as_ref().filter(|_| self.peer.is_in_room())
    }

    async fn handle(&mut self, message: ClientMessage) -> Result<(), Error> {
        if self.heartbeat_by.is_some()
            || matches!(message, ClientMessage::Ping { watch: Some(true) })
        {
            self.heartbeat_by = Some(Instant::now() + HEARTBEAT_SILENCE);
        }
        let request = Request { message, via: self.peer.ends.own };
        match (self.room(), request.message.room_code()) {
            (Some(room), _) => room.tell(&self.peer, request).await,
            (None, Some(code)) => {
                let room = self.find(code)?;
                self.enter_by = Instant::now() + TIME_AT_THE_DOOR;
                let answered = self.room.insert(room).ask(&self.peer, request).await;
                answered.map_err(|_| Error::room_not_found())?;
            }
            (None, None) if matches!(request.message, ClientMessage::Ping { .. }) => {
                self.peer.outbox.push(ServerMessage::Pong.frame());
            }
            (None, None) => return Err(Error::not_attached()),
        }
        Ok(())
    }

    fn find(&self, code: &str) -> Result<RoomHandle<Room>, Error> {
        if !self.peer.may_guess() {
            let refusal = "Too many wrong codes or tokens. Wait a moment, and try again.";
            return Err(ErrorCode::RateLimited.because(refusal));
        }
        let room = RoomCode::typed(code).ok().and_then(|code| self.hub.hosted.find(code));
        room.ok_or_else(|| {
            log_auth_failure("room_code", code);
            self.peer.strike();
            Error::room_not_found()
        })
    }

    /// Goes by way of the room, so that it cannot overtake the answers to earlier messages.
    async fn answer(&self, frame: Frame) {
        match self.room() {
            Some(room) => room.echo(&self.peer, frame).await,
            None => self.peer.outbox.push(frame),
        }
    }
}

fn parse(message: Result<Payload, Excess>) -> Result<ClientMessage, Error> {
    match message {
        Ok(Payload::Text(text)) => ClientMessage::parse(&text),
        Ok(Payload::Binary(_)) => Err(ErrorCode::BadMessage.because("Send JSON as UTF-8 text.")),
        Err(Excess::Rate(_)) => {
            Err(ErrorCode::RateLimited.because("Too many messages. Slow down."))
        }
        Err(Excess::Size) => Err(ErrorCode::BadMessage
            .because(format!("A message has at most {ROLE_MESSAGE_BYTES} bytes."))),
    }
}

impl Protocol for Roles {
    const LANE: Lane = Lane::Hosted;
    const MESSAGE_BYTES: usize = ROLE_MESSAGE_BYTES;
    const MESSAGES: Rate = ROLE_MESSAGES;
    const OUTBOX: Capacity = ROLE_OUTBOX;

    async fn receive(&mut self, message: Result<Payload, Excess>) {
        let handled = match parse(message) {
            Ok(message) => self.handle(message).await,
            Err(error) => Err(error),
        };
        if let Err(error) = handled {
            self.answer(error.frame()).await;
        }
    }

    fn deadline(&self) -> Option<(Instant, Closure)> {
        let entry = (!self.peer.is_in_room()).then_some((self.enter_by, Closure::NEVER_ATTACHED));
        let heartbeat = self.heartbeat_by.map(|at| (at, Closure::SILENT));
        entry.into_iter().chain(heartbeat).min_by_key(|&(at, _)| at)
    }

    async fn end(&mut self) {
        if let Some(room) = self.room() {
            room.closed(&self.peer).await;
        }
    }
}
