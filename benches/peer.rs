//! CPU time a decision at the default depth, beside GNU Backgammon at 2 plies on the same positions, one thread each:
//! `cargo bench --bench peer`. It needs Debian's `gnubg`.

#[path = "../tests/support/games.rs"]
mod games;

use std::hint::black_box;
use std::process::{Command, Stdio};

use cpu_time::ThreadTime;
use engine::Depth;
use nardy::{Game, Plays};
use pipbot::internals::notation::{Query, ids};
use pipbot::internals::report::Report;

const POSITIONS: usize = 300;

fn main() {
    println!(
        "{:<22} {:>8} {:>8} {:>8} {:>12} {:>6}",
        "milliseconds", "median", "99%", "worst", "gnubg median", "ratio"
    );
    let sets = [
        ("short race, cube", Game::Short, false, false),
        ("short contact, cube", Game::Short, true, false),
        ("short contact, play", Game::Short, true, true),
        ("long contact, cube", Game::Long, true, false),
        ("long contact, play", Game::Long, true, true),
    ];
    for (name, game, contact, rolled) in sets {
        // Turns far apart, so that neither engine's cache holds the next position; and plays with a choice.
        let turns = games::turns(game, 2).step_by(11).filter(|turn| turn.position.has_contact() == contact);
        let turns = turns.filter(|turn| !rolled || Plays::default().generate(turn.position, turn.dice).len() > 1);
        let queries: Vec<_> = turns.take(POSITIONS).map(|turn| games::query(&turn, rolled)).collect();
        let ours = sorted(queries.iter().map(|&query| our_time(query)).collect());
        let (median, worst) = (ours[POSITIONS / 2], ours[POSITIONS - 1]);
        print!("{name:<22} {median:>8.2} {:>8.1} {worst:>8.1}", ours[POSITIONS * 99 / 100]);
        if game == Game::Short {
            let theirs = sorted(gnubg_times(&queries))[POSITIONS / 2];
            print!(" {theirs:>12.2} {:>6.2}", median / theirs);
        }
        println!();
    }
}

fn sorted(mut times: Vec<f64>) -> Vec<f64> {
    times.sort_by(f64::total_cmp);
    times
}

fn our_time(query: Query) -> f64 {
    let (report, started) = (Report::new(query, Depth::Full), ThreadTime::now());
    black_box(if query.dice.is_some() { report.plays().is_empty() } else { report.assessment().is_none() });
    started.elapsed().as_secs_f64() * 1000.0
}

fn gnubg_times(queries: &[Query]) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    let ids: Vec<_> = queries.iter().filter_map(|&query| ids::gnu_id(query)).collect();
    std::fs::write(folder.path().join("ids"), ids.join("\n")).unwrap();
    let mut gnubg = Command::new("gnubg");
    gnubg.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default())).current_dir(folder.path());
    gnubg.args(["-t", "-q", "-r", "-p", concat!(env!("CARGO_MANIFEST_DIR"), "/benches/time_gnubg.py")]);
    gnubg.stdin(Stdio::null()).stdout(Stdio::null()).status().expect("gnubg is installed");
    std::fs::read_to_string(folder.path().join("times")).unwrap().lines().map(|time| time.parse().unwrap()).collect()
}
