//! The coach's and the commentator's words.

use super::Action;
use super::state::Phase;
use super::view::{PlayerView, PublicView};
use crate::games::{Advice, Happening, Mood, Names};

/// Gives the reasons for a strong bot's `action`.
pub(super) fn advise(view: &PlayerView, action: Action, names: &Names) -> Advice<Action> {
    let table = &view.public;
    let name = &names[table.turn];
    let reason = match &action {
        Action::Lay(cards) => {
            let named: Vec<_> = cards.iter().map(|card| format!("the {}", card.name())).collect();
            let why = match cards.iter().filter(|card| card.rank() == table.rank).count() {
                0 => "you have to lie, and you will need it last",
                honest if honest < cards.len() => "the pile is small, so a lie is cheap",
                _ => "it is the truth, so a call would cost the caller",
            };
            format!("Lay {}: {why}.", named.join(", "))
        }
        Action::Call(true) if table.card_counts[table.turn.index()] == 0 => {
            format!("Call: {name} wins if nobody does.")
        }
        Action::Call(true) => format!("Call: you have seen too many for {name} to hold these."),
        Action::Call(false) => format!("Let it go: {name} could be telling the truth."),
    };
    let idea = match action {
        Action::Lay(_) => "Keep the ranks that will soon come round to you.",
        Action::Call(_) => "Count how many of that rank you hold or have laid.",
    };
    Advice::new(action, idea, reason)
}

/// A call is remarked on once its cards are turned, so as not to spoil it.
pub(super) fn happening(
    before: &PublicView,
    after: &PublicView,
    names: &Names,
) -> Option<Happening> {
    let name = &names[before.turn];
    match (before.phase, after.phase, &before.call) {
        (Phase::Showdown, Phase::Laying, Some(call)) => {
            Some(Mood::Mishap.at(if call.taker == before.turn {
                format!("{name} is caught bluffing.")
            } else {
                format!("{} doubts an honest {name}.", &names[call.taker])
            }))
        }
        (Phase::Laying, Phase::Doubting, _) if after.card_counts[after.turn.index()] == 0 => {
            Some(Mood::Suspense.at(format!("{name} has no cards left.")))
        }
        _ => None,
    }
}
