//! Seeded chance that gives the same results in every release and on every machine.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Decides every deal and roll of one game, so it is secret until that game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub [u32; 8]);

impl From<u32> for Seed {
    fn from(number: u32) -> Seed {
        Seed([number, 0, 0, 0, 0, 0, 0, 0])
    }
}

impl Seed {
    /// The dice for one deal or roll. With a stream for each, playing
    /// differently after an undo cannot change what comes up.
    pub fn dice(self, stream: u64) -> Dice {
        let mut key = [0; 32];
        key.copy_from_slice(self.0.map(u32::to_le_bytes).as_flattened());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Dice(generator)
    }
}

/// `rand` may change how it shuffles and picks between versions, and saved games
/// must replay, so only its raw ChaCha stream is used.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// A number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
