//! Questions, their options and their explanations.

use nardy::{Game, Who};

use super::picture::{Board, heat_map};
use super::{Doc, Language, Page, Style, counting, cube, names, plays, rules, t, why};
use crate::coach::counting::{Count, Term};
use crate::quiz::{CubeVerdict, Games, Kind, Level, Question, Schedule, Solution, Unfit, Zone};
use crate::report::Report;
use crate::store::Settings;

pub fn kind_name(language: Language, kind: Kind) -> Doc {
    t!(language, "quiz-kind", kind = kind.name())
}

pub fn level_name(language: Language, level: Level) -> Doc {
    t!(language, "quiz-level", level = level as u8)
}

pub fn unfit(language: Language, unfit: Unfit) -> Doc {
    match unfit {
        Unfit::NoDice => t!(language, "unfit-no-dice"),
        Unfit::Forced => t!(language, "unfit-forced"),
        Unfit::ClosePlays => t!(language, "unfit-close-plays"),
        Unfit::NoDecision => t!(language, "unfit-no-decision"),
        Unfit::CloseCube => t!(language, "unfit-close-cube"),
        Unfit::TooFewPips => t!(language, "unfit-few-pips"),
    }
}

/// A schedule's days, game, level and kinds, in a chat with these settings.
pub fn mix(language: Language, schedule: &Schedule, settings: &Settings) -> Doc {
    let days = (0_u8..).zip(schedule.weekdays).filter(|&(_, on)| on).map(|(day, _)| t!(language, "weekday", day = day));
    let games = match schedule.games {
        Games::Chat => settings.game.name(),
        Games::Short => Game::Short.name(),
        Games::Long => Game::Long.name(),
        Games::Both => "both",
    };
    let kinds = schedule.kinds.iter().filter(|kind| kind.is_asked_under(settings.rules()));
    t!(
        language,
        "daily-mix",
        every_day = !schedule.weekdays.contains(&false),
        days = Doc::joined(days, ", "),
        games = games,
        level = level_name(language, schedule.level),
        every_kind = schedule.kinds == Kind::ALL,
        kinds = Doc::joined(kinds.map(|&kind| kind_name(language, kind)), ", ")
    )
}

/// A schedule's time of day, with its zone.
pub fn time(language: Language, schedule: &Schedule) -> Doc {
    let time = schedule.time.strftime("%H:%M").to_string();
    t!(
        language,
        "schedule-time",
        time = time,
        in_moscow = schedule.zone == Zone::default(),
        zone = schedule.zone_name()
    )
}

/// The board as it is posed, with no counts on it.
pub fn board(style: Style, question: &Question) -> Board {
    Board { puzzle: true, ..Board::new(style, question.query) }
}

pub fn prompt(language: Language, question: &Question) -> Doc {
    if question.asks_verdict() {
        return t!(language, "quiz-prompt-verdict", doubled = question.kind == Kind::Take);
    }
    let play = question.play().map(|play| plays::name(language, question.query, &play)).unwrap_or_default();
    let dice = question.query.subject.dice.map(names::dice).unwrap_or_default();
    t!(language, "quiz-prompt", kind = question.kind.name(), play = play, dice = dice)
}

/// The house rules, where the answer depends on them.
pub fn terms(language: Language, question: &Question) -> Doc {
    let do_matter = question.kind == Kind::Play || question.kind.is_about_cube();
    if do_matter { rules::line(language, question.query) } else { Doc::default() }
}

pub fn option(language: Language, question: &Question, value: i32) -> Doc {
    let kind = question.kind;
    if let Some(CubeVerdict { double, take }) = CubeVerdict::from_option(value)
        && question.asks_verdict()
    {
        return t!(language, "quiz-option-verdict", double = double, take = take);
    }
    match kind {
        Kind::Count | Kind::AfterPlay => Doc::text(&value.to_string()),
        Kind::Play => {
            let name = question.play_of(value).map(|play| plays::name(language, question.query, &play));
            Doc::text(&name.unwrap_or_default())
        }
        Kind::Block => Doc::text(&format!("{value}%")),
        Kind::Difference => t!(language, "quiz-option-difference", lead = value.signum(), pips = value.abs()),
        Kind::Plan => t!(language, "quiz-option-plan", yes = value == 1),
        Kind::Double => t!(language, "quiz-option-double", yes = value == 1),
        Kind::Take => t!(language, "quiz-option-take", yes = value == 1),
    }
}

/// Why the answer is right: the easiest counting route, or the reasons for the cube action or the play. The reader is
/// White. `tempting` is the wrong option that was chosen most.
pub fn explanation(style: Style, question: &Question, tempting: Option<i32>) -> Page {
    let language = style.language;
    let page = solved(style, question, tempting);
    let made = question.made.map(|made| t!(language, "quiz-made", option = option(language, question, made)));
    Page { text: Doc::lines([page.text, made.unwrap_or_default()]), ..page }
}

fn solved(style: Style, question: &Question, tempting: Option<i32>) -> Page {
    let language = style.language;
    let mut board = board(style, question);
    let text = match Solution::of(question, tempting) {
        Solution::Count(count) => counted(language, question, &count, &mut board),
        Solution::Cube(report) => cube_decision(style, question, &report),
        Solution::Play(report, rival) => {
            let page = why::page(style, &report, rival.as_slice(), false);
            return Page { text: Doc::lines([t!(language, "quiz-you-are-white"), page.text]), ..page };
        }
        Solution::Block(mobility) => {
            let text = t!(language, "quiz-block", usable = mobility.usable(), loss = question.answer);
            return Page { text, picture: Some(heat_map(language, &mobility)) };
        }
    };
    Page { text, picture: board.picture() }
}

fn counted(language: Language, question: &Question, count: &Count, board: &mut Board) -> Doc {
    let is_common = question.query.viewpoint.numbering.is_common(question.query.game());
    let mut route = |who: Who| {
        let route = &count.routes[who.index()];
        counting::mark(board, who, &route.steps);
        let title = t!(language, "quiz-side", dark = who == Who::Other, common = is_common, pips = route.total());
        let names = counting::PointNames::new(language, question.query, who);
        Doc::lines([title, names.worth(), counting::steps(names, &route.steps)])
    };
    let [white, black] = count.sides.map(|side| side.pips() as i32);
    match question.kind {
        Kind::AfterPlay => {
            let sum = counting::arithmetic(&[Term::number(white), Term::number(question.answer - white)]);
            Doc::lines([route(Who::Mover), t!(language, "quiz-after-play", sum = sum)])
        }
        Kind::Difference | Kind::Plan => {
            let sum = counting::arithmetic(&[Term::number(white.max(black)), Term::number(-white.min(black))]);
            let plan = (question.kind == Kind::Plan).then(|| t!(language, "quiz-plan", ahead = question.answer == 1));
            let difference = Doc::joined([t!(language, "cancel-difference", sum = sum), plan.unwrap_or_default()], " ");
            Doc::paragraphs([route(Who::Mover), route(Who::Other), difference])
        }
        _ => route(Who::Mover),
    }
}

/// The verdict, the case for it, and what the wrong answers cost.
fn cube_decision(style: Style, question: &Question, report: &Report) -> Doc {
    let language = style.language;
    let advice = report.assessment().and_then(|assessment| report.cube_advice(assessment));
    let case = why::page(style, report, &[], question.kind == Kind::Take).text;
    Doc::paragraphs([
        Doc::lines([t!(language, "quiz-you-are-white"), case]),
        advice.map(|advice| cube::equities(language, question.query, &advice)).unwrap_or_default(),
    ])
}
