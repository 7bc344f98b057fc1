//! The command line.

mod answers;
mod arguments;
mod environment;
mod operating;
mod problems;
mod review;
mod rollout;
mod seeing;
mod settings;
#[cfg(feature = "train")]
mod training;
mod understanding;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use answers::Task;
use arguments::{Arguments, Command};
use environment::Environment;

use crate::render::{self, Doc, Language, t};

/// Why a command has failed, in words for the person who ran it. Empty if they have been told already.
type Outcome = Result<(), Doc>;

/// Runs pipbot with this process's arguments and environment.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     pipbot::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let environment = Environment::load();
    let language = environment.get("PIPBOT_LANG").and_then(|code| Language::from_code(&code)).unwrap_or_default();
    let arguments = Arguments::read(language);
    match execute(arguments.command, &environment, arguments.lang.unwrap_or(language)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(exit) => {
            if !exit.message.is_empty() {
                let _ = writeln!(std::io::stderr(), "{}", exit.message.plain());
            }
            exit.code()
        }
    }
}

fn execute(command: Option<Command>, environment: &Environment, language: Language) -> Result<(), problems::Exit> {
    let outcome = match command {
        Some(Command::Pips(input)) => answers::answer_all(Task::Pips, &input, language),
        Some(Command::Cube { input, search, rollout }) => {
            answers::answer_all(Task::Cube { depth: search.depth(), rollout }, &input, language)
        }
        Some(Command::Move { input, search, rollout }) => {
            answers::answer_all(Task::Move { depth: search.depth(), rollout }, &input, language)
        }
        Some(Command::Why { input, search, play, against }) => {
            let plays = [play.as_deref(), against.as_deref()];
            answers::answer_all(Task::Why { depth: search.depth(), plays }, &input, language)
        }
        Some(Command::Shots(input)) => answers::answer_all(Task::Shots, &input, language),
        Some(Command::Block(input)) => answers::answer_all(Task::Block, &input, language),
        Some(Command::Count { input, method }) => answers::answer_all(Task::Count(&method), &input, language),
        Some(Command::Board { input, output, home_left }) => {
            answers::answer_all(Task::Board { file: &output, home_left }, &input, language)
        }
        Some(Command::Review { records, json, page, search }) => {
            review::Task { language, depth: search.depth(), as_json: json, page: page.as_deref() }.review_all(&records)
        }
        Some(Command::See(arguments)) => seeing::run(&arguments, language),
        Some(Command::ReadPicture) => crate::picture_reader::run_child().map_err(|error| Doc::text(&error.to_string())),
        Some(Command::Chat { json }) => operating::chat(environment, language, json),
        Some(Command::Understand { message, last, trace }) => {
            understanding::run(&message.join(" "), last.as_deref(), trace, language)
        }
        Some(Command::Misread) => understanding::print_misread(environment, language),
        Some(Command::Check) => operating::check(environment, language),
        Some(Command::Backup { file }) => operating::backup(environment, file, language),
        Some(Command::Editor { output }) => std::fs::write(&output, render::editor::page())
            .map_err(|error| problems::unwritable(language, &output, &error)),
        #[cfg(feature = "train")]
        Some(Command::Train(command)) => command.run().map_err(|error| Doc::text(&error.to_string())),
        None if !settings::has_token(environment) && std::io::stdin().is_terminal() => {
            let _ = writeln!(std::io::stderr(), "{}", t!(language, "no-token-so-chat").plain());
            operating::chat(environment, language, false)
        }
        None => return operating::serve(environment, language),
    };
    Ok(outcome?)
}
