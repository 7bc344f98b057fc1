//! The rolls that hit in a position, and the standard odds.

use nardy::{BAR, Game, HOME, Who};

use super::picture::Board;
use super::{Doc, Language, Page, Style, names, person, plays, t};
use crate::coach::odds::{self, Odds};
use crate::coach::rolls::Rolls;
use crate::coach::shots::Shots;
use crate::report::Report;
use language::Query;

/// The plays whose shots are given when the dice are known.
const PLAYS: usize = 3;

/// «11 из 36 (30,6%)»
fn share(language: Language, rolls: Rolls) -> Doc {
    t!(language, "odds-share", throws = rolls.throws(), share = language.percent(rolls.chance(), 1))
}

/// The rolls by name, or the others if those are fewer.
fn listed(language: Language, rolls: Rolls) -> Doc {
    let names = |rolls: Rolls| rolls.dice().map(names::dice).collect::<Vec<_>>().join(", ");
    match rolls.throws() {
        0 | 36 => Doc::default(),
        ..=24 => t!(language, "odds-rolls", rolls = names(rolls)),
        _ => t!(language, "odds-rolls-but", rolls = names(rolls.rest())),
    }
}

/// `/shots` for a board.
pub fn page(style: Style, report: &Report) -> Page {
    let language = style.language;
    let query = report.query;
    let now = |who: Who| report.shots(who).map(|shots| of_side(language, query, who, &shots)).unwrap_or_default();
    let after_plays = report.shots_after_plays(PLAYS);
    let text = if query.game() == Game::Long {
        t!(language, "shots-long")
    } else if after_plays.is_empty() {
        Doc::paragraphs([now(Who::Mover), now(Who::Other)])
    } else {
        let line = |(play, shots): &(_, Shots)| {
            let play = plays::name(language, query, play);
            let line = t!(language, "shots-after-play", play = play, share = share(language, shots.rolls));
            Doc::joined([line, listed(language, shots.rolls)], " ")
        };
        let title = t!(language, "shots-after-plays", who = person(query, Who::Other));
        Doc::lines([title].into_iter().chain(after_plays.iter().map(line)))
    };
    Page { text, picture: Board::new(style, query).picture() }
}

fn of_side(language: Language, query: Query, who: Who, shots: &Shots) -> Doc {
    let shooter = person(query, who);
    let throws = shots.rolls.throws();
    let key = if who == Who::Mover { "shots-now" } else { "shots-threat" };
    let title = t!(language, key, who = shooter, throws = throws, share = share(language, shots.rolls));
    // Points go by the numbers on the picture, which are the writer's.
    let number =
        |point| query.number(query.viewpoint.writer, if who == query.viewpoint.writer { point } else { BAR - point });
    let blot =
        |&(point, rolls): &(u8, Rolls)| t!(language, "shots-blot", point = number(point), throws = rolls.throws());
    let blots = if shots.blots.len() > 1 { shots.blots.iter().map(blot).collect() } else { Vec::new() };
    let twice = (shots.twice.throws() > 0).then(|| t!(language, "shots-twice", throws = shots.twice.throws()));
    let entering = shots.entering.map(|rolls| entry(language, query, who, rolls));
    Doc::lines([title, listed(language, shots.rolls)].into_iter().chain(blots).chain(twice).chain(entering))
}

fn entry(language: Language, query: Query, who: Who, rolls: Rolls) -> Doc {
    let checkers = query.position().map_or(0, |position| position.sides()[who.index()].on(BAR));
    t!(language, "shots-entering", who = person(query, who), checkers = checkers, share = share(language, rolls))
}

/// The chance of each side that is on the bar to come in.
pub fn entering(language: Language, report: &Report) -> Doc {
    Doc::paragraphs(Who::BOTH.into_iter().filter_map(|who| {
        let rolls = report.shots(who)?.entering?;
        Some(Doc::lines([entry(language, report.query, who, rolls), listed(language, rolls)]))
    }))
}

/// The chance of failing, above that of succeeding.
pub fn odds_against(language: Language, wanted: Odds) -> Doc {
    let title = t!(language, "odds-against", share = share(language, odds::rolls(wanted).rest()));
    Doc::paragraphs([title, odds(language, wanted)])
}

/// The answer to one standard question.
pub fn odds(language: Language, odds: Odds) -> Doc {
    let share = share(language, odds::rolls(odds));
    let (title, note) = match odds {
        Odds::Hit(distance) => (t!(language, "odds-hit", distance = distance, share = share), "odds-hit-note"),
        Odds::HitEither(first, second) => {
            (t!(language, "odds-hit-either", first = first, second = second, share = share), "odds-hit-note")
        }
        Odds::Enter { checkers, closed } => {
            let title = t!(language, "odds-enter", checkers = checkers, closed = closed, share = share);
            return Doc::lines([title, t!(language, "odds-enter-note")]);
        }
        Odds::Number(face) => (t!(language, "odds-number", face = face, share = share), "odds-throws-note"),
        Odds::AnyDouble => (t!(language, "odds-double", share = share), "odds-throws-note"),
        Odds::Roll(dice) => {
            let title = t!(language, "odds-roll", dice = names::dice(dice), share = share);
            return Doc::lines([title, t!(language, "odds-throws-note")]);
        }
    };
    Doc::lines([title, listed(language, odds::rolls(odds)), t!(language, note)])
}

/// The tables that players learn by heart.
pub fn tables(language: Language) -> Doc {
    let row = |first: u8, odds: &[Odds]| -> Vec<String> {
        let cells =
            |odds: &Odds| [odds::rolls(*odds).throws().to_string(), language.percent(odds::rolls(*odds).chance(), 0)];
        [first.to_string()].into_iter().chain(odds.iter().flat_map(cells)).collect()
    };
    let distances = (1..=Odds::FARTHEST).filter(|&distance| odds::rolls(Odds::Hit(distance)).throws() > 0);
    let hits = distances.map(|distance| row(distance, &[Odds::Hit(distance)]));
    let entries = (1..HOME).map(|closed| row(closed, &[1, 2].map(|checkers| Odds::Enter { checkers, closed })));
    let table = |head: Doc, rows: Vec<Vec<String>>| Doc::table(&[vec![head.cells()], rows].concat());
    Doc::paragraphs([
        Doc::lines([t!(language, "odds-hits-title"), table(t!(language, "odds-hits-head"), hits.collect())]),
        Doc::lines([t!(language, "odds-entries-title"), table(t!(language, "odds-entries-head"), entries.collect())]),
        t!(language, "odds-ask"),
    ])
}
