//! Matches between members: their results, the ratings, and two players' record against each other.

use std::ops::Range;

use jiff::Timestamp;
use nardy::Game;

use super::{Doc, Language, standings, t};
use crate::quiz::Schedule;
use crate::rating::{INITIAL, Rating};
use crate::store::{ClubResults, MatchResult, NewResult, PlayerId, RatedPlayer, ResultSource};

/// The places on one page of a game's table.
pub const PLACES: usize = 25;
/// The length of the match for which a record gives the chances.
const USUAL_LENGTH: u32 = 7;
const MAX_MEETINGS: usize = 5;
const MAX_OPPONENTS: usize = 25;
const PLACES_OF_A_WEEK: usize = 5;

/// A person's name as it may be shown, or a word in its place if the messenger has told none.
pub fn name(language: Language, name: &str) -> String {
    let name = standings::name(name);
    if name.trim().is_empty() { t!(language, "rating-nameless").plain() } else { name }
}

/// A rating as it is shown. Changes are taken between these, so that the figures on the screen add up.
fn rounded(rating: Rating) -> i32 {
    rating.value.round() as i32
}

fn change(language: Language, before: Rating, after: Rating) -> String {
    language.signed(rounded(after) - rounded(before), 0)
}

/// A result that is not stored yet: who beat whom, and in what.
pub fn new_result(language: Language, result: &NewResult) -> Doc {
    t!(
        language,
        "result-stated",
        winner = name(language, &result.winner.name),
        loser = name(language, &result.loser.name),
        won = result.winner.points,
        lost = result.loser.points,
        game = result.game.name(),
        length = result.length
    )
}

/// One club's results, ready to be put into words.
pub struct Book<'a> {
    pub language: Language,
    pub club: &'a ClubResults,
    /// The schedule gives the club's time zone.
    pub schedule: &'a Schedule,
}

impl Book<'_> {
    pub fn name(&self, id: PlayerId) -> String {
        match self.club.player(id) {
            Some(player) => name(self.language, &player.name),
            None => t!(self.language, "rating-forgotten").plain(),
        }
    }

    /// Both players' ratings once a result that is not stored yet has been counted.
    pub fn changes(&self, result: &NewResult) -> Doc {
        let language = self.language;
        let ratings = self.club.ratings(result.game);
        let competitors = [&result.winner, &result.loser];
        let before = competitors
            .map(|one| self.club.player_of(one.person).map(|player| ratings.of(player.id)).unwrap_or_default());
        let after = Rating::after_match(before[0], before[1], result.length);
        let [winner, loser] = [0, 1].map(|side| {
            let change = change(language, before[side], after[side]);
            t!(
                language,
                "rating-change",
                name = name(language, &competitors[side].name),
                rating = rounded(after[side]),
                change = change
            )
        });
        t!(language, "rating-changes", winner = winner, loser = loser)
    }

    /// One page of a game's table, and whether another page follows. The text is empty if nobody has a rating.
    pub fn table(&self, game: Game, page: usize) -> (Doc, bool) {
        let language = self.language;
        let ratings = self.club.ratings(game);
        let ranking = self.club.ranking(&ratings);
        let line = |(player, place): (&&RatedPlayer, u32)| {
            let rating = ratings.of(player.id);
            let Rating { won, lost, .. } = rating;
            t!(
                language,
                "rating-line",
                place = place,
                name = self.name(player.id),
                rating = rounded(rating),
                won = won,
                lost = lost
            )
        };
        let lines = Doc::lines(ranking.iter().zip(1..).skip(page * PLACES).take(PLACES).map(line));
        let text = if lines.is_empty() {
            lines
        } else {
            Doc::lines([t!(language, "rating-title", game = game.name()), lines])
        };
        (text, ranking.len() > (page + 1) * PLACES)
    }

    pub fn legend(&self) -> Doc {
        t!(self.language, "rating-legend", initial = INITIAL as u32)
    }

    /// A stored result in one line, with its number.
    pub fn result(&self, result: &MatchResult) -> Doc {
        t!(
            self.language,
            "result-line",
            number = result.number,
            day = self.schedule.day(result.at).strftime("%d.%m").to_string(),
            winner = self.name(result.players[0]),
            loser = self.name(result.players[1]),
            won = result.points[0],
            lost = result.points[1],
            game = result.game.name(),
            duel = result.source == ResultSource::Duel,
            struck = result.is_struck
        )
    }

    fn meetings(&self, players: [PlayerId; 2]) -> impl DoubleEndedIterator<Item = &MatchResult> {
        self.club.counted().filter(move |result| players.iter().all(|player| result.players.contains(player)))
    }

    /// Two players' record against each other in each game, and their latest matches. It is empty if they have not met.
    pub fn head_to_head(&self, players: [PlayerId; 2]) -> Doc {
        let language = self.language;
        let [first, second] = players.map(|player| self.name(player));
        let of_game = |game: Game| {
            let wins = |player| self.meetings(players).filter(|it| it.game == game && it.players[0] == player).count();
            let [won, lost] = players.map(wins);
            let ratings = self.club.ratings(game);
            let [one, other] = players.map(|player| ratings.of(player));
            let chance = one.chance_against(other, USUAL_LENGTH) as f32;
            (won + lost > 0).then(|| {
                t!(
                    language,
                    "rating-record",
                    game = game.name(),
                    won = won,
                    lost = lost,
                    first = rounded(one),
                    second = rounded(other),
                    length = USUAL_LENGTH,
                    chance = language.percent(chance, 0),
                    rest = language.percent(1.0 - chance, 0)
                )
            })
        };
        let records = Doc::lines(Game::BOTH.into_iter().filter_map(of_game));
        if records.is_empty() {
            return records;
        }
        let latest = self.meetings(players).rev().take(MAX_MEETINGS).map(|result| self.result(result));
        let title = t!(language, "rating-pair", first = first, second = second);
        Doc::paragraphs([Doc::lines([title, records]), Doc::lines(latest)])
    }

    /// A player's place in each game, and their record against each opponent. It is empty if they have no counted result.
    pub fn career(&self, player: PlayerId) -> Doc {
        let language = self.language;
        let place = |game: Game| {
            let ratings = self.club.ratings(game);
            let ranking = self.club.ranking(&ratings);
            let place = 1 + ranking.iter().position(|other| other.id == player)?;
            let rating = rounded(ratings.of(player));
            Some(t!(
                language,
                "rating-place",
                game = game.name(),
                rating = rating,
                place = place,
                players = ranking.len()
            ))
        };
        let mut records: Vec<(PlayerId, [u32; 2])> = Vec::new();
        for result in self.club.counted().rev() {
            let Some(side) = result.players.iter().position(|&one| one == player) else { continue };
            let opponent = result.players[1 - side];
            let index = records.iter().position(|&(known, _)| known == opponent).unwrap_or(records.len());
            if index == records.len() {
                records.push((opponent, [0, 0]));
            }
            records[index].1[side] += 1;
        }
        let record = |&(opponent, [won, lost]): &(PlayerId, [u32; 2])| {
            t!(language, "rating-opponent", name = self.name(opponent), won = won, lost = lost)
        };
        if records.is_empty() {
            return Doc::default();
        }
        let opponents = Doc::lines(records.iter().take(MAX_OPPONENTS).map(record));
        Doc::paragraphs([
            Doc::lines(Game::BOTH.into_iter().filter_map(place)),
            Doc::lines([t!(language, "rating-opponents"), opponents]),
        ])
    }

    /// The top of the table of each game that has been played in a week, with that week's changes.
    pub fn week(&self, week: &Range<Timestamp>) -> Doc {
        let language = self.language;
        let of_game = |game: Game| {
            let matches = self.club.counted().filter(|result| result.game == game && week.contains(&result.at)).count();
            let (before, now) = (self.club.ratings_before(game, week.start), self.club.ratings_before(game, week.end));
            let line = |(player, place): (&RatedPlayer, u32)| {
                let [before, now] = [&before, &now].map(|ratings| ratings.of(player.id));
                let change = change(language, before, now);
                t!(
                    language,
                    "rating-week-line",
                    place = place,
                    name = self.name(player.id),
                    rating = rounded(now),
                    change = change
                )
            };
            let lines = Doc::lines(self.club.ranking(&now).into_iter().zip(1..).take(PLACES_OF_A_WEEK).map(line));
            (matches > 0)
                .then(|| Doc::lines([t!(language, "rating-week", game = game.name(), matches = matches), lines]))
        };
        Doc::paragraphs(Game::BOTH.into_iter().filter_map(of_game))
    }
}
