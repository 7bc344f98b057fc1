//! A game in progress.

use super::{
    Action, Cube, Dice, Doubling, Ending, Finish, Game, Move, Outcome, Owner, Play, Player, Plays, Position, Refusal,
    Rules, Score, Side, Situation, Stakes, Who, Win,
};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The first roll, before which nobody may double.
    Opening,
    /// A roll or a double.
    ToRoll,
    ToPlay(Dice),
    /// The answer to a double. The cube has not been turned yet.
    Doubled,
    /// The answer to this player's beaver or raccoon. The cube has been turned already.
    Beavered(Player),
    /// The second player's answer to the first one's bearing off. The roll is all there is to it.
    LastRoll,
    Over(Outcome),
    /// The last roll has borne off too.
    Drawn,
}

/// A moment of a game. Only [`Self::apply`] leads from one to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    situation: Situation,
    turn: Player,
    phase: Phase,
    /// Whether a match has a Crawford game.
    crawford_rule: bool,
}

impl State {
    /// A set-up position in which `turn`, who sees it as `situation`, is about to roll or double.
    pub fn new(situation: Situation, turn: Player) -> Self {
        Self { situation, turn, phase: Phase::ToRoll, crawford_rule: true }
    }

    /// Sets whether the match has a Crawford game.
    pub fn with_crawford_rule(self, crawford_rule: bool) -> Self {
        Self { crawford_rule, ..self }
    }

    /// Makes the next roll the first of the record, so that nobody may double before it.
    pub fn as_opening(self) -> Self {
        Self { phase: Phase::Opening, ..self }
    }

    /// The start of the present turn, and the roll or the double that has been made in it.
    pub(crate) fn turn_so_far(self) -> (Self, Option<Action>) {
        let before = Self { phase: Phase::ToRoll, ..self };
        match self.phase {
            Phase::Opening => (self, None),
            Phase::ToPlay(dice) => (self.as_opening(), Some(Action::Roll(dice))),
            Phase::Doubled => (before, Some(Action::Double)),
            _ => (before, None),
        }
    }

    /// Takes the cube out of the game, unless it has been turned.
    pub fn without_cube(self) -> Self {
        let stakes = self.situation.stakes.without_cube();
        let situation = Situation { stakes, doubling: Doubling::Off, ..self.situation };
        if situation.cube == Cube::CENTERED { Self { situation, ..self } } else { self }
    }

    /// A new game that `starter` opens. The `stakes` are as [`Player::First`] sees them.
    /// A last roll, if the `rules` have one, goes to the other player.
    pub fn opening(game: Game, stakes: Stakes, starter: Player, rules: Rules) -> Self {
        Self::opening_from(Position::start(game), stakes, starter, rules)
    }

    /// A new game from another starting position, which is seen by `starter`.
    pub fn opening_from(position: Position, stakes: Stakes, starter: Player, rules: Rules) -> Self {
        let stakes = if starter == Player::First { stakes } else { stakes.flipped() };
        let finish = Finish { last_roll: rules.finish.last_roll.and(Some(Who::Other)), ..rules.finish };
        let situation = Situation { stakes, ..Situation::money(position) }.under(Rules { finish, ..rules });
        Self { phase: Phase::Opening, ..Self::new(situation, starter) }
    }

    /// The board, the cube and the stakes as [`Self::turn`] sees them.
    pub fn situation(self) -> Situation {
        self.situation
    }

    /// The board, the cube and the stakes as `player` sees them.
    pub fn seen_by(self, player: Player) -> Situation {
        if player == self.turn { self.situation } else { self.situation.flipped() }
    }

    pub fn position(self) -> Position {
        self.situation.position
    }

    /// Whose turn it is: the doubler's while a double is on offer, and whose it last was once the game is over.
    pub fn turn(self) -> Player {
        self.turn
    }

    /// Who acts next.
    pub fn actor(self) -> Player {
        match self.phase {
            Phase::Doubled => self.turn.opponent(),
            Phase::Beavered(player) => player.opponent(),
            _ => self.turn,
        }
    }

    pub fn phase(self) -> Phase {
        self.phase
    }

    /// The agreed rules, as [`Self::turn`] sees them.
    pub fn rules(self) -> Rules {
        self.situation.rules()
    }

    pub fn has_crawford_rule(self) -> bool {
        self.crawford_rule
    }

    /// The roll that waits to be played.
    pub fn dice(self) -> Option<Dice> {
        if let Phase::ToPlay(dice) = self.phase { Some(dice) } else { None }
    }

    /// Whether the game is won or drawn.
    pub fn is_over(self) -> bool {
        matches!(self.phase, Phase::Over(_) | Phase::Drawn)
    }

    /// The win that ended the game.
    pub fn outcome(self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// Whether the rules allow a double now, even one that gains nothing.
    pub fn may_double(self) -> bool {
        let Situation { cube, stakes, doubling, .. } = self.situation;
        self.phase == Phase::ToRoll
            && doubling != Doubling::Off
            && cube.owner() != Owner::Theirs
            && cube.value() < Cube::MAX
            && !stakes.is_crawford()
    }

    /// Whether a double, now or when one comes, may be beavered.
    pub fn has_beavers(self) -> bool {
        self.situation.has_beavers()
    }

    /// Every way to play the roll: the pass alone if nothing can move, and none if there is no roll to play.
    pub fn plays(self) -> Vec<Play> {
        let Some(dice) = self.dice() else { return Vec::new() };
        match Plays::default().generate(self.position(), dice) {
            [] => vec![Play::pass(self.position())],
            plays => plays.to_vec(),
        }
    }

    /// The legal play that leaves the same board as `moves`, each of which is one die.
    pub fn play_by(self, moves: &[Move]) -> Option<Play> {
        let after = self.position().after_any_moves(moves)?;
        self.plays().into_iter().find(|play| play.applied_to(self.position()) == after)
    }

    /// The state after an action, if the rules allow it.
    pub fn apply(self, action: Action) -> Result<Self, Refusal> {
        let position = self.position();
        let cube = self.situation.cube;
        match (self.phase, action) {
            (Phase::Over(_) | Phase::Drawn, _) => Err(Refusal::GameOver),
            (_, Action::Resign(_, Win::Backgammon)) if !position.has_backgammons() => Err(Refusal::NoBackgammon),
            (_, Action::Resign(loser, win)) => Ok(self.won(loser.opponent(), win, Ending::Resigned)),

            (Phase::Doubled, Action::Take) => Ok(self.with_cube(cube.taken(), Phase::ToRoll)),
            (Phase::Doubled, Action::Pass) => Ok(self.won(self.turn, Win::Single, Ending::Passed)),
            (Phase::Doubled, Action::Beaver) => self.beavered(cube.taken()),
            (Phase::Beavered(_), Action::Take) => Ok(self.with_cube(cube, Phase::ToRoll)),
            (Phase::Beavered(winner), Action::Pass) => {
                Ok(self.with_cube(cube.halved(), self.phase).won(winner, Win::Single, Ending::Passed))
            }
            (Phase::Beavered(_), Action::Beaver) => self.beavered(cube),
            (_, Action::Take | Action::Pass | Action::Beaver) => Err(Refusal::NotDoubled),

            (Phase::LastRoll, Action::Roll(dice)) => Ok(self.after_last_roll(dice)),
            (Phase::Opening | Phase::ToRoll | Phase::Beavered(_), Action::Roll(dice)) => {
                Ok(Self { phase: Phase::ToPlay(dice), ..self })
            }
            (Phase::Doubled | Phase::Beavered(_), _) => Err(Refusal::AnswerFirst),
            (Phase::ToPlay(_), Action::Roll(_) | Action::Double) => Err(Refusal::PlayFirst),
            (_, Action::Double) if self.may_double() => Ok(Self { phase: Phase::Doubled, ..self }),
            (_, Action::Double) => Err(Refusal::CannotDouble),

            (Phase::ToPlay(_), Action::Play(play)) if self.plays().iter().any(|legal| legal.is_same_as(&play)) => {
                Ok(self.moved(play.applied_to(position)))
            }
            (Phase::ToPlay(_), Action::Misplay(after))
                if after.game() == position.game() && !after.other().is_empty() =>
            {
                Ok(self.moved(after.with_finish(position.finish())))
            }
            (Phase::ToPlay(_), _) => Err(Refusal::IllegalPlay),
            (_, Action::Play(_) | Action::Misplay(_)) => Err(Refusal::RollFirst),
        }
    }

    /// The match's score, [`Player::First`]'s first, this game's points included once it is over.
    pub fn score(self) -> Option<[u32; 2]> {
        let before = self.seen_by(Player::First).stakes.score()?.points();
        let won = self.points_won();
        Some([before[0] + won[0], before[1] + won[1]])
    }

    /// The next game, which `starter` opens; `None` before this one is over, and after the match's last.
    pub fn next_game(self, starter: Player) -> Option<Self> {
        if !self.is_over() {
            return None;
        }
        let stakes = match self.seen_by(Player::First).stakes {
            Stakes::Match(score) => {
                let next = score.after(self.points_won())?;
                let is_crawford = next.is_crawford() && self.crawford_rule && self.situation.doubling != Doubling::Off;
                Stakes::Match(Score::new(next.points(), next.length(), is_crawford).ok()?)
            }
            money => money,
        };
        Some(
            Self::opening(self.position().game(), stakes, starter, self.rules()).with_crawford_rule(self.crawford_rule),
        )
    }

    fn points_won(self) -> [u32; 2] {
        Player::BOTH.map(|player| self.outcome().filter(|won| won.winner == player).map_or(0, |won| won.points))
    }

    fn with_cube(self, cube: Cube, phase: Phase) -> Self {
        Self { situation: Situation { cube, ..self.situation }, phase, ..self }
    }

    /// The actor has taken at `taken` and doubles that.
    fn beavered(self, taken: Cube) -> Result<Self, Refusal> {
        if !self.has_beavers() || taken.value() == Cube::MAX {
            return Err(Refusal::CannotBeaver);
        }
        Ok(self.with_cube(taken.taken(), Phase::Beavered(self.actor())))
    }

    /// The turn has left the board as `position`, the mover still first.
    fn moved(self, position: Position) -> Self {
        let situation = Situation { position, ..self.situation };
        let next = Self { situation: situation.flipped(), turn: self.turn.opponent(), phase: Phase::ToRoll, ..self };
        if next.position().awaits_last_roll() {
            return Self { phase: Phase::LastRoll, ..next };
        }
        if position.is_over() {
            let win = Win::worth(position.points_lost_by(position.other())).expect("a game is worth 1 to 3 points");
            return Self { situation, ..self }.won(self.turn, win, Ending::BorneOff);
        }
        next
    }

    /// A roll that does not bear everything off is not played.
    fn after_last_roll(self, dice: Dice) -> Self {
        let position = self.position();
        if !position.drawing_rolls().any(|drawing| drawing == dice) {
            return self.won(self.turn.opponent(), Win::Single, Ending::BorneOff);
        }
        let position = position.with_sides(Side::EMPTY, Side::EMPTY);
        Self { situation: Situation { position, ..self.situation }, phase: Phase::Drawn, ..self }
    }

    fn won(self, winner: Player, win: Win, ending: Ending) -> Self {
        let Situation { cube, stakes, .. } = self.situation;
        let gammons_count = stakes != Stakes::Money { jacoby: true } || cube.owner() != Owner::Center;
        let points = cube.value() * if gammons_count { win.points() } else { 1 };
        Self { phase: Phase::Over(Outcome { winner, win, points, ending }), ..self }
    }
}

#[cfg(test)]
mod tests;
