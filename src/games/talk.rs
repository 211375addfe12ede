//! What the coach and the commentator say about a game.

use std::ops::{Index, Neg};

use serde::Serialize;

use super::{Outcome, Seat};

/// What the room calls each seat.
#[derive(Clone, Debug, Default)]
pub struct Names(pub Vec<String>);

impl Index<Seat> for Names {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or("Someone", String::as_str)
    }
}

impl Names {
    /// "Ann", "Ann and Ben", or "Ann, Ben and Cy". A crowd is counted instead.
    pub fn list(&self, seats: &[Seat]) -> String {
        match *seats {
            [] => "Nobody".to_owned(),
            [a] => self[a].to_owned(),
            [a, b] => format!("{} and {}", &self[a], &self[b]),
            [a, b, c] => format!("{}, {} and {}", &self[a], &self[b], &self[c]),
            [a, ref others @ ..] => format!("{} and {} others", &self[a], others.len()),
        }
    }
}

/// The coach's answer to a seat's open question.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice<Action> {
    /// One line that points the way without giving the move.
    pub idea: String,
    /// Always legal.
    pub action: Action,
    /// Names the move and says why, such as "Ben can win in column 4: block it."
    pub reason: String,
    /// Only when it is proved.
    pub outlook: Option<Outlook>,
}

impl<Action> Advice<Action> {
    pub fn new(action: Action, idea: impl Into<String>, reason: impl Into<String>) -> Self {
        Advice { idea: idea.into(), action, reason: reason.into(), outlook: None }
    }
}

/// How a game ends under best play, for the side that is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    Loss,
    Draw,
    Win,
}

impl Neg for Outlook {
    type Output = Outlook;

    fn neg(self) -> Outlook {
        match self {
            Outlook::Loss => Outlook::Win,
            Outlook::Draw => Outlook::Draw,
            Outlook::Win => Outlook::Loss,
        }
    }
}

/// Something that the whole room saw. The commentator states it, and adds a word in its own voice.
#[derive(Clone, Debug, PartialEq)]
pub struct Happening {
    pub mood: Mood,
    /// One short, plain sentence, such as "Ann takes the queen of spades."
    pub fact: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// A game or a round begins.
    Opening,
    /// Someone did well.
    Feat,
    /// Someone slipped, or had bad luck.
    Mishap,
    /// Something is about to be settled.
    Suspense,
    /// The game is over.
    Finish,
}

impl Mood {
    /// A happening in this mood.
    pub fn at(self, fact: impl Into<String>) -> Happening {
        Happening { mood: self, fact: fact.into() }
    }
}

impl Happening {
    pub(super) fn result(outcome: &Outcome, names: &Names) -> Happening {
        Mood::Finish.at(match outcome.winners[..] {
            [] => "It is a draw.".to_owned(),
            [winner] => format!("{} wins.", &names[winner]),
            _ => format!("{} win.", names.list(&outcome.winners)),
        })
    }
}
