//! What stays with a player after a review: the figures for their statistics, and their mistakes as questions.

use std::collections::BTreeMap;

use engine::Choice;
use fastrand::Rng;
use nardy::{Game, Player};

use super::{GradedTurn, Review, Tally};
use crate::coach::kind::Kind;
use crate::quiz::{self, Question};

/// The mistakes of one match that go into training.
const MAX_QUESTIONS: usize = 10;
const DEFAULT_NAMES: [&str; 9] = ["", "player", "игрок", "white", "black", "белые", "черные", "you", "opponent"];

#[derive(Clone, Debug)]
pub struct Takeaways {
    /// See [`Review::fingerprint`].
    pub fingerprint: Option<i64>,
    pub(super) players: [Takeaway; 2],
}

#[derive(Clone, Debug)]
pub struct Takeaway {
    pub nickname: Option<String>,
    pub performance: Performance,
    pub questions: Vec<Question>,
}

/// How one player played one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Performance {
    pub game: Game,
    /// The rolls of both players, which tell how much of the match the record held.
    pub rolls: usize,
    pub cube: Tally,
    /// The plays, by the name of their kind of position.
    pub plays: BTreeMap<String, Tally>,
}

impl Takeaways {
    pub fn of(review: &Review, random: &mut Rng) -> Self {
        let takeaway = |player: Player| {
            let lessons = review.mistakes(Some(player)).into_iter().filter(|mistake| mistake.turn.is_lesson());
            Takeaway {
                nickname: nickname(&review.names[player.index()]),
                performance: Performance::of(review, player),
                questions: lessons.filter_map(|lesson| question(lesson.turn, random)).take(MAX_QUESTIONS).collect(),
            }
        };
        Self { fingerprint: review.fingerprint(), players: Player::BOTH.map(takeaway) }
    }

    pub fn of_player(&self, player: Player) -> &Takeaway {
        &self.players[player.index()]
    }

    /// None for an onlooker.
    pub fn questions(&self, player: Option<Player>) -> &[Question] {
        player.map_or(&[], |player| &self.of_player(player).questions)
    }

    /// The one player who goes by one of these nicknames.
    pub fn player_called(&self, nicknames: &[String]) -> Option<Player> {
        match self.players.each_ref().map(|one| one.nickname.as_ref().is_some_and(|name| nicknames.contains(name))) {
            [true, false] => Some(Player::First),
            [false, true] => Some(Player::Second),
            _ => None,
        }
    }
}

impl Performance {
    fn of(review: &Review, player: Player) -> Self {
        let mut plays = BTreeMap::<_, Tally>::new();
        for turn in review.turns_of(player).filter(|turn| turn.is_roll() && turn.is_decision) {
            *plays.entry(Kind::of(turn.position()).name().to_owned()).or_default() += Tally::of([turn]);
        }
        let rolls = review.turns().filter(|turn| turn.is_roll()).count();
        Self { game: review.game, rolls, cube: review.rating(player).cube, plays }
    }

    pub fn checkers(&self) -> Tally {
        self.plays.values().copied().sum()
    }

    pub fn overall(&self) -> Tally {
        [self.checkers(), self.cube].into_iter().sum()
    }
}

fn question(turn: &GradedTurn, random: &mut Rng) -> Option<Question> {
    match (turn.made?, turn.best?) {
        (Choice::Play(made), Choice::Play(best)) => quiz::own::play(turn.query, made, best, random),
        (_, best) => Some(quiz::own::cube(turn.query, !matches!(best, Choice::NoDouble | Choice::Pass))),
    }
}

/// A name as it is remembered: in lower case, less the rating that FIBS puts after it. `None` for a name that
/// programs give to anybody, such as `Player 1`.
pub(super) fn nickname(name: &str) -> Option<String> {
    let rated = name.rsplit_once(',').filter(|(_, rating)| rating.trim().parse::<f32>().is_ok());
    let name = rated.map_or(name, |(name, _)| name).trim().to_lowercase().replace('ё', "е");
    let word = name.strip_suffix(['1', '2']).unwrap_or(&name).trim_end();
    (!DEFAULT_NAMES.contains(&word)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nickname_outlasts_its_rating_and_is_no_programs_default() {
        assert_eq!(nickname("Пётр_77,1780").as_deref(), Some("петр_77"));
        assert_eq!(["Player 2", "Игрок1", ""].map(nickname), [None, None, None]);
    }
}
