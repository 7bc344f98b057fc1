//! One file a command.

pub mod analyse;
pub mod daily;
pub mod editor;
pub mod export;
mod forget;
pub mod help;
pub mod learn;
pub mod play;
pub mod quiz;
pub mod rollout;
pub mod settings;
mod stats;
pub mod top;
pub mod train;

use super::{Command, Exchange, View};
use crate::store::Result;

pub fn run(exchange: &mut Exchange, command: Command, text: &str) -> Result<()> {
    // An edit redoes an analysis or mends what was refused. It starts nothing a second time.
    let is_stray_edit = exchange.event.message().is_some_and(|message| message.edited) && exchange.replaces.is_none();
    match command {
        Command::Pips => analyse::run(exchange, View::Pips, text)?,
        Command::Cube => analyse::run(exchange, View::Cube, text)?,
        Command::Move => analyse::run(exchange, View::Moves, text)?,
        Command::Block => analyse::run(exchange, View::Block, text)?,
        Command::Board => analyse::run(exchange, View::Board, text)?,
        Command::Share => analyse::run(exchange, View::Share, text)?,
        Command::Count => analyse::count(exchange, text)?,
        _ if is_stray_edit => {}
        Command::Play => play::run(exchange, text)?,
        Command::Undo => play::undo(exchange, None)?,
        Command::New => play::new(exchange, text)?,
        Command::Editor => editor::offer(exchange, None)?,
        Command::Quiz => quiz::run(exchange, text)?,
        Command::Train => train::run(exchange, text)?,
        Command::Learn => learn::run(exchange, text),
        Command::Daily => daily::run(exchange, text)?,
        Command::Top => top::run(exchange, text)?,
        Command::Stats => stats::run(exchange)?,
        Command::Export => export::run(exchange)?,
        Command::Settings => settings::show(exchange),
        Command::Help => help::help(exchange),
        Command::Start => help::start(exchange, text)?,
        Command::Forget => forget::run(exchange),
    }
    Ok(())
}

/// A word as it is compared: in lower case, with `е` for `ё` and no full stop.
fn folded(text: &str) -> String {
    text.trim().trim_end_matches(['.', '!', '?']).to_lowercase().replace('ё', "е")
}

fn is_off(text: &str) -> bool {
    ["off", "stop", "выкл", "выключить", "стоп", "хватит"].contains(&folded(text).as_str())
}
