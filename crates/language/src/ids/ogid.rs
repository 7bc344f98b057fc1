//! OpenGammon's ID: `white:black:cube:dice:colour:state:whiteScore:blackScore:length`, trailing fields optional.

use nardy::{BAR, Owner, Side, Who};

use super::{Fields, Found, two_dice};

/// The cell after the 26 of the board.
const BORNE_OFF: char = 'q';

pub(super) fn find(text: &str) -> Option<Found> {
    let is_cube = |field: &str| {
        matches!(field.as_bytes(), [b'N' | b'W' | b'B', _, .., b'N' | b'O' | b'T' | b'P']) && field.len() <= 4
    };
    let mut words = text.split(|character: char| !character.is_ascii_alphanumeric() && character != ':');
    let word = words.find(|word| word.split(':').take(4).skip(2).any(is_cube))?;
    let start = text.find(word)?;
    let id = if word.get(..5).is_some_and(|prefix| prefix.eq_ignore_ascii_case("ogid:")) { &word[5..] } else { word };
    let label = text[..start].trim_end_matches([' ', '=', ':']);
    let start = label.strip_suffix("OGID").map_or(start, str::len);
    Some(Fields::found(read(id), text, start..text.find(word)? + word.len()))
}

fn read(id: &str) -> Option<Fields> {
    let mut fields = id.split(':');
    let [white, black, cube, dice, colour, _state, white_score, black_score, length] =
        std::array::from_fn(|_| fields.next().unwrap_or(""));
    let side = |checkers: &str, own: fn(u8) -> u8| {
        let on_board = checkers.chars().filter(|&digit| digit != BORNE_OFF);
        Side::of_checkers(on_board.map(|digit| digit.to_digit(26).map_or(0, |cell| own(cell as u8))))
    };
    let number = |field: &str| if field.is_empty() { Some(0) } else { field.parse().ok() };
    // After the length, `C` marks the Crawford game and `G15` a limit on the number of games.
    let (length, marks) = length.split_at(length.find(|mark: char| !mark.is_ascii_digit()).unwrap_or(length.len()));
    let doubled = cube.ends_with('O');
    // The colour is whoever acted last: the doubler at an offered double, else the side that is not on roll.
    let white_acted = match colour {
        "W" => true,
        "B" | "" => false,
        _ => return None,
    };
    Some(Fields {
        sides: [side(white, |cell| BAR - cell)?, side(black, |cell| cell)?],
        on_roll: if white_acted == doubled { Who::Mover } else { Who::Other },
        cube_log: cube.get(1..cube.len().checked_sub(1)?)?.parse().ok()?,
        owner: match cube.get(..1)? {
            "W" => Owner::Mine,
            "B" => Owner::Theirs,
            _ => Owner::Center,
        },
        dice: two_dice(dice)?,
        doubled,
        points: [number(white_score)?, number(black_score)?],
        length: number(length)?,
        crawford: marks.contains('C'),
        jacoby: false,
        beavers: false,
    })
}
