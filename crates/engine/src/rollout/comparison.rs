//! Rolling a decision out until its answer is clear, or it is clear that the choices are as good as each other.

use nardy::{Play, Situation};

use super::{Estimate, Played, Rollout};
use crate::cube::Assessment;
use crate::{Chances, Ranked};

const MAX_PLAYS: usize = 4;
/// After the second, a play that the search puts this far behind is not rolled out.
const FAR_BEHIND: f32 = 0.06;
/// The games between two looks at the result: one for each first throw.
const ROUND: usize = 36;
/// With fewer games the margin itself is too rough to go by.
const FEWEST_GAMES: usize = 4 * ROUND;
const MAX_GAMES: usize = 144 * ROUND;
/// The work after which an answer is given as it stands, in positions whose 21 rolls were all played.
const MAX_WORK: usize = 160_000;
/// The result is looked at many times, so a gap counts only from this many of its 95% margins.
const CLEAR: f32 = 1.4;
/// A gap is measured well enough once its margin is this share of it.
const FINE_SHARE: f32 = 0.1;

/// The sizes that matter in a kind of choice.
#[derive(Clone, Copy)]
struct Scale {
    /// Choices that are surely closer than this are as good as each other. Half of it is also allowed for the errors
    /// of the play inside the games, which no number of games removes.
    level: f32,
    /// A margin that is small enough for any gap.
    fine: f32,
}

const PLAYS: Scale = Scale { level: 0.005, fine: 0.007 };
const CUBE: Scale = Scale { level: 0.015, fine: 0.012 };
/// With no choice to make, the winning chance is rolled out to this margin.
const FINE_CHANCE: f32 = 0.003;

/// What the games say of two choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// One is better.
    Clear,
    /// Whichever is better, it is by next to nothing.
    Level,
    /// The gap is within the margin, and the margin is not small.
    Open,
}

/// The gap between two choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    pub size: Estimate,
    pub verdict: Verdict,
}

impl Gap {
    fn of(size: Estimate, scale: Scale) -> Self {
        let size = Estimate { mean: size.mean.abs(), ..size };
        let verdict = if size.mean + size.margin < scale.level {
            Verdict::Level
        } else if size.mean > CLEAR * size.margin + scale.level / 2.0 {
            Verdict::Clear
        } else {
            Verdict::Open
        };
        Self { size, verdict }
    }

    /// Whether more games would add nothing. A choice may be clear long before its equity is more than noise.
    fn is_settled(self, scale: Scale) -> bool {
        self.verdict != Verdict::Open && self.size.margin <= scale.fine.max(FINE_SHARE * self.size.mean)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RolledPlay {
    pub play: Play,
    pub chances: Chances,
    /// What it loses against the best, over the games that both have played.
    pub loss: Gap,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Cube {
        assessment: Assessment,
        win_margin: f32,
        /// Between doubling and not, and between taking and passing, if there is a decision.
        gaps: Option<[Gap; 2]>,
    },
    Plays {
        best: Play,
        chances: Chances,
        equity: Estimate,
        /// The nearest first.
        others: Vec<RolledPlay>,
    },
}

/// The rollouts of one decision. Its result does not depend on how its games are shared among threads.
pub struct RolloutComparison {
    /// This is empty in a rollout of the cube.
    plays: Vec<Play>,
    rollouts: Vec<Rollout>,
}

/// A game that is still to be played.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    rollout: usize,
    number: usize,
}

impl RolloutComparison {
    /// Compares the best of a roll's `ranked` plays. With no plays, it rolls out the cube decision.
    pub fn of(situation: Situation, ranked: &[Ranked]) -> Self {
        let close =
            ranked.iter().take(MAX_PLAYS).take_while(|play| ranked[0].equity - play.equity < FAR_BEHIND).count();
        Self::new(situation, ranked.iter().take(close.max(2)).map(|ranked| ranked.play).collect())
    }

    /// The first of the `plays` wins a tie.
    fn new(situation: Situation, plays: Vec<Play>) -> Self {
        let after = |play: &Play| Rollout::after_play(situation, play.applied_to(situation.position));
        let rollouts = if plays.is_empty() { vec![Rollout::new(situation)] } else { plays.iter().map(after).collect() };
        Self { plays, rollouts }
    }

    /// The next games to play and [`Self::record`], in order; none once there is an answer.
    pub fn next_round(&self) -> Vec<Trial> {
        let games = self.games();
        let mut open: Vec<_> =
            (0..self.rollouts.len()).filter(|&index| self.rollouts[index].games() == games).collect();
        if games >= FEWEST_GAMES {
            let best = self.best();
            open.retain(|&index| {
                let loss = self.loss(index, best);
                index == best || loss.verdict != Verdict::Clear || !loss.is_settled(PLAYS)
            });
            let is_settled = match self.finding() {
                Finding::Cube { gaps: Some(gaps), .. } => gaps.into_iter().all(|gap| gap.is_settled(CUBE)),
                Finding::Cube { win_margin, .. } => win_margin < FINE_CHANCE,
                Finding::Plays { .. } => open.iter().all(|&index| self.loss(index, best).is_settled(PLAYS)),
            };
            if is_settled || self.progress() >= 1.0 {
                return Vec::new();
            }
        }
        (games..games + ROUND).flat_map(|number| open.iter().map(move |&rollout| Trial { rollout, number })).collect()
    }

    pub fn play(&self, trial: Trial) -> Played {
        self.rollouts[trial.rollout].game(trial.number)
    }

    pub fn record(&mut self, trial: Trial, played: Played) {
        let results = &mut self.rollouts[trial.rollout].results;
        debug_assert_eq!(results.len(), trial.number);
        results.push(played);
    }

    /// Plays all the remaining games on this thread.
    pub fn finished(mut self) -> Self {
        while let round @ [_, ..] = &self.next_round()[..] {
            round.iter().for_each(|&trial| self.record(trial, self.play(trial)));
        }
        self
    }

    /// The most games that any choice has had.
    pub fn games(&self) -> usize {
        self.rollouts.iter().map(Rollout::games).max().unwrap_or(0)
    }

    /// The share of the most work that has been done.
    pub fn progress(&self) -> f32 {
        let work: usize = self.rollouts.iter().flat_map(|rollout| &rollout.results).map(|played| played.work).sum();
        (work as f32 / MAX_WORK as f32).max(self.games() as f32 / MAX_GAMES as f32)
    }

    pub fn finding(&self) -> Finding {
        let best = self.best();
        let rollout = &self.rollouts[best];
        let Some(&play) = self.plays.get(best) else {
            let assessment = rollout.assessment();
            let win_margin = rollout.margin(|chances| chances.win);
            return Finding::Cube { assessment, win_margin, gaps: cube_gaps(rollout, assessment) };
        };
        let others = self.plays.iter().enumerate().filter(|&(index, _)| index != best);
        let mut others: Vec<_> = others
            .map(|(index, &play)| RolledPlay {
                play,
                chances: self.rollouts[index].chances(),
                loss: self.loss(index, best),
            })
            .collect();
        others.sort_by(|a, b| a.loss.size.mean.total_cmp(&b.loss.size.mean));
        Finding::Plays { best: play, chances: rollout.chances(), equity: Estimate::of(rollout.equities()), others }
    }

    /// The best of the choices that are still being played.
    fn best(&self) -> usize {
        let running = self.rollouts.iter().enumerate().filter(|(_, rollout)| rollout.games() == self.games());
        running.rev().max_by(|a, b| a.1.equity().total_cmp(&b.1.equity())).map_or(0, |(index, _)| index)
    }

    /// The games have the same dice, so the gap is measured game by game.
    fn loss(&self, index: usize, best: usize) -> Gap {
        let gaps =
            self.rollouts[best].equities().zip(self.rollouts[index].equities()).map(|(best, other)| best - other);
        Gap::of(Estimate::of(gaps), PLAYS)
    }
}

fn cube_gaps(rollout: &Rollout, assessment: Assessment) -> Option<[Gap; 2]> {
    let decision = assessment.decision?;
    let takes = rollout.results.iter().map(|played| rollout.states.doubled(&played.values).unwrap_or_default());
    let answered = |take: f32| {
        if decision.beaver() {
            2.0 * take
        } else if decision.take() {
            take
        } else {
            1.0
        }
    };
    let doubling =
        Estimate::of(takes.clone().zip(rollout.equities()).map(|(take, no_double)| answered(take) - no_double));
    let taking = Estimate::of(takes.map(|take| take - 1.0));
    Some([doubling, taking].map(|size| Gap::of(size, CUBE)))
}

#[cfg(test)]
mod tests {
    use nardy::{Dice, Doubling, Game, Plays, Position, Side};

    use super::*;

    fn situation(game: Game, sides: [&[(u8, u8)]; 2]) -> Situation {
        let [mover, other] = sides.map(|stacks| Side::new(stacks.iter().copied()).unwrap());
        Situation::money(Position::new(game, mover, other).unwrap())
    }

    fn finished(comparison: RolloutComparison) -> (Finding, usize) {
        let comparison = comparison.finished();
        (comparison.finding(), comparison.games())
    }

    /// One checker still has to pass the other side's last two.
    fn last_contact() -> Situation {
        situation(Game::Short, [&[(8, 1), (6, 4), (5, 4), (4, 4), (3, 2)], &[(18, 2), (6, 4), (5, 4), (4, 3), (3, 2)]])
    }

    #[test]
    fn a_plain_pass_is_clear_at_the_first_look_and_the_cube_is_worth_something() {
        let (Finding::Cube { assessment, gaps: Some([_, taking]), .. }, FEWEST_GAMES) =
            finished(RolloutComparison::new(last_contact(), Vec::new()))
        else {
            panic!("it has gone on, or has no decision");
        };
        let decision = assessment.decision.unwrap();
        assert!(taking.verdict == Verdict::Clear && !decision.take());
        // With the cube in the centre the leader cashes, and so loses almost none of the games that could turn round.
        assert!(decision.no_double > assessment.chances.equity() + 0.05, "{assessment:?}");

        let mut cubeless = Rollout::new(Situation { doubling: Doubling::Off, ..last_contact() });
        cubeless.play(ROUND);
        assert!((cubeless.equity() - cubeless.chances().equity()).abs() < 1e-3);
    }

    #[test]
    fn a_blunder_is_told_from_the_best_play_and_a_play_is_level_with_itself() {
        let start = Situation { doubling: Doubling::Off, ..last_contact() };
        let plays = Plays::default().generate(start.position, Dice::new(2, 1).unwrap()).to_vec();
        let [passing, waiting] = [0, 1].map(|left| *plays.iter().find(|play| play.side().on(8) == left).unwrap());
        let (Finding::Plays { best, others, .. }, _) =
            finished(RolloutComparison::new(start, vec![waiting, passing, passing]))
        else {
            panic!("these are plays");
        };
        let verdicts: Vec<_> = others.iter().map(|other| (other.play, other.loss.verdict)).collect();
        assert_eq!((best, verdicts), (passing, vec![(passing, Verdict::Level), (waiting, Verdict::Clear)]));
    }

    #[test]
    fn a_gap_within_a_wide_margin_is_left_open() {
        let verdict = |mean, margin| Gap::of(Estimate { mean, margin }, PLAYS).verdict;
        assert_eq!(
            [verdict(0.01, 0.02), verdict(-0.04, 0.02), verdict(0.001, 0.002)],
            [Verdict::Open, Verdict::Clear, Verdict::Level]
        );
    }
}
