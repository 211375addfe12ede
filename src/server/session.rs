//! What lies between a transport and a protocol, so that every transport has the same limits.

use std::sync::Arc;

use tokio::time::Instant;

use super::gate::Lane;
use super::hub::Hub;
use super::limits::{Allowance, Capacity, REFUSALS, Rate};
use super::peer::{Ends, Peer};
use crate::room::{Closure, Frame, Payload};

/// One client's side of a protocol. It answers through its peer's outbox.
pub trait Protocol: Send + 'static {
    const LANE: Lane;
    /// A larger message is refused, and one of twice this size closes the connection.
    const MESSAGE_BYTES: usize;
    const MESSAGES: Rate;
    const OUTBOX: Capacity;

    fn receive(&mut self, message: Result<Payload, Excess>) -> impl Future<Output = ()> + Send;

    /// When the client will have kept the protocol waiting too long, and what it is then told.
    fn deadline(&self) -> Option<(Instant, Closure)>;

    /// What goes just ahead of the close frame.
    fn last_words(&self, _closure: Closure) -> Option<Frame> {
        None
    }

    /// The connection is over.
    fn end(&mut self) -> impl Future<Output = ()> + Send;
}

/// Why a message is to be refused.
#[derive(Debug)]
pub enum Excess {
    Size,
    /// With the message, since the form of the refusal may depend on it.
    Rate(Payload),
}

pub struct Session<P> {
    pub peer: Arc<Peer>,
    hub: Arc<Hub>,
    protocol: P,
    messages: Allowance,
    refusals: Allowance,
}

impl<P: Protocol> Session<P> {
    pub fn new(
        hub: &Arc<Hub>,
        ends: Ends,
        protocol: impl FnOnce(Arc<Hub>, Arc<Peer>) -> P,
    ) -> Self {
        let peer = hub.peers.add(ends, Arc::clone(&hub.gate), P::LANE, P::OUTBOX);
        let protocol = protocol(Arc::clone(hub), Arc::clone(&peer));
        let (messages, refusals) = Default::default();
        Session { peer, hub: Arc::clone(hub), protocol, messages, refusals }
    }

    /// Counts a message, or any other frame, against the client's rate. False if it is past it.
    pub fn pace(&mut self, now: Instant) -> bool {
        if !self.hub.gate.quotas.per_client || self.messages.take(P::MESSAGES, now) {
            return true;
        }
        if !self.refusals.take(REFUSALS, now) {
            self.peer.outbox.close(Closure::FLOODING);
        }
        false
    }

    pub async fn receive(&mut self, payload: Payload, now: Instant) {
        let fits = payload.bytes().len() <= P::MESSAGE_BYTES;
        let message = match (fits, self.pace(now)) {
            (true, true) => Ok(payload),
            (true, false) => Err(Excess::Rate(payload)),
            (false, _) => Err(Excess::Size),
        };
        self.protocol.receive(message).await;
    }

    /// Closes the outbox if the protocol's deadline has passed, and otherwise returns it.
    pub fn check_deadline(&self, now: Instant) -> Option<Instant> {
        let (deadline, closure) = self.protocol.deadline()?;
        if deadline <= now {
            self.peer.outbox.close(closure);
        }
        Some(deadline)
    }

    pub fn last_words(&self, closure: Closure) -> Option<Frame> {
        self.protocol.last_words(closure)
    }

    pub async fn end(&mut self) {
        self.protocol.end().await;
    }
}

impl<P> Drop for Session<P> {
    fn drop(&mut self) {
        self.hub.peers.remove(self.peer.id);
    }
}
