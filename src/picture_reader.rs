//! Reads each picture in a child process with limits on its memory and time.
//!
//! The image libraries cannot bound all that a crafted file makes them allocate, and a thread cannot be stopped. A
//! child that passes a limit dies alone, and all of its memory returns to the system when it ends.
//!
//! The child gets the file's length and its bytes on standard input. That pipe then stays open for as long as the
//! parent lives, so the child ends with the parent, even if that is killed.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use vision::{Error, Recognition};

/// The hidden command that calls [`run_child`].
pub const CHILD_COMMAND: &str = "read-picture";
/// How often a reader looks whether its child's answer is still wanted.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Reads pictures. The default reader does so in this process, with only the decoders' own limits.
#[derive(Clone, Debug, Default)]
pub struct PictureReader {
    /// The `pipbot` program that each child runs.
    program: Option<PathBuf>,
    /// What the reader works for, if that can be withdrawn.
    request: Option<Weak<()>>,
}

/// Dropping this kills the child of the reader that came with it.
pub struct Request {
    _alive: Arc<()>,
}

impl PictureReader {
    /// Reads in children of the running program, which must be `pipbot`.
    pub fn isolated() -> Self {
        Self { program: std::env::current_exe().ok(), request: None }
    }

    /// A reader that works only for as long as the [`Request`] is kept.
    pub fn for_request(&self) -> (Self, Request) {
        let alive = Arc::new(());
        (Self { program: self.program.clone(), request: Some(Arc::downgrade(&alive)) }, Request { _alive: alive })
    }

    pub fn read(&self, file: &[u8]) -> Result<Recognition, Error> {
        let Some(program) = &self.program else { return vision::see(file) };
        self.ask_child(Command::new(program).arg(CHILD_COMMAND), file).unwrap_or_else(|error| {
            if self.is_wanted() {
                log::warn!("the picture reader gave no answer: {error}");
            }
            Err(Error::TooCostly)
        })
    }

    fn is_wanted(&self) -> bool {
        self.request.as_ref().is_none_or(|request| request.strong_count() > 0)
    }

    fn ask_child(&self, command: &mut Command, file: &[u8]) -> io::Result<Result<Recognition, Error>> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, the child is not reached by the Ctrl-C after which the bot finishes its work in hand.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut child = command.spawn()?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let answer = thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let exchange = scope.spawn(|| {
                let _alive = alive;
                // A child that has not taken the whole file still says why, by its answer or by its exit status.
                let _ = input.write_all(&(file.len() as u64).to_le_bytes()).and_then(|()| input.write_all(file));
                io::read_to_string(output)
            });
            while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if !self.is_wanted() {
                    // This fails only for a child that has ended already.
                    let _ = child.kill();
                }
            }
            exchange.join().expect("reading a pipe does not panic")
        });
        let status = child.wait()?;
        serde_json::from_str(&answer?).map_err(|_| io::Error::other(status.to_string()))
    }
}

/// The child's side: takes a file from standard input, and prints what it shows as JSON.
pub fn run_child() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    limit_resources()?;
    let mut length = [0; 8];
    io::stdin().read_exact(&mut length)?;
    let mut file = vec![0; u64::from_le_bytes(length).min(vision::LARGEST_FILE + 1) as usize];
    io::stdin().read_exact(&mut file)?;
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(1);
    });
    io::stdout().write_all(&serde_json::to_vec(&vision::see(&file))?)?;
    io::stdout().flush()
}

#[cfg(target_os = "linux")]
fn limit_resources() -> io::Result<()> {
    use rlimit::Resource;

    const MAX_BYTES: u64 = 230 << 20;
    const MAX_CPU_SECONDS: u64 = 30;
    // A core dump would put the person's picture on the disk.
    for (resource, most) in [(Resource::DATA, MAX_BYTES), (Resource::CPU, MAX_CPU_SECONDS), (Resource::CORE, 0)] {
        let limit = most.min(resource.get_soft()?);
        resource.set(limit, limit)?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_child_is_killed_once_its_request_is_dropped() {
        let (reader, request) = PictureReader::default().for_request();
        assert!(reader.is_wanted());
        drop(request);
        // The child takes none of the file, which is larger than a pipe holds.
        let error = reader.ask_child(Command::new("sleep").arg("60"), &vec![0; 1 << 20]).unwrap_err();
        assert!(error.to_string().contains("SIGKILL"), "{error}");
    }
}
