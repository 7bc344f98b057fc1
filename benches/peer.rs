//! CPU time of a decision and of a match's review at the default depth, beside GNU Backgammon at 2 plies on the same
//! positions, one thread each: `cargo bench --bench peer [decisions|review]`. It needs Debian's `gnubg`.

#[path = "../tests/support/games.rs"]
mod games;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/matches.rs"]
mod matches;

use std::convert::Infallible;
use std::hint::black_box;
use std::process::{Command, Stdio};

use cpu_time::ThreadTime;
use engine::{Depth, Turn};
use language::{Query, ids};
use nardy::{Action, Game, Plays, Situation};
use pipbot::internals::records;
use pipbot::internals::report::Report;
use pipbot::internals::review::{Tally, review};

const POSITIONS: usize = 300;
/// A decision is in doubt when the next best choice loses less.
const DOUBT: f32 = 0.1;
const MATCHES: u64 = 3;
/// One play in so many is the second best, which makes a club player's PR.
const SLIPS: u32 = 4;

fn main() {
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, part) in [("decisions", decisions as fn()), ("review", reviews)] {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            part();
        }
    }
}

/// gnubg imports each match as pipbot saves it, and must find the same rolls in it.
fn reviews() {
    let played: Vec<_> = (0..MATCHES).map(|seed| matches::played(Game::Short, 7, SLIPS, seed)).collect();
    let files =
        played.iter().zip(0..).map(|(record, number)| (format!("{number}.mat"), records::write_mat(&record.log)));
    let theirs = gnubg("review_gnubg.py", files);
    println!("{:<22} {:>8} {:>8} {:>8} {:>12} {:>6}", "seconds", "rolls", "PR", "ours", "gnubg", "ratio");
    for (record, line) in played.iter().zip(theirs.lines()) {
        let (milliseconds, their_rolls) = line.split_once(' ').unwrap();
        let rolls = record.log.steps().filter(|step| matches!(step.action, Action::Roll(_))).count();
        assert_eq!(their_rolls, rolls.to_string());
        let started = ThreadTime::now();
        let Ok(review) = review(record, Depth::Full, || Ok::<_, Infallible>(()));
        let ours = started.elapsed().as_secs_f64();
        let theirs = milliseconds.parse::<f64>().unwrap() / 1000.0;
        let pr = Tally::of(review.turns()).pr().unwrap();
        println!("{:<22} {rolls:>8} {pr:>8.1} {ours:>8.2} {theirs:>12.2} {:>6.2}", "a match to 7", ours / theirs);
    }
}

/// Which of a game's turns are timed.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    RaceCube,
    Cube,
    /// Those within [`DOUBT`] of another choice, at 2 plies.
    DoubtfulCube,
    Play,
    DoubtfulPlay,
}

impl Kind {
    fn is_play(self) -> bool {
        matches!(self, Self::Play | Self::DoubtfulPlay)
    }

    fn takes(self, turn: &Turn) -> bool {
        let situation = Situation::money(turn.position);
        match self {
            _ if turn.position.has_contact() == (self == Self::RaceCube) => false,
            Self::RaceCube | Self::Cube => true,
            Self::DoubtfulCube => engine::assess(situation, Depth::Plies(2))
                .decision
                .is_some_and(|decision| decision.doubling_error().min(decision.taking_error()) < DOUBT),
            Self::Play => Plays::default().generate(turn.position, turn.dice).len() > 1,
            Self::DoubtfulPlay => match engine::rank_plays(situation, turn.dice, Depth::Plies(2))[..] {
                [best, second, ..] => best.equity - second.equity < DOUBT,
                _ => false,
            },
        }
    }

    fn queries(self, game: Game) -> Vec<Query> {
        // Turns far apart, so that neither engine's cache holds the next position.
        let turns = games::turns(game, 2).step_by(11).filter(|turn| self.takes(turn));
        turns.take(POSITIONS).map(|turn| games::query(&turn, self.is_play())).collect()
    }
}

fn decisions() {
    println!(
        "{:<22} {:>8} {:>8} {:>8} {:>12} {:>6}",
        "milliseconds", "mean", "median", "worst", "gnubg's mean", "ratio"
    );
    let sets = [
        ("race, cube", Game::Short, Kind::RaceCube),
        ("short, cube", Game::Short, Kind::Cube),
        ("short, doubtful cube", Game::Short, Kind::DoubtfulCube),
        ("short, play", Game::Short, Kind::Play),
        ("short, doubtful play", Game::Short, Kind::DoubtfulPlay),
        ("long, cube", Game::Long, Kind::Cube),
        ("long, play", Game::Long, Kind::Play),
    ];
    for (name, game, kind) in sets {
        // On a thread of its own, so that choosing them leaves nothing in this one's cache.
        let queries = std::thread::spawn(move || kind.queries(game)).join().unwrap();
        let mut ours: Vec<_> = queries.iter().map(|&query| our_time(query)).collect();
        ours.sort_by(f64::total_cmp);
        let mean = mean_of(&ours);
        print!("{name:<22} {mean:>8.2} {:>8.2} {:>8.1}", ours[POSITIONS / 2], ours[POSITIONS - 1]);
        if game == Game::Short {
            let theirs = mean_of(&gnubg_times(&queries));
            print!(" {theirs:>12.2} {:>6.2}", mean / theirs);
        }
        println!();
    }
}

fn mean_of(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn our_time(query: Query) -> f64 {
    let (report, started) = (Report::new(query, Depth::Full), ThreadTime::now());
    black_box(if query.subject.dice.is_some() { report.plays().is_empty() } else { report.assessment().is_none() });
    started.elapsed().as_secs_f64() * 1000.0
}

fn gnubg_times(queries: &[Query]) -> Vec<f64> {
    let ids: Vec<_> = queries.iter().filter_map(|&query| ids::gnu_id(query)).collect();
    gnubg("time_gnubg.py", [("ids".to_owned(), ids.join("\n"))]).lines().map(|time| time.parse().unwrap()).collect()
}

/// Runs a script inside gnubg, in a folder with these files. Returns what it has written to `times`.
fn gnubg(script: &str, files: impl IntoIterator<Item = (String, String)>) -> String {
    let folder = tempfile::tempdir().unwrap();
    files.into_iter().for_each(|(name, content)| std::fs::write(folder.path().join(name), content).unwrap());
    let mut gnubg = Command::new("gnubg");
    gnubg.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default())).current_dir(folder.path());
    gnubg.args(["-t", "-q", "-r", "-p", &format!("{}/benches/{script}", env!("CARGO_MANIFEST_DIR"))]);
    gnubg.stdin(Stdio::null()).stdout(Stdio::null()).status().expect("gnubg is installed");
    std::fs::read_to_string(folder.path().join("times")).unwrap()
}
