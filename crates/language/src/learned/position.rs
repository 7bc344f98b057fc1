//! Writes a frame of a new position, or of a change to the standing one, in the notation's own words.
//! They are Russian, as in the canonical form, because a question or an error may quote them.

use super::checkers::{self, Count, Player};
use super::frame::Frame;
use crate::Query;
use crate::keyword::Keyword::{self, *};
use crate::words::Word;

/// The counts or the checkers of a new position, with its roll, cube and score.
pub fn new_position(frame: &Frame) -> Option<String> {
    let sides = [checkers::side_text(frame, Player::Writer)?, checkers::side_text(frame, Player::Opponent)?];
    let mut pips = [frame.only("c")?, frame.only("C")?];
    let has_checkers = sides.iter().any(|side| !side.is_empty());
    if has_checkers && pips != [None, None] {
        return None;
    }
    let subject = match (sides.each_ref().map(String::as_str), lead(frame)?) {
        (["", ""], None) if frame.has("@start") && pips == [None, None] => Start.to_string(),
        (["", ""], lead) => {
            let lead = lead.or(frame.has("@same").then_some(0));
            pips[0] = pips[0].or_else(|| pips[1]?.checked_add_signed(-lead?));
            pips[1] = pips[1].or_else(|| pips[0]?.checked_add_signed(lead?));
            let [mine, theirs] = [pips[0]?, pips[1]?];
            let agrees = lead.is_none_or(|lead| mine.checked_add_signed(lead) == Some(theirs));
            agrees.then(|| format!("{mine} / {theirs}"))?
        }
        (["", side] | [side, ""], _) if frame.has("@same") => format!("{side} / {side}"),
        (["", _] | [_, ""], _) => return None,
        ([mine, theirs], _) => format!("{mine} / {theirs}"),
    };
    // Only long nardy has a head.
    let has_head = frame.marks.iter().any(|mark| mark.token.is(Word::Head)) && !frame.has("@short");
    let subject = if has_head { format!("{subject} {Long}") } else { subject };
    Some([vec![subject], terms(frame, None)?].concat().join(", "))
}

/// What a follow-up changes in the position that stands.
pub fn change(frame: &Frame, last: Query) -> Option<String> {
    let mut parts = vec![WhatIf.to_string()];
    let standing = last.seen_by_writer().pips();
    for (index, player) in Player::BOTH.into_iter().enumerate() {
        let told = |role| frame.only(&player.role(role));
        let pips = match (told("c")?, told("more")?, told("less")?) {
            (None, Some(more), None) => Some(standing?[index] + more),
            (None, None, Some(less)) => Some(standing?[index].checked_sub(less)?),
            (pips, None, None) => pips,
            _ => return None,
        };
        if pips.is_some() && last.position().is_some() {
            return None;
        }
        parts.extend(pips.map(|pips| format!("{} {pips}", player.keyword())));
        parts.extend(corrections(frame, player)?);
    }
    let direction = |lead: i32| if lead < 0 { Behind } else { Ahead };
    parts.extend(lead(frame)?.map(|lead| format!("{} {}", direction(lead), lead.abs())));
    parts.extend(frame.has("@swap").then(|| Swap.to_string()));
    parts.extend(terms(frame, Some(last))?);
    Some(parts.join(", "))
}

/// How far the writer is ahead in pips, if that is told. The outer `None` means that the marks contradict each other.
fn lead(frame: &Frame) -> Option<Option<i32>> {
    match (frame.only("ahead")?, frame.only("behind")?) {
        (Some(_), Some(_)) => None,
        (ahead, behind) => Some(ahead.map(|pips| pips as i32).or(behind.map(|pips| -(pips as i32)))),
    }
}

/// The changes to one player's checkers. The writer goes unnamed, so that a number is the picture's.
fn corrections(frame: &Frame, player: Player) -> Option<Vec<String>> {
    let whose = if player == Player::Opponent { player.keyword().as_str() } else { "" };
    match (frame.only(&player.role("from"))?, frame.only(&player.role("to"))?) {
        (Some(from), Some(to)) => {
            let count = frame.only(&player.role("n>"))?.or(frame.only(&player.role("n<"))?).unwrap_or(1);
            return Some(vec![format!("{Shift} {whose} {count} {FromPoint} {from} {OnPoint} {to}")]);
        }
        (None, None) => {}
        _ => return None,
    }
    let correction = |stack: checkers::Stack| {
        let Count::Number(count) = stack.count.unwrap_or(Count::Number(1)) else { return None };
        let place = stack.place();
        Some(match (frame.has("@add"), frame.has("@remove")) {
            (true, true) => return None,
            (true, false) => format!("{Add} {whose} {count} {OnPoint} {place}"),
            (false, true) => format!("{Remove} {whose} {count} {FromPoint} {place}"),
            (false, false) => format!("{whose} {count} {OnPoint} {place}"),
        })
    };
    checkers::stacks(frame, player)?.into_iter().map(correction).collect()
}

/// The turn, the roll, the cube and the score.
fn terms(frame: &Frame, last: Option<Query>) -> Option<Vec<String>> {
    // Whoever has doubled is on roll, though people call it the turn of the one who must answer.
    let is_doubled = frame.has("@they-doubled") || frame.has("@i-doubled");
    let turn = match (frame.has("@my-turn"), frame.has("@their-turn")) {
        (true, true) => return None,
        (true, false) => (!is_doubled && last.is_some()).then_some(MyTurn),
        (false, theirs) => (!is_doubled && theirs).then_some(TheirTurn),
    };
    let dice = frame.dice()?.map(|dice| format!("{Dice} {dice}"));
    Some([turn.map(|turn| turn.to_string()), dice, cube(frame)?, score(frame, last)?].into_iter().flatten().collect())
}

fn cube(frame: &Frame) -> Option<Option<String>> {
    let owners = [("@cube-mine", Mine), ("@cube-theirs", Theirs), ("@cube-centre", Centred)];
    let mut told = owners.into_iter().filter(|&(flag, _)| frame.has(flag)).map(|(_, owner)| owner);
    let (owner, None) = (told.next(), told.next()) else { return None };
    let value = frame.only("cube")?.or(frame.only("offer")?.map(|offer| offer / 2));
    // Only its owner can turn a cube that has been turned before.
    let doublers = [("@they-doubled", Theirs), ("@i-doubled", Mine), ("@ask-redouble", Mine)];
    let doubler = doublers.into_iter().find(|&(flag, _)| frame.has(flag)).map(|(_, owner)| owner);
    Some(match (value, owner) {
        (Some(1), None | Some(Centred)) | (None, Some(Centred)) => Some(format!("{Cube} {Centred}")),
        (Some(value), _) => Some(format!("{Cube} {value} {}", owner.or(doubler).map_or("", Keyword::as_str))),
        (None, owner) => owner.map(|owner| format!("{Cube} {owner}")),
    })
}

fn score(frame: &Frame, last: Option<Query>) -> Option<Option<String>> {
    let standing = last.and_then(|last| last.seen_by_writer().subject.stakes.score());
    // A side that goes unmentioned keeps its figure in the match that stands.
    let pair = |[mine, theirs, both]: [&str; 3], standing: Option<[u32; 2]>| {
        let both = frame.only(both)?;
        Some(match [frame.only(mine)?.or(both), frame.only(theirs)?.or(both)] {
            [None, None] => None,
            [mine, theirs] => Some([mine.or(standing.map(|it| it[0]))?, theirs.or(standing.map(|it| it[1]))?]),
        })
    };
    let points = pair(["s", "S", "ss"], standing.map(|score| score.points()))?;
    let length = frame.only("len")?;
    let to = length.map(|length| format!(" {UpTo} {length}")).unwrap_or_default();
    if let Some([mine, theirs]) = points {
        return Some(Some(format!("{Score} {mine}-{theirs}{to}")));
    }
    Some(match (pair(["w", "W", "ww"], standing.map(|score| score.away()))?, length) {
        (Some([mine, theirs]), Some(length)) => {
            Some(format!("{Score} {}-{}{to}", length.checked_sub(mine)?, length.checked_sub(theirs)?))
        }
        (Some([mine, theirs]), None) => Some(format!("{mine}-away {theirs}-away")),
        (None, length) => length.map(|_| to),
    })
}
