//! What a club and its admin do with quizzes.

mod channels;
mod choices;
mod queue;
mod ratings;
pub mod results;
mod rounds;
mod secrecy;
mod series;
mod verdicts;
mod votes;

use pipbot::internals::quiz::Question;
use pipbot::internals::store::{ChatId, PersonId, Quiz, Vote};

use crate::table::Table;

const GROUP: ChatId = ChatId(-100);
/// A board from the middle of a game, on which 6-1 has a clear best play.
const BOARD: &str = "24:2 13:4 9 8:3 6:5 / 24 23 13:4 8:3 6:4 5:2";

/// A group, with its admin writing.
fn club() -> Table {
    let mut table = Table::group();
    table.is_admin = true;
    table
}

/// The chat's latest open quiz.
fn open_quiz(table: &Table, chat: ChatId) -> Quiz {
    table.store.read(|db| db.open_quizzes(chat)).unwrap().pop().expect("an open quiz")
}

fn asked(table: &Table) -> Question {
    open_quiz(table, table.chat).question
}

/// Somebody answers the chat's latest quiz, with the right option or the first wrong one.
fn vote(table: &Table, person: i64, right: bool) {
    let quiz = open_quiz(table, table.chat);
    let answer = quiz.question.right_option() as u8;
    let option = if right { answer } else { u8::from(answer == 0) };
    let vote = Vote { person: PersonId(person), name: format!("Player{person}"), option, at: table.now };
    table.store.write(|db| db.answer_quiz(quiz.id, &vote)).unwrap();
}
