//! Locks between copies of the app. The system drops them when a copy is killed.
//!
//! They are on files of their own, because saving replaces a file and would leave its lock behind.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::storage::GameId;

/// How long to wait for another copy to finish with a shared file.
const PATIENCE: Duration = Duration::from_secs(2);

/// Held while a game's lock file is made or removed, so that nobody locks one that is going.
const GAMES_TURN: &str = "games.turn";

pub struct Lock(File);

impl Lock {
    /// `None` where the disk takes no locks or no new files.
    fn try_take(path: &Path) -> Result<Option<Self>, Taken> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let Ok(file) = options.open(path) else {
            return Ok(None);
        };
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Err(Taken),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }

    /// Waits for a lock that others hold only for a moment.
    pub fn take_turn(folder: &Path, name: &str) -> io::Result<Option<Self>> {
        // A folder that cannot be made shows as a lock that cannot be had.
        let _ = fs::create_dir_all(folder);
        let began = Instant::now();
        loop {
            match Self::try_take(&folder.join(name)) {
                Ok(lock) => return Ok(lock),
                Err(Taken) if began.elapsed() > PATIENCE => {
                    return Err(io::ErrorKind::WouldBlock.into());
                }
                Err(Taken) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting shares the file.
        let _ = self.0.unlock();
    }
}

/// Another copy of the app holds the lock.
pub struct Taken;

/// This copy's claim to a game.
pub struct GameLock {
    folder: PathBuf,
    path: PathBuf,
    lock: Option<Lock>,
}

impl GameLock {
    /// `None` where the disk takes no locks or no new files.
    pub fn take(folder: &Path, id: &GameId) -> Result<Option<Self>, Taken> {
        let _turn = Lock::take_turn(folder, GAMES_TURN);
        let path = folder.join(&id.0).with_extension("lock");
        Ok(Lock::try_take(&path)?.map(|lock| Self {
            folder: folder.to_owned(),
            path,
            lock: Some(lock),
        }))
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if !self.folder.exists() {
            return;
        }
        if let Ok(Some(_turn)) = Lock::take_turn(&self.folder, GAMES_TURN) {
            self.lock = None;
            // One that stays is harmless.
            let _ = fs::remove_file(&self.path);
        }
    }
}
