//! The Smart Game Format as gnubg and Gibbon write it. White is the first player.

use std::sync::LazyLock;

use nardy::{Action, BAR, Cube, Dice, Game, Move, OFF, Owner, Player, Point, Side};
use regex::Regex;

use super::budget::Budget;
use super::error::{Error, Fault, Place};
use super::transcript::{self, EntryKind, GameTranscript, Played, Transcript};

/// More values than a side has checkers, and more than any other property that is read has.
const MAX_VALUES: usize = 32;
const KNOWN: [&str; 19] =
    ["GM", "MI", "PW", "PB", "RU", "RE", "EV", "DT", "PC", "W", "B", "PL", "DI", "AE", "AW", "AB", "CV", "CP", "C"];

/// How a game begins, as against a variation within one. Reading goes on from here after a fault.
static GAME_START: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\(\s*;\s*(?:FF|GM|CA|AP|MI)\[").expect("a pattern"));

pub fn is_sgf(text: &str) -> bool {
    text.trim_start().strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

pub fn read(text: &str, budget: &mut Budget) -> Result<Transcript, Error> {
    let mut scanner = Scanner { rest: text, line: 1 };
    budget.count_match()?;
    let mut transcript = Transcript::default();
    while scanner.skip_to_game() {
        transcript.open_game(None, Place::Line(scanner.line), budget)?;
        read_game(&mut scanner, &mut transcript, budget)?;
    }
    Ok(transcript)
}

/// Follows the main line, which ends at the first closing bracket, and passes over the variations.
fn read_game(scanner: &mut Scanner, transcript: &mut Transcript, budget: &mut Budget) -> Result<(), Error> {
    let mut table = GameReader { on_roll: Player::First, cube: 1, owner: Owner::Center, doubled: false };
    let mut depth = 0_usize;
    let mut on_main_line = true;
    let mut is_root = true;
    loop {
        // A game that has lost its closing bracket ends where the next one begins.
        if depth > 0 && scanner.is_at_game() {
            return Ok(());
        }
        let mark = scanner.mark();
        let node = if mark == Some(';') { scanner.node() } else { None };
        if let Some(root) = &node
            && std::mem::take(&mut is_root)
        {
            read_root(root, transcript)?;
        }
        let Some(sheet) = transcript.sheets.last_mut() else { return Ok(()) };
        match (mark, node) {
            (Some('('), _) => depth += 1,
            // A move after the closing bracket shows that the bracket is a slip.
            (Some(')'), _) if depth <= 1 && !scanner.rest.trim_start().starts_with(';') => return Ok(()),
            (Some(')'), _) if depth > 1 => {
                depth -= 1;
                on_main_line = false;
            }
            (_, Some(node)) if on_main_line && !node.properties.is_empty() => table.read(&node, sheet, budget)?,
            (_, Some(_)) => {}
            (_, None) => {
                let place = Place::Line(scanner.line);
                let rest = scanner.take(GAME_START.find(scanner.rest).map_or(scanner.rest.len(), |next| next.start()));
                let fault = if rest.trim().is_empty() { Fault::CutShort } else { Fault::unreadable(rest) };
                sheet.break_off(place, fault);
                return Ok(());
            }
        }
    }
}

fn read_root(root: &Node, transcript: &mut Transcript) -> Result<(), Error> {
    match root.value("GM").map(str::trim) {
        Some("6") => {}
        // The first game has shown that this is backgammon.
        None if transcript.sheets.len() > 1 => {}
        None | Some("1") => return Err(Error::variant("Go")),
        Some(other) => return Err(Error::variant(&format!("SGF GM[{other}]"))),
    }
    let info = |key: &str| {
        let mut pairs = root.values("MI").filter_map(|pair| pair.split_once(':'));
        pairs.find(|(name, _)| *name == key).and_then(|(_, number)| number.trim().parse::<u32>().ok())
    };
    let rules = || root.values("RU").flat_map(|rules| rules.split(':'));
    if let Some(variant) = rules().find(|rule| rule.starts_with("Nack") || rule.starts_with("Hyper")) {
        return Err(Error::variant(variant));
    }
    let has_rule = |name: &str| rules().any(|rule| rule == name);
    if transcript.sheets.len() == 1 {
        transcript.names = ["PW", "PB"].map(|key| transcript::name(&root.text(key)));
        transcript.length = info("length").unwrap_or(0);
        transcript.jacoby = has_rule("Jacoby");
        transcript.uses_cube = Some(!has_rule("NoCube"));
        ["PC", "EV", "DT"].iter().for_each(|key| transcript.add_to_event(&root.text(key)));
    }
    let Some(sheet) = transcript.sheets.last_mut() else { return Ok(()) };
    sheet.number = info("game").map_or(sheet.number, |index| index.saturating_add(1));
    sheet.score = info("ws").zip(info("bs")).map(<[u32; 2]>::from);
    sheet.crawford = has_rule("CrawfordGame").then_some(true);
    if let Some((colour, points)) = root.value("RE").and_then(|result| result.split_once('+')) {
        sheet.winner = player(colour);
        sheet.points = points.trim_end_matches(char::is_alphabetic).parse().ok();
    }
    Ok(())
}

fn player(colour: &str) -> Option<Player> {
    match colour.trim() {
        "W" | "w" => Some(Player::First),
        "B" | "b" => Some(Player::Second),
        _ => None,
    }
}

/// What one node leaves for the next.
struct GameReader {
    on_roll: Player,
    cube: u32,
    /// As the first player sees it.
    owner: Owner,
    doubled: bool,
}

impl GameReader {
    fn read(&mut self, node: &Node, sheet: &mut GameTranscript, budget: &mut Budget) -> Result<(), Error> {
        let place = Place::Line(node.line);
        match self.entries(node, sheet) {
            Ok(entries) => {
                entries.into_iter().try_for_each(|(player, written)| sheet.push(place, player, written, budget))?
            }
            Err(fault) => sheet.break_off(place, fault),
        }
        if node.value("C").is_some() {
            sheet.comment(&node.text("C"));
        }
        Ok(())
    }

    fn entries(&mut self, node: &Node, sheet: &mut GameTranscript) -> Result<Vec<(Player, EntryKind)>, Fault> {
        let mut entries = Vec::new();
        if node.value("AW").or(node.value("AB")).is_some() {
            let sides = [side(node, "AW", Player::First)?, side(node, "AB", Player::Second)?];
            // A roll and then a board is an illegal play, unless the game is only being set up.
            let is_under_way = sheet.entries.len() > 1;
            match sheet.entries.last_mut().map(|entry| &mut entry.kind) {
                Some(EntryKind::Roll(_, played @ Played::Unknown)) if is_under_way => *played = Played::Board(sides),
                _ => {
                    drop_unplayed_roll(sheet);
                    entries.push((Player::First, EntryKind::Board(sides)));
                }
            }
        }
        self.on_roll = node.value("PL").and_then(player).unwrap_or(self.on_roll);
        if node.value("CV").or(node.value("CP")).is_some() {
            self.cube = node.value("CV").map_or(self.cube, |value| value.parse().unwrap_or(0));
            self.owner = node.value("CP").map_or(self.owner, |owner| match player(owner) {
                Some(Player::First) => Owner::Mine,
                Some(Player::Second) => Owner::Theirs,
                None => Owner::Center,
            });
            entries.push((Player::First, EntryKind::Cube(Cube::new(self.cube, self.owner).ok_or(Fault::Cube)?)));
        }
        // The last entry of a set-up says who is on roll.
        entries.iter_mut().for_each(|(player, _)| *player = self.on_roll);
        if let Some(entry) = sheet.entries.last_mut()
            && matches!(entry.kind, EntryKind::Board(_) | EntryKind::Cube(_))
        {
            entry.player = self.on_roll;
        }
        if let Some(faces) = node.value("DI") {
            drop_unplayed_roll(sheet);
            let dice = dice(faces.as_bytes()).ok_or_else(|| Fault::unreadable(faces))?;
            entries.push((self.on_roll, EntryKind::Roll(Some(dice), Played::Unknown)));
        }
        for (colour, player) in [("W", Player::First), ("B", Player::Second)] {
            let Some(value) = node.value(colour).map(str::trim) else { continue };
            if ["resign", "accept", "reject"].iter().any(|word| value.starts_with(word)) {
                continue;
            }
            let written = match value {
                "double" if self.doubled => EntryKind::Act(Action::Beaver),
                "double" => EntryKind::Act(Action::Double),
                "take" => EntryKind::Act(Action::Take),
                "drop" => EntryKind::Act(Action::Pass),
                _ => roll(value.as_bytes(), player).ok_or_else(|| Fault::unreadable(value))?,
            };
            if sheet.entries.last().is_some_and(|entry| entry.player == player) {
                drop_unplayed_roll(sheet);
            }
            self.doubled = matches!(written, EntryKind::Act(Action::Double | Action::Beaver));
            self.on_roll = player.opponent();
            entries.retain(|(_, entry)| !matches!(entry, EntryKind::Roll(..)));
            entries.push((player, written));
        }
        Ok(entries)
    }
}

/// Dice that were set, and then set again or played.
fn drop_unplayed_roll(sheet: &mut GameTranscript) {
    sheet.entries.pop_if(|entry| matches!(entry.kind, EntryKind::Roll(_, Played::Unknown)));
}

fn dice(faces: &[u8]) -> Option<Dice> {
    let [first, second] = <[u8; 2]>::try_from(faces).ok()?.map(|face| face.wrapping_sub(b'0'));
    Dice::new(first, second)
}

/// `32xvmj`: the dice, then two letters a step.
fn roll(value: &[u8], player: Player) -> Option<EntryKind> {
    let (faces, letters) = value.split_at(value.iter().take_while(|face| face.is_ascii_digit()).count());
    let dice = if faces.is_empty() { None } else { Some(dice(faces)?) };
    let (pairs @ ([] | [_] | [_, _] | [_, _, _] | [_, _, _, _]), []) = letters.as_chunks() else { return None };
    let step = |&[from, to]: &[u8; 2]| Some(Move { from: point(from, player)?, to: point(to, player)? });
    Some(EntryKind::Roll(dice, Played::Steps(pairs.iter().map(step).collect::<Option<_>>()?)))
}

fn point(letter: u8, player: Player) -> Option<Point> {
    match letter {
        b'y' => Some(BAR),
        b'z' => Some(OFF),
        b'a'..=b'x' if player == Player::First => Some(letter - b'a' + 1),
        b'a'..=b'x' => Some(Game::Short.across(letter - b'a' + 1)),
        _ => None,
    }
}

fn side(node: &Node, key: &str, player: Player) -> Result<Side, Fault> {
    let points = node.values(key).flat_map(str::bytes).map(|letter| point(letter, player).unwrap_or(Point::MAX));
    Side::of_checkers(points.filter(|&point| point != OFF)).ok_or(Fault::Board)
}

/// The known properties of a node, a pair for each value.
struct Node<'a> {
    line: usize,
    properties: Vec<(&'a str, &'a str)>,
}

impl<'a> Node<'a> {
    fn values(&self, key: &str) -> impl Iterator<Item = &'a str> {
        self.properties.iter().filter(move |(name, _)| *name == key).map(|&(_, value)| value)
    }

    fn value(&self, key: &str) -> Option<&'a str> {
        self.values(key).next()
    }

    /// A value without its escapes.
    fn text(&self, key: &str) -> String {
        let mut letters = self.value(key).unwrap_or_default().chars();
        std::iter::from_fn(|| {
            letters.next().and_then(|letter| if letter == '\\' { letters.next() } else { Some(letter) })
        })
        .collect()
    }
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    /// Whether there is another game.
    fn skip_to_game(&mut self) -> bool {
        loop {
            self.take_while(|letter| letter != '(');
            if self.rest.is_empty() || is_sgf(self.rest) {
                return !self.rest.is_empty();
            }
            self.take(1);
        }
    }

    fn is_at_game(&mut self) -> bool {
        self.take_while(char::is_whitespace);
        let start = &self.rest[..self.rest.floor_char_boundary(16)];
        start.starts_with('(') && GAME_START.find(start).is_some_and(|found| found.start() == 0)
    }

    fn mark(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        let mark = self.rest.chars().next().filter(|mark| "(;)".contains(*mark))?;
        self.take(1);
        Some(mark)
    }

    /// `None` if the text ends inside a value.
    fn node(&mut self) -> Option<Node<'a>> {
        let mut node = Node { line: self.line, properties: Vec::new() };
        let mut known: Option<usize> = None;
        let mut counts = [0; KNOWN.len()];
        loop {
            self.take_while(char::is_whitespace);
            if self.rest.starts_with('[') {
                let value = self.value()?;
                if let Some(index) = known
                    && counts[index] < MAX_VALUES
                {
                    counts[index] += 1;
                    node.properties.push((KNOWN[index], value));
                }
            } else if self.rest.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
                let name = self.take_while(|letter| letter.is_ascii_alphanumeric());
                known = KNOWN.iter().position(|&known| known == name);
            } else {
                return Some(node);
            }
        }
    }

    fn value(&mut self) -> Option<&'a str> {
        let mut escaped = false;
        let ends = |byte: u8| {
            let ends = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            ends
        };
        let Some(end) = self.rest.bytes().position(ends) else {
            self.take(self.rest.len());
            return None;
        };
        Some(&self.take(end + 1)[1..end])
    }
}
