//! A room as lines of JSON, and back. `docs/saving.md` describes the format.
//!
//! Each step of a room is at most one line, so a journal cut between
//! lines is always a room as it once was.

use std::mem;

use serde::{Deserialize, Serialize};

use super::facts::Facts;
use super::record::{Archive, Header, ReplayError};
use super::room::{Chore, Opening, Room};
use super::snapshot::Saving;
use super::stage::Stage;
use crate::json::{self, Json};
use crate::packs::Pack;

/// Holds only what changed. `events` belong to the latest `game`.
#[derive(Default, Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    packs: Option<&'a [Pack]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<&'a Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'a Json>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    events: &'a [Json],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReadLine {
    packs: Option<Vec<Pack>>,
    room: Option<Facts>,
    game: Option<Header>,
    #[serde(default)]
    events: Vec<Json>,
}

/// What the journal already says.
#[derive(Default)]
pub struct Written {
    room: Option<Json>,
    game: Option<Json>,
    game_id: u32,
    events: usize,
}

/// A room read from its journal, and not yet running.
pub struct Saved {
    facts: Facts,
    archive: Archive,
    packs: Vec<Pack>,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("entry {number} cannot be read: {source}")]
    Unreadable { number: usize, source: serde_json::Error },
    #[error("it does not describe a room")]
    Incomplete,
    #[error("its last game does not replay: {0}")]
    Replay(#[from] ReplayError),
}

impl Saved {
    pub fn read<'a>(lines: impl IntoIterator<Item = &'a [u8]>) -> Result<Saved, RestoreError> {
        let (mut facts, mut archive, mut packs) = (None, Archive::default(), Vec::new());
        for (number, line) in (1..).zip(lines) {
            let line: ReadLine = serde_json::from_slice(line)
                .map_err(|source| RestoreError::Unreadable { number, source })?;
            facts = line.room.or(facts);
            packs = line.packs.unwrap_or(packs);
            match (line.game, archive.latest_mut()) {
                (Some(game), Some(latest)) if game.id == latest.header.id => latest.header = game,
                (Some(game), _) => archive.begin(game),
                (None, _) => {}
            }
            if !line.events.is_empty() {
                archive.latest_mut().ok_or(RestoreError::Incomplete)?.events.extend(line.events);
            }
        }
        Ok(Saved { facts: facts.ok_or(RestoreError::Incomplete)?, archive, packs })
    }
}

impl Room {
    /// Everyone starts as away, and a game with a running timer starts paused.
    pub fn restore(opening: Opening, saved: Saved) -> Result<Room, RestoreError> {
        let mut room = Room::with(opening, saved.facts, saved.archive);
        room.shelf.uploaded = saved.packs;
        let now = room.now.mono;
        for person in room.facts.people.seats_mut().iter_mut().filter(|p| p.data.bot.is_none()) {
            person.keep(now);
        }
        room.facts.era = room.facts.era.saturating_add(1);
        room.facts.on_stage |= room.live_game().is_some();
        if let Some(record) = room.archive.latest().filter(|_| room.facts.on_stage) {
            match record.replay() {
                Ok(play) => room.stage = Some(Stage::new(play, now)),
                // A game or its rules are unknown to this parlor, which is no reason to lose the evening.
                Err(ReplayError::Start(_)) => room.facts.on_stage = false,
                Err(damage) => return Err(damage.into()),
            }
        }
        // A stored result may say less than the game can, such as which way its scores count.
        let outcome = room.stage.as_ref().and_then(|stage| stage.play.outcome());
        let result = room.archive.latest_mut().and_then(|record| record.header.result.as_mut());
        if let Some((result, outcome)) = result.zip(outcome.clone()) {
            result.outcome = outcome;
        }
        if room.live_game().is_some() {
            match outcome {
                Some(outcome) => room.finish(Some(outcome)),
                None if room.stage.is_none() => room.finish(None),
                None => room.ask(),
            }
            let timed = room.stage.as_ref().is_some_and(|stage| stage.time_left(now).is_some());
            room.set_paused(room.facts.paused || timed);
        }
        // The room itself is written again in its first step, under its new era.
        if let Some(record) = room.archive.latest() {
            (room.written.game_id, room.written.events) = (record.header.id, record.events.len());
        }
        Ok(room)
    }

    /// Asks for whatever this step changed to be saved.
    pub(super) fn save(&mut self) {
        if self.saving == Saving::Off {
            return;
        }
        let (written, latest) = (&mut self.written, self.archive.latest());
        let packs = mem::take(&mut self.shelf.unsaved).then_some(&self.shelf.uploaded[..]);
        let mut line = Line { packs, ..Line::default() };
        if self.room_changed || written.room.is_none() {
            line.room = if_new(&mut written.room, &self.facts);
            line.game = latest.and_then(|record| if_new(&mut written.game, &record.header));
        }
        if let Some(record) = latest {
            let known = if written.game_id == record.header.id { written.events } else { 0 };
            line.events = &record.events[known..];
            (written.game_id, written.events) = (record.header.id, record.events.len());
        }
        if packs.is_some() || line.room.is_some() || line.game.is_some() || !line.events.is_empty()
        {
            self.effects.chores.push(Chore::Save(line.text()));
        }
    }

    /// The whole room in the fewest lines, to stand in place of its journal so far.
    pub fn journal(&self) -> String {
        let room = Json::of(&self.facts);
        let packs = Some(&self.shelf.uploaded[..]).filter(|packs| !packs.is_empty());
        let mut text = Line { packs, room: Some(&room), ..Line::default() }.text();
        for record in self.archive.iter() {
            let game = Json::of(&record.header);
            text += &Line { game: Some(&game), events: &record.events, ..Line::default() }.text();
        }
        text
    }
}

impl Line<'_> {
    fn text(&self) -> String {
        json::text(self) + "\n"
    }
}

/// `value` as JSON, unless that is what `last` holds already.
fn if_new<'a>(last: &'a mut Option<Json>, value: &impl Serialize) -> Option<&'a Json> {
    let fresh = Json::of(value);
    let is_new = last.as_ref() != Some(&fresh);
    is_new.then(|| &*last.insert(fresh))
}
