// Generated from the Rust types by src/typescript.rs.

export type Action = { 
/**
 * From 0 to 3.
 */
pick: number, };

/**
 * The part of a party game's state that is the same in all of them. None of it is secret.
 */
export type Party = { 
/**
 * Counts the phases, and so tells each question and wait from the last.
 */
step: number, 
/**
 * From 1.
 */
round: number, rounds: number, 
/**
 * The seats from this number on came late, and wait to be dealt in.
 */
playing: number, 
/**
 * By seat.
 */
scores: Array<number>, 
/**
 * The part of each score that is news.
 */
gained: Array<number>, };

export type Phase = "question" | "answer" | "scores" | "over";

export type PlayerView = { seat: Seat, pick: number | null, party: Party, phase: Phase, waiting: Array<Seat>, category: string, question: string, answers: Array<string>, 
/**
 * By seat: how many in a row were right.
 */
streaks: Array<number>, 
/**
 * Null until everyone has answered.
 */
result: Tally | null, };

export type PublicView = { party: Party, phase: Phase, waiting: Array<Seat>, category: string, question: string, answers: Array<string>, 
/**
 * By seat: how many in a row were right.
 */
streaks: Array<number>, 
/**
 * Null until everyone has answered.
 */
result: Tally | null, };

/**
 * A place in one game, counted from 0.
 */
export type Seat = number;

export type Tally = { right: number, 
/**
 * By answer.
 */
pickers: Array<Array<Seat>>, };
