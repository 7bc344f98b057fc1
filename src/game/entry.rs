//! A play that is being entered a die at a time. Only the rules decide what is offered and in which order.

use std::cmp::Reverse;
use std::collections::HashSet;

use nardy::{Dice, Move, Play, Plays, Point, Position, Side};

/// When no more plays than this are left, each is offered whole.
const FEW: usize = 6;

pub struct Entry {
    position: Position,
    dice: Dice,
    made: Vec<Move>,
    /// The legal plays that begin with `made`, in every order of their moves.
    orders: Vec<Play>,
}

/// Moves that may be made next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extension {
    pub moves: Vec<Move>,
    /// The roll is used up by them.
    pub is_last: bool,
}

/// Moves as pairs of points, which is how buttons and the database hold them.
pub fn pairs_of(moves: &[Move]) -> Vec<[Point; 2]> {
    moves.iter().map(|step| [step.from, step.to]).collect()
}

pub fn moves_of(pairs: &[[Point; 2]]) -> Vec<Move> {
    pairs.iter().map(|&[from, to]| Move { from, to }).collect()
}

/// What tells one play from another.
fn result(play: &Play) -> (Side, u32) {
    (play.side(), play.hits().0)
}

impl Entry {
    /// `None` unless a legal play begins with `made`.
    pub fn new(position: Position, dice: Dice, made: &[Move]) -> Option<Self> {
        let mut plays = Plays::default();
        let orders = plays.generate_orders(position, dice).iter().filter(|play| play.moves().starts_with(made));
        let orders: Vec<_> = orders.copied().collect();
        (!orders.is_empty()).then(|| Self { position, dice, made: made.to_vec(), orders })
    }

    pub fn made(&self) -> &[Move] {
        &self.made
    }

    /// The board with the moves made so far.
    pub fn board(&self) -> Position {
        self.position.after_any_moves(&self.made).unwrap_or(self.position)
    }

    /// The play, once the roll is used up.
    pub fn play(&self) -> Option<Play> {
        self.orders.iter().find(|play| play.moves().len() == self.made.len()).copied()
    }

    /// The fewest further moves that bring a checker to a point, if any legal play does.
    pub fn way_to(&self, point: Point) -> Option<&[Move]> {
        let ways = self.orders.iter().filter_map(|play| {
            let rest = &play.moves()[self.made.len()..];
            Some(&rest[..=rest.iter().position(|step| step.to == point)?])
        });
        ways.min_by_key(|way| way.len())
    }

    /// Whether the moves made so far can become this play.
    #[cfg(feature = "internals")]
    pub fn leads_to(&self, play: &Play) -> bool {
        self.orders.iter().any(|order| order.is_same_as(play))
    }

    /// The ways on: the larger die first, and the rearmost checker first. If they are more than `room`, the moves of
    /// the smaller die are left out, but for those without which some play could not be made.
    pub fn extensions(&self, room: usize) -> Vec<Extension> {
        let done = self.made.len();
        let mut seen = HashSet::new();
        let plays: Vec<_> = self.orders.iter().filter(|play| seen.insert(result(play))).collect();
        if plays.len() <= FEW {
            let mut rests: Vec<_> = plays.iter().map(|play| play.moves()[done..].to_vec()).collect();
            rests
                .sort_by_key(|rest| Reverse(rest.iter().map(|step| (step.from, Reverse(step.to))).collect::<Vec<_>>()));
            return rests.into_iter().map(|moves| Extension { moves, is_last: true }).collect();
        }
        let next = |play: &Play| play.moves().get(done).copied();
        let mut steps: Vec<_> = self.orders.iter().filter_map(next).collect();
        steps.sort_unstable_by_key(|&step| (!self.takes_larger_die(step), Reverse(step)));
        steps.dedup();
        let after = |step: Move| self.orders.iter().filter(move |play| next(play) == Some(step));
        if steps.len() > room {
            let mut reached = HashSet::new();
            steps.retain(|&step| {
                let known = reached.len();
                reached.extend(after(step).map(result));
                self.takes_larger_die(step) || reached.len() > known
            });
        }
        let is_last = |step| after(step).any(|play| play.moves().len() == done + 1);
        steps.into_iter().map(|step| Extension { moves: vec![step], is_last: is_last(step) }).collect()
    }

    /// Whether some ways on are left out of so much `room`.
    pub fn is_abridged(&self, room: usize) -> bool {
        self.extensions(room).len() < self.extensions(usize::MAX).len()
    }

    /// Of a double, every move does.
    pub fn takes_larger_die(&self, step: Move) -> bool {
        self.dice.is_double() || step.from - step.to != self.dice.low()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use nardy::Game;

    use super::*;

    /// Every play that the extensions lead to, each with the most presses that it takes.
    fn reach(entry: &Entry, room: usize, presses: usize, found: &mut Vec<(Play, usize)>) {
        for Extension { moves, is_last } in entry.extensions(room) {
            let next = Entry::new(entry.position, entry.dice, &[entry.made(), &moves].concat()).unwrap();
            assert_eq!(next.play().is_some(), is_last);
            match next.play() {
                Some(play) => found.push((play, presses + 1)),
                None => reach(&next, room, presses + 1, found),
            }
        }
    }

    #[test]
    fn exactly_the_legal_plays_can_be_entered_with_a_press_a_die() {
        let mut checked = 0;
        for (game, room) in [(Game::Short, 100), (Game::Short, 8), (Game::Long, 100), (Game::Long, 8)] {
            for turn in engine::self_play(game, &mut Rng::with_seed(room as u64)) {
                let legal: HashSet<_> =
                    Plays::default().generate(turn.position, turn.dice).iter().map(result).collect();
                if legal.len() >= 40 {
                    continue;
                }
                let Some(entry) = Entry::new(turn.position, turn.dice, &[]) else { continue };
                let mut found = Vec::new();
                reach(&entry, room, 0, &mut found);
                assert_eq!(found.iter().map(|(play, _)| result(play)).collect::<HashSet<_>>(), legal);
                assert!(found.iter().all(|(play, presses)| *presses <= play.moves().len()));
                checked += 1;
            }
        }
        assert!(checked > 150, "{checked}");
    }

    #[test]
    fn a_move_that_would_waste_a_die_is_not_offered() {
        // The points 19, 13 and 9 are closed: after 24/18 no five can be played, but 14/8 leaves 8/3.
        let mover = Side::new([(24, 1), (14, 1), (1, 13)]).unwrap();
        let other = Side::new([(16, 2), (12, 2), (6, 11)]).unwrap();
        let position = Position::new(Game::Short, mover, other).unwrap();
        let begun = |from, to| Entry::new(position, Dice::new(6, 5).unwrap(), &[Move { from, to }]).is_some();
        assert!(begun(14, 8) && !begun(24, 18));
    }
}
