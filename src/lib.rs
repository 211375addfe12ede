//! Game night in one small binary: the TV is the board and phones are the hands.

#[macro_use]
pub mod games;
pub mod hosted;
pub mod room;
#[cfg(test)]
mod typescript;
