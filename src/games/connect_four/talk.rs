//! What the coach and the commentator make of a position.

use super::board::{Board, Column};
use super::position::Position;
use super::{Action, PublicView, bot};
use crate::games::{Advice, Dice, Happening, Mood, Names, Outlook, Seat};

const LAST_CELLS: u8 = 8;

pub(super) fn advise(board: Board, seat: Seat, names: &Names, dice: &mut Dice) -> Advice<Action> {
    let nodes = match board.disc_count() {
        // A proof is seldom in reach this early.
        ..14 => 10_000,
        14..28 => 600_000,
        // So little of the game is left that the search can always run to its end.
        28.. => u32::MAX,
    };
    let (column, outlook) = bot::analyse(board, seat, nodes, dice);
    let (position, rival) = (Position::of(board, seat), &names[seat.after(1, 2)]);
    let cell = position.moves() & column.cells();
    let next = position.after(cell);
    let traps = (position.moves() & !position.safe_moves()) != 0;
    let (idea, reason) = if position.winning_moves() & cell != 0 {
        (
            "You can win right now. Can you see where?".to_owned(),
            format!("Play {column}: it makes four in a row."),
        )
    } else if position.turned().winning_moves() & cell != 0 {
        (
            format!("{rival} is one disc from winning. Find where."),
            format!("{rival} can win in {column}: block it."),
        )
    } else if position.safe_moves() == 0 {
        (
            format!("Every move opens a win for {rival}."),
            format!("Every move opens a win for {rival}. Try {column}, and hope."),
        )
    } else if next.empty_cells() > 0 && next.safe_moves() == 0 {
        (
            "Look for a threat that cannot be stopped.".to_owned(),
            format!("Play {column}: whatever {rival} does, you win next turn."),
        )
    } else if outlook == Some(Outlook::Win) {
        (
            "There is a sure win here. Build two threats at once.".to_owned(),
            format!("Play {column}: from there you can force a win."),
        )
    } else if traps {
        (
            format!("Take care: one of your moves lets {rival} win on top of it."),
            format!("Play {column}: it is safe, and leaves {rival} no win on top."),
        )
    } else if next.turned().threats() & !position.threats() != 0 {
        (
            "You can line up three. Look for the place.".to_owned(),
            format!("Play {column}: it gives you three of a four."),
        )
    } else if outlook == Some(Outlook::Draw) {
        (
            format!("Nobody can force a win. Keep {rival}'s lines closed."),
            format!("Play {column}: it holds the draw."),
        )
    } else if Column::MIDDLE_FIRST[..3].contains(&column) {
        (
            "Discs near the middle are part of the most lines.".to_owned(),
            format!("Play {column}: discs near the middle are part of the most lines."),
        )
    } else {
        (
            format!("Think about where {rival} wants to go next."),
            format!("Play {column}: it looks best a few moves ahead."),
        )
    };
    Advice { idea, action: Action::Column(column), reason, outlook }
}

pub(super) fn happening(
    before: &PublicView,
    after: &PublicView,
    names: &Names,
) -> Option<Happening> {
    let (mover, column) = (before.turn?, after.last?);
    let (was, now) = (Position::of(before.columns, mover), Position::of(after.columns, mover));
    let (name, rival) = (&names[mover], &names[after.turn?]);
    Some(if was.winning_moves() != 0 {
        Mood::Mishap.at(format!("{name} had a win, and played {column} instead."))
    } else if now.turned().winning_moves() != 0 {
        // To say more would be to coach the other side.
        return None;
    } else if was.turned().winning_moves() != 0 {
        Mood::Feat.at(format!("{name} blocks {rival} in {column}."))
    } else if now.winning_moves().count_ones() > 1 {
        Mood::Feat.at(format!("{name} has two ways to win."))
    } else if now.empty_cells() == LAST_CELLS {
        Mood::Suspense.at(format!("Only {LAST_CELLS} spaces are left."))
    } else {
        return None;
    })
}
