//! The screens of `/rules` in words and pictures.

use language::Query;
use language::rulebook::RuleTopic;
use nardy::{BAR, Game, Move, OFF, Play, Points, Who};

use super::examples::point_arguments;
use super::picture::{Arrow, Board};
use super::{Doc, Language, Page, Style, numbering, plays, t};
use crate::quiz::rulebook::RuleScreen;

/// The screen's position in the reader's numbering.
pub fn query(style: Style, screen: &RuleScreen) -> Query {
    screen.query.numbered(style.numbering)
}

pub fn title(language: Language, screen: &RuleScreen) -> Doc {
    t!(language, &format!("rulebook-{}-title", screen.id))
}

/// The rule, and the move to make.
pub fn page(style: Style, screen: &RuleScreen) -> Page {
    let language = style.language;
    let words = |key: String| language.text(&key, point_arguments(query(style, screen)));
    let heading = t!(language, "rulebook-heading", title = title(language, screen), game = screen.game.name());
    // Only a board of long nardy always has two rows of numbers.
    let is_first_board = screen.topic == RuleTopic::Goal && screen.game == Game::Long;
    let numbers = is_first_board.then(|| numbering::outer_row(language, query(style, screen)));
    let rule = Doc::lines([heading, words(format!("rulebook-{}", screen.id)), numbers.unwrap_or_default()]);
    let mut board = board(style, screen);
    if screen.topic == RuleTopic::Goal {
        // The arrows show the way round the board, one quarter at a time.
        board.arrows = [23, 17, 10, 5].map(|from| Arrow { who: Who::Mover, from, to: from - 3 }).into();
    }
    Page { text: Doc::paragraphs([rule, words(format!("rulebook-{}-task", screen.id))]), picture: board.picture() }
}

/// The praise for a right answer, with the play drawn if there is one.
pub fn solved(style: Style, screen: &RuleScreen, play: Option<&Play>) -> Page {
    let text = style.language.text(&format!("rulebook-{}-done", screen.id), point_arguments(query(style, screen)));
    let picture = play.and_then(|play| Board { arrows: plays::arrows(play), ..board(style, screen) }.picture());
    Page { text, picture }
}

/// The rule in fewer and plainer words, with the move to make once more.
pub fn simply(style: Style, screen: &RuleScreen) -> Doc {
    let heading = t!(style.language, "rulebook-simply", title = title(style.language, screen));
    let words = |key: String| style.language.text(&key, point_arguments(query(style, screen)));
    let rule = Doc::lines([heading, words(format!("rulebook-{}-simply", screen.id))]);
    Doc::paragraphs([rule, words(format!("rulebook-{}-task", screen.id))])
}

/// The right answer, drawn and explained, for somebody who has given up.
pub fn solution(style: Style, screen: &RuleScreen) -> Page {
    let language = style.language;
    let shown = query(style, screen);
    let legal = screen.options.iter().find_map(|moves| {
        let (play, _) = shown.position()?.find_play(moves, Points::default(), shown.subject.dice).ok()?;
        Some((moves, play))
    });
    let (answer, arrows) = match legal {
        Some((moves, play)) => (option(language, shown, moves), plays::arrows(&play)),
        None => (t!(language, "key-rulebook-double", doubles = true), Vec::new()),
    };
    let rule = language.text(&format!("rulebook-{}-simply", screen.id), point_arguments(shown));
    let text = Doc::lines([t!(language, "rulebook-solution", answer = answer), rule]);
    Page { text, picture: Board { arrows, ..board(style, screen) }.picture() }
}

/// A newcomer has not met pip counts yet, so only the screen about the cube shows them.
fn board(style: Style, screen: &RuleScreen) -> Board {
    let is_about_cube = screen.topic == RuleTopic::Cube;
    Board { puzzle: !is_about_cube, cubeless: !is_about_cube, ..Board::new(style, query(style, screen)) }
}

/// The label of a play that is on offer, which may be illegal.
pub fn option(language: Language, query: Query, moves: &[Move]) -> Doc {
    let step = |step: &Move| {
        let kind = match *step {
            Move { from: BAR, .. } => "enter",
            Move { to: OFF, .. } => "off",
            _ => "move",
        };
        let [from, to] = [step.from, step.to].map(|point| query.number(Who::Mover, point));
        t!(language, "rulebook-step", kind = kind, from = from, to = to)
    };
    Doc::joined(moves.iter().map(step), ", ")
}
