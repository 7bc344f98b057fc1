//! The words of the notation, in lower case and with `е` for `ё`.

use nardy::Game;

use super::Question;

/// A name for one of the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Me,
    Opponent,
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(u32),
    Label(Label),
    Game(Game),
    Question(Question),
    Times,
    Versus,
    Bar,
    Head,
    Home,
    Off,
    Start,
    Checkers,
    /// `на`, `on`
    On,
    /// `по`: so many on each, or the end of a range.
    Each,
    From,
    /// `до`, `to`
    UpTo,
    Dice,
    Cube,
    Centre,
    Score,
    Money,
    Crawford,
    Jacoby,
    Shared,
    Own,
    Turn,
    /// `мне`
    ToMe,
    Doubled,
    /// `дали`, as in `мне дали куб`.
    Gave,
    How,
    /// A word that changes nothing, such as `нарды` after `длинные`.
    Filler,
    Unknown,
}

pub fn meaning(word: &str) -> Word {
    const NUMBERS: [&str; 11] = [
        "пять",
        "шесть",
        "семь",
        "восемь",
        "девять",
        "десять",
        "одиннадцать",
        "двенадцать",
        "тринадцать",
        "четырнадцать",
        "пятнадцать",
    ];
    const ENGLISH: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match word {
        "один" | "одна" | "одной" | "одну" | "одному" => Word::Number(1),
        "два" | "две" => Word::Number(2),
        "три" => Word::Number(3),
        "четыре" => Word::Number(4),
        "я" | "меня" | "мои" | "мой" | "моя" | "мое" | "наш" | "наши" | "нас" | "me" | "my" | "mine" | "i" => {
            Word::Label(Label::Me)
        }
        "соперник"
        | "соперника"
        | "противник"
        | "противника"
        | "оппонент"
        | "оппонента"
        | "он"
        | "она"
        | "него"
        | "нее"
        | "его"
        | "ее"
        | "их"
        | "них"
        | "чужой"
        | "чужие"
        | "opponent"
        | "opponent's"
        | "opp"
        | "him"
        | "his"
        | "her"
        | "hers"
        | "them"
        | "their"
        | "theirs" => Word::Label(Label::Opponent),
        "белые" | "белых" | "белый" | "б" | "white" | "w" => Word::Label(Label::White),
        "черные" | "черных" | "черный" | "ч" | "black" => Word::Label(Label::Black),
        "длинные" | "длинных" | "long" => Word::Game(Game::Long),
        "короткие" | "коротких" | "short" | "backgammon" => Word::Game(Game::Short),
        "дабл" | "редабл" | "даблить" | "удваивать" | "удвоить" | "удвоение" | "double" | "redouble" => {
            Word::Question(Question::Double)
        }
        "брать" | "принимать" | "принять" | "тейк" | "пас" | "пасовать" | "take" | "pass" | "drop" => {
            Word::Question(Question::Take)
        }
        "ходить" | "сходить" | "играть" | "сыграть" | "ходы" | "play" | "plays" | "moves" => {
            Word::Question(Question::Play)
        }
        "пипы" | "пипов" | "пипа" | "пип" | "пипсы" | "пипсов" | "впереди" | "pips" | "pip" => {
            Word::Question(Question::Pips)
        }
        "считать" | "посчитать" | "count" => Word::Question(Question::Count),
        "x" | "х" => Word::Times,
        "vs" | "против" | "versus" => Word::Versus,
        "бар" | "баре" | "бара" | "bar" => Word::Bar,
        "голова" | "голове" | "головы" | "руке" | "рука" | "head" => Word::Head,
        "дом" | "доме" | "дома" | "home" => Word::Home,
        "снято" | "снял" | "сняла" | "сняты" | "снята" | "выброшено" | "выбросил" | "выброс" | "выкл" | "off" => {
            Word::Off
        }
        "старт" | "начало" | "начальная" | "стартовая" | "start" | "opening" => {
            Word::Start
        }
        "шашка" | "шашки" | "шашек" | "шашке" | "фишка" | "фишки" | "фишек" | "фишке" | "шт" | "checker"
        | "checkers" => Word::Checkers,
        "на" | "on" => Word::On,
        "по" => Word::Each,
        "с" | "со" | "от" | "from" => Word::From,
        "до" | "из" | "to" => Word::UpTo,
        "зары" | "бросок" | "выпало" | "выпали" | "кости" | "кубики" | "dice" | "roll" | "rolled" => {
            Word::Dice
        }
        "куб" | "cube" => Word::Cube,
        "центре" | "центр" | "ничей" | "centre" | "center" | "centred" | "centered" => Word::Centre,
        "счет" | "счете" | "score" => Word::Score,
        "деньги" | "манигейм" | "money" => Word::Money,
        "кроуфорд" | "крофорд" | "кроуфорда" | "кравфорд" | "crawford" => {
            Word::Crawford
        }
        "якоби" | "джекоби" | "джакоби" | "jacoby" => Word::Jacoby,
        "общая" | "общей" | "shared" | "common" => Word::Shared,
        "своя" | "своей" | "own" => Word::Own,
        "ход" | "ходят" | "ходит" | "хожу" | "turn" | "move" => Word::Turn,
        "мне" => Word::ToMe,
        "удвоил" | "удвоила" | "удвоили" | "doubled" | "doubles" => Word::Doubled,
        "дали" | "дал" | "дала" | "дают" | "предложили" | "предложил" | "поставили" | "поставил" => {
            Word::Gave
        }
        "как" | "how" => Word::How,
        "у"
        | "в"
        | "и"
        | "а"
        | "ли"
        | "или"
        | "при"
        | "кто"
        | "что"
        | "нарды"
        | "нардах"
        | "посткроуфорд"
        | "нумерация"
        | "нумерации"
        | "позиция"
        | "матч"
        | "матче"
        | "правило"
        | "сколько"
        | "пункт"
        | "пункте"
        | "пунктах"
        | "каунт"
        | "очков"
        | "стоит"
        | "надо"
        | "нужно"
        | "лучший"
        | "and"
        | "or"
        | "the"
        | "in"
        | "nardy"
        | "numbering"
        | "position"
        | "match"
        | "many"
        | "point"
        | "best"
        | "should" => Word::Filler,
        _ => {
            let place =
                |list: &[&str], first: u32| list.iter().zip(first..).find(|(name, _)| **name == word).map(|(_, n)| n);
            place(&NUMBERS, 5).or_else(|| place(&ENGLISH, 1)).map_or(Word::Unknown, Word::Number)
        }
    }
}
