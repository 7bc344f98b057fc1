//! What has gone wrong for an operator, in one line that says what to mend.

use std::path::Path;

use crate::render::{Html, Language, t};
use crate::store::OpenError;
use crate::telegram::{Failure, Fault};

pub fn unwritable(language: Language, path: &Path, error: &std::io::Error) -> Html {
    t!(language, "cannot-write", path = path.display().to_string(), why = error.to_string())
}

pub fn database(language: Language, path: &Path, error: OpenError) -> Html {
    let path = path.display().to_string();
    match error {
        OpenError::Unwritable(why) => t!(language, "database-unwritable", path = path, why = why),
        OpenError::DiskFull => t!(language, "database-disk-full", path = path),
        OpenError::Damaged(why) => t!(language, "database-damaged", path = path, why = why),
        OpenError::Foreign => t!(language, "database-foreign", path = path),
        OpenError::Newer(version) => t!(language, "database-newer", path = path, version = version),
    }
}

pub fn failure(language: Language, failure: Failure) -> Html {
    match failure {
        Failure::Telegram(Fault::BadToken) => t!(language, "token-rejected"),
        Failure::Telegram(Fault::Unreachable(why)) => t!(language, "telegram-unreachable", why = why),
        Failure::Telegram(Fault::Refused(why)) => t!(language, "telegram-refuses", why = why),
        Failure::Telegram(fault) => t!(language, "telegram-refuses", why = format!("{fault:?}")),
        Failure::Listen(address, error) => {
            t!(language, "cannot-listen", address = address.to_string(), why = error.to_string())
        }
        Failure::Threads(why) => t!(language, "cannot-start", why = why),
    }
}
