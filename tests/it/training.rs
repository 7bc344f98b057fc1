//! `pipbot train`, on networks small enough to teach in a moment.

use std::path::Path;
use std::process::Output;

use crate::support::bot::pipbot;
use crate::table::has;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/engine/assets/short.net");

fn train(folder: &Path, arguments: &str) -> Output {
    pipbot(folder).env("RAYON_NUM_THREADS", "2").arg("train").args(arguments.split(' ')).output().unwrap()
}

/// Teaches a tiny network, and returns its weights and the positions that the run says it has learnt.
fn self_play(folder: &Path, name: &str, options: &str) -> (Vec<u8>, u64) {
    let output = train(folder, &format!("self-play short --hidden 16 -o {name} {options}"));
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    let done = log.lines().last().map_or(0, |line| line.split(' ').next().unwrap().parse().unwrap());
    (std::fs::read(folder.join(name)).unwrap(), done)
}

/// The first player's points a game, and their margin.
fn duel(folder: &Path, first: &str, second: &str) -> (f64, f64) {
    let text = String::from_utf8(train(folder, &format!("match short {first} {second} --pairs 10")).stdout).unwrap();
    let figures: Vec<f64> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
    (figures[0], figures[1])
}

#[test]
fn a_run_repeats_by_its_seed_and_resumes_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let run = |name, options| self_play(folder.path(), name, options);
    let (weights, done) = run("a.net", "--millions 0.02");
    assert!(run("b.net", "--millions 0.02").0 == weights);
    assert!(run("c.net", "--millions 0.02 --seed 2").0 != weights);
    // A finished run has nothing left to learn, and a longer one goes on from it.
    assert!(run("a.net", "--millions 0.02 --seed 2") == (weights.clone(), 0));
    let (further, in_all) = run("a.net", "--millions 0.04");
    assert!(further != weights && in_all > done, "{in_all} after {done}");
}

#[test]
fn a_match_tells_a_trained_network_from_a_beginner_and_is_fair_to_equals() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(SHIPPED, folder.path().join("shipped.net")).unwrap();
    self_play(folder.path(), "beginner.net", "--millions 0.001");
    let (points, margin) = duel(folder.path(), "shipped.net", "beginner.net");
    assert!(points - margin > 0.5, "{points} ± {margin}");
    assert!(duel(folder.path(), "shipped.net", "shipped.net").0.abs() < 1e-3);
}

#[test]
fn files_that_do_not_fit_are_refused_by_name_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(SHIPPED, folder.path().join("wide.net")).unwrap();
    std::fs::write(folder.path().join("cut.checkpoint"), "PIPN").unwrap();
    let cases = [
        ("self-play short --millions 1 -o cut.net", "cut.checkpoint is damaged"),
        ("self-play short --millions 1 -o new.net --from wide.net --hidden 16,16,16", "wide.net is damaged, or wider"),
        ("self-play short --millions 1 -o new.net --from absent.net", "absent.net"),
        ("self-play short --millions 1 -o new.net --hidden 20", "--hidden takes"),
        ("self-play short --millions 1 -o new.net --all-rolls --lambda 2", "from 0 to 1"),
        ("match short wide.net cut.checkpoint", "cut.checkpoint holds no weights"),
        ("match short wide.net absent.net", "absent.net"),
    ];
    for (arguments, cause) in cases {
        let output = train(folder.path(), arguments);
        assert!(!output.status.success(), "{arguments}");
        has(String::from_utf8(output.stderr).unwrap(), cause);
    }
    assert_eq!(std::fs::read(folder.path().join("cut.checkpoint")).unwrap(), b"PIPN");
}
