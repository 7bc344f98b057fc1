//! The words of the rules and the lessons, whose points are called by the reader's own numbers.

use language::Query;
use nardy::Who;

use super::Argument;

const POINTS: [&str; 24] = [
    "p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "p9", "p10", "p11", "p12", "p13", "p14", "p15", "p16", "p17",
    "p18", "p19", "p20", "p21", "p22", "p23", "p24",
];

/// The arguments `$p1` to `$p24` of a template: the number that the query's picture prints at each point of the side on
/// roll.
pub fn point_arguments(query: Query) -> Vec<(&'static str, Argument)> {
    POINTS.into_iter().zip(1..).map(|(name, point)| (name, query.number(Who::Mover, point).into())).collect()
}
