//! The buttons under the board. The first always carries the game on.

use engine::Choice;
use language::CommandName;
use nardy::{Game, Phase, Play};

use super::act::{self, Act, Press};
use crate::chat::core::{Button, Keyboard, rows};
use crate::game::{Aid, Entry, Extension, Level, Screen, Setting, Stop, pairs_of};
use crate::quiz::Question;
use crate::render::game::{self, Table};
use crate::render::{Doc, plays, quiz, t};

const LENGTHS: [Option<u32>; 4] = [None, Some(3), Some(5), Some(7)];
/// The buttons of the setup with every choice laid out.
const WHOLE_SETUP: usize = 17;

/// The page above the buttons is a hint or an explanation.
#[derive(Clone, Copy)]
pub struct Advice {
    /// The play that a hint names.
    pub play: Option<Play>,
}

pub struct BoardKeyboard<'a> {
    pub table: Table<'a>,
    /// The buttons that the platform shows at once.
    pub room: usize,
    pub advice: Option<Advice>,
}

impl BoardKeyboard<'_> {
    pub fn buttons(&self) -> Keyboard {
        let mut buttons = match self.table.session.screen {
            Screen::Board => self.board(),
            Screen::Menu => self.menu(),
            Screen::Setup => self.setup(),
            Screen::Resigning => self.resigning(),
        };
        buttons.retain(|row| !row.is_empty());
        buttons
    }

    fn labelled(&self, label: Doc, act: Act) -> Button {
        act::button(self.table.session, label, act)
    }

    /// Its label is the template `game-key-NAME`.
    fn button(&self, name: &str, act: Act) -> Button {
        self.labelled(t!(self.table.style.language, &format!("game-key-{name}")), act)
    }

    fn board(&self) -> Keyboard {
        let session = self.table.session;
        let menu = self.button("menu", Act::Open(Screen::Menu));
        if session.is_waiting() {
            let claim = session.can_claim().then(|| self.button("claim", Act::Claim));
            return vec![vec![self.button("wait", Act::Wait), menu], claim.into_iter().collect()];
        }
        let is_explained = self.advice.is_some();
        let hint = (!is_explained && !session.is_duel()).then(|| self.button("hint", Act::Hint));
        let mut buttons = match (session.stop(), session.state().phase()) {
            (Some(Stop::Mistake { choice, .. }), _) => {
                let explain = (!is_explained).then(|| self.button("explain", Act::Explain));
                let choices = match choice {
                    Choice::NoDouble => [self.button("roll-anyway", Act::Go), self.button("double", Act::Double)],
                    _ => [self.button("keep", Act::Go), self.button("redo", Act::Back)],
                };
                return vec![choices.into(), explain.into_iter().chain([menu]).collect()];
            }
            (Some(Stop::Count { question, .. }), _) => {
                return [self.options(question), vec![vec![self.button("skip", Act::Go), menu]]].concat();
            }
            (Some(Stop::Counted { .. }), _) => return vec![vec![self.button("on", Act::Go)]],
            (None, Phase::Over(_) | Phase::Drawn) => return self.afterwards(),
            (None, Phase::ToPlay(_)) => {
                return session.entry().map(|entry| self.entry(&entry, hint, menu)).unwrap_or_default();
            }
            (None, Phase::Doubled) => {
                let beaver = session.state().has_beavers().then(|| self.button("beaver", Act::Beaver));
                vec![
                    [self.button("take", Act::Take), self.button("pass", Act::Pass)]
                        .into_iter()
                        .chain(beaver)
                        .collect(),
                ]
            }
            (None, _) => vec![vec![self.button("roll", Act::Go), self.button("double", Act::Double)]],
        };
        buttons.push(self.finish().into_iter().chain(hint).chain([menu]).collect());
        buttons
    }

    fn finish(&self) -> Option<Button> {
        self.table.session.can_finish_race().then(|| self.button("finish", Act::Finish))
    }

    fn options(&self, question: &Question) -> Keyboard {
        let language = self.table.style.language;
        let option = |&lead: &i32| self.labelled(quiz::option(language, question, lead), Act::Lead(lead));
        rows(question.options.iter().map(option), 2)
    }

    /// The moves of each die in rows of their own. Where buttons are scarce, the hint is left to the menu.
    fn entry(&self, entry: &Entry, hint: Option<Button>, menu: Button) -> Keyboard {
        let room = self.room_for_moves(entry);
        let extensions = entry.extensions(room);
        let hint = if extensions.len() < room { hint } else { None };
        let is_whole = extensions.iter().any(|extension| extension.moves.len() != 1);
        let row_of = |extension: &Extension| is_whole || entry.takes_larger_die(extension.moves[0]);
        let mut buttons = vec![self.hinted_play().into_iter().collect::<Vec<_>>()];
        for group in extensions.chunk_by(|a, b| row_of(a) == row_of(b)) {
            let group: Vec<_> = group.iter().map(|extension| self.extension(entry, extension)).collect();
            let longest = group.iter().map(|button| button.label.chars().count()).max().unwrap_or(1);
            // A phone's row holds about 36 characters.
            let lines = group.len().div_ceil((36 / (longest + 2)).clamp(1, 4));
            let width = group.len().div_ceil(lines);
            buttons.extend(rows(group, width));
        }
        buttons.push(self.first_control(entry).into_iter().chain(hint).chain([menu]).collect());
        buttons
    }

    fn first_control(&self, entry: &Entry) -> Option<Button> {
        if entry.made().is_empty() { self.finish() } else { Some(self.button("undo", Act::Back)) }
    }

    fn hinted_play(&self) -> Option<Button> {
        let play = self.advice?.play?;
        let language = self.table.style.language;
        let label = t!(language, "game-key-play", play = plays::name(language, self.table.query(), &play));
        Some(self.labelled(label, Act::Play(pairs_of(play.moves()))))
    }

    /// What the menu, that control and a hinted play leave.
    fn room_for_moves(&self, entry: &Entry) -> usize {
        self.room.saturating_sub(1 + [self.first_control(entry), self.hinted_play()].iter().flatten().count())
    }

    /// Says so, where the buttons have no room for the moves of both dice.
    pub fn note(&self) -> Doc {
        let session = self.table.session;
        let is_entering = session.screen == Screen::Board && session.stop().is_none();
        let is_abridged =
            is_entering && session.entry().is_some_and(|entry| entry.is_abridged(self.room_for_moves(&entry)));
        if is_abridged { t!(self.table.style.language, "game-one-die-first") } else { Doc::default() }
    }

    fn extension(&self, entry: &Entry, Extension { moves, is_last }: &Extension) -> Button {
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

    fn afterwards(&self) -> Keyboard {
        if self.table.session.played().winner().is_none() {
            return vec![vec![self.button("next", Act::Go)], vec![self.button("menu", Act::Open(Screen::Menu))]];
        }
        let review = self.table.session.played().has_begun().then(|| self.button("review", Act::Review));
        vec![
            [self.button("rematch", Act::Rematch)].into_iter().chain(review).collect(),
            vec![self.other_matches(), self.button("dice", Act::Dice)],
        ]
    }

    /// The terms of the next match against the bot, or from a duel the list of the person's matches.
    fn other_matches(&self) -> Button {
        if self.table.session.is_duel() {
            Button::command(t!(self.table.style.language, "duel-key-list"), CommandName::Matches)
        } else {
            self.button("setup", Act::Open(Screen::Setup))
        }
    }

    fn resume(&self) -> Vec<Button> {
        vec![self.button("resume", Act::Open(Screen::Board))]
    }

    fn menu(&self) -> Keyboard {
        let session = self.table.session;
        let others =
            [self.button("dice", Act::Dice), self.other_matches(), self.button("resign", Act::Open(Screen::Resigning))];
        if session.is_duel() {
            return [vec![self.resume()], rows(others, 2)].concat();
        }
        let is_on = !session.state().is_over();
        let help = [
            is_on.then(|| self.button("hint", Act::Hint)),
            session.can_take_back().then(|| self.button("back", Act::Back)),
        ];
        let switch = |aid: Aid| {
            let has = session.aids.has(aid);
            self.labelled(
                t!(self.table.style.language, "game-key-aid", aid = aid.name(), on = has),
                Act::Aid(aid, !has),
            )
        };
        let top = vec![self.resume(), help.into_iter().flatten().collect()];
        [top, rows(Aid::ALL.map(switch).into_iter().chain(others), 2)].concat()
    }

    fn resigning(&self) -> Keyboard {
        let played = self.table.session.played();
        let game = (!played.state().is_over()).then(|| self.button("resign-game", Act::Resign));
        let whole =
            (played.setup().length.is_some() || played.is_level()).then(|| self.button("concede", Act::Concede));
        vec![self.resume(), game.into_iter().chain(whole).collect()]
    }

    /// Where buttons are scarce, each setting has one, which leads to its next value.
    fn setup(&self) -> Keyboard {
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
            let button =
                |one| Button::choice(game::setting(language, one), one == chosen, Press(session.stamp, Act::Set(one)));
            rows(group.into_iter().map(button), width)
        });
        let played = session.played();
        let (first, last) = match played.winner() {
            None if played.is_level() => (vec![self.button("start", Act::Start)], self.resume()),
            None if played.has_begun() => (self.resume(), vec![self.button("start-over", Act::Start)]),
            None if next == played.setup() && !session.is_proposed() => {
                (vec![self.button("start", Act::Open(Screen::Board))], Vec::new())
            }
            None => (vec![self.button("start", Act::Start)], Vec::new()),
            Some(_) => (vec![self.button("start", Act::Start)], vec![self.button("result", Act::Open(Screen::Board))]),
        };
        [first].into_iter().chain(choices).chain([self.house_rules(), last]).collect()
    }

    /// A switch for each rule that fits the next match.
    fn house_rules(&self) -> Vec<Button> {
        let Table { session, style, .. } = self.table;
        let next = session.next;
        let switch = |has: bool, setting: fn(bool) -> Setting| {
            Button::choice(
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
