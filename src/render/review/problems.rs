//! Why a file cannot be reviewed, or not to its end.

use crate::records::{self, Break, Error, Fault, Limit, Place};
use crate::render::{Html, Language, t};

pub fn error(language: Language, error: &Error) -> Html {
    match error {
        Error::NotAMatch => t!(language, "record-not-a-match"),
        Error::TooLarge(limit) => {
            let (what, most) = match limit {
                Limit::Bytes => ("bytes", records::MOST_BYTES >> 20),
                Limit::Unpacked => ("unpacked", records::MOST_UNPACKED >> 20),
                Limit::Games => ("games", records::MOST_GAMES),
                Limit::Turns => ("turns", records::MOST_TURNS),
                Limit::Matches => ("matches", records::MOST_MATCHES),
            };
            t!(language, "record-too-large", what = what, most = most)
        }
        Error::Variant(name) => t!(language, "record-variant", name = name.as_str()),
        Error::NoLength => t!(language, "record-no-length"),
        Error::Damaged => t!(language, "record-damaged"),
        Error::NoMoves => t!(language, "record-no-moves"),
        Error::Broken(broken) => {
            t!(language, "record-broken", place = place(language, broken), fault = fault(language, broken))
        }
    }
}

/// The same for one file of several.
pub fn in_file(language: Language, name: &str, problem: &Error) -> Html {
    t!(language, "record-in-file", name = name, problem = error(language, problem))
}

/// Beside the review of the games before the break.
pub fn partly_read(language: Language, broken: &Break) -> Html {
    t!(language, "record-partly-read", place = place(language, broken), fault = fault(language, broken))
}

fn place(language: Language, broken: &Break) -> Html {
    match broken.place {
        Place::Line(line) => t!(language, "record-line", game = broken.game, line = line),
        Place::Turn(turn) => t!(language, "record-turn", game = broken.game, turn = turn),
    }
}

fn fault(language: Language, broken: &Break) -> Html {
    match &broken.fault {
        Fault::Unreadable(piece) => t!(language, "record-unreadable", piece = piece.as_str()),
        Fault::NoBeginning => t!(language, "record-no-beginning"),
        Fault::CutShort => t!(language, "record-cut-short"),
        &Fault::NoChecker(point) => t!(language, "record-no-checker", point = point),
        Fault::Board => t!(language, "record-board"),
        Fault::OutOfTurn => t!(language, "record-out-of-turn"),
        Fault::Cube => t!(language, "record-cube"),
        Fault::Score => t!(language, "record-score"),
        Fault::PlayUnknown => t!(language, "record-play-unknown"),
        Fault::AfterTheEnd => t!(language, "record-after-the-end"),
        Fault::Misfit => t!(language, "record-misfit"),
    }
}
