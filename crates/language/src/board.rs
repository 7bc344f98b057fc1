//! A draft to a query: parting the sides, settling products and numbering, and checking the rules.

use nardy::{BAR, CHECKERS, Dice, Game, Point, Position, PositionError, Rules, Side, Who};

use super::doubt::{Doubt, Way};
use super::draft::{Draft, Gap, Item, Place, Quoted};
use super::query::text::numbered_text;
use super::terms::{self, Origin};
use super::words::Label;
use super::{Checkers, Defaults, Error, Fault, Numbering, Query, Reading, pattern};

/// The count of 15 checkers on the bar.
const MAX_PIPS: u32 = 375;

/// One side as it was written.
#[derive(Clone, Default)]
pub struct Group<'a> {
    pub label: Option<Label>,
    items: Vec<Quoted<'a, Item>>,
}

/// The choices that a text may leave open.
#[derive(Clone, Copy)]
struct Style {
    game: Game,
    numbering: Numbering,
    /// Whether the side that is written first gives the numbers of a common numbering.
    counts_from_first: bool,
    /// Whether a product is count × point, as books have it.
    count_first: bool,
    /// The house rules that hold unless the text says otherwise.
    rules: Rules,
}

impl Style {
    fn new(draft: &Draft, groups: &[Group], defaults: Defaults) -> Self {
        let numbering = draft.numbering.unwrap_or(defaults.numbering);
        let is_writer_second = matches!(groups, [first, second] if first.label == Some(Label::Opponent) || second.label == Some(Label::Me));
        // The picture prints the writer's numbers, whichever side is written first.
        let is_second_usual = numbering == Numbering::Board && is_writer_second;
        Self {
            game: draft.game.unwrap_or(defaults.game),
            numbering,
            counts_from_first: groups.len() == 1 || is_second_usual == draft.counts_from_other_side,
            count_first: false,
            rules: defaults.rules,
        }
    }

    /// The number of a point of the side that is written first, or of the other. It is its own inverse.
    fn number(self, is_first: bool, point: Point) -> Point {
        self.numbering.number(self.game, is_first == self.counts_from_first, point)
    }

    fn side(self, group: &Group, is_first: bool) -> Result<Side, Error> {
        side(group, self.game, |number| self.number(is_first, number), self.count_first)
    }

    /// The numbering in which the answer is given.
    fn shown(self, is_writer_first: bool) -> Numbering {
        // The picture of long nardy cannot be numbered down from the opponent's head.
        let is_shared =
            self.numbering.is_common(self.game) && (self.numbering, self.game) != (Numbering::Board, Game::Long);
        if is_shared && is_writer_first != self.counts_from_first {
            Numbering::SharedFromOpponent
        } else {
            self.numbering
        }
    }
}

pub fn assemble(mut draft: Draft, defaults: Defaults, way: &Way) -> Result<Reading, Error> {
    take_loose_score(&mut draft);
    take_loose_roll(&mut draft, way);
    let draft = &draft;
    let groups = groups(draft);
    if groups.is_empty() {
        return Err(Error::bare(if draft.says_something() { Fault::OnlyOptions } else { Fault::NoPosition }));
    }
    let correction = draft.corrections.first().map(|&(_, piece)| piece).or(draft.swap);
    if let Some(piece) = correction.or_else(|| dangling(draft, &groups)) {
        return Err(Error::new(Fault::Garbled, piece));
    }
    if let Some(third) = groups.get(2) {
        return Err(Error::new(Fault::TooManySides, third.items[0].1));
    }
    let style = Style::new(draft, &groups, defaults);
    let read = |style| query(draft, &groups, style, way);
    let has_products = groups.iter().flat_map(|group| &group.items).any(|(item, _)| matches!(item, Item::Product(..)));
    let query = if has_products { settle_order(style, read) } else { read(style) }?;
    let reading = Reading { query, question: draft.question, warnings: Vec::new() };
    Ok(reading.with_board_warnings().with_term_warnings())
}

/// Whether a draft lists the numbered points of each side from its rear toward its home.
pub fn is_listed_from_the_rear(draft: &Draft, defaults: Defaults) -> bool {
    let groups = groups(draft);
    let style = Style::new(draft, &groups, defaults);
    groups.iter().enumerate().all(|(index, group)| {
        let point = |&(item, _): &Quoted<Item>| match (item, stack(item)) {
            (Item::Product(number @ 1..=24, _), _) | (_, Some((Place::Number(number @ 1..=24), _))) => {
                Some(style.number(index == 0, number as Point))
            }
            _ => None,
        };
        group.items.iter().filter_map(point).is_sorted_by(|earlier, later| earlier >= later)
    })
}

/// The opponent, named after the last checkers and in no phrase. What was said of them would be lost.
fn dangling<'a>(draft: &Draft<'a>, groups: &[Group]) -> Option<&'a str> {
    let mut after = draft.items.iter().rev().take_while(|(item, _)| !item.is_checkers());
    let &(_, piece) = after.find(|(item, _)| *item == Item::Label(Label::Opponent))?;
    let labels_follow =
        draft.labels().count() <= groups.len() && groups.iter().any(|group| group.label == Some(Label::Opponent));
    (draft.dark.is_none() && !labels_follow).then_some(piece)
}

/// The roll that some checkers could be instead: `6-5`, `65`, `6 5`.
pub fn lone_roll(items: &[Item]) -> Option<Dice> {
    match *items {
        [Item::Bare(both @ 11..)] => pattern::roll(&[both]),
        [Item::Pair(first, second) | Item::Product(first, second) | Item::Stack(Place::Number(second), first)]
        | [Item::Bare(first), Item::Bare(second)] => pattern::roll(&[first, second]),
        _ => None,
    }
}

/// Takes out a score that has no word before it: beside two pip counts, in a match whose length is given.
fn take_loose_score(draft: &mut Draft) {
    let is_count = |item: &Item| matches!(item, Item::Bare(26..));
    let has_counts = draft.checkers().filter(is_count).count() == 2 && draft.checkers().count() == 3;
    if has_counts && draft.stakes.length.is_some() && draft.stakes.points.is_empty() {
        draft.take_pair_as_score();
    }
}

/// Takes out a roll that has no word before it: beside `старт`, or at either end and unlike the checkers.
fn take_loose_roll(draft: &mut Draft, way: &Way) {
    let written: Vec<_> = draft.items.iter().copied().filter(|(item, _)| item.is_checkers()).collect();
    let others: Vec<_> = draft.checkers().filter(|&item| item != Item::Start).collect();
    let is_parted = draft.items.iter().any(|(item, _)| *item == Item::Gap(Gap::Sign));
    let is_dashed =
        |&(item, piece): &Quoted<Item>| matches!(item, Item::Pair(..)) && !piece.contains([':', '.', 'ж', '^']);
    let is_odd = |end: &Quoted<Item>| match end.0 {
        Item::Bare(number) => {
            number > 25 && number / 10 >= number % 10 && others.iter().any(|item| !matches!(item, Item::Bare(_)))
        }
        _ => {
            is_dashed(end)
                && written.iter().filter(|other| is_dashed(other)).count() == 1
                && written.iter().filter(|(_, piece)| piece.contains(':')).count() > 1
        }
    };
    if draft.dice.is_some() {
        return;
    }
    if written.len() == others.len() + 1 && !is_parted && lone_roll(&others).is_some() {
        draft.dice = lone_roll(&others);
        draft.turn = draft.turn.or(draft.labels().last());
        draft.items.retain(|&(item, _)| item == Item::Start);
    } else if let [first, _, .., last] = written[..]
        && let Some((roll, piece)) = [last, first].into_iter().find(|end| is_odd(end) && lone_roll(&[end.0]).is_some())
        && way.turns(Doubt::Dice)
    {
        draft.dice = lone_roll(&[roll]);
        draft.items.retain(|(_, other)| other.as_ptr() != piece.as_ptr());
    }
}

/// The sides, parted by labels and by the strongest kind of gap that parts anything.
pub fn groups<'a>(draft: &Draft<'a>) -> Vec<Group<'a>> {
    let mut items = draft.items.clone();
    // In `92 у меня, 100 у него` each label follows its side.
    let mut order = items.iter().map(|&(item, _)| item).filter(|item| !matches!(item, Item::Gap(_)));
    let labels_follow =
        order.next().is_some_and(Item::is_checkers) && matches!(order.next_back(), Some(Item::Label(_)));
    let labels: Vec<_> = draft.labels().collect();
    let is_backwards = labels_follow
        && draft.dark.is_none()
        && match labels[..] {
            [_] => draft.checkers().count() == 1,
            [first, second] => first != second,
            _ => false,
        };
    if is_backwards {
        items.reverse();
    }
    let mut groups = Vec::new();
    for strength in [Gap::Sign, Gap::Line, Gap::Option] {
        groups.clear();
        let mut group = Group::default();
        for &(item, piece) in &items {
            match item {
                Item::Gap(gap) if gap < strength => {}
                Item::Gap(_) | Item::Label(_) if !group.items.is_empty() => groups.push(std::mem::take(&mut group)),
                Item::Gap(_) | Item::Label(_) | Item::Both => {}
                _ => group.items.push((item, piece)),
            }
            if let Item::Label(label) = item {
                let by_colour = |dark| if label.is_writer(dark) { Label::Me } else { Label::Opponent };
                group.label = Some(draft.dark.map_or(label, by_colour));
            }
        }
        groups.extend((!group.items.is_empty()).then_some(group));
        if groups.len() > 1 {
            break;
        }
    }
    if is_backwards {
        groups.reverse();
        groups.iter_mut().for_each(|group| group.items.reverse());
    }
    // A side may be named again: `у меня 6:3, я снял 12`.
    if groups.len() > 2 {
        groups.dedup_by(|later, earlier| {
            let is_same = later.label.is_some() && later.label == earlier.label;
            if is_same {
                earlier.items.extend(&later.items);
            }
            is_same
        });
    }
    match &mut groups[..] {
        [only] if items.iter().any(|(item, _)| *item == Item::Both) => vec![Group { label: None, ..only.clone() }; 2],
        [first, second] if matches!(second.items[..], [(Item::Same, _)]) => {
            second.items.clone_from(&first.items);
            groups
        }
        _ => groups,
    }
}

/// Takes the order of products that is legal, or else the one with a full set a side.
fn settle_order(style: Style, read: impl Fn(Style) -> Result<Query, Error>) -> Result<Query, Error> {
    let books = Style { count_first: true, ..style };
    let is_full = |query: &Query| match query.subject.checkers {
        Checkers::Board(position) => position.sides().iter().all(|side| side.checkers() == CHECKERS),
        Checkers::OneSide(_, side) => side.checkers() == CHECKERS,
        Checkers::Pips(..) => false,
    };
    // Of two failures, the one that comes nearer to a position is likelier what was meant.
    let distance = |error: &Error| match error.fault {
        Fault::TooManyCheckers(count) => count,
        Fault::BadPoint => 16,
        _ => 0,
    };
    match (read(style), read(books)) {
        (Ok(a), Ok(b)) if a != b && is_full(&a) == is_full(&b) => {
            Err(Error::bare(Fault::AmbiguousOrder(Box::new([a, b]))))
        }
        (Ok(a), Ok(b)) if !is_full(&a) => Ok(b),
        (Err(a), Err(b)) if distance(&b) < distance(&a) => Err(b),
        (Err(_), Ok(b)) => Ok(b),
        (result, _) => result,
    }
}

/// The query, built with the first-written side on roll and then turned as labels and options say.
fn query(draft: &Draft, groups: &[Group], style: Style, way: &Way) -> Result<Query, Error> {
    let mut labels = [groups[0].label, groups.get(1).and_then(|group| group.label)];
    if labels[0].is_some() && labels[0] == labels[1] {
        return Err(Error::new(Fault::Contradiction, groups[1].items[0].1));
    }
    let checkers = match counted(draft, groups, style.game)? {
        Some(counts) => counts,
        None => standing(groups, style)?,
    };
    // `соперник 100 92` does not say that the first count is theirs as surely as `он 100, я 92` does.
    if matches!(checkers, Checkers::Pips(..))
        && labels == [Some(Label::Opponent), None]
        && groups[0].items.len() == 2
        && way.turns(Doubt::Side)
    {
        labels[0] = None;
    }
    // In `веду 97 на 85` the counts may be in either order.
    if let (Checkers::Pips(_, [first, second]), [None, None], Some(leading)) = (checkers, labels, draft.leading)
        && (first > second) == (leading == Label::Me)
        && !leading.is_colour()
        && draft.stakes.piece.is_empty()
        && way.turns(Doubt::Side)
    {
        labels[0] = Some(Label::Opponent);
    }
    let named = |label, opposite| match labels {
        [first, second] if first == Some(label) || second == Some(opposite) => Some(Who::Mover),
        [first, second] if first == Some(opposite) || second == Some(label) => Some(Who::Other),
        _ => None,
    };
    let one_side = matches!(checkers, Checkers::OneSide(..));
    let writer = if one_side { Who::Mover } else { named(Label::Me, Label::Opponent).unwrap_or(Who::Mover) };
    let white = named(Label::White, Label::Black);
    let dark = !one_side && draft.dark.unwrap_or(white == Some(writer.flipped()));
    let written = Query::about(checkers).written_by(writer).with_dark_checkers(dark);
    let written = written.numbered(style.shown(writer == Who::Mover)).playing_by(style.rules);
    // With no colours among the labels, the side written first is white.
    let is_black = draft.dark.unwrap_or(white.unwrap_or(Who::Mover) != writer);
    let stated = terms::stated(draft, written.seen_by_writer(), is_black, Origin::Typed)?;
    Ok(terms::as_asked(draft, stated, is_black, Origin::Typed, way))
}

pub fn pip_count((pips, piece): Quoted<u32>) -> Result<u32, Error> {
    if (1..=MAX_PIPS).contains(&pips) { Ok(pips) } else { Err(Error::new(Fault::BadPips, piece)) }
}

/// Two pip counts, unless they are out of range or so low that they would be read back as points.
pub fn counts(game: Game, pips: [u32; 2]) -> Option<Checkers> {
    let in_range = pips.iter().all(|pips| (1..=MAX_PIPS).contains(pips));
    (in_range && pips[0].max(pips[1]) > 6).then_some(Checkers::Pips(game, pips))
}

/// The pip counts that the groups give in place of checkers, if they do.
fn counted(draft: &Draft, groups: &[Group], game: Game) -> Result<Option<Checkers>, Error> {
    let items: Vec<_> = groups.iter().flat_map(|group| &group.items).copied().take(4).collect();
    let first_side = groups[0].label.unwrap_or(Label::Me);
    let lead = draft.lead.map(|(lead, piece)| (if lead.side == first_side { lead.pips } else { -lead.pips }, piece));
    let pips = match (&items[..], lead) {
        (&[(Item::Bare(first), piece)], Some((lead, said))) => {
            [(first, piece), (u32::try_from(i64::from(first) + lead).unwrap_or(0), said)]
        }
        (&[(Item::Bare(first), one), (Item::Bare(second), other)], _) if first.max(second) > 6 => {
            [(first, one), (second, other)]
        }
        (&[(Item::Pair(first, second) | Item::Product(first, second), piece)], _)
            if second > 15 && first > 15 || first > 30 && second > 6 =>
        {
            [(first, piece), (second, piece)]
        }
        (&[(Item::Stack(Place::Number(second), first @ 16..), piece)], _) => [(first, piece), (second, piece)],
        (&[(Item::Bare(26..=MAX_PIPS), piece)], None) => return Err(Error::new(Fault::OneCount, piece)),
        (&[(Item::Bare(26..), _), (Item::Bare(_), _), (Item::Pair(..), piece)], _) => {
            return Err(Error::new(Fault::ScoreNeedsLength, piece));
        }
        (_, Some((_, said))) => return Err(Error::new(Fault::Garbled, said)),
        _ => return Ok(None),
    };
    let piece = pips[0].1;
    let pips = [pip_count(pips[0])?, pip_count(pips[1])?];
    match lead {
        Some((lead, said)) if lead.unsigned_abs() != u64::from(pips[0].abs_diff(pips[1])) => {
            Err(Error::new(Fault::Contradiction, said))
        }
        _ => counts(game, pips).map(Some).ok_or_else(|| Error::new(Fault::BadPips, piece)),
    }
}

fn standing(groups: &[Group], style: Style) -> Result<Checkers, Error> {
    if let [Group { items, .. }] = groups
        && items.iter().all(|(item, _)| *item == Item::Start)
    {
        return Ok(Checkers::Board(Position::start(style.game)));
    }
    let first = style.side(&groups[0], true)?;
    let second = groups.get(1).map(|group| style.side(group, false)).transpose()?;
    let number = |who, point| style.number(who == Who::Mover, point);
    let broken = |error| broken_rule(error, [first, second.unwrap_or(first)], style.game, number);
    match second {
        Some(second) => Position::new(style.game, first, second).map(Checkers::Board).map_err(broken),
        None => one_side(style.game, first).map_err(broken),
    }
}

/// One side alone is checked against a lone checker that can be in nobody's way.
pub fn one_side(game: Game, side: Side) -> Result<Checkers, PositionError> {
    let mut lone = (1..=24).filter_map(|point| Side::new([(point, 1)]));
    let other = lone.find(|lone| game.all_across(lone.occupied()).0 & side.occupied().0 == 0).unwrap_or(Side::EMPTY);
    match Position::new(game, side, other) {
        // With its whole home taken the lone checker stands outside, where it is no side of long nardy.
        Ok(_) | Err(PositionError::MissingCheckers(Who::Other, _)) => Ok(Checkers::OneSide(game, side)),
        Err(error) => Err(error),
    }
}

/// The error for sides that make no position. It calls each side's points by their `number`.
pub fn broken_rule(error: PositionError, sides: [Side; 2], game: Game, number: impl Fn(Who, Point) -> Point) -> Error {
    let quoting = |fault, who: Who| Error::new(fault, &numbered_text(sides[who.index()], |point| number(who, point)));
    match error {
        PositionError::SharedPoint(point) => {
            Error::bare(Fault::SharedPoint([number(Who::Mover, point), number(Who::Other, game.across(point))], None))
        }
        PositionError::Finished => Error::bare(Fault::Finished),
        PositionError::BarInLong => Error::bare(Fault::BarInLong),
        PositionError::MissingCheckers(who, count) => quoting(Fault::MissingInLong(count), who),
        PositionError::ShutsIn(who) => quoting(Fault::ShutIn, who),
    }
}

/// The checkers that an item puts on one point, where that needs no settling.
pub fn stack(item: Item) -> Option<(Place, u32)> {
    match item {
        Item::Bare(number) => Some((Place::Number(number), 1)),
        Item::Pair(number, count) => Some((Place::Number(number), count)),
        Item::Stack(place, count) => Some((place, count)),
        _ => None,
    }
}

/// Reads one side. `point_of` gives the side's own point for a number.
pub fn side(group: &Group, game: Game, point_of: impl Fn(Point) -> Point, count_first: bool) -> Result<Side, Error> {
    let mut counts = [0_u32; 26];
    let mut off = None;
    let mut rest = None;
    for &(item, piece) in &group.items {
        let (place, count) = match item {
            Item::Product(count, number) if count_first => (Place::Number(number), count),
            Item::Product(number, count) => (Place::Number(number), count),
            Item::Rest(place) => (place, 0),
            Item::Start => {
                Position::start(game)
                    .mover()
                    .stacks()
                    .for_each(|(point, n)| counts[usize::from(point)] += u32::from(n));
                continue;
            }
            Item::Off(count) => {
                off = Some((count, piece));
                continue;
            }
            _ => stack(item).ok_or_else(|| Error::new(Fault::Garbled, piece))?,
        };
        let point = match place {
            Place::Own(point) => point,
            Place::Number(number @ 1..=25) => point_of(number as Point),
            Place::Number(_) => return Err(Error::new(Fault::BadPoint, piece)),
        };
        counts[usize::from(point)] = counts[usize::from(point)].saturating_add(count).min(1_000_000);
        rest = rest.or(matches!(item, Item::Rest(_)).then_some(point));
    }
    if let Some(point) = rest {
        let told = counts.iter().sum::<u32>() + off.map_or(0, |(off, _)| off);
        counts[usize::from(point)] += u32::from(CHECKERS).saturating_sub(told);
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
