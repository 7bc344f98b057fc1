//! The words that are said at the board, and what each does there.

use nardy::Phase;

use super::act::Act;
use crate::chat::words::folded;
use crate::game::{Aid, Screen, Session, Stop};
use crate::notation;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Roll,
    NoDouble,
    On,
    /// The same at the board, and from elsewhere the way back to it.
    Continue,
    Return,
    Yes,
    No,
    Redo,
    Double,
    Beaver,
    Hint,
    Why,
    Mistake,
    Score,
    Finish,
    Resign,
    Concede,
    Again,
    Menu,
    Dice,
    Switch(Aid, bool),
}

#[rustfmt::skip]
const WORDS: &[(Word, &[&str])] = &[
    (Word::Roll, &["бросок", "бросаю", "бросить", "бросай", "кидаю", "кинуть", "кидай", "все равно брос*", "roll"]),
    (Word::NoDouble, &["без дабла", "не удваиваю", "no double"]),
    (Word::On, &[
        "дальше", "далее", "оставить", "оставь", "оставл*", "оставим", "оставл* ход", "оставить ход", "остав* как есть",
        "остав* так", "пусть будет", "пусть так", "так и хочу", "готово", "пропустить", "пропускаю", "не считать",
        "следующ*", "следующ* парти*", "next", "go", "keep", "skip", "done",
    ]),
    (Word::Continue, &["продолж*", "играем", "игра* дальше", "continue", "resume"]),
    (Word::Return, &[
        "вернемся", "верн* к игре", "верн* к партии", "верн* к матчу", "верн* в игру", "верн* в партию", "назад к игре",
        "назад к партии", "назад в игру", "обратно к игре", "обратно в игру", "к игре", "к партии", "к партии с ботом",
        "back to game",
    ]),
    (Word::Yes, &["да", "ага", "угу", "конечно", "начать", "начинаем", "yes", "start"]),
    (Word::No, &["нет", "неа", "no"]),
    (Word::Redo, &[
        "иначе", "сыгра* иначе", "схожу иначе", "пойду иначе", "по другому", "по - другому", "сыгра* по другому",
        "сыгра* по - другому", "друг* ход*", "передума*", "переигра*", "перехожу", "не оставл*", "think again",
    ]),
    (Word::Double, &["дабл", "редабл", "удвоить", "double", "redouble"]),
    (Word::Beaver, &["бивер", "beaver"]),
    (Word::Hint, &["подсказ*", "подскажи*", "совет", "как ходить", "hint"]),
    (Word::Why, &["почему", "объясни*", "почему ошибка", "why", "explain"]),
    (Word::Mistake, &["в чем ошибка", "где ошибка", "где ошибся", "где ошиблась", "какая ошибка", "что не так"]),
    (Word::Score, &["счет", "счет матча", "счет в матче", "счет у нас", "у нас счет", "score"]),
    (Word::Finish, &["доигра*", "доигра* за меня", "finish"]),
    (Word::Resign, &["сдаюсь", "сдаться", "сдать партию", "сдаю партию", "стоп", "хватит", "resign"]),
    (Word::Concede, &["сдать матч", "сдаю матч", "resign match"]),
    (Word::Again, &["нов* парти*", "нов* игр*", "нов* матч", "заново", "еще парти*", "еще раз", "услови* игры", "new game"]),
    (Word::Menu, &["меню", "menu"]),
    (Word::Dice, &["провер* зары", "провер* кубики", "провер* кости", "провер* броски", "check dice"]),
    (Word::Switch(Aid::Tutor, true), &["тренер вкл*", "включи* тренера", "tutor on"]),
    (Word::Switch(Aid::Tutor, false), &["тренер выкл*", "выключи* тренера", "отключи* тренера", "без тренера", "tutor off"]),
    (Word::Switch(Aid::Pauses, true), &["паузы вкл*", "включи* паузы", "pauses on"]),
    (Word::Switch(Aid::Pauses, false), &["паузы выкл*", "выключи* паузы", "отключи* паузы", "без пауз", "pauses off"]),
    (Word::Switch(Aid::Roll, true), &["автобросок вкл*", "включи* автоброс*", "autoroll on"]),
    (Word::Switch(Aid::Roll, false), &["автобросок выкл*", "выключи* автоброс*", "отключи* автоброс*", "без автоброс*", "autoroll off"]),
];

/// The stems of an accusation, wherever it stands in a text.
const CHEATING: [&str; 11] =
    ["подкру", "накру", "подстро", "подтасов", "мухл", "жульн", "жулик", "читер", "нечестн", "rigged", "cheat"];
/// The stems of a doubt, which counts where the dice are named too.
const DOUBTS: [&str; 8] = ["честн", "случайн", "обман", "странн", "подозр", "верю", "fair", "random"];
const DICE: [&str; 5] = ["зар", "кубик", "кост", "броск", "dice"];

fn doubts_the_dice(text: &str) -> bool {
    let text = folded(text);
    let has = |stems: &[&str]| text.split_whitespace().any(|word| stems.iter().any(|stem| word.starts_with(stem)));
    has(&CHEATING) || has(&DOUBTS) && has(&DICE) && !text.contains(char::is_numeric)
}

impl Word {
    /// The word that a whole text comes to.
    pub fn heard(text: &str) -> Option<Self> {
        let phrases = WORDS.iter().flat_map(|&(word, phrases)| phrases.iter().map(move |&phrase| (word, phrase)));
        let word = notation::spoken(text, phrases).filter(|spoken| spoken.rest.is_empty()).map(|spoken| spoken.meaning);
        let word = word.or_else(|| doubts_the_dice(text).then_some(Self::Dice))?;
        // «дабл?» asks, and «дабл» doubles.
        let may_ask = matches!(word, Self::Hint | Self::Why | Self::Mistake | Self::Score | Self::Dice | Self::Return);
        match word {
            _ if may_ask || !text.contains('?') => Some(word),
            Self::Continue => Some(Self::Return),
            _ => None,
        }
    }

    /// What it does while the game is in front.
    pub fn at_the_board(self, session: &Session) -> Option<Act> {
        let phase = session.state().phase();
        let is_over = session.played().winner().is_some();
        let is_doubled = phase == Phase::Doubled && session.stop().is_none();
        let is_stopped = matches!(session.stop(), Some(Stop::Mistake { .. }));
        Some(match (self, session.screen) {
            (Self::Yes, Screen::Setup) => Act::Start,
            (Self::Again, _) if is_over => Act::Rematch,
            (Self::Menu, _) if is_over => Act::Open(Screen::Setup),
            (Self::Dice, _) => Act::Dice,
            (Self::Score, _) => Act::Score,
            (Self::Why | Self::Mistake, _) if is_stopped => Act::Explain,
            (Self::Mistake, _) => Act::Mistake,
            _ if is_over => return None,
            (Self::Switch(aid, is_on), _) => Act::Aid(aid, is_on),
            (Self::Yes | Self::Resign, Screen::Resigning) if session.state().is_over() => Act::Concede,
            (Self::Yes | Self::Resign, Screen::Resigning) => Act::Resign,
            (Self::Concede, Screen::Resigning) => Act::Concede,
            (Self::No | Self::On | Self::Continue | Self::Redo, Screen::Menu | Screen::Setup | Screen::Resigning)
            | (Self::Return, _) => Act::Open(Screen::Board),
            (Self::Yes, Screen::Board) if is_doubled => Act::Take,
            (Self::No, Screen::Board) if is_doubled => Act::Pass,
            (Self::Yes, Screen::Board) if is_stopped || session.state().is_over() => Act::Go,
            (Self::No, Screen::Board) if is_stopped => Act::Back,
            (Self::Yes | Self::No | Self::Why, _) => return None,
            (Self::Redo, _) => session.can_take_back().then_some(Act::Back)?,
            (Self::On | Self::Continue, _) if !session.can_go_on() => Act::Open(Screen::Board),
            (Self::On | Self::Continue, _) => Act::Go,
            (Self::NoDouble, _) if phase != Phase::ToRoll => return None,
            (Self::Roll, _) if session.state().is_over() => Act::Go,
            (Self::Roll | Self::NoDouble, _) => Act::Roll,
            (Self::Double, _) => Act::Double,
            (Self::Beaver, _) => (phase == Phase::Doubled).then_some(Act::Beaver)?,
            (Self::Hint, _) => Act::Hint,
            (Self::Finish, _) => session.can_finish_race().then_some(Act::Finish)?,
            (Self::Resign | Self::Concede, _) => Act::Open(Screen::Resigning),
            (Self::Again, _) => Act::Open(Screen::Setup),
            (Self::Menu, _) => Act::Open(Screen::Menu),
        })
    }

    /// What it does while something else is. A word that has other uses counts only if the game `is_at_hand`.
    pub fn while_away(self, session: &Session, is_at_hand: bool) -> Option<Act> {
        let is_on = session.played().winner().is_none();
        match self {
            Self::Dice => Some(Act::Dice),
            Self::Return if is_on => Some(Act::Open(Screen::Board)),
            Self::Continue if is_at_hand => Some(Act::Open(Screen::Board)),
            Self::Menu if is_at_hand => self.at_the_board(session),
            Self::Switch(..) => self.at_the_board(session),
            Self::Roll if session.state().phase() == Phase::ToRoll => self.at_the_board(session),
            _ => None,
        }
    }
}
