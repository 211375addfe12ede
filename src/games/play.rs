//! Runs any [`Game`] behind one interface that speaks JSON, and keeps its record.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::standing;
use super::{
    Advice, Dice, Event, Game, Happening, Level, Names, Outcome, Question, Refusal, Seat, Setup,
    StartError, Wait, WaitKind,
};
use crate::json::Json;

/// A page of history ends early once its views are this large.
const PAGE_BYTES: usize = 512 * 1024;

/// Which of a game's three views someone gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Public,
    Seat(Seat),
    Full,
}

/// A bot's decision, not yet made. It holds one seat's view and memory, and can run on any thread.
pub type Thought = Box<dyn FnOnce() -> Value + Send + Sync>;

/// The coach's advice, not yet worked out. Like a [`Thought`], it knows what one seat knows.
pub type Counsel = Box<dyn FnOnce() -> Advice<Value> + Send + Sync>;

/// Some of the steps of a game, as one [`Sight`] saw them.
pub struct HistoryPage {
    pub total: usize,
    pub steps: Vec<Step>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    #[cfg_attr(test, ts(type = "unknown"))]
    pub view: Json,
    /// What was announced while the game stood here, such as "Gran paused the game."
    pub rulings: Vec<String>,
}

/// One game from its start, whichever game it is.
pub trait Play: Send + Sync {
    fn setup(&self) -> &Setup;
    /// Every event that was taken, undos included.
    #[cfg(test)]
    fn events(&self) -> Vec<Event>;
    /// Takes `event` and returns it as it is recorded, or refuses it and changes nothing.
    fn apply(&mut self, event: &Event) -> Result<Event, Refusal>;
    /// Like [`Play::apply`], and also says what the public saw happen. An event that
    /// leaves the public view as it was is never a happening.
    fn apply_watched(
        &mut self,
        event: &Event,
        names: &Names,
    ) -> Result<(Event, Option<Happening>), Refusal>;
    fn view(&self, sight: Sight) -> Json;
    fn question(&self, seat: Seat) -> Option<Question>;
    /// The legal actions of a seat that has a question open, as a JSON array.
    fn choices(&self, seat: Seat) -> Option<Json>;
    fn wait(&self) -> Option<Wait>;
    /// See [`Game::hides_who_is_asked`].
    fn hides_who_is_asked(&self) -> bool;
    fn outcome(&self) -> Option<Outcome>;
    /// `None` unless the seat has a question open.
    fn think(&self, seat: Seat, level: Level, dice: Dice) -> Option<Thought>;
    /// `None` unless the seat has a question open.
    fn advise(&self, seat: Seat, names: Names, dice: Dice) -> Option<Counsel>;
    /// A step is a change in what `sight` shows, so the count tells nothing of hidden moves.
    fn history(&self, sight: Sight, steps: Range<usize>) -> HistoryPage;
    /// See [`Game::TESTS_MEMORY`].
    fn tests_memory(&self) -> bool;
    /// See [`Game::content_seen`].
    fn content_seen(&self) -> usize;
}

pub(super) struct Running<G: Game> {
    setup: Setup,
    events: Vec<Event<G::Action>>,
    opening: G::State,
    position: Position<G>,
    /// An undo does not make anything unseen.
    content_seen: usize,
}

/// The state, with what each seat sees of it and remembers.
struct Position<G: Game> {
    state: G::State,
    views: Vec<G::PlayerView>,
    memories: Vec<G::Memory>,
}

impl<G: Game> Position<G> {
    fn new(state: G::State, seats: u8) -> Self {
        let mut position = Position { state, views: Vec::new(), memories: Vec::new() };
        position.look(seats);
        position
    }

    fn look(&mut self, seats: u8) {
        self.views.clear();
        self.views.extend(Seat::all(seats).map(|seat| G::player_view(&self.state, seat)));
        self.memories.resize_with(self.views.len(), G::Memory::default);
        for (memory, view) in self.memories.iter_mut().zip(&self.views) {
            G::remember(memory, view);
        }
    }

    fn asked(&self, seat: Seat) -> Option<&G::PlayerView> {
        self.views.get(seat.index()).filter(|view| G::question(view).is_some())
    }

    /// All that a seat with a question open has to go on.
    fn known_to(&self, seat: Seat) -> Option<(G::PlayerView, G::Memory)> {
        Some((self.asked(seat)?.clone(), self.memories.get(seat.index())?.clone()))
    }

    fn advance(&mut self, event: &Event<G::Action>) -> Result<(), Refusal> {
        let wait = G::wait(&self.state).map(|wait| wait.kind);
        match *event {
            // Looking again would show a bot's memory the same view twice.
            Event::Ruling(_) => return Ok(()),
            Event::Action { seat, .. } if self.asked(seat).is_none() => {
                return Err(Refusal::NotYourTurn);
            }
            Event::Table { .. } if !matches!(wait, Some(WaitKind::Break | WaitKind::Narration)) => {
                return Err(Refusal::Illegal("The game is not waiting for the table."));
            }
            Event::Timer if wait.is_none() => return Err(Refusal::Illegal("No timer is running.")),
            Event::SeatAdded if self.views.len() >= G::info().max_players.into() => {
                return Err(Refusal::Illegal("The table is full."));
            }
            _ => change::<G>(&mut self.state, event)?,
        }
        self.look(self.views.len() as u8 + u8::from(matches!(event, Event::SeatAdded)));
        Ok(())
    }
}

fn change<G: Game>(state: &mut G::State, event: &Event<G::Action>) -> Result<(), Refusal> {
    match *event {
        Event::Action { seat, ref action, took_ms } => {
            G::act(state, seat, action, Duration::from_millis(took_ms.into()))
        }
        Event::Table { .. } | Event::Timer => {
            G::end_wait(state);
            Ok(())
        }
        Event::SeatAdded => G::add_seat(state),
        Event::Hide { entry } => G::hide(state, entry),
        Event::Ruling(_) => Ok(()),
        Event::Undo => Err(Refusal::Illegal("There is no move to undo.")),
    }
}

impl<G: Game> Running<G> {
    pub(super) fn new(setup: Setup) -> Result<Self, StartError> {
        let options = G::Options::deserialize(&setup.options)?;
        G::check_options(&options, setup.seats).map_err(StartError::Misfit)?;
        if G::order(&options).is_some_and(|order| !order.is_filled_by(&setup.content)) {
            return Err(StartError::Misfit("The packs hold too little for this game.".to_owned()));
        }
        let opening = G::start(&setup, options);
        let position = Position::new(opening.clone(), setup.seats);
        let content_seen = G::content_seen(&opening);
        Ok(Running { setup, events: Vec::new(), opening, position, content_seen })
    }

    #[cfg(test)]
    pub(super) fn state(&self) -> &G::State {
        &self.position.state
    }

    #[cfg(test)]
    pub(super) fn seats(&self) -> u8 {
        self.position.views.len() as u8
    }

    /// The position that an undo leads to.
    fn undone(&mut self) -> Result<Position<G>, Refusal> {
        if !standing(&self.events).iter().any(|event| matches!(event, Event::Action { .. })) {
            return Err(Refusal::Illegal("There is no move to undo."));
        }
        self.events.push(Event::Undo);
        let mut position = Position::new(self.opening.clone(), self.setup.seats);
        let replayed = standing(&self.events).into_iter().try_for_each(|e| position.advance(e));
        self.events.pop();
        replayed.map(|()| position)
    }

    /// `view` is also told how many seats there are, since a latecomer's seat has no early views.
    fn page<V: PartialEq + Serialize>(
        &self,
        mut steps: Range<usize>,
        view: impl Fn(&G::State, u8) -> Option<V>,
    ) -> HistoryPage {
        let mut page = HistoryPage { total: 0, steps: Vec::new() };
        let (mut state, mut seats) = (self.opening.clone(), self.setup.seats);
        let mut events = standing(&self.events).into_iter();
        let (mut last, mut bytes) = (None, 0);
        loop {
            let seen = view(&state, seats);
            if seen != last {
                if steps.contains(&page.total) {
                    let step =
                        page.steps.push_mut(Step { view: Json::of(&seen), rulings: Vec::new() });
                    bytes += step.view.get().len();
                    if bytes >= PAGE_BYTES {
                        steps.end = page.total + 1;
                    }
                }
                page.total += 1;
                last = seen;
            }
            match events.next() {
                Some(Event::Ruling(ruling)) => {
                    let on_page = page.steps.last_mut().filter(|_| page.total <= steps.end);
                    on_page.into_iter().for_each(|step| step.rulings.push(ruling.to_string()));
                }
                Some(event) if change::<G>(&mut state, event).is_ok() => {
                    seats += u8::from(matches!(event, Event::SeatAdded));
                }
                _ => return page,
            }
        }
    }
}

impl<G: Game> Play for Running<G> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    #[cfg(test)]
    fn events(&self) -> Vec<Event> {
        self.events.iter().map(recorded).collect()
    }

    fn apply(&mut self, event: &Event) -> Result<Event, Refusal> {
        if self.outcome().is_some() && !matches!(event, Event::Ruling(_)) {
            return Err(Refusal::Illegal("The game is over."));
        }
        let event = event
            .convert(|action| G::Action::deserialize(action))
            .map_err(|error| Refusal::Malformed(error.to_string()))?;
        match event {
            Event::Undo => self.position = self.undone()?,
            _ => self.position.advance(&event)?,
        }
        self.content_seen = self.content_seen.max(G::content_seen(&self.position.state));
        let json = recorded(&event);
        self.events.push(event);
        Ok(json)
    }

    fn apply_watched(
        &mut self,
        event: &Event,
        names: &Names,
    ) -> Result<(Event, Option<Happening>), Refusal> {
        let before = G::public_view(&self.position.state);
        let taken = self.apply(event)?;
        let after = G::public_view(&self.position.state);
        let happening = match self.outcome() {
            Some(outcome) => Some(Happening::result(&outcome, names)),
            None if before == after || *event == Event::Undo => None,
            None => G::happening(&before, &after, names),
        };
        Ok((taken, happening))
    }

    fn view(&self, sight: Sight) -> Json {
        match sight {
            Sight::Public => Json::of(&G::public_view(&self.position.state)),
            Sight::Seat(seat) => Json::of(&self.position.views.get(seat.index())),
            Sight::Full => Json::of(&G::full_view(&self.position.state)),
        }
    }

    fn question(&self, seat: Seat) -> Option<Question> {
        G::question(self.position.views.get(seat.index())?)
    }

    fn choices(&self, seat: Seat) -> Option<Json> {
        Some(Json::of(&G::choices(self.position.asked(seat)?)?))
    }

    fn wait(&self) -> Option<Wait> {
        G::wait(&self.position.state)
    }

    fn hides_who_is_asked(&self) -> bool {
        G::hides_who_is_asked(&self.position.state)
    }

    fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.position.state)
    }

    fn think(&self, seat: Seat, level: Level, mut dice: Dice) -> Option<Thought> {
        let (view, memory) = self.position.known_to(seat)?;
        Some(Box::new(move || json(&G::bot(&view, &memory, level, &mut dice))))
    }

    fn advise(&self, seat: Seat, names: Names, mut dice: Dice) -> Option<Counsel> {
        let (view, memory) = self.position.known_to(seat)?;
        Some(Box::new(move || {
            let Advice { idea, action, reason, outlook } =
                G::advise(&view, &memory, &names, &mut dice);
            Advice { idea, action: json(&action), reason, outlook }
        }))
    }

    fn history(&self, sight: Sight, steps: Range<usize>) -> HistoryPage {
        match sight {
            Sight::Public => self.page(steps, |state, _| Some(G::public_view(state))),
            Sight::Full => self.page(steps, |state, _| Some(G::full_view(state))),
            Sight::Seat(seat) => self
                .page(steps, |state, seats| (seat.0 < seats).then(|| G::player_view(state, seat))),
        }
    }

    fn tests_memory(&self) -> bool {
        G::TESTS_MEMORY
    }

    fn content_seen(&self) -> usize {
        self.content_seen
    }
}

const ALWAYS_JSON: &str = "the suite serialises every game's views and actions";

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect(ALWAYS_JSON)
}

fn recorded<A: Serialize>(event: &Event<A>) -> Event {
    event.convert(|action| serde_json::to_value(action)).expect(ALWAYS_JSON)
}
