//! What a club sees of its quizzes: how it voted, a series' table, the week's end, and its queue.

use jiff::civil::Date;

use super::picture::league_table;
use super::{Doc, Language, Page, Style, quiz, standings, t};
use crate::quiz::{Hardest, Period, Question, Series, Standing};
use crate::store::Club;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// A line for each option, given how many chose it.
pub fn votes(language: Language, question: &Question, votes: &[u32]) -> Doc {
    let all: u32 = votes.iter().sum();
    let line = |(&option, &count): (&i32, &u32)| {
        t!(
            language,
            "quiz-votes",
            right = option == question.answer,
            option = quiz::option(language, question, option),
            count = count,
            share = language.percent(count as f32 / all as f32, 0)
        )
    };
    if all == 0 { Doc::default() } else { Doc::lines(question.options.iter().zip(votes).map(line)) }
}

pub fn running_table(language: Language, series: &Series, table: &[Standing]) -> Doc {
    let title = t!(language, "series-so-far", asked = series.asked, length = series.length);
    let next = t!(language, "series-next", seconds = Series::PAUSE.as_secs());
    Doc::lines([title, standings::lines(language, table, false), next])
}

pub fn final_table(language: Language, series: &Series, table: &[Standing], in_group: bool) -> Doc {
    let title = t!(language, "series-over", asked = series.asked, length = series.length);
    let winner = table.first().filter(|first| in_group && first.points > 0);
    let winner =
        winner.map(|first| t!(language, "series-winner", name = standings::name(&first.name), points = first.points));
    let places =
        if table.is_empty() { t!(language, "quiz-no-answers") } else { standings::lines(language, table, false) };
    Doc::paragraphs([Doc::lines([title, winner.unwrap_or_default()]), places])
}

pub struct Week {
    /// Monday and Sunday.
    pub days: [Date; 2],
    pub daily: Vec<Standing>,
    pub rounds: Vec<Standing>,
    pub hardest: Option<Hardest>,
    /// What the week's matches have done to the ratings. It is empty if there were none.
    pub ratings: Doc,
}

pub fn week(style: Style, week: &Week) -> Page {
    let language = style.language;
    let date = |day: Date| day.strftime("%d.%m").to_string();
    let [first, last] = week.days.map(date);
    let title = t!(language, "week-title", first = first, last = last);
    let place = |key: &str, medal: &str, standing: &Standing| {
        t!(language, key, medal = medal, name = standings::name(&standing.name), points = standing.points)
    };
    let podium = week.daily.iter().filter(|standing| standing.points > 0).zip(MEDALS).enumerate();
    let podium = podium.map(|(index, (standing, medal))| match index {
        0 => standings::winner(language, Period::Week, standing),
        _ => place("week-place", medal, standing),
    });
    let fastest = week.rounds.first().filter(|best| best.points > 0).map(|best| place("week-fastest", "⚡", best));
    let hardest = week.hardest.as_ref().map(|Hardest { question, day, right, answered }| {
        let prompt = quiz::prompt(language, question);
        let answer = quiz::option(language, question, question.answer);
        t!(
            language,
            "week-hardest",
            day = date(*day),
            right = *right,
            answered = *answered,
            prompt = prompt,
            answer = answer
        )
    });
    let shown = if week.daily.is_empty() { &week.rounds } else { &week.daily };
    let row = |standing: &Standing| {
        let Standing { points, right, answered, .. } = standing;
        [standings::name(&standing.name), format!("{right}/{answered}"), points.to_string()]
    };
    let heads = t!(language, "week-head").cells();
    let board = week.hardest.as_ref().and_then(|hardest| quiz::board(style, &hardest.question).picture());
    let board = board.map(|board| (t!(language, "week-hardest-title").plain(), board));
    let picture = league_table(&title.plain(), &heads, &shown.iter().map(row).collect::<Vec<_>>(), board);
    let text =
        Doc::paragraphs([title, Doc::lines(podium.chain(fastest)), hardest.unwrap_or_default(), week.ratings.clone()]);
    Page { text, picture: (!shown.is_empty()).then_some(picture) }
}

/// A club's name, which is somebody's text.
pub fn title(language: Language, Club { chat, title }: &Club) -> Doc {
    let number = chat.0.unsigned_abs().to_string();
    t!(language, "club-title", named = !title.is_empty(), title = standings::name(title), number = number)
}

/// A question of the queue in one line.
pub fn queued(language: Language, place: usize, question: &Question, comment: &str) -> Doc {
    let answer = quiz::option(language, question, question.answer);
    let line =
        t!(language, "queue-line", place = place, kind = quiz::kind_name(language, question.kind), answer = answer);
    Doc::joined([line, Doc::text(&standings::name(comment))], " · ")
}

/// A question of the queue as the club will get it, with its right option marked.
pub fn preview(language: Language, question: &Question, comment: &str) -> Doc {
    let option = |&value: &i32| {
        t!(language, "queue-option", right = value == question.answer, option = quiz::option(language, question, value))
    };
    let options = question.options.iter().map(option);
    Doc::paragraphs([
        Doc::text(comment),
        Doc::lines([quiz::terms(language, question), quiz::prompt(language, question), Doc::lines(options)]),
    ])
}
