//! The board's message: what has just happened, and what the person is asked.

use engine::{BLUNDER, Choice, Depth};
use nardy::{Action, BAR, Credit, Dice, GameStep, Move, OFF, Owner, Phase, Play, Point, Position, Stakes, State, Who};

use super::{duel, results};
use crate::game::{Entry, Moment, Session, Silence, Stop};
use crate::quiz::Question;
use crate::render::picture::{Arrow, Board};
use crate::render::{Doc, Page, Style, cube, names, numbering, plays, quiz, t};
use crate::report::Report;
use language::play::Separators;
use language::{Checkers, Query};

/// The last turns that are told.
const MAX_NEWS: usize = 8;
/// The characters of a name that fit the board's edge.
const MAX_NAME_LENGTH: usize = 9;
/// The plays in a hint.
const HINTED_PLAYS: usize = 3;
/// A count that is off by no more than this would seldom change a decision.
const NEAR_MISS: u32 = 2;

/// A session, and how its chat likes to see it.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub session: &'a Session,
    pub style: Style,
}

impl Table<'_> {
    /// The position in which the person is to choose.
    pub fn query(self) -> Query {
        self.query_of(self.session.state())
    }

    pub fn query_of(self, state: State) -> Query {
        self.session.query_of(state, self.style.numbering)
    }

    /// The game as it stands.
    pub fn page(self) -> Page {
        match self.session.stop() {
            Some(Stop::Counted { question, answer }) => self.counted(question, *answer),
            Some(&Stop::Mistake { choice, loss }) => self.with_text(self.mistake(choice, loss)),
            Some(&Stop::Count { moment, .. }) => self.with_text(Doc::paragraphs([self.news(), self.count(moment)])),
            None => self.with_text(Doc::paragraphs([self.news(), self.note_on_numbers(), self.prompt()])),
        }
    }

    /// The present board, with other words under it.
    pub fn with_text(self, text: Doc) -> Page {
        Page { text, picture: self.board().picture() }
    }

    /// The engine's advice, with its play drawn. `report` is of [`Self::query`].
    pub fn hint(self, report: &Report) -> Page {
        let language = self.style.language;
        let advice = match report.query.subject.dice {
            Some(_) => Doc::lines([plays::best(language, report, HINTED_PLAYS), plays::main_reason(language, report)]),
            None => Doc::lines(report.assessment().into_iter().flat_map(|assessment| {
                [
                    cube::advice(language, report, assessment, report.query.subject.doubled),
                    cube::chances(language, report, assessment),
                ]
            })),
        };
        let arrows = report.plays().first().map(|best| plays::arrows(&best.play)).unwrap_or_default();
        let text = Doc::paragraphs([advice, t!(language, "game-hinted", compares = report.plays().len() > 1)]);
        Page { text, picture: Board { arrows, ..self.bare_board() }.picture() }
    }

    /// Short enough for the board's edge.
    fn rival_name(self) -> String {
        let name = duel::rival_name(self.style.language, self.session.played(), self.session.player());
        name.chars().take(MAX_NAME_LENGTH).collect()
    }

    fn bare_board(self) -> Board {
        let is_over = self.session.state().is_over();
        let query = self.query();
        // The score from before a game would contradict its result.
        let query = if is_over { query.with_stakes(Stakes::MONEY) } else { query };
        let names = [t!(self.style.language, "game-player", mine = true).plain(), self.rival_name()];
        Board {
            names: Some(query.viewpoint.writer.first(names)),
            puzzle: matches!(self.session.stop(), Some(Stop::Count { .. })),
            cubeless: is_over || !query.has_cube(),
            is_over: is_over || self.session.is_proposed(),
            ..Board::new(self.style, query)
        }
    }

    /// With the moves being entered, or the play that the tutor has stopped, or else the last play.
    fn board(self) -> Board {
        let board = self.bare_board();
        if let Some(play) = self.session.stopped_play() {
            return Board { arrows: plays::arrows(&play), ..board };
        }
        if let Some(entry) = self.entered() {
            let trail = entry.made().iter().map(|&Move { from, to }| Arrow { who: Who::Mover, from, to }).collect();
            let query = board.query.with_checkers(Checkers::Board(entry.board()));
            return Board { query, trail, ..board };
        }
        let steps = self.session.played().game().steps();
        let last = steps.iter().rev().find_map(|&GameStep { state, action, .. }| match action {
            Action::Play(play) => Some((state, play)),
            _ => None,
        });
        let Some((state, play)) = last else { return board };
        let who = if state.turn() == self.session.state().turn() { Who::Mover } else { Who::Other };
        let trail = plays::arrows(&play).into_iter().map(|arrow| Arrow { who, ..arrow }).collect();
        // A cube on offer lies where the person's last dice would.
        let last_roll = if board.query.subject.doubled { None } else { state.dice().map(|dice| (who, dice)) };
        Board { trail, last_roll, ..board }
    }

    fn entered(self) -> Option<Entry> {
        self.session.entry().filter(|entry| !entry.made().is_empty())
    }

    fn play_name(self, state: State, play: &Play) -> String {
        plays::name(self.style.language, self.query_of(state), play)
    }

    fn news(self) -> Doc {
        let language = self.style.language;
        let bot = !self.session.is_duel();
        let is_claimed = self.session.duel().is_some_and(|duel| duel.silence == Silence::Claimed);
        let line = |&GameStep { state, action, credit, .. }: &GameStep| {
            let mine = state.actor() == self.session.player();
            let dice = state.dice().map(names::dice).unwrap_or_default();
            Some(match action {
                // A game that goes on from a position has no opening roll, though its record begins with one.
                Action::Roll(dice) if state.phase() == Phase::Opening && is_start(state.position()) => {
                    t!(language, "game-opening", bot = bot, mine = mine, high = dice.high(), low = dice.low())
                }
                Action::Roll(dice) if state.phase() == Phase::LastRoll => {
                    let draws = state.position().drawing_rolls().any(|drawing| drawing == dice);
                    t!(language, "game-last-roll", bot = bot, mine = mine, dice = names::dice(dice), draws = draws)
                }
                Action::Beaver => {
                    t!(language, "game-beavered", bot = bot, mine = mine, value = 4 * state.situation().cube.value())
                }
                Action::Play(play) if play.moves().is_empty() => {
                    t!(language, "game-stuck", bot = bot, mine = mine, dice = dice)
                }
                Action::Play(play) => {
                    let whole = if state.dice().is_some_and(Dice::is_double) { 4 } else { 2 };
                    let note = if play.moves().len() < whole && !play.side().is_empty() {
                        "part"
                    } else if mine && matches!(credit, Credit::Automatic(_)) {
                        "forced"
                    } else {
                        "none"
                    };
                    let play = self.play_name(state, &play);
                    t!(language, "game-played", bot = bot, mine = mine, dice = dice, play = play, note = note)
                }
                Action::Double if mine => t!(language, "game-you-doubled"),
                Action::Take => t!(language, "game-took", bot = bot, mine = mine),
                Action::Pass => t!(language, "game-passed", bot = bot, mine = mine),
                Action::Resign(loser, _) if !is_claimed => {
                    t!(language, "game-resigned", bot = bot, mine = loser == self.session.player())
                }
                _ => return None,
            })
        };
        let mut lines: Vec<_> = self.session.played().news(self.session.player()).iter().filter_map(line).collect();
        if lines.len() > MAX_NEWS {
            lines.splice(..lines.len() - MAX_NEWS, [Doc::text("…")]);
        }
        Doc::lines(lines)
    }

    /// After the opponent's first play of a game, says which numbers it is written in.
    fn note_on_numbers(self) -> Doc {
        let is_their_play =
            |step: &&GameStep| matches!(step.action, Action::Play(_)) && step.state.turn() != self.session.player();
        let is_first = self.session.played().game().steps().iter().filter(is_their_play).count() == 1;
        if is_first { numbering::outer_row(self.style.language, self.query()) } else { Doc::default() }
    }

    fn prompt(self) -> Doc {
        let language = self.style.language;
        let state = self.session.state();
        let value = state.situation().cube.value();
        let prompt = match (state.phase(), self.entered()) {
            (Phase::Over(_) | Phase::Drawn, _) => return results::ending(language, self.session),
            (phase, _) if self.session.is_waiting() => self.waiting(phase),
            (Phase::ToPlay(dice), Some(entry)) => {
                let moves = moves_name(self.style, self.query(), state.position(), entry.made());
                t!(language, "game-entered", dice = names::dice(dice), moves = moves)
            }
            (Phase::ToPlay(dice), None) => t!(language, "game-to-play", dice = names::dice(dice)),
            (Phase::Doubled, _) => {
                t!(language, "game-to-answer", value = 2 * value, points = value, bot = !self.session.is_duel())
            }
            _ => t!(language, "game-to-roll"),
        };
        Doc::lines([prompt, self.stakes()])
    }

    /// What the other player of a duel has to do.
    fn waiting(self, phase: Phase) -> Doc {
        let language = self.style.language;
        let what = match phase {
            Phase::ToPlay(dice) => t!(language, "duel-they-play", dice = names::dice(dice)),
            Phase::Doubled => t!(language, "duel-they-answer"),
            _ => t!(language, "duel-they-roll"),
        };
        Doc::joined([what, t!(language, "duel-will-tell", claim = self.session.can_claim())], " ")
    }

    /// The opponent, the cube and the score, where there is anything to say of them.
    fn stakes(self) -> Doc {
        let language = self.style.language;
        let seen = self.session.state().seen_by(self.session.player());
        let bot = !self.session.is_duel();
        let name = duel::rival_name(language, self.session.played(), self.session.player());
        let rival = self.session.is_duel().then(|| t!(language, "duel-rival", name = name));
        let is_turned = seen.cube.owner() != Owner::Center && self.session.state().phase() != Phase::Doubled;
        let cube = is_turned.then(|| {
            t!(language, "game-cube", bot = bot, value = seen.cube.value(), mine = seen.cube.owner() == Owner::Mine)
        });
        let score = seen.stakes.score().map(|score| {
            let [mine, theirs] = score.points();
            t!(language, "game-match-score", mine = mine, theirs = theirs, length = score.length())
        });
        let crawford = seen.stakes.is_crawford().then(|| t!(language, "game-crawford"));
        // Who has the last roll matters only once the end is near.
        let last_roll = if seen.position.has_contact() { None } else { seen.position.finish().last_roll };
        let last_roll = last_roll.map(|who| t!(language, "game-has-last-roll", bot = bot, mine = who == Who::Mover));
        Doc::joined([rival, score, cube, crawford, last_roll].into_iter().flatten(), " ")
    }

    fn mistake(self, choice: Choice, loss: f32) -> Doc {
        let language = self.style.language;
        let play = self.session.stopped_play().map(|play| self.play_name(self.session.state(), &play));
        let deed = match choice {
            Choice::NoDouble => "roll",
            Choice::Double => "double",
            Choice::Take if self.session.state().has_beavers() && self.is_beaver() => "no_beaver",
            Choice::Take => "take",
            Choice::Beaver => "beaver",
            Choice::Pass => "pass",
            Choice::Play(_) => "play",
        };
        let play = play.unwrap_or_default();
        t!(
            language,
            "game-mistake",
            deed = deed,
            play = play,
            blunder = loss >= BLUNDER,
            loss = language.decimal(loss, 2)
        )
    }

    /// Whether the take that the tutor has stopped was too little, and not too much.
    fn is_beaver(self) -> bool {
        let decision = engine::assess(self.session.state().situation(), Depth::Plies(0)).decision;
        decision.is_some_and(|decision| decision.double_take < 0.5)
    }

    fn count(self, moment: Moment) -> Doc {
        let has_contact = self.session.state().position().has_contact();
        let why = t!(self.style.language, "game-count-why", moment = moment.name(), contact = has_contact);
        Doc::lines([why, t!(self.style.language, "game-count")])
    }

    fn counted(self, question: &Question, answer: i32) -> Page {
        let language = self.style.language;
        let mark = match answer.abs_diff(question.answer) {
            0 => "right",
            1..=NEAR_MISS => "near",
            _ => "wrong",
        };
        let verdict =
            t!(language, "game-counted", mark = mark, answer = quiz::option(language, question, question.answer));
        let route = quiz::explanation(self.style, &question.clone().numbered(self.style.numbering), None);
        Page { text: Doc::paragraphs([verdict, route.text]), ..route }
    }
}

fn is_start(position: Position) -> bool {
    position.plain() == Position::start(position.game())
}

/// Moves of the side on roll that are made one after another on `board`, a die each: `13/8* 6/4(2)`.
pub fn moves_name(style: Style, query: Query, board: Position, moves: &[Move]) -> String {
    let point = |point: Point| match point {
        BAR => t!(style.language, "play-bar").plain(),
        OFF => t!(style.language, "play-off").plain(),
        _ => query.number(Who::Mover, point).to_string(),
    };
    let Separators { joint, between } = Separators::of(query);
    let mut blots = board.game().all_across(board.other().occupied());
    let name = |same: &[Move]| {
        let Move { from, to } = same[0];
        let hit = if blots.contains(to) { "*" } else { "" };
        blots.0 &= !(1 << to);
        let times = if same.len() > 1 { format!("({})", same.len()) } else { String::new() };
        format!("{}{joint}{}{hit}{times}", point(from), point(to))
    };
    moves.chunk_by(|a, b| a == b).map(name).collect::<Vec<_>>().join(between)
}
