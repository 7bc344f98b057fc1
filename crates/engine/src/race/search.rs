//! Look-ahead in a race. Neither side's best play depends much on the other's, so each side's rolls
//! are played out once, and only the cube is searched for both together.

use nardy::{Dice, Game, Position, Side, Situation, Who};

use super::exact;
use super::rolls::Goal;
use super::runner::{Outlook, Runner, may_lose_gammon};
use crate::Chances;
use crate::cube::{Assessment, CubeStates, Equities, MAX_CUBE_STATES};

/// How much of a perfectly live cube's worth its owner can expect with so many pips to go.
pub fn efficiency(pips: u32) -> f32 {
    (0.55 + 0.00125 * pips as f32).clamp(0.6, 0.7)
}

/// The chances and cube decision in a race: exact where that is possible, else by `plies` of look-ahead.
pub fn assess(runner: &mut Runner, situation: Situation, plies: u8) -> Assessment {
    let position = situation.position;
    let states = CubeStates::of(situation);
    let exact = exact::covers(position);
    // At home the plays come from a table, so twice the depth costs little, and the last rolls need it.
    let plies = if position.sides().iter().all(|side| side.is_home()) { 2 * plies } else { plies };
    let (chances, values) = if exact {
        let (Chances { win, .. }, values) = exact::solve(position, &states);
        let draw = runner.chances(position).draw;
        (Chances { win: win - draw / 2.0, draw, ..Chances::default() }, values)
    } else {
        look_ahead(runner, position, &states, Who::Mover, plies.min(4))
    };
    // The equities are exact with a last roll too, but the draws are those of the plays that bear off soonest.
    Assessment::new(&states, chances, &values, exact && position.finish().last_roll.is_none())
}

/// The chances and cube decision in an [`ordinary_race`](super::ordinary_race), by the match table of `game`.
pub fn estimate(runner: &mut Runner, game: Game, situation: Situation) -> Assessment {
    let states = CubeStates::new(game, situation);
    let (chances, values) = look_ahead(runner, situation.position, &states, Who::Mover, 2);
    Assessment::new(&states, chances, &values, false)
}

/// The boards that one side can have after some number of rolls.
struct Level {
    sides: Vec<Side>,
    /// For each board of the level before, where each roll takes it.
    from_earlier: Vec<[usize; 21]>,
}

impl Level {
    /// The boards a roll later, when the side's chances at the start of the search are `chances`.
    fn next(&self, runner: &mut Runner, chances: Chances) -> Self {
        let goal = if chances.lose_gammon > chances.win { Goal::FirstOff } else { Goal::Finish };
        let mut sides = Vec::new();
        let mut place = |side: Side, dice| {
            let goal = if goal.is_reached(side) { Goal::Finish } else { goal };
            let next = if chances.lose_backgammon > 0.0 {
                runner.best_escape(side, dice, goal)
            } else {
                runner.best(side, dice, goal)
            };
            sides.iter().position(|&known| known == next).unwrap_or_else(|| {
                sides.push(next);
                sides.len() - 1
            })
        };
        let from_earlier = self.sides.iter().map(|&side| Dice::ALL.map(|dice| place(side, dice))).collect();
        Self { sides, from_earlier }
    }
}

/// The searching side's chances and values when `on_roll`, the position's mover, rolls without doubling.
pub fn look_ahead(
    runner: &mut Runner,
    position: Position,
    states: &CubeStates,
    on_roll: Who,
    plies: u8,
) -> (Chances, Equities) {
    let game = position.game();
    let plies = usize::from(plies);
    let now = runner.chances(position);
    let chances_now = [now, now.flipped()];
    let mut levels = position.sides().map(|side| vec![Level { sides: vec![side], from_earlier: Vec::new() }]);
    for ply in 0..plies {
        let next = levels[ply % 2][ply / 2].next(runner, chances_now[ply % 2]);
        levels[ply % 2].push(next);
    }
    let sides_at = |ply: usize| [&levels[0][ply.div_ceil(2)].sides, &levels[1][ply / 2].sides];
    let for_searcher = |chances: Chances| if on_roll == Who::Mover { chances } else { chances.flipped() };

    let outlooks: [Vec<(Outlook, f32)>; 2] = Who::BOTH.map(|who| {
        let [side, opponent] = who.first(position.sides());
        let in_danger = may_lose_gammon(side, opponent);
        let outlook = |&side: &Side| (runner.outlook(game, side, in_danger), efficiency(side.pips()));
        sides_at(plies)[who.index()].iter().map(outlook).collect()
    });
    // A value for each pair of boards, row by row; from the last ply back to the first.
    let mut later: Vec<(Chances, Equities)> = Vec::new();
    for ply in (0..=plies).rev() {
        let [firsts, seconds] = sides_at(ply);
        let first_rolls = ply % 2 == 0;
        let who = if first_rolls { on_roll } else { on_roll.flipped() };
        let value = |(a, b): (usize, usize)| {
            let pair = position.with_sides(firsts[a], seconds[b]);
            if pair.is_over() {
                let chances = for_searcher(Chances::of_finished(pair));
                return (chances, states.played_out(chances));
            }
            let (chances, values) = if ply == plies {
                let first = &outlooks[0][a];
                let second = &outlooks[1][b];
                let (chances, efficiency) = if first_rolls {
                    (first.0.against(&second.0, position.finish().last_roll), first.1)
                } else {
                    (second.0.against(&first.0, position.finish().flipped().last_roll).flipped(), second.1)
                };
                (for_searcher(chances), states.estimate(for_searcher(chances), efficiency))
            } else {
                let level = &levels[ply % 2][ply / 2 + 1];
                let width = sides_at(ply + 1)[1].len();
                let reached = level.from_earlier[if first_rolls { a } else { b }];
                mean_of_rolls(reached.map(|next| &later[if first_rolls { next * width + b } else { a * width + next }]))
            };
            (chances, if ply == 0 { values } else { states.with_doubles(values, who) })
        };
        later = (0..firsts.len()).flat_map(|a| (0..seconds.len()).map(move |b| (a, b))).map(value).collect();
    }
    later[0]
}

/// The mean of what each of [`Dice::ALL`] leads to.
pub(crate) fn mean_of_rolls(results: [&(Chances, Equities); 21]) -> (Chances, Equities) {
    results.into_iter().zip(Dice::ALL).fold(
        (Chances::default(), [0.0; MAX_CUBE_STATES]),
        |(chances, values), (next, dice)| {
            (
                chances.plus(next.0, dice.chance()),
                std::array::from_fn(|state| values[state] + dice.chance() * next.1[state]),
            )
        },
    )
}
