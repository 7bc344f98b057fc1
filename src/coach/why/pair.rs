//! Which two plays a "why" is about.

use engine::{Basis, Depth, Ranked, grade};
use nardy::{Action, Dice, Play, Player, Situation, State};

use super::against_rival;

/// Two plays valued alike, the better first.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub plays: [Ranked; 2],
    /// The roll's best play, if it is neither of them.
    pub better_than_both: Option<Ranked>,
}

/// The two plays that are `named`; the one named and the best; or else the best of `ranking` and its rival.
///
/// `None` if the roll leaves no choice.
pub fn pair(situation: Situation, dice: Dice, depth: Depth, ranking: &[Ranked], named: &[Play]) -> Option<Pair> {
    let [top, second] = *ranking.first_chunk()?;
    let state = State::new(situation, Player::First).apply(Action::Roll(dice)).ok()?;
    let graded = |play: &Play| match grade(state, Action::Play(*play), depth)?.basis {
        Basis::Plays { best, made } => Some([best, made]),
        Basis::Cube(_) => None,
    };
    let mut rivals: Vec<_> = named.iter().filter(|play| !play.is_same_as(&top.play)).collect();
    rivals.dedup_by(|a, b| a.is_same_as(b));
    let tempting = if rivals.is_empty() { against_rival(situation, ranking) } else { None };
    rivals.extend(tempting.as_ref().map(|comparison| &comparison.other.ranked.play));
    let only = |plays| Some(Pair { plays, better_than_both: None });
    match rivals[..] {
        [] => only([top, second]),
        [other] => match graded(other)? {
            // A closer look has put the named play first, by a hair.
            [best, made] if best.play == made.play => only([made, Ranked { equity: made.equity, ..top }]),
            plays => only(plays),
        },
        [first, second, ..] => {
            let [best, first] = graded(first)?;
            let [_, second] = graded(second)?;
            let worth = |ranked: &Ranked| (ranked.equity, ranked.chances.equity());
            let plays = if worth(&first) >= worth(&second) { [first, second] } else { [second, first] };
            Some(Pair { plays, better_than_both: (best.equity > plays[0].equity).then_some(best) })
        }
    }
}
