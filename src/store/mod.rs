//! The journal on disk: a folder with one file of JSON Lines for each hosted room.
//!
//! The store knows a file's first line, and nothing of what the others mean.

mod folder;
mod journal;
mod syncer;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use folder::Stored;
pub use journal::Journal;

use crate::room::{BoxKey, RoomCode};
use folder::Folder;
use writer::{Job, Jobs};

/// A disk that will not finish must not keep the process from ending.
const LAST_SYNC_WAIT: Duration = Duration::from_secs(2);

pub struct Store {
    jobs: Jobs,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another parlor is using {0:?}; stop it, or give --state-dir or --no-save")]
    InUse(PathBuf),
    #[error("cannot start the journal's thread: {0}")]
    Threads(#[from] io::Error),
}

impl Store {
    /// Takes `dir` for this process.
    /// A folder that cannot be written is no error: each journal keeps trying, and says so.
    pub fn open(dir: &Path) -> Result<Store, OpenError> {
        let mut folder = Folder::new(dir);
        if folder.lock().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            return Err(OpenError::InUse(dir.to_owned()));
        }
        Ok(Store { jobs: writer::spawn(folder)? })
    }

    /// Whether a box could save in `dir`, found without making anything there.
    /// `WouldBlock` means that one is doing so.
    pub fn probe(dir: &Path) -> io::Result<()> {
        Folder::new(dir).probe()
    }

    /// The journals in `dir`, each read when its turn comes. Damaged ones are set aside.
    pub fn read(dir: &Path) -> impl Iterator<Item = Stored> + use<> {
        Folder::new(dir).read()
    }

    /// The journal of a new room. Its file is made with the first line.
    pub fn begin(&self, code: RoomCode, key: &BoxKey) -> Journal {
        Journal::new(self.jobs.clone(), code, folder::first_line(key), 0, false)
    }

    /// Carries on with a journal that was read.
    pub fn resume(&self, stored: &Stored) -> Journal {
        let first_line = folder::first_line(&stored.key);
        Journal::new(self.jobs.clone(), stored.code, first_line, stored.size(), stored.is_torn())
    }

    /// Waits a short while for all that was written to reach the disk.
    pub async fn sync(&self) {
        tokio::time::timeout(LAST_SYNC_WAIT, self.jobs.submit(Job::Sync)).await.ok();
    }
}
