//! The lessons of `/learn` in words and pictures.

use language::Query;
use nardy::Who;

use super::examples::point_arguments;
use super::picture::Board;
use super::{Doc, Language, Page, Style, counting, plays, t};
use crate::coach::counting::Method;
use crate::quiz::lessons::{Lesson, Skill, Task};

pub fn title(language: Language, lesson: &Lesson) -> Doc {
    t!(language, &format!("lesson-{}-title", lesson.id))
}

/// The lesson's text with its worked example.
pub fn page(style: Style, lesson: &Lesson) -> Page {
    let language = style.language;
    let heading = t!(language, "lesson-title", title = title(language, lesson));
    let example = lesson.example().numbered(style.numbering);
    let text = Doc::lines([heading, language.text(&format!("lesson-{}", lesson.id), point_arguments(example))]);
    let mut board = Board::new(style, example);
    board.arrows = lesson.shown_play().as_ref().map(plays::arrows).unwrap_or_default();
    let worked = match lesson.worked_example() {
        Some(count) if count.method == Method::Cancel => {
            let page = counting::page(style, example, &count, Who::Mover);
            return Page { text: Doc::paragraphs([text, page.text]), ..page };
        }
        Some(count) => {
            let [route, _] = &count.routes;
            counting::mark(&mut board, Who::Mover, if count.method == Method::Zones { &[] } else { &route.steps });
            let names = counting::PointNames::new(language, example, Who::Mover);
            let working = counting::working(names, count.method, count.sides[0], route);
            Doc::lines([t!(language, "lesson-on-picture"), names.worth(), working])
        }
        None if lesson.skill == Skill::Block => block_table(language, example),
        None => Doc::default(),
    };
    Page { text: Doc::paragraphs([text, worked]), picture: board.picture() }
}

/// The exercise in the reader's numbering.
pub fn exercise(style: Style, lesson: &Lesson) -> Query {
    lesson.exercise().numbered(style.numbering)
}

/// The position to try, with no counts on it.
pub fn task(style: Style, lesson: &Lesson) -> Page {
    let task = match lesson.task() {
        Task::Lead => "race",
        Task::Count => "count",
        Task::Cube => "cube",
        Task::Block => "block",
        Task::Play => "play",
    };
    Page {
        text: t!(style.language, "lesson-task", task = task),
        picture: Board { puzzle: true, ..Board::new(style, exercise(style, lesson)) }.picture(),
    }
}

/// The blocker's chances, as `pipbot train block-table` wrote them. Each row begins with the two ends of the block, in
/// the numbers of the blocked side, which is on roll in the `example`.
fn block_table(language: Language, example: Query) -> Doc {
    let lines = include_str!("../../assets/block-table.txt").lines().filter(|line| !line.starts_with('#'));
    let number = |point: &str| example.number(Who::Mover, point.parse().expect("the table names points")).to_string();
    let row = |line: &str| {
        let mut cells: Vec<_> = line.split_whitespace().map(str::to_owned).collect();
        cells[0] = cells[0].split('–').map(number).collect::<Vec<_>>().join("–");
        cells
    };
    let rows = lines.map(row);
    let rows: Vec<_> = [t!(language, "lesson-blocks-head").cells()].into_iter().chain(rows).collect();
    Doc::lines([t!(language, "lesson-blocks-table"), Doc::table(&rows)])
}
