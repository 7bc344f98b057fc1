//! How a game may end, played out with no cube.

use nardy::{Dice, Position, Who};

/// The chances of the side on roll. Each gammon figure includes the backgammons, and `win` the gammons.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub win: f32,
    pub gammon: f32,
    pub backgammon: f32,
    pub lose_gammon: f32,
    pub lose_backgammon: f32,
    /// Zero but in long nardy with a last roll.
    pub draw: f32,
}

impl Chances {
    /// From the chances of winning exactly 1, 2 and 3 points, then of losing them.
    pub fn from_outcomes([win1, win2, win3, _, lose2, lose3]: [f32; 6]) -> Self {
        Self {
            win: win1 + win2 + win3,
            gammon: win2 + win3,
            backgammon: win3,
            lose_gammon: lose2 + lose3,
            lose_backgammon: lose3,
            draw: 0.0,
        }
    }

    /// The inverse of [`Self::from_outcomes`]. The draws are in none of them.
    #[inline]
    pub fn outcomes(self) -> [f32; 6] {
        [
            self.win - self.gammon,
            self.gammon - self.backgammon,
            self.backgammon,
            self.lose() - self.lose_gammon,
            self.lose_gammon - self.lose_backgammon,
            self.lose_backgammon,
        ]
    }

    #[inline]
    pub fn lose(self) -> f32 {
        1.0 - self.win - self.draw
    }

    /// Chances with the same equity and no draws. Half of the draws are taken as plain wins, and half as plain losses.
    #[inline]
    pub fn decisive(self) -> Self {
        Self { win: self.win + self.draw / 2.0, draw: 0.0, ..self }
    }

    /// The result of a game in which a side has borne off; that of the last roll, if one is still to come.
    pub fn of_finished(position: Position) -> Self {
        if position.awaits_last_roll() {
            return Self { draw: position.drawing_rolls().map(Dice::chance).sum(), ..Self::default() };
        }
        if position.flipped().awaits_last_roll() {
            return Self::of_finished(position.flipped()).flipped();
        }
        let (loser, first) = if position.mover().is_empty() { (position.other(), 0) } else { (position.mover(), 3) };
        let mut outcomes = [0.0; 6];
        outcomes[first + position.points_lost_by(loser) as usize - 1] = 1.0;
        Self::from_outcomes(outcomes)
    }

    /// The other side's chances.
    #[inline]
    pub fn flipped(self) -> Self {
        Self {
            win: self.lose(),
            gammon: self.lose_gammon,
            backgammon: self.lose_backgammon,
            lose_gammon: self.gammon,
            lose_backgammon: self.backgammon,
            draw: self.draw,
        }
    }

    /// The chances of `who`, if these are the mover's.
    #[inline]
    pub fn seen_by(self, who: Who) -> Self {
        if who == Who::Mover { self } else { self.flipped() }
    }

    /// Points won a game, with no cube.
    #[inline]
    pub fn equity(self) -> f32 {
        2.0 * self.win - 1.0 + self.draw + self.gammon + self.backgammon - self.lose_gammon - self.lose_backgammon
    }

    /// These chances plus `weight` times `other`, for averaging.
    #[inline]
    pub fn plus(self, other: Self, weight: f32) -> Self {
        Self {
            win: self.win + weight * other.win,
            gammon: self.gammon + weight * other.gammon,
            backgammon: self.backgammon + weight * other.backgammon,
            lose_gammon: self.lose_gammon + weight * other.lose_gammon,
            lose_backgammon: self.lose_backgammon + weight * other.lose_backgammon,
            draw: self.draw + weight * other.draw,
        }
    }

    /// The nearest chances that do not contradict each other.
    pub fn consistent(self) -> Self {
        let win = self.win.clamp(0.0, 1.0);
        let gammon = self.gammon.clamp(0.0, win);
        let draw = self.draw.clamp(0.0, 1.0 - win);
        let lose_gammon = self.lose_gammon.clamp(0.0, 1.0 - win - draw);
        Self {
            win,
            gammon,
            backgammon: self.backgammon.clamp(0.0, gammon),
            lose_gammon,
            lose_backgammon: self.lose_backgammon.clamp(0.0, lose_gammon),
            draw,
        }
    }
}
