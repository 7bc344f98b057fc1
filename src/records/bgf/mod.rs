//! BGBlitz's matches: a line of JSON, then the match as gzipped Smile. Green is the first player.

mod smile;

use flate2::bufread::GzDecoder;
use nardy::{Action, BAR, Dice, Move, Player};
use serde::Deserialize;

use super::budget::Budget;
use super::error::{Error, Fault, Place};
use super::transcript::{self, EntryKind, Played, Transcript};

pub const MAGIC: &[u8] = br#"{"format":"BGF""#;
const GZIP: &[u8] = &[0x1f, 0x8b];

/// The fields below. All else, which is mostly analysis, is passed over unread.
const WANTED: [&str; 26] = [
    "finalGreen",
    "finalRed",
    "useBeaver",
    "matchlen",
    "nameGreen",
    "nameRed",
    "useJacoby",
    "useCrawford",
    "useCube",
    "gameMode",
    "site",
    "event",
    "date",
    "games",
    "scoreGreen",
    "scoreRed",
    "isCrawford",
    "wonPoints",
    "moves",
    "player",
    "red",
    "green",
    "from",
    "to",
    "comment",
    "location",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Match {
    matchlen: u32,
    name_green: Option<String>,
    name_red: Option<String>,
    use_jacoby: Option<bool>,
    use_beaver: Option<bool>,
    use_crawford: Option<bool>,
    use_cube: Option<bool>,
    game_mode: Option<i64>,
    final_green: Option<u32>,
    final_red: Option<u32>,
    site: Option<String>,
    location: Option<String>,
    event: Option<String>,
    date: Option<String>,
    games: Vec<Game>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    score_green: u32,
    score_red: u32,
    is_crawford: Option<bool>,
    won_points: Option<i64>,
    #[serde(default)]
    moves: Vec<Turn>,
}

/// `red` and `green` are the dice, unless `green` is [`CODED`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct Turn {
    player: i64,
    red: i64,
    green: i64,
    from: Vec<i64>,
    to: Vec<i64>,
    comment: Option<String>,
}

const CODED: i64 = 7;
const DOUBLE: i64 = 1;
const TAKE: i64 = 2;
const PASS: i64 = 3;
const WINS: i64 = 4;
const NO_PLAY: i64 = 5;
const RESIGNS: i64 = 9;

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Transcript, Error> {
    budget.count_match()?;
    let found = unpack(bytes, budget)?;
    if let Some(mode) = found.game_mode.filter(|&mode| mode != 0) {
        return Err(Error::variant(&format!("BGBlitz gameMode {mode}")));
    }
    let mut transcript = Transcript {
        names: [found.name_green, found.name_red].map(|name| transcript::name(&name.unwrap_or_default())),
        length: found.matchlen,
        crawford_rule: found.use_crawford.unwrap_or(true),
        jacoby: found.use_jacoby.unwrap_or(false),
        beavers: found.use_beaver.unwrap_or(false),
        uses_cube: found.use_cube,
        ..Transcript::default()
    };
    [found.site, found.location, found.event, found.date]
        .iter()
        .flatten()
        .for_each(|text| transcript.add_to_event(text));
    for game in found.games {
        let sheet = transcript.open_game(None, Place::Turn(1), budget)?;
        sheet.score = Some([game.score_green, game.score_red]);
        sheet.crawford = game.is_crawford;
        sheet.points = game.won_points.and_then(|points| points.unsigned_abs().try_into().ok());
        for turn in &game.moves {
            let player = if turn.player < 0 { Player::First } else { Player::Second };
            let is_doubled = sheet
                .entries
                .last()
                .is_some_and(|entry| matches!(entry.kind, EntryKind::Act(Action::Double | Action::Beaver)));
            match (turn.green, turn.red) {
                (CODED, WINS) => sheet.winner = Some(player),
                (CODED, RESIGNS) => {}
                (CODED, DOUBLE) if is_doubled => sheet.push_turn(player, EntryKind::Act(Action::Beaver), budget)?,
                _ => sheet.push_turn(player, turn.entry().unwrap_or_else(|| turn.fault()), budget)?,
            }
            turn.comment.iter().for_each(|comment| sheet.comment(comment));
        }
    }
    // A resignation may be given as no points, and after the last game only the final score tells.
    if let Some(sheet) = transcript.sheets.last_mut().filter(|sheet| sheet.points.is_none_or(|points| points == 0)) {
        let gain = |winner: Player| {
            [found.final_green, found.final_red][winner.index()]?.checked_sub(sheet.score?[winner.index()])
        };
        sheet.points = sheet.winner.and_then(gain);
    }
    Ok(transcript)
}

fn unpack(bytes: &[u8], budget: &mut Budget) -> Result<Match, Error> {
    let body = bytes.splitn(2, |&byte| byte == b'\n').nth(1).ok_or(Error::Damaged)?;
    let unpacked = body.starts_with(GZIP).then(|| budget.unpack(GzDecoder::new(body))).transpose()?;
    let value = smile::read(unpacked.as_ref().map_or(body, |unpacked| &unpacked.bytes), &WANTED)?;
    serde_json::from_value(value).map_err(|_| Error::Damaged)
}

impl Turn {
    fn entry(&self) -> Option<EntryKind> {
        let dice = |first: i64, second: i64| Dice::new(first.try_into().ok()?, second.try_into().ok()?);
        let point = |point: i64| u8::try_from(point.max(0)).ok().filter(|&point| point <= BAR);
        Some(match (self.green, self.red) {
            (CODED, DOUBLE) => EntryKind::Act(Action::Double),
            (CODED, TAKE) => EntryKind::Act(Action::Take),
            (CODED, PASS) => EntryKind::Act(Action::Pass),
            (CODED, NO_PLAY) => {
                EntryKind::Roll(Some(dice(*self.from.first()?, *self.to.first()?)?), Played::Steps(Vec::new()))
            }
            (green, red) => {
                let steps = self.from.iter().zip(&self.to).take(4).filter(|&(&from, _)| from > 0);
                let steps = steps.map(|(&from, &to)| Some(Move { from: point(from)?, to: point(to)? }));
                EntryKind::Roll(Some(dice(red, green)?), Played::Steps(steps.collect::<Option<_>>()?))
            }
        })
    }

    fn fault(&self) -> EntryKind {
        EntryKind::Fault(Fault::unreadable(&format!("red {} green {}", self.red, self.green)))
    }
}
