//! The whole case for a cube decision: the window, the market, and what the score changes.

use engine::cube::{Action, Assessment};
use nardy::{Game, Score, Situation, Stakes};

use super::advice::{Advice, Asset};
use super::{MatchWorth, market};

/// What a score does to a double, beyond moving the take point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreEffect {
    /// The doubled game gives the doubler the match, so the taker loses nothing by turning the cube back.
    Recube,
    /// The doubled game decides the match for either side.
    DecidesMatch,
    /// The doubled game gives the taker the match, so the taker has no use for the cube or for gammons.
    TakerFinishes,
    /// A doubled gammon gives the doubler the match, and a plain win does not.
    GammonFinishes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtScore {
    /// The points that the doubler and the taker need.
    pub away: [u32; 2],
    /// The advice that this position and cube would get for money.
    pub for_money: Advice,
    pub effect: Option<ScoreEffect>,
    /// The doubler's chance in the match without a double, after a take, and after a pass.
    pub match_chances: [f32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub advice: Advice,
    pub asset: Option<Asset>,
    /// The exchanges of 1,296 after which a double would be passed. Counted only while it would be taken.
    pub market_losers: Option<u32>,
    pub at_score: Option<AtScore>,
}

impl Case {
    /// `has_board` is false for an imagined board, and `assess` values the position under other stakes.
    pub fn of(
        game: Game,
        situation: Situation,
        advice: Advice,
        has_board: bool,
        assess: impl Fn(Situation) -> Assessment,
    ) -> Self {
        let has_edge = advice.chances.win > 0.55;
        let counts_market = has_board && has_edge && matches!(advice.action, Action::NoDouble | Action::DoubleTake);
        let at_score = situation.stakes.score().and_then(|score| {
            let worth = MatchWorth::of(game, situation)?;
            let money = Situation { stakes: Stakes::MONEY, ..situation };
            let assessment = assess(money);
            let cube = situation.cube.value();
            let equities = [advice.decision.no_double, advice.decision.double_take, 1.0];
            Some(AtScore {
                away: score.away(),
                for_money: Advice::of(game, money, assessment.chances, assessment.decision?),
                effect: effect(score, 2 * cube, advice.chances.gammon),
                match_chances: equities.map(|equity| worth.chance(equity)),
            })
        });
        Self {
            advice,
            asset: if has_board && has_edge { Asset::of(situation.position) } else { None },
            market_losers: counts_market.then(|| market::losers(situation)),
            at_score,
        }
    }
}

fn effect(score: Score, doubled: u32, gammon: f32) -> Option<ScoreEffect> {
    let [doubler, taker] = score.away();
    match (doubler <= doubled, taker <= doubled) {
        (true, true) => Some(ScoreEffect::DecidesMatch),
        (true, false) => Some(ScoreEffect::Recube),
        (false, true) => Some(ScoreEffect::TakerFinishes),
        (false, false) => (doubler <= 2 * doubled && gammon >= 0.1).then_some(ScoreEffect::GammonFinishes),
    }
}
