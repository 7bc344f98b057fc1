//! The easiest way to cover a side with steps.

use nardy::Side;
use rustc_hash::FxHashMap;

use super::{Figure, Step, Technique, effort, glances};

/// Taking only some of a stack's checkers means remembering the rest. Each step that does so pays this.
const SPLIT_STACK: u32 = 4;
/// For each stack that the eye has to jump within a plain step.
const SKIPPED_STACK: u32 = 4;

struct Candidate {
    step: Step,
    cost: u32,
    /// The step's checkers as an index into the table of remainders.
    index: usize,
}

struct Planner {
    side: Side,
    /// By the point of the step's rear checker.
    candidates: Vec<Vec<Candidate>>,
    /// For each remainder met so far, its least cost and the candidate that starts it.
    best: Vec<Option<(u32, usize)>>,
}

impl Planner {
    fn new(side: Side) -> Self {
        let mut easiest: FxHashMap<Side, (u32, Step)> = FxHashMap::default();
        glances::all(side, &mut |step| {
            let cost = effort::of(&step);
            let is_shortcut = effort::operations(&step) <= effort::operations(&Step::plain(step.checkers));
            // With all home the products are small, and no figure is worth cutting out of the stacks.
            let is_figure = step.technique != Technique::Plain && !is_board(&step);
            let is_laboured = side.is_home() && is_figure && split_stacks(side, &step) > 0;
            if is_shortcut && !is_laboured && easiest.get(&step.checkers).is_none_or(|(known, _)| cost < *known) {
                easiest.insert(step.checkers, (cost, step));
            }
        });
        let mut place_values = [0; 26];
        let mut remainders = 1;
        for (point, count) in side.stacks() {
            place_values[usize::from(point)] = remainders;
            remainders *= usize::from(count) + 1;
        }
        let mut candidates: Vec<Vec<_>> = (0..26).map(|_| Vec::new()).collect();
        for (checkers, (cost, step)) in easiest {
            let splits = if is_board(&step) { 0 } else { split_stacks(side, &step) };
            let cost = cost + splits * SPLIT_STACK + skipped_stacks(side, &step) * SKIPPED_STACK;
            let index = checkers.stacks().map(|(point, n)| place_values[usize::from(point)] * usize::from(n)).sum();
            candidates[usize::from(checkers.rear())].push(Candidate { step, cost, index });
        }
        candidates.iter_mut().for_each(|group| group.sort_by_key(|candidate| candidate.step.checkers));
        Self { side, candidates, best: vec![None; remainders] }
    }

    /// The least cost of covering `left`. Some step must take its rear checker, so only those are tried.
    fn cost(&mut self, left: Side, index: usize) -> u32 {
        if left.is_empty() {
            return 0;
        }
        if let Some((cost, _)) = self.best[index] {
            return cost;
        }
        let rear = usize::from(left.rear());
        let mut best = (u32::MAX / 2, 0);
        for number in 0..self.candidates[rear].len() {
            let Candidate { ref step, cost, index: taken } = self.candidates[rear][number];
            if cost < best.0 && left.holds(step.checkers) {
                best = best.min((cost + self.cost(left.without(step.checkers), index - taken), number));
            }
        }
        self.best[index] = Some(best);
        best.0
    }

    /// The steps from the back of the board to the front, with their cost.
    fn route(&mut self) -> Option<(u32, Vec<Step>)> {
        let mut left = self.side;
        let mut index = self.best.len() - 1;
        let mut steps = Vec::new();
        self.best.fill(None);
        let cost = Some(self.cost(left, index)).filter(|&cost| cost < u32::MAX / 2)?;
        while let Some((_, number)) = self.best[index] {
            let candidate = &self.candidates[usize::from(left.rear())][number];
            left = left.without(candidate.step.checkers);
            index -= candidate.index;
            steps.push(candidate.step.clone());
        }
        Some((cost, steps))
    }

    /// The easiest route that takes no more arithmetic than multiplying each point would.
    fn short_route(&mut self) -> Option<(u32, Vec<Step>)> {
        let side = self.side;
        let (cost, steps) = self.route()?;
        if steps.iter().map(effort::operations).sum::<u32>() <= effort::operations(&Step::plain(side)) {
            return Some((cost, steps));
        }
        // Each step alone is a shortcut, so only the splitting of stacks can have added to it.
        self.keep(|step| split_stacks(side, step) == 0);
        self.route()
    }

    fn keep(&mut self, wanted: impl Fn(&Step) -> bool) {
        self.candidates.iter_mut().for_each(|group| group.retain(|candidate| wanted(&candidate.step)));
    }
}

/// A closed board is seen at once, whatever spare checkers stand on it.
fn is_board(step: &Step) -> bool {
    matches!(step.figure, Figure::ClosedBoard | Figure::OpenBoard)
}

fn split_stacks(side: Side, step: &Step) -> u32 {
    step.checkers.stacks().filter(|&(point, count)| count < side.on(point)).count() as u32
}

/// The stacks that the eye has to jump between the two points of a plain step.
fn skipped_stacks(side: Side, step: &Step) -> u32 {
    let points = step.checkers.occupied();
    let between = side.occupied().within(points.lowest().unwrap_or_default(), step.checkers.rear());
    if step.technique == Technique::Plain { u32::from(between.size() - points.size()) } else { 0 }
}

pub fn easiest(side: Side) -> Vec<Step> {
    Planner::new(side).short_route().map(|(_, steps)| steps).unwrap_or_default()
}

/// The easiest route that does without the best one's largest step, if it costs at most a third more.
pub fn second(side: Side) -> Option<Vec<Step>> {
    let mut planner = Planner::new(side);
    let (least, steps) = planner.short_route()?;
    let main = steps.iter().max_by_key(|step| step.checkers.checkers())?;
    let is_alike = |step: &Step| {
        step.checkers == main.checkers || step.technique == main.technique && step.shape() == main.shape()
    };
    planner.keep(|step| !is_alike(step));
    planner.short_route().filter(|(cost, _)| 3 * cost <= 4 * least).map(|(_, steps)| steps)
}
