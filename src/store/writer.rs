//! The one writer. It takes the rooms' jobs off their thread in batches, and a
//! job is done once the OS has its bytes.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File};
use std::io::{self, Write};
use std::iter;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};
use tokio::task::{spawn_blocking, yield_now};

use super::folder::{Folder, private};
use super::syncer::{SyncedFile, Syncer};
use crate::room::RoomCode;

#[derive(Debug, PartialEq, Eq)]
pub enum Job {
    Append(RoomCode, String),
    /// All or nothing: the old file stays until the new one is on the disk.
    Replace(RoomCode, String),
    Remove(RoomCode),
    Sync,
}

pub type Done = oneshot::Receiver<io::Result<()>>;
pub type Order = (Job, oneshot::Sender<io::Result<()>>);

/// The way to the writer. Its queue is bounded by the rooms, which have one job in flight each.
#[derive(Clone)]
pub struct Jobs(pub mpsc::UnboundedSender<Order>);

impl Jobs {
    /// If the writer has stopped, the answer is dropped, which reads as a failure.
    pub fn submit(&self, job: Job) -> Done {
        let (done, answer) = oneshot::channel();
        self.0.send((job, done)).ok();
        answer
    }
}

struct Writer {
    folder: Folder,
    files: HashMap<RoomCode, Arc<SyncedFile>>,
    syncer: Syncer,
}

pub fn spawn(folder: Folder) -> io::Result<Jobs> {
    let (jobs, queue) = mpsc::unbounded_channel();
    tokio::spawn(serve(Writer { folder, files: HashMap::new(), syncer: Syncer::spawn()? }, queue));
    Ok(Jobs(jobs))
}

async fn serve(mut writer: Writer, mut queue: mpsc::UnboundedReceiver<Order>) {
    while let Some(first) = queue.recv().await {
        // Changing threads costs more than a write, so every room that is ready joins this trip.
        yield_now().await;
        let batch: Vec<_> =
            iter::once(first).chain(iter::from_fn(|| queue.try_recv().ok())).collect();
        let trip = spawn_blocking(move || {
            let results = batch.into_iter().map(|(job, done)| (writer.perform(job), done));
            (results.collect::<Vec<_>>(), writer)
        });
        let Ok((results, returned)) = trip.await else { return };
        writer = returned;
        for (result, done) in results {
            // The room may have closed meanwhile.
            done.send(result).ok();
        }
    }
}

impl Writer {
    fn perform(&mut self, job: Job) -> io::Result<()> {
        self.folder.lock()?;
        match job {
            Job::Append(code, text) => self.append(code, &text),
            Job::Replace(code, text) => self.replace(code, &text),
            Job::Remove(code) => {
                self.files.remove(&code);
                let removed = fs::remove_file(self.folder.path_of(code));
                self.sync_names();
                removed.inspect_err(|error| tracing::warn!(%error, "cannot remove a journal"))
            }
            Job::Sync => {
                self.files.values().for_each(|file| file.sync());
                File::open(self.folder.rooms())?.sync_data()
            }
        }
    }

    fn append(&mut self, code: RoomCode, text: &str) -> io::Result<()> {
        let (file, opened) = match self.files.entry(code) {
            Entry::Occupied(entry) => (entry.into_mut(), false),
            Entry::Vacant(entry) => {
                let file = private().append(true).create(true).open(self.folder.path_of(code))?;
                (entry.insert(SyncedFile::new(file)), true)
            }
        };
        file.file().write_all(text.as_bytes())?;
        self.syncer.sync_soon(file)?;
        if opened {
            self.sync_names();
        }
        Ok(())
    }

    fn replace(&mut self, code: RoomCode, text: &str) -> io::Result<()> {
        self.files.remove(&code);
        self.folder.make()?;
        let path = self.folder.path_of(code);
        let draft = path.with_extension("draft");
        let mut file = private().write(true).create(true).truncate(true).open(&draft)?;
        let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
        // On a full disk, a draft left behind would take the last of the space.
        written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
            fs::remove_file(&draft).ok();
        })?;
        self.sync_names();
        Ok(())
    }

    /// A file's name is stored by its folder, which not every system lets us open and sync.
    fn sync_names(&self) {
        if let Ok(folder) = File::open(self.folder.rooms()) {
            self.syncer.sync_soon(&SyncedFile::new(folder)).ok();
        }
    }
}
