//! Questions, their options and their explanations.

use engine::Depth;
use nardy::Who;

use super::picture::Board;
use super::{Html, Language, Page, Style, counting, cube, plays, t};
use crate::coach::block::Mobility;
use crate::coach::counting::{Method, Term};
use crate::quiz::{Kind, Level, Question};
use crate::report::Report;

pub fn kind_name(language: Language, kind: Kind) -> Html {
    t!(language, "quiz-kind", kind = kind.name())
}

pub fn level_name(language: Language, level: Level) -> Html {
    t!(language, "quiz-level", level = level as u8)
}

/// The board as it is posed, with no counts on it.
pub fn board(style: Style, question: &Question) -> Board {
    Board { puzzle: true, ..Board::new(style, question.query) }
}

pub fn prompt(language: Language, question: &Question) -> Html {
    let play = question.play().map(|play| plays::name(language, question.query, &play)).unwrap_or_default();
    t!(language, "quiz-prompt", kind = question.kind.name(), play = play)
}

pub fn option(language: Language, kind: Kind, value: i32) -> Html {
    match kind {
        Kind::Count | Kind::AfterPlay => Html::escaped(&value.to_string()),
        Kind::Block => Html::escaped(&format!("{value}%")),
        Kind::Difference => t!(language, "quiz-option-difference", lead = value.signum(), pips = value.abs()),
        Kind::Plan | Kind::Double | Kind::Take => {
            t!(language, &format!("quiz-option-{}", kind.name()), yes = value == 1)
        }
    }
}

/// Why the answer is right: the easiest counting route, or the cube's reasons. The reader is White.
pub fn explanation(style: Style, question: &Question) -> Page {
    let (language, position) = (style.language, question.position());
    let mut board = board(style, question);
    let route = |who: Who, board: &mut Board| {
        let [side, other] = who.first(position.sides());
        let steps = Method::Cluster.route(side, other).steps;
        counting::mark(board, who, &steps);
        Html::lines([
            t!(language, "quiz-side", dark = who == Who::Other, pips = side.pips()),
            counting::steps(language, &steps),
        ])
    };
    let [white, black] = position.pips().map(|pips| pips as i32);
    let text = match question.kind {
        Kind::Count => route(Who::Mover, &mut board),
        Kind::AfterPlay => {
            let sum = counting::arithmetic(&[Term::number(white), Term::number(question.answer - white)]);
            Html::lines([route(Who::Mover, &mut board), t!(language, "quiz-after-play", sum = sum)])
        }
        Kind::Difference | Kind::Plan => {
            let sum = counting::arithmetic(&[Term::number(white.max(black)), Term::number(-white.min(black))]);
            let plan = (question.kind == Kind::Plan).then(|| t!(language, "quiz-plan", ahead = question.answer == 1));
            let difference =
                Html::joined([t!(language, "cancel-difference", sum = sum), plan.unwrap_or_default()], " ");
            Html::paragraphs([route(Who::Mover, &mut board), route(Who::Other, &mut board), difference])
        }
        Kind::Double | Kind::Take => {
            let report = Report::new(question.query, Depth::Plies(2));
            let parts = report.assessment().map(|assessment| {
                let equities = assessment.decision.map(|decision| cube::equities(language, question.query, decision));
                let advice = cube::advice(language, &report, assessment, question.kind == Kind::Take);
                [
                    t!(language, "quiz-you-are-white"),
                    advice,
                    cube::chances(language, &report, assessment),
                    equities.unwrap_or_default(),
                ]
            });
            Html::lines(parts.into_iter().flatten())
        }
        Kind::Block => {
            let mobility = Mobility::of(position);
            let text = t!(language, "quiz-block", usable = mobility.usable(), loss = question.answer);
            return Page { text, picture: Some(super::picture::heat_map(language, &mobility)) };
        }
    };
    Page { text, picture: board.picture() }
}
