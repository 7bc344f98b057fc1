//! `/start` asks once what a person plays, and the menu and the help stay short.

use std::collections::BTreeSet;

use engine::Depth;
use nardy::Game;
use pipbot::internals::chat::{Conversation, Menu};
use pipbot::internals::render::Language;

use crate::table::{Table, has};

const QUESTION: &str = "Во что вы обычно играете?";

fn newcomer() -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table
}

#[test]
fn two_presses_choose_long_nardy_with_no_cube_and_everything_follows() {
    let mut table = newcomer();
    has(table.say("/start"), "В какие нарды вы играете?");
    has(table.press("Длинные"), "с кубом удвоения?");
    has(table.press("Без куба"), "Длинные нарды без куба");
    let examples: Vec<_> = table.keys.iter().filter(|key| key.label.starts_with("Пример")).cloned().collect();
    assert_eq!(examples.len(), 2);
    for example in &examples {
        let card = table.press_key(example);
        let shown = table.followed().unwrap();
        assert!(shown.game() == Game::Long && !shown.has_cube());
        assert!(!card.to_lowercase().contains("дабл") && !card.contains(QUESTION), "{card}");
    }
    assert!(!table.say("/start").contains("В какие нарды"));
    has(table.say("/rules"), "длинные нарды");
    has(table.say("/help"), "на голове");
    let game = table.say("/game");
    has(&game, "Длинные нарды");
    has(&game, "без куба");
}

#[test]
fn the_answers_may_be_typed_while_the_questions_are_open() {
    let mut table = newcomer();
    table.say("/start");
    has(table.say("В длинные"), "с кубом удвоения?");
    has(table.say("нет"), "Длинные нарды без куба");
    table.say("да");
    table.say("короткие");
    has(table.say("/start"), "Длинные нарды без куба");
}

#[test]
fn backgammon_takes_one_press_and_the_choice_can_be_changed() {
    let mut table = newcomer();
    table.say("/start");
    has(table.press("Короткие"), "Короткие нарды.");
    assert!(!table.say("старт длинные").contains(QUESTION));
    has(table.say("привет"), "Короткие нарды.");
    table.press("Сменить игру");
    table.press("Длинные");
    has(table.press("С кубом"), "Длинные нарды.");
}

#[test]
fn somebody_who_has_never_played_is_led_to_the_rules() {
    let mut table = newcomer();
    table.say("/start");
    has(table.press("Ещё не умею"), "две игры");
    has(table.press("Длинные"), "Доска и цель · длинные");
    has(table.say("/start"), "Длинные нарды без куба");
}

#[test]
fn whoever_skips_the_question_is_asked_once_under_a_long_nardy_card() {
    let mut table = newcomer();
    assert!(!table.say("92 100").contains(QUESTION));
    has(table.say("80 100 длинные"), QUESTION);
    let card = table.press("Длинные без куба");
    assert!(card.starts_with("(edit) Запомнил") && !card.to_lowercase().contains("дабл"), "{card}");
    assert!(!table.followed().unwrap().has_cube());

    let mut silent = newcomer();
    has(silent.say("старт длинные"), QUESTION);
    assert!(!silent.say("старт длинные зары 52").contains(QUESTION));
    assert!(!Table::group().say("/cube 80 100 длинные").contains(QUESTION));
}

#[test]
fn every_example_of_the_first_screens_is_answered_with_a_card() {
    let code = regex::Regex::new("<code>([^{<]+)</code>").unwrap();
    for (language, templates) in
        [("ru", include_str!("../../locales/ru/start.ftl")), ("en", include_str!("../../locales/en/start.ftl"))]
    {
        assert!(code.is_match(templates));
        for example in code.captures_iter(templates) {
            let mut table = newcomer();
            table.say(&format!("/settings {language} long"));
            let answer = table.say(&example[1]);
            assert!(table.followed().is_some() && !answer.contains('⚠'), "{}: {answer}", &example[1]);
        }
    }
}

#[test]
fn a_menu_has_ten_commands_and_lists_the_app_only_where_it_is_served() {
    let with_app = Menu::Private { has_app: true };
    for menu in [with_app, Menu::Private { has_app: false }, Menu::Group] {
        let names: BTreeSet<_> = Conversation::menu(Language::Ru, menu).into_iter().map(|(name, _)| name).collect();
        assert_eq!((names.len(), names.contains("app")), (10, menu == with_app), "{menu:?}");
    }
}

#[test]
fn every_command_in_a_groups_help_and_menu_works_there() {
    let mut table = Table::group();
    table.depth = Depth::Plies(0);
    table.is_admin = true;
    let help = table.say("/help");
    let listed =
        help.lines().filter(|line| line.starts_with('/')).map(|line| line.split(" — ").next().unwrap().to_owned());
    let menu = Conversation::menu(Language::Ru, Menu::Group).into_iter().map(|(name, _)| format!("/{name}"));
    let commands: Vec<_> = listed.chain(menu).filter(|command| command != "/help").collect();
    assert!(commands.len() > 20);
    for command in commands {
        let answer = table.say(&command);
        let is_sent_away = answer.contains("Это работает в личке") || answer.contains("мне в личку");
        assert!(!answer.is_empty() && !is_sent_away, "{command}: {answer}");
    }
}
