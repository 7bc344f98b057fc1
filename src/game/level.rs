//! How the bot plays at each level. All that it is given is the state, so it cannot know a roll to come.
//!
//! A weaker level errs as people do: it overrates safety, hits and plain progress, by more on some turns than on others,
//! and it doubles late.

use engine::cube::Decision;
use engine::{Choice, Depth, Ranked};
use fastrand::Rng;
pub use language::game::Level;
use nardy::{Action, Game, HEAD, Phase, Play, Position, State};

/// How a level misjudges, in equity.
#[derive(Clone, Copy)]
struct Flaws {
    /// The mean worth that it adds for one unit of [`charms`].
    habit: f32,
    /// The most that it is off in any play's worth, besides.
    blur: f32,
    /// The level notices when a play is this much worse than the best.
    worst: f32,
    /// The most that it is off about a double that is taken.
    cube: f32,
}

/// A level's PR in round figures, in either game. `cargo bench --bench levels` measures it.
pub fn typical_pr(level: Level) -> u32 {
    [25, 15, 6, 0][level as usize]
}

fn flaws(level: Level, game: Game) -> Option<Flaws> {
    let strength = match (level, game) {
        (Level::Beginner, Game::Short) => 0.28,
        (Level::Amateur, Game::Short) => 0.16,
        (Level::Expert, Game::Short) => 0.065,
        (Level::Beginner, Game::Long) => 0.32,
        (Level::Amateur, Game::Long) => 0.21,
        (Level::Expert, Game::Long) => 0.085,
        (Level::Master, _) => return None,
    };
    Some(Flaws { habit: strength, blur: strength / 2.0, worst: 3.0 * strength, cube: 2.0 * strength })
}

/// What the bot does in a state that waits for a choice. Its errors follow from the position and the `mood`.
pub fn choose(level: Level, state: State, depth: Depth, mood: u64) -> Choice {
    let position = state.position();
    let random = &mut Rng::with_seed(mood ^ position.fingerprint());
    let flaws = flaws(level, position.game());
    let depth = if flaws.is_some() { Depth::Plies(0) } else { depth };
    if let Some(dice) = state.dice() {
        let plays = engine::rank_plays(state.situation(), dice, depth);
        let chosen = flaws.map_or(plays.first(), |flaws| flaws.favourite(position, &plays, random));
        return Choice::Play(chosen.map_or(Play::pass(position), |ranked| ranked.play));
    }
    let decision = engine::assess(state.situation(), depth).decision;
    let decision = decision.map(|decision| flaws.map_or(decision, |flaws| flaws.misjudged(decision, state, random)));
    if state.phase() != Phase::Doubled {
        if decision.is_some_and(Decision::double) { Choice::Double } else { Choice::NoDouble }
    } else if decision.is_some_and(Decision::beaver) && state.apply(Action::Beaver).is_ok() {
        Choice::Beaver
    } else if decision.is_none_or(Decision::take) {
        Choice::Take
    } else {
        Choice::Pass
    }
}

impl Flaws {
    /// `plays` are best first.
    fn favourite<'a>(self, position: Position, plays: &'a [Ranked], random: &mut Rng) -> Option<&'a Ranked> {
        let best = plays.first()?;
        // Where nothing is at stake, any habit would outweigh the engine, and the play would look absurd.
        let spread = best.equity - plays.last()?.equity;
        let weights: [f32; 3] = std::array::from_fn(|_| 2.0 * random.f32() * self.habit);
        let mut appeal = |ranked: &Ranked| {
            let charm: f32 = charms(position, &ranked.play).iter().zip(weights).map(|(units, each)| units * each).sum();
            ranked.equity + charm + (2.0 * random.f32() - 1.0) * self.blur.min(spread)
        };
        let seen = plays.iter().take_while(|ranked| best.equity - ranked.equity <= self.worst);
        let appeals = seen.map(|ranked| (appeal(ranked), ranked));
        appeals.reduce(|first, next| if next.0 > first.0 { next } else { first }).map(|(_, ranked)| ranked)
    }

    /// A doubler underrates the double. A taker errs either way.
    fn misjudged(self, decision: Decision, state: State, random: &mut Rng) -> Decision {
        let error = if state.phase() == Phase::Doubled { 2.0 * random.f32() - 1.0 } else { -random.f32() };
        Decision { double_take: decision.double_take + error * self.cube, ..decision }
    }
}

/// What makes a play look good at a glance.
fn charms(position: Position, play: &Play) -> [f32; 3] {
    let side = play.side();
    let off = f32::from(side.borne_off());
    if !position.has_contact() {
        return [off, 0.0, 0.0];
    }
    let home = f32::from(nardy::CHECKERS - side.above(nardy::HOME).checkers());
    match position.game() {
        // No blots, a hit, and checkers tucked away.
        Game::Short => [-f32::from(side.blots().size()), play.hits().size().into(), (home + off) / 2.0],
        // Running what is out already, more points held wherever they are, and checkers tucked away.
        Game::Long => [f32::from(side.on(HEAD)) / 2.0, f32::from(side.occupied().size()) / 2.0, home + off],
    }
}
