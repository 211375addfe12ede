//! Counting votes, and taking things from a hand.

/// The picks that were made most often, in order.
pub fn front_runners<T: Copy + Ord>(picks: impl Iterator<Item = T>) -> Vec<T> {
    let mut picks: Vec<_> = picks.collect();
    picks.sort_unstable();
    let heaps = || picks.chunk_by(PartialEq::eq);
    let most = heaps().map(<[_]>::len).max();
    heaps().filter(|heap| Some(heap.len()) == most).map(|heap| heap[0]).collect()
}

/// What is left of `held`, unless it lacks any of `taken`.
pub fn without<T: Clone + PartialEq>(held: &[T], taken: &[T]) -> Option<Vec<T>> {
    let mut left = held.to_vec();
    for item in taken {
        left.remove(left.iter().position(|held| held == item)?);
    }
    Some(left)
}
