//! The coach's and the commentator's words.

use std::fmt::Debug;

use super::Action;
use super::battle::{ATTACKER, DEFENDER, Ending, Order};
use super::bot::{Bot, successor};
use super::hex::Hex;
use super::masterboard::{BANNERS_EACH, Banner, TALLEST};
use super::view::{Phase, PublicView};
use super::world::{Creature, Terrain, count, musters, worth};
use crate::games::{Advice, Happening, Mood, Names};

fn word(name: impl Debug) -> String {
    format!("{name:?}").to_lowercase()
}

fn letter(banner: Banner) -> char {
    char::from(b'A' + banner.0 % BANNERS_EACH)
}

/// Gives the reasons for the `action` that `bot` chose.
pub(super) fn advise(bot: &Bot, action: Action, names: &Names) -> Advice<Action> {
    let idea = match bot.view.public.phase {
        Phase::Split => "A legion of seven cannot muster, but a small one is easy prey.",
        Phase::Move => "Look for a land where a pair of yours musters something bigger.",
        Phase::Challenge => "Would you slay enough to make up for the points that you give away?",
        Phase::Muster => "Two of a kind open the next tier of the tree.",
        _ => "Gang up on one enemy at a time, and keep your warlord out of a crowd.",
    };
    let reason = reason(bot, &action, names);
    Advice::new(action, idea, reason.unwrap_or_else(|| "Pass: nothing here is worth it.".into()))
}

fn reason(bot: &Bot, action: &Action, names: &Names) -> Option<String> {
    let table = &bot.view.public;
    Some(match *action {
        Action::Roll => "Roll without splitting: your legions are safer as they are.".into(),
        Action::Split { banner, ref creatures } => {
            let named: Vec<_> = creatures.iter().map(word).collect();
            let (named, letter) = (named.join(" and "), letter(banner));
            format!("Split {named} off legion {letter}: both halves then have room to muster.")
        }
        Action::March { banner, to } => march(bot, banner, to, names)?,
        Action::Stand => "Stand: each creature that you slay scores, even if you lose.".into(),
        Action::Flee => "Flee: you are far outmatched, and this halves their points.".into(),
        Action::Order(Order { target, to }) => {
            let battle = table.battle.as_ref()?;
            let actor = word(battle.actor().creature);
            match target.map(|target| battle.fighters[target]) {
                Some(foe) => format!(
                    "Strike the {} with your {actor}: it has {} health, and you hit on {} or more.",
                    word(foe.creature),
                    foe.health,
                    battle.needs(to, foe.hex)
                ),
                None if to == battle.actor().hex => format!("Hold your {actor}: let them come."),
                None => format!("Move your {actor}: it has no good strike from where it is."),
            }
        }
        Action::Muster(recruit) => {
            let pair = count(bot.view.inside(table.next_to_muster()?), recruit) == 1;
            match successor(recruit).filter(|_| pair) {
                Some(next) => {
                    format!("Muster the {}: a pair opens the {}.", word(recruit), word(next))
                }
                None => format!("Muster the {}: nothing here is stronger.", word(recruit)),
            }
        }
        Action::Pass | Action::Delegate => return None,
    })
}

fn march(bot: &Bot, banner: Banner, to: Hex, names: &Names) -> Option<String> {
    let legions = &bot.view.public.legions;
    let legion = legions.get(banner)?;
    let held = bot.view.inside(legion);
    let recruit = musters(held, to).last().filter(|_| legion.height < TALLEST);
    let why = match (legions.foe_at(legion.owner, to), recruit) {
        (Some(foe), _) => {
            let (name, theirs) = (&names[foe.owner], bot.guess(foe).worth as i32);
            format!("attack {name}, about {theirs} strong to your {}", worth(held))
        }
        (None, Some(recruit)) => format!("it can muster the {} there", word(recruit)),
        _ if bot.danger(held, to, 0.0) < bot.danger(held, legion.land, 0.0) => "it is safer".into(),
        _ => "it is nearer the middle of the map".to_owned(),
    };
    Some(format!("March legion {} to the {}: {why}.", letter(banner), word(Terrain::at(to))))
}

pub(super) fn happening(
    before: &PublicView,
    after: &PublicView,
    names: &Names,
) -> Option<Happening> {
    let Some(battle) = &after.battle else {
        let mustering = before.mustering.filter(|_| after.step == before.step + 1)?;
        let giant = |c: &Creature| c.kind().after.is_some() && successor(*c).is_none();
        let recruit = after.legions.get(mustering)?.mustered.filter(giant)?;
        return Some(Mood::Feat.at(format!(
            "{} musters a {}.",
            &names[before.turn],
            word(recruit)
        )));
    };
    let name = |side: usize| &names[battle.sides[side].seat];
    let (attacker, defender) = (name(ATTACKER), name(DEFENDER));
    Some(match battle.ending {
        Some(Ending::Fled) => Mood::Mishap.at(format!("{defender} flees from {attacker}.")),
        Some(Ending::Held) => Mood::Feat.at(format!("{defender} holds off {attacker}.")),
        Some(Ending::Beaten { side, warlord: true }) => {
            Mood::Mishap.at(format!("{}'s warlord falls to {}.", name(side), name(1 - side)))
        }
        Some(Ending::Beaten { side, .. }) => {
            Mood::Feat.at(format!("{} wipes out a legion of {}'s.", name(1 - side), name(side)))
        }
        None if matches!(before.phase, Phase::Challenge | Phase::Fight) => return None,
        None => {
            let terrain = word(Terrain::at(battle.land));
            Mood::Suspense.at(format!("{attacker} attacks {defender} in the {terrain}."))
        }
    })
}
