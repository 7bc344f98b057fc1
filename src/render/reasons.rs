//! One reason for a play, as a sentence whose subject is that play.

use nardy::{Point, Who};

use super::{Html, Language, person, t};
use crate::coach::why::{Fact, Reason};
use crate::notation::Query;

pub fn sentence(language: Language, query: Query, reason: Reason) -> Html {
    let key = &format!("reason-{}", reason.code().replace('_', "-"));
    let who = person(query, Who::Mover);
    let number = |point: Point| query.number(Who::Mover, point);
    match reason {
        Reason::Count(fact, [best, other]) => {
            let range = if fact == Fact::AnchorMakers { Fact::GOOD_ANCHORS } else { Fact::KEY_POINTS }.map(number);
            let range = format!("{}–{}", range[0].min(range[1]), range[0].max(range[1]));
            t!(language, key, best = best, other = other, who = who, range = range)
        }
        Reason::Hit { point, checkers: [best, other] } => {
            t!(language, key, point = number(point), pips = point, best = best, other = other, who = who)
        }
        Reason::Point { point, is_new, rival, home_points: [best, other] } => t!(
            language,
            key,
            point = number(point),
            new = is_new,
            rival = rival.map_or(0, number),
            more = best > other,
            best = best,
            other = other
        ),
        Reason::Claim { point, is_new, throws } => {
            t!(language, key, point = number(point), new = is_new, throws = throws, who = who)
        }
        Reason::TheirEscapes { edge, throws: [best, other] } | Reason::OwnEscapes { edge, throws: [best, other] } => {
            t!(language, key, point = number(edge), best = best, other = other, who = who)
        }
        Reason::Contact { lead, .. } => t!(language, key, pips = lead.abs()),
        Reason::GammonsWon(shares)
        | Reason::GammonsLost(shares)
        | Reason::KoksWon(shares)
        | Reason::KoksLost(shares) => {
            let [best, other] = shares.map(|share| language.percent(share, 0));
            t!(language, key, best = best, other = other)
        }
    }
}
