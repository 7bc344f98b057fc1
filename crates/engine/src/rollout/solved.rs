//! Rollouts beside the exact answers of endings with contact and a few checkers.

use nardy::{Dice, Game, Play, Plays, Point, Position, Side, Situation, Who};
use rustc_hash::FxHashMap;

use super::{Finding, RolloutComparison, Verdict};
use crate::cube::{Assessment, CubeStates, Decision, Equities, MAX_CUBE_STATES};
use crate::{Chances, Depth, assess};

/// A position that the ending can reach.
struct Node {
    position: Position,
    who: Who,
    /// For each roll, the nodes that its plays lead to. There are none once the game is over.
    rolls: Vec<Vec<usize>>,
}

fn reachable(start: Position) -> Vec<Node> {
    let mut nodes = vec![Node { position: start, who: Who::Mover, rolls: Vec::new() }];
    let mut numbers = FxHashMap::from_iter([((start, Who::Mover), 0)]);
    let mut generator = Plays::default();
    let mut done = 0;
    while let Some(&Node { position, who, .. }) = nodes.get(done) {
        for dice in if position.is_over() { &[][..] } else { &Dice::ALL } {
            let pass = [Play::pass(position)];
            let plays = generator.generate(position, *dice);
            let number = |play: &Play| {
                let position = play.applied_to(position).flipped();
                *numbers.entry((position, who.flipped())).or_insert_with(|| {
                    nodes.push(Node { position, who: who.flipped(), rolls: Vec::new() });
                    nodes.len() - 1
                })
            };
            let reached = if plays.is_empty() { &pass } else { plays }.iter().map(number).collect();
            nodes[done].rolls.push(reached);
        }
        done += 1;
    }
    nodes
}

/// Solves the ending by value iteration, since a hit can bring a position back.
fn solve(situation: Situation) -> Decision {
    let states = CubeStates::of(situation);
    let nodes = reachable(situation.position);
    let rolled = |node: &Node, values: &[Equities]| {
        let better = if node.who == Who::Mover { f32::max } else { f32::min };
        let mut mean = [0.0; MAX_CUBE_STATES];
        for (reached, dice) in node.rolls.iter().zip(Dice::ALL) {
            for (state, mean) in mean.iter_mut().enumerate().take(states.count()) {
                *mean += dice.chance() * reached.iter().map(|&next| values[next][state]).reduce(better).unwrap();
            }
        }
        mean
    };
    let mut values = vec![[0.0; MAX_CUBE_STATES]; nodes.len()];
    let mut change = f32::MAX;
    while change > 1e-4 {
        change = 0.0;
        for (index, node) in nodes.iter().enumerate().rev() {
            let fresh = if node.position.is_over() {
                states.played_out(Chances::of_finished(node.position).seen_by(node.who))
            } else {
                states.with_doubles(rolled(node, &values), node.who)
            };
            change = fresh.iter().zip(values[index]).map(|(new, old)| (new - old).abs()).fold(change, f32::max);
            values[index] = fresh;
        }
    }
    Assessment::new(&states, Chances::default(), &rolled(&nodes[0], &values), true).decision.unwrap()
}

const ENDINGS: [[&[Point]; 2]; 5] =
    [[&[14], &[20, 3]], [&[10, 3], &[20]], [&[20], &[12, 9]], [&[8, 6], &[22]], [&[25], &[6, 5]]];

#[test]
fn a_rollout_is_near_the_exact_answer_and_never_clear_on_the_wrong_side() {
    let mut rollout_errors = Vec::new();
    let mut search_errors = Vec::new();
    for sides in ENDINGS {
        let [mover, other] = sides.map(|points| Side::of_checkers(points.iter().copied()).unwrap());
        let situation = Situation::money(Position::new(Game::Short, mover, other).unwrap());
        let exact = solve(situation);
        let Finding::Cube { assessment, gaps: Some([doubling, taking]), .. } =
            RolloutComparison::of(situation, &[]).finished().finding()
        else {
            panic!("there is a cube decision");
        };
        let rolled = assessment.decision.unwrap();
        assert!(doubling.verdict != Verdict::Clear || rolled.double() == exact.double(), "{sides:?}");
        assert!(taking.verdict != Verdict::Clear || rolled.take() == exact.take(), "{sides:?}");
        let misses = |found: Decision| [found.no_double - exact.no_double, found.double_take - exact.double_take];
        rollout_errors.extend(misses(rolled).map(f32::abs));
        search_errors.extend(misses(assess(situation, Depth::Full).decision.unwrap()).map(f32::abs));
    }
    println!("the rollout is off by {rollout_errors:.3?}, and the search by {search_errors:.3?}");
    assert!(rollout_errors.iter().sum::<f32>() / (rollout_errors.len() as f32) < 0.02);
}
