//! Every notation reads back as what was written, and no text panics a parser.

mod fixing;
mod focus;
mod house;
mod intents;
mod negation;
mod numbering;
mod pasted;
mod strangers;
mod talk;
mod vocabulary;

use fastrand::Rng;
use language::play::{self, WrittenAction};
use language::{Context, Defaults, Intent, Numbering, Query, ids};
use nardy::{Cube, Dice, Doubling, Game, Owner, Plays, Position, Rules, Score, Side, Situation, Stakes, Who};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any legal position: with the bar, with checkers off, with 15 on one point.
pub fn position(game: Game) -> impl Strategy<Value = Position> {
    any::<u64>().prop_map(move |seed| {
        let mut random = Rng::with_seed(seed);
        let mut side = || {
            let rear = if random.u8(..4) == 0 { 6 } else { random.u8(7..=25) };
            let points: Vec<_> = (0..random.u8(1..=10)).map(|_| random.u8(1..=rear)).collect();
            let count = if random.u8(..3) == 0 { random.u8(1..=15) } else { 15 };
            Side::of_checkers((0..count).map(|_| points[random.usize(..points.len())])).unwrap()
        };
        std::iter::repeat_with(|| Position::new(game, side(), side())).flatten().next().unwrap()
    })
}

/// A bear-off of one or two points a side, which is short enough to spell a roll and a move.
fn late_bearoff() -> impl Strategy<Value = Position> {
    let side = || {
        prop::collection::vec((1..=6_u8, 1..=7_usize), 1..=2).prop_map(|stacks| {
            Side::of_checkers(stacks.into_iter().flat_map(|(point, count)| std::iter::repeat_n(point, count))).unwrap()
        })
    };
    (side(), side()).prop_map(|(mover, other)| Position::new(Game::Short, mover, other).unwrap())
}

pub fn either_game() -> impl Strategy<Value = Position> {
    prop_oneof![position(Game::Short), position(Game::Long)]
}

pub fn situation(positions: impl Strategy<Value = Position>) -> impl Strategy<Value = Situation> {
    (positions, 0..4_u32, any::<[bool; 2]>(), 0..26_u32, 0..25_u32, 0..25_u32).prop_map(
        |(position, log, [mine, flag], length, a, b)| {
            let points = [a, b].map(|points| points % length.max(1));
            let score = Score::new(points, length, flag && log == 0).or(Score::new(points, length, false));
            let cube = Cube::new(1 << log, if mine { Owner::Mine } else { Owner::Theirs }).unwrap();
            Situation {
                cube,
                stakes: score.map_or(Stakes::Money { jacoby: flag }, Stakes::Match),
                ..Situation::money(position)
            }
        },
    )
}

fn query(positions: impl Strategy<Value = Position>) -> impl Strategy<Value = Query> {
    (situation(positions), prop::option::of(0..36_usize))
        .prop_map(|(situation, throw)| Query::from(situation).with_dice(throw.map(Dice::nth)))
}

fn numbering() -> impl Strategy<Value = Numbering> {
    prop::sample::select([&Numbering::CHOICES[..], &[Numbering::SharedFromOpponent]].concat())
}

/// Words, numbers and signs of the notation in any order, and now and then anything at all.
pub fn nearly_a_query() -> impl Strategy<Value = String> {
    let piece = "(бар|куб|мой|зары|счёт|до|по|на|с|дом|снято|я|у него|ход|дабл|общая|по доске|от головы|якорь|длинные|старт|XGID=|off|x|[0-9]{1,2}|[0-9]{1,2}:[0-9]|[0-9]{12}|[-/:,.()*?\n]|\\PC)";
    prop::collection::vec((piece, " ?"), 1..14)
        .prop_map(|pieces| pieces.into_iter().map(|(piece, gap)| piece + &gap).collect())
}

fn read(text: &str) -> Option<Query> {
    language::parse(text, Defaults::default()).ok().map(|reading| reading.query)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn text_and_tokens_read_back(query in query(either_game()), [theirs, second, is_at_limit] in any::<[bool; 3]>(), numbering in numbering(), [own, usual] in any::<[[bool; 4]; 2]>()) {
        let writer = Who::BOTH[usize::from(theirs)];
        let query = query.written_by(writer).numbered(numbering).playing_by(Rules::agreed(own[0], own[1], own[2], own[3]));
        let query = if second { query.under(query.subject.rules.flipped()) } else { query };
        let may_be_at_limit = is_at_limit && query.subject.cube != Cube::CENTERED;
        let query = if may_be_at_limit { query.with_rules(Rules { doubling: Doubling::Off, ..query.subject.rules }) } else { query };
        prop_assert_eq!(read(&query.to_string()), Some(query), "{}", query);
        prop_assert_eq!(Query::from_token(&query.token()), Some(query));
        let elsewhere = Defaults { game: Game::Long, numbering: Numbering::Shared, rules: Rules::agreed(usual[0], usual[1], usual[2], usual[3]) };
        prop_assert_eq!(language::parse(&query.text_under(elsewhere), elsewhere).ok().map(|reading| reading.query), Some(query));
    }

    #[test]
    fn stacks_in_the_middle_of_a_game_are_a_position_unless_they_spell_a_legal_play(new in late_bearoff(), last in query(either_game())) {
        let new = Query::from(Situation::money(new));
        let text = new.to_string();
        prop_assume!(text.contains(':'));
        let context = Context { last: Some(last), ..Context::default() };
        match language::understand(&text, &context).candidates.remove(0).intent {
            Intent::Position(reading) => prop_assert_eq!(reading.query, new),
            Intent::PlayOr { play: Some(_), others, .. } => prop_assert!(others.contains(&new), "{} after {}", new, last),
            other => panic!("{new} after {last}: {other:?}"),
        }
    }

    #[test]
    fn ids_read_back(query in query(position(Game::Short))) {
        let with_beavers = query.under(Rules::agreed(true, true, false, false));
        prop_assert_eq!(read(&ids::xgid(with_beavers).unwrap()), Some(with_beavers));
        for id in [ids::xgid(query), ids::gnu_id(query)].map(Option::unwrap) {
            prop_assert_eq!(read(&format!("Look at this:\n{id}\nWhat now")), Some(query), "{}", id);
        }
    }

    #[test]
    fn plays_read_back(position in either_game(), throw in 0..36_usize, numbering in numbering(), theirs: bool) {
        let (dice, query) = (Dice::nth(throw), Query::from(Situation::money(position)).written_by(Who::BOTH[usize::from(theirs)]).numbered(numbering));
        for written in Plays::default().generate(position, dice).iter().take(12) {
            let text = play::text(written, query, ["бар", "off"]);
            let Some(WrittenAction::Play { moves, hits, .. }) = play::parse(&text, query) else { panic!("{text}") };
            let found = position.find_play(&moves, hits, Some(dice)).map(|(play, _)| play.applied_to(position));
            prop_assert_eq!(found, Ok(written.applied_to(position)), "{} {}: {}", query, dice, text);
        }
    }

    #[test]
    fn whatever_is_accepted_can_be_written_and_read_again(text in nearly_a_query(), position in either_game()) {
        let last = Query::from(Situation::money(position));
        let amended = language::amend(&text, last).and_then(Result::ok).map(|change| change.reading.query);
        let context = Context { last: Some(last), ..Context::default() };
        let offered = language::understand(&text, &context).queries();
        for query in read(&text).into_iter().chain(amended).chain(offered) {
            prop_assert_eq!(Query::from_token(&query.token()), Some(query));
            prop_assert_eq!(read(&query.to_string()).map(|again| again.subject.checkers), Some(query.subject.checkers), "{}", query);
        }
        if let Some(WrittenAction::Play { moves, hits, dice }) = play::parse(&text, last) {
            let _ = position.find_play(&moves, hits, dice);
        }
    }
}
