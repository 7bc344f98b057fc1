//! Every legal play of a roll.

use super::position::{ahead_of, shuts_in};
use super::{BAR, CHECKERS, Dice, Game, HEAD, HOME, Point, Points, Position, Side};

/// One checker's way from a point to another, by one die or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}

/// One way to play a whole roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    side: Side,
    hits: Points,
    moves: [Move; 4],
    length: u8,
}

impl Play {
    /// The play of a side that cannot move.
    pub fn pass(position: Position) -> Self {
        Self { side: position.mover(), hits: Points(0), moves: [Move { from: 0, to: 0 }; 4], length: 0 }
    }

    /// The mover's checkers after the play.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The points on which a blot is hit.
    pub fn hits(&self) -> Points {
        self.hits
    }

    /// One move a die, in an order in which they can be made.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.length.into()]
    }

    /// Whether both leave the same board, by whatever steps.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.side == other.side && self.hits == other.hits
    }

    /// The position after the play, the mover still first.
    #[inline]
    pub fn applied_to(&self, position: Position) -> Position {
        position.after(self.side, self.hits)
    }
}

/// Slots in the table of plays already seen; a power of two, and over twice the plays of any roll.
const SLOTS: usize = 1 << 13;

/// A move generator. It keeps its buffers, so generating allocates nothing.
pub struct Plays {
    found: Vec<Play>,
    /// The most pips that any play found so far uses.
    used: u8,
    /// An open-addressed index into `found`: the round in the high half, the index in the low.
    seen: Box<[u32; SLOTS]>,
    round: u32,
}

/// What stays fixed while one roll is played.
pub(super) struct Turn {
    game: Game,
    closed: Points,
    blots: Points,
    /// The checkers that must stay on the head.
    pub(super) stay_on_head: u8,
    ahead_of_other: Points,
    /// The points from which the last die has already been played first, which gave the same plays.
    tried: u32,
}

impl Turn {
    pub(super) fn new(position: Position, dice: Dice) -> Self {
        let game = position.game();
        let other = position.other();
        let on_head = position.mover().on(HEAD);
        let closed = game.closed_by(other);
        let may_leave = if on_head == CHECKERS && dice.is_double() && matches!(dice.high(), 3 | 4 | 6) { 2 } else { 1 };
        let long = game == Game::Long;
        Self {
            game,
            closed,
            blots: if long { Points(0) } else { game.all_across(other.blots()) },
            stay_on_head: if long { on_head.saturating_sub(may_leave) } else { 0 },
            ahead_of_other: if long { ahead_of(other) } else { Points(0) },
            tried: 0,
        }
    }

    /// The points from which `side` can play `die`, the six-point rule aside.
    #[inline]
    fn sources(&self, side: Side, die: u8) -> u32 {
        let occupied = side.occupied().0;
        let mut sources = occupied & !(self.closed.0 << die) & u32::MAX << (die + 1);
        let rear = side.rear();
        if rear == BAR {
            sources &= 1 << BAR;
        } else if rear <= HOME {
            sources |= occupied & 1 << die.min(rear);
        } else if side.on(HEAD) <= self.stay_on_head {
            sources &= !(1 << HEAD);
        }
        sources
    }

    #[inline]
    pub(super) fn forbids(&self, side: Side) -> bool {
        self.game == Game::Long && shuts_in(side.occupied(), self.ahead_of_other)
    }
}

/// In which orders the checkers are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// From the rear forward only. For a double this gives each play once, unless the six-point rule interferes.
    RearFirst,
    Any,
    /// Every order is tried, and each is kept as a play of its own.
    Every,
}

impl Default for Plays {
    fn default() -> Self {
        Self { found: Vec::with_capacity(SLOTS / 2), used: 0, seen: Box::new([0; SLOTS]), round: 0 }
    }
}

impl Plays {
    /// The distinct legal plays; none when nothing can move.
    pub fn generate(&mut self, position: Position, dice: Dice) -> &[Play] {
        let turn = Turn::new(position, dice);
        let start = Play::pass(position);
        let high = dice.high();
        let low = dice.low();
        self.restart(0);
        if !dice.is_double() {
            let cut_off = self.walk(&turn, &start, &[high, low], 0, Order::Any);
            let tried = if cut_off { 0 } else { turn.sources(start.side, high) };
            self.walk(&Turn { tried, ..turn }, &start, &[low, high], 0, Order::Any);
        } else if self.walk(&turn, &start, &[high; 4], 0, Order::RearFirst) {
            self.restart(0);
            self.walk(&turn, &start, &[high; 4], 0, Order::Any);
        }
        &self.found
    }

    /// Each legal play once for every order in which its dice can be played.
    pub fn generate_orders(&mut self, position: Position, dice: Dice) -> &[Play] {
        let turn = Turn::new(position, dice);
        let start = Play::pass(position);
        self.restart(0);
        if dice.is_double() {
            self.walk(&turn, &start, &[dice.high(); 4], 0, Order::Every);
        } else {
            self.walk(&turn, &start, &[dice.high(), dice.low()], 0, Order::Every);
            self.walk(&turn, &start, &[dice.low(), dice.high()], 0, Order::Every);
        }
        &self.found
    }

    /// The plays of a side that nothing can block, as in a race.
    pub fn generate_alone(&mut self, side: Side, dice: Dice) -> &[Play] {
        self.generate(Position::imagined(Game::Short, side, Side::EMPTY), dice)
    }

    /// How many of the roll's pips can be played. A die that bears off counts in full.
    pub fn usable_pips(&mut self, position: Position, dice: Dice) -> u8 {
        self.generate(position, dice);
        self.used
    }

    /// The plays of the roll that was last asked about.
    pub fn last(&self) -> &[Play] {
        &self.found
    }

    fn restart(&mut self, used: u8) {
        self.found.clear();
        self.used = used;
        self.round += 1;
        if self.round == 1 << 16 {
            self.seen.fill(0);
            self.round = 1;
        }
    }

    /// Plays `dice` in order. Returns whether the six-point rule cut off any move.
    fn walk(&mut self, turn: &Turn, play: &Play, dice: &[u8], used: u8, order: Order) -> bool {
        let (&die, rest) = dice.split_first().expect("a die is left");
        let mut sources = turn.sources(play.side, die);
        if let (Order::RearFirst, Some(last)) = (order, play.moves().last()) {
            sources &= (2 << last.from) - 1;
        }
        let tried = if rest.is_empty() { turn.tried } else { 0 };
        let mut moved = sources & tried != 0;
        let mut cut_off = false;
        for from in Points(sources & !tried) {
            let to: Point = from.saturating_sub(die);
            let mut next = Play { side: play.side.moved(from, to), length: play.length + 1, ..*play };
            if turn.forbids(next.side) {
                cut_off = true;
                continue;
            }
            moved = true;
            next.hits.0 |= turn.blots.0 & 1 << to;
            next.moves[usize::from(play.length)] = Move { from, to };
            if rest.is_empty() || next.side.is_empty() {
                self.keep(&next, used + dice.iter().sum::<u8>(), order);
            } else {
                cut_off |= self.walk(turn, &next, rest, used + die, order);
            }
        }
        if !moved && used > 0 {
            self.keep(play, used, order);
        }
        cut_off
    }

    /// Records a play unless another uses more pips, which is also the rule of the larger die.
    #[inline]
    fn keep(&mut self, play: &Play, used: u8, order: Order) {
        if used < self.used {
            return;
        }
        if used > self.used {
            self.restart(used);
        }
        if order == Order::Any {
            let mut slot = play.side.fingerprint() as usize % SLOTS;
            while self.seen[slot] >> 16 == self.round {
                let earlier = &self.found[self.seen[slot] as usize & 0xffff];
                if earlier.is_same_as(play) {
                    return;
                }
                slot = (slot + 1) % SLOTS;
            }
            self.seen[slot] = self.round << 16 | self.found.len() as u32;
        }
        self.found.push(*play);
    }
}
