//! Who leads the race, and the plan that follows from it.

use nardy::{BAR, Game, HEAD, Point, Points, Position, ROLL_PIPS, Who};

/// What being on roll is worth, in pips.
pub const ROLL_BONUS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ahead,
    Even,
    Behind,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ahead => "ahead",
            Self::Even => "even",
            Self::Behind => "behind",
        }
    }
}

/// One side's standing in the race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// The opponent's count less this side's.
    pub pips: i32,
    /// The same with the roll's worth given to whoever has it.
    pub effective: i32,
    /// The gap as a percentage of the larger count.
    pub percent: f32,
    pub verdict: Verdict,
}

impl Lead {
    /// The standing of `who`, given the counts with the side on roll first.
    pub fn of(pips: [u32; 2], who: Who) -> Self {
        let [mover, other] = pips.map(|pips| pips as i32);
        let sign = if who == Who::Mover { 1 } else { -1 };
        let effective = sign * (other - mover + ROLL_BONUS);
        let verdict = match effective {
            _ if 20 * effective.abs() <= mover.max(80) => Verdict::Even,
            1.. => Verdict::Ahead,
            _ => Verdict::Behind,
        };
        let percent = 100.0 * (other - mover).abs() as f32 / mover.max(other) as f32;
        Self { pips: sign * (other - mover), effective, percent, verdict }
    }

    pub fn rolls(self) -> f32 {
        self.pips.abs() as f32 / ROLL_PIPS
    }
}

/// Magriel's rule fitted to the board: ahead, run; behind, keep contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    BearIn,
    BearOff,
    Enter,
    /// Bring round the checkers that are still in the opponent's home.
    Escape,
    /// Nothing is left behind: come home past the opponent's rear checkers without a blot.
    Clear,
    Develop,
    HoldAnchor(Point),
    MakeAnchor,
    /// The last checker back waits for a shot.
    Linger,
    /// Hold the opponent's rear checkers.
    Contain,
    LeaveHead,
    /// Long nardy, ahead: get through before a block closes.
    Slip,
    BuildBlock,
    /// Long nardy: nothing stands in the way any more, and nothing of the opponent's can be held.
    GoHome,
}

impl Plan {
    /// The plan for the mover of `position`, whose standing is `verdict`.
    pub fn of(position: Position, verdict: Verdict) -> Self {
        let [side, other] = position.sides();
        if !position.has_contact() {
            return if side.is_home() { Self::BearOff } else { Self::BearIn };
        }
        if position.game() == Game::Long {
            let can_hold = Game::Long.all_across(side.occupied()).lowest() < Some(other.rear()) || side.rear() > 12;
            let can_be_held = Game::Long.all_across(other.occupied()).lowest() < Some(side.rear());
            return match verdict {
                _ if side.on(HEAD) > 7 || side.on(HEAD) > 0 && verdict != Verdict::Behind => Self::LeaveHead,
                Verdict::Behind | Verdict::Even if can_hold => Self::BuildBlock,
                _ if can_be_held => Self::Slip,
                _ => Self::GoHome,
            };
        }
        let back = side.above(18).checkers();
        let anchor = Points(side.made().0).within(18, 24).lowest();
        match (verdict, anchor) {
            (Verdict::Ahead | Verdict::Even, _) if side.on(BAR) > 0 => Self::Enter,
            (Verdict::Ahead, _) if back > 0 => Self::Escape,
            (Verdict::Ahead, _) => Self::Clear,
            (Verdict::Even, _) => Self::Develop,
            (Verdict::Behind, Some(point)) => Self::HoldAnchor(point),
            (Verdict::Behind, None) if back > 1 => Self::MakeAnchor,
            (Verdict::Behind, None) if other.rear() > 18 => Self::Contain,
            (Verdict::Behind, None) => Self::Linger,
        }
    }
}

/// What the side on roll has going for it, where one thing stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    /// The other side is on the bar against so many closed points.
    Attack(u8),
    /// A row of so many points stands before the other side's rear checker.
    Row(u8),
    Race(u32),
}

impl Asset {
    pub fn of(position: Position) -> Option<Self> {
        let ([side, other], lead) = (position.sides(), Lead::of(position.pips(), Who::Mover));
        let closed = position.game().closed_by(side);
        let (board, row) = (closed.within(19, 24).size(), closed.within(1, other.rear()).longest_row().size());
        match lead.verdict {
            _ if other.on(BAR) > 0 && board >= 3 => Some(Self::Attack(board)),
            _ if row >= 4 => Some(Self::Row(row)),
            Verdict::Ahead => Some(Self::Race(lead.pips.unsigned_abs())),
            _ => None,
        }
    }
}
