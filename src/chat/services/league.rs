//! A chat's league, as tables and as a CSV file.

use crate::chat::core::{Exchange, Rate};
use crate::quiz::{Mode, Period};
use crate::render::{Doc, standings, t};
use crate::store::{ChatId, Record, Result};

const PLACES: u32 = 10;
const MAX_ANSWERS: u32 = 50_000;
const PER_CHAT: Rate = Rate::new(3, 600_000);

/// Both leagues of a chat.
pub fn tables(exchange: &Exchange, chat: ChatId, period: Period) -> Result<Doc> {
    let (daily, rounds) = exchange.read(|db| {
        let schedule = db.schedule(chat)?;
        let table = |mode| db.standings(chat, &period.key(schedule.day(exchange.now)), mode, schedule.posted, PLACES);
        Ok((table(Mode::Daily)?, table(Mode::Round)?))
    })?;
    Ok(standings::top(exchange.language(), period, &daily, &rounds))
}

pub fn export(exchange: &mut Exchange, chat: ChatId) -> Result<()> {
    let language = exchange.language();
    if !exchange.bot.allows("export", chat.0, PER_CHAT, exchange.now) {
        exchange.refuse(t!(language, "export-limit"));
        return Ok(());
    }
    let records = exchange.read(|db| db.records(chat, MAX_ANSWERS))?;
    // The byte order mark makes Excel read the file as UTF-8.
    let head = format!("\u{feff}{}\r\n", t!(language, "export-head").cells().join(","));
    let content = head + &records.iter().rev().map(line).collect::<String>();
    exchange.send_file("results.csv", content, t!(language, "export", answers = records.len()));
    Ok(())
}

fn line(record: &Record) -> String {
    let Record { day, mode, kind, person, name, points } = record;
    let mode = if *mode == Mode::Daily { "daily" } else { "round" };
    format!("{day},{mode},{},{person},{},{},{points}\r\n", kind.name(), cell(name), u8::from(*points > 0))
}

/// A name as a cell that no spreadsheet takes for a formula, even one that parts cells at semicolons.
fn cell(name: &str) -> String {
    let name = name.replace(standings::reorders_text, "").replace(char::is_control, " ").replace(';', ",");
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_text() {
        assert_eq!(super::cell("=1+1;\"x\"\n"), "\"'=1+1,\"\"x\"\" \"");
        assert_eq!(super::cell("\u{202e}=Аня\u{2067}"), "\"'=Аня\"");
    }
}
