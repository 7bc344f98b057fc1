//! A finished review, and what follows from its turns.

use engine::cube::LONGEST_MATCH;
use nardy::{Dice, Game, Player, Position};

use super::takeaways::nickname;
use super::{GradedTurn, Rating};
use crate::records::{Break, Caveat};

/// The spread of one roll's luck.
const LUCK_OF_A_ROLL: f32 = 0.21;
/// Two ratings that are closer than this are within the error of the engine.
const LEVEL_PR: f32 = 0.5;
/// The rolls by which a match is known again, however much of it a file holds.
const TELLING_ROLLS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    /// Either may be empty.
    pub names: [String; 2],
    pub event: String,
    /// `None` for money.
    pub length: Option<u32>,
    pub uses_cube: bool,
    pub games: Vec<GameReview>,
    /// The decisions that were made with a hint, and are left out of the rating.
    pub aided: usize,
    /// The games that could not be read, and are not among `games`.
    pub broken: Vec<Break>,
    pub caveats: Vec<Caveat>,
    /// The match comes from no file, and so may well be still on.
    pub is_played_here: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    pub number: u32,
    /// Before the game, the first player's first.
    pub score: [u32; 2],
    /// The points that each has won; none in an unfinished or a drawn game.
    pub won: [u32; 2],
    pub resigned: bool,
    pub drawn: bool,
    pub turns: Vec<GradedTurn>,
}

/// A turn, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub game: &'a GameReview,
    /// The player's own turn in the game, from 1. A cube action goes with the roll that follows it.
    pub number: usize,
    pub turn: &'a GradedTurn,
}

impl GameReview {
    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.won[player.index()] > 0)
    }

    /// Each turn with its [`Placed::number`].
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &GradedTurn)> {
        let mut rolls = [0; 2];
        self.turns.iter().map(move |turn| {
            let number = rolls[turn.player.index()] + 1;
            rolls[turn.player.index()] += usize::from(turn.is_roll());
            (number, turn)
        })
    }
}

impl Review {
    pub fn turns(&self) -> impl Iterator<Item = &GradedTurn> + Clone {
        self.games.iter().flat_map(|game| &game.turns)
    }

    pub fn turns_of(&self, player: Player) -> impl Iterator<Item = &GradedTurn> + Clone {
        self.turns().filter(move |turn| turn.player == player)
    }

    pub fn rating(&self, player: Player) -> Rating {
        Rating::of(self.turns_of(player))
    }

    /// The score after the last game, the first player's first.
    pub fn score(&self) -> [u32; 2] {
        let after = |game: &GameReview| [0, 1].map(|index| game.score[index].saturating_add(game.won[index]));
        self.games.last().map(after).unwrap_or_default()
    }

    /// Who has won the match; for money, who is ahead.
    pub fn winner(&self) -> Option<Player> {
        let score = self.score();
        let has_won = |player: &Player| {
            score[player.index()] >= self.length.unwrap_or(score[player.opponent().index()].saturating_add(1))
        };
        Player::BOTH.into_iter().find(has_won)
    }

    /// The last game of a file that ends, with no fault in it, before its game or its match does.
    pub fn cut_game(&self) -> Option<&GameReview> {
        let last = self.games.last()?;
        if self.is_played_here || self.broken.iter().any(|broken| broken.game >= last.number) {
            return None;
        }
        let is_over =
            if self.length.is_some() { self.winner().is_some() } else { last.winner().is_some() || last.drawn };
        (!is_over).then_some(last)
    }

    /// Whether its players have names that are worth remembering.
    pub fn has_nicknames(&self) -> bool {
        self.names.iter().all(|name| nickname(name).is_some())
    }

    /// Whether [`GradedTurn::standing`] is a chance, and not points.
    pub fn has_match_chances(&self) -> bool {
        self.length.is_some_and(|length| length <= LONGEST_MATCH)
    }

    /// The errors of one player or of both, the costliest first.
    pub fn mistakes(&self, of: Option<Player>) -> Vec<Placed<'_>> {
        let turns = self.placed().filter(|Placed { turn, .. }| turn.is_error());
        let mut mistakes: Vec<_> = turns.filter(|found| of.is_none_or(|player| player == found.turn.player)).collect();
        mistakes.sort_by(|a, b| b.turn.loss.total_cmp(&a.turn.loss));
        mistakes
    }

    pub fn has_lessons(&self, player: Player) -> bool {
        self.turns_of(player).any(GradedTurn::is_lesson)
    }

    pub fn illegal_plays(&self) -> Vec<Placed<'_>> {
        self.placed().filter(|found| found.turn.is_illegal).collect()
    }

    pub fn placed(&self) -> impl Iterator<Item = Placed<'_>> {
        self.games.iter().flat_map(|game| game.numbered().map(move |(number, turn)| Placed { game, number, turn }))
    }

    /// Whether both players have made enough decisions to be compared, and if so, who has the plainly lower PR.
    pub fn better_player(&self) -> Option<Option<Player>> {
        let [first, second] = Player::BOTH.map(|player| self.rating(player).overall());
        let lead = second.pr()? - first.pr()?;
        let better = if lead > 0.0 { Player::First } else { Player::Second };
        (!first.is_thin() && !second.is_thin()).then_some((lead.abs() >= LEVEL_PR).then_some(better))
    }

    /// Whom the dice favoured, if by more than half of the usual spread over so many rolls.
    pub fn luckier(&self) -> Option<Player> {
        let rolls = self.turns().filter(|turn| turn.is_roll()).count();
        let lead = self.rating(Player::First).luck - self.rating(Player::Second).luck;
        let is_clear = lead.abs() > LUCK_OF_A_ROLL * (rolls as f32).sqrt() / 2.0;
        is_clear.then_some(if lead > 0.0 { Player::First } else { Player::Second })
    }

    /// A number that is equal for one match in any format, whichever player comes first and however far the record goes.
    /// `None` if it has too few rolls to be told from another.
    pub fn fingerprint(&self) -> Option<i64> {
        let rolls = self.turns().filter_map(|turn| Some((turn.position(), turn.query.subject.dice?)));
        let rolls: Vec<_> = rolls.take(TELLING_ROLLS).collect();
        let mix = |hash: u64, &(position, dice): &(Position, Dice)| {
            (hash.rotate_left(7) ^ position.fingerprint()).wrapping_add(u64::from(6 * dice.high() + dice.low()))
        };
        (rolls.len() == TELLING_ROLLS).then(|| rolls.iter().fold(0, mix).cast_signed())
    }
}
