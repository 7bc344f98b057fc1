//! Rolling a decision out until its answer is clear, or it is clear that the choices are as good as each other.

use nardy::{Play, Situation};

use super::{Estimate, Played, Rollout};
use crate::cube::Assessment;
use crate::{Chances, Ranked};

const MOST_PLAYS: usize = 4;
/// After the second, a play that the search puts this far behind is not rolled out.
const FAR_BEHIND: f32 = 0.06;
/// The games between two looks at the result: one for each first throw.
const ROUND: usize = 36;
/// With fewer games the margin itself is too rough to go by.
const FEWEST_GAMES: usize = 4 * ROUND;
const MOST_GAMES: usize = 36 * ROUND;
/// The work after which an answer is given as it stands, in turns over all the games.
const MOST_TURNS: usize = 40_000;
/// The result is looked at many times, so a gap counts only from this many of its 95% margins.
const CLEAR: f32 = 1.4;
/// Plays that are surely closer than this are as good as each other,
const LEVEL_PLAYS: f32 = 0.005;
/// and so are cube actions.
const LEVEL_CUBE: f32 = 0.015;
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
    fn of(size: Estimate, level: f32) -> Self {
        let size = Estimate { mean: size.mean.abs(), ..size };
        let verdict = match () {
            () if size.mean + size.margin < level => Verdict::Level,
            () if size.mean > CLEAR * size.margin => Verdict::Clear,
            () => Verdict::Open,
        };
        Self { size, verdict }
    }

    fn is_settled(self) -> bool {
        self.verdict != Verdict::Open
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RolledPlay {
    pub play: Play,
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
        /// The nearest first.
        others: Vec<RolledPlay>,
    },
}

/// The rollouts of one decision. Its result does not depend on how its games are shared among threads.
pub struct Inquiry {
    /// None for the cube.
    plays: Vec<Play>,
    rollouts: Vec<Rollout>,
}

/// A game that is still to be played.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    rollout: usize,
    number: usize,
}

impl Inquiry {
    /// Of the best of a roll's `ranked` plays; with none, of the cube.
    pub fn of(situation: Situation, ranked: &[Ranked]) -> Self {
        let close =
            ranked.iter().take(MOST_PLAYS).take_while(|play| ranked[0].equity - play.equity < FAR_BEHIND).count();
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
            open.retain(|&index| index == best || self.loss(index, best).verdict != Verdict::Clear);
            let is_settled = match self.finding() {
                Finding::Cube { gaps: Some(gaps), .. } => gaps.into_iter().all(Gap::is_settled),
                Finding::Cube { win_margin, .. } => win_margin < FINE_CHANCE,
                Finding::Plays { .. } => open.iter().all(|&index| self.loss(index, best).is_settled()),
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

    /// With all its games played on this thread.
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
        let turns: usize = self.rollouts.iter().flat_map(|rollout| &rollout.results).map(|played| played.turns).sum();
        (turns as f32 / MOST_TURNS as f32).max(self.games() as f32 / MOST_GAMES as f32)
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
        let mut others: Vec<_> =
            others.map(|(index, &play)| RolledPlay { play, loss: self.loss(index, best) }).collect();
        others.sort_by(|a, b| a.loss.size.mean.total_cmp(&b.loss.size.mean));
        Finding::Plays { best: play, chances: rollout.chances(), others }
    }

    /// Among those that are still being played.
    fn best(&self) -> usize {
        let running = self.rollouts.iter().enumerate().filter(|(_, rollout)| rollout.games() == self.games());
        running.rev().max_by(|a, b| a.1.equity().total_cmp(&b.1.equity())).map_or(0, |(index, _)| index)
    }

    /// The games have the same dice, so the gap is measured game by game.
    fn loss(&self, index: usize, best: usize) -> Gap {
        let gaps =
            self.rollouts[best].equities().zip(self.rollouts[index].equities()).map(|(best, other)| best - other);
        Gap::of(Estimate::of(gaps), LEVEL_PLAYS)
    }
}

fn cube_gaps(rollout: &Rollout, assessment: Assessment) -> Option<[Gap; 2]> {
    let decision = assessment.decision?;
    let takes = rollout.results.iter().map(|played| rollout.ladder.doubled(&played.values).unwrap_or_default());
    let answered = |take: f32| match () {
        () if decision.beaver() => 2.0 * take,
        () if decision.take() => take,
        () => 1.0,
    };
    let doubling =
        Estimate::of(takes.clone().zip(rollout.equities()).map(|(take, no_double)| answered(take) - no_double));
    let taking = Estimate::of(takes.map(|take| take - 1.0));
    Some([doubling, taking].map(|size| Gap::of(size, LEVEL_CUBE)))
}

#[cfg(test)]
mod tests {
    use nardy::{Dice, Doubling, Game, Plays, Position, Side};

    use super::*;

    fn situation(game: Game, sides: [&[(u8, u8)]; 2]) -> Situation {
        let [mover, other] = sides.map(|stacks| Side::new(stacks.iter().copied()).unwrap());
        Situation::money(Position::new(game, mover, other).unwrap())
    }

    fn finished(inquiry: Inquiry) -> (Finding, usize) {
        let inquiry = inquiry.finished();
        (inquiry.finding(), inquiry.games())
    }

    /// One checker still has to pass the other side's last two.
    fn last_contact() -> Situation {
        situation(Game::Short, [&[(8, 1), (6, 4), (5, 4), (4, 4), (3, 2)], &[(18, 2), (6, 4), (5, 4), (4, 3), (3, 2)]])
    }

    #[test]
    fn a_plain_pass_is_clear_at_the_first_look_and_the_cube_is_worth_something() {
        let (Finding::Cube { assessment, gaps: Some([_, taking]), .. }, FEWEST_GAMES) =
            finished(Inquiry::new(last_contact(), Vec::new()))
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
        let (Finding::Plays { best, others, .. }, _) = finished(Inquiry::new(start, vec![waiting, passing, passing]))
        else {
            panic!("these are plays");
        };
        let verdicts: Vec<_> = others.iter().map(|other| (other.play, other.loss.verdict)).collect();
        assert_eq!((best, verdicts), (passing, vec![(passing, Verdict::Level), (waiting, Verdict::Clear)]));
    }

    #[test]
    fn a_gap_within_a_wide_margin_is_left_open() {
        let verdict = |mean, margin| Gap::of(Estimate { mean, margin }, LEVEL_PLAYS).verdict;
        assert_eq!(
            [verdict(0.01, 0.02), verdict(-0.04, 0.02), verdict(0.001, 0.002)],
            [Verdict::Open, Verdict::Clear, Verdict::Level]
        );
    }
}
