// Generated from the Rust types by src/typescript.rs.

/**
 * Ordered by suit, then by rank.
 */
export type Card = string;

/**
 * A set of cards from one deck. On the wire it is a sorted array.
 */
export type Cards = Array<string>;

export type HeartsAction = { "pass": [Card, Card, Card] } | { "play": Card };

/**
 * Left is the next seat in the order of play.
 */
export type HeartsDirection = "left" | "right" | "across" | "none";

export type HeartsFullView = { hands: [Cards, Cards, Cards, Cards], 
/**
 * What each seat gave away in this hand.
 */
passes: [Cards, Cards, Cards, Cards], 
/**
 * The gathered tricks of this hand, oldest first.
 */
past_tricks: Array<HeartsPastTrick>, phase: HeartsPhase, 
/**
 * Counted from 1.
 */
hand_number: number, direction: HeartsDirection, has_passed: [boolean, boolean, boolean, boolean], 
/**
 * Null unless one seat is to play a card.
 */
turn: Seat | null, 
/**
 * The cards on the table, in the order played.
 */
trick: Array<HeartsPlayed>, 
/**
 * Who takes the trick, while all four of its cards are on show.
 */
taker: Seat | null, card_counts: [number, number, number, number], 
/**
 * Tricks gathered in this hand.
 */
tricks_taken: [number, number, number, number], 
/**
 * Points gathered in this hand, before any moon shot is counted.
 */
points: [number, number, number, number], hearts_broken: boolean, 
/**
 * One for each finished hand.
 */
rows: Array<HeartsScoreRow>, 
/**
 * The sum of the rows.
 */
totals: [number, number, number, number], 
/**
 * The total that ends the game, or null in a game of one hand.
 */
target: number | null, jack_of_diamonds: boolean, };

export type HeartsPastTrick = { cards: Array<HeartsPlayed>, taker: Seat, };

export type HeartsPhase = "passing" | "playing" | "scores" | "over";

export type HeartsPlayed = { seat: Seat, card: Card, };

export type HeartsPlayerView = { seat: Seat, hand: Cards, 
/**
 * Empty unless it is this seat's turn to play a card.
 */
playable: Cards, 
/**
 * What this seat gave away in this hand.
 */
passed: Cards, 
/**
 * What it was given, once all four have passed.
 */
received: Cards, phase: HeartsPhase, 
/**
 * Counted from 1.
 */
hand_number: number, direction: HeartsDirection, has_passed: [boolean, boolean, boolean, boolean], 
/**
 * Null unless one seat is to play a card.
 */
turn: Seat | null, 
/**
 * The cards on the table, in the order played.
 */
trick: Array<HeartsPlayed>, 
/**
 * Who takes the trick, while all four of its cards are on show.
 */
taker: Seat | null, card_counts: [number, number, number, number], 
/**
 * Tricks gathered in this hand.
 */
tricks_taken: [number, number, number, number], 
/**
 * Points gathered in this hand, before any moon shot is counted.
 */
points: [number, number, number, number], hearts_broken: boolean, 
/**
 * One for each finished hand.
 */
rows: Array<HeartsScoreRow>, 
/**
 * The sum of the rows.
 */
totals: [number, number, number, number], 
/**
 * The total that ends the game, or null in a game of one hand.
 */
target: number | null, jack_of_diamonds: boolean, };

export type HeartsPublicView = { phase: HeartsPhase, 
/**
 * Counted from 1.
 */
hand_number: number, direction: HeartsDirection, has_passed: [boolean, boolean, boolean, boolean], 
/**
 * Null unless one seat is to play a card.
 */
turn: Seat | null, 
/**
 * The cards on the table, in the order played.
 */
trick: Array<HeartsPlayed>, 
/**
 * Who takes the trick, while all four of its cards are on show.
 */
taker: Seat | null, card_counts: [number, number, number, number], 
/**
 * Tricks gathered in this hand.
 */
tricks_taken: [number, number, number, number], 
/**
 * Points gathered in this hand, before any moon shot is counted.
 */
points: [number, number, number, number], hearts_broken: boolean, 
/**
 * One for each finished hand.
 */
rows: Array<HeartsScoreRow>, 
/**
 * The sum of the rows.
 */
totals: [number, number, number, number], 
/**
 * The total that ends the game, or null in a game of one hand.
 */
target: number | null, jack_of_diamonds: boolean, };

/**
 * One row of the score sheet.
 */
export type HeartsScoreRow = { 
/**
 * By seat, with a moon shot already counted.
 */
points: [number, number, number, number], 
/**
 * Who shot the moon.
 */
moon: Seat | null, };

/**
 * A place in one game, counted from 0.
 */
export type Seat = number;
