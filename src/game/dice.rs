//! Dice that anybody can check afterwards with nothing but SHA-256. The method is published, so it may not change.

use nardy::Dice;
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

/// The secret that all the rolls of a match come from: 32 hexadecimal digits.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    pub fn of(bytes: [u8; 16]) -> Self {
        Self(hex(&bytes))
    }

    /// Not to be shown before the match is over.
    pub fn secret(&self) -> &str {
        &self.0
    }

    /// What is shown before the first roll.
    pub fn hash(&self) -> String {
        sha256(&self.0)
    }

    /// The roll that opens the first game, which is its first throw that is no tie.
    pub fn opening_roll(&self) -> Dice {
        let mut rolls = (1..).filter_map(|throw| {
            let [first, second] = self.throw(1, throw);
            Dice::new(first, second)
        });
        rolls.find(|roll| !roll.is_double()).expect("some throw is no tie")
    }

    /// The faces of a throw: the first two digits from 1 to 6 in the hash of `SEED-GAME-THROW`, both counted from 1.
    pub fn throw(&self, game: u32, throw: usize) -> [u8; 2] {
        // One hash in 300 billion has too few such digits. Its own hash then continues it.
        let first = sha256(&format!("{}-{game}-{throw}", self.0));
        let digits = std::iter::successors(Some(first), |hash| Some(sha256(hash))).flat_map(String::into_bytes);
        let mut faces = digits.filter(|digit| (b'1'..=b'6').contains(digit)).map(|digit| digit - b'0');
        std::array::from_fn(|_| faces.next().expect("the hashes never end"))
    }
}

/// A seed is printed as its hash, which keeps the secret out of logs.
impl std::fmt::Debug for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Seed with hash {}", self.hash())
    }
}

fn sha256(text: &str) -> String {
    hex(digest(&SHA256, text.as_bytes()).as_ref())
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The right values are from `sha256sum`.
    #[test]
    fn the_method_is_fixed() {
        let seed = Seed::of(std::array::from_fn(|index| 17 * index as u8));
        assert_eq!(seed.secret(), "00112233445566778899aabbccddeeff");
        assert_eq!(seed.hash(), "5947d7c33d783f94b3b4c1a96ebc8991ed28f1b069b71e03376cba8caa98a720");
        assert_eq!([seed.throw(1, 1), seed.throw(1, 2), seed.throw(2, 1)], [[1, 1], [6, 1], [6, 1],]);
    }

    #[test]
    fn all_36_throws_are_equally_likely() {
        let seed = Seed::of([7; 16]);
        let mut counts = [0.0_f32; 36];
        for [first, second] in (1..=7200).map(|throw| seed.throw(1, throw)) {
            counts[usize::from(6 * (first - 1) + second - 1)] += 1.0;
        }
        let chi_squared: f32 = counts.iter().map(|count| (count - 200.0).powi(2) / 200.0).sum();
        // Fair dice stay below this 999 times in 1,000.
        assert!(chi_squared < 66.6, "{chi_squared}");
    }

    #[test]
    fn a_seed_stays_out_of_logs() {
        let seed = Seed::of([7; 16]);
        assert!(!format!("{seed:?}").contains(seed.secret()));
    }
}
