//! What to do in a position. The side that is advised is the position's mover, whether or not it is its turn.

use engine::Chances;
use nardy::{BAR, Game, HEAD, HOME, Play, Point, Points, Position, Situation, Who};

use super::habits::Habits;
use crate::coach::kind::{Kind, anchors, back_checkers, home_points, in_the_way, row};
use crate::coach::rolls::Prospects;
use crate::coach::verdict::Verdict;

/// Of the 36 throws, a thing is done "often" on so many, and "as a rule" on so many.
const OFTEN: u32 = 10;
const AS_A_RULE: u32 = 26;
/// From this share of games a backgammon is worth running from.
const REAL_BACKGAMMON: f32 = 0.02;

/// Points are in the advised side's numbering, and throws are of 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    BearIn,
    BearOff,
    /// So many throws bear off all that is left.
    Finish(u32),
    SaveGammon,
    SaveBackgammon,
    /// Long nardy: getting out of the first quarter.
    SaveKoks,
    /// Stay for a shot, although a gammon threatens.
    RiskGammon,
    ShutOut,
    /// So many throws bring every checker in.
    Enter(u32),
    EnterAndAnchor(u32),
    EnterAndSave(u32),
    FightForFivePoints,
    Develop,
    /// The best play hits on so many throws.
    Hit(u32),
    Escape,
    /// Ahead, but the anchor is left only with a good roll.
    LeaveLater(Point),
    ComeHome,
    ClearFromRear(Point),
    HoldAnchor(Point),
    MakeAnchor,
    /// The last checker back waits for a shot.
    Linger,
    /// Behind, but no shot is worth waiting for.
    Leave,
    /// Hold the opponent's back checkers.
    Contain,
    /// Hold the checker that was hit late.
    Trap,
    Attack {
        closed: u8,
        next: Point,
        has_back_checkers: bool,
    },
    ClosedBoard,
    KeepPrime(u8),
    BehindPrime {
        length: u8,
        edge: Point,
    },
    Primes {
        mine: u8,
        theirs: u8,
    },
    BackGame([Point; 2]),
    AgainstBackGame,
    /// So many checkers are on the head.
    LeaveHead(u8),
    /// Long nardy: get through before a block closes.
    Slip,
    BuildBlock,
    HoldBlock(u8),
    /// Behind a block, in one stack or in several.
    WaitBehindBlock {
        stacks: u8,
    },
    /// Long nardy: nothing stands in the way home any more.
    GoHome,
}

impl Plan {
    /// Whether the plan is that of a settled kind of game, which holds whatever the next roll. Advice on primes,
    /// blocks, back checkers and the order of clearing points is not, because a roll's best play often goes against it.
    pub fn is_lasting(self) -> bool {
        use Plan::*;
        matches!(self, BearIn | SaveGammon | HoldAnchor(_) | Trap | ClosedBoard | BackGame(_))
    }

    /// Whether the plan warns against spending pips inside the home board, and `play` spends some there.
    pub fn is_broken_by(self, play: Play) -> bool {
        let moves_inside = play.moves().iter().any(|step| step.from <= HOME);
        matches!(self, Self::BearIn | Self::SaveGammon) && !play.side().is_home() && moves_inside
    }
}

/// All that a plan is chosen from.
pub struct Scene {
    pub situation: Situation,
    pub chances: Chances,
    pub verdict: Verdict,
    pub kind: Kind,
    /// Whose game `kind` is.
    pub owner: Who,
    pub is_on_roll: bool,
}

impl Scene {
    pub fn plan(&self) -> Plan {
        let position = self.situation.position;
        if !position.has_contact() {
            return self.in_race(position);
        }
        match position.game() {
            Game::Short if position.mover().on(BAR) > 0 => self.on_bar(position),
            Game::Short => self.in_short(position),
            Game::Long => self.in_long(position),
        }
    }

    fn in_race(&self, position: Position) -> Plan {
        let side = position.mover();
        let saves_gammon = self.kind == Kind::SavingGammon;
        if saves_gammon && self.chances.lose_backgammon >= REAL_BACKGAMMON {
            Plan::SaveBackgammon
        } else if !side.is_home() {
            if saves_gammon { Plan::SaveGammon } else { Plan::BearIn }
        } else if side.checkers() <= 2 {
            Plan::Finish(Prospects::of(position).finishing().throws())
        } else {
            Plan::BearOff
        }
    }

    fn on_bar(&self, position: Position) -> Plan {
        if home_points(position.other()) == HOME {
            return Plan::ShutOut;
        }
        let throws = Prospects::of(position).entering().throws();
        let can_anchor = back_checkers(position.mover()) > 1 && self.chances.win < 0.5;
        match self.kind {
            Kind::SavingGammon => Plan::EnterAndSave(throws),
            Kind::Blitz if self.owner == Who::Other && can_anchor => Plan::EnterAndAnchor(throws),
            _ => Plan::Enter(throws),
        }
    }

    fn in_short(&self, position: Position) -> Plan {
        let side = position.mover();
        if side.is_home() && self.kind != Kind::SavingGammon {
            return Plan::ClearFromRear(side.rear());
        }
        let habits = Habits::of(self.situation);
        let has_back_checkers = back_checkers(side) > 0;
        let own_row = row(position);
        let their_row = row(position.flipped());
        let deep_anchors: Vec<_> = anchors(side).within(20, HEAD).take(2).collect();
        let keeps = |&point: &Point| habits.holding(point) >= AS_A_RULE;
        match (self.kind, self.owner) {
            (Kind::SavingGammon, _) if has_back_checkers && habits.running() < OFTEN => Plan::RiskGammon,
            (Kind::SavingGammon, _) if has_back_checkers && self.chances.lose_backgammon >= REAL_BACKGAMMON => {
                Plan::SaveBackgammon
            }
            (Kind::SavingGammon, _) => Plan::SaveGammon,
            (Kind::Containing, Who::Mover) => Plan::Trap,
            (Kind::BackGame, Who::Mover) if deep_anchors.len() == 2 && deep_anchors.iter().all(keeps) => {
                Plan::BackGame([deep_anchors[0], deep_anchors[1]])
            }
            (Kind::BackGame, Who::Other) if anchors(position.other()).size() >= 2 => Plan::AgainstBackGame,
            (Kind::Primes, _) => Plan::Primes { mine: own_row.size(), theirs: their_row.size() },
            (Kind::Blitz, Who::Mover) => match Points(!side.made().0).within(1, HOME).highest() {
                Some(next) => Plan::Attack { closed: home_points(side), next, has_back_checkers },
                None => Plan::ClosedBoard,
            },
            (Kind::Prime, Who::Mover) if has_back_checkers || self.verdict != Verdict::Ahead => {
                Plan::KeepPrime(own_row.size())
            }
            (Kind::Prime, Who::Other) if anchors(side).size() == 0 => {
                Plan::BehindPrime { length: their_row.size(), edge: their_row.highest().unwrap_or_default() + 1 }
            }
            _ => self.in_open_game(position, &habits),
        }
    }

    /// Hits if the engine often does, and else follows Magriel's rule where the engine bears it out: ahead, run;
    /// behind, keep contact.
    fn in_open_game(&self, position: Position, habits: &Habits) -> Plan {
        let [side, other] = position.sides();
        if self.is_on_roll && habits.hitting() >= OFTEN {
            return Plan::Hit(habits.hitting());
        }
        let runs = habits.running() >= OFTEN;
        let anchor = anchors(side).find(|&point| habits.holding(point) >= AS_A_RULE);
        let has_got_away = back_checkers(other) == 0;
        let five_points_are_open = !side.made().contains(5) && !other.made().contains(5);
        if back_checkers(side) == 0 {
            return match self.verdict {
                Verdict::Ahead | Verdict::Even => Plan::ComeHome,
                Verdict::Behind if has_got_away => Plan::Develop,
                Verdict::Behind => Plan::Contain,
            };
        }
        if self.verdict == Verdict::Ahead && runs && self.chances.win >= 0.5 {
            return Plan::Escape;
        }
        if self.kind == Kind::Opening && five_points_are_open {
            return Plan::FightForFivePoints;
        }
        match (self.verdict, anchor) {
            (Verdict::Ahead | Verdict::Even, Some(point)) if self.kind == Kind::Holding => Plan::LeaveLater(point),
            (Verdict::Ahead | Verdict::Even, _) => Plan::Develop,
            (Verdict::Behind, Some(point)) => Plan::HoldAnchor(point),
            (Verdict::Behind, None) if has_got_away && habits.running() >= 2 * OFTEN => Plan::Leave,
            (Verdict::Behind, None) if runs => Plan::Develop,
            (Verdict::Behind, None) if back_checkers(side) > 1 && anchors(side).size() == 0 => Plan::MakeAnchor,
            (Verdict::Behind, None) if has_got_away => Plan::Linger,
            (Verdict::Behind, None) => Plan::Contain,
        }
    }

    fn in_long(&self, position: Position) -> Plan {
        let side = position.mover();
        if side.is_home() {
            return Plan::BearOff;
        }
        let near_edge = row(position.flipped()).highest().unwrap_or_default();
        match (self.kind, self.owner) {
            (Kind::SavingGammon, _) if self.chances.lose_backgammon >= REAL_BACKGAMMON => Plan::SaveKoks,
            // With checkers still on the head, a gammon is saved by getting them out and not by hurrying home.
            (Kind::SavingGammon, _) if side.on(HEAD) <= 1 => Plan::SaveGammon,
            (Kind::Block, Who::Mover) => Plan::HoldBlock(row(position).size()),
            (Kind::Block, Who::Other) => Plan::WaitBehindBlock { stacks: side.above(near_edge).occupied().size() },
            _ => self.with_no_block(position),
        }
    }

    fn with_no_block(&self, position: Position) -> Plan {
        let on_head = position.mover().on(HEAD);
        if on_head > 1 && Habits::of(self.situation).leaving_head() >= 2 * OFTEN {
            Plan::LeaveHead(on_head)
        } else if in_the_way(position).size() > 0 && self.verdict != Verdict::Ahead {
            Plan::BuildBlock
        } else if in_the_way(position.flipped()).highest() > Some(HOME) {
            Plan::Slip
        } else {
            Plan::GoHome
        }
    }
}
