//! What each role sees.

use serde::Serialize;

use super::state::{CHOICES, Phase, State};
use crate::games::Seat;
use crate::games::party::{Party, seats_with};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PublicView {
    pub party: Party,
    pub phase: Phase,
    pub waiting: Vec<Seat>,
    pub category: String,
    pub question: String,
    pub answers: Vec<String>,
    /// By seat: how many in a row were right.
    pub streaks: Vec<u8>,
    /// Null until everyone has answered.
    pub result: Option<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub right: u8,
    /// By answer.
    pub pickers: Vec<Vec<Seat>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerView {
    #[serde(flatten)]
    pub public: PublicView,
    pub seat: Seat,
    pub pick: Option<u8>,
}

pub(super) fn public(state: &State, with_secrets: bool) -> PublicView {
    let is_open = state.phase == Phase::Question;
    PublicView {
        party: state.party.clone(),
        phase: state.phase,
        waiting: if is_open { seats_with(&state.picks, None) } else { Vec::new() },
        category: state.entry().category.clone(),
        question: state.entry().text.clone(),
        answers: state.answers.clone(),
        streaks: state.streaks.clone(),
        result: (with_secrets || !is_open).then(|| Tally {
            right: state.right,
            pickers: (0..CHOICES).map(|pick| seats_with(&state.picks, Some(pick))).collect(),
        }),
    }
}

pub(super) fn player(state: &State, seat: Seat) -> PlayerView {
    let pick = state.picks.get(seat.index()).copied().flatten();
    PlayerView { public: public(state, false), seat, pick }
}
