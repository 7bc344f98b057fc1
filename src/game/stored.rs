//! The form in which a [`Session`] is stored. See [`crate::stored`].

use jiff::Timestamp;
use nardy::{Game, MatchLog, Player, Point};
use serde::{Deserialize, Serialize};

use super::session::Notes;
use super::{Aids, Level, Match, Moment, Screen, SeatView, Seed, Session, Setup, Silence, Stop};
use crate::quiz::Question;
use crate::review::StoredChoice;
use crate::stored::stored;
use language::Query;

stored! {
    #[serde(default)]
    struct Setup {
        game: Game,
        length: Option<u32>,
        level: Level,
        has_cube: bool,
        beavers: bool,
        draws: bool,
        koks: bool,
    }

    #[serde(default)]
    struct Aids {
        tutor: bool,
        pauses: bool,
        auto_roll: bool,
    }

    #[serde(rename_all = "snake_case")]
    enum Moment {
        Race,
        NearDouble,
        Doubled,
    }

    #[serde(rename_all = "snake_case")]
    enum Screen {
        Board,
        Menu,
        Setup,
        Resigning,
    }

    #[serde(rename_all = "snake_case")]
    enum Silence {
        Brief,
        Reminded,
        Claimable,
        Claimed,
    }

    struct SeatView {
        progress: usize,
        entered: Vec<[Point; 2]>,
        screen: Screen,
        stamp: u16,
        shown: Option<(Query, Timestamp)>,
    }
}

/// Players are numbered by [`Player::index`].
#[derive(Serialize, Deserialize)]
pub(super) struct StoredSession {
    played: Match,
    player: usize,
    notes: StoredNotes,
    aids: Aids,
    next: Setup,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_seed: Option<Seed>,
    usual: Setup,
    screen: Screen,
    stamp: u16,
    shown: Option<(Query, Timestamp)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMatch {
    setup: Setup,
    seed: Seed,
    log: MatchLog,
    conceded_by: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredNotes {
    entered: Vec<[Point; 2]>,
    stop: Option<StoredStop>,
    pauses: Vec<(Moment, usize)>,
    aided_step: Option<usize>,
    throws_seen: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredStop {
    Mistake { choice: StoredChoice, loss: f32 },
    Count { question: Question, moment: Moment, is_aided: bool },
    Counted { question: Question, answer: i32 },
}

fn seated(index: usize) -> Result<Player, &'static str> {
    Player::BOTH.get(index).copied().ok_or("no such player")
}

impl From<Match> for StoredMatch {
    fn from(Match { setup, seed, log, conceded_by }: Match) -> Self {
        Self { setup, seed, log, conceded_by: conceded_by.map(Player::index) }
    }
}

impl TryFrom<StoredMatch> for Match {
    type Error = &'static str;

    fn try_from(StoredMatch { setup, seed, log, conceded_by }: StoredMatch) -> Result<Self, Self::Error> {
        Ok(Self { setup, seed, log, conceded_by: conceded_by.map(seated).transpose()? })
    }
}

impl From<Session> for StoredSession {
    fn from(session: Session) -> Self {
        let Session { played, player, notes, duel: _, aids, next, next_seed, usual, screen, stamp, shown } = session;
        let Notes { entered, stop, pauses, aided_step, throws_seen } = notes;
        let stop = stop.map(|stop| match stop {
            Stop::Mistake { choice, loss } => StoredStop::Mistake { choice: choice.into(), loss },
            Stop::Count { question, moment, is_aided } => StoredStop::Count { question, moment, is_aided },
            Stop::Counted { question, answer } => StoredStop::Counted { question, answer },
        });
        let notes = StoredNotes { entered: super::pairs_of(&entered), stop, pauses, aided_step, throws_seen };
        Self { played, player: player.index(), notes, aids, next, next_seed, usual, screen, stamp, shown }
    }
}

impl TryFrom<StoredSession> for Session {
    type Error = &'static str;

    fn try_from(stored: StoredSession) -> Result<Self, Self::Error> {
        let StoredSession { played, player, notes, aids, next, next_seed, usual, screen, stamp, shown } = stored;
        let StoredNotes { entered, stop, pauses, aided_step, throws_seen } = notes;
        let state = played.state();
        let stop = match stop {
            None => None,
            Some(StoredStop::Mistake { choice, loss }) => {
                Some(Stop::Mistake { choice: choice.live(state.position(), state.dice()).ok_or("no such play")?, loss })
            }
            Some(StoredStop::Count { question, moment, is_aided }) => Some(Stop::Count { question, moment, is_aided }),
            Some(StoredStop::Counted { question, answer }) => Some(Stop::Counted { question, answer }),
        };
        let notes = Notes { entered: super::moves_of(&entered), stop, pauses, aided_step, throws_seen };
        Ok(Self {
            played,
            player: seated(player)?,
            notes,
            duel: None,
            aids,
            next,
            next_seed,
            usual,
            screen,
            stamp,
            shown,
        })
    }
}

#[test]
fn golden_files_are_read_and_written_unchanged() {
    use crate::stored::assert_golden;
    assert_golden::<Session>("session");
    assert_golden::<SeatView>("seat_view");
    assert_golden::<Silence>("silence");
}
