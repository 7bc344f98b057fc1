//! Files in and out of the terminal's chat.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::chat::{Attachment, AttachmentKind};

/// The words at the start of a line that may be one path.
const MAX_WORDS: usize = 12;

/// The files whose paths a line begins with, and the rest of it as their caption.
pub fn named_in(line: &str) -> (Vec<Attachment>, &str) {
    let mut attachments = Vec::new();
    let mut rest = line;
    while let Some((attachment, after)) = first_file(rest) {
        attachments.push(attachment);
        rest = after.trim_start();
    }
    (attachments, rest)
}

fn first_file(text: &str) -> Option<(Attachment, &str)> {
    let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
    ends.take(MAX_WORDS).find_map(|end| Some((attachment(&text[..end])?, &text[end..])))
}

/// A path may be quoted or escaped, as a terminal leaves it when a file is dropped in.
fn attachment(typed: &str) -> Option<Attachment> {
    // A bare word is a message, even if a file is called so.
    let typed = Some(typed.trim_matches(['"', '\''])).filter(|typed| typed.contains(['.', '/', '\\']))?;
    let typed = typed.replace("\\ ", " ");
    let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => std::path::absolute(&typed).ok()?,
    };
    let size = path.metadata().ok().filter(std::fs::Metadata::is_file)?.len();
    let name = path.file_name()?.to_str();
    Some(Attachment {
        kind: AttachmentKind::of_file(name, None),
        handle: path.to_str()?.to_owned(),
        name: name.map(str::to_owned),
        size: Some(size),
    })
}

/// Writes a file that the bot has sent into the folder for temporary files, under a name that is free.
pub fn save(name: &str, content: &str) -> io::Result<PathBuf> {
    let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
    let path = std::env::temp_dir().join(format!("pipbot-{:08x}-{name}", fastrand::u32(..)));
    std::fs::File::create_new(&path)?.write_all(content.as_bytes())?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_taken_as_a_terminal_leaves_it_and_the_rest_is_the_caption() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my board.JPG").display().to_string();
        std::fs::write(&path, "123").unwrap();
        for typed in [path.clone(), format!("'{path}'"), format!("\"{path}\""), path.replace(' ', "\\ ")] {
            let line = format!("{typed} {typed} дабл?");
            let (files, caption) = named_in(&line);
            let file = &files[1];
            assert_eq!(
                (file.kind, &file.handle, file.size, caption),
                (AttachmentKind::Picture, &path, Some(3), "дабл?")
            );
        }
    }

    #[test]
    fn a_command_or_a_position_names_no_file() {
        for line in ["/help", "6:2 / 5:2", "/ 5:2", "."] {
            assert_eq!(named_in(line), (Vec::new(), line));
        }
    }
}
