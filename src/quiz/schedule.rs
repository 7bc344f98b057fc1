//! When a chat gets its daily quiz, and of what.

use fastrand::Rng;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
pub use language::quiz::Games;
use language::quiz::QuizOptions;
use language::schedule::TimeOfDay;
use nardy::{Game, Rules};

use super::{Kind, Level, Order, Zone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub on: bool,
    pub time: Time,
    pub zone: Zone,
    /// See [`Zone::label`].
    pub zone_label: Option<String>,
    pub topic: Option<i32>,
    /// Monday first.
    pub weekdays: [bool; 7],
    pub games: Games,
    pub kinds: Vec<Kind>,
    pub level: Level,
    /// Questions have buttons even where a poll could be posted.
    pub on_buttons: bool,
    /// The local day of the last daily quiz, which stops a second one on that day and no other: a wrong clock may have
    /// put it in the future.
    pub last_day: Option<Date>,
    /// Daily quizzes so far.
    pub posted: u32,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            on: false,
            time: Time::constant(19, 0, 0, 0),
            zone: Zone::default(),
            zone_label: None,
            topic: None,
            weekdays: [true; 7],
            games: Games::default(),
            kinds: Kind::ALL.into(),
            level: Level::default(),
            on_buttons: false,
            last_day: None,
            posted: 0,
        }
    }
}

impl Schedule {
    /// This schedule, switched on at a time. With no zone given, it keeps its own.
    pub fn at(&self, TimeOfDay { time, zone, zone_label }: TimeOfDay) -> Self {
        let timed = Self { on: true, time, ..self.clone() };
        match zone {
            Some(zone) => Self { zone, zone_label, ..timed },
            None => timed,
        }
    }

    /// This schedule with the options that are named. Kinds that only one game has bring that game with them.
    pub fn with(&self, options: &QuizOptions) -> Self {
        let suits = |game| options.kinds.iter().any(|kind| kind.suits(game));
        let needed = match Game::BOTH.map(suits) {
            [true, false] => Some(Games::Short),
            [false, true] => Some(Games::Long),
            _ => None,
        };
        Self {
            kinds: if options.kinds.is_empty() { self.kinds.clone() } else { options.kinds.clone() },
            games: needed.or(options.games).unwrap_or(self.games),
            level: options.level.unwrap_or(self.level),
            weekdays: options.weekdays.unwrap_or(self.weekdays),
            on_buttons: options.on_buttons.unwrap_or(self.on_buttons),
            ..self.clone()
        }
    }

    /// The zone as the admin has called it.
    pub fn zone_name(&self) -> &str {
        self.zone_label.as_deref().unwrap_or(self.zone.name())
    }

    pub fn day(&self, now: Timestamp) -> Date {
        self.zone.time_zone().to_datetime(now).date()
    }

    /// The first moment of a day in the schedule's zone.
    pub fn start_of(&self, day: Date) -> Timestamp {
        self.zone.time_zone().to_timestamp(day.into()).unwrap_or(Timestamp::MAX)
    }

    /// When a day's quiz is due, if it has one still to come. A time that a clock change skips falls just after it.
    fn moment(&self, day: Date) -> Option<Timestamp> {
        let wanted =
            self.on && self.weekdays[day.weekday().to_monday_zero_offset() as usize] && Some(day) != self.last_day;
        wanted.then(|| self.zone.time_zone().to_timestamp(day.to_datetime(self.time)).ok()).flatten()
    }

    /// The first quiz after `now`.
    pub fn next(&self, now: Timestamp) -> Option<Timestamp> {
        self.day(now)
            .series(jiff::Span::new().days(1))
            .take(10)
            .filter_map(|day| self.moment(day))
            .find(|&moment| moment > now)
    }

    /// Whether today's quiz should have gone out. Those of earlier days are never made up.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.moment(self.day(now)).is_some_and(|moment| moment <= now)
    }

    /// What to ask next, in a chat whose own game is `game`. `turn` counts the quizzes, for taking the games in turn.
    pub fn order(&self, game: Game, rules: Rules, turn: u32, random: &mut Rng) -> Order {
        let game = match self.games {
            Games::Chat => game,
            Games::Short => Game::Short,
            Games::Long => Game::Long,
            Games::Both => Game::BOTH[turn as usize % 2],
        };
        let kinds: Vec<_> = self.kinds.iter().filter(|kind| kind.suits(game) && kind.is_asked_under(rules)).collect();
        let kind = random.choice(kinds).copied().unwrap_or(Kind::Count);
        Order { game, rules, kind, level: self.level, technique: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moment(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    #[test]
    fn a_kind_of_one_game_brings_that_game() {
        let options = QuizOptions { kinds: vec![Kind::Block], ..QuizOptions::default() };
        assert_eq!(Schedule::default().with(&options).games, Games::Long);
    }

    #[test]
    fn a_time_that_spring_skips_still_gets_its_quiz() {
        let schedule = Schedule::default().at(TimeOfDay::read("2:30 Europe/Berlin").unwrap());
        assert_eq!(schedule.next(moment("2027-03-27T12:00Z")), Some(moment("2027-03-28T01:30Z")));
    }

    #[test]
    fn a_time_that_autumn_repeats_gets_one_quiz() {
        let mut schedule = Schedule::default().at(TimeOfDay::read("2:30 Europe/Berlin").unwrap());
        let first = schedule.next(moment("2027-10-30T12:00Z")).unwrap();
        schedule.last_day = Some(schedule.day(first));
        assert!(!schedule.is_due(moment("2027-10-31T01:30Z")));
        assert_eq!(schedule.next(first), Some(moment("2027-11-01T01:30Z")));
    }

    #[test]
    fn a_new_time_keeps_the_zone() {
        let schedule = Schedule::default()
            .at(TimeOfDay::read("19:00 Asia/Yekaterinburg").unwrap())
            .at(TimeOfDay::read("10:00").unwrap());
        assert_eq!(schedule.next(moment("2027-03-01T00:00Z")), Some(moment("2027-03-01T05:00Z")));
    }
}
