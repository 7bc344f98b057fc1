//! What each word that is said at the board does there.

use language::game::BoardWord::{self, *};
use nardy::Phase;

use super::act::Act;
use crate::game::{Aid, Screen, Session, Stop};

/// What a word does while the match is in focus.
pub fn at_the_board(word: BoardWord, session: &Session) -> Option<Act> {
    let is_over = session.played().winner().is_some();
    let is_stopped = matches!(session.stop(), Some(Stop::Mistake { .. }));
    Some(match (word, session.screen) {
        (Yes, Screen::Setup) => Act::Start,
        (GoOn | Continue | Roll, Screen::Setup) if session.is_proposed() => Act::Start,
        (Menu | Return, _) if session.is_proposed() => Act::Open(Screen::Setup),
        (No | Resign | Concede, _) if session.is_proposed() => Act::Resign,
        (Redo | Again, _) if session.is_proposed() => return None,
        (Again | Rematch, _) if is_over => Act::Rematch,
        (Menu, _) if is_over && !session.is_duel() => Act::Open(Screen::Setup),
        (Dice, _) => Act::Dice,
        (Score, _) => Act::Score,
        (Why | Mistake, _) if is_stopped => Act::Explain,
        (Mistake, _) => Act::Mistake,
        _ => return if is_over { None } else { during_play(word, session) },
    })
}

/// What a word does that has a meaning only until the match is over.
fn during_play(word: BoardWord, session: &Session) -> Option<Act> {
    let phase = session.state().phase();
    let is_doubled = phase == Phase::Doubled && session.is_to_act() && session.stop().is_none();
    let is_stopped = matches!(session.stop(), Some(Stop::Mistake { .. }));
    Some(match (word, session.screen) {
        (TutorOn | TutorOff, _) => Act::Aid(Aid::Tutor, word == TutorOn),
        (PausesOn | PausesOff, _) => Act::Aid(Aid::Pauses, word == PausesOn),
        (AutoRollOn | AutoRollOff, _) => Act::Aid(Aid::Roll, word == AutoRollOn),
        (Yes | Resign, Screen::Resigning) if session.state().is_over() => Act::Concede,
        (Yes | Resign, Screen::Resigning) => Act::Resign,
        (Concede, Screen::Resigning) => Act::Concede,
        (No | GoOn | Continue | Redo, Screen::Menu | Screen::Setup | Screen::Resigning) | (Return, _) => {
            Act::Open(Screen::Board)
        }
        (Yes, Screen::Board) if is_doubled => Act::Take,
        (No, Screen::Board) if is_doubled => Act::Pass,
        (Yes, Screen::Board) if is_stopped || session.state().is_over() => Act::Go,
        (No, Screen::Board) if is_stopped => Act::Back,
        (Yes | No | Why | Rematch | Dice | Score | Mistake, _) => return None,
        (Claim, _) => session.is_duel().then_some(Act::Claim)?,
        (Redo, _) => session.can_take_back().then_some(Act::Back)?,
        (GoOn | Continue, _) if !session.can_go_on() => Act::Open(Screen::Board),
        (GoOn | Continue, _) => Act::Go,
        (NoDouble, _) if phase != Phase::ToRoll => return None,
        (Roll, _) if session.state().is_over() => Act::Go,
        (Roll | NoDouble, _) => Act::Roll,
        (Double, _) => Act::Double,
        (Beaver, _) => (phase == Phase::Doubled).then_some(Act::Beaver)?,
        (Hint, _) => Act::Hint,
        (Finish, _) => (session.can_finish_race() || session.is_duel()).then_some(Act::Finish)?,
        (Resign | Concede, _) => Act::Open(Screen::Resigning),
        (Again, _) => Act::Open(Screen::Setup),
        (Menu, _) => Act::Open(Screen::Menu),
    })
}

/// What a word does while something else is in focus. A word that has other uses counts only if the game `is_at_hand`.
pub fn while_away(word: BoardWord, session: &Session, is_at_hand: bool) -> Option<Act> {
    let is_on = session.is_on();
    match word {
        Dice if !session.is_proposed() => Some(Act::Dice),
        Rematch if session.is_duel() && !is_on => Some(Act::Rematch),
        Return if is_on => Some(Act::Open(Screen::Board)),
        Continue if is_at_hand => Some(Act::Open(Screen::Board)),
        Menu if is_at_hand => at_the_board(word, session),
        TutorOn | TutorOff | PausesOn | PausesOff | AutoRollOn | AutoRollOff => at_the_board(word, session),
        Roll if session.state().phase() == Phase::ToRoll && session.is_to_act() => at_the_board(word, session),
        _ => None,
    }
}
