//! The text diagrams of gnubg and XG. Both number the frame for the side on roll, and set a point every three columns.

use std::sync::LazyLock;

use nardy::{BAR, Owner, Point, Side, Who};
use regex::Regex;

use super::{Fields, Found, two_dice};
use crate::spelling::is_dash;
use crate::{Error, Fault, Warning};

/// From a row's left edge to its right.
const WIDTH: usize = 42;
const BAR_COLUMN: usize = 21;
/// The rows between the frame's two lines; the middle one has no checkers.
const ROWS: usize = 11;

static FRAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\+((?:-*[0-9]{1,2}\b){12})-*\+"));
/// What either program says beside the board, each in a group of its own name.
static NOTES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?<length>[0-9]+) (?:points?|pt\.?(?:\(s\))?) match|(?<points>[0-9]+) points?|Score is X:(?<score>[0-9]+ +O:[0-9]+)",
        r"|(?:Rolled|to play) (?<dice>[1-6]{2})|Cube offered at (?<offered>[0-9]+)|(?<doubles>[XO] (?:re)?doubles)",
        r"|Cube: (?<cube>[0-9]+)(?:, (?<owner>[XO]) own)?|Pip count +X: *(?<pips>[0-9]+)",
    ))
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

pub(super) fn find(text: &str) -> Option<Found> {
    if !text.contains('+') || !text.contains('|') {
        return None;
    }
    let plain = |character| match character {
        '\u{a0}' => ' ',
        _ if is_dash(character) => '-',
        _ => character,
    };
    let text: String = text.chars().map(plain).collect();
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let top = lines.iter().position(|line| FRAME.is_match(line))?;
    let broken = || Error::new(Fault::BadDiagram, lines[top]);
    let Some((fields, lacks_length)) = lines.get(top..top + ROWS + 2).and_then(|board| read(board, &text)) else {
        return Some(Err(broken()));
    };
    let around = [&lines[..top], &lines[top + ROWS + 2..]].concat().join("\n");
    Some(fields.query().ok_or_else(broken).map(|query| {
        let mut reading = crate::Reading::from(query);
        reading.warnings.extend(lacks_length.then_some(Warning::NoLength));
        (reading, around)
    }))
}

/// The diagram with X first, and whether it has a score and no length.
fn read(board: &[&str], text: &str) -> Option<(Fields, bool)> {
    let notes = |name: &'static str| NOTES.captures_iter(text).filter_map(move |found| found.name(name));
    let note = |name| notes(name).next().map(|found| found.as_str());
    let number = |name| note(name).and_then(|digits| digits.parse::<u32>().ok());
    let o_is_on_roll = ["^|", "|^", "O on roll", "O to play"].iter().any(|mark| text.contains(mark))
        || note("doubles").is_some_and(|words| words.starts_with('O'));
    let on_roll = if o_is_on_roll { Who::Other } else { Who::Mover };
    // XG's count of X's pips settles whose numbers the frame has.
    let fits = |sides: &[Side; 2]| number("pips").is_none_or(|pips| pips == sides[0].pips());
    let sides = [on_roll, on_roll.flipped()].into_iter().filter_map(|numbered| checkers(board, numbered)).find(fits)?;
    let mut points: Vec<u32> = notes("points").filter_map(|found| found.as_str().parse().ok()).take(2).collect();
    points.reverse();
    let points = note("score").map_or(points, |score| digits(score).collect());
    let points = points.try_into().unwrap_or([0, 0]);
    let offered = number("offered");
    let owner = match note("owner") {
        Some(owner) => {
            if owner == "X" {
                Owner::Mine
            } else {
                Owner::Theirs
            }
        }
        None if offered.is_some() => {
            if o_is_on_roll {
                Owner::Theirs
            } else {
                Owner::Mine
            }
        }
        None if board[ROWS + 1].contains("Cube") => Owner::Mine,
        None if board[0].contains("Cube") => Owner::Theirs,
        None => Owner::Center,
    };
    let cube = offered.map(|value| value / 2).or(number("cube")).unwrap_or(1);
    let fields = Fields {
        sides,
        on_roll,
        cube_log: cube.checked_ilog2().filter(|_| cube.is_power_of_two())?,
        owner,
        dice: two_dice(note("dice").unwrap_or_default())?,
        doubled: offered.is_some() || note("doubles").is_some(),
        points,
        length: number("length").unwrap_or(0),
        crawford: text.contains("Crawford") && !text.to_lowercase().contains("post"),
        jacoby: text.contains("Jacoby"),
        beavers: false,
    };
    Some((fields, offered.is_some() && points != [0, 0]))
}

fn digits(text: &str) -> impl Iterator<Item = u32> {
    text.split(|character: char| !character.is_ascii_digit()).filter_map(|number| number.parse().ok())
}

/// The checkers of X and of O, where the frame has the numbers of the side that is `numbered`.
fn checkers(board: &[&str], numbered: Who) -> Option<[Side; 2]> {
    let row = |line: &&str| {
        let row: Vec<_> = line.chars().skip_while(|&character| character != '|').take(WIDTH + 1).collect();
        (row.get(WIDTH) == Some(&'|')).then_some(row)
    };
    let rows: Vec<_> = board[1..=ROWS].iter().map(row).collect::<Option<_>>()?;
    let mut stacks = [Vec::new(), Vec::new()];
    for (frame, half) in [(board[0], &rows[..ROWS / 2]), (board[ROWS + 1], &rows[ROWS / 2 + 1..])] {
        let numbers = digits(FRAME.captures(frame)?.get(1)?.as_str());
        let columns = (2..BAR_COLUMN - 2).step_by(3).chain((BAR_COLUMN + 4..WIDTH).step_by(3));
        for (number, column) in numbers.map(Some).zip(columns).chain([(None, BAR_COLUMN)]) {
            let cells = half.iter().map(|row| String::from_iter(&row[column - 1..=column + 1]));
            let Some((who, count)) = stack(cells)? else { continue };
            let number =
                number.map_or(Some(BAR), |number| Point::try_from(number).ok().filter(|&point| point < BAR))?;
            stacks[who.index()].push((if who == numbered || number == BAR { number } else { BAR - number }, count));
        }
    }
    let [x, o] = stacks.map(Side::new);
    Some([x?, o?])
}

/// Whose checkers some cells show, and how many. A tall stack has its count in one cell: gnubg's goes on `A` to `F`.
fn stack(cells: impl Iterator<Item = String>) -> Option<Option<(Who, u8)>> {
    let mut owner = None;
    let mut drawn = 0;
    let mut told = None;
    for cell in cells {
        match cell.trim() {
            "" => {}
            mark @ ("X" | "O") => {
                let who = if mark == "X" { Who::Mover } else { Who::Other };
                owner.replace(who).is_none_or(|earlier| earlier == who).then_some(())?;
                drawn += 1;
            }
            count => told = Some(count.parse().or(u8::from_str_radix(count, 16)).ok()?),
        }
    }
    (owner.is_some() || told.is_none()).then(|| owner.map(|owner| (owner, told.unwrap_or(drawn))))
}
