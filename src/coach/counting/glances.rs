//! Every step that can be seen among a side's checkers.

use nardy::{BAR, CHECKERS, Game, HEAD, HOME, Point, Points, Position, Side};

use super::figures::{Shape, TARGETS};
use super::{Figure, Slide, Step, Technique, Term};

/// The most corrections in a count from a point, or from the start.
const CORRECTIONS: usize = 3;
/// The most slides from the start, or toward a figure; there, only if they cancel.
const SLIDES: usize = 2;
/// The farthest that a checker is slid, unless by whole quadrants.
const REACH: u8 = 2;
/// The widest that two equal stacks are still seen as one figure.
const PAIR_SPAN: u8 = 12;
/// The widest that a symmetric figure with more stacks inside it is still seen as one.
const FIGURE_SPAN: u8 = 8;
/// The farthest that a checker has gone while it is still plain where it started.
const LONGEST_WAY: u8 = 12;

pub fn all(side: Side, found: &mut impl FnMut(Step)) {
    [from_the_start(side), open_board(side), head(side)].into_iter().flatten().for_each(&mut *found);
    for &shape in TARGETS.iter() {
        slide_into(side, shape, found);
    }
    symmetric(side, found);
    double_mirrors(side, found);
    for top in side.occupied() {
        for count in 1..=side.on(top) {
            let stack = vec![(top, count)];
            found(Step::plain(checkers(&stack)));
            for (point, most) in side.stacks().filter(|&(point, _)| point < top) {
                (1..=most).for_each(|n| found(Step::plain(checkers(&[(top, count), (point, n)]))));
            }
            clusters(side, stack, found);
        }
    }
}

fn checkers(stacks: &[(Point, u8)]) -> Side {
    Side::new(stacks.iter().copied()).expect("a part of a side")
}

fn step(shape: Shape, slides: Vec<Slide>) -> Step {
    let by_quadrants = !slides.is_empty() && slides.iter().all(|slide| slide.from.abs_diff(slide.to) > REACH);
    let by_shape = match (shape.figure, slides.len()) {
        (Figure::Mirrors, 0) => Technique::Mirror,
        (Figure::ClosedBoard, 0) => Technique::ClosedBoard,
        (Figure::Known, 0) => Technique::Block,
        (_, 0) => Technique::Symmetric,
        (Figure::Row | Figure::Symmetric, 1) => Technique::Broken,
        _ => Technique::Shift,
    };
    let technique = if by_quadrants { Technique::Quadrant } else { by_shape };
    let mut terms = vec![shape.count];
    if by_quadrants {
        terms.push(Term::new(slides.iter().map(|slide| slide.correction() / 6).sum::<i32>(), 6));
    } else {
        terms.extend(slides.iter().map(|slide| Term::number(slide.correction())));
    }
    let moves = slides.iter().flat_map(|slide| std::iter::repeat_n(slide, slide.count.into()));
    let checkers = moves.fold(shape.checkers, |side, slide| side.moved(slide.to, slide.from));
    Step { technique, checkers, figure: shape.figure, slides, terms }
}

/// The ways to complete a figure of which at least half stands already.
fn slide_into(side: Side, shape: Shape, found: &mut impl FnMut(Step)) {
    if side.occupied().0 & shape.checkers.occupied().0 == 0 {
        return;
    }
    let gaps = shape.checkers.stacks().map(|(point, count)| (point, count.saturating_sub(side.on(point))));
    let gaps: Vec<_> = gaps.filter(|&(_, missing)| missing > 0).collect();
    let missing = checkers(&gaps);
    if gaps.len() > SLIDES || 2 * missing.checkers() > shape.checkers.checkers() {
        return;
    }
    let spare = side.without(shape.checkers.without(missing));
    let near = |from: Point, to: Point| from.abs_diff(to) <= REACH;
    let quadrants_away = |from: Point, to: Point| from > to && (from - to).is_multiple_of(6) && from != BAR;
    let mut offer = |slides: &[Slide]| {
        let step = step(shape, slides.to_vec());
        if is_natural(&step) {
            found(step);
        }
    };
    fill(spare, missing, &near, &mut Vec::new(), &mut offer);
    if !gaps.is_empty() && shape.checkers.is_home() {
        fill(spare, missing, &quadrants_away, &mut Vec::new(), &mut offer);
    }
}

/// A person slides one stack, or two checkers against each other; never out of the home board,
/// and within it only to close it or to level a long row.
fn is_natural(step: &Step) -> bool {
    let are_few = match step.slides[..] {
        [first, second] => first.count == 1 && second.count == 1 && first.correction() + second.correction() == 0,
        _ => true,
    };
    let leaves_home = step.slides.iter().any(|slide| slide.from <= HOME && slide.to > HOME);
    let is_worth_it = step.slides.is_empty() || !step.checkers.is_home() || step.shape().occupied().size() >= 4;
    are_few && !leaves_home && is_worth_it
}

/// A side that has hardly moved: 167, and the way that each moved checker has gone.
fn from_the_start(side: Side) -> Option<Step> {
    let start = Position::start(Game::Short).mover();
    let unmoved = Side::new(side.stacks().map(|(point, count)| (point, count.min(start.on(point)))))?;
    let moved = side.without(unmoved);
    let ways: Vec<_> = moved.each_checker().zip(start.without(unmoved).each_checker()).collect();
    let slide = |same: &[(Point, Point)]| Slide { from: same[0].0, to: same[0].1, count: same.len() as u8 };
    let slides: Vec<_> = ways.chunk_by(|a, b| a == b).map(slide).collect();
    let corrections = slides.iter().map(|slide| Term::number(slide.correction()));
    let terms = [Term::number(start.pips() as i32)].into_iter().chain(corrections).collect();
    let is_plain = |&(now, was): &(Point, Point)| (now < was || now == BAR) && now.abs_diff(was) <= LONGEST_WAY;
    let is_near =
        side.checkers() == CHECKERS && ways.len() <= CORRECTIONS && slides.len() <= SLIDES && ways.iter().all(is_plain);
    is_near.then_some(Step { technique: Technique::Start, checkers: side, figure: Figure::Known, slides, terms })
}

/// A home board that lacks one or two checkers of a closed one: 42, less those.
fn open_board(side: Side) -> Option<Step> {
    let checkers = Side::new((1..=HOME).map(|point| (point, side.on(point).min(2))))?;
    let mut step = Step { technique: Technique::Broken, figure: Figure::OpenBoard, ..Step::plain(checkers) };
    let lacking = step.lacking();
    let closed = Term::number((checkers.pips() + lacking.pips()) as i32);
    let taken_away = lacking.stacks().map(|(point, count)| Term::number(-i32::from(point * count)));
    step.terms = [closed].into_iter().chain(taken_away).collect();
    (1..=2).contains(&lacking.checkers()).then_some(step)
}

/// A tall stack on 24: 25 each, less one each.
fn head(side: Side) -> Option<Step> {
    let count = side.on(HEAD);
    let terms = vec![Term::new(count, BAR), Term::number(-i32::from(count))];
    let checkers = checkers(&[(HEAD, count)]);
    (count > 2).then_some(Step {
        technique: Technique::Centre,
        checkers,
        figure: Figure::Head,
        slides: Vec::new(),
        terms,
    })
}

fn fill(
    spare: Side,
    missing: Side,
    may: &impl Fn(Point, Point) -> bool,
    slides: &mut Vec<Slide>,
    done: &mut impl FnMut(&[Slide]),
) {
    let Some((to, wanted)) = missing.stacks().next() else { return done(slides) };
    if slides.len() + usize::from(missing.occupied().size()) > SLIDES {
        return;
    }
    let below = slides.last().filter(|last| last.to == to).map_or(BAR, |last| last.from - 1);
    for (from, most) in spare.stacks().filter(|&(from, _)| from <= below && may(from, to)) {
        for count in 1..=most.min(wanted) {
            slides.push(Slide { from, to, count });
            fill(
                spare.without(checkers(&[(from, count)])),
                missing.without(checkers(&[(to, count)])),
                may,
                slides,
                done,
            );
            slides.pop();
        }
    }
}

/// Symmetric figures as they stand: two equal stacks, or up to five points close together.
fn symmetric(side: Side, found: &mut impl FnMut(Step)) {
    let mut offer =
        |stacks: &[(Point, u8)]| found(step(Shape::symmetric(Figure::Symmetric, checkers(stacks)), Vec::new()));
    let pairs = |high: Point, low: Point| side.on(high).min(side.on(low));
    for (high, low) in side
        .occupied()
        .flat_map(|high| side.occupied().within(high.saturating_sub(PAIR_SPAN), high - 1).map(move |low| (high, low)))
    {
        for outer in 1..=pairs(high, low) {
            let ends = [(high, outer), (low, outer)];
            if outer > 1 {
                offer(&ends);
            }
            if high - low > FIGURE_SPAN {
                continue;
            }
            let middle = (high + low) / 2;
            let in_middle = if (high - low) % 2 == 0 { side.on(middle) } else { 0 };
            let inner = (1..(high - low).div_ceil(2)).flat_map(|step| {
                (1..=pairs(high - step, low + step)).map(move |count| [(high - step, count), (low + step, count)])
            });
            for inner in inner.chain([[(high, 0); 2]]) {
                for count in u8::from(inner[0].1 == 0)..=in_middle {
                    offer(&[ends[0], ends[1], inner[0], inner[1], (middle, count)]);
                }
            }
        }
    }
}

/// Two different mirrors taken together.
fn double_mirrors(side: Side, found: &mut impl FnMut(Step)) {
    let mirrors =
        |points: Points| points.flat_map(move |low| (1..=side.on(low).min(side.on(25 - low))).map(move |n| (low, n)));
    for (a, m) in mirrors(side.occupied().within(1, 12)) {
        for (b, n) in mirrors(side.occupied().within(1, a - 1)) {
            let shape = Shape::symmetric(Figure::Mirrors, checkers(&[(a, m), (25 - a, m), (b, n), (25 - b, n)]));
            found(step(shape, Vec::new()));
        }
    }
}

/// Extends `stacks` downward into every small cluster, and counts each from each point within it.
fn clusters(side: Side, stacks: Vec<(Point, u8)>, found: &mut impl FnMut(Step)) {
    let top = stacks[0].0;
    let bottom = stacks[stacks.len() - 1].0;
    let group = checkers(&stacks);
    // The home board is multiplied out, and a tall stack on the head is counted by itself.
    let is_cluster = stacks.len() > 1 && group.checkers() > 2 && !group.is_home() && group.on(HEAD) <= 2;
    if is_cluster {
        for centre in bottom..=top {
            let others = stacks.iter().filter(|&&(point, _)| point != centre);
            if others.clone().count() <= CORRECTIONS && (group.on(centre) > 0 || centre % 5 == 0) {
                let slides: Vec<_> = others.map(|&(from, count)| Slide { from, to: centre, count }).collect();
                let corrections = slides.iter().map(|slide| Term::number(slide.correction()));
                let terms = [Term::new(group.checkers(), centre)].into_iter().chain(corrections).collect();
                found(Step { technique: Technique::Centre, checkers: group, figure: Figure::Stacks, slides, terms });
            }
        }
    }
    if stacks.len() <= CORRECTIONS {
        for point in side.occupied().within(top.saturating_sub(5), bottom - 1) {
            // A stack is taken whole or nearly so: nobody sees three of its seven checkers as a group.
            for count in side.on(point).saturating_sub(2).max(1)..=side.on(point) {
                clusters(side, [&stacks[..], &[(point, count)]].concat(), found);
            }
        }
    }
}
