//! The coach's and the commentator's words.

use super::Action;
use super::cast::Role;
use super::state::Phase;
use super::view::PublicView;
use crate::games::{Advice, Happening, Mood, Names};

/// A hint is not under the phone's cover, so at night its words are the same for every role.
pub(super) fn advise(phase: Phase, action: Action, names: &Names) -> Advice<Action> {
    let idea = match phase {
        Phase::Roles => "Hold the card to read your role, and keep a straight face.",
        Phase::Night | Phase::Witching => "Hold the card to see what your pick does tonight.",
        _ => "Think back: who voted against the innocent, and who spared a wolf?",
    };
    let reason = match action.pick {
        // A name would give away a wolf at dawn, and the witch at once.
        _ if matches!(phase, Phase::Night | Phase::Witching) => {
            "I have a pick in mind, and will not say it aloud.".to_owned()
        }
        Some(seat) => format!("From what you know, pick {}.", &names[seat]),
        None if phase == Phase::Roles => "Read your role, then say that you are ready.".to_owned(),
        None => "From what you know, pick nobody.".to_owned(),
    };
    Advice::new(action, idea, reason)
}

/// The narrator tells each death first, so a verdict is remarked on as it leaves the screen.
pub(super) fn happening(
    before: &PublicView,
    after: &PublicView,
    names: &Names,
) -> Option<Happening> {
    let told = before.phase == Phase::Verdict && after.phase != Phase::Verdict;
    let &seat = before.fallen.first().filter(|_| told)?;
    Some(match before.village[seat.index()].role? {
        Role::Werewolf => Mood::Feat.at(format!("The village saw through {}.", &names[seat])),
        _ => Mood::Mishap.at(format!("{} was innocent.", &names[seat])),
    })
}
