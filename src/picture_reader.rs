//! Reads each picture in a child process with limits on its memory and time.
//!
//! The image libraries cannot bound all that a crafted file makes them allocate, and a thread cannot be stopped. A
//! child that passes a limit dies alone, and all of its memory returns to the system when it ends.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use vision::{Error, Recognition};

/// The hidden command that calls [`run_child`].
pub const CHILD_COMMAND: &str = "read-picture";

/// Where a picture is read.
#[derive(Clone, Debug, Default)]
pub enum PictureReader {
    /// In this process, with only the decoders' own limits.
    #[default]
    InProcess,
    /// In a child that runs the `pipbot` program at this path.
    Child(PathBuf),
}

impl PictureReader {
    /// Reads in children of the running program, which must be `pipbot`.
    pub fn isolated() -> Self {
        std::env::current_exe().map_or(Self::InProcess, Self::Child)
    }

    pub fn read(&self, file: &[u8]) -> Result<Recognition, Error> {
        match self {
            Self::InProcess => vision::see(file),
            Self::Child(program) => ask_child(program, file).unwrap_or_else(|error| {
                log::warn!("the picture reader gave no answer: {error}");
                Err(Error::TooCostly)
            }),
        }
    }
}

fn ask_child(program: &Path, file: &[u8]) -> io::Result<Result<Recognition, Error>> {
    let mut command = Command::new(program);
    command.arg(CHILD_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // In a group of its own, the child is not reached by the Ctrl-C that stops the bot.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    // A child that has not taken the whole file still says why, by its answer or by its exit status.
    let _ = child.stdin.take().expect("the input is piped").write_all(file);
    let output = child.wait_with_output()?;
    serde_json::from_slice(&output.stdout).map_err(|_| io::Error::other(output.status.to_string()))
}

/// The child's side: takes a file from standard input, and prints what it shows as JSON.
pub fn run_child() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    limit_resources()?;
    let mut file = Vec::with_capacity(vision::LARGEST_FILE as usize + 1);
    io::stdin().take(vision::LARGEST_FILE + 1).read_to_end(&mut file)?;
    io::stdout().write_all(&serde_json::to_vec(&vision::see(&file))?)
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
