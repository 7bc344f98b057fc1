//! The environment, and behind it the `.env` file of the working folder.
//!
//! The file is read here rather than by a crate, because those take `\` and `$` in a Windows path or a password
//! for escapes, and fail on what Notepad and PowerShell save.

use std::collections::HashMap;

use super::lines::decoded;

pub struct Environment {
    file: HashMap<String, String>,
    /// Why `.env` is there but could not be read.
    pub trouble: Option<std::io::Error>,
}

impl Environment {
    pub fn load() -> Self {
        match std::fs::read(".env") {
            Ok(bytes) => Self { file: parse(&decoded(&bytes)), trouble: None },
            Err(error) => Self {
                file: HashMap::new(),
                trouble: Some(error).filter(|error| error.kind() != std::io::ErrorKind::NotFound),
            },
        }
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
