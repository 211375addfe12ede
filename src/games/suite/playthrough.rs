//! One stored game in each game's folder, so that a change of rules or views shows in review.
//!
//! `UPDATE_PLAYTHROUGHS=1 cargo test playthrough` rewrites the views of the stored events, and
//! plays a new game where there is no file.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use serde::de::DeserializeOwned;
use serde_json::json;

use super::Tested;
use super::walk::{Walk, setups};
use crate::games::{self, Event, Play, Seat, Setup, Sight};

pub fn check<G: Tested>(folder: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join("src/games").join(folder).join("playthrough.txt");
    let updating = env::var_os("UPDATE_PLAYTHROUGHS").is_some();
    if updating && !path.exists() {
        let games = setups::<G>().into_iter().map(Walk::<G>::played_out);
        let shortest = games.min_by_key(|game| game.events().len()).unwrap();
        fs::write(&path, render(shortest.setup().clone(), &shortest.events())).unwrap();
    }
    let stored = fs::read_to_string(&path).expect("UPDATE_PLAYTHROUGHS=1 writes a missing one");
    let replayed = render(lines(&stored, "setup ").remove(0), &lines(&stored, "event "));
    if updating {
        return fs::write(&path, replayed).unwrap();
    }
    for (replayed, stored) in replayed.lines().zip(stored.lines()) {
        assert_eq!(replayed, stored, "if this is meant, set UPDATE_PLAYTHROUGHS=1");
    }
    assert_eq!(replayed.lines().count(), stored.lines().count());
}

fn lines<T: DeserializeOwned>(text: &str, label: &str) -> Vec<T> {
    let labelled = text.lines().filter_map(|line| line.strip_prefix(label));
    labelled.map(|json| serde_json::from_str(json).unwrap()).collect()
}

/// Every event, and the three views at the start, half way and the end.
fn render(setup: Setup, events: &[Event]) -> String {
    let mut text = format!("setup {}\n", json!(setup));
    let mut game = games::start(setup).unwrap();
    let (first_half, second_half) = events.split_at(events.len() / 2);
    for stretch in [&[], first_half, second_half] {
        for event in stretch {
            let event = serde_json::to_string(&game.apply(event).unwrap()).unwrap();
            writeln!(text, "event {event}").unwrap();
        }
        for sight in [Sight::Public, Sight::Seat(Seat(0)), Sight::Full] {
            writeln!(text, "  {sight:?} {}", game.view(sight).get()).unwrap();
        }
    }
    writeln!(text, "outcome {}", json!(game.outcome().unwrap())).unwrap();
    text
}
