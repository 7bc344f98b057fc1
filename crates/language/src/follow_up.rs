//! A message that changes one thing about a position that already stands, or asks about it.

use nardy::{BAR, Game, Point, Position, Who};

use super::board::{self, Group};
use super::doubt::{Doubt, Way};
use super::draft::{Correction, Draft, Gap, Item, Lead, Place, SaidEdit};
use super::edit::Edit;
use super::lexer::Lexed;
use super::terms::{self, Origin};
use super::words::{Label, Word};
use super::{Checkers, Error, Fault, Query, Question, Reading};

/// The position that a follow-up is about.
#[derive(Clone, Copy)]
pub struct Standing {
    pub query: Query,
    pub origin: Origin,
    /// The position's colours are those of a real board, so `я чёрными` says which checkers are the writer's.
    pub is_from_picture: bool,
}

/// What a draft is to the position that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Options, a question, or corrections that have a verb.
    Terms,
    /// `6-5`
    Roll,
    /// `а при 4-2?` in a match, where that can be no roll.
    Score,
    /// `а если у него 102?`
    Counts,
    /// `на 6 две`
    Stacks,
    /// `у него 4:3`, after the writer's side alone.
    SecondSide,
}

/// `None` for a draft that stands on its own.
pub fn kind(draft: &Draft, last: Query) -> Option<Kind> {
    let groups = board::groups(draft);
    let has_cue = draft.words.has_any(&[Word::Cue, Word::Also]) || draft.denied.is_some();
    let count = draft.checkers().count();
    let is_theirs = |group: &Group| group.label.is_some_and(|label| !label.is_writer(last.viewpoint.dark));
    let only = |wanted: fn(Item) -> bool| draft.checkers().all(wanted);
    let is_parted = draft.items.iter().any(|(item, _)| matches!(item, Item::Gap(Gap::Sign) | Item::Both));
    // `первый ход 6-4` in a game that has just begun is about that game.
    let restates =
        last.is_opening() && !draft.words.has(Word::Start) && draft.game.is_none_or(|game| game == last.game());
    let besides_start: Vec<_> = draft.checkers().filter(|&item| !(restates && item == Item::Start)).collect();
    let is_against = draft.words.has(Word::Versus);
    let is_worded = draft.words.has(Word::On) && only(|item| matches!(item, Item::Stack(..)));
    if besides_start.is_empty() {
        return (count > 0 || draft.says_something()).then_some(Kind::Terms);
    }
    let is_roll = !is_parted && groups.len() == 1 && board::lone_roll(&besides_start).is_some() && !is_worded;
    if is_roll && last.position().is_some() {
        return draft.dice.is_none().then_some(Kind::Roll);
    }
    let may_be_score = last.subject.stakes.score().is_some_and(|score| is_score(&besides_start, score.length()));
    if may_be_score && draft.labels().next().is_none() {
        return Some(Kind::Score);
    }
    match last.subject.checkers {
        Checkers::Pips(..) if only(|item| matches!(item, Item::Bare(7..))) => {
            (count == 1 && draft.lead.is_none() && (!is_parted || is_against) || count == 2 && has_cue)
                .then_some(Kind::Counts)
        }
        Checkers::OneSide(..) if groups.len() == 1 && is_theirs(&groups[0]) => Some(Kind::SecondSide),
        Checkers::Board(_) if !is_parted && only(is_stack) => {
            let is_correction = has_cue || is_worded && (count == 1 || names_points_first(draft));
            let is_one_side = groups.len() == 1 && (is_correction || is_theirs(&groups[0]));
            (is_one_side && draft.game.is_none()).then_some(Kind::Stacks)
        }
        _ => None,
    }
}

fn is_score(items: &[Item], length: u32) -> bool {
    matches!(*items, [Item::Pair(mine, theirs)] if mine.max(theirs) < length)
}

/// `на 6 три, а на 5 четыре`, with no side named.
fn names_points_first(draft: &Draft) -> bool {
    let begins_with_a_number = |piece: &str| Lexed::new(piece).reader().token(0).is_numeric();
    draft.labels().next().is_none() && !draft.items.iter().any(|(_, piece)| begins_with_a_number(piece))
}

fn is_stack(item: Item) -> bool {
    matches!(item, Item::Stack(_, ..=15) | Item::Pair(..=25, ..=15) | Item::Bare(..=25))
}

/// The standing position with what the draft states, and as its question takes it to be.
pub fn read(draft: &mut Draft, kind: Kind, standing: Standing, way: &Way) -> Result<[Reading; 2], Error> {
    let mut query = coloured(draft, standing, way);
    if draft.swap.is_some() {
        query = query.sides_swapped().with_dark_checkers(query.viewpoint.dark != query.position().is_some());
    }
    query = in_game(draft, query)?;
    let side = draft.labels().last();
    let mut corrections: Vec<_> = draft.corrections.iter().map(|&(correction, _)| correction).collect();
    match kind {
        Kind::Terms => query = with_leader(draft, query, way),
        // After a race, `у него 4:3` may as well be all his checkers.
        Kind::Roll if is_lone_stack(draft, query) && way.turns(Doubt::Dice) => query = with_side(draft, query)?,
        Kind::Roll => {
            draft.dice = board::lone_roll(&draft.checkers().filter(|&item| item != Item::Start).collect::<Vec<_>>());
            draft.turn = draft.turn.or(side);
        }
        Kind::Score => draft.take_pair_as_score(),
        Kind::Counts => query = with_counts(draft, query, way)?,
        Kind::SecondSide => query = with_side(draft, query)?,
        // `а если у него три`: on which point, or how many?
        Kind::Stacks
            if draft.words.has(Word::Spelled)
                && matches!(draft.checkers().collect::<Vec<_>>()[..], [Item::Bare(_)]) =>
        {
            return Err(Error::bare(Fault::NoPosition));
        }
        Kind::Stacks if draft.checkers().count() > 1 && !names_points_first(draft) && way.turns(Doubt::WholeSide) => {
            query = with_side(draft, query)?
        }
        Kind::Stacks => corrections.extend(draft.checkers().filter_map(|item| {
            let (place, count) = board::stack(item)?;
            let edit = if draft.words.has(Word::Also) { SaidEdit::Add(place) } else { SaidEdit::Set(place) };
            Some(Correction { edit, side, count })
        })),
    }
    if !corrections.is_empty() {
        let edits: Result<Vec<_>, _> = corrections.iter().map(|&correction| edit(correction, query, way)).collect();
        query = query.edited(&edits?)?;
    }
    if let Some((lead, piece)) = draft.lead {
        query = with_lead(lead, query, way).ok_or_else(|| Error::new(Fault::Garbled, piece))?;
    }
    // The other side's roll comes after the one that stands.
    if draft.dice.is_some() && draft.turn.is_some_and(|side| who(side, query) == Who::Other) {
        query = query.after_roll().unwrap_or(query);
    }
    query = query.numbered(draft.numbering.unwrap_or(query.viewpoint.numbering));
    let stated = terms::stated(draft, query, query.viewpoint.dark, standing.origin)?;
    let asked = terms::as_asked(draft, stated, query.viewpoint.dark, standing.origin, way);
    Ok([stated, asked].map(|query| {
        let reading = Reading { query, question: draft.question, warnings: Vec::new() }.with_term_warnings();
        if standing.origin == Origin::Id { reading } else { reading.with_board_warnings() }
    }))
}

fn is_lone_stack(draft: &Draft, query: Query) -> bool {
    let has_colon = draft.items.iter().any(|(item, piece)| matches!(item, Item::Pair(..)) && piece.contains(':'));
    has_colon && draft.labels().next().is_some() && query.position().is_some_and(|position| !position.has_contact())
}

fn coloured(draft: &Draft, Standing { query, is_from_picture, .. }: Standing, way: &Way) -> Query {
    match draft.dark {
        Some(dark) if dark != query.viewpoint.dark && query.position().is_some() => {
            if is_from_picture {
                // A picture's cube stays with its colour, and its roll is now the writer's to play.
                let query = if query.subject.dice.is_some() {
                    query.seen_by_writer().with_dice(query.subject.dice)
                } else {
                    query
                };
                return query.sides_swapped().with_dark_checkers(dark).with_cube(query.subject.cube.flipped());
            }
            let is_same = query.sides_swapped() == query;
            let keeps_checkers = !is_same && way.turns(Doubt::Colour);
            let query = if keeps_checkers { query } else { query.sides_swapped() };
            query.with_dark_checkers(dark)
        }
        _ => query,
    }
}

/// The last counts or checkers in the game that the draft names, where they mean the same in both.
fn in_game(draft: &Draft, query: Query) -> Result<Query, Error> {
    let Some(game) = draft.game.filter(|&game| game != query.game()) else { return Ok(query) };
    let checkers = match query.subject.checkers {
        Checkers::Pips(_, pips) => Some(Checkers::Pips(game, pips)),
        Checkers::Board(_) if query.is_opening() => Some(Checkers::Board(Position::start(game))),
        Checkers::Board(position) if position.sides().iter().all(|side| side.is_home()) => {
            Position::new(game, position.mover(), position.other()).ok().map(Checkers::Board)
        }
        _ => None,
    };
    Ok(query.with_checkers(checkers.ok_or(Error::bare(Fault::OtherGame))?))
}

fn who(label: Label, query: Query) -> Who {
    if label.is_writer(query.viewpoint.dark) { query.viewpoint.writer } else { query.viewpoint.writer.flipped() }
}

fn with_counts(draft: &Draft, query: Query, way: &Way) -> Result<Query, Error> {
    let mut pips = query.pips().unwrap_or_default();
    if draft.denied.is_some_and(|denied| !pips.contains(&denied)) && draft.checkers().count() == 1 {
        let count = draft.items.iter().find(|(item, _)| item.is_checkers());
        return Err(Error::new(Fault::OneCount, count.map_or("", |&(_, piece)| piece)));
    }
    let groups = board::groups(draft);
    let first = match (groups[0].label, groups.get(1).and_then(|group| group.label)) {
        (Some(label), _) => who(label, query),
        (None, Some(second)) => who(second, query).flipped(),
        (None, None) if draft.checkers().count() == 2 => query.viewpoint.writer,
        (None, None) if draft.words.has(Word::Versus) => query.viewpoint.writer.flipped(),
        (None, None) => {
            let denied =
                Who::BOTH.into_iter().find(|who| Some(pips[who.index()]) == draft.denied && pips[0] != pips[1]);
            denied.unwrap_or_else(|| {
                if way.turns(Doubt::Side) { query.viewpoint.writer.flipped() } else { query.viewpoint.writer }
            })
        }
    };
    let counts = draft
        .items
        .iter()
        .filter_map(|&(item, piece)| if let Item::Bare(count) = item { Some((count, piece)) } else { None });
    for (who, count) in [first, first.flipped()].into_iter().zip(counts) {
        pips[who.index()] = board::pip_count(count)?;
    }
    let checkers = board::counts(query.game(), pips).ok_or(Error::bare(Fault::BadPips))?;
    Ok(query.with_checkers(checkers))
}

/// `это он ведёт`, where the score or the counts have it the other way round. If both do, either may be meant.
fn with_leader(draft: &mut Draft, query: Query, way: &Way) -> Query {
    let Some(label) = draft.leading else { return query };
    let leader = who(label, query);
    let says_more = draft.lead.is_some() || draft.swap.is_some() || !draft.stakes.piece.is_empty();
    if says_more || draft.stakes.leader.is_some() || draft.question != Some(Question::Pips) {
        return query;
    }
    let is_behind = |[own, other]: [u32; 2]| own < other;
    let trails_in_match = query.subject.stakes.score().is_some_and(|score| is_behind(leader.first(score.points())));
    match query.subject.checkers {
        Checkers::Pips(game, [mover, other])
            if is_behind(leader.flipped().first([mover, other])) && (!trails_in_match || way.turns(Doubt::Side)) =>
        {
            query.with_checkers(Checkers::Pips(game, [other, mover]))
        }
        _ => {
            draft.stakes.leader = trails_in_match.then_some(label);
            query
        }
    }
}

/// The counts with another lead. Either side's may be the one that changes.
fn with_lead(lead: Lead, query: Query, way: &Way) -> Option<Query> {
    let Checkers::Pips(game, pips) = query.subject.checkers else { return None };
    let side = who(lead.side, query);
    let [own, other] = side.first(pips).map(i64::from);
    let changed = match (way.turns(Doubt::Side), lead.is_comparative) {
        (_, false) if other - own == lead.pips => [own, other],
        (false, true) => [own - lead.pips, other],
        (false, false) => [own, own + lead.pips],
        (true, _) => [other - lead.pips, other],
    };
    let [Ok(mover), Ok(other)] = side.first(changed).map(u32::try_from) else { return None };
    Some(query.with_checkers(board::counts(game, [mover, other])?))
}

/// The position with one side as the draft has it.
fn with_side(draft: &Draft, query: Query) -> Result<Query, Error> {
    let group = &board::groups(draft)[0];
    let who = group.label.map_or(query.viewpoint.writer, |label| who(label, query));
    let side = board::side(group, query.game(), |number| query.point(who, number), false)?;
    let other = match query.subject.checkers {
        Checkers::Board(position) => position.sides()[who.flipped().index()],
        Checkers::OneSide(_, side) => side,
        Checkers::Pips(..) => return Err(Error::bare(Fault::NoPosition)),
    };
    let sides = who.first([side, other]);
    let position = Position::new(query.game(), sides[0], sides[1])
        .map_err(|error| board::broken_rule(error, sides, query.game(), |who, point| query.number(who, point)))?;
    Ok(query.with_checkers(Checkers::Board(position)))
}

/// Whose checkers a correction is about, and on which of their own points.
fn edit(Correction { edit, side, count }: Correction, query: Query, way: &Way) -> Result<Edit, Error> {
    let position = query.position().ok_or(Error::bare(Fault::NoPosition))?;
    let (SaidEdit::Set(place) | SaidEdit::Add(place) | SaidEdit::Remove(place) | SaidEdit::Shift(place, _)) = edit;
    let opponent = query.viewpoint.writer.flipped();
    let point = |place, who: Who, as_pictured: bool| match place {
        Place::Own(point) => Ok(point),
        Place::Number(number @ 1..=24) if as_pictured && who == opponent => {
            Ok(position.game().across(query.point(query.viewpoint.writer, number as Point)))
        }
        Place::Number(number @ 1..=25) => Ok(query.point(who, number as Point)),
        Place::Number(number) => Err(Error::new(Fault::BadPoint, &number.to_string())),
    };
    // With no side named, a number is the picture's, and the checkers are those that stand there.
    let theirs_stand = matches!(place, Place::Number(..=24))
        && position.sides()[opponent.index()].on(point(place, opponent, true)?) > 0;
    let who = side.map_or(if theirs_stand { opponent } else { query.viewpoint.writer }, |label| who(label, query));
    let doubt = if position.has_contact() { Doubt::Numbering } else { Doubt::RaceNumbering };
    let as_pictured = side.is_none() || who == opponent && way.turns(doubt);
    let at = point(place, who, as_pictured)?;
    if at == BAR && position.game() == Game::Long {
        return Err(Error::bare(Fault::BarInLong));
    }
    let count = count.min(16) as u8;
    Ok(match edit {
        SaidEdit::Set(_) => Edit::Set(who, at, count),
        SaidEdit::Add(_) => Edit::Add(who, at, count),
        SaidEdit::Remove(_) => Edit::Remove(who, at, count),
        SaidEdit::Shift(_, to) => Edit::Shift { who, from: at, to: point(to, who, as_pictured)?, count },
    })
}
