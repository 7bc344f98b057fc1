//! eXtreme Gammon's ID: `XGID=board:cube:owner:turn:dice:bottomScore:topScore:flags:length:maxCube`.

use std::sync::LazyLock;

use nardy::{BAR, Doubling, Game, Owner, Side, Stakes, Who};
use regex::Regex;

use super::{Fields, Found, two_dice};
use crate::spelling::{is_dash, latin_look_alike};
use crate::{Error, Fault, Query, Warning};

const CELLS: usize = 26;
/// The logarithm of the highest cube, as XG has it unless the players agree on less.
const USUAL_LIMIT: u32 = 10;

static ID: LazyLock<Regex> = LazyLock::new(|| {
    let (board, signed) = ("[A-Za-zА-я‐-―−-]", "[‐-―−-]?[0-9]");
    let fields =
        format!("([0-9]+):({signed}):({signed}):([0-9]{{1,2}}|[DBRВ]):([0-9]+):([0-9]+):([0-9]):([0-9]+)(:[0-9]+|)");
    Regex::new(&format!("(?:[XХxх][Gg][Ii][Dd] ?[=:]? ?)?({board}{{8,40}}):{fields}")).expect("a valid pattern")
});

/// XG's clipboard text sometimes has its line of players' names in the middle of the ID.
static NAMES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"X:[^\n]* O:[^\n]*\n").expect("a valid pattern"));

pub(super) fn find(text: &str) -> Option<Found> {
    let named = || text.to_ascii_lowercase().find("gid").filter(|&at| text[..at].ends_with(['X', 'x', 'Х', 'х']));
    let broken = || named().map(|at| Err(Error::new(Fault::BadId, &format!("X{}", &text[at..]))));
    if text.matches(':').count() < 8 {
        return broken();
    }
    let unspliced = NAMES.replace(text, "");
    let Some(captures) = ID.captures(&unspliced) else { return broken() };
    let (span, (_, [board, fields @ .., limit])) = (captures.get_match().range(), captures.extract::<10>());
    let cells = match cells(board) {
        Ok(cells) => cells,
        Err(fault) => return Some(Err(Error::new(fault, board))),
    };
    let found = Fields::found(read(&cells, fields), &unspliced, span);
    Some(found.map(|(mut reading, around)| {
        reading.warnings.extend((fields[2] == "0").then_some(Warning::NoTurn));
        // Some programs write 0 where there is no limit.
        let limit = limit.trim_start_matches(':').parse::<u32>().ok().filter(|&limit| limit > 0);
        if limit.is_some_and(|limit| reading.query.subject.cube.value().ilog2() >= limit) {
            reading.query.subject.rules.doubling = Doubling::Off;
            reading.query.subject.doubled = false;
        }
        (reading, around)
    }))
}

/// The board's 26 cells, with Cyrillic look-alikes and a phone's long dashes put right.
fn cells(board: &str) -> Result<String, Fault> {
    let expand = |em: usize, en: usize| -> String {
        let width = |dash| {
            if matches!(dash, '—' | '―') {
                em
            } else if dash == '–' {
                en
            } else {
                1
            }
        };
        board
            .chars()
            .flat_map(|cell| std::iter::repeat_n(if is_dash(cell) { '-' } else { latin_look_alike(cell) }, width(cell)))
            .collect()
    };
    let mut fitting: Vec<_> = [(2, 2), (2, 1), (3, 2), (3, 1), (1, 2), (1, 1)].map(|(em, en)| expand(em, en)).into();
    let likeliest = fitting[0].chars().count();
    fitting.retain(|cells| cells.chars().count() == CELLS);
    fitting.dedup();
    match fitting.len() {
        0 => Err(Fault::IdLength(likeliest)),
        1 => Ok(fitting.remove(0)),
        _ => Err(Fault::BadId),
    }
}

fn read(cells: &str, [cube, owner, turn, dice, bottom, top, flags, length]: [&str; 8]) -> Option<Fields> {
    let (mut bottom_stacks, mut top_stacks) = (Vec::new(), Vec::new());
    for (point, cell) in (0..).zip(cells.bytes()) {
        match cell {
            b'-' => {}
            b'A'..=b'O' => bottom_stacks.push((point, cell - b'A' + 1)),
            b'a'..=b'o' => top_stacks.push((BAR.checked_sub(point)?, cell - b'a' + 1)),
            _ => return None,
        }
    }
    let sign = |field: &str| match field.trim_start_matches(is_dash) {
        "0" => Some(Owner::Center),
        "1" => Some(if field == "1" { Owner::Mine } else { Owner::Theirs }),
        _ => None,
    };
    let doubled = !dice.starts_with(|first: char| first.is_ascii_digit());
    let flags = flags.parse::<u8>().ok()?;
    let flag = flags % 2 == 1;
    Some(Fields {
        sides: [Side::new(bottom_stacks)?, Side::new(top_stacks)?],
        on_roll: if sign(turn)? == Owner::Theirs { Who::Other } else { Who::Mover },
        cube_log: cube.parse().ok()?,
        owner: sign(owner)?,
        dice: if doubled { None } else { two_dice(dice)? },
        doubled,
        points: [bottom.parse().ok()?, top.parse().ok()?],
        length: length.parse().ok()?,
        crawford: flag,
        jacoby: flag,
        beavers: flags & 2 != 0,
    })
}

/// The XGID of a short backgammon board, with the side on roll at the bottom.
pub fn xgid(query: Query) -> Option<String> {
    let [bottom, top] = query.position().filter(|position| position.game() == Game::Short)?.sides();
    let mut cells = ['-'; CELLS];
    bottom.stacks().for_each(|(point, count)| cells[usize::from(point)] = char::from(b'A' + count - 1));
    top.stacks().for_each(|(point, count)| cells[usize::from(BAR - point)] = char::from(b'a' + count - 1));
    let owner = match query.subject.cube.owner() {
        Owner::Center => 0,
        Owner::Mine => 1,
        Owner::Theirs => -1,
    };
    let dice = query
        .subject
        .dice
        .map_or_else(|| if query.subject.doubled { "D" } else { "00" }.to_owned(), |dice| dice.to_string());
    let ([mine, theirs], flag, length) = match query.subject.stakes {
        Stakes::Money { jacoby } => ([0, 0], jacoby, 0),
        Stakes::Match(score) => (score.points(), score.is_crawford(), score.length()),
    };
    let flag = u8::from(flag) + 2 * u8::from(query.subject.rules.doubling == Doubling::Beavers);
    let (board, cube) = (String::from_iter(cells), query.subject.cube.value().ilog2());
    let limit = if query.is_cube_at_limit() { cube } else { USUAL_LIMIT.max(cube + 1) };
    Some(format!("XGID={board}:{cube}:{owner}:1:{dice}:{mine}:{theirs}:{flag}:{length}:{limit}"))
}
