//! What the player can do on the rock-paper-scissors page.

use crate::rps::rules::{Computer, Hand};
use crate::shell::sound_and_vibration::Feedback;
use crate::ui::view::Node;

pub(super) type Html = Node<Message>;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Throw(Hand),
    /// Only an endless game can be ended by hand.
    EndGame,
    UndoEndGame,
    PlayAgain,
    ChooseOpponent(Computer),
    /// Sets the number of wins that ends a game.
    ChooseWinLimit(u32),
    ToggleSoundOrVibration(Feedback),
    /// Copies the command that checks the computer's last sealed hand.
    CopyProof,
    StartTest,
    StopTest,
    ShareVerdict,
    /// Forgets the player who took the test, and starts a new one.
    NextPlayer,
    ForgetMe,
    UndoForgetMe,
}
