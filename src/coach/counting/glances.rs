//! Every step that can be seen among a side's checkers.

use nardy::{BAR, Point, Points, Side};

use super::figures::{Shape, TARGETS};
use super::{Figure, Slide, Step, Technique, Term};

/// The most corrections in one step.
const CORRECTIONS: usize = 3;
/// The farthest that a checker is slid, unless by whole quadrants.
const REACH: u8 = 3;

pub fn all(side: Side, found: &mut impl FnMut(Step)) {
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
    let technique = match (shape.figure, slides.len()) {
        _ if by_quadrants => Technique::Quadrant,
        (Figure::Mirrors, 0) => Technique::Mirror,
        (Figure::ClosedBoard, 0) => Technique::ClosedBoard,
        (Figure::Known, 0) => Technique::Block,
        (_, 0) => Technique::Symmetric,
        (Figure::Row | Figure::Symmetric, 1) => Technique::Broken,
        _ => Technique::Shift,
    };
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
    if gaps.len() > CORRECTIONS || 2 * missing.checkers() > shape.checkers.checkers() {
        return;
    }
    let spare = side.without(shape.checkers.without(missing));
    let near = |from: Point, to: Point| from.abs_diff(to) <= REACH;
    let quadrants_away = |from: Point, to: Point| from > to && (from - to).is_multiple_of(6) && from != BAR;
    fill(spare, missing, &near, &mut Vec::new(), &mut |slides| found(step(shape, slides.to_vec())));
    if !gaps.is_empty() && shape.checkers.is_home() {
        fill(spare, missing, &quadrants_away, &mut Vec::new(), &mut |slides| found(step(shape, slides.to_vec())));
    }
}

fn fill(
    spare: Side,
    missing: Side,
    may: &impl Fn(Point, Point) -> bool,
    slides: &mut Vec<Slide>,
    done: &mut impl FnMut(&[Slide]),
) {
    let Some((to, wanted)) = missing.stacks().next() else { return done(slides) };
    if slides.len() + usize::from(missing.occupied().size()) > CORRECTIONS {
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
        .flat_map(|high| side.occupied().within(high.saturating_sub(12), high - 1).map(move |low| (high, low)))
    {
        for outer in 1..=pairs(high, low) {
            let ends = [(high, outer), (low, outer)];
            if outer > 1 {
                offer(&ends);
            }
            let middle = (high + low) / 2;
            let in_middle = if (high - low) % 2 == 0 { side.on(middle) } else { 0 };
            let inner = (1..(high - low).div_ceil(2)).flat_map(|step| {
                (1..=pairs(high - step, low + step)).map(move |count| [(high - step, count), (low + step, count)])
            });
            for inner in inner.chain([[(high, 0); 2]]).filter(|_| high - low <= 8) {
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
    let (top, bottom) = (stacks[0].0, stacks[stacks.len() - 1].0);
    let group = checkers(&stacks);
    for centre in (bottom..=top).filter(|_| stacks.len() > 1 && group.checkers() > 2) {
        let others = stacks.iter().filter(|&&(point, _)| point != centre);
        if others.clone().count() <= CORRECTIONS && (group.on(centre) > 0 || centre % 5 == 0) {
            let slides: Vec<_> = others.map(|&(from, count)| Slide { from, to: centre, count }).collect();
            let corrections = slides.iter().map(|slide| Term::number(slide.correction()));
            let terms = [Term::new(group.checkers(), centre)].into_iter().chain(corrections).collect();
            found(Step { technique: Technique::Centre, checkers: group, figure: Figure::Stacks, slides, terms });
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
