//! The frame of a diagram and the checkers in it. A point is three columns wide.

use std::sync::LazyLock;

use nardy::{BAR, Point, Side, Who};
use regex::Regex;

use super::{O, X, numbers, pattern};

/// The columns of six points.
const QUARTER: usize = 18;
/// Five checkers in each half, and the middle row.
const MIN_ROWS: usize = 11;

static FRAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\+((?:-*[0-9]{1,2}\b){12})-*\+"));

/// What the numeral at the end of a tall stack counts.
#[derive(Clone, Copy)]
pub enum Numeral {
    /// All the checkers of the stack, as in gnubg and XG.
    Whole,
    /// The checkers beyond those that are drawn, as in BGBlitz.
    Beyond,
}

pub struct Board<'a> {
    /// The top line of the frame and the bottom one.
    pub frames: [Frame<'a>; 2],
    /// The rows between them. The middle one has no checkers.
    pub rows: Vec<Row<'a>>,
}

pub struct Frame<'a> {
    numbers: Vec<u32>,
    /// What stands to the right of the line.
    pub margin: &'a str,
}

pub struct Row<'a> {
    /// Six points, the bar, and six points.
    cells: Vec<&'a str>,
    /// What stands to the left of the board, and to its right.
    pub left: &'a str,
    pub margin: &'a str,
}

pub fn is_frame(line: &str) -> bool {
    FRAME.is_match(line)
}

impl<'a> Frame<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let found = FRAME.captures(line)?;
        Some(Self { numbers: numbers(&found[1]).collect(), margin: line[found.get_match().end()..].trim() })
    }
}

impl<'a> Row<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let [left, first, bar, second, margin] = line.splitn(5, '|').collect::<Vec<_>>().try_into().ok()?;
        // FIBS draws a quarter one column wider.
        let points = |quarter: &'a str| {
            let spare = quarter.len().checked_sub(QUARTER).filter(|&spare| spare <= 1 && quarter.is_ascii())?;
            Some((0..6).map(move |point| quarter[spare + 3 * point..][..3].trim()))
        };
        Some(Self { cells: points(first)?.chain([bar.trim()]).chain(points(second)?).collect(), left, margin })
    }
}

impl<'a> Board<'a> {
    /// The board whose frame begins on the first of the lines. `None` if it is cut short or out of shape.
    pub fn read(lines: &[&'a str]) -> Option<Self> {
        let bottom = 1 + lines[1..].iter().position(|line| is_frame(line))?;
        let rows: Vec<_> = lines[1..bottom].iter().map(|line| Row::read(line)).collect::<Option<_>>()?;
        // A row that is lost would take checkers with it.
        let is_whole = rows.len() % 2 == 1 && rows.len() >= MIN_ROWS;
        is_whole.then_some(Self { frames: [Frame::read(lines[0])?, Frame::read(lines[bottom])?], rows })
    }

    /// The lines that the board takes.
    pub fn height(&self) -> usize {
        self.rows.len() + 2
    }

    /// The side whose numbers the frame has. The home of X is at the bottom.
    pub fn numbered_for(&self) -> Who {
        if self.frames[1].numbers.contains(&1) { X } else { O }
    }

    /// The checkers of X and of O, where the frame has the numbers of the side that is `numbered`.
    pub fn checkers(&self, numbered: Who, numeral: Numeral) -> Option<[Side; 2]> {
        let middle = self.rows.len() / 2;
        let mut stacks = [Vec::new(), Vec::new()];
        for (frame, half) in self.frames.iter().zip([&self.rows[..middle], &self.rows[middle + 1..]]) {
            let point = |&number: &u32| Point::try_from(number).ok().filter(|point| (1..BAR).contains(point));
            let mut points: Vec<_> = frame.numbers.iter().map(point).collect::<Option<_>>()?;
            points.insert(6, BAR);
            for (column, point) in points.into_iter().enumerate() {
                let Some((who, count)) = stack(half.iter().map(|row| row.cells[column]), numeral)? else { continue };
                stacks[who.index()].push((if who == numbered || point == BAR { point } else { BAR - point }, count));
            }
        }
        let [x, o] = stacks.map(Side::new);
        Some([x?, o?])
    }
}

/// Whose checkers some cells show, and how many; the outer `None` is for cells that make no stack.
/// gnubg's numerals go on from `A` to `F`.
fn stack<'a>(cells: impl Iterator<Item = &'a str>, numeral: Numeral) -> Option<Option<(Who, u8)>> {
    let mut owner = None;
    let mut drawn: u8 = 0;
    let mut written = None;
    for cell in cells {
        match cell {
            "" => {}
            "X" | "O" => {
                let who = if cell == "X" { X } else { O };
                if owner.replace(who).is_some_and(|earlier| earlier != who) {
                    return None;
                }
                drawn = drawn.checked_add(1)?;
            }
            count => written = Some(count.parse().or(u8::from_str_radix(count, 16)).ok()?),
        }
    }
    let count = match (written, numeral) {
        (None, _) => return Some(owner.map(|owner| (owner, drawn))),
        (Some(whole), Numeral::Whole) if whole > drawn => whole,
        (Some(more), _) => drawn.checked_add(more)?,
    };
    Some(Some((owner?, count)))
}
