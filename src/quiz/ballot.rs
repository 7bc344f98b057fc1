//! A position that a member puts to the club's vote. Unlike a quiz, it may be as close as it likes.

use engine::Depth;
use fastrand::Rng;
use language::{Numbering, Query};
use nardy::Who;

use super::{CubeVerdict, Kind, Level, Question, Unfit};
use crate::report::Report;

/// The plays on offer.
const MAX_PLAYS: usize = 6;

/// The question about the play if the query has a roll, and otherwise about the cube.
pub fn question(query: Query, depth: Depth, random: &mut Rng) -> Result<Question, Unfit> {
    let position = query.position().ok_or(Unfit::NoDecision)?;
    // The voters are White, who is on roll unless Black has doubled.
    let writer = if query.subject.doubled { Who::Other } else { Who::Mover };
    let query = query.numbered(Numbering::Own).written_by(writer).with_dark_checkers(false);
    let report = Report::new(query, depth);
    let (kind, options, answer) = if report.is_about_play() {
        let plays = report.plays().iter().take(MAX_PLAYS);
        let mut options: Vec<_> = plays.map(|ranked| Question::option_of(position, ranked.play)).collect();
        let [best, _, ..] = options[..] else { return Err(Unfit::Forced) };
        random.shuffle(&mut options);
        (Kind::Play, options, best)
    } else {
        let decision = report.assessment().and_then(|assessment| assessment.decision).ok_or(Unfit::NoDecision)?;
        let kind = if query.subject.doubled { Kind::Take } else { Kind::Double };
        (kind, CubeVerdict::OPTIONS.into(), CubeVerdict::of(decision).option())
    };
    Ok(Question { kind, level: Level::Medium, query, after: None, options, answer, made: None })
}

/// What the engine makes of a ballot's options.
pub struct EngineView {
    pub report: Report,
    /// The equity that each option loses against the best.
    pub losses: Vec<f32>,
}

impl EngineView {
    pub fn of(question: &Question, depth: Depth) -> Self {
        let report = Report::new(question.query, depth);
        let loss = |option: i32| match CubeVerdict::from_option(option) {
            Some(verdict) if question.kind.is_about_cube() => {
                let decision = report.assessment()?.decision?;
                let doubling = if verdict.double == decision.double() { 0.0 } else { decision.doubling_error() };
                let taking = if verdict.take == decision.take() { 0.0 } else { decision.taking_error() };
                Some(doubling + taking)
            }
            _ => {
                let play = question.play_of(option)?;
                let ranked = report.plays().iter().find(|ranked| ranked.play.is_same_as(&play))?;
                Some((report.plays()[0].equity - ranked.equity).max(0.0))
            }
        };
        let losses = question.options.iter().map(|&option| loss(option).unwrap_or(f32::INFINITY)).collect();
        Self { report, losses }
    }

    /// The place, from 0, of the option that loses least.
    pub fn best(&self) -> usize {
        (0..self.losses.len()).min_by(|&a, &b| self.losses[a].total_cmp(&self.losses[b])).unwrap_or(0)
    }
}
