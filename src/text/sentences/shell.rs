//! Home, what stands round every page, and the pages that serve all three programs.

use super::Sentence;

/// Home, and what stands round every page.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct Shell {
    pub(crate) tagline: Sentence,
    /// By `Program`.
    pub(crate) titles: [Sentence; 3],
    pub(crate) blurbs: [Sentence; 3],
    pub(crate) originals: Sentence,
    pub(crate) language: Sentence,
    pub(crate) close: Sentence,
    pub(crate) cancel: Sentence,
    pub(crate) undo: Sentence,
    pub(crate) share: Sentence,
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct Notices {
    pub(crate) not_saving: Sentence,
    pub(crate) damaged: Sentence,
    pub(crate) newer: Sentence,
    pub(crate) update_ready: Sentence,
    pub(crate) update: Sentence,
    pub(crate) link_copied: Sentence,
    pub(crate) code_copied: Sentence,
    pub(crate) text_copied: Sentence,
    pub(crate) copy_text: Sentence,
    pub(crate) too_big_to_share: Sentence,
    pub(crate) copy_link: Sentence,
    pub(crate) copy_code: Sentence,
}

/// Why a typed value was refused.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct Problems {
    pub(crate) empty: Sentence,
    pub(crate) not_a_number: Sentence,
    pub(crate) not_whole: Sentence,
    pub(crate) ambiguous_comma: Sentence,
    pub(crate) negative: Sentence,
    pub(crate) zero: Sentence,
    pub(crate) over_100: Sentence,
    pub(crate) too_large: Sentence,
    pub(crate) empty_bowl: Sentence,
    pub(crate) seed_too_long: Sentence,
    pub(crate) line_too_long: Sentence,
}

/// What both games say.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct GameText {
    pub(crate) you: Sentence,
    pub(crate) computer: Sentence,
    pub(crate) you_win: Sentence,
    pub(crate) computer_wins: Sentence,
    pub(crate) draw: Sentence,
    pub(crate) score: Sentence,
    pub(crate) tally: [Sentence; 3],
    pub(crate) rules: Sentence,
    pub(crate) play_again: Sentence,
    pub(crate) put_aside: Sentence,
    pub(crate) sound: Sentence,
    pub(crate) vibration: Sentence,
}

/// What stands round the classic dialogues, which keep their own words.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct ClassicText {
    pub(crate) title: Sentence,
    pub(crate) link: Sentence,
    pub(crate) transcript: Sentence,
    pub(crate) seed: Sentence,
    pub(crate) number: Sentence,
    pub(crate) enter: Sentence,
    pub(crate) any_seed: Sentence,
    pub(crate) yes: Sentence,
    pub(crate) no: Sentence,
    pub(crate) restart: Sentence,
    pub(crate) restarted: Sentence,
}

/// History, backups and shared links.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct SavedText {
    pub(crate) title: Sentence,
    pub(crate) past_games: Sentence,
    pub(crate) no_games: Sentence,
    pub(crate) cap: Sentence,
    pub(crate) unfinished: Sentence,
    pub(crate) resume: Sentence,
    pub(crate) open: Sentence,
    pub(crate) newer_games: Sentence,
    pub(crate) older_games: Sentence,
    pub(crate) code: Sentence,
    pub(crate) your_data: Sentence,
    pub(crate) privacy: Sentence,
    pub(crate) export: Sentence,
    pub(crate) import: Sentence,
    pub(crate) erase: Sentence,
    pub(crate) erase_question: Sentence,
    pub(crate) erase_answer: Sentence,
    pub(crate) erased: Sentence,
    pub(crate) imported: Sentence,
    pub(crate) not_imported: Sentence,
    pub(crate) not_a_backup: Sentence,
    pub(crate) file_too_large: Sentence,
    pub(crate) cut_short: Sentence,
    pub(crate) damaged_line: Sentence,
    pub(crate) from_newer: Sentence,
    pub(crate) no_room: Sentence,
    pub(crate) too_many: Sentence,
    pub(crate) cannot_open: Sentence,
    pub(crate) link_damaged: Sentence,
    pub(crate) link_too_long: Sentence,
    pub(crate) game_is_gone: Sentence,
    pub(crate) go_home: Sentence,
}
