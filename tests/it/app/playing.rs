//! Matches that are played from the app, and from the app and the chat by turns.

use serde_json::{Value, json};

use super::{Page, Served, first_play, receive, words};
use crate::table::has;

fn setup() -> Value {
    json!({"game": "short", "length": null, "level": "beginner", "hasCube": false, "beavers": false, "draws": false, "koks": false})
}

/// Starts a game against the bot in which nothing stops the person, from the opening or from a position.
fn start(page: &Page, from: Option<&str>) -> Value {
    let position = from.map(|text| page.call("position", json!({"text": text})).ok()["position"].take());
    let begun = page.call("start", json!({"setup": setup(), "position": position, "replaces": null})).ok();
    let off = |seen: Value, aid| page.act(&seen, json!({"kind": "aid", "aid": aid, "on": false})).ok();
    ["tutor", "pauses"].into_iter().fold(begun, off)
}

fn look(page: &Page, id: &Value) -> Value {
    page.call("match", json!({"id": id})).ok()
}

fn offers(seen: &Value, kind: &str) -> bool {
    seen["offered"].as_array().unwrap().contains(&json!(kind))
}

/// Whatever carries the game on.
fn next_act(seen: &Value) -> Value {
    match ["go", "take", "roll"].into_iter().find(|kind| offers(seen, kind)) {
        Some(kind) => json!({"kind": kind}),
        None => first_play(&seen["legal"]),
    }
}

fn plays_by(seen: &Value, seat: u8) -> usize {
    seen["history"].as_array().unwrap().iter().filter(|step| step["kind"] == "play" && step["by"] == seat).count()
}

#[test]
fn a_game_is_played_on_from_a_position_to_its_review_and_the_seed_never_reaches_the_page() {
    let served = Served::start();
    let page = served.page(5);
    let mut seen = start(&page, Some("9:2 7:2 6:3 5:2 / 9:2 7:2 6:3 5:2 без куба зары 21"));
    assert_eq!((&seen["position"]["dice"], &seen["pips"]), (&json!([2, 1]), &json!([60, 60])));
    let sql = "SELECT session ->> '$.played.seed' FROM matches";
    let seed: String = served.database().query_one(sql, [], |row| row.get(0)).unwrap();
    let mut sent = page.call("home", json!({})).ok().to_string();
    while seen["result"].is_null() {
        // Each roll that the page has been told of has been played, but for the one on the board.
        let rolls = seen["history"].as_array().unwrap().iter().filter(|step| step["kind"] == "roll").count();
        assert_eq!(rolls, plays_by(&seen, 0) + plays_by(&seen, 1) + 1);
        seen = page.act(&seen, next_act(&seen)).ok();
        sent += &seen.to_string();
    }
    assert!(served.telegram.is_quiet_in(5));
    assert_eq!(seen["offered"], json!(["rematch", "review"]));
    sent += &page.call("dice", json!({"id": "bot"})).ok().to_string();
    assert!(seed.len() == 32 && !sent.contains(&seed));
    has(served.telegram.next_in(5).text(), &seed);

    let statuses = [(); 2].map(|()| page.act(&seen, json!({"kind": "review"})).status);
    assert_eq!(statuses, [200, 409]);
    served.telegram.expect(|call| call.fields["reply_markup"].to_string().contains(r#"\"review\":"#));
    assert_eq!(page.call("reviews", json!({})).ok()["reviews"].as_array().unwrap().len(), 1);
}

#[test]
fn a_move_that_is_sent_again_is_made_once_even_across_a_restart() {
    let mut served = Served::start();
    let page = served.page(5);
    let before = start(&page, Some("старт без куба зары 31"));
    let fields = json!({"id": "bot", "version": before["version"], "act": {"kind": "play", "moves": [[8, 5], [6, 5]]}});
    let mut statuses = [(); 3].map(|()| page.send("act", fields.clone())).map(|sent| receive(sent).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
    let after = look(&page, &before["id"]);
    assert_eq!([plays_by(&after, 0), plays_by(&after, 1)], [1, 1]);

    served.restart();
    let repeated = page.call("act", fields);
    assert_eq!((repeated.status, &repeated.json()["error"]["match"]), (409, &after));
    assert_eq!(page.call("start", json!({"setup": setup(), "replaces": null})).status, 409);

    // The bot is killed with a move on its way, which may or may not have been stored.
    let fields = json!({"id": "bot", "version": after["version"], "act": next_act(&after)});
    let _lost = page.send("act", fields.clone());
    served.restart();
    assert!([200, 409].contains(&page.call("act", fields).status));
    let last = look(&page, &before["id"]);
    let known = after["history"].as_array().unwrap();
    assert_eq!(last["history"].as_array().unwrap()[..known.len()], known[..]);
    assert!(plays_by(&last, 0) > 1);
    // Each act that is stored counts the version up by one.
    assert_eq!(last["version"], (after["version"].as_u64().unwrap() + 1) % (1 << 16));
}

#[test]
fn a_move_typed_in_the_chat_goes_to_the_match_that_the_app_has_begun() {
    let served = Served::start();
    let page = served.page(5);
    served.telegram.ask(5, 5, "92 100");
    start(&page, Some("старт без куба зары 31"));
    served.telegram.ask(5, 5, "8/5 6/5");
    assert_eq!(plays_by(&look(&page, &json!("bot")), 0), 1);
}

#[test]
fn the_chat_and_the_app_take_turns_in_one_match() {
    let served = Served::start();
    let page = served.page(5);
    start(&page, Some("старт без куба зары 31"));
    has(served.telegram.ask(5, 5, "/game").text(), "3-1");
    let shown = look(&page, &json!("bot"));
    let waiting = page.send("match", json!({"id": "bot", "after": shown["version"]}));
    let board = served.telegram.ask(5, 5, "8/5 6/5");
    let woken = receive(waiting).ok();
    assert_eq!((plays_by(&woken, 0), &woken["position"]["sides"][0][5]), (1, &json!(2)));

    let moved = page.act(&woken, next_act(&woken)).ok();
    let dice = &moved["position"]["dice"];
    // A press on the board that the app has left behind makes no move, and brings the board up to date.
    let first = board.fields["reply_markup"]["inline_keyboard"][0][0]["callback_data"].as_str().unwrap();
    served.telegram.press_data(&board, 5, first);
    has(served.telegram.next_in(5).text(), &format!("Ваш ход: {}-{}", dice[0], dice[1]));
    assert_eq!(look(&page, &json!("bot"))["history"], moved["history"]);
}

#[test]
fn the_tutor_stops_a_blunder_and_a_wrong_act_changes_nothing() {
    let served = Served::start();
    let page = served.page(5);
    let quiet = start(&page, Some("старт без куба зары 31"));
    let seen = page.act(&quiet, json!({"kind": "aid", "aid": "tutor", "on": true})).ok();
    let wrong = [
        (json!({"kind": "play", "moves": [[24, 18], [24, 23]]}), "Так сыграть нельзя"),
        (json!({"kind": "play", "moves": [[8, 5]]}), "Так сыграть нельзя"),
        (json!({"kind": "play", "moves": []}), "Так сыграть нельзя"),
        (json!({"kind": "double"}), "идёт без куба"),
        (json!({"kind": "take"}), "Бот не удваивал"),
        (json!({"kind": "lead", "lead": 1}), "Сейчас этого сделать нельзя"),
        (json!({"kind": "finish"}), "Сейчас этого сделать нельзя"),
        (json!({"kind": "claim"}), "Сейчас этого сделать нельзя"),
        (json!({"kind": "rematch"}), "Сейчас этого сделать нельзя"),
        (json!({"kind": "review"}), "Сейчас этого сделать нельзя"),
    ];
    for (act, cause) in wrong {
        let refusal = page.act(&seen, act.clone());
        assert_eq!(refusal.status, 422, "{act}");
        has(refusal.json()["error"]["message"].as_str().unwrap(), cause);
    }
    let stopped = page.act(&seen, json!({"kind": "play", "moves": [[6, 3], [3, 2]]})).ok();
    assert_eq!((&stopped["stop"]["kind"], &stopped["position"]), (&json!("mistake"), &seen["position"]));
    has(words(&page.call("advice", json!({"id": "bot"})).ok()["text"]), "8/5 6/5");
    let taken_back = page.act(&stopped, json!({"kind": "back"})).ok();
    assert_eq!((&taken_back["stop"], &taken_back["legal"]), (&Value::Null, &seen["legal"]));
}

#[test]
fn a_counting_pause_hides_the_pips_and_its_answer_counts_as_training() {
    let served = Served::start();
    let page = served.page(5);
    let race = "12:5 11:5 10:5 / 12:5 11:5 10:5 без куба зары 21";
    let mut seen = page.act(&start(&page, Some(race)), json!({"kind": "aid", "aid": "pauses", "on": true})).ok();
    // No pause comes once one side is far ahead, so the race is run again with new dice until one does.
    while seen["stop"].is_null() {
        seen = if plays_by(&seen, 0) < 4 {
            page.act(&seen, next_act(&seen)).ok()
        } else {
            let position = page.call("position", json!({"text": race})).ok()["position"].take();
            page.call("start", json!({"setup": setup(), "position": position, "replaces": seen["version"]})).ok()
        };
    }
    assert_eq!((&seen["stop"]["kind"], &seen["pips"]), (&json!("count"), &Value::Null));
    let answered = page.act(&seen, json!({"kind": "lead", "lead": seen["stop"]["options"][0]["lead"]})).ok();
    let [mine, theirs] = [0, 1].map(|side| answered["pips"][side].as_i64().unwrap());
    assert_eq!(answered["stop"]["right"], theirs - mine);
    let attempts: u32 = served.database().query_one("SELECT count(*) FROM attempts", [], |row| row.get(0)).unwrap();
    assert_eq!(attempts, 1);
}

#[test]
fn a_duel_shows_each_move_at_once_gives_no_advice_and_is_closed_to_others() {
    let served = Served::start();
    let pages = [5, 6].map(|person| served.page(person));
    let stranger = served.page(7);
    served.begin_duel(5, 6);
    let line = pages[0].call("home", json!({})).ok()["matches"][0].take();
    assert_eq!(line["opponent"], "Player6");
    let id = &line["id"];
    for _ in 0..4 {
        let mover = usize::from(look(&pages[0], id)["actor"] == 1);
        let [own, other] = [mover, 1 - mover].map(|index| look(&pages[index], id));
        assert_eq!((&other["legal"], &other["offered"]), (&Value::Null, &json!(["resign", "concede"])));
        assert_eq!(pages[1 - mover].act(&other, next_act(&own)).status, 422);
        let waiting = pages[1 - mover].send("match", json!({"id": id, "after": other["version"]}));
        let moved = pages[mover].act(&own, next_act(&own)).ok();
        let woken = receive(waiting).ok();
        assert_ne!(woken["history"], other["history"]);
        assert_eq!(woken["position"]["sides"][1], moved["position"]["sides"][0]);
    }
    let seen = look(&pages[0], id);
    assert_eq!(pages[0].call("advice", json!({"id": id})).status, 403);
    assert_eq!(pages[0].call("analyse", json!({"position": seen["position"]})).status, 403);
    stranger.call("analyse", json!({"position": seen["position"]})).ok();

    let missing = stranger.call("match", json!({"id": "999"})).json();
    let concede = json!({"id": id, "version": seen["version"], "act": {"kind": "concede"}});
    for name in ["match", "act", "advice", "dice"] {
        let refusal = stranger.call(name, concede.clone());
        assert_eq!((refusal.status, refusal.json()), (404, missing.clone()), "{name}");
    }

    assert_eq!(pages[0].call("act", concede).ok()["result"]["winner"], 1);
    for page in &pages {
        let listed = crate::support::server::eventually(|| {
            std::thread::sleep(std::time::Duration::from_millis(200));
            page.call("reviews", json!({})).ok()["reviews"].get(0).cloned()
        });
        assert_eq!(page.call("review", json!({"id": listed["id"]})).ok()["isMine"], true);
    }
}

#[test]
fn the_chat_posts_an_opponents_move_only_while_no_page_is_waiting_for_it() {
    let served = Served::start();
    let people = [5, 6];
    let pages = people.map(|person| served.page(person));
    served.begin_duel(5, 6);
    let id = pages[0].call("home", json!({})).ok()["matches"][0]["id"].take();
    let first = usize::from(look(&pages[0], &id)["actor"] == 1);
    let second = 1 - first;
    let finish_turn = |page: &Page| {
        let mut seen = look(page, &id);
        while seen["actor"] == 0 {
            seen = page.act(&seen, next_act(&seen)).ok();
        }
    };

    let waiting = pages[second].send("match", json!({"id": id, "after": look(&pages[second], &id)["version"]}));
    // Nothing tells from outside that a call has begun to wait, so it is given some other calls' time to get there.
    (0..10).for_each(|_| drop(look(&pages[second], &id)));
    finish_turn(&pages[first]);
    assert_eq!(receive(waiting).ok()["actor"], 0);
    has(served.telegram.ask(people[second], people[second], "92 100").text(), "у вас 92");

    finish_turn(&pages[second]);
    assert_eq!(served.telegram.next_in(people[first]).method, "sendphoto");
}
