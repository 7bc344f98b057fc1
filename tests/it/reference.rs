//! The binary against the known answers in `tests/data`. Its README says where they come from.

use serde_json::Value;

use crate::command_line::{objects, run};

/// Each case of a set with the answer to its query.
fn answers(set: &str, command: &[&str]) -> Vec<(Value, Value)> {
    let cases = std::fs::read_to_string(format!("{}/tests/data/{set}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cases: Vec<Value> = cases.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let queries = cases.iter().map(|case| case["query"].as_str().unwrap());
    let command = [command, &["--json"]].concat();
    let answers: Vec<_> = match set {
        "typed" => queries.flat_map(|query| objects(&run(&[&command[..], &["--", query]].concat(), ""))).collect(),
        _ => objects(&run(&command, &queries.collect::<Vec<_>>().join("\n"))),
    };
    assert!(!cases.is_empty() && answers.len() == cases.len());
    cases.into_iter().zip(answers).collect()
}

/// Whether an answer has all that is wanted. Chances agree within two points.
fn holds(wanted: &Value, got: &Value) -> bool {
    match wanted {
        Value::Object(fields) => fields.iter().all(|(name, wanted)| match name.as_str() {
            "query" => true,
            "error" => wanted.as_str().unwrap().split('|').any(|code| got["error"]["code"] == code),
            "warning" => got["warnings"].as_array().unwrap().iter().any(|warning| warning["code"] == *wanted),
            _ => holds(wanted, &got[name]),
        }),
        Value::Number(number) if number.is_f64() => distance(wanted, got) <= 0.02,
        _ => wanted == got,
    }
}

fn distance(a: &Value, b: &Value) -> f64 {
    (a.as_f64().unwrap() - b.as_f64().unwrap()).abs()
}

#[test]
fn typed_forms_ids_cube_states_and_blocks_are_as_listed() {
    for (set, command) in [("typed", "pips"), ("ids", "pips"), ("cube_states", "cube"), ("long_blocks", "block")] {
        for (case, answer) in answers(set, &[command]) {
            assert!(holds(&case, &answer), "{case}\n{answer}");
        }
    }
}

#[test]
fn short_bearoffs_are_exact() {
    for (case, answer) in answers("bearoff", &["cube"]) {
        let pairs = [
            ("win", &answer["chances"]["win"]),
            ("no_double", &answer["decision"]["no_double"]),
            ("take", &answer["decision"]["double_take"]),
        ];
        assert!(
            answer["chances"]["exact"] == true && pairs.iter().all(|(name, got)| distance(&case[name], got) < 0.001),
            "{case}\n{answer}"
        );
    }
}

#[test]
fn all_legal_plays_are_found_and_no_others() {
    for (case, answer) in
        ["long_plays", "short_plays"].into_iter().flat_map(|set| answers(set, &["move", "--depth", "0"]))
    {
        let mut plays: Vec<_> =
            answer["plays"].as_array().unwrap().iter().map(|play| play["position"].as_str().unwrap()).collect();
        plays.sort_unstable();
        assert_eq!(Value::from(plays), case["plays"], "{}", case["query"]);
    }
}

#[test]
fn chances_are_close_to_a_stronger_engines() {
    for (set, most) in [("race", 0.002), ("match", 0.002), ("contact", 0.008)] {
        let errors: Vec<_> = answers(set, &["cube", "--depth", "2"])
            .iter()
            .map(|(case, answer)| distance(&case["win"], &answer["chances"]["win"]))
            .collect();
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        assert!(mean <= most, "{set}: {mean}");
    }
}

#[test]
fn the_default_depth_values_close_cubes_better_than_two_plies() {
    let error = |command: &[&str]| -> f64 {
        let answers = answers("contact", command);
        answers.iter().map(|(case, answer)| distance(&case["take"], &answer["decision"]["double_take"])).sum()
    };
    assert!(error(&["cube"]) < error(&["cube", "--depth", "2"]));
}

#[test]
fn clear_cube_decisions_are_right() {
    for (case, answer) in ["race", "match"].into_iter().flat_map(|set| answers(set, &["cube"])) {
        let [no_double, take] = ["no_double", "take"].map(|name| case[name].as_f64().unwrap());
        for (decision, gain) in [("double", take.min(1.0) - no_double), ("take", 1.0 - take)] {
            assert!(gain.abs() < 0.05 || answer["decision"][decision] == (gain > 0.0), "{case}\n{answer}");
        }
    }
}
