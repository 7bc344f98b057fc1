//! A chat's league, as tables and as CSV files.

use super::ratings;
use crate::chat::core::{Exchange, Rate};
use crate::quiz::{Mode, Period};
use crate::render::ratings::Book;
use crate::render::{Doc, standings, t};
use crate::store::{ChatId, Db, MatchResult, Record, Result, ResultSource};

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
    let matches = ratings::with_book(exchange, chat, |book| {
        exchange
            .read(|db| book.club.results.iter().map(|result| match_line(db, book, result)).collect::<Result<Vec<_>>>())
    })??;
    if !records.is_empty() || matches.is_empty() {
        let content = csv(t!(language, "export-head"), records.iter().rev().map(line));
        exchange.send_file("results.csv", content, t!(language, "export", answers = records.len()));
    }
    if !matches.is_empty() {
        let caption = t!(language, "export-matches", matches = matches.len());
        exchange.send_file("matches.csv", csv(t!(language, "export-matches-head"), matches.into_iter()), caption);
    }
    Ok(())
}

fn csv(head: Doc, lines: impl Iterator<Item = String>) -> String {
    // The byte order mark makes Excel read the file as UTF-8.
    format!("\u{feff}{}\r\n", head.cells().join(",")) + &lines.collect::<String>()
}

/// A match's row. A player who has asked to be forgotten has neither an id nor a name in it.
fn match_line(db: Db, book: &Book, result: &MatchResult) -> Result<String> {
    let MatchResult { number, game, length, players, points, source, is_struck, at } = *result;
    let side = |index: usize| -> Result<String> {
        let Some(player) = book.club.player(players[index]) else { return Ok(format!(",,{}", points[index])) };
        let id = db.address(player.person.chat())?.map(|address| address.id).unwrap_or_default();
        Ok(format!("{id},{},{}", cell(&player.name), points[index]))
    };
    let (day, game, is_counted) = (book.schedule.day(at), game.name(), u8::from(!is_struck));
    let source = if source == ResultSource::Duel { "duel" } else { "board" };
    Ok(format!("{number},{day},{game},{length},{source},{},{},{is_counted}\r\n", side(0)?, side(1)?))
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
