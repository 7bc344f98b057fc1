//! One row of moves. Its columns are not fixed, so it is cut where an entry begins.

use std::sync::LazyLock;

use nardy::{Action, BAR, Dice, Game, Move, OFF, Player, Point};
use regex::Regex;

use crate::records::error::Fault;
use crate::records::transcript::{EntryKind, Played, by_player, signed_board};

/// A lone entry that starts past this character is in the right column.
const LEFT_COLUMN: usize = 20;
/// More than any roll has, since an illegal play may have too many.
const MAX_STEPS: usize = 16;
/// A play for each side, and a result for each.
const MAX_CELLS: usize = 4;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\s*[0-9]+\s?\)").expect("a pattern"));
/// The board of an illegal play is matched whole, since the names in it may look like entries.
static START: LazyLock<Regex> = LazyLock::new(|| {
    let words =
        "(?:re)?doubles?|takes?|accepts?|drops?|pass(?:es)?|rejects?|beavers?|raccoons?|wins|loss?es|resign[a-z]*";
    Regex::new(&format!(r"(?i)(?-u:\b)(?:(illegal play\s*\(.*?;\s*\))|[0-9][0-9]:|(?:{words})(?-u:\b))"))
        .expect("a pattern")
});

pub enum Cell {
    Turn(EntryKind),
    Wins {
        points: Option<u32>,
        ends_match: bool,
    },
    Loses,
    /// Says nothing that the other cells do not.
    Idle,
}

impl Cell {
    /// Whether this is a roll that is followed by something other than a play.
    pub fn is_garbled(&self) -> bool {
        matches!(self, Self::Turn(EntryKind::Roll(_, Played::Garbled(_))))
    }
}

pub fn is_numbered(line: &str) -> bool {
    NUMBER.is_match(line)
}

/// The cells of a line, each with its column. `None` if the line is no row of moves.
pub fn cells(line: &str, game: Game) -> Option<Result<Vec<(Player, Cell)>, Fault>> {
    let body = NUMBER.find(line).map_or(0, |number| number.end());
    let starts = START.captures_iter(&line[body..]).filter(|found| found.get(1).is_none());
    let starts: Vec<_> = starts.take(MAX_CELLS + 1).map(|found| body + found.get_match().start()).collect();
    let before = line[body..starts.first().copied().unwrap_or(line.len())].trim();
    if body == 0 && (starts.is_empty() || !before.is_empty()) {
        // A row with something in front of its number may not be passed over as if it were a remark.
        let is_spoilt =
            before.strip_suffix(')').is_some_and(|rest| rest.ends_with(|digit: char| digit.is_ascii_digit()));
        return (is_spoilt && !starts.is_empty()).then(|| Err(Fault::unreadable(line)));
    }
    if !before.chars().all(|mark| matches!(mark, '.' | '…' | '-')) || starts.len() > MAX_CELLS {
        return Some(Err(Fault::unreadable(&line[body..])));
    }
    let read = |(index, &start): (usize, &usize)| {
        let is_left = index == 0 && (starts.len() > 1 || width(&line[..start]) <= LEFT_COLUMN);
        let player = if is_left { Player::First } else { Player::Second };
        let text = line[start..starts.get(index + 1).copied().unwrap_or(line.len())].trim();
        cell(text, player, game).map(|cell| (player, cell)).ok_or_else(|| Fault::unreadable(text))
    };
    Some(starts.iter().enumerate().map(read).collect())
}

/// With tabs as an editor shows them.
fn width(text: &str) -> usize {
    text.chars().fold(0, |width, letter| if letter == '\t' { width / 8 * 8 + 8 } else { width + 1 })
}

fn cell(written: &str, player: Player, game: Game) -> Option<Cell> {
    let text = written.to_lowercase();
    if let [first @ b'0'..=b'9', second @ b'0'..=b'9', b':', ..] = *text.as_bytes() {
        // Backgammon Studio gives the dice 00 to a player who resigns instead of rolling.
        if [first, second] == *b"00" {
            return Some(Cell::Idle);
        }
        let dice = Dice::new(first - b'0', second - b'0')?;
        let played =
            played(text[3..].trim(), player, game).unwrap_or_else(|| Played::Garbled(Fault::unreadable(written)));
        return Some(Cell::Turn(EntryKind::Roll(Some(dice), played)));
    }
    let word = text.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
    Some(match word.trim_end_matches('s') {
        "double" | "redouble" => Cell::Turn(EntryKind::Act(Action::Double)),
        "take" | "accept" => Cell::Turn(EntryKind::Act(Action::Take)),
        "drop" | "pa" | "passe" | "reject" => Cell::Turn(EntryKind::Act(Action::Pass)),
        "beaver" | "raccoon" => Cell::Turn(EntryKind::Act(Action::Beaver)),
        "win" => Cell::Wins {
            points: text.split_whitespace().nth(1).and_then(|points| points.parse().ok()),
            ends_match: text.contains("match"),
        },
        // `Resigned Game` stands in the winner's column, and always beside `Wins`.
        "resigned" => Cell::Idle,
        _ => Cell::Loses,
    })
}

fn played(text: &str, player: Player, game: Game) -> Option<Played> {
    if let Some(rest) = text.strip_prefix("illegal play") {
        return if rest.is_empty() { Some(Played::Unknown) } else { board_after(rest, player, game) };
    }
    if text.starts_with('?') {
        return Some(Played::Unknown);
    }
    let mut steps = Vec::new();
    let no_move = ["cannot move", "can't move", "can’t move", "cant move", "no move", "no play", "-"];
    if !no_move.contains(&text.trim_matches(['(', ')', '.'])) {
        let text = text.replace(" (", "(");
        for way in text.split([' ', '\t', '\u{a0}', ',']).filter(|way| !way.is_empty()) {
            checker(way, &mut steps)?;
        }
    }
    Some(Played::Steps(steps))
}

/// `13/8`, `bar/20*`, `24/18*/13`, `6/1*(2)`. Landing on a blot hits, so the stars say nothing.
fn checker(way: &str, steps: &mut Vec<Move>) -> Option<()> {
    let way = way.replace(['*', '!', '?'], "");
    let (way, times) = match way.split_once('(') {
        Some((way, times)) => (way, times.strip_suffix(')')?.parse().ok().filter(|times| (1..=4).contains(times))?),
        None => (way.as_str(), 1),
    };
    let points: Vec<_> = way.split(['/', '-']).take(MAX_STEPS).map(point).collect::<Option<_>>()?;
    // `0/0` is a die that had nothing left to move.
    let moves = points.windows(2).map(|pair| Move { from: pair[0], to: pair[1] }).filter(|step| step.from != step.to);
    steps.extend(moves.collect::<Vec<_>>().repeat(times));
    (points.len() > 1 && steps.len() <= MAX_STEPS).then_some(())
}

fn point(text: &str) -> Option<Point> {
    match text {
        "bar" | "b" | "бар" => Some(BAR),
        "off" | "o" | "выкл" | "снять" => Some(OFF),
        _ => text.parse().ok().filter(|&point| point <= BAR),
    }
}

/// Snowie's 40 fields, which have the board as the side that rolls next sees it. They are counted from the end,
/// since a name may hold a semicolon.
fn board_after(fields: &str, player: Player, game: Game) -> Option<Played> {
    let mut counts = fields.rsplit(';').skip(3).map(|count| count.trim().parse().ok());
    let mut board = [0; 26];
    for count in board.iter_mut().rev() {
        *count = counts.next()??;
    }
    Some(Played::Board(by_player(player.opponent(), signed_board(game, board)?)))
}
