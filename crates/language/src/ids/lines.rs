//! Positions as a line of numbers: the `board:` line of FIBS, and Snowie's text position.

use nardy::{BAR, Dice, Owner, Side, Who};

use super::{Fields, Found};
use crate::{Error, Fault};

/// The length that FIBS gives an unlimited match.
const UNLIMITED: u32 = 9999;

pub(super) fn fibs(text: &str) -> Option<Found> {
    let line = text.split_whitespace().find(|word| word.starts_with("board:") && word.matches(':').count() > 8)?;
    let numbers = line.split(':').skip(3).map_while(|field| field.parse().ok()).collect::<Vec<i32>>();
    Some(found(read_fibs(&numbers), text, line).map(|(mut reading, around)| {
        // The line is sent to one of the players, who is the writer.
        reading.query.viewpoint.writer = if numbers[29] == -numbers[38] { Who::Other } else { Who::Mover };
        (reading, around)
    }))
}

/// `length:score:score:26 cells:turn:4 dice:cube:may double:may double:doubled:colour:direction:…`, the player first.
fn read_fibs(numbers: &[i32]) -> Option<Fields> {
    let (&[length, mine, theirs], rest) = numbers.split_first_chunk()?;
    let (cells, rest) = rest.split_first_chunk::<26>()?;
    let (&[turn, a, b, c, d, cube, i_may, they_may, doubled, colour, direction], rest) = rest.split_first_chunk()?;
    let &[_, _, _, _, my_bar, their_bar, _, _, did_crawford] = rest.first_chunk()?;
    if colour.unsigned_abs() != 1 || direction.unsigned_abs() != 1 || turn.unsigned_abs() > 1 {
        return None;
    }
    let mut cells = cells.map(|cell| cell.saturating_mul(colour));
    if direction == 1 {
        cells.reverse();
    }
    cells[0] = cells[0].min(their_bar.saturating_neg());
    cells[25] = cells[25].max(my_bar);
    let length = u32::try_from(length).ok().map(|length| if length == UNLIMITED { 0 } else { length })?;
    let points = [mine.try_into().ok()?, theirs.try_into().ok()?];
    let on_roll = if turn == -colour { Who::Other } else { Who::Mover };
    Some(Fields {
        sides: sides(cells)?,
        on_roll,
        cube_log: log(cube)?,
        owner: match (i_may, they_may) {
            (1, 0) => Owner::Mine,
            (0, 1) => Owner::Theirs,
            _ => Owner::Center,
        },
        dice: dice(on_roll.first([[a, b], [c, d]])[0])?,
        doubled: doubled != 0,
        points,
        length,
        crawford: did_crawford == 0 && cube == 1 && points[0] != points[1],
        jacoby: false,
        beavers: false,
    })
}

pub(super) fn snowie(text: &str) -> Option<Found> {
    let line = text.lines().find(|line| line.matches(';').count() >= 30 && line.contains(";0;0;"))?;
    let first = line.find(';')?;
    let start = line[..first].trim_end_matches(|character: char| character.is_ascii_digit()).len();
    let end = line.match_indices(';').nth(39).map_or(line.len(), |(at, _)| at + 1);
    Some(found(read_snowie(&line[start..end]), text, &line[start..end]))
}

/// `length;Jacoby;…;name;name;Crawford;score;score;cube;owner;26 cells;die;die;`, the side on roll first.
fn read_snowie(line: &str) -> Option<Fields> {
    let fields = line.split(';').take(40).enumerate().filter(|(index, _)| !(5..=6).contains(index));
    let numbers: Vec<i32> = fields.map(|(_, field)| field.trim().parse().ok()).collect::<Option<_>>()?;
    let (&[length, jacoby, _, _, _, crawford, mine, theirs, cube, owner], rest) = numbers.split_first_chunk()?;
    let (&cells, roll) = rest.split_first_chunk()?;
    Some(Fields {
        sides: sides(cells)?,
        on_roll: Who::Mover,
        cube_log: log(cube)?,
        owner: [Owner::Theirs, Owner::Center, Owner::Mine][usize::try_from(owner.signum() + 1).ok()?],
        dice: dice(*roll.first_chunk()?)?,
        doubled: false,
        points: [mine.try_into().ok()?, theirs.try_into().ok()?],
        length: length.try_into().ok()?,
        crawford: crawford == 1,
        jacoby: jacoby == 1,
        beavers: false,
    })
}

fn found(fields: Option<Fields>, text: &str, line: &str) -> Found {
    let query = fields.and_then(Fields::query).ok_or_else(|| Error::new(Fault::BadDiagram, line))?;
    Ok((query.into(), text.replacen(line, " ", 1)))
}

/// The other side's bar, the first side's points from 1, and its bar. The first side's checkers count above zero.
fn sides(cells: [i32; 26]) -> Option<[Side; 2]> {
    let stacks = |sign: i32| (0..=BAR).zip(cells).filter(move |(_, cell)| cell.signum() == sign);
    let count = |cell: i32| cell.unsigned_abs().min(16) as u8;
    let first = Side::new(stacks(1).map(|(point, cell)| (point, count(cell))))?;
    Some([first, Side::new(stacks(-1).map(|(point, cell)| (BAR - point, count(cell))))?])
}

fn log(cube: i32) -> Option<u32> {
    u32::try_from(cube).ok().filter(|cube| cube.is_power_of_two()).map(u32::ilog2)
}

/// The outer `None` is for numbers that are neither a roll nor zeros.
fn dice([first, second]: [i32; 2]) -> Option<Option<Dice>> {
    if [first, second] == [0, 0] {
        Some(None)
    } else {
        Dice::new(first.try_into().ok()?, second.try_into().ok()?).map(Some)
    }
}
