//! The arithmetic that is shown is the arithmetic that is done.

use language::{Checkers, Defaults};
use nardy::Side;
use pipbot::internals::coach::counting::{Method, Route, Technique, Zones};
use pipbot::internals::render::{Language, counting};
use proptest::prelude::*;

use crate::notation::{either_game, seeded};

/// Works out `3 × 10 − 2 = 28` as a reader would, and returns both sides.
fn worked(text: &str) -> (i32, i32) {
    let (sum, result) = text.split_once(" = ").unwrap_or((text, text));
    let product =
        |term: &str| term.split(" × ").map(|factor| factor.replace('−', "-").parse::<i32>().unwrap()).product::<i32>();
    (sum.replace(" − ", " + −").split(" + ").map(product).sum(), product(result))
}

fn side(text: &str) -> Side {
    let Checkers::OneSide(_, side) = language::parse(text, Defaults::default()).unwrap().query.subject.checkers else {
        panic!("{text}")
    };
    side
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_of_every_method_adds_up(position in either_game()) {
        let [side, other] = position.sides();
        for route in Method::ALL.map(|method| Route::of(method, side, other)).into_iter().chain(Route::second(side)) {
            prop_assert_eq!(Side::of_checkers(route.steps.iter().flat_map(|step| step.checkers.each_checker())), Some(side));
            for step in &route.steps {
                let (pips, sum) = (step.checkers.pips() as i32, counting::arithmetic(&step.terms));
                prop_assert_eq!(worked(&sum), (pips, pips));
                prop_assert!(step.slides.len() <= 3);
                prop_assert!(step.technique == Technique::Cancelled || counting::step(counting::PointNames::own(Language::Ru), step).plain().ends_with(&sum));
            }
        }
        prop_assert!(Route::of(Method::Cluster, side, other).operations() <= Route::of(Method::Direct, side, other).operations());
        prop_assert_eq!(worked(&counting::arithmetic(&Zones::of(side).terms())).0, side.pips() as i32);
    }
}

#[test]
fn the_articles_examples_take_three_steps_at_most_and_are_easier_than_multiplying() {
    let examples = [
        "13:2 12:2 9:2 8:2 7:2 6:2 5:2 3",
        "21:2 10 9:2 8:2 7:2 6:2 5:2 4:2",
        "18:2 10 6:4 5:2 4:3 3:2 2",
        "13:2 11:2 9:2 6:2 5:2 4:3 3:2",
        "15:2 14:3 11:2 9:3 8:5",
        "12 11:3 10:3 7:2 3:3 2:3",
        "11:2 10:2 8 6:2 5:3 3:2 2 1:2",
    ];
    for text in examples {
        let (route, direct) =
            (Route::of(Method::Cluster, side(text), Side::EMPTY), Route::of(Method::Direct, side(text), Side::EMPTY));
        assert!(route.steps.len() <= 3 && route.effort() < direct.effort(), "{text}: {route:?}");
    }
}

#[test]
fn a_few_low_checkers_are_not_slid_about() {
    for text in ["6:2 5:2 3", "6 5:2 4:2", "4 2 1"] {
        let route = Route::of(Method::Cluster, side(text), Side::EMPTY);
        assert!(
            route.steps.iter().all(|step| step.slides.len() <= 1 || step.technique == Technique::Centre),
            "{text}: {route:?}"
        );
    }
}

#[test]
fn each_lessons_positions_show_its_technique() {
    use pipbot::internals::quiz::lessons::{LESSONS, Skill};
    for lesson in &LESSONS {
        let Skill::Technique(technique) = lesson.skill else { continue };
        for query in [lesson.example(), lesson.exercise()] {
            let route = Route::of(Method::Cluster, side(&query.to_string()), Side::EMPTY);
            assert!(route.steps.iter().any(|step| step.technique == technique), "{}: {query}", lesson.id);
        }
    }
}

#[test]
fn routes_go_from_back_to_front_as_a_person_would() {
    let cases: [(&str, &[i32]); 7] = [
        ("3 2:4 1:3", &[3, 8, 3]),
        ("6:2 4:3 3 1:5", &[24, 8]),
        ("6:3 5:3 4:2 3:2", &[33, 14]),
        ("24 13:6 8:2 6:4 2:2", &[102, 20, 24]),
        ("бар 24 13:5 8:3 6:5", &[168]),
        ("24:9 22 20 19 18 11 9 длинные", &[216, 60, 19, 20]),
        ("13:5 11:2 10:6 9 8", &[65, 99]),
    ];
    for (text, values) in cases {
        let route = Route::of(Method::Cluster, side(text), Side::EMPTY);
        assert_eq!(route.steps.iter().map(|step| step.value()).collect::<Vec<_>>(), values, "{text}: {route:?}");
    }
    let home = Route::of(Method::Cluster, side("6:5 5:4 4:3 3:2 2"), Side::EMPTY);
    assert!(home.steps.iter().all(|step| step.slides.is_empty()), "{home:?}");
}
