//! The engine on oddities, and on the handbook's positions.
//!
//! In this program the engine has the frozen networks, so the tests of its strength ask the binary.

use std::sync::LazyLock;

use engine::Depth;
use engine::evaluator::Evaluator;
use engine::quantized::{EvalPass, Weights};
use fearless_simd::Level;
use language::Defaults;
use nardy::{Dice, Game, Plays, Position, Situation, Who};
use pipbot::internals::coach::block::{Block, Change, Study};
use proptest::prelude::*;
use serde_json::Value;

use crate::command_line::{objects, run};
use crate::notation::{either_game, seeded, situation};

const HANDBOOK: &str = "9:14 1 / 20 19 18 17 16 15 4 3:2 2:3 1:3 длинные";

/// The weights that ship, in the order of [`Game::BOTH`].
static SHIPPED: LazyLock<[Weights; 2]> = LazyLock::new(|| {
    let short: &[u8] = include_bytes!("../../crates/engine/assets/short.net");
    let long: &[u8] = include_bytes!("../../crates/engine/assets/long.net");
    [short, long].map(|file| Weights::read(file).unwrap())
});

fn read(text: &str) -> Situation {
    language::parse(text, Defaults::default()).unwrap().query.situation().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_legal_position_gets_consistent_chances_and_the_same_ones_again(situation in situation(either_game())) {
        let assessment = engine::assess(situation, Depth::Plies(1));
        let chances = assessment.chances;
        prop_assert!(chances.outcomes().iter().all(|chance| (-1e-5..=1.00001).contains(chance)), "{chances:?}");
        prop_assert!(situation.position.other().borne_off() == 0 || chances.gammon == 0.0);
        prop_assert!(situation.position.game() == Game::Short || chances.backgammon + chances.lose_backgammon == 0.0);
        prop_assert!(assessment.decision.is_none_or(|decision| decision.no_double.is_finite() && decision.double_take.is_finite()));
        prop_assert_eq!(engine::assess(situation, Depth::Plies(1)), assessment);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_default_depth_lists_every_play_once_and_in_order(situation in situation(either_game()), throw in 0..36_usize) {
        let dice = Dice::nth(throw);
        let plays = engine::rank_plays(situation, dice, Depth::Full);
        let legal = Plays::default().generate(situation.position, dice).to_vec();
        prop_assert!(plays.len() == legal.len() && legal.iter().all(|&play| plays.iter().any(|ranked| ranked.play == play)));
        prop_assert!(plays.is_sorted_by(|a, b| a.equity >= b.equity), "{plays:?}");
        prop_assert!(plays.iter().flat_map(|play| play.chances.outcomes()).all(|chance| (-1e-5..=1.00001).contains(&chance)));
    }
}

#[test]
fn this_program_plays_with_the_frozen_weights() {
    let short: &[u8] = include_bytes!("../data/weights/short.net");
    let long: &[u8] = include_bytes!("../data/weights/long.net");
    for (game, file) in [(Game::Short, short), (Game::Long, long)] {
        let opening = Position::start(game);
        let frozen = Evaluator::new(&Weights::read(file).unwrap()).chances(opening);
        assert_eq!(Evaluator::with(game, |evaluator| evaluator.chances(opening)), frozen, "{game:?}");
    }
}

#[test]
fn the_binary_plays_with_the_shipped_weights() {
    for (game, weights) in Game::BOTH.into_iter().zip(&*SHIPPED) {
        let shipped = f64::from(Evaluator::new(weights).chances(Position::start(game)).win);
        let answer = objects(&run(&["cube", "--json", "--depth", "0"], &format!("start {}", game.name()))).remove(0);
        assert!((answer["chances"]["win"].as_f64().unwrap() - shipped).abs() < 1e-5, "{shipped} in {answer}");
    }
}

#[test]
fn the_binary_values_a_back_game_with_the_networks_for_back_games() {
    let text = "13:3 8:3 7:2 6:3 5:2 3:2 / 23:2 21:2 13:3 8:3 6:3 5:2";
    let for_back_games = Weights::read(include_bytes!("../../crates/engine/assets/back-game.net")).unwrap();
    let [special, usual] = [&for_back_games, &SHIPPED[Game::Short as usize]]
        .map(|weights| f64::from(Evaluator::new(weights).chances(read(text).position).win));
    let answer = objects(&run(&["cube", "--json", "--depth", "0"], text)).remove(0);
    let win = answer["chances"]["win"].as_f64().unwrap();
    assert!((win - special).abs() < 1e-5 && (win - usual).abs() > 1e-5, "{special} or {usual} in {answer}");
}

#[test]
fn a_side_that_may_lose_a_backgammon_in_a_race_runs_its_last_checker_out() {
    // Five doubles bear three checkers off at once. After any other roll, every play can take the straggler out.
    let race = read("2:2 1 / 19 17 16 15 14 13:2 7:2 6:2 5:2 4:2");
    for depth in [Depth::Plies(0), Depth::Plies(1), Depth::Plies(3), Depth::Full] {
        assert!((engine::assess(race, depth).chances.backgammon - 5.0 / 36.0).abs() < 1e-3, "{depth:?}");
    }
}

#[test]
fn two_closed_boards_with_both_sides_on_the_bar_end_in_an_answer() {
    let stalemate = read("бар:3 6:2 5:2 4:2 3:2 2:2 1:2 / бар:3 6:2 5:2 4:2 3:2 2:2 1:2");
    let mut rollout = engine::rollout::Rollout::new(stalemate);
    rollout.play(2);
    assert!(
        [engine::assess(stalemate, Depth::Full).chances, rollout.chances()]
            .iter()
            .all(|chances| (0.0..=1.0).contains(&chances.win))
    );
}

#[test]
fn the_handbooks_block_wins_about_95_per_cent_and_less_against_three_stacks() {
    let block = Block::before(read(HANDBOOK).position).unwrap();
    let cases = Study::of(&block, Who::Mover, Depth::Full).unwrap().cases;
    let wins = |change| cases.iter().find(|case| case.change == change).unwrap().blocker_wins;
    assert!((0.93..0.97).contains(&wins(Change::Nothing)) && wins(Change::Stacks(3)) < wins(Change::Nothing) - 0.02);
}

#[test]
fn opening_the_rearmost_point_frees_the_fewest_pips() {
    let block = Block::before(read(HANDBOOK).position).unwrap();
    let usable: Vec<_> = block.openings().iter().map(|(_, mobility)| mobility.usable()).collect();
    assert_eq!((block.mobility.usable(), usable, block.best_opening()), (0, vec![26, 50, 60, 62, 80, 90], 8));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_order_of_the_dice_leads_to_a_play_that_is_listed_once(position in either_game()) {
        let mut plays = Plays::default();
        for dice in Dice::ALL.into_iter().filter(|dice| !dice.is_double()) {
            let listed = plays.generate(position, dice).to_vec();
            let orders = plays.generate_orders(position, dice);
            prop_assert!(orders.iter().all(|order| listed.iter().filter(|play| play.is_same_as(order)).count() == 1));
            prop_assert!(listed.iter().all(|play| orders.contains(play)));
        }
    }

    #[test]
    fn the_evaluation_network_answers_alike_on_the_portable_path_and_after_another_board(position in either_game()) {
        let network = &SHIPPED[position.game() as usize].eval_net;
        let mut vector = EvalPass::new(network, Level::new());
        vector.outcomes(position.flipped());
        prop_assert_eq!(vector.outcomes(position), EvalPass::new(network, Level::fallback()).outcomes(position));
    }
}

#[test]
fn plays_that_all_end_in_a_pass_are_ordered_by_their_chances() {
    let cases = [
        ("11 10 6:3 4:3 3:3 2:2 1:2 / 6:3 4:2 3:3 2:4 1:3 длинные", Dice::new(5, 4)),
        ("20:2 13:4 8:3 6:4 5:2 / 13:2 8:3 7:2 6:4 4:2 3:2", Dice::new(6, 5)),
        ("22 12 7 6:3 5:2 4:2 3:2 2:2 1 / 6:4 5:3 2:3 1:3", Dice::new(6, 5)),
    ];
    for (text, dice) in cases {
        let plays = engine::rank_plays(read(text), dice.unwrap(), Depth::Full);
        assert!(plays[0].equity == plays[1].equity, "{plays:?}");
        assert!(plays[1..].iter().all(|other| other.chances.equity() < plays[0].chances.equity()), "{plays:?}");
    }
}

/// What the binary, which has the shipped networks, answers to a command about a query.
fn shipped_answer(command: &str, query: &str) -> Value {
    objects(&run(&[command, "--json"], query)).remove(0)
}

/// How far the play that leaves the mover's checkers as in `after` trails the best one, by the shipped networks at the
/// default depth.
pub fn shortfall(query: &str, after: &str) -> f64 {
    let answer = shipped_answer("move", query);
    let plays = answer["plays"].as_array().unwrap_or_else(|| panic!("{answer}"));
    let made = plays.iter().find(|play| play["position"].as_str().unwrap().split(" / ").next() == Some(after));
    let made = made.unwrap_or_else(|| panic!("no play leaves {after}: {answer}"));
    plays[0]["equity"].as_f64().unwrap() - made["equity"].as_f64().unwrap()
}

#[test]
fn the_shipped_network_gives_the_handbooks_block_about_95_per_cent() {
    let blocker_wins = 1.0 - shipped_answer("cube", HANDBOOK)["chances"]["win"].as_f64().unwrap();
    assert!((0.93..0.97).contains(&blocker_wins), "{blocker_wins}");
}

#[test]
fn the_four_point_is_made_before_the_back_checkers_split_into_builders() {
    assert_eq!(shortfall("sNuKAyCwux0AMA:cInpADAAEAAE", "24:2 9:3 8:2 7:2 6:2 5:2 4:2"), 0.0);
}

/// These are gnubg's plays at 2 plies. The engine prefers others.
#[test]
fn gnubgs_play_in_a_hard_position_is_rated_near_the_best() {
    let cases = [
        ("kW88BgDgWxoMAw:MAFyACAAEAAE", "20:2 16:2 11 10 8 7 6:4 3:2 2", 0.01),
        ("sG1wAirgHBxgVQ:AYEGAgAAAAAE", "24:2 23 22 21:2 13:2 8:4 6:3", 0.025),
        ("2G4aOADb6jAGAA:cIlqACAAEAAE", "13:2 8 6:3 5:2 4 3:2 2:2 1:2", 0.04),
    ];
    for (id, after, most) in cases {
        assert!(shortfall(id, after) < most, "{id}");
    }
}
