//! The commands about a position: a query in, text or JSON out.

use std::io::{self, Write};
use std::path::Path;

use engine::Depth;
use engine::rollout::RolloutComparison;
use nardy::Who;
use serde_json::Value;

use super::arguments::Input;
use super::{Outcome, problems};
use crate::coach::counting::{Count, Method};
use crate::render::picture::Board;
use crate::render::{
    Doc, Language, Page, Style, block, card, counting, cube, errors, json, plays, race, rollout, shots, t, why,
};
use crate::report::Report;
use crate::text;
use language::{Defaults, Reading};

#[derive(Clone, Copy)]
pub enum Task<'a> {
    Pips,
    Cube { depth: Depth, rollout: bool },
    Count(&'a str),
    Move { depth: Depth, rollout: bool },
    Why { depth: Depth, plays: [Option<&'a str>; 2] },
    Shots,
    Block,
    Board { file: &'a Path, home_left: bool },
}

/// An error's code and its message.
type Problem = (&'static str, Doc);

/// Answers the query in the arguments, or else each line of the standard input.
pub fn answer_all(task: Task, input: &Input, language: Language) -> Outcome {
    let given = input.query.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let queries: Box<dyn Iterator<Item = _>> = if input.query.is_empty() {
        Box::new(text::lines(io::stdin().lock()))
    } else {
        Box::new(std::iter::once(Ok(given)))
    };
    let (mut output, mut failed) = (io::stdout().lock(), false);
    for (index, query) in queries.enumerate() {
        let query = query.map_err(|error| t!(language, "cannot-read-input", why = error.to_string()))?;
        let answer = match task {
            Task::Board { .. } if index > 0 => Err(("not_a_position", t!(language, "one-picture"))),
            _ => answer(task, &query, input.json, language),
        };
        failed |= answer.is_err();
        let written = match answer {
            Ok(text) if text.is_empty() => Ok(()),
            Ok(text) => writeln!(output, "{}{text}", if index > 0 && !input.json { "\n" } else { "" }),
            Err((code, message)) if input.json => writeln!(output, "{}", json::error(code, &message)),
            Err((_, message)) => writeln!(io::stderr(), "{}", message.plain()),
        };
        match written.and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| problems::unwritable(language, Path::new("stdout"), &error))?,
        }
    }
    if failed { Err(Doc::default()) } else { Ok(()) }
}

fn answer(task: Task, text: &str, as_json: bool, language: Language) -> Result<String, Problem> {
    let reading = language::parse_words(text, Defaults::default())
        .map_err(|error| (error.fault.code(), errors::error(language, &error)))?;
    let query = reading.query;
    let style = Style { language, ..Style::default() };
    let depth = match task {
        Task::Cube { depth, .. } | Task::Move { depth, .. } | Task::Why { depth, .. } => depth,
        _ => Depth::Full,
    };
    let report = Report::new(query, depth);
    let needs_board = || ("not_a_position", t!(language, "error-needs-board"));
    // Only the form that is asked for is worked out.
    let told = |fields: &dyn Fn() -> Value, words: &dyn Fn() -> Doc| match as_json {
        true => json::answer(language, &reading, fields()).to_string(),
        false => card::with_warnings(style, &reading, words().into()).text.plain(),
    };
    let rolled_out = |comparison: &RolloutComparison| {
        let finding = comparison.finding();
        let games = comparison.games();
        told(&|| json::rollout(language, &report, &finding, games), &|| {
            rollout::page(style, &report, &finding, games).text
        })
    };
    Ok(match task {
        Task::Pips => told(&|| json::pips(&report), &|| {
            let rules = (!report.rulings().is_empty()).then(|| race::rules(language, &report, None));
            Doc::paragraphs([card::pips(style, &report), rules.unwrap_or_default()])
        }),
        Task::Cube { rollout, .. } => {
            query.pips().ok_or_else(needs_board)?;
            match rollout.then(|| super::rollout::of_cube(&report)).flatten() {
                Some(comparison) => rolled_out(&comparison),
                None => told(&|| json::cube(&report), &|| cube::details(language, &report, card::as_taker(&reading))),
            }
        }
        Task::Move { rollout, .. } => {
            let position = query.position().ok_or_else(needs_board)?;
            query.subject.dice.ok_or_else(|| ("bad_dice", t!(language, "error-needs-dice")))?;
            match rollout.then(|| super::rollout::of_plays(&report)).flatten() {
                Some(comparison) => rolled_out(&comparison),
                None => {
                    told(&|| json::plays(language, &report, position), &|| plays::best(language, &report, usize::MAX))
                }
            }
        }
        Task::Why { plays, .. } => {
            query.pips().ok_or_else(needs_board)?;
            if plays.iter().any(Option::is_some) {
                query.position().ok_or_else(needs_board)?;
                query.subject.dice.ok_or_else(|| ("bad_dice", t!(language, "error-needs-dice")))?;
            }
            let named = |text: &str| {
                report
                    .named_play(&language::play::WrittenTurn::new(text))
                    .map_err(|misnamed| ("bad_play", why::misnamed(language, &report, text, misnamed)))
            };
            let named = plays.into_iter().flatten().map(named).collect::<Result<Vec<_>, _>>()?;
            told(&|| json::why(language, &report, &named), &|| {
                why::page(style, &report, &named, card::as_taker(&reading)).text
            })
        }
        Task::Shots => {
            query.position().ok_or_else(needs_board)?;
            told(&|| json::shots(&report), &|| shots::page(style, &report).text)
        }
        Task::Block => {
            query.position().ok_or_else(needs_board)?;
            told(&|| json::block(&report), &|| {
                let (Page { text, picture }, tables) = block::pages(language, &report);
                Doc::paragraphs([
                    text,
                    picture.map(|picture| Doc::monospaced(&picture.text)).unwrap_or_default(),
                    tables,
                ])
            })
        }
        Task::Count(name) => {
            let unknown = || ("bad_method", t!(language, "error-unknown-method", piece = language::quote(name)));
            let method =
                Method::ALL.into_iter().find(|method| method.name().eq_ignore_ascii_case(name)).ok_or_else(unknown)?;
            let sides = report.sides().ok_or_else(|| ("not_a_position", t!(language, "error-needs-checkers")))?;
            if method == Method::Cancel && sides[1].is_empty() {
                return Err(needs_board());
            }
            let count = Count::of(sides, method);
            told(&|| json::count(language, &count), &|| {
                let counted =
                    query.viewpoint.writer.first(Who::BOTH).into_iter().filter(|who| !sides[who.index()].is_empty());
                let pages = counted.map(|who| counting::page(style, query, &count, who).text);
                Doc::paragraphs(pages.take(if method == Method::Cancel { 1 } else { 2 }))
            })
        }
        Task::Board { file, home_left } => {
            draw(Style { home_left, ..style }, &reading, file)?;
            told(&|| Value::Null, &Doc::default)
        }
    })
}

fn draw(style: Style, reading: &Reading, file: &Path) -> Result<(), Problem> {
    let language = style.language;
    let picture = Board::new(style, reading.query)
        .picture()
        .ok_or_else(|| ("not_a_position", t!(language, "error-needs-board")))?;
    let bytes = match file.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("svg") => Ok(picture.svg.into_bytes()),
        Some("png") => picture.png().map_err(io::Error::other),
        _ => return Err(("bad_file", t!(language, "picture-ending", path = file.display().to_string()))),
    };
    bytes
        .and_then(|bytes| std::fs::write(file, bytes))
        .map_err(|error| ("bad_file", problems::unwritable(language, file, &error)))
}
