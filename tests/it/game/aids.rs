//! The tutor, hints and counting pauses.

use engine::Choice;
use nardy::{Game, Phase};
use pipbot::internals::game::{Aids, Moment, Seed, Session, Stop};
use pipbot::internals::quiz::Kind;

use super::{GLANCE, NO_AIDS, PERSON, best, find, has_wide_choice, is_doubled, setup, written};
use crate::table::{Table, has};

const TUTOR: Aids = Aids { tutor: true, ..NO_AIDS };
const PAUSES: Aids = Aids { pauses: true, ..NO_AIDS };

/// A game with the tutor, and a blunder that can be typed in it.
pub fn before_a_blunder() -> (Session, String) {
    let session = find(setup(Game::Short, None), TUTOR, has_wide_choice);
    let state = session.state();
    let worst = engine::rank_plays(state.situation(), state.dice().unwrap(), GLANCE).last().unwrap().play;
    let text = written(&session, Choice::Play(worst));
    (session, text)
}

fn throws(session: &Session) -> Vec<[u8; 2]> {
    session.played().throws(session.played().game())
}

#[test]
fn a_blunder_is_stopped_before_the_bot_rolls_and_its_correction_is_not_rated() {
    let (session, blunder) = before_a_blunder();
    let mut table = Table::at(&session);
    let stop = table.say(&blunder);
    has(&stop, "Стоп: есть ход сильнее");
    assert!(!stop.contains(&written(&session, best(&session))));
    assert_eq!(table.session().played(), session.played());
    has(table.press("Почему?"), &format!("лучше, чем {blunder}"));
    table.press("Сыграть иначе");
    table.type_best();
    let played = table.session().played().clone();
    assert_eq!((played.tally(PERSON), played.aided(PERSON)), (session.played().tally(PERSON), 1));
    assert_eq!(played.log().steps().filter(|step| step.credit == nardy::Credit::Aided).count(), 1);
}

#[test]
fn a_blunder_that_is_kept_counts_and_the_tutor_can_be_switched_off() {
    let (session, blunder) = before_a_blunder();
    let mut kept = Table::at(&session);
    kept.say(&blunder);
    kept.say("почему?");
    kept.press_first();
    assert!(kept.session().played().tally(PERSON).loss > session.played().tally(PERSON).loss + engine::BLUNDER);

    let mut alone = Table::at(&session);
    alone.press("Меню");
    has(alone.press("Тренер: вкл"), "Тренер: выкл");
    assert!(!alone.say(&blunder).contains("Стоп"));
    assert_eq!(alone.session().played(), kept.session().played());
}

#[test]
fn a_missed_double_is_stopped_before_the_dice_are_seen() {
    let must_double = |session: &Session| {
        let decision = || engine::assess(session.state().situation(), GLANCE).decision;
        session.state().phase() == Phase::ToRoll
            && decision().is_some_and(|it| it.double() && it.doubling_error() > 0.1)
    };
    let session = find(setup(Game::Long, None), TUTOR, must_double);
    let mut table = Table::at(&session);
    has(table.press("Бросить"), "здесь пора удваивать");
    assert_eq!(throws(&table.session()), throws(&session));
    has(table.press("Удвоить"), "Вы удвоили");
    assert_eq!(table.session().played().aided(PERSON), 1);
}

#[test]
fn help_of_any_kind_keeps_a_decision_out_of_the_rating() {
    let session = find(setup(Game::Short, None), NO_AIDS, has_wide_choice);
    let play = written(&session, best(&session));
    for request in ["подскажи", "/move", "почему?"] {
        let mut table = Table::at(&session);
        has(table.say(request), &play);
        table.say(&play);
        let played = table.session().played().clone();
        assert_eq!((played.tally(PERSON), played.aided(PERSON)), (session.played().tally(PERSON), 1), "{request}");
    }
    let mut table = Table::at(&session);
    table.say("/move");
    has(table.press(&play), "Бот");
    let mut table = Table::at(&session);
    has(table.press("Подсказка"), &format!("[▶ Сыграть {play}]"));
    has(table.press_first(), &format!(": {play}"));
    assert_eq!(table.session().played().aided(PERSON), 1);
    has(
        Table::at(&find(setup(Game::Short, None), NO_AIDS, is_doubled)).press("Подсказка"),
        "в оценку вашей игры не пойдёт",
    );
}

#[test]
fn taking_a_play_back_does_not_change_the_dice() {
    let (mut session, blunder) = before_a_blunder();
    session.aids = NO_AIDS;
    let mut table = Table::at(&session);
    table.say(&blunder);
    let seen = throws(&table.session());
    assert!(seen.len() > throws(&session).len());
    table.say("отмена");
    assert_eq!(table.session().state(), session.state());
    while throws(&table.session()).len() < seen.len() {
        table.type_best();
    }
    assert!(throws(&table.session()).starts_with(&seen));
    assert_eq!(table.session().played().tally(PERSON), session.played().tally(PERSON));
}

fn pause(session: &Session) -> Option<Moment> {
    if let Some(&Stop::Count { moment, .. }) = session.stop() { Some(moment) } else { None }
}

#[test]
fn a_pause_hides_the_pips_shows_the_route_and_is_recorded() {
    for (moment, why) in [(Moment::Race, "гонка"), (Moment::NearDouble, "о кубе")] {
        let session = find(setup(Game::Short, None), PAUSES, |session| pause(session) == Some(moment));
        let [mine, theirs] = session.state().seen_by(PERSON).position.pips().map(|pips| pips as i32);
        let mut table = Table::private();
        has(table.sit(&session), why);
        let page = pipbot::internals::render::game::Table { session: &session, style: Default::default() };
        let picture = page.page().picture.unwrap();
        assert!(picture.svg.contains(">Вы<") && !picture.text.contains(&mine.to_string()), "{}", picture.text);

        let is_right = moment == Moment::Race;
        let route = table.say(&match moment {
            Moment::Race => format!("{mine} {theirs}"),
            _ => "бот впереди на 99".to_owned(),
        });
        has(&route, if is_right { "✅" } else { "❌" });
        has(&route, &format!("{} − {}", mine.max(theirs), mine.min(theirs)));
        let stats = table.store.read(|db| db.stats_by_kind(table.person)).unwrap();
        assert_eq!((stats[0].kind, stats[0].answered, stats[0].right), (Kind::Difference, 1, is_right.into()));
        table.press_first();
        assert_eq!((table.session().stop(), table.session().played()), (None, session.played()));
        if !is_right {
            table.wait(600);
            table.say("/train");
            let (again, _) = table.store.read(|db| db.trainee(table.person)).unwrap().open.unwrap();
            assert_eq!(again.position(), session.state().seen_by(PERSON).position);
        }
    }
}

#[test]
fn a_count_that_was_looked_up_is_not_recorded() {
    let mut table = Table::at(&find(setup(Game::Long, None), PAUSES, |session| pause(session).is_some()));
    table.say("/pips");
    has(table.say("впереди на 3"), "Дальше");
    assert!(table.store.read(|db| db.stats_by_kind(table.person)).unwrap().is_empty());
}

#[test]
fn a_game_has_a_few_pauses_at_most() {
    let mut all = 0;
    for (seed, game) in (0..20).zip(Game::BOTH.into_iter().cycle()) {
        let mut session = Session::new(setup(game, None), PAUSES, Seed::of([seed; 16]), GLANCE);
        let mut pauses = 0;
        while session.state().outcome().is_none() {
            if let Some(Stop::Count { question, .. }) = session.stop() {
                pauses += 1;
                assert!(!is_doubled(&session) && !session.state().dice().is_some_and(nardy::Dice::is_double));
                assert!(question.options.is_sorted_by(|low, high| high - low >= 5), "{:?}", question.options);
                assert!(question.options.contains(&question.answer));
            }
            session.choose(best(&session), GLANCE).unwrap();
        }
        assert!(pauses <= 2);
        all += pauses;
    }
    assert_eq!(all, 17);
}

#[test]
fn auto_roll_skips_only_what_is_no_double() {
    let mut asked = [0, 0];
    for seed in 0..6 {
        let [by_hand, automatic] = [false, true].map(|auto_roll| {
            let aids = Aids { auto_roll, ..NO_AIDS };
            let mut session = Session::new(setup(Game::Short, None), aids, Seed::of([seed; 16]), GLANCE);
            while session.state().outcome().is_none() {
                asked[usize::from(auto_roll)] += usize::from(session.state().phase() == Phase::ToRoll);
                session.choose(best(&session), GLANCE).unwrap();
            }
            session
        });
        let actions =
            |session: &Session| session.played().game().steps().iter().map(|step| step.action).collect::<Vec<_>>();
        assert_eq!(actions(&by_hand), actions(&automatic));
        assert_eq!(by_hand.played().tally(PERSON), automatic.played().tally(PERSON));
    }
    assert!(asked[1] < asked[0], "{asked:?}");
}

#[test]
fn an_inline_query_about_the_board_is_help() {
    let session = find(setup(Game::Short, None), NO_AIDS, has_wide_choice);
    let board = session.query_of(session.state(), language::Numbering::Own).to_string();
    for (text, aided) in [("", 1), (board.as_str(), 1), ("92 100", 0)] {
        let mut table = Table::at(&session);
        table.inline(text);
        table.type_best();
        assert_eq!(table.session().played().aided(PERSON), aided, "{text}");
    }
}

#[test]
fn a_question_about_a_point_is_answered_by_the_rules_and_is_no_help() {
    let session = find(setup(Game::Short, None), NO_AIDS, has_wide_choice);
    let position = session.state().position();
    let closed = Game::Short.closed_by(position.other()).highest().unwrap();
    let open = session.state().plays()[0].moves()[0].to;
    let mut table = Table::at(&session);
    has(table.say(&format!("почему нельзя на {closed}?")), &format!("Пункт {closed} закрыт"));
    has(table.say(&format!("а можно на {open}")), &format!("На {open} пойти можно"));
    table.type_best();
    let played = table.session().played().clone();
    assert_eq!(
        (played.aided(PERSON), played.tally(PERSON).decisions),
        (0, session.played().tally(PERSON).decisions + 1)
    );
}

#[test]
fn going_back_from_a_what_if_returns_to_the_board_and_takes_no_move_back() {
    let (mut session, blunder) = before_a_blunder();
    session.aids = NO_AIDS;
    for what_if in [format!("а если {blunder}?"), "а если 6-6?".to_owned(), "а если его ход?".to_owned()]
    {
        let mut table = Table::at(&session);
        table.say(&what_if);
        has(table.say("назад"), "[Меню]");
        assert_eq!(table.session().played(), session.played(), "{what_if}");
    }
}
