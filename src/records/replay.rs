//! Plays a transcript through by the rules.

use nardy::{
    Action, BAR, Cube, Dice, Doubling, Finish, Game, GameLog, MatchLog, Move, Owner, Phase, Play, Player, Position,
    Refusal, Rules, Score, Seat, Side, Situation, Stakes, State, Victory, Who, Win,
};

use super::error::{Break, Error, Fault, Place};
use super::record::{Caveat, Record};
use super::transcript::{Entry, EntryKind, GameTranscript, Played, Transcript, TurnStart, by_player};

/// The longest match that an ID can hold.
const LONGEST_MATCH: u32 = (1 << 15) - 1;
/// The opening entries by which the two games are told apart.
const PROBE: usize = 12;
/// The games whose opening entries are tried, so that a slip in one does not decide.
const PROBED_GAMES: usize = 5;
/// Sites write this many points or more for a match that was given up.
const WHOLE_MATCH: u32 = 100;
/// A game with this many illegal plays, if they are over a fifth of its rolls, is some other game.
const MISFITS: usize = 3;

pub fn replay(transcript: Transcript) -> Result<Record, Error> {
    let game = transcript.game.unwrap_or_else(|| game_that_fits(&transcript));
    let shows_cube = transcript.sheets.iter().flat_map(|sheet| &sheet.entries).any(|entry| match entry.kind {
        EntryKind::Act(_) => true,
        EntryKind::Cube(cube) => cube != Cube::CENTERED && transcript.uses_cube.is_none(),
        _ => false,
    });
    let has_cube = shows_cube || transcript.uses_cube != Some(false);
    let mut games = Vec::new();
    let mut broken = Vec::new();
    let mut crawford_is_past = !transcript.crawford_rule;
    let mut running = [0_u32; 2];
    for (index, sheet) in transcript.sheets.iter().enumerate() {
        if sheet.entries.is_empty() && sheet.winner.is_none() {
            continue;
        }
        let score = sheet.score.unwrap_or(running);
        let is_possible =
            |score: &[u32; 2]| transcript.length == 0 || score.iter().all(|&points| points <= transcript.length);
        let next_score = transcript.sheets.get(index + 1).and_then(|next| next.score).filter(is_possible);
        let has_winner = sheet.winner.is_some() || next_score.is_some_and(|next| next != score);
        let stakes = stakes(&transcript, sheet, score, &mut crawford_is_past).ok_or((sheet.place, Fault::Score));
        let table = stakes.and_then(|stakes| {
            GameReplay::new(&transcript, sheet, game, stakes, has_cube).played(&sheet.entries, has_winner)
        });
        let won = match table {
            Ok(table) if table.is_nackgammon() => return Err(Error::variant("Nackgammon")),
            Ok(table) => {
                let victory = table.victory(sheet, score, next_score);
                games.push(table.into_log(sheet.number, score, victory));
                victory.map(|victory| (victory.winner, victory.points))
            }
            Err((place, fault)) => {
                broken.push(Break { game: sheet.number, place, fault });
                sheet.winner.zip(sheet.points)
            }
        };
        running = score;
        if let Some((winner, points)) = won {
            running[winner.index()] = running[winner.index()].saturating_add(points);
        }
    }
    // In a record of some other game, a short game or two may fit the rules by chance.
    let is_other_game = broken.len() > games.len() && broken.iter().any(|broken| broken.fault == Fault::Misfit);
    // The end of a record that a messenger has cut in two has lost the length of its match.
    let is_fragment = !transcript.has_length && broken.first().is_some_and(|first| first.fault == Fault::NoBeginning);
    if is_other_game
        || is_fragment
        || games.iter().flat_map(GameLog::steps).all(|step| matches!(step.action, Action::Resign(..)))
    {
        return Err(broken.into_iter().next().map_or(Error::NoMoves, Error::Broken));
    }
    let is_cube_unknown = game == Game::Long && !shows_cube && transcript.uses_cube.is_none();
    let caveats =
        [(!transcript.has_length).then_some(Caveat::AssumedMoney), is_cube_unknown.then_some(Caveat::AssumedCube)];
    let log = MatchLog::of_games(transcript.names.map(Seat::person), games).ok_or(Error::NoMoves)?;
    Ok(Record { log, event: transcript.event, broken, caveats: caveats.into_iter().flatten().collect() })
}

/// The board, and any dice, of a transcript that sets up a position and plays nothing in it.
pub fn lone_position(transcript: &Transcript) -> Option<(Situation, Option<Dice>)> {
    let [sheet] = &transcript.sheets[..] else { return None };
    let (dice, set_up) = match &sheet.entries[..] {
        [set_up @ .., Entry { kind: EntryKind::Roll(dice, Played::Unknown), .. }] => (*dice, set_up),
        set_up => (None, set_up),
    };
    let sets_up = |entry: &Entry| matches!(entry.kind, EntryKind::Board(_) | EntryKind::Cube(_) | EntryKind::Turn(_));
    if set_up.is_empty() || sheet.winner.is_some() || !set_up.iter().all(sets_up) {
        return None;
    }
    let stakes = stakes(transcript, sheet, sheet.score.unwrap_or_default(), &mut !transcript.crawford_rule)?;
    let table = GameReplay::new(transcript, sheet, transcript.game.unwrap_or_default(), stakes, true)
        .played(set_up, false)
        .ok()?;
    Some((table.state().seen_by(sheet.entries.last()?.player), dice))
}

/// Long nardy, if more of the first plays are legal in it than in backgammon.
fn game_that_fits(transcript: &Transcript) -> Game {
    let legal_entries = |sheet: &GameTranscript, game| {
        let mut table = GameReplay::new(transcript, sheet, game, Stakes::MONEY, true);
        let is_legal = |entry: &&Entry| table.enter(entry, Next::Entry).is_ok() && table.misplays() == 0;
        // A roll with no moves written may fit one game by chance, and shows nothing.
        let has_moves =
            |entry: &&Entry| matches!(&entry.kind, EntryKind::Roll(_, Played::Steps(steps)) if !steps.is_empty());
        sheet.entries.iter().take(PROBE).take_while(is_legal).filter(has_moves).count()
    };
    let sheets = transcript.sheets.iter().filter(|sheet| sheet.entries.len() > 1).take(PROBED_GAMES);
    let [short, long] = Game::BOTH.map(|game| sheets.clone().map(|sheet| legal_entries(sheet, game)).sum::<usize>());
    if long > short.max(1) { Game::Long } else { Game::Short }
}

/// The stakes of a game, as the first player sees them. An unmarked Crawford game is the first at match point, unless
/// somebody doubles in it.
fn stakes(
    transcript: &Transcript,
    sheet: &GameTranscript,
    score: [u32; 2],
    crawford_is_past: &mut bool,
) -> Option<Stakes> {
    let length = transcript.length;
    if length == 0 {
        return Some(Stakes::Money { jacoby: transcript.jacoby });
    }
    if length > LONGEST_MATCH {
        return None;
    }
    let away = Score::new(score, length, false).ok()?.away();
    let is_match_point = (away[0] == 1) != (away[1] == 1);
    let crawford = is_match_point && !sheet.has(Action::Double) && sheet.crawford.unwrap_or(!*crawford_is_past);
    *crawford_is_past |= is_match_point;
    Score::new(score, length, crawford).ok().map(Stakes::Match)
}

/// What follows an entry in its game's record.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Entry,
    /// The record of the game ends, and somebody has won it.
    Result,
    /// The record of the game ends with no winner.
    Nothing,
}

/// One game being replayed.
struct GameReplay {
    log: GameLog,
    /// The game has just begun or been set up, so either player may be the next to act.
    turn_is_open: bool,
}

impl GameReplay {
    fn new(transcript: &Transcript, sheet: &GameTranscript, game: Game, stakes: Stakes, has_cube: bool) -> Self {
        let doubling =
            if transcript.beavers || sheet.has(Action::Beaver) { Doubling::Beavers } else { Doubling::Usual };
        let opening = State::opening(game, stakes, Player::First, Rules { doubling, finish: transcript.finish });
        let opening = if has_cube { opening } else { opening.without_cube() };
        Self { log: GameLog::new(opening.with_crawford_rule(transcript.crawford_rule)), turn_is_open: true }
    }

    fn state(&self) -> State {
        self.log.state()
    }

    /// The finished log. A game that was given up ends in the resignation that is worth its points, if one is.
    fn into_log(mut self, number: u32, score: [u32; 2], victory: Option<Victory>) -> GameLog {
        (self.log.number, self.log.score) = (number, score);
        let Some(victory) = victory else { return self.log };
        let resignations =
            [Win::Single, Win::Gammon, Win::Backgammon].map(|win| Action::Resign(victory.winner.opponent(), win));
        let points = |action| Some(self.state().apply(action).ok()?.outcome()?.points);
        let fitting = resignations.into_iter().find(|&action| points(action) == Some(victory.points));
        // A game that is over refuses the resignation.
        let _ = self.log.apply(fitting.unwrap_or(resignations[0]));
        self.log.award(victory);
        self.log
    }

    fn played(mut self, entries: &[Entry], has_winner: bool) -> Result<Self, (Place, Fault)> {
        let mut first_misplay = None;
        let end = if has_winner { Next::Result } else { Next::Nothing };
        for (index, entry) in entries.iter().enumerate() {
            let before = self.log.steps().len();
            self.enter(entry, if index + 1 == entries.len() { end } else { Next::Entry })
                .map_err(|fault| (entry.place, fault))?;
            if let Some(step) = self.log.steps()[before..].last() {
                first_misplay = first_misplay.or(matches!(step.action, Action::Misplay(_)).then_some(entry.place));
                self.log.notes_mut().rev().take(1).for_each(|(_, comment)| comment.clone_from(&entry.comment));
            }
        }
        let rolls = self.log.steps().iter().filter(|step| matches!(step.action, Action::Roll(_))).count();
        match first_misplay {
            Some(place) if self.misplays() >= MISFITS && 5 * self.misplays() > rolls => Err((place, Fault::Misfit)),
            _ => Ok(self),
        }
    }

    fn misplays(&self) -> usize {
        self.log.steps().iter().filter(|step| matches!(step.action, Action::Misplay(_))).count()
    }

    /// DailyGammon and XG give Nackgammon as backgammon that is set up.
    fn is_nackgammon(&self) -> bool {
        let has_its_start = |side: Side| side.stacks().eq([(24, 2), (23, 2), (13, 4), (8, 3), (6, 4)]);
        let states = self.log.steps().iter().map(|step| step.state).take(3);
        states.chain([self.state()]).any(|state| state.position().sides().into_iter().all(has_its_start))
    }

    fn enter(&mut self, entry: &Entry, next: Next) -> Result<(), Fault> {
        let player = entry.player;
        let seen = self.state().seen_by(Player::First);
        if self.state().is_over() {
            return match &entry.kind {
                EntryKind::Fault(fault) => Err(fault.clone()),
                // A roll with nothing played may be left over after the end.
                EntryKind::Roll(_, Played::Unknown | Played::Garbled(_)) => Ok(()),
                EntryKind::Roll(_, Played::Steps(steps)) if steps.is_empty() => Ok(()),
                _ => Err(Fault::AfterTheEnd),
            };
        }
        match &entry.kind {
            EntryKind::Fault(fault) => Err(fault.clone()),
            &EntryKind::Board([first, second]) => {
                let position = Position::new(seen.position.game(), first, second).map_err(|_| Fault::Board)?;
                let position = position.with_finish(seen.position.finish());
                self.set_up(Situation { position, ..seen });
                Ok(())
            }
            &EntryKind::Cube(cube) => {
                self.set_up(Situation { cube, ..seen });
                Ok(())
            }
            &EntryKind::Turn(start) => self.start_turn(player, start),
            EntryKind::Act(Action::Double) => {
                self.pass_turn_to(player, false).and_then(|()| self.act(player, Action::Double))
            }
            &EntryKind::Act(answer) => self.act(player, answer),
            EntryKind::Roll(dice, played) => self.roll(player, *dice, played, next),
        }
    }

    /// `situation` is as the first player sees it.
    fn set_up(&mut self, situation: Situation) {
        if situation != self.state().seen_by(Player::First) {
            self.restart(State::new(situation, Player::First));
            self.turn_is_open = true;
        }
    }

    fn restart(&mut self, state: State) {
        self.log.set_up(state.with_crawford_rule(self.state().has_crawford_rule()));
    }

    fn start_turn(&mut self, player: Player, start: TurnStart) -> Result<(), Fault> {
        let mut seen = self.state().seen_by(player);
        let last_roll = start.last_roll.map(|second| if second == player { Who::Mover } else { Who::Other });
        seen = seen.under(Rules { finish: Finish { last_roll, ..seen.position.finish() }, ..seen.rules() });
        if start.is_cube_centred {
            seen.cube = Cube::new(seen.cube.value(), Owner::Center).ok_or(Fault::Cube)?;
        }
        if let Some((score, crawford)) = seen.stakes.score().zip(start.crawford) {
            seen.stakes =
                Stakes::Match(Score::new(score.points(), score.length(), crawford).map_err(|_| Fault::Score)?);
        }
        let state = State::new(seen, player);
        self.restart(if start.is_opening { state.as_opening() } else { state });
        self.turn_is_open = false;
        Ok(())
    }

    fn pass_turn_to(&mut self, player: Player, to_roll: bool) -> Result<(), Fault> {
        let state = self.state();
        let seen = state.seen_by(player);
        if std::mem::take(&mut self.turn_is_open) {
            let opens = to_roll && self.log.steps().is_empty() && seen.cube == Cube::CENTERED;
            let stakes = state.seen_by(Player::First).stakes;
            self.restart(if opens {
                State::opening_from(seen.position, stakes, player, state.rules())
            } else {
                State::new(seen, player)
            });
        } else if state.dice().is_some() {
            return Err(Fault::PlayUnknown);
        } else if state.turn() != player && state.phase() == Phase::ToRoll && is_shut_out(state) {
            // Some sites give no roll to a player who could not play any.
            self.restart(State::new(seen, player));
        }
        Ok(())
    }

    fn act(&mut self, player: Player, action: Action) -> Result<(), Fault> {
        let is_roll = matches!(action, Action::Roll(_));
        if player != if is_roll { self.state().turn() } else { self.state().actor() } {
            return Err(Fault::OutOfTurn);
        }
        self.log
            .apply(action)
            .map_err(|refusal| if refusal == Refusal::IllegalPlay { Fault::Board } else { Fault::Cube })
    }

    fn roll(&mut self, player: Player, dice: Option<Dice>, played: &Played, next: Next) -> Result<(), Fault> {
        self.pass_turn_to(player, true)?;
        // The doubler would not roll had the cube not been taken.
        if self.state().phase() == Phase::Doubled && self.state().turn() == player {
            self.act(player.opponent(), Action::Take)?;
        }
        let position = self.state().position();
        if self.state().turn() != player {
            return Err(Fault::OutOfTurn);
        }
        let is_last = next != Next::Entry;
        let after = match played {
            Played::Steps(steps) if steps.is_empty() && is_last => None,
            // A site saves whatever had been moved when a player resigned or ran out of time. That is no play.
            Played::Steps(steps)
                if next == Next::Result && dice.is_some_and(|dice| !self.is_whole_play(dice, steps)) =>
            {
                None
            }
            Played::Garbled(_) if next == Next::Result => None,
            Played::Garbled(fault) => return Err(fault.clone()),
            Played::Steps(steps) => Some(position.after_any_moves(steps).ok_or_else(|| obstacle(position, steps))?),
            &Played::Board(sides) => {
                let [mover, other] = by_player(player, sides);
                let after = position.with_sides(mover, other);
                let can_stand = mover.is_empty() || Position::new(position.game(), mover, other).is_ok();
                Some(can_stand.then_some(after).ok_or(Fault::Board)?)
            }
            Played::Unknown => None,
        };
        let fitting = |&dice: &Dice| {
            let rolled = self.state().apply(Action::Roll(dice));
            rolled.is_ok_and(|rolled| after.and_then(|after| legal_play(rolled, after)).is_some())
        };
        // `8/5 6/5` is a 3-1, though a 1-1 reaches the same points.
        let has_many_steps = matches!(played, Played::Steps(steps) if steps.len() > 2);
        let likeliest = || Dice::ALL.into_iter().filter(fitting).min_by_key(|dice| dice.is_double() != has_many_steps);
        let dice = dice.or_else(likeliest).ok_or(Fault::PlayUnknown)?;
        self.act(player, Action::Roll(dice))?;
        // A last roll is not played.
        if self.state().is_over() {
            return Ok(());
        }
        match (after, &self.state().plays()[..]) {
            (Some(after), _) => {
                // A board is taken as it stands; only steps may leave a hit unsaid.
                let is_as_written =
                    |play: &Play| matches!(played, Played::Steps(_)) || play.applied_to(position) == after;
                let play = legal_play(self.state(), after).filter(is_as_written);
                self.act(player, play.map_or(Action::Misplay(after), Action::Play))
            }
            (None, &[only]) if !is_last || only.moves().is_empty() && matches!(played, Played::Steps(_)) => {
                self.act(player, Action::Play(only))
            }
            (None, _) if is_last => Ok(()),
            (None, _) => Err(Fault::PlayUnknown),
        }
    }

    /// Whether the steps are a legal play of the roll, or end the game even though they are not.
    fn is_whole_play(&self, dice: Dice, steps: &[Move]) -> bool {
        let Some(after) = self.state().position().after_any_moves(steps) else { return false };
        after.is_over()
            || self.state().apply(Action::Roll(dice)).is_ok_and(|rolled| legal_play(rolled, after).is_some())
    }

    /// The next game's score is trusted most, then the rules, and last what the file says of this game.
    fn victory(&self, sheet: &GameTranscript, score: [u32; 2], next_score: Option<[u32; 2]>) -> Option<Victory> {
        let outcome = self.state().outcome();
        let gain = |player: Player| next_score?[player.index()].checked_sub(score[player.index()]);
        let gainer =
            Player::BOTH.into_iter().find(|&player| gain(player) > Some(0) && gain(player.opponent()) == Some(0));
        let winner = outcome.map(|outcome| outcome.winner).or(gainer).or(sheet.winner)?;
        let seen = self.state().seen_by(winner);
        let cube = seen.cube.value();
        let most = cube * if seen.position.has_backgammons() { 3 } else { 2 };
        let needed = seen.stakes.score().map(|score| score.away()[0]);
        let conceded = match (sheet.points, needed) {
            (None | Some(0), _) => cube,
            (Some(points), _) if points <= most => points,
            // The whole match was given up.
            (Some(points), Some(needed)) if points >= WHOLE_MATCH || sheet.ends_match && points >= needed => needed,
            (Some(WHOLE_MATCH..), None) => cube,
            (Some(_), _) => most,
        };
        let gained = if gainer == Some(winner) { gain(winner) } else { None };
        let points = gained.or(outcome.map(|outcome| outcome.points)).unwrap_or(conceded);
        Some(Victory { winner, points, resigned: outcome.is_none() })
    }
}

/// The legal play that leads to `after`, or the only one that does but for a hit that it could not avoid on its way.
fn legal_play(state: State, after: Position) -> Option<Play> {
    let mut plays = state.plays();
    plays.retain(|play| play.side() == after.mover());
    let hit = |play: &Play| play.applied_to(state.position()).other();
    match plays[..] {
        [only] if hit(&only).on(BAR) > after.other().on(BAR) => Some(only),
        _ => plays.into_iter().find(|play| hit(play) == after.other()),
    }
}

fn is_shut_out(state: State) -> bool {
    let is_stuck = |rolled: State| rolled.plays().iter().all(|play| play.moves().is_empty());
    Dice::ALL.into_iter().all(|dice| state.apply(Action::Roll(dice)).is_ok_and(is_stuck))
}

/// Why the steps cannot be made even illegally.
fn obstacle(position: Position, steps: &[Move]) -> Fault {
    let lacks_checker = |&point: &u8| {
        let leaving = steps.iter().filter(|step| step.from == point).count();
        leaving > steps.iter().filter(|step| step.to == point).count() + usize::from(position.mover().on(point))
    };
    steps.iter().map(|step| step.from).find(lacks_checker).map_or(Fault::Board, Fault::NoChecker)
}
