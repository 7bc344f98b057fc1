//! A newcomer who types instead of pressing, is stuck, or plays with no cube.

use engine::Depth;
use pipbot::internals::quiz::rulebook::SCREENS;

use crate::table::{Table, has};

const POSITION: &str = "24:11 20 18 16 9 / 24:11 20 18 15 10 своя зары 53";

fn yard_player() -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say("/settings длинные без куба");
    table
}

#[track_caller]
fn lacks(text: &str, words: &[&str]) {
    assert!(words.iter().all(|word| !text.to_lowercase().contains(word)), "one of {words:?} is in:\n{text}");
}

#[test]
fn a_reader_keeps_their_place_in_the_rules() {
    let mut table = yard_player();
    table.say("/rules дубль");
    has(table.say("я не понял"), "кубиков четыре");
    has(table.say("2"), "Верно");
    has(table.say("давай дальше"), "Шесть подряд ·");
    has(table.say("20"), "Нажмите кнопку с ходом");
    has(table.say("а почему на доске два ряда цифр?"), "свои номера пунктов");
    table.say("что такое марс");
    has(table.say("вернись к правилам"), "Шесть подряд ·");
    has(table.say("Назад"), "Дубль ·");
    has(table.say("не знаю"), "Ответ: 21→13");
    has(table.say("дальше"), "Шесть подряд ·");
}

#[test]
fn the_rules_are_taken_up_where_they_were_left() {
    let mut table = yard_player();
    for text in ["/rules", "дальше", "дальше", "92 100"] {
        table.say(text);
    }
    has(table.say("вернись к правилам"), "Голова ·");
}

#[test]
fn every_rule_has_a_simpler_form_and_an_answer() {
    let mut table = Table::private();
    for (index, screen) in SCREENS.iter().enumerate() {
        let is_first = index == 0 || SCREENS[index - 1].game != screen.game;
        table.say(&if is_first { format!("/rules {}", screen.game.name()) } else { "дальше".to_owned() });
        has(table.say("непонятно"), "если проще");
        has(table.say("не знаю"), "Ответ: ");
    }
    has(table.say("1"), "Верно");
}

#[test]
fn a_right_answer_in_words_is_right_and_a_first_slip_has_no_new_words() {
    let mut table = yard_player();
    table.say("/rules");
    lacks(&table.press("24→22"), &["зар", "дубл"]);
    has(table.say("на 21"), "Верно");
    table.say("дальше");
    lacks(&table.say("2"), &["дубл", "верно"]);
    for answer in ["с 8 на 3 и снимаю её", "с 8 на 3 и снимаю"] {
        table.say("/rules выброс");
        has(table.say(answer), "Верно");
    }
}

#[test]
fn an_argument_about_a_rule_is_settled() {
    let mut table = yard_player();
    table.say(POSITION);
    table.say("можно ли ставить шесть подряд?");
    has(table.say("а если у него ни одна шашка не прошла?"), "строить её нельзя");
    let answer = table.say("сосед говорит что при любом куше первым ходом две с головы. он прав?");
    has(&answer, "При 1-1, 2-2 и 5-5 — только одну");
    lacks(&answer, &["не учёл"]);
    has(Table::private().say("что такое нарды"), "игра для двоих");
    lacks(&Table::private().say("что такое длинные нарды"), &["игра для двоих"]);
}

#[test]
fn a_reader_keeps_their_place_in_the_lessons() {
    let mut table = yard_player();
    table.say("/learn");
    table.press("Кто впереди");
    has(table.say("не понял"), "Перечитать урок");
    table.say("попробовать");
    has(table.say("назад"), "один шаг одной шашки");
    table.press("Попробовать");
    has(table.say("не знаю"), "Это ответ к упражнению");
    has(table.say("дальше"), "Счёт в длинных");
    has(table.say("назад"), "один шаг одной шашки");
}

#[test]
fn a_typed_label_is_a_press() {
    let mut table = yard_player();
    table.say(POSITION);
    has(table.say("Ещё"), "[Поделиться]");
    has(table.say("Назад"), "[Ещё ▸]");
    table.say("/train");
    has(table.say("тема"), "Что тренируем?");
}

#[test]
fn a_number_or_an_unknown_term_gets_a_short_answer() {
    let mut table = yard_player();
    table.say(POSITION);
    for (question, answer) in [
        ("что такое 316", "это его пипы"),
        ("что значит 316?", "это его пипы"),
        ("17", "номер пункта"),
        ("что такое шмяк", "я не знаю"),
    ] {
        has(table.say(question), answer);
        assert_eq!(table.keys.len(), 1, "{question}");
    }
}

#[test]
fn somebody_who_plays_with_no_cube_is_not_offered_one() {
    let mut table = yard_player();
    let mut pages = vec![table.say(POSITION), table.press("Счёт матча")];
    pages.extend(["/glossary", "/rules", "/learn"].map(|command| table.say(command)));
    pages.push(table.press("Все уроки"));
    table.say("/rules");
    pages.push(table.press("Все правила"));
    table.say("/train");
    pages.push(table.press("Тема"));
    for page in pages {
        lacks(&page.replace("кубик", "").replace("без куба", ""), &["куб", "дабл", "тейк", "бивер"]);
    }
    lacks(&table.say("/settings"), &["бивер"]);
    lacks(&table.say("/help"), &["/cube", "тейк"]);
}

#[test]
fn the_first_questions_are_counts_and_say_what_pips_are() {
    let mut table = yard_player();
    has(table.say("/train"), "Пипы — это шаги");
    has(table.say("не понял"), "Пипы — это шаги");
    for _ in 0..8 {
        table.now += jiff::SignedDuration::from_secs(1);
        has(table.say("999"), "Напишите число");
    }
    for seconds in 0..5 {
        let mut table = yard_player();
        table.now += jiff::SignedDuration::from_secs(seconds);
        has(table.say("/quiz"), "Сколько пипов у белых?");
    }
}

#[test]
fn going_back_from_a_what_if_takes_back_that_alone() {
    for what_if in ["а если 6-6?", "а если 24/16?", "а если мой ход?", "а если с кубом?"]
    {
        for back in ["назад", "вернись"] {
            let mut table = yard_player();
            table.say("/new");
            table.say("24/13");
            table.say("53");
            let before = table.followed();
            table.say(what_if);
            let answer = table.say(back);
            assert!(answer.contains("(picture)") && table.followed() == before, "{what_if}, {back}: {answer}");
            has(table.say("назад"), "Ход отменён");
        }
    }
}

#[test]
fn a_point_that_cannot_be_reached_gets_the_rule_that_forbids_it() {
    for (position, question, answer) in [
        ("старт зары 61", "почему нельзя на 12?", "Пункт 12 закрыт"),
        ("старт зары 61", "почему я не могу пойти на 14", "При 6-1 до пункта 14 не доходит"),
        ("старт зары 65", "Почему нельзя на 13?", "24/18 18/13"),
        ("старт", "можно на 5?", "зависит от броска"),
        ("бар 13:5 8:3 6:6 / 13:3 6:2 5:2 4:2 3:2 2:2 1:2 зары 43", "почему не пускает на 9", "Правило бара"),
        ("длинные 24:14 18 / 24:14 17 зары 21 по доске", "why can't I go to 12?", "Пункт 12 закрыт"),
        ("длинные 1:14 7 / 1:14 8 от головы зары 21", "почему нельзя на 13?", "Пункт 13 закрыт"),
    ] {
        let mut table = Table::private();
        table.depth = Depth::Plies(0);
        table.say(position);
        let before = table.followed();
        has(table.say(question), answer);
        assert_eq!(table.followed(), before);
    }
}

#[test]
fn a_typed_word_presses_a_button_that_takes_an_admin() {
    let mut table = Table::group();
    table.is_admin = true;
    table.say("/club");
    table.chat = table.person.chat();
    let home = table.say("/club");
    table.say("/queue");
    assert_eq!(table.say("назад"), home);
}
