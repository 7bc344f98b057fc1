//! Answers as people type them.

/// A number, and whether the text says which way it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: i32,
    pub is_signed: bool,
}

/// What a text says of a cube decision. Either half may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CubeCall {
    pub double: Option<bool>,
    pub take: Option<bool>,
}

const AHEAD: &[&str] = &["впереди", "веду", "веде", "лидиру", "плюс", "ahead", "lead"];
const BEHIND: &[&str] = &["позади", "сзади", "отста", "минус", "behind", "trail"];
const LEVEL: &[&str] = &["поровну", "равн", "ровно", "even", "level"];
const WHITE: &[&str] = &["бел", "white"];
const BLACK: &[&str] = &["черн", "соперник", "бот", "ты", "black", "bot"];
const IDLE: &[&str] = &["пип", "процент", "ответ", "около", "примерно", "думаю", "вроде", "получ", "pip", "about"];
const SMALL: &[&str] = &["я", "у", "на", "это", "и", "а", "но", "куб", "мы", "is", "by", "i", "am", "and"];
const DOUBLE: &[&str] = &["дабл", "удва", "удво", "doubl"];
const TAKE: &[&str] = &["тейк", "прин", "брать", "беру", "take"];
const PASS: &[&str] = &["пас", "дроп", "pass", "drop"];
const NOT: &[&str] = &["не", "без", "no", "not"];

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('ё', "е");
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_among(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.starts_with(stem))
}

/// `155`, `155 пипов`, `−5`, `90%`, `впереди на 5`, `чёрные на 5`, `поровну`. The reader is White.
pub fn figure(text: &str) -> Option<Figure> {
    let words = words(text);
    let has = |stems| words.iter().any(|word| is_among(word, stems));
    let is_known = |word: &String| {
        SMALL.contains(&word.as_str()) || [AHEAD, BEHIND, LEVEL, WHITE, BLACK, IDLE].iter().any(|it| is_among(word, it))
    };
    if !words.iter().all(is_known) {
        return None;
    }
    let numbers: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let size: u16 = match numbers[..] {
        [] if has(LEVEL) => 0,
        [digits] => digits.parse().ok()?,
        _ => return None,
    };
    let has_minus = text.trim_start().starts_with(['-', '−', '–', '—']);
    let is_negative = (has_minus || has(BEHIND)) != has(BLACK);
    let is_signed = has_minus || text.contains('+') || [AHEAD, BEHIND, WHITE, BLACK].into_iter().any(has);
    Some(Figure { value: if is_negative { -i32::from(size) } else { size.into() }, is_signed })
}

/// `дабл, тейк`, `не удваивать`, `да, пас`
pub fn cube_call(text: &str) -> Option<CubeCall> {
    let mut call = CubeCall::default();
    let mut is_denied = false;
    for word in words(text) {
        match word.as_str() {
            word if NOT.contains(&word) => is_denied = true,
            word if SMALL.contains(&word) || is_among(word, WHITE) || is_among(word, BLACK) => {}
            word if is_among(word, DOUBLE) => call.double = Some(!std::mem::take(&mut is_denied)),
            word if is_among(word, TAKE) => call.take = Some(!std::mem::take(&mut is_denied)),
            word if is_among(word, PASS) => call.take = Some(std::mem::take(&mut is_denied)),
            word @ ("да" | "yes" | "нет") if call.double.is_none() => call.double = Some(word != "нет"),
            word @ ("да" | "yes" | "нет") => call.take = Some(word != "нет"),
            _ => return None,
        }
    }
    call.double = call.double.or(is_denied.then_some(false));
    (call != CubeCall::default() && !text.contains(|c: char| c.is_ascii_digit())).then_some(call)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_read_with_its_direction() {
        let read = |text| figure(text).map(|figure| (figure.value, figure.is_signed));
        assert_eq!(read("155 пипов"), Some((155, false)));
        assert_eq!(read("около 90%"), Some((90, false)));
        assert_eq!(read("Впереди на 5"), Some((5, true)));
        assert_eq!(read("чёрные отстают на 5"), Some((5, true)));
        for behind in ["−5", "я отстаю на 5", "чёрные впереди на 5", "бот ведёт на 5", "black by 5"]
        {
            assert_eq!(read(behind), Some((-5, true)), "{behind}");
        }
        assert_eq!(read("поровну"), Some((0, false)));
        for other in ["92 100", "зары 52", "урок 6", "пипы", "99999999"] {
            assert_eq!(read(other), None, "{other}");
        }
    }

    #[test]
    fn either_half_of_a_cube_decision_is_read() {
        let read = |text| cube_call(text).map(|call| (call.double, call.take));
        assert_eq!(read("Дабл, тейк"), Some((Some(true), Some(true))));
        assert_eq!(read("удваивать, не брать"), Some((Some(true), Some(false))));
        assert_eq!(read("нет, да"), Some((Some(false), Some(true))));
        assert_eq!(read("без дабла"), Some((Some(false), None)));
        assert_eq!(read("пас"), Some((None, Some(false))));
        for other in ["куб", "92 100 дабл?", "что такое тейк"] {
            assert_eq!(read(other), None, "{other}");
        }
    }
}
