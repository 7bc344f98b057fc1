//! `review`: match files in; a summary, JSON or a page out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use engine::Depth;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::{Outcome, problems};
use crate::records::{self, Contents, Found, Record};
use crate::render::review::{self as words, View};
use crate::render::{Doc, Language, Style, cube, errors, json, plays, t};
use crate::report::Report;
use crate::review::{Review, review_in_parallel};
use language::{Defaults, Query, Reading};

/// The errors that the summary lists.
const WORST: usize = 10;

pub struct Task<'a> {
    pub language: Language,
    pub depth: Depth,
    pub as_json: bool,
    pub page: Option<&'a Path>,
}

/// What is said of one thing in a file.
struct Answer {
    json: Value,
    text: Doc,
    is_failure: bool,
}

impl Task<'_> {
    pub fn review_all(&self, files: &[PathBuf]) -> Outcome {
        let mut failed = false;
        let mut pages = 0;
        'files: for path in files {
            let bytes = read(path);
            let saved = bytes.as_deref().ok().and_then(saved_position);
            let found = bytes.map(|bytes| records::read(&bytes));
            let is_alone = files.len() == 1 && !found.as_ref().is_ok_and(|found| found.len() > 1);
            let answers: Box<dyn Iterator<Item = _>> = match found {
                Ok(found) => Box::new(
                    found
                        .into_iter()
                        .map(|Found { name, contents }| (name, self.answer(contents, saved.as_ref(), &mut pages))),
                ),
                Err(error) => Box::new([(None, Ok(self.unreadable(path, &error)))].into_iter()),
            };
            for (inner, answer) in answers {
                let answer = answer?;
                failed |= answer.is_failure;
                let name = inner.map_or_else(|| path.to_owned(), |inner| path.join(inner.trim_start_matches('/')));
                match self.print(answer, &name.display().to_string(), is_alone) {
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break 'files,
                    written => {
                        written.map_err(|error| problems::unwritable(self.language, Path::new("stdout"), &error))?
                    }
                }
            }
        }
        if failed { Err(Doc::default()) } else { Ok(()) }
    }

    fn print(&self, mut answer: Answer, name: &str, is_alone: bool) -> io::Result<()> {
        let is_reviewed = answer.json.get("game").is_some();
        let text = answer.text.plain();
        answer.json["file"] = name.into();
        match (self.as_json, is_reviewed) {
            (true, _) => writeln!(io::stdout(), "{}", answer.json),
            (false, false) => writeln!(io::stderr(), "{name}: {text}"),
            (false, true) if is_alone => writeln!(io::stdout(), "{text}"),
            (false, true) => writeln!(io::stdout(), "== {name}\n{text}\n"),
        }
    }

    fn unreadable(&self, path: &Path, error: &io::Error) -> Answer {
        let text = t!(self.language, "record-cannot-read", path = path.display().to_string(), why = error.to_string());
        Answer { json: json::error("bad_file", &text), text, is_failure: true }
    }

    /// `saved` is the position in the file's text, which answers for a file that holds no match.
    fn answer(
        &self,
        contents: Result<Contents, records::Error>,
        saved: Option<&Reading>,
        pages: &mut usize,
    ) -> Result<Answer, Doc> {
        let language = self.language;
        Ok(match contents {
            Ok(Contents::Match(record)) => {
                let review = self.review(&record);
                let view = View { style: Style { language, ..Style::default() }, review: &review, reader: None };
                if let Some(page) = self.page {
                    *pages += 1;
                    let path = numbered(page, *pages);
                    std::fs::write(&path, words::page::html(view, None))
                        .map_err(|error| problems::unwritable(language, &path, &error))?;
                }
                let text = words::summary::text(view, WORST);
                Answer { json: words::json::review(language, &review), text, is_failure: !review.broken.is_empty() }
            }
            Ok(Contents::Position(situation, dice)) => self.position(&Query::from(situation).with_dice(dice).into()),
            Err(records::Error::NotAMatch | records::Error::NoMoves) if let Some(reading) = saved => {
                self.position(reading)
            }
            Err(error) => Answer {
                json: words::json::error(language, &error),
                text: words::problems::error(language, &error),
                is_failure: true,
            },
        })
    }

    /// The bar shows only in a terminal.
    fn review(&self, record: &Record) -> Review {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%").expect("the template is fixed");
        let bar = ProgressBar::new(record.log.steps().count() as u64).with_style(style);
        let review = review_in_parallel(record, self.depth, || bar.inc(1));
        bar.finish_and_clear();
        review
    }

    /// As `move` answers if there are dice, and else as `cube` does.
    fn position(&self, reading: &Reading) -> Answer {
        let language = self.language;
        let query = reading.query;
        let report = Report::new(query, self.depth);
        let (fields, text) = match query.subject.dice.and(query.position()) {
            Some(position) => (json::plays(language, &report, position), plays::best(language, &report, WORST)),
            None => (json::cube(&report), cube::details(language, &report, false)),
        };
        let warnings = errors::warnings(language, reading).into_iter().map(|(_, text)| text);
        let text = Doc::paragraphs([Doc::text(&query.to_string()), text, Doc::lines(warnings)]);
        Answer { json: json::answer(language, reading, fields), text, is_failure: false }
    }
}

/// The board in a text file, as the chat would read it.
fn saved_position(bytes: &[u8]) -> Option<Reading> {
    let reading = language::parse(&records::position_text(bytes)?, Defaults::default()).ok()?;
    reading.query.position().is_some().then_some(reading)
}

/// No more than shows a file to be too large. `-` is the standard input.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(records::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `page.html`, then `page-2.html` and so on.
fn numbered(page: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return page.to_owned();
    }
    let mut name = page.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    page.with_file_name(name).with_added_extension(page.extension().unwrap_or_default())
}
