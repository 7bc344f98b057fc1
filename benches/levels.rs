//! Each level of `/game` against itself, rated by the reviewer, and what a game takes of a person and of the machine:
//! `cargo bench --bench levels -- [GAMES [pr|effort]]`.

use cpu_time::ThreadTime;
use engine::{Choice, Depth};
use nardy::{Game, Player, Seat};
use pipbot::internals::game::{Aids, Level, Match, Seed, Session, Setup, Stop};
use pipbot::internals::review::{Tally, review_in_parallel};

const DEPTH: Depth = Depth::Full;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let games = arguments.first().map_or(32, |games| games.parse().expect("a number of games"));
    let is_wanted = |part: &str| arguments.get(1).is_none_or(|wanted| wanted == part);
    for game in Game::BOTH {
        for level in Level::ALL.into_iter().filter(|_| is_wanted("pr")) {
            let setup = Setup { game, level, ..Setup::default() };
            let (pr, margin) = with_margin(&(0..games).map(|number| rated(setup, number)).collect::<Vec<_>>());
            println!("{} {}: PR {pr:.1} ± {margin:.1}", game.name(), level.name());
        }
        for level in [Level::Amateur, Level::Master].into_iter().filter(|_| is_wanted("effort")) {
            effort(Setup { game, level, ..Setup::default() }, games);
        }
    }
}

fn seed(number: u128) -> Seed {
    Seed::of(number.to_be_bytes())
}

/// Both sides' decisions in one game.
fn rated(setup: Setup, number: u128) -> Tally {
    let mut played = Match::new(setup, [Seat::bot(), Seat::bot()], seed(number));
    played.advance(DEPTH, |_| None);
    let review = review_in_parallel(&played.log().clone().into(), DEPTH, || {});
    Player::BOTH.into_iter().map(|player| review.rating(player).overall()).sum()
}

/// The PR of all the games, and its 95% margin.
fn with_margin(tallies: &[Tally]) -> (f32, f32) {
    let all: Tally = tallies.iter().copied().sum();
    let mean = all.loss / all.decisions as f32;
    let squares: f32 = tallies.iter().map(|tally| (tally.loss - mean * tally.decisions as f32).powi(2)).sum();
    (500.0 * mean, 500.0 * 1.96 * squares.sqrt() / all.decisions as f32)
}

/// An expert plays by the buttons, keeps each mistake, answers each pause, and plays races out by hand.
fn effort(setup: Setup, games: u128) {
    let mut presses = 0;
    let mut times = Vec::new();
    for number in 0..games {
        let mut session = Session::new(setup, Aids::default(), seed(number), DEPTH);
        while session.state().outcome().is_none() {
            let choice = pipbot::internals::game::choose(Level::Expert, session.state(), DEPTH, 0);
            let steps = session.played().game().steps().len();
            let started = ThreadTime::now();
            press(&mut session, choice);
            presses += 1;
            if session.played().game().steps().len() > steps + 2 {
                times.push(started.elapsed().as_secs_f32() * 1000.0);
            }
        }
    }
    times.sort_by(f32::total_cmp);
    println!(
        "{} {}: {:.0} presses a game; a turn takes a median {:.0} ms of CPU, and 99% under {:.0} ms",
        setup.game.name(),
        setup.level.name(),
        presses as f32 / games as f32,
        times[times.len() / 2],
        times[times.len() * 99 / 100]
    );
}

/// The next press on the way to `choice`.
fn press(session: &mut Session, choice: Choice) {
    match (session.stop(), choice, session.entry()) {
        (Some(Stop::Count { .. }), ..) => drop(session.answer(0)),
        (Some(_), ..) => session.go_on(DEPTH).expect("a stop can be left"),
        (None, Choice::Play(play), Some(entry)) => {
            let mut extensions = entry.extensions(usize::MAX).into_iter();
            let next =
                extensions.find(|next| session.entry_with(&next.moves).is_some_and(|after| after.leads_to(&play)));
            session.enter(&next.expect("every play can be entered").moves, DEPTH).expect("an offered move is legal");
        }
        (None, ..) => session.choose(choice, DEPTH).expect("a level's choice is legal"),
    }
}
