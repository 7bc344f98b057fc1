//! `pipbot see`: pictures in, positions out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use nardy::Game;

use super::{Outcome, problems};
use crate::follow::PhotoState;
use crate::picture_reader::PictureReader;
use crate::render::picture::{Board, PhotoStyle};
use crate::render::{Doc, Language, Style, json, seen, t};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    pictures: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// Answers for each file in order, and goes on past a bad one.
pub fn run(arguments: &Arguments, language: Language) -> Outcome {
    let mut output = io::stdout().lock();
    let mut has_failed = false;
    for path in &arguments.pictures {
        let answer = answer(path, arguments.json, language);
        has_failed |= answer.is_err();
        let name = path.display();
        let written = match answer {
            Ok(text) if arguments.json => writeln!(output, "{text}"),
            Ok(text) => writeln!(output, "{name}\n{text}\n"),
            Err((code, message)) if arguments.json => writeln!(output, "{}", json::error(code, &message)),
            Err((_, message)) => writeln!(io::stderr(), "{name}: {}", message.plain()),
        };
        match written.and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| problems::unwritable(language, Path::new("stdout"), &error))?,
        }
    }
    if has_failed { Err(Doc::default()) } else { Ok(()) }
}

fn answer(path: &Path, as_json: bool, language: Language) -> Result<String, (&'static str, Doc)> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(vision::LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| ("bad_picture", t!(language, "seen-cannot-open", why = error.to_string())))?;
    let recognition = PictureReader::isolated().read(&bytes).map_err(|error| seen::problem(language, error))?;
    let (guess, query) = PhotoState::guess(&recognition, &Game::BOTH, Game::Short, None)
        .and_then(|guess| guess.query().map(|query| (guess, query)))
        .ok_or_else(|| seen::problem(language, vision::Error::NoBoard))?;
    if as_json {
        return Ok(seen::json(&recognition, &guess, query).to_string());
    }
    let query = recognition.roll.map_or(query, |roll| guess.with_roll(query, roll));
    let style = Style { language, photo_style: Some(PhotoStyle::of(&guess)), ..Style::default() };
    let diagram = Board::new(style, query).picture().map(|picture| picture.text).unwrap_or_default();
    let lead = seen::lead(language, &guess, query, recognition.is_sure(), false).plain();
    Ok(format!("{diagram}\n{lead}\n{query}"))
}
