//! The environment, and behind it a file of settings: `.env` in the working folder, else `.pipbot.env` in the home folder.
//!
//! The file is read here rather than by a crate, because those take `\` and `$` in a Windows path or a password
//! for escapes, and fail on what Notepad and PowerShell save.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::text::decoded;

pub struct Environment {
    file: HashMap<String, String>,
    /// The file that has been read.
    pub path: Option<PathBuf>,
    /// Why a file is there but could not be read.
    pub trouble: Option<(PathBuf, std::io::Error)>,
}

impl Environment {
    pub fn load() -> Self {
        let at_home = std::env::home_dir().map(|home| home.join(".pipbot.env"));
        let mut trouble = None;
        for path in std::iter::once(PathBuf::from(".env")).chain(at_home) {
            match std::fs::read(&path) {
                Ok(bytes) => return Self { file: parse(&decoded(&bytes)), path: Some(path), trouble: None },
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => trouble = Some((path, error)),
            }
        }
        Self { file: HashMap::new(), path: None, trouble }
    }

    /// What relative paths in the settings start from: the folder of their file, else the working one.
    pub fn folder(&self) -> &Path {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// A setting that is not blank.
    pub fn get(&self, name: &str) -> Option<String> {
        // `docker --env-file` passes quotes and carriage returns on as they are.
        let set = std::env::var_os(name).map(|value| unquoted(&value.to_string_lossy()).to_owned());
        set.into_iter().chain(self.file.get(name).cloned()).find(|value| !value.is_empty())
    }
}

fn parse(text: &str) -> HashMap<String, String> {
    let entry = |line: &str| {
        let (name, value) = line.split_once('=').filter(|(name, _)| !name.contains('#'))?;
        Some((
            name.split_whitespace().last()?.trim_start_matches('\u{feff}').to_uppercase(),
            unquoted(value).to_owned(),
        ))
    };
    text.split(['\n', '\r']).filter_map(entry).collect()
}

/// A value without its quotes, or without the comment after it.
fn unquoted(value: &str) -> &str {
    let quoted =
        |(open, close): (char, char)| value.trim().strip_prefix(open)?.split_once(close).map(|(inside, _)| inside);
    let bare = || {
        value
            .match_indices('#')
            .find(|(at, _)| value[..*at].ends_with(char::is_whitespace))
            .map_or(value, |(at, _)| &value[..at])
    };
    [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»')].into_iter().find_map(quoted).unwrap_or_else(bare).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_people_save_them() {
        let file = parse(
            "# A=0\r\nexport A = \"1:x\" # mine\r\nB=C:\\bots\\pip.db\r\nC=socks5://u:pa$$#1@host # proxy\r\nD= # none",
        );
        assert_eq!(
            ["A", "B", "C", "D"].map(|name| file[name].as_str()),
            ["1:x", "C:\\bots\\pip.db", "socks5://u:pa$$#1@host", ""]
        );
    }
}
