// Generated from the Rust types by src/typescript.rs.

export type MemoryMatchAction = { 
/**
 * A place on the board, counted along the rows from 0.
 */
flip: number, };

export type MemoryMatchFullView = { 
/**
 * Of every card, row by row.
 */
faces: Array<number>, columns: number, 
/**
 * Row by row.
 */
tiles: Array<MemoryMatchTile>, 
/**
 * Null while two cards are on show, and at the end.
 */
turn: Seat | null, 
/**
 * The places that `flipper` has turned, in order.
 */
turned: Array<number>, flipper: Seat, 
/**
 * How many cards have been turned in all.
 */
flips: number, 
/**
 * Pairs, by seat.
 */
scores: Array<number>, hidden_flips: boolean, };

export type MemoryMatchPlayerView = { seat: Seat, columns: number, 
/**
 * Row by row.
 */
tiles: Array<MemoryMatchTile>, 
/**
 * Null while two cards are on show, and at the end.
 */
turn: Seat | null, 
/**
 * The places that `flipper` has turned, in order.
 */
turned: Array<number>, flipper: Seat, 
/**
 * How many cards have been turned in all.
 */
flips: number, 
/**
 * Pairs, by seat.
 */
scores: Array<number>, hidden_flips: boolean, };

export type MemoryMatchPublicView = { columns: number, 
/**
 * Row by row.
 */
tiles: Array<MemoryMatchTile>, 
/**
 * Null while two cards are on show, and at the end.
 */
turn: Seat | null, 
/**
 * The places that `flipper` has turned, in order.
 */
turned: Array<number>, flipper: Seat, 
/**
 * How many cards have been turned in all.
 */
flips: number, 
/**
 * Pairs, by seat.
 */
scores: Array<number>, hidden_flips: boolean, };

export type MemoryMatchTile = { 
/**
 * Null unless the viewer can see it now.
 */
face: number | null, 
/**
 * Who took its pair.
 */
owner: Seat | null, };

/**
 * A place in one game, counted from 0.
 */
export type Seat = number;
