//! A record as gnubg and XG import it.

use std::fmt::Write;

use nardy::{Action, BAR, Cube, Game, Owner, Phase, Play, Player, Position, Situation, Stakes, State};

use crate::records::record::{GameRecord, Record};

/// Where the right column starts, after a row's number.
const COLUMN: usize = 33;

pub fn write(record: &Record) -> String {
    let on = |flag: bool| if flag { "On" } else { "Off" };
    let first = record.steps().next().map(|step| step.state);
    let mut tags = vec![("Site", "pipbot")];
    tags.push(("Variation", if record.game == Game::Long { "Long nardy" } else { "Backgammon" }));
    if let Some(state) = first {
        tags.extend(match state.situation().stakes {
            Stakes::Money { jacoby } => vec![("Jacoby", on(jacoby)), ("Beaver", on(state.has_beavers()))],
            // The file has no other way to say that its first game comes after the Crawford game.
            Stakes::Match(score) if score.is_post_crawford() && score.length() > 1 => vec![("Crawford", on(false))],
            Stakes::Match(_) => vec![("Crawford", on(state.has_crawford_rule()))],
        });
        let finish = state.position().finish();
        tags.extend(finish.koks.then_some(("Koks", on(true))));
        // The file can show who moved first only from the start.
        let is_whole = state.position().plain() == Position::start(record.game);
        tags.extend((finish.last_roll.is_some() && is_whole).then_some(("LastRoll", on(true))));
    }
    tags.push(("CubeLimit", if record.uses_cube { "1024" } else { "1" }));
    let mut text: String = tags.iter().map(|(name, value)| format!("; [{name} \"{value}\"]\n")).collect();
    // Writing to a string cannot fail.
    let _ = writeln!(text, "\n {} point match", record.length.unwrap_or(0));
    for game in &record.games {
        let [left, right] =
            [0, 1].map(|index| format!("{} : {}", name(&record.names[index], index), game.score[index]));
        let _ = writeln!(text, "\n Game {}\n {left:<width$}  {right}", game.number, width = COLUMN + 2);
        write_game(&mut text, game, record.game);
    }
    text
}

/// gnubg cuts a name at a colon or a comma.
fn name(name: &str, index: usize) -> String {
    let name = crate::records::transcript::name(&name.replace([':', ',', ';'], " "));
    if name.is_empty() { format!("Player{}", index + 1) } else { name }
}

fn write_game(text: &mut String, game: &GameRecord, variant: Game) {
    let mut rows = Rows { text, number: 0, left: None };
    let mut expected = (Position::start(variant), Cube::CENTERED);
    for (index, step) in game.steps.iter().enumerate() {
        let state = step.state;
        let seen = state.seen_by(Player::First);
        if (seen.position.plain(), seen.cube) != expected {
            rows.set_up(seen);
        }
        let after = state.apply(step.action).unwrap_or(state);
        let left = after.seen_by(Player::First);
        expected = (left.position.plain(), left.cube);
        let is_unplayed = game.steps.get(index + 1).is_none_or(|next| matches!(next.action, Action::Resign(..)));
        let dice = state.dice().map(|dice| dice.to_string()).unwrap_or_default();
        let cell = match step.action {
            Action::Roll(dice) if is_unplayed => format!("{dice}: ????"),
            Action::Play(play) => format!("{dice}: {}", steps(&play)),
            Action::Misplay(position) => format!("{dice}: Illegal play ({})", dump(position)),
            Action::Double => format!(" Doubles => {}", 2 * seen.cube.value()),
            Action::Take if state.phase() == Phase::Doubled => " Takes".to_owned(),
            Action::Pass => " Drops".to_owned(),
            Action::Beaver if state.phase() == Phase::Doubled => format!(" Beavers => {}", left.cube.value()),
            Action::Beaver => format!(" Raccoons => {}", left.cube.value()),
            Action::Roll(_) | Action::Take | Action::Resign(..) => continue,
        };
        rows.push(player_of(state, step.action), cell);
    }
    rows.finish();
    if let Some(victory) = game.victory {
        let indent = 6 + victory.winner.index() * COLUMN;
        let plural = if victory.points == 1 { "" } else { "s" };
        let _ = writeln!(text, "{:indent$}Wins {} point{plural}", "", victory.points);
    }
}

fn player_of(state: State, action: Action) -> Player {
    if matches!(action, Action::Roll(_)) { state.turn() } else { state.actor() }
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

    /// XG's line for a set-up, which gnubg reads too.
    fn set_up(&mut self, seen: Situation) {
        self.finish();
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
