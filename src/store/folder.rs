//! The state folder: its lock, its files, and reading them back.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::room::{BoxKey, RoomCode};

const FORMAT: u32 = 1;
const EXTENSION: &str = "jsonl";

#[derive(Serialize, Deserialize)]
struct FirstLine {
    format: u32,
    /// In each file, so that one damaged file cannot void the tokens of every room.
    key: BoxKey,
}

#[derive(Deserialize)]
struct AnyFormat {
    format: u32,
}

pub(super) fn first_line(key: &BoxKey) -> String {
    let line = FirstLine { format: FORMAT, key: key.clone() };
    serde_json::to_string(&line).expect("a number and an array are JSON") + "\n"
}

pub(super) struct Folder {
    dir: PathBuf,
    lock: Option<File>,
}

/// One room's journal, as it was found.
pub struct Stored {
    pub code: RoomCode,
    pub key: BoxKey,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Folder {
    pub fn new(dir: &Path) -> Folder {
        Folder { dir: dir.to_owned(), lock: None }
    }

    pub fn rooms(&self) -> PathBuf {
        self.dir.join("rooms")
    }

    pub fn path_of(&self, code: RoomCode) -> PathBuf {
        self.rooms().join(format!("{code}.{EXTENSION}"))
    }

    /// Makes the folder and locks it, unless that is done. `WouldBlock` means that it is taken.
    pub fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            self.make()?;
            let file = private().write(true).create(true).open(self.lock_path())?;
            file.try_lock()?;
            self.lock = Some(file);
        }
        Ok(())
    }

    fn lock_path(&self) -> PathBuf {
        self.dir.join("lock")
    }

    pub fn probe(&self) -> io::Result<()> {
        let rooms = path::absolute(self.rooms())?;
        let nearest = rooms.ancestors().find(|path| path.exists()).unwrap_or(&rooms);
        tempfile::tempfile_in(nearest)?.write_all(b"\n")?;
        File::open(self.lock_path()).map_or(Ok(()), |lock| Ok(lock.try_lock_shared()?))
    }

    pub fn make(&self) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(self.rooms())
    }

    pub fn read(&self) -> impl Iterator<Item = Stored> + use<> {
        let entries = fs::read_dir(self.rooms()).into_iter().flatten().flatten();
        let paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.into_iter().filter_map(Stored::read)
    }
}

/// Options that make a file which only its owner can read, for it holds keys and hands.
pub(super) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

impl Stored {
    fn read(path: PathBuf) -> Option<Stored> {
        let name = path.file_stem().filter(|_| path.extension() == Some(OsStr::new(EXTENSION)))?;
        let code = name.to_str()?.parse().ok()?;
        // Reading a pipe would never end.
        let bytes =
            if path.is_file() { fs::read(&path) } else { Err(io::Error::other("not a file")) };
        let bytes = bytes.inspect_err(|error| set_aside(&path, error)).ok()?;
        let mut lines = whole_lines(&bytes);
        let (Some(first), Some(_)) = (lines.next(), lines.next()) else {
            set_aside(&path, "it ends before its first entry");
            return None;
        };
        drop(lines);
        if let Ok(AnyFormat { format }) = serde_json::from_slice(first)
            && format > FORMAT
        {
            tracing::warn!(?path, format, "leaving a journal of a later parlor alone");
            return None;
        }
        let first = serde_json::from_slice(first).inspect_err(|error| set_aside(&path, error));
        first.ok().map(|FirstLine { key, .. }| Stored { code, key, path, bytes })
    }

    /// The lines after the first, without one that was cut short.
    pub fn entries(&self) -> impl Iterator<Item = &[u8]> {
        whole_lines(&self.bytes).skip(1)
    }

    /// Renames the file, so that it is kept for its owner and never read again.
    pub fn set_aside(&self, why: impl Display) {
        set_aside(&self.path, why);
    }

    pub(super) fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn is_torn(&self) -> bool {
        !self.bytes.ends_with(b"\n")
    }
}

fn whole_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.filter(|line| line.ends_with(b"\n") && !line.trim_ascii().is_empty())
}

fn set_aside(path: &Path, why: impl Display) {
    let renamed = fs::rename(path, path.with_extension("damaged")).is_ok();
    tracing::warn!(?path, why = ?why.to_string(), renamed, "setting a damaged journal aside");
}
