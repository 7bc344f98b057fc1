//! Matches under the house rules.

use nardy::{Game, Phase};
use pipbot::internals::game::{Seed, Session, Setup};
use pipbot::internals::{records, review};

use super::{BOT, GLANCE, NO_AIDS, best, find, is_doubled, setup};
use crate::table::{Table, has};

fn with_draws(length: Option<u32>) -> Setup {
    Setup { has_cube: false, draws: true, koks: true, ..setup(Game::Long, length) }
}

/// The person's best choice leads straight to a draw.
fn is_about_to_draw(session: &Session) -> bool {
    let mut next = session.clone();
    let is_near = !session.state().is_over() && session.state().position().mover().checkers() < 5;
    is_near && next.choose(best(session), GLANCE).is_ok() && next.state().phase() == Phase::Drawn
}

#[test]
fn the_rules_come_from_the_words_the_keys_and_the_chats_settings() {
    let mut table = Table::private();
    table.depth = GLANCE;
    has(table.say("сыграем с ничьей без куба"), "Длинные нарды, одна партия, без куба, с ничьей.");
    table.say("/settings");
    table.press("С коксом");
    has(table.say("/game"), "без куба, с ничьей, с коксом.");
    has(table.press("С ничьей"), "без куба, с коксом.");
    has(table.say("/game до 5 с бивером"), "«С бивером» и «До 5» вместе не бывают");
}

#[test]
fn a_drawn_game_is_played_again_or_left_at_no_cost() {
    let session = find(with_draws(None), NO_AIDS, is_about_to_draw);
    let mut table = Table::at(&session);
    let answer = table.type_best();
    ["оследний бросок", "Ничья: очков не получает никто"].into_iter().for_each(|words| has(&answer, words));

    let record = records::Record::from(table.session().played().log().clone());
    let reviewed = review::review(&record, GLANCE, || Ok::<_, ()>(())).unwrap();
    assert!(reviewed.games[0].drawn);
    assert_eq!(serde_json::from_value::<review::Review>(serde_json::json!(reviewed)).unwrap().games.len(), 1);
    let file = records::write_mat(&record.log);
    let Ok(records::Contents::Match(read)) = records::read(file.as_bytes()).remove(0).contents else {
        panic!("{file}")
    };
    assert!(read.log.current().is_drawn() && read.log.current().victory().is_none());

    let drawn = table.session();
    has(table.press_first(), "Ваш ход");
    assert_eq!(table.session().played().game().number, 2);
    table.sit(&drawn);
    table.say("/game короткие");
    has(table.press_first(), "Ваш ход");
    assert!(table.store.read(|db| db.results(table.person)).unwrap().is_empty());
}

#[test]
fn either_side_may_beaver() {
    let with_beavers = Setup { beavers: true, ..setup(Game::Short, None) };
    let is_centred = |session: &Session| session.state().situation().cube.value() == 1;
    let mut table = Table::at(&find(with_beavers, NO_AIDS, |session| is_doubled(session) && is_centred(session)));
    has(table.say("бивер"), "Вы ответили бивером: куб 4 у вас");

    let trails = |session: &Session| {
        let decision =
            session.state().may_double().then(|| engine::assess(session.state().situation(), GLANCE).decision);
        is_centred(session) && decision.flatten().is_some_and(|decision| decision.double_take < -0.2)
    };
    let mut table = Table::at(&find(with_beavers, NO_AIDS, trails));
    has(table.say("дабл"), "Бот ответил бивером: куб 4 у него");
    assert_eq!(table.session().state().seen_by(BOT).cube.value(), 4);

    let mut table = Table::at(&find(setup(Game::Short, None), NO_AIDS, is_doubled));
    has(table.say("бивер"), "бивера нет");
}

#[test]
fn a_match_with_no_cube_is_valued_with_none() {
    let session = Session::new(with_draws(Some(5)), NO_AIDS, Seed::of([1; 16]), GLANCE);
    let best = engine::rank_plays(session.state().situation(), session.state().dice().unwrap(), GLANCE)[0];
    assert!(best.chances.draw > 0.05 && !session.query_of(session.state(), language::Numbering::Own).has_cube());
}
