//! The text diagrams of gnubg, XG and BGBlitz, in any language.
//!
//! The words around a board are translated but their places are not, so a number is known by where it stands.
//! Whatever has a number in it and is not understood becomes a warning.

mod board;
mod captions;

use nardy::{Owner, Side, Who};

use self::board::{Board, Numeral};
use self::captions::Captions;
use super::{Fields, Found};
use crate::spelling::is_dash;
use crate::{Error, Fault, Reading, Warning};

/// In every pair X is first, as [`Who::Mover`], whoever is on roll.
const X: Who = Who::Mover;
const O: Who = Who::Other;

pub(super) fn find(text: &str) -> Option<Found> {
    if !text.contains('+') || !text.contains('|') {
        return None;
    }
    let text = plain(text);
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let top = lines.iter().position(|line| board::is_frame(line))?;
    Some(read(&lines, top).ok_or_else(|| Error::new(Fault::BadDiagram, lines[top])))
}

/// The text with one kind of space, dash and colon, and with a lone Cyrillic Х or О as the side that it looks like.
fn plain(text: &str) -> String {
    let letters: Vec<_> = text.chars().collect();
    let is_letter = |at: usize| letters.get(at).is_some_and(|letter| letter.is_alphabetic());
    let is_alone = |at: usize| !is_letter(at.wrapping_sub(1)) && !is_letter(at + 1);
    let plain = |(at, &letter): (usize, &char)| match letter {
        '\u{a0}' => ' ',
        '：' => ':',
        'Х' if is_alone(at) => 'X',
        'О' if is_alone(at) => 'O',
        dash if is_dash(dash) => '-',
        other => other,
    };
    letters.iter().enumerate().map(plain).collect()
}

fn read(lines: &[&str], top: usize) -> Option<(Reading, String)> {
    let board = Board::read(&lines[top..])?;
    let captions = Captions::read(&lines[..top], &board, &lines[top + board.height()..]);
    let (sides, pips_fit) = checkers(&board, &captions)?;
    let on_roll = captions.on_roll.unwrap_or(board.numbered_for());
    // The cube is shown as it was before a double that is on offer, when it was the doubler's or nobody's.
    let owner = match if captions.doubled { Some(on_roll) } else { captions.owner } {
        Some(X) => Owner::Mine,
        Some(O) => Owner::Theirs,
        None => Owner::Center,
    };
    let cube = captions.cube.unwrap_or(1);
    let points = captions.points.unwrap_or_default();
    let fields = Fields {
        sides,
        on_roll,
        cube_log: cube.is_power_of_two().then(|| cube.ilog2())?,
        owner,
        dice: captions.dice,
        doubled: captions.doubled,
        points,
        length: captions.length.unwrap_or(0),
        crawford: captions.crawford,
        jacoby: captions.jacoby,
        beavers: captions.beavers,
    };
    let mut reading = Reading::from(fields.query()?);
    if let Some(written) = captions.pips
        && !pips_fit
    {
        let [written, drawn] = [written, sides.map(Side::pips)].map(|pips| on_roll.first(pips));
        reading.warnings.push(Warning::PipsDiffer { written, drawn });
    }
    if captions.length.is_none() && points != [0, 0] {
        reading.warnings.push(Warning::NoLength);
    }
    let around = captions.rest();
    reading.warnings.extend(captions.unread.into_iter().map(Warning::Unread));
    Some((reading, around))
}

/// The checkers of X and of O, and whether they agree with the pip counts beside the board. Those counts settle whose
/// numbers the frame has, and what the numeral on a tall stack means.
fn checkers(board: &Board, captions: &Captions) -> Option<([Side; 2], bool)> {
    let numerals =
        if captions.is_bgblitz { [Numeral::Beyond, Numeral::Whole] } else { [Numeral::Whole, Numeral::Beyond] };
    let readings = |numbered| numerals.into_iter().filter_map(move |numeral| board.checkers(numbered, numeral));
    let usual = board.numbered_for();
    let fits = |sides: &[Side; 2]| captions.pips.is_none_or(|pips| pips == sides.map(Side::pips));
    match readings(usual).chain(readings(usual.flipped())).find(fits) {
        Some(sides) => Some((sides, true)),
        None => readings(usual).next().map(|sides| (sides, false)),
    }
}

fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("a valid pattern")
}

/// The whole numbers in a text.
fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|character: char| !character.is_ascii_digit()).filter_map(|number| number.parse().ok())
}
