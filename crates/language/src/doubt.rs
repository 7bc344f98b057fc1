//! Texts that can be read in more than one way. Each way is tried, and the rules of the game sift the readings.

use std::cell::Cell;

use serde::Deserialize;

use super::{Checkers, Error, Fault, Reading, Warning};

/// The most ways in which one text is read, which keeps the work linear in its length.
const MAX_WAYS: usize = 8;

/// A kind of doubt. One choice holds for every doubt of that kind in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// `выкинул 6 1`, `… 2-1`: a roll, or checkers.
    Dice,
    /// `ду ек` is 2-1 to some and 1-1 to others.
    NamedRoll,
    /// `удвоил`, with nobody named.
    Doubler,
    /// `куб у меня 92`: the cube's owner, or the label of a side. `куб не мой`: the other side's, or nobody's.
    Holder,
    /// `5:3 матч до 7`: a score, or the last stack.
    Stack,
    /// A score or the last stack, where a score is usual. The doubt counts only if the score leaves a position that looks wrong.
    Score,
    /// `мне осталось 20`: points of the match, or pips.
    Points,
    /// `две на 5 и 2`: one on each, or three in all.
    OneEach,
    /// `брать?` from a writer who leads: their own take, or the opponent's.
    Taker,
    /// A number or a lead that could be either side's.
    Side,
    /// A point of the opponent's in a correction: by their own numbers, or by the picture's.
    Numbering,
    /// A point of the opponent's in a correction to a race, where their own numbers are usual.
    RaceNumbering,
    /// `у него 4:3 1:2` as a correction: those points, or the whole side.
    WholeSide,
    /// `я чёрными` of a position on the screen: the other checkers, or the same in another colour.
    Colour,
    /// `дом 2 2 3 3 2 1, у него 3 3 2 2 2 2`: six checkers, or the counts of another home board.
    HomeCounts,
}

impl Doubt {
    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// One way of reading a text.
#[derive(Default)]
pub struct Way {
    /// The doubts that are taken the second way.
    turned: u16,
    met: Cell<u16>,
}

impl Way {
    /// Notes a doubt. Returns whether this way takes the less usual reading of it.
    pub fn turns(&self, doubt: Doubt) -> bool {
        self.met.set(self.met.get() | doubt.bit());
        self.turned & doubt.bit() != 0
    }
}

/// The one reading that is left when every way has been tried, but for the `settled` doubts. Several are an error.
pub fn settle(settled: &[Doubt], read: impl Fn(&Way) -> Result<Reading, Error>) -> Result<Reading, Error> {
    let open = !settled.iter().fold(0, |bits, doubt| bits | doubt.bit());
    let weak = Doubt::Score.bit() | Doubt::RaceNumbering.bit();
    let mut ways = vec![0];
    let mut results = Vec::new();
    while results.len() < MAX_WAYS
        && let Some(&turned) = ways.get(results.len())
    {
        let way = Way { turned, ..Way::default() };
        let result = read(&way);
        let is_sound = result.as_ref().is_ok_and(|reading| !looks_wrong(reading));
        let met = way.met.get() & open & if is_sound { !weak } else { u16::MAX };
        for next in (0..u16::BITS).map(|bit| turned | met & 1 << bit) {
            if !ways.contains(&next) {
                ways.push(next);
            }
        }
        results.push(result);
    }
    let any_sound = results.iter().flatten().any(|reading| !looks_wrong(reading));
    // A weak doubt counts only where it corrects the usual reading.
    let counts = |turned: u16| any_sound || results[0].is_err() || turned & weak == 0;
    let counted = results.iter().zip(&ways).filter(|&(_, &turned)| counts(turned)).flat_map(|(result, _)| result);
    // A score with no position is not one side's checkers.
    let has_only_options = results[0].as_ref().is_err_and(|error| error.fault == Fault::OnlyOptions);
    let counted = counted.filter(|reading| !has_only_options || reading.query.pips().is_some());
    let mut best: Vec<&Reading> = Vec::new();
    for reading in counted.filter(|reading| !any_sound || !looks_wrong(reading)) {
        if best.iter().all(|known| known.query != reading.query) {
            best.push(reading);
        }
    }
    match best[..] {
        [] => results.swap_remove(0),
        [reading] => Ok(reading.clone()),
        _ => Err(Error::bare(Fault::Ambiguous(best.iter().take(4).map(|reading| reading.query).collect()))),
    }
}

/// Legal, but less likely to be meant than any reading that is not so.
fn looks_wrong(reading: &Reading) -> bool {
    let misses_checkers = reading.warnings.iter().any(|warning| matches!(warning, Warning::MissingCheckers(..)));
    misses_checkers || matches!(reading.query.subject.checkers, Checkers::OneSide(..))
}
