//! The plays that the best one is set beside: the most tempting other plan, and those that are about as good.

use engine::{ERROR, Ranked};
use nardy::{Game, HOME, Points, Position, Situation};

use super::gap::{Gap, LEVEL, cubeless_loss, gain_without_cube};
use super::idea::{Dilemma, Idea, dilemmas};
use super::{Candidate, Comparison, Reason};
use crate::coach::kind::row;

/// No plan is so tempting that its best play has more worse plays above it than this.
const CONSIDERED: usize = 60;
/// If no reason is found against the most tempting play, the next ones are tried, up to so many in all.
const TRIED: usize = 5;
const MAX_EQUALS: usize = 2;
/// A very small loss teaches little, so such a rival counts as this much less tempting.
const TOO_CLOSE: f32 = 0.03;
/// With contact, a play that puts no new question is a twin of a better one, and counts as this much less tempting.
const TWIN: f32 = 0.04;
/// Plays follow different plans if they put a question of this much appeal.
const ANOTHER_PLAN: f32 = 0.06;
/// In long nardy, a point of less appeal is taken in passing, and is no idea that plays could share.
const PURPOSEFUL: f32 = 0.025;

/// The best play of `ranking` beside the best play of the most tempting other plan. `None` if no sensible play is
/// worse.
pub fn against_rival(situation: Situation, ranking: &[Ranked]) -> Option<Comparison> {
    let compare = |rival| Comparison::of(situation, [ranking[0], rival], ranking);
    let mut comparisons = rivals(situation, ranking).into_iter().take(TRIED).map(compare);
    let first = comparisons.next()?;
    if first.is_explained() { Some(first) } else { comparisons.find(Comparison::is_explained).or(Some(first)) }
}

/// The sensible plays that are worse than the best, the most tempting first.
fn rivals(situation: Situation, ranking: &[Ranked]) -> Vec<Ranked> {
    let Some((&best, others)) = ranking.split_first() else { return Vec::new() };
    let has_contact = situation.position.has_contact();
    let mut asked = Vec::new();
    let mut rivals = Vec::new();
    for (index, &other) in others.iter().enumerate() {
        // A question tempts only in the best play that puts it.
        let mut questions = dilemmas(situation.position, [best, other]);
        if index > 0 && is_senseless(situation.position, [best, other], &questions) {
            continue;
        }
        questions.retain(|(dilemma, _)| !asked.contains(dilemma));
        asked.extend(questions.iter().map(|&(dilemma, _)| dilemma));
        let Some(size) = Gap::between(situation, [best, other]).size() else { continue };
        let appeal = questions.first().map_or(if has_contact { -TWIN } else { 0.0 }, |&(_, appeal)| appeal);
        // The cube magnifies a loss, but not what a player sees on the board.
        let loss = cubeless_loss(situation, [best, other]).max(size / 2.0);
        let is_too_close = size < if has_contact { ERROR } else { LEVEL / 2.0 };
        rivals.push((other, appeal - loss - if is_too_close { TOO_CLOSE } else { 0.0 }));
        if rivals.len() == CONSIDERED {
            break;
        }
    }
    rivals.sort_by(|a, b| b.1.total_cmp(&a.1));
    rivals.into_iter().map(|(other, _)| other).collect()
}

/// Whether the second play breaks what any player would keep, and gets nothing that shows for it.
fn is_senseless(before: Position, [best, other]: [Ranked; 2], questions: &[(Dilemma, f32)]) -> bool {
    let kept = Points(before.mover().made().0 & best.play.side().made().0);
    let breaks = if before.game() == Game::Short {
        let prime = if row(before).size() >= 5 { Game::Short.all_across(row(before)) } else { Points(0) };
        let precious = kept.within(3, HOME).0 | kept.0 & prime.0;
        !before.mover().is_home() && precious & !other.play.side().made().0 != 0
    } else {
        before.has_contact() && kept.within(HOME + 1, 23).0 & !other.play.side().occupied().0 != 0
    };
    let gains = |&(Dilemma { idea, is_right }, appeal): &(Dilemma, f32)| match idea {
        // The play stays back where the best one leaves.
        Idea::LeaveAnchor(_) | Idea::BreakContact | Idea::PayNow(_) => is_right,
        _ => !is_right && appeal >= ANOTHER_PLAN,
    };
    breaks && !questions.iter().any(gains)
}

/// The plays after the first of `ranking` that lose less than an error, and less than half of `gap`.
pub(super) fn equals(situation: Situation, ranking: &[Ranked], gap: Gap) -> impl Iterator<Item = Ranked> {
    let near = gap.size().map_or(ERROR, |size| ERROR.min(size / 2.0));
    let is_near = move |&ranked: &Ranked| Gap::between(situation, [ranking[0], ranked]).size().unwrap_or(0.0) < near;
    ranking.iter().copied().skip(1).take_while(is_near)
}

/// The good plays that a comparison with the rival passes over.
#[derive(Clone, Debug, Default)]
pub struct Alternatives {
    /// The plays that are about as good as the best.
    pub equals: Vec<Ranked>,
    /// What the equal plays and the best one have in common.
    pub shared: Option<Dilemma>,
    /// Whether the equal plays share no idea with the best one, and follow another plan.
    pub has_other_plan: bool,
    /// A play that the cube ties with the best and that is better without it, with what it gains there.
    pub better_without_cube: Option<(Ranked, f32)>,
    /// No sensible play of the roll is worse than the best.
    pub are_all_level: bool,
    /// The best play beside the second, if that is an error for a reason of its own.
    pub runner_up: Option<Comparison>,
}

impl Alternatives {
    /// `comparison` is of the first play of `ranking` and its rival, or else of two level plays.
    pub fn of(situation: Situation, ranking: &[Ranked], comparison: &Comparison) -> Self {
        let compared = [comparison.best.ranked, comparison.other.ranked];
        let is_new = |ranked: &Ranked| compared.iter().all(|shown| !shown.play.is_same_as(&ranked.play));
        let gain = |other| Some((other, gain_without_cube(situation, ranking[0], other)?));
        match ranking.iter().copied().filter(is_new).find_map(gain) {
            None => Self::with_cube(situation, ranking, comparison),
            better_without_cube => Self { better_without_cube, ..Self::default() },
        }
    }

    fn with_cube(situation: Situation, ranking: &[Ranked], comparison: &Comparison) -> Self {
        let [best, other] = [comparison.best.ranked, comparison.other.ranked];
        if comparison.gap == Gap::Decided {
            return Self::default();
        }
        if comparison.is_level() {
            let rival = rivals(situation, ranking).first().copied();
            let foil = rival.or(ranking.last().copied());
            let shared = foil.and_then(|foil| shared(situation, &[best, other], foil));
            let shared = shared.filter(|dilemma| rival.is_some() || dilemma.builds_or_hits());
            return Self { shared, are_all_level: rival.is_none(), ..Self::default() };
        }
        let is_ahead_of_rival = |ranked: &Ranked| !ranked.play.is_same_as(&other.play);
        let equals: Vec<_> =
            equals(situation, ranking, comparison.gap).take_while(is_ahead_of_rival).take(MAX_EQUALS).collect();
        if !equals.is_empty() {
            let shared = shared(situation, &[&[best][..], &equals[..]].concat(), other);
            let differs = |&equal: &Ranked| {
                dilemmas(situation.position, [best, equal]).first().is_some_and(|&(_, appeal)| appeal >= ANOTHER_PLAN)
            };
            let has_other_plan = shared.is_none() && equals.iter().all(differs);
            return Self { equals, shared, has_other_plan, ..Self::default() };
        }
        let second = ranking.get(1).copied().filter(is_ahead_of_rival);
        let runner_up = second.map(|second| Comparison::of(situation, [ranking[0], second], ranking));
        let is_news = |second: &Comparison| {
            let is_said = |reason: &Reason| comparison.reasons.iter().any(|said| said.repeats(*reason));
            second.is_explained() && second.gap.size() >= Some(ERROR) && !second.reasons.first().is_some_and(is_said)
        };
        Self { runner_up: runner_up.filter(is_news), ..Self::default() }
    }
}

/// The most pressing question that all of `plays` answer alike, and `rival` otherwise.
fn shared(situation: Situation, plays: &[Ranked], rival: Ranked) -> Option<Dilemma> {
    let answers = |&play: &Ranked| {
        let is_trifle =
            |dilemma: Dilemma, appeal: f32| matches!(dilemma.idea, Idea::TakePoint(_)) && appeal < PURPOSEFUL;
        let all = dilemmas(situation.position, [play, rival]).into_iter();
        all.filter(move |&(dilemma, appeal)| !is_trifle(dilemma, appeal)).map(|(dilemma, _)| dilemma)
    };
    let is_common = |dilemma: &Dilemma| plays.iter().all(|play| answers(play).any(|answer| answer == *dilemma));
    // Plays that are merely safer than the rival do not share safety.
    let are_safe = || plays.iter().all(|&play| Candidate::of(situation.position, play).shots == 0);
    let is_true = |dilemma: &Dilemma| dilemma.is_a_plan() && (dilemma.idea != Idea::Safety || are_safe());
    answers(plays.first()?).filter(is_true).find(is_common)
}
