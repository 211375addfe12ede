//! What the coach and the commentator make of a hand.

use super::memory::Memory;
use super::state::Phase;
use super::table::{HEARTS, JACK, QUEEN, SEATS, TRICKS, penalty_cards};
use super::{Action, PlayerView, PublicView, bot};
use crate::games::{Advice, Card, Cards, Dice, Happening, Level, Mood, Names, Seat};

/// A seat with this many points, while nobody else has any, may be shooting the moon.
const MOON_IN_SIGHT: i32 = 18;

pub(super) fn advise(
    view: &PlayerView,
    memory: &Memory,
    names: &Names,
    dice: &mut Dice,
) -> Advice<Action> {
    if view.public.phase == Phase::Passing {
        let pass = bot::pass(view, memory, Level::Strong, dice);
        let (idea, why) = why_pass(view.hand, pass.into_iter().collect());
        let [a, b, c] = pass.map(Card::name);
        Advice::new(Action::Pass(pass), idea, format!("Pass the {a}, the {b} and the {c}: {why}."))
    } else {
        let card = bot::play(view, memory, Level::Strong, dice);
        let (idea, why) = why_play(view, card, names);
        Advice::new(Action::Play(card), idea, format!("Play the {}: {why}.", card.name()))
    }
}

/// An idea, and the reason for the pass.
fn why_pass(hand: Cards, pass: Cards) -> (&'static str, &'static str) {
    let empties_a_suit =
        pass.iter().any(|card| ((hand - pass) & Cards::of(card.suit())).is_empty());
    if pass.contains(QUEEN) {
        (
            "The queen of spades costs 13. Can you hide her?",
            "the queen costs 13 if you are stuck with her",
        )
    } else if !(pass & Cards::over(QUEEN)).is_empty() {
        ("High spades can catch the queen.", "high spades can catch the queen")
    } else if empties_a_suit {
        (
            "Emptying a suit lets you throw away bad cards later.",
            "that empties a suit, so you can discard later",
        )
    } else {
        (
            "Give away the cards most likely to win tricks.",
            "they are likely to win tricks that you do not want",
        )
    }
}

/// An idea, and the reason for the card.
fn why_play(view: &PlayerView, card: Card, names: &Names) -> (&'static str, String) {
    let trick = &view.public.trick;
    let led = trick.first().map(|lead| lead.card.suit());
    let top = trick
        .iter()
        .filter(|played| Some(played.card.suit()) == led)
        .max_by_key(|played| played.card);
    let is_clean = ((view.public.on_table() | card) & penalty_cards()).is_empty();
    let is_last = trick.len() == usize::from(SEATS) - 1;
    let (idea, why) = match top {
        _ if view.playable.len() == 1 => {
            ("Only one card is allowed here.", "it is the only card allowed")
        }
        None if (view.hand & Cards::under(card)).is_empty() => {
            ("Lead something that others can beat.", "it is your lowest of that suit")
        }
        None => (
            "Think about which suit you would like to be rid of.",
            "of your leads, it looks likely to cost least",
        ),
        Some(top) if card.suit() != top.card.suit() => {
            let why = if penalty_cards().contains(card) {
                "you cannot follow suit, so someone else takes its points"
            } else {
                "you cannot follow suit, so it is safe to be rid of"
            };
            ("You cannot follow suit, so shed something dangerous.", why)
        }
        Some(top) if card < top.card => {
            let why = format!("it stays under {}'s {}", &names[top.seat], top.card.name());
            return ("Can you stay under the highest card?", why);
        }
        Some(_) if is_clean && is_last => (
            "A trick without points is safe to take.",
            "this trick has no points, so it is safe to take",
        ),
        Some(top) if (view.playable & Cards::under(top.card)).is_empty() => (
            "You cannot duck. Which card can you best spare?",
            "you cannot duck, and it looks likely to cost least",
        ),
        Some(_) => (
            "A high card may be safer spent now than later.",
            "it looks safer spent now than later",
        ),
    };
    (idea, why.to_owned())
}

pub(super) fn happening(
    before: &PublicView,
    after: &PublicView,
    names: &Names,
) -> Option<Happening> {
    if after.hand_number > before.hand_number {
        return Some(Mood::Opening.at(format!("Hand {} is dealt.", after.hand_number)));
    }
    // The jack's ten points can cancel ten hearts, and then a score no longer tells.
    let is_clean =
        |points: [_; 4], seat: Seat| points[seat.index()] == 0 && !after.jack_of_diamonds;
    if let Some(row) = after.rows.get(before.rows.len()) {
        let clean: Vec<_> = Seat::all(SEATS).filter(|&seat| is_clean(row.points, seat)).collect();
        return match row.moon {
            Some(seat) => Some(Mood::Feat.at(format!("{} shoots the moon.", &names[seat]))),
            None if clean.is_empty() => None,
            None => Some(Mood::Feat.at(format!("A clean hand for {}.", names.list(&clean)))),
        };
    }
    let Some(taker) = after.taker else {
        let breaker =
            after.trick.last().filter(|_| after.hearts_broken && !before.hearts_broken)?;
        // The queen is remarked on when somebody takes her.
        let fact = format!("{} breaks hearts.", &names[breaker.seat]);
        return (breaker.card != QUEEN).then(|| Mood::Suspense.at(fact));
    };
    let (name, trick) = (&names[taker], after.on_table());
    let hearts = (trick & HEARTS).len();
    let has_all_points = Seat::all(SEATS).all(|seat| seat == taker || is_clean(after.points, seat));
    if after.tricks_taken.iter().sum::<u8>() + 1 == TRICKS {
        // The score sheet is about to say more.
        None
    } else if hearts > 0 && has_all_points && after.points[taker.index()] >= MOON_IN_SIGHT {
        Some(Mood::Suspense.at(format!("{name} is taking all the points.")))
    } else if trick.contains(QUEEN) {
        Some(Mood::Mishap.at(format!("{name} takes the queen of spades.")))
    } else if after.jack_of_diamonds && trick.contains(JACK) {
        Some(Mood::Feat.at(format!("{name} wins the jack of diamonds.")))
    } else {
        (hearts >= 3).then(|| Mood::Mishap.at(format!("{name} picks up {hearts} hearts.")))
    }
}
