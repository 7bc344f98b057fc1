//! What a score means by itself, and the scores and cubes at which a position is worth another look.

use engine::cube::{Action, LONGEST_MATCH, MatchTable, TakePoint};
use nardy::{Cube, Owner, Score, Situation, Stakes, Who};

/// The points that each side needs, at the scores where the cube differs most from money play.
const TELLING_SCORES: [[u32; 2]; 7] = [[2, 2], [2, 4], [4, 2], [3, 3], [3, 5], [5, 3], [5, 5]];

/// A score with no position, as the side on roll sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreOutlook {
    pub away: [u32; 2],
    /// The chance to win the match, before the game begins.
    pub chance: f32,
    /// The chance after a gammon won, a win, a loss and a gammon lost, at the cube's present value.
    pub after: [f32; 4],
    /// What the taker needs when this side doubles, and when the other side does. `None` where that side may not.
    pub take_points: [Option<TakePoint>; 2],
    /// What a take needs for money.
    pub for_money: Option<TakePoint>,
}

impl ScoreOutlook {
    /// `None` for money, and for a match too long for the table.
    pub fn of(situation: Situation) -> Option<Self> {
        let score = situation.stakes.score().filter(|score| score.away().iter().all(|&away| away <= LONGEST_MATCH))?;
        let game = situation.position.game();
        let table = MatchTable::under(game, situation.rules());
        let cube = situation.cube.value();
        Some(Self {
            away: score.away(),
            chance: table.after(score, [0, 0]),
            after: [[2 * cube, 0], [cube, 0], [0, cube], [0, 2 * cube]].map(|won| table.after(score, won)),
            take_points: [situation, situation.flipped()].map(|situation| TakePoint::of(game, situation)),
            for_money: TakePoint::of(game, Situation::money(situation.position)),
        })
    }
}

/// The decision of the side on roll at some stakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation {
    pub stakes: Stakes,
    /// With the cube in the centre, and with the side on roll owning it. `None` where it has no decision.
    pub actions: [Option<Action>; 2],
}

impl Variation {
    /// The position's `own` stakes, then money and the telling scores, which are listed as `who` sees them.
    ///
    /// `decide` gives the action at some stakes and cube. The owned cube stands at `cube`'s value, or else at 2.
    pub fn all(own: Stakes, cube: Cube, who: Who, decide: impl Fn(Stakes, Cube) -> Option<Action>) -> Vec<Self> {
        let at = |away: [u32; 2]| {
            let length = away[0].max(away[1]);
            Score::new(who.first(away).map(|away| length - away), length, false).ok().map(Stakes::Match)
        };
        let needs = |stakes: Stakes| stakes.score().map(Score::away);
        let others = [Stakes::MONEY].into_iter().chain(TELLING_SCORES.into_iter().filter_map(at));
        let all = [own].into_iter().chain(others.filter(|&stakes| needs(stakes) != needs(own)));
        let cubes = [Some(Cube::CENTERED), Cube::new(cube.value().max(2), Owner::Mine)];
        all.map(|stakes| Self { stakes, actions: cubes.map(|cube| decide(stakes, cube?)) }).collect()
    }
}
