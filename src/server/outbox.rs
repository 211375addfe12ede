//! One connection's queue of frames. Pushing never waits, so no client can hold up a room.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Poll, Waker};

use parking_lot::Mutex;

use super::limits::{OUTBOX_BEHIND_FRAMES, OUTBOX_BYTES, OUTBOX_FRAMES};
use crate::room::{Closure, Frame};

/// It has one reader at a time.
#[derive(Default)]
pub struct Outbox(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    frames: VecDeque<Frame>,
    bytes: usize,
    closure: Option<Closure>,
    reader: Option<Waker>,
}

impl Outbox {
    /// A client that is behind skips to the newest snapshot. One that falls further behind is closed.
    pub fn push(&self, frame: Frame) {
        let mut queue = self.0.lock();
        if queue.closure.is_some() {
            return;
        }
        if frame.topic.is_some() && queue.frames.len() >= OUTBOX_BEHIND_FRAMES {
            queue.frames.retain(|queued| queued.topic != frame.topic);
            queue.bytes = queue.frames.iter().map(|queued| queued.bytes().len()).sum();
        }
        if queue.frames.len() >= OUTBOX_FRAMES || queue.bytes >= OUTBOX_BYTES {
            (queue.frames, queue.bytes) = (VecDeque::new(), 0);
            queue.closure = Some(Closure::SLOW_CONSUMER);
        } else {
            queue.bytes += frame.bytes().len();
            queue.frames.push_back(frame);
        }
        queue.wake();
    }

    /// Ends the connection after the frames that are queued. The first reason stands.
    pub fn close(&self, closure: Closure) {
        let mut queue = self.0.lock();
        queue.closure.get_or_insert(closure);
        queue.wake();
    }

    pub fn pop(&self) -> Option<Frame> {
        let mut queue = self.0.lock();
        let frame = queue.frames.pop_front()?;
        queue.bytes -= frame.bytes().len();
        Some(frame)
    }

    pub fn closure(&self) -> Option<Closure> {
        self.0.lock().closure
    }

    /// Waits until there is a frame to pop, or the outbox is closed.
    pub async fn ready(&self) {
        self.until(|queue| (!queue.frames.is_empty() || queue.closure.is_some()).then_some(()))
            .await
    }

    pub async fn closed(&self) -> Closure {
        self.until(|queue| queue.closure).await
    }

    fn until<T>(&self, found: impl Fn(&Queue) -> Option<T>) -> impl Future<Output = T> {
        poll_fn(move |context| {
            let mut queue = self.0.lock();
            found(&queue).map(Poll::Ready).unwrap_or_else(|| {
                queue.reader = Some(context.waker().clone());
                Poll::Pending
            })
        })
    }
}

impl Queue {
    fn wake(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;
    use crate::room::Topic;

    #[test]
    fn a_client_that_is_behind_skips_old_snapshots_and_nothing_else() {
        let outbox = Outbox::default();
        outbox.push(Frame::json(&"reply"));
        outbox.push(Frame::json(&"room").superseding(Topic::Room));
        for state in 0..10_000 {
            outbox.push(Frame::json(&state).superseding(Topic::State));
        }
        let frames: Vec<_> = iter::from_fn(|| outbox.pop()).collect();
        assert!(frames.len() <= OUTBOX_BEHIND_FRAMES);
        assert_eq!([frames[0].bytes(), frames[1].bytes()], [&b"\"reply\""[..], b"\"room\""]);
        assert_eq!(frames.last().unwrap().bytes(), b"9999");
        assert_eq!(outbox.closure(), None);
    }

    #[test]
    fn a_client_that_never_reads_is_closed_and_its_frames_are_freed() {
        for (frame, fitting) in [("", OUTBOX_FRAMES), (&"x".repeat(OUTBOX_BYTES / 4), 4)] {
            let outbox = Outbox::default();
            (0..fitting).for_each(|_| outbox.push(Frame::json(&frame)));
            assert_eq!(outbox.closure(), None);
            outbox.push(Frame::json(&frame));
            assert_eq!((outbox.closure(), outbox.pop()), (Some(Closure::SLOW_CONSUMER), None));
        }
    }
}
