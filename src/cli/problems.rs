//! What has gone wrong for an operator, in one line that says what to mend.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::platform::UNKNOWN_AUTHORITY;
use crate::platform::vk::{self, Flaw};
use crate::render::{Doc, Language, t};
use crate::runtime::{Failure, Fault};
use crate::store::OpenError;

/// Why the program stops.
pub struct Exit {
    /// Empty if the person has been told already.
    pub message: Doc,
    /// Whether the trouble may pass with no help, so that starting again is worth it.
    pub is_temporary: bool,
}

impl Exit {
    /// The systemd unit starts the bot again after any status but 1. 75 is the customary `EX_TEMPFAIL`.
    pub fn code(&self) -> ExitCode {
        if self.is_temporary { ExitCode::from(75) } else { ExitCode::FAILURE }
    }
}

impl From<Doc> for Exit {
    fn from(message: Doc) -> Self {
        Self { message, is_temporary: false }
    }
}

pub fn unwritable(language: Language, path: &Path, error: &std::io::Error) -> Doc {
    t!(language, "cannot-write", path = path.display().to_string(), why = error.to_string())
}

/// Prints a command's whole answer. A reader that has stopped reading, as `head` does, is no failure.
pub fn print(language: Language, text: &str) -> Result<(), Doc> {
    let mut output = std::io::stdout();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unwritable(language, Path::new("stdout"), &error)),
        _ => Ok(()),
    }
}

pub fn database(language: Language, path: &Path, error: OpenError) -> Doc {
    let path = path.display().to_string();
    match error {
        OpenError::Unwritable(why) | OpenError::Unavailable(why) => {
            t!(language, "database-unwritable", path = path, why = why)
        }
        OpenError::DiskFull => t!(language, "database-disk-full", path = path),
        OpenError::Damaged(why) => t!(language, "database-damaged", path = path, why = why),
        OpenError::Foreign => t!(language, "database-foreign", path = path),
        OpenError::Empty => t!(language, "database-empty", path = path),
        OpenError::InUse => t!(language, "database-in-use", path = path),
        OpenError::Newer(version) => t!(language, "database-newer", path = path, version = version),
    }
}

pub fn failure(language: Language, failure: Failure) -> Doc {
    match failure {
        Failure::Platform(Fault::BadToken) => t!(language, "token-rejected"),
        Failure::Platform(Fault::Unreachable(why)) => t!(language, "telegram-unreachable", why = why),
        Failure::Platform(Fault::Hung) => t!(language, "telegram-unreachable", why = t!(language, "no-answer")),
        Failure::Platform(Fault::Refused(why)) => t!(language, "telegram-refuses", why = why),
        Failure::Platform(fault) => t!(language, "telegram-refuses", why = format!("{fault:?}")),
        Failure::Listen(address, error) => {
            t!(language, "cannot-listen", address = address.to_string(), why = error.to_string())
        }
        Failure::Input(error) => t!(language, "cannot-read-input", why = error.to_string()),
        Failure::Threads(why) => t!(language, "cannot-start", why = why),
    }
}

/// Explains a failure while VK was being served.
pub fn vk_failure(language: Language, failed: Failure) -> Doc {
    match failed {
        Failure::Platform(Fault::BadToken) => t!(language, "vk-token-rejected"),
        Failure::Platform(Fault::Unreachable(why)) if why.contains(UNKNOWN_AUTHORITY) => {
            t!(language, "vk-unknown-authority")
        }
        Failure::Platform(Fault::Unreachable(why)) => t!(language, "vk-unreachable", why = why),
        Failure::Platform(Fault::Hung) => t!(language, "vk-unreachable", why = t!(language, "no-answer")),
        Failure::Platform(Fault::Refused(why)) => t!(language, "vk-refuses", why = why),
        Failure::Platform(fault) => t!(language, "vk-refuses", why = format!("{fault:?}")),
        other => failure(language, other),
    }
}

pub fn vk_flaw(language: Language, flaw: Flaw) -> Doc {
    match flaw {
        Flaw::NoRight(right) => t!(language, "check-vk-right", right = right),
        Flaw::PhotosFail(why) if why.contains(UNKNOWN_AUTHORITY) => t!(language, "vk-unknown-authority"),
        Flaw::PhotosFail(why) => t!(language, "check-vk-photos", why = why),
        Flaw::LongPollOff => t!(language, "check-vk-long-poll"),
        Flaw::OldVersion(version) => t!(language, "check-vk-version", version = version, wanted = vk::VERSION),
        Flaw::EventOff(event) => t!(language, "check-vk-event", event = event),
    }
}
