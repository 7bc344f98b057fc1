//! What a review says of its figures does not go against them.

use engine::Depth;
use language::Defaults;
use nardy::{Action, Dice, GameLog, MatchLog, Player, State};
use pipbot::internals::render::review::{View, summary, turn};
use pipbot::internals::render::{Language, Style};
use pipbot::internals::review::{GradedTurn, Review, review};

use super::REVIEW;
use crate::table::has;

/// The first turn of a review of one action in a typed position.
fn graded(position: &str, action: Action) -> GradedTurn {
    let situation = language::parse(position, Defaults::default()).unwrap().query.situation().unwrap();
    let mut game = GameLog::new(State::new(situation, Player::First));
    game.apply(action).unwrap();
    let record = MatchLog::new(Default::default(), game).into();
    review(&record, Depth::Plies(2), || Ok::<_, ()>(())).unwrap().turns().next().unwrap().clone()
}

fn verdict(turn: &GradedTurn) -> String {
    turn::verdict(Language::Ru, turn.query, turn).plain()
}

#[test]
fn an_error_with_the_cube_is_given_its_reason() {
    let roll = Action::Roll(Dice::ALL[0]);
    has(verdict(&graded("1:6 / 1:6", roll)), "сопернику пришлось бы спасовать");
    has(verdict(&graded("5 2 / 1", roll)), "уже не возьмёт куб");
    has(verdict(&graded("8:3 6:2 5:2 4:2 3:2 2:2 1:2 / бар:3 13:4 8:3 6:5", Action::Double)), "играть на марс");
    let race = "8:3 7:3 6:3 5:3 4:3 / 9:3 8:3 7:2 6 5:3 4:3 счёт 3-1 до 5";
    has(verdict(&graded(race, Action::Double)), "при таком счёте");
}

#[test]
fn a_doubling_point_is_named_only_where_it_shows_the_error() {
    let missed = GradedTurn { wins: [0.772; 2], ..graded("5 2 / 1", Action::Roll(Dice::ALL[0])) };
    let names = |threshold| verdict(&GradedTurn { threshold: Some(threshold), ..missed.clone() }).contains("пора");
    assert_eq!([0.70, 0.768, 0.80].map(names), [true, false, false]);
}

#[test]
fn a_summary_says_who_played_better_and_gives_the_totals_that_it_compares() {
    let with_losses = |losses: [f32; 2], cube: f32| {
        let mut review = REVIEW.clone();
        for turn in review.games.iter_mut().flat_map(|game| &mut game.turns) {
            turn.loss = if turn.is_roll() { losses[turn.player.index()] } else { cube };
        }
        review
    };
    let text = |review: &Review, reader| summary::text(View { style: Style::default(), review, reader }, 0).plain();
    let first_is_better = with_losses([0.001, 0.01], 0.0);
    has(text(&first_is_better, Some(Player::First)), "Вы сыграли точнее");
    has(text(&first_is_better, Some(Player::Second)), "Соперник сыграл точнее");
    has(text(&first_is_better, None), "точнее у игрока Анна");
    has(text(&with_losses([0.0; 2], 0.0), None), "Оба сыграли примерно одинаково");

    let poor_cube = with_losses([0.0; 2], 1.0);
    let decisions = poor_cube.rating(Player::First).cube.decisions;
    has(text(&poor_cube, Some(Player::First)), &format!("{decisions},00 против 0,00"));
}
