//! The one thread that writes. A job is done once the OS has its bytes.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File};
use std::io::{self, Write};
use std::sync::{Arc, mpsc};
use std::thread;

use tokio::sync::oneshot;

use super::folder::{Folder, private};
use super::syncer::{SyncedFile, Syncer};
use crate::room::RoomCode;

/// The queue is bounded by the rooms, which have one write in flight each.
pub enum Job {
    Write { code: RoomCode, mode: Mode, text: String, done: oneshot::Sender<io::Result<()>> },
    Remove(RoomCode),
    Sync(oneshot::Sender<()>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Append,
    /// All or nothing: the old file stays until the new one is on the disk.
    Replace,
}

struct Writer {
    folder: Folder,
    files: HashMap<RoomCode, Arc<SyncedFile>>,
    syncer: Syncer,
}

pub fn spawn(folder: Folder) -> io::Result<mpsc::Sender<Job>> {
    let (jobs, queue) = mpsc::channel();
    let mut writer = Writer { folder, files: HashMap::new(), syncer: Syncer::spawn()? };
    let work = move || queue.into_iter().for_each(|job| writer.perform(job));
    thread::Builder::new().name("journal".to_owned()).spawn(work)?;
    Ok(jobs)
}

impl Writer {
    fn perform(&mut self, job: Job) {
        match job {
            Job::Write { code, mode, text, done } => {
                let written = self.folder.lock().and_then(|()| match mode {
                    Mode::Append => self.append(code, &text),
                    Mode::Replace => self.replace(code, &text),
                });
                // The room may have closed meanwhile.
                done.send(written).ok();
            }
            Job::Remove(code) => {
                self.files.remove(&code);
                match fs::remove_file(self.folder.path_of(code)) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    Err(error) => tracing::warn!(%error, "cannot remove a closed room's journal"),
                    Ok(()) => self.sync_names(),
                }
            }
            Job::Sync(done) => {
                self.files.values().for_each(|file| file.sync());
                if let Ok(folder) = File::open(self.folder.rooms()) {
                    SyncedFile::new(folder).sync();
                }
                done.send(()).ok();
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
