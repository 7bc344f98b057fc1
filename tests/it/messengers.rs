//! The real binary on each messenger's stand-in. Every conversation here is held on both, word for word.

use std::path::Path;

use crate::support::bot::Process;
use crate::support::messenger::Messenger;
use crate::table::has;

pub fn running<M: Messenger>(settings: &[(&str, &str)]) -> (M, Process, tempfile::TempDir) {
    let messenger = M::start();
    let folder = tempfile::tempdir().unwrap();
    let bot = start(&messenger, folder.path(), settings);
    messenger.settle();
    (messenger, bot, folder)
}

pub fn start(messenger: &impl Messenger, folder: &Path, settings: &[(&str, &str)]) -> Process {
    Process::with(folder, &[&messenger.settings(), settings].concat())
}

macro_rules! on_both {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[test]
            fn telegram() {
                super::$name::<crate::support::server::Telegram>();
            }

            #[test]
            fn vk() {
                super::$name::<crate::support::vk::Vk>();
            }
        }
    )*};
}

on_both!(
    a_card_is_redone_by_its_buttons_and_by_an_edit_across_a_kill,
    any_lesson_and_any_setting_can_be_reached,
    a_group_is_answered_when_it_asks_and_ruled_by_its_admins,
    a_quiz_counts_one_vote_a_person_and_is_exported,
    a_question_queued_in_private_opens_a_series_and_is_kept_secret,
    a_result_is_confirmed_across_a_kill_and_rated,
    a_position_is_put_to_the_vote_across_a_kill,
    every_command_in_the_help_is_answered,
    a_match_file_is_reviewed_and_its_page_sent_back,
);

fn a_card_is_redone_by_its_buttons_and_by_an_edit_across_a_kill<M: Messenger>() {
    let (chat, bot, folder) = running::<M>(&[]);
    let message = chat.say(5, 5, "6:5 5:5 4:5 / 6:5 5:5 4:5");
    let card = chat.next_in(5);
    assert!(card.has_picture);
    chat.press(&card, 5, "Как считать");
    let count = chat.next_in(5);
    has(&count.text, "15 × 5 = 75");
    chat.edit(message, "6:5 5:5 4:4 / 6:5 5:5 4:5");
    let redone = chat.until(5, "у вас 71");
    assert_eq!([count.id, redone.id], [card.id; 2]);
    chat.press(&redone, 5, "Зары…");
    let dice = chat.next_in(5);
    has(chat.ask(5, 5, "70 80").text, "у вас 70");
    bot.terminate();
    let _bot = start(&chat, folder.path(), &[]);
    chat.press(&dice, 5, "53");
    let plays = chat.next_in(5);
    has(&plays.text, "Лучший ход на 5-3");
    assert!(plays.id == card.id && plays.has_picture);
}

fn any_lesson_and_any_setting_can_be_reached<M: Messenger>() {
    let (chat, _bot, _folder) = running::<M>(&[]);
    chat.press(&chat.ask(5, 5, "/learn"), 5, "Все уроки");
    chat.press(&chat.next_in(5), 5, "19");
    assert!(chat.next_in(5).has_picture);
    chat.press(&chat.ask(5, 5, "/settings"), 5, "English");
    let settings = chat.next_in(5);
    assert!(settings.labels.contains(&"✓ English".to_owned()), "{:?}", settings.labels);
    chat.press(&settings, 5, "Long nardy");
    has(chat.next_in(5).labels.concat(), "✓ Long nardy");
}

fn a_group_is_answered_when_it_asks_and_ruled_by_its_admins<M: Messenger>() {
    let (chat, _bot, _folder) = running::<M>(&[]);
    chat.add_bot(M::GROUP);
    has(chat.next_in(M::GROUP).text, "/quiz");
    chat.say(M::GROUP, 5, "92 100");
    let card = chat.ask(M::GROUP, 5, &format!("{} 70 80", M::mention()));
    has(&card.text, "у вас 70");
    // Once this is answered, the bot has stored what the card stands for.
    chat.ask(M::GROUP, 7, "/pips 50 60");
    chat.reply(&card, 6, "спасибо");
    chat.reply(&card, 6, "/pips");
    has(chat.next_in(M::GROUP).text, "у соперника 80");
    let settings = chat.ask(M::GROUP, 5, "/settings");
    has(chat.press(&settings, 5, "Длинные"), "только админ");
    chat.make_admin(5);
    has(chat.press(&settings, 6, "Длинные"), "только админ");
    chat.press(&settings, 5, "Длинные");
    has(chat.next_in(M::GROUP).labels.concat(), "✓ Длинные");
    has(chat.ask(M::GROUP, 5, &format!("{} /daily 19:00", M::mention())).text, "19:00");
}

fn a_quiz_counts_one_vote_a_person_and_is_exported<M: Messenger>() {
    let (chat, _bot, _folder) = running::<M>(&[]);
    chat.make_admin(1);
    assert!(chat.ask(M::GROUP, 1, "/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5").has_picture);
    let question = chat.next_in(M::GROUP);
    // Once this is answered, the question is known to have been posted.
    chat.ask(M::GROUP, 1, "/top");
    let wrong = question.labels.iter().find(|label| !label.contains("75")).unwrap();
    for (person, option) in [(7, "75"), (8, wrong), (8, "75"), (7, "75")] {
        chat.press(&question, person, option);
    }
    let file = chat.ask(M::GROUP, 1, "/export").file;
    assert!(file.contains("\"Player7\",1,") && file.contains("\"Player8\",0,") && file.lines().count() == 3, "{file}");
    has(chat.ask(M::GROUP, 1, "/top all").text, "Player7");
}

fn a_question_queued_in_private_opens_a_series_and_is_kept_secret<M: Messenger>() {
    let (chat, _bot, _folder) = running::<M>(&[]);
    chat.make_admin(1);
    has(chat.ask(M::GROUP, 1, "/club").text, "в личку");
    has(chat.ask(1, 1, "/queue старт зары 61 // Разминка").text, "№ 1 из 1");
    chat.press(&chat.ask(1, 1, "/club"), 1, "Задача дня");
    has(&chat.next_in(1).labels[0], "Включить");
    has(chat.ask(M::GROUP, 1, "/quiz 5 из очереди").text, "Задача 1 из 5\n\nРазминка");
    let question = chat.next_in(M::GROUP);
    // The board is withheld from a person once they are known to be in the club.
    has(chat.ask(8, 8, "старт зары 61").text, "13/7 8/7");
    chat.ask(M::GROUP, 7, "/top");
    has(chat.ask(7, 7, "старт зары 61").text, "не подскажу");
    chat.press(&question, 7, "13/7 8/7");
    chat.say(M::GROUP, 1, "/quiz стоп");
    has(chat.until(M::GROUP, "Ответ: ").text, "13/7 8/7 — 1 (100%)");
    has(chat.next_in(M::GROUP).text, "Победитель: Player7");
}

fn a_result_is_confirmed_across_a_kill_and_rated<M: Messenger>() {
    let (chat, bot, folder) = running::<M>(&[]);
    chat.make_admin(1);
    let talk = chat.say(M::GROUP, 6, "спасибо за игру");
    chat.answer(M::GROUP, talk.clone(), 5, &format!("{} выиграл 7:4", M::mention()));
    let claim = chat.next_in(M::GROUP);
    has(&claim.text, "Player5 — Player6 7:4");
    assert_eq!(claim.labels[0], "Подтверждаю");
    has(chat.press(&claim, 5, "Подтверждаю"), "Свой результат");
    has(chat.press(&claim, 7, "Подтверждаю"), "для участников матча и админов");
    chat.settle();
    drop(bot);
    let _bot = start(&chat, folder.path(), &[]);
    chat.press(&claim, 6, "Подтверждаю");
    has(chat.until(M::GROUP, "Записано").text, "Player5 1526 (+26), Player6 1474 (−26)");
    has(chat.press(&claim, 1, "Подтверждаю"), "уже записан");
    chat.answer(M::GROUP, talk.clone(), 5, "/result 0:1");
    chat.press(&chat.next_in(M::GROUP), 1, "Подтверждаю");
    has(chat.next_in(M::GROUP).text, "по решению админа");
    chat.answer(M::GROUP, talk, 5, "/rating");
    has(chat.next_in(M::GROUP).text, "1–1 по матчам");
}

fn a_position_is_put_to_the_vote_across_a_kill<M: Messenger>() {
    let (chat, bot, folder) = running::<M>(&[]);
    let ballot = chat.ask(M::GROUP, 5, "/vote 4 2 / 1");
    assert!(ballot.has_picture && ballot.labels.len() == 5);
    has(chat.press(&ballot, 6, "Дабл, тейк"), "Ваш голос");
    chat.settle();
    drop(bot);
    let _bot = start(&chat, folder.path(), &[]);
    chat.press(&ballot, 5, "Подвести итог");
    has(chat.until(M::GROUP, "Итог голосования").text, "Клуб решил так же");
}

fn every_command_in_the_help_is_answered<M: Messenger>() {
    let (chat, _bot, _folder) = running::<M>(&[]);
    let help = chat.ask(1, 1, "/help").text;
    let commands = help.lines().filter(|line| line.starts_with('/')).filter_map(|line| line.split(' ').next());
    let commands: Vec<_> = commands.zip(2..).collect();
    assert!(commands.len() > 12);
    for &(command, person) in &commands {
        chat.say(person, person, "6:5 5:5 4:5 / 13:2 6:5 5:5 4:3");
        chat.say(person, person, command);
    }
    for (command, person) in commands {
        chat.next_in(person);
        assert!(!chat.next_in(person).text.contains("сбой"), "{command}");
    }
}

fn a_match_file_is_reviewed_and_its_page_sent_back<M: Messenger>() {
    let (chat, _bot, _folder) = running::<M>(&[]);
    chat.send_file(5, "match.txt", crate::review::GAME.as_bytes());
    chat.press(&chat.until(5, "Кто из них вы?"), 5, "Я — Анна");
    let summary = chat.until(5, "Ваш PR");
    assert!(summary.has_picture);
    chat.press(&summary, 5, "Все ходы файлом");
    has(chat.until(5, "Откройте в браузере").file, "<!DOCTYPE html>");
}
