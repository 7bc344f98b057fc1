//! The keys under the board. The first always carries the game on.

use engine::Choice;
use nardy::{Game, Phase};

use super::act::{Act, Press};
use crate::chat::core::{Key, Keys, rows};
use crate::game::{Aid, Entry, Extension, Level, Screen, Setting, Stop, pairs_of};
use crate::quiz::Question;
use crate::render::game::{self, Table};
use crate::render::{Html, plays, quiz, t};

const LENGTHS: [Option<u32>; 4] = [None, Some(3), Some(5), Some(7)];
/// The keys of the setup with every choice laid out.
const WHOLE_SETUP: usize = 17;

pub struct Keyboard<'a> {
    pub table: Table<'a>,
    /// The keys that the platform shows at once.
    pub room: usize,
}

impl Keyboard<'_> {
    /// `is_explained` leaves out the key that has just been used to ask for advice.
    pub fn keys(&self, is_explained: bool) -> Keys {
        let mut keys = match self.table.session.screen {
            Screen::Board => self.board(is_explained),
            Screen::Menu => self.menu(),
            Screen::Setup => self.setup(),
            Screen::Resigning => self.resigning(),
        };
        if keys.iter().flatten().count() < self.room {
            keys.extend(self.other_game().map(|key| vec![key]));
        }
        keys.retain(|row| !row.is_empty());
        keys
    }

    fn labelled(&self, label: Html, act: Act) -> Key {
        Key::new(label, Press(self.table.session.stamp, act))
    }

    /// Its label is the template `game-key-NAME`.
    fn key(&self, name: &str, act: Act) -> Key {
        self.labelled(t!(self.table.style.language, &format!("game-key-{name}")), act)
    }

    fn board(&self, is_explained: bool) -> Keys {
        let session = self.table.session;
        let menu = self.key("menu", Act::Open(Screen::Menu));
        let hint = (!is_explained).then(|| self.key("hint", Act::Hint));
        let mut keys = match (session.stop(), session.state().phase()) {
            (Some(Stop::Mistake { choice, .. }), _) => {
                let explain = (!is_explained).then(|| self.key("explain", Act::Explain));
                let choices = match choice {
                    Choice::NoDouble => [self.key("roll-anyway", Act::Go), self.key("double", Act::Double)],
                    _ => [self.key("keep", Act::Go), self.key("redo", Act::Back)],
                };
                return vec![choices.into(), explain.into_iter().chain([menu]).collect()];
            }
            (Some(Stop::Count { question, .. }), _) => {
                return [self.options(question), vec![vec![self.key("skip", Act::Go), menu]]].concat();
            }
            (Some(Stop::Counted { .. }), _) => return vec![vec![self.key("on", Act::Go)]],
            (None, Phase::Over(_) | Phase::Drawn) => return self.afterwards(),
            (None, Phase::ToPlay(_)) => {
                return session.entry().map(|entry| self.entry(&entry, hint, menu)).unwrap_or_default();
            }
            (None, Phase::Doubled) => {
                let beaver = session.state().has_beavers().then(|| self.key("beaver", Act::Beaver));
                vec![[self.key("take", Act::Take), self.key("pass", Act::Pass)].into_iter().chain(beaver).collect()]
            }
            (None, _) => vec![vec![self.key("roll", Act::Go), self.key("double", Act::Double)]],
        };
        keys.push(self.extra().into_iter().chain(hint).chain([menu]).collect());
        keys
    }

    /// «Давай сыграем» does not say which game, so the other is one press away.
    fn other_game(&self) -> Option<Key> {
        let session = self.table.session;
        let played = session.played();
        if session.screen != Screen::Board || !played.is_fresh() {
            return None;
        }
        let other = Game::BOTH.into_iter().find(|&game| game != played.setup().game)?;
        Some(self.labelled(t!(self.table.style.language, "game-key-switch", game = other.name()), Act::Switch(other)))
    }

    /// The key that suits this stage of the match.
    fn extra(&self) -> Option<Key> {
        let session = self.table.session;
        if session.played().is_fresh() {
            Some(self.key("setup", Act::Open(Screen::Setup)))
        } else {
            session.can_finish_race().then(|| self.key("finish", Act::Finish))
        }
    }

    fn options(&self, question: &Question) -> Keys {
        let language = self.table.style.language;
        let option = |&lead: &i32| self.labelled(quiz::option(language, question, lead), Act::Lead(lead));
        rows(question.options.iter().map(option), 2)
    }

    /// The moves of each die in rows of their own. Where keys are scarce, the hint is left to the menu.
    fn entry(&self, entry: &Entry, hint: Option<Key>, menu: Key) -> Keys {
        let room = self.room_for_moves(entry);
        let extensions = entry.extensions(room);
        let hint = if extensions.len() < room { hint } else { None };
        let is_whole = extensions.iter().any(|extension| extension.moves.len() != 1);
        let row_of = |extension: &Extension| is_whole || entry.takes_larger_die(extension.moves[0]);
        let mut keys = Keys::new();
        for group in extensions.chunk_by(|a, b| row_of(a) == row_of(b)) {
            let group: Vec<_> = group.iter().map(|extension| self.extension(entry, extension)).collect();
            let longest = group.iter().map(|key| key.label.chars().count()).max().unwrap_or(1);
            // A phone's row holds about 36 characters.
            let lines = group.len().div_ceil((36 / (longest + 2)).clamp(1, 4));
            let width = group.len().div_ceil(lines);
            keys.extend(rows(group, width));
        }
        keys.push(self.first_control(entry).into_iter().chain(hint).chain([menu]).collect());
        keys
    }

    fn first_control(&self, entry: &Entry) -> Option<Key> {
        if entry.made().is_empty() { self.extra() } else { Some(self.key("undo", Act::Back)) }
    }

    /// What the menu and that control leave.
    fn room_for_moves(&self, entry: &Entry) -> usize {
        self.room.saturating_sub(1 + usize::from(self.first_control(entry).is_some()))
    }

    /// Says so, where the keys have no room for the moves of both dice.
    pub fn note(&self) -> Html {
        let session = self.table.session;
        let is_entering = session.screen == Screen::Board && session.stop().is_none();
        let is_abridged =
            is_entering && session.entry().is_some_and(|entry| entry.is_abridged(self.room_for_moves(&entry)));
        if is_abridged { t!(self.table.style.language, "game-one-die-first") } else { Html::default() }
    }

    fn extension(&self, entry: &Entry, Extension { moves, is_last }: &Extension) -> Key {
        let Table { style, session, .. } = self.table;
        let query = self.table.query();
        let act = Act::Move(pairs_of(moves));
        let whole = (entry.made().is_empty() && *is_last).then(|| session.entry_with(moves)?.play()).flatten();
        let name = match whole {
            Some(play) => plays::name(style.language, query, &play),
            None => game::moves_name(style, query, entry.board(), moves),
        };
        self.labelled(t!(style.language, "game-key-moves", moves = name, confirms = *is_last), act)
    }

    fn afterwards(&self) -> Keys {
        if self.table.session.played().winner().is_none() {
            return vec![vec![self.key("next", Act::Go)], vec![self.key("menu", Act::Open(Screen::Menu))]];
        }
        let review = self.table.session.played().has_begun().then(|| self.key("review", Act::Review));
        vec![
            [self.key("rematch", Act::Rematch)].into_iter().chain(review).collect(),
            vec![self.key("setup", Act::Open(Screen::Setup)), self.key("dice", Act::Dice)],
        ]
    }

    fn resume(&self) -> Vec<Key> {
        vec![self.key("resume", Act::Open(Screen::Board))]
    }

    fn menu(&self) -> Keys {
        let session = self.table.session;
        let is_on = !session.state().is_over();
        let help =
            [is_on.then(|| self.key("hint", Act::Hint)), session.can_take_back().then(|| self.key("back", Act::Back))];
        let switch = |aid: Aid| {
            let has = session.aids.has(aid);
            self.labelled(
                t!(self.table.style.language, "game-key-aid", aid = aid.name(), on = has),
                Act::Aid(aid, !has),
            )
        };
        let others = [
            self.key("dice", Act::Dice),
            self.key("setup", Act::Open(Screen::Setup)),
            self.key("resign", Act::Open(Screen::Resigning)),
        ];
        let top = vec![self.resume(), help.into_iter().flatten().collect()];
        [top, rows(Aid::ALL.map(switch).into_iter().chain(others), 2)].concat()
    }

    fn resigning(&self) -> Keys {
        let played = self.table.session.played();
        let game = (!played.state().is_over()).then(|| self.key("resign-game", Act::Resign));
        let whole = (played.setup().length.is_some() || played.is_level()).then(|| self.key("concede", Act::Concede));
        vec![self.resume(), game.into_iter().chain(whole).collect()]
    }

    /// Where keys are scarce, each setting has one, which leads to its next value.
    fn setup(&self) -> Keys {
        let session = self.table.session;
        let language = self.table.style.language;
        let next = session.next;
        let groups = [
            Game::BOTH.map(Setting::Game).to_vec(),
            LENGTHS.map(Setting::Length).to_vec(),
            Level::ALL.map(Setting::Level).to_vec(),
            [true, false].map(Setting::Cube).to_vec(),
        ];
        let choices = groups.into_iter().zip(next.settings()).flat_map(|(group, chosen)| {
            if self.room < WHOLE_SETUP {
                let following =
                    group.iter().position(|&one| one == chosen).map_or(0, |place| (place + 1) % group.len());
                let label = t!(language, "game-key-cycle", value = game::setting(language, chosen));
                return vec![vec![self.labelled(label, Act::Set(group[following]))]];
            }
            let width = if matches!(chosen, Setting::Length(_)) { LENGTHS.len() } else { 2 };
            let key =
                |one| Key::choice(game::setting(language, one), one == chosen, Press(session.stamp, Act::Set(one)));
            rows(group.into_iter().map(key), width)
        });
        let played = session.played();
        let (first, last) = match played.winner() {
            None if played.is_level() => (vec![self.key("start", Act::Start)], self.resume()),
            None if played.has_begun() => (self.resume(), vec![self.key("start-over", Act::Start)]),
            None if next == played.setup() => (vec![self.key("start", Act::Open(Screen::Board))], Vec::new()),
            None => (vec![self.key("start", Act::Start)], Vec::new()),
            Some(_) => (vec![self.key("start", Act::Start)], vec![self.key("result", Act::Open(Screen::Board))]),
        };
        [first].into_iter().chain(choices).chain([self.house_rules(), last]).collect()
    }

    /// A switch for each rule that fits the next match.
    fn house_rules(&self) -> Vec<Key> {
        let Table { session, style, .. } = self.table;
        let next = session.next;
        let switch = |has: bool, setting: fn(bool) -> Setting| {
            Key::choice(
                game::setting(style.language, setting(true)),
                has,
                Press(session.stamp, Act::Set(setting(!has))),
            )
        };
        let is_long = next.game == Game::Long;
        let switches = [
            is_long.then(|| switch(next.draws, Setting::Draws)),
            is_long.then(|| switch(next.koks, Setting::Koks)),
            (next.has_cube && next.length.is_none()).then(|| switch(next.beavers, Setting::Beavers)),
        ];
        switches.into_iter().flatten().collect()
    }
}
