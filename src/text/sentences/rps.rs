//! Rock-paper-scissors.

use super::Sentence;

#[cfg_attr(test, derive(Debug))]
pub(crate) struct RpsText {
    /// By `Hand`.
    pub(crate) hands: [Sentence; 3],
    /// By the winning `Hand`.
    pub(crate) why: [Sentence; 3],
    pub(crate) same_hands: Sentence,
    pub(crate) pick: Sentence,
    pub(crate) throw: Sentence,
    pub(crate) last_throws: Sentence,
    /// By `Computer`, as is the next.
    pub(crate) computers: [Sentence; 2],
    pub(crate) about_computers: [Sentence; 2],
    pub(crate) wins_needed: Sentence,
    pub(crate) endless: Sentence,
    pub(crate) first_to: Sentence,
    pub(crate) end: Sentence,
    /// Won, lost, drawn.
    pub(crate) endings: [Sentence; 3],
    pub(crate) all_time: Sentence,
    pub(crate) rules: [Sentence; 5],
}

/// The envelope.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct SealText {
    pub(crate) title: Sentence,
    pub(crate) promise: Sentence,
    pub(crate) proof_to_come: Sentence,
    pub(crate) opened: Sentence,
    pub(crate) run: Sentence,
    pub(crate) prints: Sentence,
    pub(crate) copy: Sentence,
}

/// Why the Reader played as it did.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct WhyText {
    pub(crate) ask: Sentence,
    pub(crate) title: Sentence,
    pub(crate) expected: Sentence,
    pub(crate) played: Sentence,
    /// By `Hand`, in the form that `expected` needs.
    pub(crate) expected_hands: [Sentence; 3],
    /// The same for `played`.
    pub(crate) played_hands: [Sentence; 3],
    /// By `Answer`.
    pub(crate) answers: [Sentence; 3],
    /// By `Cue`.
    pub(crate) leans: [Sentence; 7],
    pub(crate) guessing: Sentence,
    pub(crate) no_pattern: Sentence,
}

/// The lead, and luck.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct LeadText {
    pub(crate) title: Sentence,
    /// By `Side`.
    pub(crate) ahead: [Sentence; 2],
    pub(crate) level: Sentence,
    /// Inside the band, and outside it.
    pub(crate) luck: [Sentence; 2],
    pub(crate) chart: Sentence,
    pub(crate) band: Sentence,
}

/// Lists of two go seldom, often. Lists of three are by hand, or by step.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct HabitsText {
    pub(crate) title: Sentence,
    pub(crate) to_go: Sentence,
    pub(crate) found: Sentence,
    pub(crate) none: Sentence,
    /// By `Aspect`.
    pub(crate) aspects: [Sentence; 7],
    pub(crate) hands: [[Sentence; 3]; 2],
    pub(crate) hand_tips: [Sentence; 2],
    pub(crate) steps: [[Sentence; 3]; 2],
    /// Each for a repeat, and for a cycle.
    pub(crate) step_tips: [[Sentence; 2]; 2],
    pub(crate) echo: Sentence,
    pub(crate) echo_tip: Sentence,
    pub(crate) count: Sentence,
    pub(crate) guessed: Sentence,
    /// No, and yes; as is the next.
    pub(crate) predictable: [Sentence; 2],
    pub(crate) guessed_tips: [Sentence; 2],
    pub(crate) step_names: [Sentence; 3],
    pub(crate) legend: Sentence,
    pub(crate) forget: Sentence,
    pub(crate) forgotten: Sentence,
}
