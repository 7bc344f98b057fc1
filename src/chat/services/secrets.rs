//! The positions that the engine may not speak of.
//!
//! A club's open question is withheld in that club's chat and from its known members, and from nobody else. A person's
//! own question, in a private quiz or in training, is withheld from them alone. The position of a duel is withheld from
//! its two players.

use language::{Checkers, Query};
use nardy::{Plays, Position};

use crate::chat::core::{Exchange, focus};
use crate::quiz::{Kind, Level, Question, Secret, have_same_checkers};
use crate::render::{Doc, t};
use crate::store::Result;

/// The open questions of the event's chat, if it is a club, and of the clubs that the event's person belongs to; and
/// the boards of that person's duels.
pub struct Secrets {
    questions: Vec<Secret>,
    duels: Vec<LiveBoard>,
}

impl Secrets {
    pub fn of_clubs(exchange: &Exchange) -> Result<Self> {
        let person = exchange.event.person;
        let (questions, boards) =
            exchange.read(|db| Ok((db.open_club_questions(exchange.event.chat, person)?, db.live_boards(person)?)))?;
        let duels = boards.into_iter().filter_map(LiveBoard::new).collect();
        Ok(Self { questions: questions.into_iter().map(Secret::new).collect(), duels })
    }

    /// Whether an answer about a query would give one of the secrets away.
    pub fn cover(&self, query: Query) -> bool {
        self.questions.iter().any(|secret| secret.is_given_away_by(query)) || self.is_in_duel(query)
    }

    /// Whether an answer about a query would help the person in one of their duels.
    pub fn is_in_duel(&self, query: Query) -> bool {
        self.duels.iter().any(|board| board.is_given_away_by(query))
    }
}

/// The position that is being played in a duel.
struct LiveBoard {
    position: Position,
    /// It covers the boards that resemble this one, as for a club's question.
    secret: Secret,
    /// The boards that the roll can lead to.
    results: Vec<Position>,
}

impl LiveBoard {
    fn new(query: Query) -> Option<Self> {
        let position = query.position()?.plain();
        let mut plays = Plays::default();
        let plays = query.subject.dice.map(|dice| plays.generate(position, dice)).unwrap_or_default();
        let results = plays.iter().map(|play| play.applied_to(position)).collect();
        let query = query.with_checkers(Checkers::Board(position));
        let question = Question {
            kind: Kind::Play,
            level: Level::Medium,
            query,
            after: None,
            options: Vec::new(),
            answer: 0,
            made: None,
        };
        Some(Self { position, secret: Secret::new(question), results })
    }

    fn is_given_away_by(&self, query: Query) -> bool {
        match query.subject.checkers {
            Checkers::Board(board) => {
                let board = board.plain();
                let is_result = self.results.iter().any(|&result| have_same_checkers(result, board));
                is_result || self.secret.is_given_away_by(query.with_checkers(Checkers::Board(board)))
            }
            // In a race the two counts are all that a cube decision takes.
            Checkers::Pips(_, pips) => {
                !self.position.has_contact() && [self.position.pips(), self.position.flipped().pips()].contains(&pips)
            }
            Checkers::OneSide(..) => false,
        }
    }
}

/// Whether an answer about a query would give away one of the [`Secrets`], or a question that is open in this very
/// chat or in the person's private chat.
pub fn is_withheld(exchange: &Exchange, query: Query) -> Result<bool> {
    Ok(is_in_quiz(exchange, query)? || is_in_drill(exchange, query)? || Secrets::of_clubs(exchange)?.cover(query))
}

fn is_in_quiz(exchange: &Exchange, query: Query) -> Result<bool> {
    let chats = [exchange.event.chat, exchange.event.person.chat()];
    let quizzes = exchange.read(|db| Ok([db.open_quizzes(chats[0])?, db.open_quizzes(chats[1])?]))?;
    Ok(quizzes.into_iter().flatten().any(|quiz| Secret::new(quiz.question).is_repeated_by(query)))
}

/// A drill has no closing time, so it keeps its board only for as long as a focus lasts.
fn is_in_drill(exchange: &Exchange, query: Query) -> Result<bool> {
    let open = exchange.read(|db| db.trainee(exchange.event.person))?.open;
    Ok(open.is_some_and(|(question, shown)| {
        exchange.now.duration_since(shown) < focus::LIFETIME && Secret::new(question).is_repeated_by(query)
    }))
}

/// Why a query is withheld.
pub fn reason(exchange: &Exchange, query: Query) -> Result<Doc> {
    let language = exchange.language();
    let secrets = Secrets::of_clubs(exchange)?;
    Ok(if secrets.is_in_duel(query) {
        t!(language, "duel-is-live")
    } else if secrets.cover(query) || is_in_quiz(exchange, query)? {
        t!(language, "quiz-is-open")
    } else {
        t!(language, "drill-is-open")
    })
}
