//! `/matches`: the person's unfinished matches, and then what they have played and had reviewed.

use language::CommandName;
use nardy::{Occupant, Player};

use crate::chat::core::{Button, Callback, Exchange, rows};
use crate::chat::services::analyse;
use crate::chat::services::duels::DuelButton;
use crate::chat::services::matches::{self, Resume};
use crate::chat::services::reviews::{ReviewButton, ReviewPage, ReviewPast};
use crate::game::{MatchId, Session};
use crate::render::review::View;
use crate::render::{Doc, game, t};
use crate::store::{HistoryEntry, Result};

/// With the two buttons that turn the page, this many fit under a message on every platform.
const PAGE_SIZE: usize = 8;

/// A line of the list, and the data of the button that opens it.
struct Line {
    text: Doc,
    data: String,
}

pub fn show(exchange: &mut Exchange, page: u16) -> Result<()> {
    let language = exchange.language();
    if exchange.in_group() {
        exchange.refuse(t!(language, "stale-button"));
        return Ok(());
    }
    let skipped = usize::from(page) * PAGE_SIZE;
    // One line more than a page holds tells that there is a next page.
    let mut lines = lines(exchange, skipped, PAGE_SIZE + 1)?;
    let has_more = lines.len() > PAGE_SIZE;
    lines.truncate(PAGE_SIZE);
    if lines.is_empty() {
        let buttons = vec![vec![
            Button::command(t!(language, "duel-key-bot"), CommandName::Game),
            Button::command(t!(language, "duel-key-friend"), CommandName::Duel),
        ]];
        exchange.show(t!(language, "matches-none"), buttons, None);
        return Ok(());
    }
    let numbered = || lines.iter().zip(skipped + 1..);
    let texts = numbered().map(|(line, place)| t!(language, "matches-line", place = place, text = line.text.clone()));
    let mut buttons =
        rows(numbered().map(|(line, place)| Button { label: place.to_string(), data: line.data.clone() }), 4);
    let newer = page.checked_sub(1).map(|page| Button::new(t!(language, "duel-key-newer"), DuelButton::List(page)));
    let older = has_more.then(|| Button::new(t!(language, "duel-key-older"), DuelButton::List(page.saturating_add(1))));
    buttons.extend(rows(newer.into_iter().chain(older), 2));
    exchange.show(Doc::lines([t!(language, "matches-title")].into_iter().chain(texts)), buttons, None);
    Ok(())
}

fn lines(exchange: &Exchange, skipped: usize, most: usize) -> Result<Vec<Line>> {
    let language = exchange.language();
    let mut open = matches::open(exchange)?;
    open.sort_by_key(Session::is_waiting);
    let of_open = |session: &Session| {
        let data = match session.id() {
            MatchId::Bot => Resume.data(),
            MatchId::Duel(id) => DuelButton::Open(id).data(),
        };
        Line { text: game::status(language, session), data }
    };
    let mut lines: Vec<_> = open.iter().skip(skipped).take(most).map(of_open).collect();
    let [skipped, most] = [skipped.saturating_sub(open.len()), most - lines.len()].map(|count| count as u32);
    let (history, schedule) = exchange
        .read(|db| Ok((db.history(exchange.event.person, skipped, most)?, db.schedule(exchange.event.chat)?)))?;
    for (entry, at) in history {
        let day = schedule.day(at).strftime("%d.%m").to_string();
        let dated = |line: Line| Line { text: t!(language, "matches-dated", day = day, text = line.text), ..line };
        lines.extend(past_line(exchange, entry)?.map(dated));
    }
    Ok(lines)
}

fn past_line(exchange: &Exchange, entry: HistoryEntry) -> Result<Option<Line>> {
    let language = exchange.language();
    Ok(match entry {
        HistoryEntry::Duel(id) => matches::get(exchange, MatchId::Duel(id))?
            .map(|session| Line { text: game::status(language, &session), data: DuelButton::Open(id).data() }),
        HistoryEntry::AgainstBot(id) => exchange.read(|db| db.past_match(exchange.event.person, id))?.map(|played| {
            let is_first = played.log().seat(Player::First).occupant == Occupant::Person;
            let player = if is_first { Player::First } else { Player::Second };
            Line { text: game::status_of(language, &played, player), data: ReviewPast(id).data() }
        }),
        HistoryEntry::Review(id) => analyse::review(exchange, id)?.map(|stored| {
            let view = View { style: exchange.style(), review: &stored.review, reader: stored.seat.player() };
            Line { text: game::review_line(view), data: ReviewButton(id, ReviewPage::Listed).data() }
        }),
    })
}
