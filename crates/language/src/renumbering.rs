//! Which numbering a typed position is in. The text is read in each, and the readings are weighed by how likely they
//! are in play.

use nardy::{BAR, CHECKERS, Game, HEAD, Side};

use super::draft::{Draft, Item, Place};
use super::{Checkers, Defaults, Error, Fault, Numbering, Query, Reading, Warning, board, habits};

// These margins are differences of `habits::log_odds`. Another reading is in question unless the one that would be
// answered leads it by the margin.

/// In the engine's games a true reading hardly ever trails a wrong one by this much.
const SAFE_LEAD: f32 = 6.0;
/// The margin where only the other reading lists each side from the rear, as most people do.
const LEAD_OUT_OF_ORDER: f32 = 9.0;
/// The margin where only the reading that would be answered is in that order.
const LEAD_IN_ORDER: f32 = 0.0;
/// The margin where, besides, the other reading would list the points backward, which few people do.
const LEAD_OVER_BACKWARD: f32 = -3.0;
/// The margin where such a backward reading is a likely board in itself. Those who count from the head may well begin
/// with their highest number, and their text then looks like the usual one for the mirror image of their board.
const LEAD_OVER_LIKELY_MIRROR: f32 = 2.0;
/// The margin where a text in order names the head in words. All readings then agree on the tallest stack.
const LEAD_WITH_NAMED_HEAD: f32 = -2.0;
/// The margin where a text names its numbering.
const LEAD_IF_NAMED: f32 = -SAFE_LEAD;
/// How much rarer it is to count a common numbering from the side that does not usually give it.
const OTHER_SIDE: f32 = 3.0;
/// The odds at which a side that lacks checkers is taken for a bear-off that is counted up, and not for the commonest typo.
const SURE_BEAR_OFF: f32 = 3.0;

/// One way to take the numbers of a text.
#[derive(Clone, Copy)]
pub struct Supposition {
    pub numbering: Numbering,
    /// See [`Draft::counts_from_other_side`].
    pub counts_from_other_side: bool,
}

impl Supposition {
    /// Every way to number long nardy. One side alone reads alike in some of them, and the first of those names it.
    const ALL: [Self; 6] = [
        Self::usual(Numbering::Own),
        Self::usual(Numbering::FromHead),
        Self::usual(Numbering::Board),
        Self::usual(Numbering::Shared),
        Self { numbering: Numbering::Board, counts_from_other_side: true },
        Self { numbering: Numbering::Shared, counts_from_other_side: true },
    ];

    const fn usual(numbering: Numbering) -> Self {
        Self { numbering, counts_from_other_side: false }
    }

    pub fn apply(self, draft: &mut Draft) {
        draft.numbering = Some(self.numbering);
        draft.counts_from_other_side = self.counts_from_other_side;
    }
}

/// The reading of a text once its numbering is weighed. `typed` is the text as it stands, `draft` gives its words,
/// and `read` reads it under another supposition.
pub fn weighed<'a>(
    typed: Result<Reading, Error>,
    defaults: Defaults,
    draft: impl FnOnce() -> Option<Draft<'a>>,
    read: impl Fn(Supposition) -> Option<Reading>,
) -> Result<Reading, Error> {
    let is_open = match &typed {
        Ok(reading) => is_worth_weighing(reading.query),
        Err(error) => matches!(error.fault, Fault::SharedPoint(..) | Fault::MissingInLong(_) | Fault::ShutIn),
    };
    let Some(draft) = is_open.then(draft).flatten() else { return typed };
    // The bot and its editor write «своя» to say that an odd position is meant as it stands.
    if draft.numbering == Some(Numbering::Own) && typed.is_ok() {
        return typed;
    }
    match draft.game.unwrap_or(defaults.game) {
        Game::Short => in_short(typed, draft.numbering.is_some(), draft.numbering.unwrap_or(defaults.numbering), read),
        Game::Long => in_long(typed, draft, defaults, read),
    }
}

fn is_worth_weighing(query: Query) -> bool {
    match query.subject.checkers {
        Checkers::Board(position) => position.game() == Game::Long || position.sides().into_iter().any(is_mostly_back),
        Checkers::OneSide(game, side) => game == Game::Long && side.checkers() == CHECKERS,
        Checkers::Pips(..) => false,
    }
}

/// Whether over half of a side's checkers stand in the opponent's home.
fn is_mostly_back(side: Side) -> bool {
    2 * (side.above(18).checkers() - side.on(BAR)) > side.checkers()
}

/// Short backgammon has only two readings, and the wrong one mostly puts the second side into the first's home.
fn in_short(
    typed: Result<Reading, Error>,
    is_named: bool,
    numbering: Numbering,
    read: impl Fn(Supposition) -> Option<Reading>,
) -> Result<Reading, Error> {
    let numbering = if numbering.is_common(Game::Short) { Numbering::Own } else { Numbering::Shared };
    let Some(other) = read(Supposition::usual(numbering)) else { return typed };
    let sides = |reading: &Reading| reading.query.position().map(|position| position.sides()).into_iter().flatten();
    let sides_back = |reading: &Reading| sides(reading).filter(|&side| is_mostly_back(side)).count();
    match typed {
        Ok(mut reading) => {
            if !is_named && sides_back(&other) < sides_back(&reading) {
                reading.warnings.insert(0, Warning::CheckNumbering(other.query));
            }
            Ok(reading)
        }
        Err(_) if sides_back(&other) == 0 && other.query.has_sound_board() => Ok(warned(other, Warning::Renumbered)),
        Err(error) => Err(with_way_out(error, other.query)),
    }
}

/// One reading of a position of long nardy.
#[derive(Clone)]
struct Rival {
    reading: Reading,
    log_odds: f32,
    /// Whether the text, so read, lists each side's checkers from the rear.
    is_in_order: bool,
}

impl Rival {
    fn new(reading: Reading, draft: &Draft, defaults: Defaults) -> Self {
        let log_odds = match reading.query.subject.checkers {
            Checkers::Board(position) => habits::log_odds(position.sides()),
            // One side alone is taken to meet an opponent who stands the same way.
            Checkers::OneSide(_, side) => habits::log_odds([side; 2]),
            Checkers::Pips(..) => f32::MIN,
        };
        let log_odds = if draft.counts_from_other_side { log_odds - OTHER_SIDE } else { log_odds };
        Self { reading, log_odds, is_in_order: board::is_listed_from_the_rear(draft, defaults) }
    }
}

fn in_long(
    typed: Result<Reading, Error>,
    mut draft: Draft,
    defaults: Defaults,
    read: impl Fn(Supposition) -> Option<Reading>,
) -> Result<Reading, Error> {
    let is_named = draft.numbering.is_some();
    let as_typed = typed.map(|reading| Rival::new(reading, &draft, defaults));
    let mut rivals: Vec<_> = as_typed.iter().cloned().collect();
    for supposition in Supposition::ALL {
        if let Some(reading) = read(supposition)
            && rivals.iter().all(|rival| rival.reading.query.subject.checkers != reading.query.subject.checkers)
        {
            supposition.apply(&mut draft);
            rivals.push(Rival::new(reading, &draft, defaults));
        }
    }
    rivals.sort_by(|a, b| b.log_odds.total_cmp(&a.log_odds));
    let is_legal = as_typed.is_ok();
    let answered = match (as_typed, rivals.first()) {
        (Ok(typed), _) => typed,
        (Err(error), Some(best)) if best.reading.query.position().is_some() => {
            let needed = if matches!(error.fault, Fault::MissingInLong(_)) { SURE_BEAR_OFF } else { 0.0 };
            if best.log_odds < needed {
                return Err(if best.log_odds > -SAFE_LEAD { with_way_out(error, best.reading.query) } else { error });
            }
            best.clone()
        }
        (Err(error), _) => return Err(error),
    };
    let is_trusted = is_legal && (is_named || answered.reading.query.position().is_none());
    let names_head =
        draft.checkers().any(|item| matches!(item, Item::Stack(Place::Own(HEAD), _) | Item::Rest(Place::Own(HEAD))));
    let counts_up = |rival: &Rival| rival.reading.query.viewpoint.numbering.counts_up(Game::Long);
    let is_in_question = |rival: &&Rival| {
        let is_backward = answered.is_in_order && !rival.is_in_order && counts_up(&answered) != counts_up(rival);
        let safe_lead = if is_trusted {
            LEAD_IF_NAMED
        } else if is_backward && rival.log_odds > 0.0 {
            LEAD_OVER_LIKELY_MIRROR
        } else if answered.is_in_order && names_head {
            LEAD_WITH_NAMED_HEAD
        } else if !answered.is_in_order && rival.is_in_order {
            LEAD_OUT_OF_ORDER
        } else if answered.is_in_order == rival.is_in_order {
            SAFE_LEAD
        } else if is_backward {
            LEAD_OVER_BACKWARD
        } else {
            LEAD_IN_ORDER
        };
        let is_near_the_best = rivals[0].log_odds - rival.log_odds < safe_lead.max(SAFE_LEAD);
        rival.reading.query != answered.reading.query
            && answered.log_odds - rival.log_odds < safe_lead
            && is_near_the_best
    };
    let others: Vec<_> = rivals.iter().filter(is_in_question).map(|rival| rival.reading.query).collect();
    Ok(if !others.is_empty() {
        warned(answered.reading, Warning::WhichNumbering(others))
    } else if is_legal {
        answered.reading
    } else {
        warned(answered.reading, Warning::Renumbered)
    })
}

fn warned(mut reading: Reading, warning: Warning) -> Reading {
    reading.warnings.insert(0, warning);
    reading
}

/// Adds to an error the reading that is legal, though too odd to be taken unasked.
fn with_way_out(error: Error, other: Query) -> Error {
    match error.fault {
        Fault::SharedPoint(points, _) => Error { fault: Fault::SharedPoint(points, Some(Box::new(other))), ..error },
        _ => error,
    }
}
