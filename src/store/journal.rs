//! One room's journal. It waits for a healthy disk, and catches up after one that was not.

use std::time::Duration;
use std::{future, io, mem};

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until, timeout};

use super::writer::{Done, Job, Jobs};
use crate::room::RoomCode;

const STALLED_AFTER: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// A file is rewritten without its outdated lines once it has doubled, and grown by this much.
const SLACK_BYTES: usize = 256 * 1024;

pub struct Journal {
    jobs: Jobs,
    code: RoomCode,
    first_line: String,
    health: Health,
    /// Lines that the writer has not been given yet.
    backlog: String,
    /// The file's size once the backlog is in it.
    size: usize,
    /// Past this size the next write replaces the file. It is 0 when the file cannot be trusted.
    rewrite_past: usize,
}

enum Health {
    Good,
    /// A write is taking too long.
    Stalled(Done),
    Failed {
        retry_at: Instant,
    },
}

impl Journal {
    pub(super) fn new(
        jobs: Jobs,
        code: RoomCode,
        first_line: String,
        size: usize,
        torn: bool,
    ) -> Journal {
        let backlog = if size == 0 { first_line.clone() } else { String::new() };
        // Not twice the size: a box that is often restarted would then never rewrite.
        let rewrite_past = if torn { 0 } else { SLACK_BYTES };
        Journal { jobs, code, first_line, health: Health::Good, backlog, size, rewrite_past }
    }

    pub fn is_failing(&self) -> bool {
        !matches!(self.health, Health::Good)
    }

    /// Returns once the OS has `line`, or at once if the disk is failing. `whole` gives
    /// the room as it is now, for when the file must be written afresh.
    pub async fn append(&mut self, line: &str, whole: impl FnOnce() -> String) {
        self.size += line.len();
        if self.size > self.rewrite_past {
            self.backlog = String::new();
        } else {
            self.backlog += line;
        }
        if !self.is_failing() {
            let mut written = self.submit(whole);
            match timeout(STALLED_AFTER, &mut written).await {
                Ok(result) => self.note(result),
                Err(_) => {
                    tracing::warn!("not saving: the disk has stalled");
                    self.health = Health::Stalled(written);
                }
            }
        }
    }

    /// Resolves when a failing journal should [`Journal::catch_up`]. It is safe to cancel.
    pub async fn can_catch_up(&mut self) {
        if let Health::Stalled(written) = &mut self.health {
            let result = written.await;
            self.note(result);
            if !self.is_failing() {
                return;
            }
        }
        match self.health {
            Health::Failed { retry_at } => sleep_until(retry_at).await,
            _ => future::pending().await,
        }
    }

    /// Hands over whatever the file lacks, without waiting.
    pub fn catch_up(&mut self, whole: impl FnOnce() -> String) {
        if self.size > self.rewrite_past || !self.backlog.is_empty() {
            self.health = Health::Stalled(self.submit(whole));
        } else {
            tracing::info!("saving again");
        }
    }

    pub async fn remove(self) {
        // A rewrite that is still under way would bring the file back.
        if let Health::Stalled(written) = self.health {
            written.await.ok();
        }
        if let Ok(Err(error)) = self.jobs.submit(Job::Remove(self.code)).await {
            tracing::warn!(%error, "cannot remove a closed room's journal");
        }
    }

    fn submit(&mut self, whole: impl FnOnce() -> String) -> Done {
        if self.size <= self.rewrite_past {
            return self.jobs.submit(Job::Append(self.code, mem::take(&mut self.backlog)));
        }
        let text = self.first_line.clone() + &whole();
        (self.backlog, self.size) = (String::new(), text.len());
        self.rewrite_past = self.size + self.size.max(SLACK_BYTES);
        self.jobs.submit(Job::Replace(self.code, text))
    }

    fn note(&mut self, result: Result<io::Result<()>, oneshot::error::RecvError>) {
        self.health = match result.unwrap_or_else(|stopped| Err(io::Error::other(stopped))) {
            Ok(()) => Health::Good,
            Err(error) => {
                if !self.is_failing() {
                    tracing::warn!(%error, "not saving");
                }
                // Part of a line may have been written.
                self.rewrite_past = 0;
                Health::Failed { retry_at: Instant::now() + RETRY_AFTER }
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::sync::mpsc;

    use super::super::writer::Order;
    use super::*;

    type Disk = mpsc::UnboundedReceiver<Order>;

    fn code() -> RoomCode {
        "ABCDEF".parse().unwrap()
    }

    /// A journal whose disk is the test.
    fn journal() -> (Journal, Disk) {
        let (jobs, disk) = mpsc::unbounded_channel();
        (Journal::new(Jobs(jobs), code(), "first\n".to_owned(), 0, false), disk)
    }

    fn finish(disk: &mut Disk, result: io::Result<()>) -> Job {
        let (job, done) = disk.try_recv().unwrap();
        done.send(result).unwrap();
        job
    }

    fn whole() -> String {
        "whole\n".to_owned()
    }

    #[tokio::test(start_paused = true)]
    async fn a_line_is_waited_for_until_the_disk_has_it() {
        let (mut journal, mut disk) = journal();
        let mut appending = Box::pin(journal.append("a\n", whole));
        assert!((&mut appending).now_or_never().is_none());
        assert_eq!(finish(&mut disk, Ok(())), Job::Append(code(), "first\na\n".to_owned()));
        appending.await;
        assert!(!journal.is_failing());
    }

    #[tokio::test(start_paused = true)]
    async fn a_stalled_disk_costs_one_wait_and_loses_nothing() {
        let (mut journal, mut disk) = journal();
        let began = Instant::now();
        for line in ["a\n", "b\n", "c\n"] {
            journal.append(line, whole).await;
            assert!(journal.is_failing());
        }
        assert_eq!(began.elapsed(), STALLED_AFTER);

        for expected in ["first\na\n", "b\nc\n"] {
            assert!(journal.is_failing());
            assert_eq!(finish(&mut disk, Ok(())), Job::Append(code(), expected.to_owned()));
            journal.can_catch_up().await;
            journal.catch_up(whole);
        }
        assert!(!journal.is_failing());
    }

    #[tokio::test(start_paused = true)]
    async fn a_long_stall_holds_no_more_than_the_slack() {
        let (mut journal, mut disk) = journal();
        for _ in 0..SLACK_BYTES {
            journal.append("line\n", whole).await;
            assert!(journal.backlog.len() <= SLACK_BYTES);
        }
        finish(&mut disk, Ok(()));
        journal.can_catch_up().await;
        journal.catch_up(whole);
        assert_eq!(finish(&mut disk, Ok(())), Job::Replace(code(), "first\nwhole\n".to_owned()));
    }

    #[tokio::test(start_paused = true)]
    async fn after_a_failed_write_the_file_is_written_afresh() {
        let (mut journal, mut disk) = journal();
        journal.append("a\n", whole).await;
        finish(&mut disk, Err(io::ErrorKind::StorageFull.into()));
        let began = Instant::now();
        journal.can_catch_up().await;
        assert_eq!(began.elapsed(), RETRY_AFTER);
        journal.catch_up(whole);
        assert!(journal.is_failing());
        assert_eq!(finish(&mut disk, Ok(())), Job::Replace(code(), "first\nwhole\n".to_owned()));
        journal.can_catch_up().await;
        journal.catch_up(whole);
        assert!(!journal.is_failing());
    }
}
