//! The dice game.

use super::Sentence;

#[cfg_attr(test, derive(Debug))]
pub(crate) struct DiceText {
    pub(crate) roll_for_computer: Sentence,
    pub(crate) roll: Sentence,
    pub(crate) hold: Sentence,
    pub(crate) auto_roll: Sentence,
    pub(crate) goal: Sentence,
    pub(crate) at_stake: Sentence,
    pub(crate) banked: Sentence,
    pub(crate) bust: Sentence,
    pub(crate) opening: Sentence,
    /// For you, the computer and a name, as are the next two.
    pub(crate) rolled: [Sentence; 3],
    pub(crate) held: [Sentence; 3],
    pub(crate) turn_of: [Sentence; 3],
    pub(crate) why_bust: Sentence,
    pub(crate) computer_goes_on: Sentence,
    pub(crate) choice: Sentence,
    pub(crate) safe_choice: Sentence,
    /// For you, and for a name.
    pub(crate) last_turn: [Sentence; 2],
    pub(crate) named_wins: Sentence,
    pub(crate) roll_for: Sentence,
    pub(crate) person: Sentence,
    pub(crate) friend: Sentence,
    pub(crate) perfect: Sentence,
    pub(crate) helped: Sentence,
    pub(crate) practice: Sentence,
    /// By `DiceRoom`.
    pub(crate) rooms: [Sentence; 3],
    pub(crate) about_daily: Sentence,
    pub(crate) play: Sentence,
    pub(crate) hold_wins: Sentence,
    pub(crate) sheet: Sentence,
    pub(crate) sheet_is_empty: Sentence,
    pub(crate) round: Sentence,
    pub(crate) bad_seed: Sentence,
    pub(crate) resumed: Sentence,
    pub(crate) rules: [Sentence; 7],
}

/// Setting up a dice game.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct OptionsText {
    pub(crate) title: Sentence,
    pub(crate) opponent: Sentence,
    pub(crate) opponents: [Sentence; 3],
    pub(crate) about_opponents: [Sentence; 3],
    pub(crate) target: Sentence,
    pub(crate) bad_target: Sentence,
    pub(crate) coach: Sentence,
    pub(crate) next_game: Sentence,
    pub(crate) new_game: Sentence,
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct CoachText {
    pub(crate) hint: Sentence,
    pub(crate) better: [Sentence; 2],
    pub(crate) odds: Sentence,
    pub(crate) busts: Sentence,
    pub(crate) cannot_bust: Sentence,
}

/// Looking back at a dice game. Lists of three are for you, the computer and a name.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct ReviewText {
    pub(crate) title: Sentence,
    pub(crate) shared_game: Sentence,
    pub(crate) verdicts: [Sentence; 4],
    pub(crate) opening: [Sentence; 3],
    pub(crate) errors: [Sentence; 3],
    pub(crate) luck: [Sentence; 3],
    pub(crate) all_luck: Sentence,
    /// Won, drawn, lost.
    pub(crate) endings: [Sentence; 3],
    pub(crate) viewpoint: Sentence,
    pub(crate) chance: [Sentence; 3],
    /// Held, and rolled; as is the next.
    pub(crate) chose: [Sentence; 2],
    pub(crate) other_was_better: [Sentence; 2],
    pub(crate) right: Sentence,
    pub(crate) worst: Sentence,
    pub(crate) show: Sentence,
    pub(crate) decisions: Sentence,
    pub(crate) chart: Sentence,
    pub(crate) computer_holds: Sentence,
    pub(crate) previous: Sentence,
    pub(crate) next: Sentence,
    pub(crate) step: Sentence,
    pub(crate) practise: Sentence,
}

/// Challenges. Lists of three go won, drawn, lost.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct RivalryText {
    pub(crate) challenge: Sentence,
    pub(crate) same_dice: Sentence,
    pub(crate) about: Sentence,
    pub(crate) send: Sentence,
    pub(crate) theirs: [Sentence; 3],
    pub(crate) results: [Sentence; 3],
    pub(crate) result: Sentence,
    pub(crate) errors_cost: Sentence,
    pub(crate) skill: [Sentence; 3],
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct StrategyText {
    pub(crate) when: Sentence,
    pub(crate) after: Sentence,
    pub(crate) roll_with: Sentence,
    pub(crate) always_hold: Sentence,
    pub(crate) legend: Sentence,
    pub(crate) axis: Sentence,
    pub(crate) solving: Sentence,
    pub(crate) rule_title: Sentence,
    pub(crate) rule: Sentence,
    pub(crate) rule_ending: Sentence,
    pub(crate) rule_wins: Sentence,
    pub(crate) best_wins: Sentence,
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct ProgressText {
    pub(crate) against: [Sentence; 2],
    pub(crate) no_games: Sentence,
    pub(crate) expected: Sentence,
    pub(crate) errors: Sentence,
    pub(crate) average: Sentence,
    pub(crate) trend: Sentence,
    pub(crate) what_counts: Sentence,
}
