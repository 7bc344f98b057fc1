//! Every legal way to play a roll, as a graph that the page walks a tap at a time with no call and no rules of its own.

use std::collections::HashMap;

use language::Query;
use nardy::{Dice, Plays, Position, Side};
use serde::Serialize;

use super::wire::Move;

/// The steps that lead on from each node. Node 0 is the start, and a node with no steps is a whole play.
#[derive(Serialize)]
pub struct Legal(Vec<Vec<Step>>);

#[derive(Serialize)]
struct Step {
    #[serde(flatten)]
    step: Move,
    die: u8,
    next: usize,
}

/// What the rest of a play depends on. Orders of moves that come to the same stage share a node.
#[derive(PartialEq, Eq, Hash)]
enum Stage {
    Begun { side: Side, hits: u32, dice_left: Vec<u8> },
    Whole,
}

impl Legal {
    /// `None` for a query with no board or no dice.
    pub fn of_query(query: Query) -> Option<Self> {
        Some(Self::of(query.position()?, query.subject.dice?))
    }

    pub fn of(position: Position, dice: Dice) -> Self {
        let all_dice = if dice.is_double() { vec![dice.high(); 4] } else { vec![dice.low(), dice.high()] };
        let mut nodes: Vec<Vec<Step>> = vec![Vec::new()];
        let mut node_of = HashMap::new();
        for play in Plays::default().generate_orders(position, dice) {
            let mut node = 0;
            let mut side = position.mover();
            let mut hits = 0;
            let mut dice_left = all_dice.clone();
            for (done, step) in Move::all_of(play).into_iter().enumerate() {
                // A checker that is borne off by more than it needs takes the smallest die that will do.
                let place = dice_left.iter().position(|&die| die >= step.from - step.to);
                let die = dice_left.remove(place.expect("each move of a legal play has its die"));
                side = side.moved(step.from, step.to);
                hits |= u32::from(step.hit) << step.to;
                if let Some(known) = nodes[node].iter().find(|known| known.step == step) {
                    node = known.next;
                    continue;
                }
                let is_last = done + 1 == play.moves().len();
                let stage =
                    if is_last { Stage::Whole } else { Stage::Begun { side, hits, dice_left: dice_left.clone() } };
                let next = *node_of.entry(stage).or_insert_with(|| {
                    nodes.push(Vec::new());
                    nodes.len() - 1
                });
                nodes[node].push(Step { step, die, next });
                node = next;
            }
        }
        Self(nodes)
    }
}
