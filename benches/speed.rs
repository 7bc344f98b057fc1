//! The speed of each part, on positions from played games: `cargo bench --bench speed`.

#[path = "../tests/support/games.rs"]
mod games;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::sync::Arc;

use divan::Bencher;
use engine::quantized::{EvalPass, Weights};
use engine::{Depth, Turn};
use fearless_simd::Level;
use jiff::Timestamp;
use language::Defaults;
use nardy::{Game, Plays, Rules, Side, Who};
use pipbot::internals::chat::{Context, Conversation, Event, EventKind, Message, Profile};
use pipbot::internals::coach::counting::Method;
use pipbot::internals::coach::verdict::Lead;
use pipbot::internals::platform::telegram::CAPABILITIES;
use pipbot::internals::quiz::{self, Kind, Order};
use pipbot::internals::render::picture::Board;
use pipbot::internals::render::{Language, Style, block, card};
use pipbot::internals::report::Report;
use pipbot::internals::store::{ChatId, MessageId, PersonId, Quiz, QuizId, Store, Vote};

fn main() {
    let largest =
        Game::BOTH.into_iter().flat_map(|game| games::turns(game, 1).take(200)).map(|turn| picture(&turn).len()).max();
    println!("the largest of 400 pictures: {} bytes", largest.unwrap_or_default());
    divan::main();
}

/// Runs `work` on each of `inputs` in turn.
fn over<T, R>(bencher: Bencher, inputs: impl Iterator<Item = T>, mut work: impl FnMut(&T) -> R) {
    let inputs: Vec<_> = inputs.take(2000).collect();
    let mut inputs = inputs.iter().cycle();
    bencher.bench_local(|| black_box(inputs.next().map(&mut work)));
}

fn picture(turn: &Turn) -> Vec<u8> {
    Board::new(Style::default(), games::query(turn, true)).picture().unwrap().png().unwrap()
}

#[divan::bench(args = Game::BOTH, sample_size = 2000, sample_count = 20)]
fn parse_and_analyse(bencher: Bencher, game: Game) {
    over(bencher, games::turns(game, 1).map(|turn| games::query(&turn, true).to_string()), |text| {
        let query = language::parse(text, Defaults::default()).unwrap().query;
        let lead = Lead::of(query.pips().unwrap(), Who::Mover);
        (lead, Report::new(query, Depth::Full).rulings())
    });
}

/// A message in free words, after a position that it may be a follow-up to or a play in.
#[divan::bench(sample_size = 200, sample_count = 20)]
fn read_a_message(bencher: Bencher) {
    let last = language::parse("start", Defaults::default()).ok().map(|reading| reading.query);
    let context = language::Context { last, ..Default::default() };
    let cases = include_str!("../tests/data/talk/friends.txt").lines().filter_map(|line| line.split_once(" => "));
    over(bencher, cases, |(text, _)| language::understand(text, &context));
}

#[divan::bench(args = Game::BOTH, sample_count = 200)]
fn draw_a_picture(bencher: Bencher, game: Game) {
    over(bencher, games::turns(game, 1), picture);
}

#[divan::bench(args = Game::BOTH, sample_size = 2000, sample_count = 50)]
fn generate_plays(bencher: Bencher, game: Game) {
    let mut plays = Plays::default();
    over(bencher, games::turns(game, 1), |turn| plays.generate(turn.position, turn.dice).len());
}

#[divan::bench(args = ["vector", "portable"], sample_size = 2000, sample_count = 20)]
fn evaluate(bencher: Bencher, path: &str) {
    let level = if path == "vector" { Level::new() } else { Level::fallback() };
    let mut pass = EvalPass::new(&Weights::embedded(Game::Short).eval_net, level);
    let positions = games::turns(Game::Short, 1).map(|turn| turn.position).filter(|position| position.has_contact());
    over(bencher.counter(1_usize), positions, |&position| pass.outcomes(position));
}

/// Half of the sides are from games, and half are 15 checkers scattered close together, which is the hard case.
#[divan::bench(sample_size = 1, sample_count = 2000)]
fn count_a_side(bencher: Bencher) {
    let mut random = fastrand::Rng::with_seed(1);
    let played =
        Game::BOTH.into_iter().flat_map(|game| games::turns(game, 1).take(500)).map(|turn| turn.position.mover());
    let scattered = std::iter::repeat_with(|| {
        let (low, span) = (random.u8(1..=9), random.u8(6..=15));
        Side::of_checkers((0..15).map(|_| low + random.u8(..span))).unwrap()
    });
    over(bencher, played.chain(scattered), |&side| {
        pipbot::internals::coach::counting::Route::of(Method::Cluster, side, Side::EMPTY)
    });
}

#[divan::bench(sample_size = 1, sample_count = 100)]
fn whole_block(bencher: Bencher) {
    let queries = games::turns(Game::Long, 1).step_by(7).map(|turn| games::query(&turn, false));
    let blocked = queries.filter(|&query| Report::new(query, Depth::Full).block().is_some()).take(100);
    over(bencher, blocked, |&query| block::pages(Language::Ru, &Report::new(query, Depth::Full)));
}

/// A card with its picture, beside the search and the picture alone. Every other position has dice.
#[divan::bench(args = ["card", "search and picture"], sample_size = 400, sample_count = 3)]
fn whole_card(bencher: Bencher, part: &str) {
    let turns = Game::BOTH.into_iter().flat_map(|game| games::turns(game, 1).step_by(3).take(200));
    over(bencher, turns.enumerate().map(|(index, turn)| games::query(&turn, index % 2 == 0)), |&query| {
        let report = Report::new(query, Depth::Full);
        if part == "card" {
            return card::card(Style::default(), &query.into(), &report).picture?.png().ok();
        }
        black_box(if query.subject.dice.is_some() { report.plays().is_empty() } else { report.assessment().is_none() });
        Board::new(Style::default(), query).picture()?.png().ok()
    });
}

/// The dearest race: the largest exact bear-off, with every value of the cube still to play for.
#[divan::bench(sample_count = 10)]
fn slowest_race(bencher: Bencher) {
    let query = language::parse("6:6 / 6:6 score 0-0 to 25", Defaults::default()).unwrap().query;
    bencher.bench_local(|| Report::new(query, Depth::Full).assessment());
}

#[divan::bench(args = ["pips", "cube"], sample_count = 30)]
fn whole_process(command: &str) -> bool {
    let race = "6:2 5:2 4 2 / 6:2 5:2 4 3";
    Command::new(env!("CARGO_BIN_EXE_pipbot")).args([command, race]).stdout(Stdio::null()).status().unwrap().success()
}

/// A thousand people have each answered a thousand quizzes in one chat.
#[divan::bench(sample_count = 50)]
fn top_with_a_million_answers(bencher: Bencher) {
    let (folder, chat, mut random) = (tempfile::tempdir().unwrap(), ChatId(-1), fastrand::Rng::with_seed(1));
    let (store, now) = (Arc::new(Store::open(&folder.path().join("pipbot.db")).unwrap()), Timestamp::now());
    let order = Order {
        game: Game::Short,
        rules: Rules::default(),
        kind: Kind::Count,
        level: quiz::Level::Easy,
        technique: None,
    };
    let (question, day) = (quiz::make(order, &mut random, |_| true), quiz::Schedule::default().day(now));
    for number in 0..1000 {
        let id = QuizId(number.into());
        let daily = (number % 2 == 0).then_some(number / 2 + 1);
        let quiz = Quiz {
            id,
            chat,
            topic: None,
            thread: None,
            daily,
            series: None,
            day,
            question: question.clone(),
            is_posted: false,
            is_on_buttons: false,
            message: None,
            opened_at: now,
            closes_at: None,
        };
        let filled = store.write(|db| {
            db.open_quiz(&quiz)?;
            for person in 1..=1000 {
                let vote = Vote { person: PersonId(person), name: person.to_string(), option: random.u8(..4), at: now };
                db.answer_quiz(id, &vote)?;
            }
            db.close_quiz(id)
        });
        filled.unwrap();
    }
    let event = Event::impersonal(chat, now, EventKind::Message(Message::new(MessageId(1), "/top all")));
    let profile = Profile { name: "bot".to_owned(), link: None, capabilities: CAPABILITIES };
    let conversation = Conversation::new(store, profile, None);
    bencher.bench_local(|| conversation.handle(&event, Context::new(now, Depth::Full)).unwrap());
}

/// Match files of 1 MB and of 4 MB that are nearly all filler. The second should take four times as long.
#[divan::bench(args = ["mat", "sgf", "zip"], consts = [1, 4], sample_count = 5)]
fn padded_record<const MEGABYTES: usize>(bencher: Bencher, format: &str) {
    let comment = "long ".repeat(190);
    let (start, filler) = match format {
        "mat" => (format!("1 point match\nGame 1\n1) 31: 8/5 6/5\n; {comment}\n"), ";\n"),
        "sgf" => (format!("(;GM[6];W[31hefe]C[{comment}]"), ";C[]"),
        _ => ("PK\x03\x04".to_owned(), "PK\x05\x06"),
    };
    let file = start + &filler.repeat((MEGABYTES << 20) / filler.len());
    bencher.bench_local(|| pipbot::internals::records::read(file.as_bytes()));
}
