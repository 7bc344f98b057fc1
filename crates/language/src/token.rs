//! A whole query in 27 letters, for buttons, links and the database.
//!
//! URL-safe base64 of 20 bytes: ten for the sides as in a GNU ID (or two counts), then the bit fields of [`WIDTHS`].

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use nardy::{Cube, Dice, Doubling, Finish, Game, Owner, Position, Rules, Score, Side, Stakes, Who};

use super::ids::{Bits, read_sides, write_sides};
use super::{Checkers, Numbering, Query, Subject, Viewpoint};

/// Checkers, game, writer, dark, the side that gives a shared numbering, doubled, cube, owner, two dice, Jacoby or Crawford, length, two scores;
/// then doubling, кокс and the last roll, which are zero in the tokens of versions that had no house rules;
/// then the numberings that those versions lacked.
const WIDTHS: [u32; 18] = [2, 1, 1, 1, 2, 1, 4, 2, 3, 3, 1, 15, 15, 15, 2, 1, 2, 2];

impl Query {
    pub fn token(self) -> String {
        let (kind, mut bytes) = match self.subject.checkers {
            Checkers::Board(position) => (0, write_sides(position.sides())),
            Checkers::OneSide(_, side) => (1, write_sides([side, Side::EMPTY])),
            Checkers::Pips(_, [mover, other]) => {
                (2, [&mover.to_le_bytes()[..], &other.to_le_bytes(), &[0, 0]].concat())
            }
        };
        let (flag, length, [mine, theirs]) = match self.subject.stakes {
            Stakes::Money { jacoby } => (jacoby, 0, [0, 0]),
            Stakes::Match(score) => (score.is_crawford(), score.length(), score.points()),
        };
        let [high, low] = self.subject.dice.map_or([0, 0], <[u8; 2]>::from).map(u32::from);
        let (shared, numbering) = match self.viewpoint.numbering.fitting(self.game()) {
            Numbering::Own => (0, 0),
            Numbering::Shared => (self.viewpoint.writer as u32 + 1, 0),
            Numbering::SharedFromOpponent => (self.viewpoint.writer.flipped() as u32 + 1, 0),
            Numbering::Board => (0, 1),
            Numbering::FromHead => (0, 2),
        };
        let cube = self.subject.cube.value().ilog2();
        let (game, writer, owner) =
            (self.game() as u32, self.viewpoint.writer as u32, self.subject.cube.owner() as u32);
        let (dark, doubled, flag) = (self.viewpoint.dark.into(), self.subject.doubled.into(), flag.into());
        let Rules { doubling, finish } = self.subject.rules.fitting(self.game(), self.subject.stakes);
        let (doubling, koks) = (doubling as u32, finish.koks.into());
        let last_roll = finish.last_roll.map_or(0, |who| who as u32 + 1);
        let fields = [
            kind, game, writer, dark, shared, doubled, cube, owner, high, low, flag, length, mine, theirs, doubling,
            koks, last_roll, numbering,
        ];
        let mut bits = Bits::default();
        WIDTHS.into_iter().zip(fields).for_each(|(width, field)| bits.put(width, field));
        bytes.extend(bits.bytes(10));
        BASE64.encode(bytes)
    }

    /// Tokens come back from strangers, so this checks all that typed text is checked for.
    pub fn from_token(token: &str) -> Option<Self> {
        let bytes = BASE64.decode(token).ok().filter(|bytes| bytes.len() == 20)?;
        let mut bits = Bits::from_bytes(&bytes[10..]);
        let [
            kind,
            game,
            writer,
            dark,
            shared,
            doubled,
            cube,
            owner,
            high,
            low,
            flag,
            length,
            mine,
            theirs,
            doubling,
            koks,
            last_roll,
            numbering,
        ] = WIDTHS.map(|width| bits.take(width));
        let game = Game::BOTH[game as usize];
        let checkers = match kind {
            0 => read_sides(&bytes[..10])
                .and_then(|[mover, other]| Position::new(game, mover, other).ok())
                .map(Checkers::Board)?,
            1 => read_sides(&bytes[..10]).and_then(|[side, _]| super::board::one_side(game, side).ok())?,
            _ => {
                let pips = [0, 4].map(|at| Bits::from_bytes(&bytes[at..at + 4]).take(32));
                super::board::counts(game, pips)?
            }
        };
        let numbering = match (shared, numbering) {
            (0, 0) => Numbering::Own,
            (0, 1) => Numbering::Board,
            (0, _) => Numbering::FromHead.fitting(game),
            (giver, _) if giver == writer + 1 || kind == 1 => Numbering::Shared,
            _ => Numbering::SharedFromOpponent,
        };
        let subject = Subject {
            checkers,
            cube: Cube::new(1 << cube, *[Owner::Center, Owner::Mine, Owner::Theirs].get(owner as usize)?)?,
            stakes: match length {
                0 => Stakes::Money { jacoby: flag == 1 },
                _ => Stakes::Match(Score::new([mine, theirs], length, flag == 1).ok()?),
            },
            rules: Rules {
                doubling: *[Doubling::Usual, Doubling::Beavers, Doubling::Off].get(doubling as usize)?,
                finish: Finish {
                    koks: koks == 1,
                    last_roll: Who::BOTH.get((last_roll as usize).wrapping_sub(1)).copied(),
                },
            },
            dice: Dice::new(high as u8, low as u8),
            doubled: doubled == 1,
        };
        let writer = if kind == 1 { Who::Mover } else { Who::BOTH[writer as usize] };
        let query = Self { subject, viewpoint: Viewpoint { writer, dark: dark == 1, numbering } };
        let is_cubeless = !query.has_cube() && !query.is_cube_at_limit();
        let has_jacoby = query.subject.stakes == Stakes::Money { jacoby: true };
        let is_sound = (!query.subject.doubled || query.may_double()) && !(is_cubeless && has_jacoby);
        (query.token() == token && is_sound).then_some(query)
    }
}

impl serde::Serialize for Query {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.token())
    }
}

impl<'de> serde::Deserialize<'de> for Query {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_token(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("not a query token"))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_side_of_long_nardy_has_no_bar() {
        assert_eq!(super::Query::from_token("AACA_z4AAAAAAAUAA8AAAAAAAAA"), None);
    }

    #[test]
    fn a_double_cannot_come_from_the_side_without_the_cube() {
        assert_eq!(super::Query::from_token("tL2ZAgCye00CAIAhAAAAAAAAAAA"), None);
    }

    #[test]
    fn a_game_without_the_cube_has_no_jacoby_rule() {
        let cubeless = crate::parse("92 100 без куба", Default::default()).unwrap().query;
        assert_eq!(
            super::Query::from_token(&cubeless.with_stakes(super::Stakes::Money { jacoby: true }).token()),
            None
        );
    }

    #[test]
    fn a_cube_at_its_limit_reads_back() {
        for text in [
            "92 100 куб 2 мой без редабла",
            "6:2 / 5:2 куб 4 чужой якоби без редабла",
            "XGID=-b----E-C---eE---c-e----B-:3:1:1:00:0:0:3:0:3",
        ] {
            let query = crate::parse(text, Default::default()).unwrap().query;
            assert!(query.is_cube_at_limit(), "{text}");
            assert_eq!(super::Query::from_token(&query.token()), Some(query), "{text}");
        }
    }

    #[test]
    fn one_side_cannot_be_in_the_numbering_of_an_opponent_who_is_not_there() {
        assert_eq!(super::Query::from_token("tL2ZAgAAAAAAAEUhAAAAAAAAAAA"), None);
    }
}
