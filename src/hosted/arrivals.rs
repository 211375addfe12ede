//! Makes a resent `join` or claim get the seat that the first one took.

use std::collections::VecDeque;

use uuid::Uuid;

use super::protocol::Role;

const REMEMBERED: usize = 32;

/// The tokens that recent arrivals were given, by the nonce that each came with.
#[derive(Default)]
pub struct Arrivals {
    given: VecDeque<(Uuid, Role, String)>,
    /// The nonce of the request in hand.
    expected: Option<Uuid>,
}

impl Arrivals {
    /// The token is checked again, so one that has been voided since opens nothing.
    pub fn earlier(&self, nonce: Option<Uuid>) -> Option<(Role, String)> {
        let found = self.given.iter().find(|(given, ..)| Some(*given) == nonce);
        found.map(|(_, role, token)| (*role, token.clone()))
    }

    pub fn expect(&mut self, nonce: Option<Uuid>) {
        self.expected = nonce;
    }

    pub fn welcomed(&mut self, role: Role, token: &str) {
        if let Some(nonce) = self.expected.take() {
            self.given.truncate(REMEMBERED - 1);
            self.given.push_front((nonce, role, token.to_owned()));
        }
    }
}
