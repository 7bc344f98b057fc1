//! Setting up a position, the engine's view of it, and trying a choice by hand.

use std::collections::BTreeSet;
use std::sync::Arc;

use engine::Depth;
use fastrand::Rng;
use language::Query;
use nardy::{Game, Move, Plays, Situation};
use pipbot::internals::chat::{AppAnswer, Context, Conversation, Profile};
use pipbot::internals::platform::telegram::CAPABILITIES;
use pipbot::internals::store::{PersonId, Store};
use serde_json::{Value, json};

use super::{Served, words};
use crate::support::bot::own_id;
use crate::support::server::eventually;
use crate::table::has;

/// Every way through a graph of legal steps from one of its nodes.
fn ways(legal: &Value, node: &Value) -> Vec<Vec<Value>> {
    let steps = legal[node.as_u64().unwrap() as usize].as_array().unwrap();
    if steps.is_empty() {
        return vec![Vec::new()];
    }
    let onward = |step: &Value| {
        let rests = ways(legal, &step["next"]).into_iter();
        rests.map(|rest| [vec![step.clone()], rest].concat()).collect::<Vec<_>>()
    };
    steps.iter().flat_map(onward).collect()
}

#[test]
fn the_graph_of_steps_holds_exactly_the_legal_orders_of_moves_with_their_dice_and_hits() {
    let folder = tempfile::tempdir().unwrap();
    let store = Arc::new(Store::open(&folder.path().join("pipbot.db")).unwrap());
    let profile = Profile { name: String::new(), link: None, capabilities: CAPABILITIES };
    let conversation = Conversation::new(store, profile, None);
    let context = Context::new(jiff::Timestamp::UNIX_EPOCH, Depth::Plies(0));
    let mut hits = 0;
    for (game, seed) in [(Game::Short, 1), (Game::Short, 2), (Game::Short, 3), (Game::Long, 4), (Game::Long, 5)] {
        for turn in engine::self_play(game, &mut Rng::with_seed(seed)) {
            let mut query = Query::from(Situation::money(turn.position));
            query.subject.dice = Some(turn.dice);
            let call = serde_json::from_value(json!({"position": {"token": query.token()}})).unwrap();
            let Ok((AppAnswer::Json(answer), _)) = conversation.answer_app(PersonId(7), &call, context) else {
                panic!("{query} is refused");
            };
            let legal = serde_json::from_str::<Value>(answer.get()).unwrap()["legal"].take();
            let mut offered = BTreeSet::new();
            for way in ways(&legal, &json!(0)).into_iter().filter(|way| !way.is_empty()) {
                let number = |step: &Value, field: &str| step[field].as_u64().unwrap() as u8;
                let moves: Vec<_> =
                    way.iter().map(|step| Move { from: number(step, "from"), to: number(step, "to") }).collect();
                let dice: Vec<_> = way.iter().map(|step| number(step, "die")).collect();
                assert!(dice.iter().all(|die| <[u8; 2]>::from(turn.dice).contains(die)), "{query}");
                assert!(turn.dice.is_double() || dice.first() != dice.get(1), "{query}");
                assert!(moves.iter().zip(&dice).all(|(step, &die)| step.to == step.from.saturating_sub(die)));
                let hit = way.iter().filter(|step| step["hit"] == true).count();
                hits += hit;
                offered.insert((moves, hit));
            }
            let mut plays = Plays::default();
            let orders = plays.generate_orders(turn.position, turn.dice).iter();
            let orders = orders.map(|play| (play.moves().to_vec(), usize::from(play.hits().size()))).collect();
            assert_eq!(offered, orders, "{query}");
        }
    }
    assert!(hits > 100, "{hits}");
}

#[test]
fn a_position_keeps_all_of_its_options_and_a_wrong_one_is_explained() {
    let served = Served::start();
    let page = served.page(5);
    let texts = [
        "бар 13:4 8:3 6:5 5:2 / 24:2 13:5 8:3 6:5 зары 52 куб 2 мой счёт 3-2 до 7",
        "6:2 / 5:3 ход соперника куб 4 мой счёт 1-3 до 9",
        "6:2 / 5:3 мне дали куб якоби бивер",
        "6:2 / 5:3 счёт 4-2 до 5 кроуфорд я чёрными",
        "6:2 / 5:3 длинные без куба с коксом с ничьей начинал соперник ход соперника",
    ];
    for text in texts {
        let opened = page.call("position", json!({"text": text})).ok();
        assert_eq!(opened["token"], language::parse(text, Default::default()).unwrap().query.token(), "{text}");
        assert_eq!(page.call("position", json!({"position": opened["position"]})).ok(), opened, "{text}");
    }
    let theirs = page.call("position", json!({"text": texts[1]})).ok()["position"].take();
    assert_eq!((&theirs["turn"], &theirs["sides"][0][6], &theirs["sides"][1][0]), (&json!(1), &json!(2), &json!(12)));
    assert_eq!((&theirs["cube"]["owner"], &theirs["score"]["points"]), (&json!(0), &json!([1, 3])));

    let faults = [
        ("/sides/0/6", json!(255), "В «6:255» шашек 255"),
        ("/sides/0/20", json!(1), "Обе стороны стоят на одном пункте"),
        ("/dice", json!([7, 0]), "В «7-0» нужны два числа"),
        ("/cube/value", json!(3), "В «3» нужно значение куба"),
        ("/score/points", json!([9, 0]), "При «9-0 / 9» матч уже окончен"),
        ("/score/length", json!(u32::MAX), "нужны ваши очки, очки соперника и длина матча"),
        ("/doubled", json!(true), "Эта сторона удвоить не может"),
    ];
    for (field, value, cause) in faults {
        let mut position = theirs.clone();
        *position.pointer_mut(field).unwrap() = value;
        let refusal = page.call("analyse", json!({"position": position}));
        assert_eq!(refusal.status, 422, "{field}");
        has(refusal.json()["error"]["message"].as_str().unwrap(), cause);
    }
    assert_eq!(page.call("analyse", json!({"text": "92 100"})).status, 422);
}

#[test]
fn a_choice_that_is_tried_by_hand_costs_what_the_ranking_says() {
    let served = Served::start();
    let page = served.page(5);
    let analysis = page.call("analyse", json!({"text": "старт зары 31"})).ok();
    assert_eq!((&analysis["plays"][0]["name"], &analysis["pips"]), (&json!("8/5 6/5"), &json!([167, 167])));
    let try_play = |moves: Value| {
        page.call("try", json!({"position": analysis["position"], "choice": {"kind": "play", "moves": moves}}))
    };
    let trial = try_play(json!([[24, 23], [13, 10]])).ok();
    let ranked = analysis["plays"].as_array().unwrap().iter().find(|play| play["name"] == trial["made"]["name"]);
    assert_eq!((&trial["loss"], &trial["grade"]), (&ranked.unwrap()["loss"], &json!("blunder")));
    has(words(&trial["text"]), "8/5 6/5");
    assert_eq!((&trial["after"]["turn"], &trial["after"]["sides"][0][10]), (&json!(1), &json!(1)));
    assert_eq!(try_play(json!([[6, 5], [8, 5]])).ok()["grade"], "best");
    for illegal in [json!([[24, 23]]), json!([[13, 12], [13, 10]]), json!([[0, 255]]), json!([])] {
        assert_eq!(try_play(illegal).status, 422);
    }

    // The opponent bears off with 34 rolls of 36, so the person has to pass.
    let doubled = page.call("analyse", json!({"text": "1 / 4 мне дали куб"})).ok();
    assert!((doubled["chances"]["win"].as_f64().unwrap() - 2.0 / 36.0).abs() < 1e-3);
    assert_eq!((&doubled["cube"]["double"], &doubled["cube"]["take"]), (&json!(true), &json!(false)));
    let take = page.call("try", json!({"position": doubled["position"], "choice": {"kind": "take"}})).ok();
    assert_eq!((&take["best"]["kind"], &take["after"]["cube"]), (&json!("pass"), &json!({"value": 2, "owner": 0})));

    assert!(served.telegram.is_quiet_in(5));
    page.call("send", json!({"position": doubled["position"]})).ok();
    assert_eq!(served.telegram.next_in(5).method, "sendphoto");
}

#[test]
fn a_clubs_open_question_is_kept_from_its_members_by_every_call() {
    let served = Served::start();
    let [member, stranger] = [5, 6].map(|person| served.page(person));
    served.telegram.core.state().admins.push(5);
    served.telegram.ask(-100, 5, "/quiz пипы");
    let store = Store::open(&served.folder.path().join("pipbot.db")).unwrap();
    let question = eventually(|| store.write(|db| db.open_quizzes(own_id(db, -100)?)).unwrap().pop()).question;
    let position = stranger.call("position", json!({"token": question.query.token()})).ok()["position"].take();
    let setup = member.call("home", json!({})).ok()["setup"].take();
    let fields = json!({"position": position, "choice": {"kind": "roll"}, "setup": setup, "replaces": null});
    for name in ["position", "analyse", "try", "start", "send"] {
        let refusal = member.call(name, fields.clone());
        assert_eq!(refusal.status, 403, "{name}");
        has(refusal.json()["error"]["message"].as_str().unwrap(), "загадана");
    }
}

#[test]
fn a_call_that_would_add_a_reply_is_refused_while_the_chat_has_too_many_waiting() {
    let served = Served::start();
    let page = served.page(5);
    let database = served.database();
    let waiting = || -> u32 { database.query_one("SELECT count(*) FROM outbox", [], |row| row.get(0)).unwrap() };
    eventually(|| (waiting() == 0).then_some(()));
    served.telegram.fail(|method, _| method.starts_with("send").then_some(crate::support::server::Fault::Hang));
    let send = || page.call("send", json!({"text": "6:2 4 / 5:2"}));
    send().ok();
    let copies =
        "WITH RECURSIVE copies (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copies WHERE number < 199)
                  INSERT INTO outbox (lane, owner, item, at) SELECT lane, owner, item, at FROM outbox, copies";
    database.execute(copies, []).unwrap();
    let before = waiting();
    assert_eq!((send().status, waiting()), (429, before));
    page.call("home", json!({})).ok();
}
