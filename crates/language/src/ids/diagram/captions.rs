//! What a diagram says beside its board, above it and below it.

use std::sync::LazyLock;

use nardy::{Dice, Who};
use regex::{Captures, Regex};
use serde::Deserialize;

use super::board::Board;
use super::{O, X, numbers, pattern};
use crate::vocabulary::vocabulary;

/// The lines on either side of the board that may belong to it. Those further off are analysis or talk.
const NEAR: usize = 4;
/// The most pieces that are named as not read, and the most characters of each.
const MAX_UNREAD: usize = 3;
const MAX_QUOTE: usize = 40;

/// `O: Oleg (Cube: 2)` in gnubg, `O: Oleg  55` in BGBlitz, `O: Oleg - score: 3` in FIBS.
static PLAYER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^[XO]:\s*(?<name>.*?)(?:\s*\([^()0-9]*(?<cube>[0-9]+)\)|\s\s+(?<pips>[0-9]+)|\s+- score: (?<points>[0-9]+))?$",
    )
});
/// The checkers that gnubg draws as borne off, and its arrow where play is clockwise.
static TRAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[v^]|\s?[XO]{1,3})(?:\s|$)"));
/// The middle row of the cube that XG and BGBlitz draw.
static CUBE_BOX: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\|\s*([0-9]+)\s*\|$"));
/// XG's line above the board: `Score is X:2 O:3 7 pt.(s) match.`
static XG_SCORE: LazyLock<Regex> = LazyLock::new(|| pattern(r"X:\s*([0-9]+)\s+O:\s*([0-9]+)\b(.*)"));
static XG_NAMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"^X:.*\sO:"));
/// XG's three lines below the board: `Pip count  X: 168  O: 167 X-O: 2-3/7`, `Cube: 2, X own cube`, `X to play 52`.
static XG_PIPS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"X:\s*([0-9]+)\s+O:\s*([0-9]+)(?:\s+X-O:\s*([0-9]+)-([0-9]+)(?:/([0-9]+))?)?"));
static XG_CUBE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^:0-9]+:\s*([0-9]+)([^0-9]*)$"));
static SIDE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u:\b)[XO](?-u:\b)"));
/// gnubg's `Pip counts: O 156, X 163`.
static GNUBG_PIPS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bO ([0-9]+), X ([0-9]+)"));
/// A turn's words, which may end in its roll.
static TURN: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^0-9]*(?:([1-6])[- ]?([1-6])[^0-9]*)?$"));
static DOUBLES: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"(?i)^\W*(?:{})\b", any_of(Class::Doubles))));
static LENGTH: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)([0-9]+) points? match|match to ([0-9]+)"));
/// Figures that say nothing of the position: equities, chances, plays, dates, IDs and a move's number.
static ANALYSIS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9][.,/:][0-9]|%|[0-9]-ply|ID|Move number"));
static CRAWFORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!("(?i)({})?[- ]?(?:{})", any_of(Class::After), any_of(Class::Crawford))));
static JACOBY: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?i){}", any_of(Class::Jacoby))));
static BEAVERS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?i){}", any_of(Class::Beavers))));

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Doubles,
    Crawford,
    After,
    Jacoby,
    Beavers,
}

vocabulary!(WORDS: Class = "diagram-words.txt");

/// The part of a pattern that matches any word of a class.
fn any_of(class: Class) -> String {
    WORDS.entries_of(class).collect::<Vec<_>>().join("|")
}

/// Pairs have X first.
#[derive(Default)]
pub struct Captions<'a> {
    names: [&'a str; 2],
    pub pips: Option<[u32; 2]>,
    pub points: Option<[u32; 2]>,
    /// 0 for money, and `None` where the diagram does not tell.
    pub length: Option<u32>,
    pub cube: Option<u32>,
    pub owner: Option<Who>,
    pub on_roll: Option<Who>,
    pub dice: Option<Dice>,
    pub doubled: bool,
    pub crawford: bool,
    pub jacoby: bool,
    pub beavers: bool,
    pub is_bgblitz: bool,
    /// The pieces with a number in them that were not understood.
    pub unread: Vec<String>,
    /// The lines above and below that are no part of the diagram.
    others: Vec<&'a str>,
}

fn number(found: &Captures, group: usize) -> Option<u32> {
    found.get(group)?.as_str().parse().ok()
}

fn pair(found: &Captures, groups: [usize; 2]) -> Option<[u32; 2]> {
    Some([number(found, groups[0])?, number(found, groups[1])?])
}

/// The first side that a text names by its letter, and what follows that letter.
fn side_in(text: &str) -> Option<(Who, &str)> {
    SIDE.find(text).map(|found| (if found.as_str() == "X" { X } else { O }, &text[found.end()..]))
}

impl<'a> Captions<'a> {
    pub fn read(above: &[&'a str], board: &Board<'a>, below: &[&'a str]) -> Self {
        let mut captions = Self::default();
        captions.players(board);
        captions.margins(board);
        let (far_above, near_above) = above.split_at(above.len().saturating_sub(NEAR));
        let (near_below, far_below) = below.split_at(below.len().min(NEAR));
        captions.others.extend(far_above);
        for line in near_above.iter().map(|line| line.trim()) {
            let is_read = captions.line_above(line);
            captions.sort_line(line, is_read);
        }
        for line in near_below.iter().map(|line| line.trim()) {
            let is_read = captions.line_below(line);
            captions.sort_line(line, is_read);
        }
        captions.others.extend(far_below);
        captions
    }

    /// The text around the diagram, which may be the sender's own.
    pub fn rest(&self) -> String {
        self.others.join("\n")
    }

    fn sort_line(&mut self, line: &'a str, is_read: bool) {
        if is_read {
            return self.rules(line);
        }
        self.others.push(line);
        if !ANALYSIS.is_match(line) {
            self.leave_unread(line);
        }
    }

    fn leave_unread(&mut self, piece: &str) {
        if numbers(piece).next().is_some() && self.unread.len() < MAX_UNREAD {
            self.unread.push(piece.chars().take(MAX_QUOTE).collect());
        }
    }

    fn rules(&mut self, text: &str) {
        self.crawford |= CRAWFORD.captures(text).is_some_and(|found| found.get(1).is_none());
        self.jacoby |= JACOBY.is_match(text);
        self.beavers |= BEAVERS.is_match(text);
    }

    /// Reads the ends of the frame's two lines, which name the players.
    fn players(&mut self, board: &Board<'a>) {
        let mut pips = [None; 2];
        let mut points = [None; 2];
        for frame in &board.frames {
            let (Some(found), Some((who, _))) = (PLAYER.captures(frame.margin), side_in(frame.margin)) else {
                self.leave_unread(frame.margin);
                continue;
            };
            let field = |name| found.name(name).and_then(|digits| digits.as_str().parse().ok());
            self.names[who.index()] = found.name("name").map_or("", |name| name.as_str());
            (pips[who.index()], points[who.index()]) = (field("pips"), field("points"));
            if let Some(cube) = field("cube") {
                (self.cube, self.owner) = (Some(cube), Some(who));
            }
        }
        self.pips = pips[0].zip(pips[1]).map(Into::into);
        self.points = points[0].zip(points[1]).map(Into::into);
        self.is_bgblitz = self.pips.is_some();
    }

    /// Reads what stands beside the rows. gnubg has each side's score in its outermost row and its turn in the next,
    /// and the match in the middle.
    fn margins(&mut self, board: &Board) {
        let last = board.rows.len() - 1;
        let middle = &board.rows[last / 2];
        let has_arrow = |arrow| middle.left.ends_with(arrow) || middle.margin.starts_with(arrow);
        self.on_roll = [('v', X), ('^', O)].into_iter().find(|&(arrow, _)| has_arrow(arrow)).map(|(_, who)| who);
        let mut points = [None; 2];
        for (index, row) in board.rows.iter().enumerate() {
            let note = TRAY.find(row.margin).map_or(row.margin, |tray| &row.margin[tray.end()..]).trim();
            let (who, from_edge) = if 2 * index < last { (O, index) } else { (X, last - index) };
            let is_middle = 2 * index == last;
            let is_read = if let Some(cube) = CUBE_BOX.captures(note) {
                (self.cube, self.owner) = (number(&cube, 1), (!is_middle).then_some(who));
                true
            } else if is_middle {
                self.match_note(note)
            } else if let (0, &[only]) = (from_edge, &numbers(note).collect::<Vec<_>>()[..]) {
                points[who.index()] = Some(only);
                true
            } else {
                from_edge == 1 && self.turn_note(who, note)
            };
            if !is_read {
                self.leave_unread(note);
            }
        }
        match points {
            [Some(x), Some(o)] => self.points = Some([x, o]),
            [Some(lone), None] | [None, Some(lone)] => self.leave_unread(&lone.to_string()),
            [None, None] => {}
        }
        // gnubg names the length of a match here, unless a double is on offer.
        if !self.doubled && points.iter().all(Option::is_some) {
            self.length.get_or_insert(0);
        }
    }

    /// Reads gnubg's `7 point match (Cube: 1)`, of which either part may be missing.
    fn match_note(&mut self, note: &str) -> bool {
        self.rules(note);
        let (outside, inside) = note.split_once('(').unwrap_or((note, ""));
        self.length = numbers(outside).next();
        self.cube = numbers(inside).next().or(self.cube);
        numbers(outside).count() <= 1 && numbers(inside).count() <= 1
    }

    /// Reads gnubg's `Rolled 52` beside the side on roll, or its `Cube offered at 4` beside the other.
    fn turn_note(&mut self, who: Who, note: &str) -> bool {
        if note.is_empty() {
            return true;
        }
        match (self.on_roll, &numbers(note).collect::<Vec<_>>()[..]) {
            (Some(on_roll), &[offered]) if on_roll != who && offered > 1 && offered.is_power_of_two() => {
                (self.cube, self.doubled) = (Some(offered / 2), true);
                true
            }
            (on_roll, _) => on_roll.is_none_or(|on_roll| on_roll == who) && self.turn(who, note),
        }
    }

    /// Reads the words that follow the name of the side on roll.
    fn turn(&mut self, who: Who, words: &str) -> bool {
        let Some(found) = TURN.captures(words) else { return false };
        self.on_roll = Some(who);
        self.dice = pair(&found, [1, 2]).and_then(|[first, second]| Dice::new(first as u8, second as u8));
        self.doubled |= DOUBLES.is_match(words);
        true
    }

    fn line_above(&mut self, line: &str) -> bool {
        if let Some(score) = XG_SCORE.captures(line) {
            self.points = pair(&score, [1, 2]);
            self.length = Some(numbers(&score[3]).next().unwrap_or(0));
            return true;
        }
        XG_NAMES.is_match(line) || self.length_in(line)
    }

    fn line_below(&mut self, line: &str) -> bool {
        if let Some(found) = XG_PIPS.captures(line) {
            self.pips = pair(&found, [1, 2]);
            if let Some(points) = pair(&found, [3, 4]) {
                self.points = Some(points);
                self.length = number(&found, 5).or(self.length).or(Some(0));
            }
            return true;
        }
        if let Some(found) = GNUBG_PIPS.captures(line) {
            self.pips = pair(&found, [2, 1]);
            return true;
        }
        // XG names no player on its frame, and ends its diagram with the turn.
        if self.names == ["", ""] && self.on_roll.is_none() {
            if self.pips.is_some()
                && !line.starts_with(['X', 'O'])
                && let Some(found) = XG_CUBE.captures(line)
            {
                (self.cube, self.owner) = (number(&found, 1), side_in(&found[2]).map(|(who, _)| who).or(self.owner));
                return true;
            }
            return side_in(line).is_some_and(|(who, words)| self.turn(who, words));
        }
        self.is_bgblitz && (self.named_score(line) || self.named_turn(line)) || self.length_in(line)
    }

    /// Reads BGBlitz's `Oleg - 1 Vera - 3 in a 7 point match.`
    fn named_score(&mut self, line: &str) -> bool {
        let after = |text: &'_ str, who: Who| {
            let rest = text.strip_prefix(self.names[who.index()])?.trim_start().strip_prefix('-')?.trim_start();
            let digits = rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len());
            Some((rest[..digits].parse::<u32>().ok()?, text.len() - rest[digits..].trim_start().len()))
        };
        let read = |first: Who| {
            let (points, end) = after(line, first)?;
            let (others, more) = after(&line[end..], first.flipped())?;
            Some((first.first([points, others]), &line[end + more..]))
        };
        let Some((points, rest)) = read(O).or_else(|| read(X)) else { return false };
        self.points = Some(points);
        self.length = Some(numbers(rest).next().unwrap_or(0));
        true
    }

    /// Reads BGBlitz's `Vera to move 5-2`. One name may begin the other, so the longer is tried first.
    fn named_turn(&mut self, line: &str) -> bool {
        let longer = if self.names[0].len() >= self.names[1].len() { X } else { O };
        let named = [longer, longer.flipped()]
            .into_iter()
            .find_map(|who| Some((who, line.strip_prefix(self.names[who.index()])?)));
        named.is_some_and(|(who, words)| self.turn(who, words))
    }

    /// Reads the length of the match from a line of gnubg's export, where the board has not given it.
    fn length_in(&mut self, line: &str) -> bool {
        let Some(found) = LENGTH.captures(line) else { return false };
        let length = number(&found, 1).or(number(&found, 2));
        if self.points.is_some() && self.length.is_none() {
            self.length = length;
        }
        self.length == length
    }
}
