//! A person's reviews.

use serde_json::json;

use super::{Served, first_play, words};
use crate::review::GAME;
use crate::table::has;

#[test]
fn a_review_has_its_turns_and_mistakes_and_is_its_senders_alone() {
    let served = Served::start();
    let [owner, other] = [5, 6].map(|person| served.page(person));
    let summary = served.review_match(5, GAME);
    let listed = owner.call("reviews", json!({})).ok();
    assert_eq!((&listed["pending"], &listed["reviews"][0]["isMine"]), (&json!(0), &json!(true)));
    let id = &listed["reviews"][0]["id"];
    served.telegram.press(&summary, 5, "Открыть на доске");
    has(served.telegram.expect(|call| call.text().contains("#key=")).text(), &format!("?to=review/{id}#key="));

    let review = owner.call("review", json!({"id": id})).ok();
    let turns = review["turns"].as_array().unwrap();
    let mistakes: Vec<_> =
        review["mistakes"].as_array().unwrap().iter().map(|at| at.as_u64().unwrap() as usize).collect();
    let losses: Vec<_> = mistakes.iter().map(|&index| turns[index]["loss"].as_f64().unwrap()).collect();
    assert!(losses.len() > 1 && losses.is_sorted_by(|a, b| a >= b), "{losses:?}");
    assert!(turns.iter().all(|turn| turn["position"]["dice"].is_null() || turn["position"]["turn"] == turn["by"]));

    // Making the same mistake again costs the same.
    let index = *mistakes.iter().find(|&&index| turns[index]["made"]["kind"] == "play").unwrap();
    let turn = &turns[index];
    let details = owner.call("turn", json!({"id": id, "index": index})).ok();
    has(words(&details["text"]), turn["best"]["name"].as_str().unwrap());
    let moves: Vec<_> =
        turn["made"]["moves"].as_array().unwrap().iter().map(|step| [&step["from"], &step["to"]]).collect();
    let again = |choice| owner.call("try", json!({"position": turn["position"], "choice": choice})).ok();
    let loss = again(json!({"kind": "play", "moves": moves}))["loss"].as_f64().unwrap();
    assert!((loss - turn["loss"].as_f64().unwrap()).abs() < 1e-3);
    again(first_play(&details["legal"]));

    assert_eq!(owner.call("turn", json!({"id": id, "index": turns.len()})).status, 404);
    assert_eq!(other.call("reviews", json!({})).ok()["reviews"], json!([]));
    let missing = other.call("review", json!({"id": 1}));
    for refusal in [other.call("review", json!({"id": id})), other.call("turn", json!({"id": id, "index": 0}))] {
        assert_eq!((refusal.status, refusal.json()), (404, missing.json()));
    }
}
