//! A match as gnubg and XG import it.

use std::fmt::Write;

use nardy::{
    Action, BAR, Cube, Game, GameLog, MatchLog, Owner, Phase, Play, Player, Position, Situation, Stakes, State,
};

use super::turn;

/// Where the right column starts, after a row's number.
const COLUMN: usize = 33;

/// The text of a `.mat` that reads back as the same games. Comments and credits are left out.
pub fn write(log: &MatchLog) -> String {
    let on = |flag: bool| if flag { "On" } else { "Off" };
    let first = log.games()[0].start();
    let stakes = first.situation().stakes;
    // Other programs have no other way to learn that the first game comes after the Crawford game.
    let is_past_crawford = stakes.score().is_some_and(|score| score.is_post_crawford() && score.length() > 1);
    let mut awaits_crawford = first.has_crawford_rule() && !is_past_crawford;
    let mut tags = vec![("Site", super::SITE)];
    tags.push(("Variation", if log.game() == Game::Long { "Long nardy" } else { "Backgammon" }));
    tags.extend(match stakes {
        Stakes::Money { jacoby } => vec![("Jacoby", on(jacoby)), ("Beaver", on(first.has_beavers()))],
        Stakes::Match(_) => vec![("Crawford", on(awaits_crawford))],
    });
    let finish = first.position().finish();
    tags.extend(finish.koks.then_some(("Koks", on(true))));
    tags.extend(finish.last_roll.is_some().then_some(("LastRoll", on(true))));
    tags.push(("CubeLimit", if log.has_cube() { "1024" } else { "1" }));
    let mut text: String = tags.iter().map(|(name, value)| format!("; [{name} \"{value}\"]\n")).collect();
    // Writing to a string cannot fail.
    let _ = writeln!(text, "\n {} point match", log.length().unwrap_or(0));
    for (index, game) in log.games().iter().enumerate() {
        let [left, right] = [0, 1].map(|seat| format!("{} : {}", name(&log.seats[seat].name, seat), game.score[seat]));
        let _ = writeln!(text, "\n Game {}\n {left:<width$}  {right}", game.number, width = COLUMN + 2);
        // A reader takes the first game at match point for the Crawford game, unless it is told otherwise.
        let stakes = game.start().situation().stakes;
        let is_match_point = stakes.score().is_some_and(|score| (score.away()[0] == 1) != (score.away()[1] == 1));
        let seems_crawford = is_match_point && std::mem::take(&mut awaits_crawford) && log.has_cube();
        let hides_rule = index == 0 && is_past_crawford && first.has_crawford_rule();
        write_game(&mut text, game, hides_rule || seems_crawford != stakes.is_crawford());
    }
    text
}

/// gnubg cuts a name at a colon or a comma.
fn name(name: &str, index: usize) -> String {
    let name = crate::records::transcript::name(&name.replace([':', ',', ';'], " "));
    if name.is_empty() { format!("Player{}", index + 1) } else { name }
}

/// `is_unusual` says that the tags alone would give a wrong idea of the Crawford rule in this game.
fn write_game(text: &mut String, game: &GameLog, is_unusual: bool) {
    let mut rows = Rows { text, number: 0, left: None };
    let start = game.start();
    let stakes = start.seen_by(Player::First).stakes;
    let usual_start = State::opening(start.position().game(), stakes, start.turn(), start.rules());
    let mut expected = usual_start.with_crawford_rule(start.has_crawford_rule());
    let opens_with_roll = game.steps().first().is_some_and(|step| matches!(step.action, Action::Roll(_)));
    if start != expected || is_unusual || !opens_with_roll {
        rows.set_up(start, expected);
        expected = start;
    }
    for (index, step) in game.steps().iter().enumerate() {
        let state = step.state;
        if state != expected {
            rows.set_up(state, expected);
        }
        expected = state.apply(step.action).unwrap_or(state);
        let cube = expected.situation().cube.value();
        let is_unplayed = game.steps().get(index + 1).is_none_or(|next| matches!(next.action, Action::Resign(..)));
        let dice = state.dice().map(|dice| dice.to_string()).unwrap_or_default();
        let cell = match step.action {
            Action::Roll(dice) if is_unplayed => format!("{dice}: ????"),
            Action::Play(play) => format!("{dice}: {}", steps(&play)),
            Action::Misplay(position) => format!("{dice}: Illegal play ({})", dump(position)),
            Action::Double => format!(" Doubles => {}", 2 * cube),
            Action::Take => " Takes".to_owned(),
            Action::Pass => " Drops".to_owned(),
            Action::Beaver if state.phase() == Phase::Doubled => format!(" Beavers => {cube}"),
            Action::Beaver => format!(" Raccoons => {cube}"),
            Action::Roll(_) | Action::Resign(..) => continue,
        };
        rows.push(step.player(), cell);
    }
    rows.finish();
    if let Some(victory) = game.victory() {
        let indent = 6 + victory.winner.index() * COLUMN;
        let plural = if victory.points == 1 { "" } else { "s" };
        let _ = writeln!(text, "{:indent$}Wins {} point{plural}", "", victory.points);
    }
}

fn steps(play: &Play) -> String {
    let mut unmarked = play.hits();
    let written = play.moves().iter().map(|step| {
        let star = if unmarked.contains(step.to) { "*" } else { "" };
        unmarked.0 &= !(1 << step.to);
        format!("{}/{}{star}", step.from, step.to)
    });
    written.collect::<Vec<_>>().join(" ")
}

/// The opponent's bar, the mover's points 1 to 24 and the mover's bar; the opponent's checkers are negative.
fn counts(position: Position) -> [i32; 26] {
    let [mover, other] = position.sides();
    std::array::from_fn(|point| match point as u8 {
        0 => -i32::from(other.on(BAR)),
        BAR => mover.on(BAR).into(),
        point => i32::from(mover.on(point)) - i32::from(other.on(position.game().across(point))),
    })
}

/// Snowie's 40 fields, of which importers read only the board, seen by the side that rolls next.
fn dump(after: Position) -> String {
    let board: String = counts(after.flipped()).iter().map(|count| format!("{count};")).collect();
    format!("0;0;0;0;0;a;b;0;0;0;1;0;{board}0;0;")
}

struct Rows<'a> {
    text: &'a mut String,
    number: usize,
    /// A left cell that waits for its neighbour.
    left: Option<String>,
}

impl Rows<'_> {
    fn push(&mut self, player: Player, cell: String) {
        if player == Player::First {
            self.finish();
            self.left = Some(cell);
        } else {
            self.write(&cell);
        }
    }

    fn finish(&mut self) {
        if self.left.is_some() {
            self.write("");
        }
    }

    fn write(&mut self, right: &str) {
        self.number += 1;
        let left = self.left.take().unwrap_or_default();
        let row = format!("{:>3}) {left:<width$} {right}", self.number, width = COLUMN - 1);
        let _ = writeln!(self.text, "{}", row.trim_end());
    }

    /// Writes what makes `state` differ from the one that a reader would expect.
    fn set_up(&mut self, state: State, expected: State) {
        self.finish();
        let board = |state: State| -> (Position, Cube) {
            let seen = state.seen_by(Player::First);
            (seen.position.plain(), seen.cube)
        };
        if board(state) != board(expected) {
            self.set_position(state.seen_by(Player::First));
        }
        let _ = writeln!(self.text, "; {}{}", turn::PREFIX, turn::write(state));
    }

    /// Writes XG's line for a set-up, which gnubg reads too.
    fn set_position(&mut self, seen: Situation) {
        let letter = |count: i32| match count {
            0 => '-',
            1.. => char::from(b'A' + (count - 1) as u8),
            _ => char::from(b'a' + (-count - 1) as u8),
        };
        let sign = if seen.cube.owner() == Owner::Theirs { "-" } else { "" };
        let board: String = counts(seen.position).map(letter).iter().collect();
        let _ = writeln!(self.text, "; Set Pos={board}/{sign}{}", seen.cube.value().ilog2());
    }
}
