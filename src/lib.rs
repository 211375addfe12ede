//! Game night in one small binary: the TV is the board and phones are the hands.

pub mod games;
