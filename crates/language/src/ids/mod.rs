//! What other programs copy of a position in short backgammon: IDs, diagrams and lines of numbers,
//! alone or inside pasted text.

mod diagram;
mod gnu;
mod lines;
mod ogid;
mod xgid;

pub use gnu::gnu_id;
pub(super) use gnu::{Bits, read_sides, write_sides};
pub use xgid::xgid;

use nardy::{Cube, Dice, Doubling, Game, Owner, Position, Score, Side, Situation, Stakes, Who};

use super::terms::LONGEST_MATCH;
use super::{Error, Fault, Query, Reading};

/// An ID's reading and the text around it.
type Found = Result<(Reading, String), Error>;

pub(super) fn find(text: &str) -> Option<Found> {
    let text: String = text.chars().filter(|&character| !super::spelling::is_invisible(character)).collect();
    let finders = [xgid::find, ogid::find, lines::fibs, lines::snowie, gnu_id_or_diagram];
    let first = finders.into_iter().find_map(|find| find(&text))?;
    // A GNU ID may have `xgid` among its letters, which makes it no broken XGID.
    let is_mere_mention = first.is_err() && !text.to_lowercase().contains("gid=");
    Some(if is_mere_mention {
        gnu::find(&text).map(|(id, _)| id).filter(Result::is_ok).unwrap_or(first)
    } else {
        first
    })
}

/// A GNU ID with no match half says nothing of the score, the cube or the dice, so a diagram beside it says more.
fn gnu_id_or_diagram(text: &str) -> Option<Found> {
    let Some((id, has_match_half)) = gnu::find(text) else { return diagram::find(text) };
    if has_match_half { Some(id) } else { diagram::find(text).filter(Result::is_ok).or(Some(id)) }
}

/// What every kind of ID holds, with the players in the ID's own order.
struct Fields {
    sides: [Side; 2],
    on_roll: Who,
    cube_log: u32,
    owner: Owner,
    dice: Option<Dice>,
    doubled: bool,
    points: [u32; 2],
    length: u32,
    crawford: bool,
    jacoby: bool,
    beavers: bool,
}

impl Fields {
    fn query(self) -> Option<Query> {
        let stakes = match self.length {
            0 => Stakes::Money { jacoby: self.jacoby },
            // Programs set the Crawford flag at scores where it means nothing.
            1..=LONGEST_MATCH => Stakes::Match(
                Score::new(self.points, self.length, self.crawford)
                    .or(Score::new(self.points, self.length, false))
                    .ok()?,
            ),
            _ => return None,
        };
        let position = Position::new(Game::Short, self.sides[0], self.sides[1]).ok()?;
        let situation = Situation {
            cube: Cube::new(1_u32.checked_shl(self.cube_log)?, self.owner)?,
            stakes,
            doubling: if self.beavers && self.length == 0 { Doubling::Beavers } else { Doubling::Usual },
            ..Situation::money(position)
        };
        let query = Query::from(if self.on_roll == Who::Mover { situation } else { situation.flipped() });
        let dice = if self.doubled { None } else { self.dice };
        Some(query.with_dice(dice).with_double_offered(self.doubled && query.may_double()))
    }

    /// The reading of the ID that stands at `span` of `text`.
    fn found(fields: Option<Self>, text: &str, span: std::ops::Range<usize>) -> Found {
        let finished = fields.as_ref().is_some_and(|fields| fields.sides.iter().any(|side| side.is_empty()));
        let fault = if finished { Fault::Finished } else { Fault::BadId };
        let query = fields.and_then(Self::query).ok_or_else(|| Error::new(fault, &text[span.clone()]))?;
        Ok((query.into(), format!("{} {}", &text[..span.start], &text[span.end..])))
    }
}

/// Two digits as dice; the outer `None` is for digits that are neither a roll nor `00`.
fn two_dice(text: &str) -> Option<Option<Dice>> {
    match *text.as_bytes() {
        [] | [b'0'] | [b'0', b'0'] => Some(None),
        [a, b] => Dice::new(a.wrapping_sub(b'0'), b.wrapping_sub(b'0')).map(Some),
        _ => None,
    }
}
