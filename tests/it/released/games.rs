//! The matches, followed games and reviews of format 2 go on whole as logs.

use nardy::Player;
use pipbot::internals::game::Aids;
use pipbot::internals::store::{PersonId, ReviewId, Store};
use serde_json::Value;

use super::{released, restored};

/// The rows of a query that gives an id and a value in JSON.
fn rows(database: &rusqlite::Connection, sql: &str) -> Vec<(i64, Value)> {
    let mut query = database.prepare(sql).unwrap();
    let rows = query.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?.parse().unwrap())));
    let rows: Vec<_> = rows.unwrap().map(Result::unwrap).collect();
    assert!(!rows.is_empty(), "{sql}");
    rows
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn every_game_of_format_2_keeps_its_actions_and_its_figures() {
    const OLDER: i64 = 9_000;
    let folder = restored("2-both.sql");
    let path = folder.path().join("pipbot.db");
    let old = rusqlite::Connection::open(&path).unwrap();
    old.execute("INSERT INTO matches VALUES (?, ?)", (OLDER, released("2-match.json"))).unwrap();
    let matches = rows(&old, "SELECT person, session FROM matches");
    let followed = rows(&old, "SELECT person, game FROM games WHERE game -> '$.game.actions[0]' NOT NULL");
    let reviews = rows(&old, "SELECT id, review FROM reviews");
    drop(old);

    let store = Store::open(&path).unwrap();
    let session = |person| store.read(|db| db.session(PersonId(person))).unwrap().unwrap();
    for (person, old) in matches {
        let session = session(person);
        let games = old["played"]["games"].as_array().unwrap();
        let steps: Vec<_> = session.played().log().games().iter().map(|game| game.steps().len()).collect();
        assert_eq!(steps, games.iter().map(length).collect::<Vec<_>>(), "{person}");
        let credits = games.iter().flat_map(|game| game.as_array().unwrap()).map(|step| &step[1]);
        let decisions = credits.filter(|credit| credit["own"]["is_decision"] == true).count();
        assert_eq!(session.played().tally(Player::First).decisions as usize, decisions, "{person}");
        assert_eq!(session.stop().is_some(), !old["notes"]["stop"].is_null(), "{person}");
    }
    let older = session(OLDER);
    assert_eq!(
        (older.state().score(), older.aids),
        (Some([0, 1]), Aids { pauses: true, tutor: false, auto_roll: false })
    );
    assert_eq!(older.state().seen_by(Player::First).position.pips(), [330, 305]);

    for (person, old) in followed {
        let person = PersonId(person);
        let followed = store.read(|db| db.followed(person, person.chat())).unwrap().unwrap();
        assert!(followed.log().unwrap().steps().len() >= length(&old["game"]["actions"]), "{old}");
    }
    for (id, old) in reviews {
        let review = store.read(|db| db.review(ReviewId(id))).unwrap().unwrap().review;
        let turns = old["games"].as_array().unwrap().iter().map(|game| length(&game["turns"]));
        assert_eq!(review.turns().count(), turns.sum::<usize>());
    }
}
