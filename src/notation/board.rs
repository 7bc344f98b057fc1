//! A draft to a query: parting the sides, settling products and numbering, and checking the rules.

use nardy::{BAR, CHECKERS, Game, Position, PositionError, Side, Who};

use super::draft::{Draft, Gap, Item, Place, Quoted};
use super::query::shared_number;
use super::words::Label;
use super::{Defaults, Error, Fault, Query, Reading, Subject, Warning, side_text};

/// The count of 15 checkers on the bar.
const MOST_PIPS: u32 = 375;

/// One side as it was written.
#[derive(Default)]
struct Group<'a> {
    label: Option<Label>,
    items: Vec<Quoted<'a, Item>>,
}

/// The choices that a text may leave open.
#[derive(Clone, Copy)]
struct Style {
    game: Game,
    shared: bool,
    /// Whether a product is count × point, as books have it.
    count_first: bool,
}

pub fn assemble(draft: &Draft, defaults: Defaults) -> Result<Reading, Error> {
    let groups = groups(draft);
    if groups.is_empty() {
        return Err(Error::bare(if draft.says_something() { Fault::OnlyOptions } else { Fault::NoPosition }));
    }
    if let Some(third) = groups.get(2) {
        return Err(Error::new(Fault::TooManySides, third.items[0].1));
    }
    let style = Style {
        game: draft.game.unwrap_or(defaults.game),
        shared: draft.shared.unwrap_or(defaults.shared),
        count_first: false,
    };
    let read = |style| query(draft, &groups, style);
    let has_products = groups.iter().flat_map(|group| &group.items).any(|(item, _)| matches!(item, Item::Product(..)));
    let (style, result) = if has_products { settle_order(style, read) } else { (style, read(style)) };
    let shared_reading = || read(Style { shared: !style.shared, ..style }).ok();
    let query = result.map_err(|error| match error.fault {
        Fault::SharedPoint(points, _) => {
            Error { fault: Fault::SharedPoint(points, shared_reading().map(Box::new)), ..error }
        }
        _ => error,
    })?;
    let mut reading = Reading { query, question: draft.question, warnings: Vec::new() };
    if style.game == Game::Short
        && !style.shared
        && draft.shared.is_none()
        && groups.len() == 2
        && query.position().is_some()
    {
        let second = side(&groups[1], false, style)?;
        if 2 * (second.above(18).checkers() - second.on(BAR)) > second.checkers() {
            reading.warnings.extend(shared_reading().map(Warning::CheckNumbering));
        }
    }
    Ok(reading.with_board_warnings())
}

/// The sides, parted by labels and by the strongest kind of gap that parts anything.
fn groups<'a>(draft: &Draft<'a>) -> Vec<Group<'a>> {
    let mut groups = Vec::new();
    for strength in [Gap::Sign, Gap::Line, Gap::Option] {
        groups.clear();
        let mut group = Group::default();
        for &(item, piece) in &draft.items {
            match item {
                Item::Gap(gap) if gap < strength => {}
                Item::Gap(_) | Item::Label(_) if !group.items.is_empty() => groups.push(std::mem::take(&mut group)),
                Item::Gap(_) | Item::Label(_) => {}
                _ => group.items.push((item, piece)),
            }
            if let Item::Label(label) = item {
                group.label = Some(label);
            }
        }
        groups.extend((!group.items.is_empty()).then_some(group));
        if groups.len() > 1 {
            break;
        }
    }
    groups
}

/// Takes the order of products that is legal, or else the one with a full set a side.
fn settle_order(style: Style, read: impl Fn(Style) -> Result<Query, Error>) -> (Style, Result<Query, Error>) {
    let books = Style { count_first: true, ..style };
    let is_full = |query: &Query| match query.subject {
        Subject::Board(position) => position.sides().iter().all(|side| side.checkers() == CHECKERS),
        Subject::OneSide(_, side) => side.checkers() == CHECKERS,
        Subject::Pips(..) => false,
    };
    // Of two failures, the one that comes nearer to a position is likelier what was meant.
    let distance = |error: &Error| match error.fault {
        Fault::TooManyCheckers(count) => count,
        Fault::BadPoint => 16,
        _ => 0,
    };
    match (read(style), read(books)) {
        (Ok(a), Ok(b)) if a != b && is_full(&a) == is_full(&b) => {
            (style, Err(Error::bare(Fault::AmbiguousOrder(Box::new([a, b])))))
        }
        (Ok(a), Ok(b)) if !is_full(&a) => (books, Ok(b)),
        (Err(a), Err(b)) if distance(&b) < distance(&a) => (books, Err(b)),
        (Err(_), Ok(b)) => (books, Ok(b)),
        (result, _) => (style, result),
    }
}

/// The query, built with the first-written side on roll and then turned as labels and options say.
fn query(draft: &Draft, groups: &[Group], style: Style) -> Result<Query, Error> {
    let subject = subject(groups, style)?;
    let labels = [groups[0].label, groups.get(1).and_then(|group| group.label)];
    let named = |label, opposite| match labels {
        [first, second] if first == Some(label) || second == Some(opposite) => Some(Who::Mover),
        [first, second] if first == Some(opposite) || second == Some(label) => Some(Who::Other),
        _ => None,
    };
    if labels[0].is_some() && labels[0] == labels[1] {
        return Err(Error::new(Fault::Contradiction, groups[1].items[0].1));
    }
    let one_side = matches!(subject, Subject::OneSide(..));
    let writer = named(Label::Me, Label::Opponent).filter(|_| !one_side).unwrap_or(Who::Mover);
    let white = named(Label::White, Label::Black);
    let shared = (style.shared && !matches!(subject, Subject::Pips(..))).then_some(Who::Mover);
    let written = Query { writer, shared, dark: !one_side && white == Some(writer.flipped()), ..Query::about(subject) };
    let writer_on_roll = if writer == Who::Mover { written } else { written.turn_passed() };
    // With no colours among the labels, the side written first is white.
    let white = white.unwrap_or(Who::Mover);
    draft.with_options(writer_on_roll, Some(if white == writer { Who::Mover } else { Who::Other }))
}

fn subject(groups: &[Group], style: Style) -> Result<Subject, Error> {
    let mut items = groups.iter().flat_map(|group| &group.items);
    let pips = |pips: [Quoted<u32>; 2]| match pips.iter().find(|(pips, _)| !(1..=MOST_PIPS).contains(pips)) {
        Some((_, piece)) => Err(Error::new(Fault::BadPips, piece)),
        None => Ok(Subject::Pips(style.game, pips.map(|(pips, _)| pips))),
    };
    match (items.next(), items.next(), items.next()) {
        (Some(&(Item::Bare(a), first)), Some(&(Item::Bare(b), second)), None) if a.max(b) > 6 => {
            return pips([(a, first), (b, second)]);
        }
        (Some(&(Item::Stack(Place::Number(a), b), piece)), None, _) if a > 25 && b > 15 => {
            return pips([(a, piece), (b, piece)]);
        }
        (Some((Item::Start, _)), None, _) => return Ok(Subject::Board(Position::start(style.game))),
        _ => {}
    }
    let first = side(&groups[0], true, style)?;
    let second = groups.get(1).map(|group| side(group, false, style)).transpose()?;
    match second {
        Some(second) => Position::new(style.game, first, second)
            .map(Subject::Board)
            .map_err(|error| broken_rule(error, [first, second], style)),
        None => one_side(style.game, first).map_err(|error| broken_rule(error, [first; 2], style)),
    }
}

/// One side alone is checked against a lone checker that can be in nobody's way.
pub fn one_side(game: Game, side: Side) -> Result<Subject, PositionError> {
    let mut lone = (1..=24).filter_map(|point| Side::new([(point, 1)]));
    let other = lone.find(|lone| game.all_across(lone.occupied()).0 & side.occupied().0 == 0).unwrap_or(Side::EMPTY);
    match Position::new(game, side, other) {
        // With its whole home taken the lone checker stands outside, where it is no side of long nardy.
        Ok(_) | Err(PositionError::MissingCheckers(Who::Other, _)) => Ok(Subject::OneSide(game, side)),
        Err(error) => Err(error),
    }
}

fn broken_rule(error: PositionError, sides: [Side; 2], style: Style) -> Error {
    let quoting = |fault, who: Who| Error::new(fault, &side_text(sides[who.index()]));
    match error {
        PositionError::SharedPoint(point) => {
            let shared = shared_number(style.game, true, point);
            Error::bare(Fault::SharedPoint(
                if style.shared { [shared; 2] } else { [point, style.game.across(point)] },
                None,
            ))
        }
        PositionError::Finished => Error::bare(Fault::Finished),
        PositionError::BarInLong => Error::bare(Fault::BarInLong),
        PositionError::MissingCheckers(who, count) => quoting(Fault::MissingInLong(count), who),
        PositionError::ShutsIn(who) => quoting(Fault::ShutIn, who),
    }
}

fn side(group: &Group, is_first: bool, style: Style) -> Result<Side, Error> {
    let (mut counts, mut off) = ([0_u32; 26], None);
    for &(item, piece) in &group.items {
        let (place, count) = match item {
            Item::Bare(number) => (Place::Number(number), 1),
            Item::Stack(place, count) => (place, count),
            Item::Product(count, number) if style.count_first => (Place::Number(number), count),
            Item::Product(number, count) => (Place::Number(number), count),
            Item::Start => {
                Position::start(style.game)
                    .mover()
                    .stacks()
                    .for_each(|(point, n)| counts[usize::from(point)] += u32::from(n));
                continue;
            }
            Item::Off(count) => {
                off = Some((count, piece));
                continue;
            }
            Item::Label(_) | Item::Gap(_) => continue,
        };
        let point = match place {
            Place::Own(point) => point,
            Place::Number(number @ 1..=24) if style.shared => shared_number(style.game, is_first, number as u8),
            Place::Number(number @ 1..=25) => number as u8,
            Place::Number(_) => return Err(Error::new(Fault::BadPoint, piece)),
        };
        counts[usize::from(point)] = counts[usize::from(point)].saturating_add(count).min(1_000_000);
    }
    let total: u32 = counts.iter().sum();
    let too_many = || {
        let mut pieces: Vec<_> = group.items.iter().map(|&(_, piece)| piece).collect();
        pieces.dedup_by_key(|piece| piece.as_ptr());
        Error::new(Fault::TooManyCheckers(total), &pieces.join(" "))
    };
    let side = Side::new((1..=BAR).zip(&counts[1..]).map(|(point, &count)| (point, count.min(16) as u8)))
        .ok_or_else(too_many)?;
    match off {
        Some((off, piece)) if off + total != u32::from(CHECKERS) => {
            Err(Error::new(Fault::OffMismatch(off, total), piece))
        }
        _ => Ok(side),
    }
}
