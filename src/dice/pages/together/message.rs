//! What the controls of the together page send.

use crate::dice::rules::Action;
use crate::dice::rules::evening::PersonId;
use crate::shell::sound_and_vibration::Feedback;
use crate::ui::view::Node;

pub(super) type Html = Node<Message>;

#[derive(Clone)]
pub(crate) enum Message {
    Game {
        button: GameButton,
        /// How many steps the game had when the button was drawn. If another tab has moved since,
        /// the press was meant for an earlier position and is ignored.
        step_count: usize,
    },
    StartRace,
    StartDecider,
    /// Removes a game in which nothing has happened, and goes back to what was before it.
    UndoStart,
    TypeQuestion(String),
    Roster(RosterChange),
    FocusNextName,
    CloseSheet,
    ToggleSoundOrVibration(Feedback),
    Share,
    /// Starts a new evening with the same people.
    ResetStandings,
    /// Goes back to the evening that had this id.
    UndoReset(String),
}

#[derive(Clone, Copy)]
pub(crate) enum GameButton {
    Play(Action),
    Skip,
    TakeBack,
}

/// A change to who plays, or to the target.
#[derive(Clone)]
pub(crate) enum RosterChange {
    TypeName(PersonId, String),
    /// The plus brings back whoever the minus has just taken away, or else adds a newcomer.
    OneMore,
    OneFewer,
    Leave(PersonId),
    ComeBack(PersonId),
    TypeTarget(String),
    UseSuggestedTarget,
}
