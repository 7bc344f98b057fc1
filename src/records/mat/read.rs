//! The tags, the length, the games and their scores.

use std::sync::LazyLock;

use nardy::{Game, Player, Who};
use regex::Regex;

use super::row::{self, Cell};
use super::turn;
use crate::records::budget::Budget;
use crate::records::error::{Error, Fault, Place};
use crate::records::transcript::{self, EntryKind, GameTranscript, Transcript, signed_board, signed_cube};

/// No row of moves is longer, though it held the boards of two illegal plays.
const LONGEST_LINE: usize = 2000;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a pattern")
}

static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^[;#\s]*\[([^"“«]+)["“«](.*)["”»]\s*\]"#));
static LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:([0-9]+)[\s-]*(?:points?|pt)\s+match|(?:unlimited|money)\s+(?:match|game|session|play))")
});
static GAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^game\s*([0-9]+)[\s:.]*$"));
/// A wide gap is looked for first, since a name may hold a colon and a number.
static PLAYERS: LazyLock<[Regex; 2]> =
    LazyLock::new(|| [r"(?:\s\s|\t)", r"\s"].map(|gap| pattern(&format!(r"^(.*?):\s*([0-9]+){gap}(.*):\s*([0-9]+)$"))));
static GAP: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s{2,}|\t"));

/// With the line ends of any system.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Whether a message is a record or a piece of one: numbered rows with a roll in them, two at least or under a heading.
pub fn looks_like(text: &str) -> bool {
    let has_roll = |(_, cell): &(Player, Cell)| matches!(cell, Cell::Turn(EntryKind::Roll(..))) && !cell.is_garbled();
    let is_row = |line: &&str| {
        row::is_numbered(line)
            && row::cells(line, Game::Short).is_some_and(|cells| cells.is_ok_and(|cells| cells.iter().any(has_roll)))
    };
    let rows = lines(text).filter(is_row).take(2).count();
    rows > 1 || rows == 1 && lines(text).any(|line| GAME.is_match(line.trim()))
}

/// Every match in the text.
pub fn read(text: &str, budget: &mut Budget) -> Result<Vec<Transcript>, Error> {
    let mut reader = Reader::default();
    for (line, number) in lines(text).zip(1..) {
        reader.line(line, Place::Line(number), budget)?;
    }
    reader.close_match(budget)?;
    if reader.matches.is_empty() { Err(Error::NotAMatch) } else { Ok(reader.matches) }
}

struct Reader<'a> {
    matches: Vec<Transcript>,
    current: Transcript,
    /// The last line, if it was nothing known. Where a game has no heading, the players stand there.
    loose_line: Option<&'a str>,
    /// The line of names and scores is still to come.
    awaits_players: bool,
    /// This game has the players the other way round than the first.
    swapped: bool,
}

impl Default for Reader<'_> {
    fn default() -> Self {
        Self {
            matches: Vec::new(),
            current: Transcript { game: None, has_length: false, ..Transcript::default() },
            loose_line: None,
            awaits_players: false,
            swapped: false,
        }
    }
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str, place: Place, budget: &mut Budget) -> Result<(), Error> {
        let line = line.trim_end();
        let bare = line.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        if bare.is_empty() {
            return Ok(());
        }
        if line.len() > LONGEST_LINE {
            if row::is_numbered(line)
                && let Some(sheet) = self.current.sheets.last_mut()
            {
                sheet.break_off(place, Fault::unreadable(line));
            }
            return Ok(());
        }
        if self.awaits_players && !row::is_numbered(line) && self.players(bare) {
            self.awaits_players = false;
        } else if bare.contains('[')
            && let Some(tag) = TAG.captures(bare)
        {
            self.tag(&tag[1].to_lowercase().replace(' ', ""), tag[2].trim(), budget)?;
        } else if let Some(remark) = bare.strip_prefix([';', '#']) {
            self.remark(remark.trim(), place, budget)?;
        } else if let Some(length) = LENGTH.captures(bare) {
            if !self.current.sheets.is_empty() {
                self.close_match(budget)?;
            }
            self.current.length = length.get(1).map_or(0, |points| points.as_str().parse().unwrap_or(u32::MAX));
            self.current.has_length = true;
        } else if let Some(game) = GAME.captures(bare) {
            self.current.open_game(game[1].parse().ok(), place, budget)?;
            self.awaits_players = true;
            self.swapped = false;
            self.loose_line = None;
        } else if let Some(cells) = row::cells(line, self.current.game.unwrap_or_default()) {
            self.row(bare, cells, place, budget)?;
        } else {
            self.loose_line = Some(bare);
        }
        Ok(())
    }

    fn tag(&mut self, name: &str, value: &str, budget: &mut Budget) -> Result<(), Error> {
        // The tags of a second match come before its length.
        if name == "site" && !self.current.sheets.is_empty() {
            self.close_match(budget)?;
        }
        let is_on = ["on", "yes", "true", "1"].contains(&value.to_lowercase().as_str());
        match name {
            "crawford" => self.current.crawford_rule = is_on,
            "jacoby" => self.current.jacoby = is_on,
            "beaver" | "beavers" => self.current.beavers = is_on,
            "koks" => self.current.finish.koks = is_on,
            "lastroll" => self.current.finish.last_roll = is_on.then_some(Who::Other),
            "cubelimit" => self.current.uses_cube = Some(value != "1"),
            "variation" | "variant" => {
                // pipbot calls only short backgammon by the plain name.
                let is_own = self.current.event == super::SITE;
                self.current.game = variation(value)?.or(is_own.then_some(Game::Short));
            }
            "site" | "event" | "eventdate" => self.current.add_to_event(value),
            _ => {}
        }
        Ok(())
    }

    /// Reads a comment or a set-up. XG's `Set Pos=` has the board as in an XGID, the left player in capitals, then the cube.
    fn remark(&mut self, remark: &str, place: Place, budget: &mut Budget) -> Result<(), Error> {
        let game = self.current.game.unwrap_or_default();
        let Some(sheet) = self.current.sheets.last_mut() else { return Ok(()) };
        if let Some((player, start)) = remark.strip_prefix(turn::PREFIX).and_then(turn::read) {
            sheet.crawford = start.crawford;
            self.current.crawford_rule |= start.crawford == Some(false);
            return sheet.push(place, player, EntryKind::Turn(start), budget);
        }
        let Some(set_up) = remark.strip_prefix("Set Pos=") else {
            sheet.comment(remark);
            return Ok(());
        };
        let (letters, cube) = set_up.split_once('/').unwrap_or((set_up, "0"));
        let count = |letter: u8| match letter {
            b'-' => Some(0),
            b'A'..=b'O' => Some((letter - b'A' + 1) as i8),
            b'a'..=b'o' => Some(-((letter - b'a' + 1) as i8)),
            _ => None,
        };
        let counts = letters.bytes().map(count).collect::<Option<Vec<_>>>();
        let board = counts.and_then(|counts| signed_board(game, counts.try_into().ok()?));
        match board.zip(cube.parse().ok().and_then(signed_cube)) {
            Some((board, cube)) => {
                sheet.push(place, Player::First, EntryKind::Board(board), budget)?;
                sheet.push(place, Player::First, EntryKind::Cube(cube), budget)?;
            }
            None => sheet.break_off(place, Fault::unreadable(remark)),
        }
        Ok(())
    }

    /// Takes the names and the score from `line`, if it has them.
    fn players(&mut self, line: &str) -> bool {
        if !line.ends_with(|last: char| last.is_ascii_digit()) {
            return false;
        }
        let Some(found) = PLAYERS.iter().find_map(|players| players.captures(line)) else { return false };
        let names = [&found[1], &found[3]].map(transcript::name);
        let mut score = [&found[2], &found[4]].map(|points| points.parse().unwrap_or(u32::MAX));
        let known = &mut self.current.names;
        self.swapped = names[0] != names[1] && names[0] == known[1] && names[1] == known[0];
        if self.swapped {
            score.reverse();
        } else if known.iter().all(String::is_empty) {
            *known = names;
        }
        if let Some(sheet) = self.current.sheets.last_mut() {
            sheet.score = Some(score);
        }
        true
    }

    /// Takes the names from a line that has two and no score, as gnubg's `.gam` begins.
    fn names(&mut self, line: &str) {
        let names: Vec<_> = GAP.split(line).take(3).map(transcript::name).collect();
        if let Ok(names) = <[String; 2]>::try_from(names)
            && !line.contains(':')
            && self.current.names.iter().all(String::is_empty)
        {
            self.current.names = names;
        }
    }

    /// Whether a row with moves in it begins a game that has no heading, or a damaged one.
    fn begins_game(&self, line: &str) -> bool {
        let Some(sheet) = self.current.sheets.last() else { return true };
        let follows_players =
            || self.loose_line.is_some_and(|line| PLAYERS.iter().any(|players| players.is_match(line)));
        line.starts_with("1)") && !sheet.entries.is_empty() && (sheet.winner.is_some() || follows_players())
    }

    fn row(
        &mut self,
        line: &str,
        cells: Result<Vec<(Player, Cell)>, Fault>,
        place: Place,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        // A lone game may be pasted with no heading. Any other numbered list is not one.
        let has_moves =
            cells.as_ref().is_ok_and(|cells| !cells.is_empty() && !cells.iter().any(|(_, cell)| cell.is_garbled()));
        if has_moves && row::is_numbered(line) && self.begins_game(line) {
            let number = self.current.sheets.last().map(|last| last.number.saturating_add(1));
            let sheet = self.current.open_game(number, place, budget)?;
            if !line.starts_with("1)") {
                sheet.break_off(place, Fault::NoBeginning);
            }
            self.swapped = false;
            self.awaits_players = true;
        }
        if let Some(above) = self.loose_line.take()
            && self.awaits_players
            && !self.players(above)
        {
            self.names(above);
        }
        self.awaits_players = false;
        let Some(sheet) = self.current.sheets.last_mut() else { return Ok(()) };
        let cells = cells.unwrap_or_else(|fault| {
            sheet.break_off(place, fault);
            Vec::new()
        });
        for (column, cell) in cells {
            let player = if self.swapped { column.opponent() } else { column };
            match cell {
                Cell::Turn(written) => sheet.push(place, player, written, budget)?,
                Cell::Wins { points, ends_match } => {
                    sheet.winner = Some(player);
                    sheet.points = points;
                    sheet.ends_match = ends_match;
                }
                Cell::Loses => sheet.winner = sheet.winner.or(Some(player.opponent())),
                Cell::Idle => {}
            }
        }
        Ok(())
    }

    fn close_match(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let Self { matches, mut current, .. } = std::mem::take(self);
        let has_length = current.has_length;
        self.matches = matches;
        let has_moves = current.sheets.iter().any(|sheet| !sheet.entries.is_empty());
        if !has_moves && !has_length {
            return Ok(());
        }
        let is_lone_game = matches!(&current.sheets[..], [sheet] if sheet.score.is_none_or(|score| score == [0, 0]));
        let has_beginning = current.sheets.first().is_none_or(|sheet| sheet.entries.len() != 1 || !sheet.is_broken());
        if !has_length && !is_lone_game && has_beginning {
            return Err(Error::NoLength);
        }
        budget.count_match()?;
        current.sheets.iter_mut().for_each(mend_opening);
        self.matches.push(current);
        Ok(())
    }
}

/// Where a run of spaces has been squeezed into one, the right player's opening roll has slid into the left column.
fn mend_opening(sheet: &mut GameTranscript) {
    if let [first, second, ..] = &mut sheet.entries[..]
        && first.player == second.player
        && [&first.kind, &second.kind].iter().all(|written| matches!(written, EntryKind::Roll(..)))
    {
        first.player = first.player.opponent();
    }
}

/// `None` for plain backgammon, which a site that has both games may write of either.
fn variation(name: &str) -> Result<Option<Game>, Error> {
    let plain: String = name.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect();
    match plain.as_str() {
        "" | "backgammon" | "standard" | "normal" | "nardy" | "нарды" => Ok(None),
        "short" | "shortnardy" | "shortbackgammon" | "короткие" | "короткиенарды" => {
            Ok(Some(Game::Short))
        }
        "long"
        | "longnardy"
        | "longnarde"
        | "longnardi"
        | "longbackgammon"
        | "narde"
        | "nardegammon"
        | "длинные"
        | "длинныенарды" => Ok(Some(Game::Long)),
        _ => Err(Error::variant(name)),
    }
}
