//! The punch bowl.

use super::Sentence;

/// The bowl and its rows.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct PunchText {
    pub(crate) strength: Sentence,
    pub(crate) in_bowl: Sentence,
    pub(crate) fresh: Sentence,
    pub(crate) melted: Sentence,
    pub(crate) both_strengths: Sentence,
    pub(crate) no_result: Sentence,
    pub(crate) drink: Sentence,
    pub(crate) mixer: Sentence,
    pub(crate) new_row: Sentence,
    pub(crate) name_hint: Sentence,
    /// By `Kind`.
    pub(crate) kinds: [Sentence; 4],
    /// In a list, where a lone l is hard to read.
    pub(crate) litres: [Sentence; 2],
    pub(crate) soft: Sentence,
    pub(crate) assumed: Sentence,
    pub(crate) name_of: Sentence,
    pub(crate) amount_of: Sentence,
    pub(crate) unit_of: Sentence,
    pub(crate) strength_of: Sentence,
    pub(crate) more_of: Sentence,
    pub(crate) remove: Sentence,
    pub(crate) size_of: Sentence,
    pub(crate) one_part: Sentence,
    pub(crate) ask_strength: Sentence,
    pub(crate) ask_amount: Sentence,
    pub(crate) too_long: Sentence,
    pub(crate) add: Sentence,
    pub(crate) suggestions: Sentence,
    /// Each must be in the list of drinks.
    pub(crate) usual_additions: [Sentence; 6],
    /// By `System`.
    pub(crate) systems: [Sentence; 3],
    pub(crate) other_units: Sentence,
    pub(crate) scales: [Sentence; 2],
    /// By `Tool`.
    pub(crate) tools: [Sentence; 6],
    pub(crate) changed: Sentence,
    pub(crate) shared: Sentence,
}

/// What is worked out from the bowl.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct FactsText {
    pub(crate) in_a_glass: Sentence,
    pub(crate) glass: Sentence,
    pub(crate) glasses: Sentence,
    pub(crate) alcohol: Sentence,
    pub(crate) drinks: Sentence,
    pub(crate) standard: Sentence,
    /// As in `STANDARD_DRINKS`.
    pub(crate) regions: [Sentence; 6],
    pub(crate) grams: Sentence,
    pub(crate) comparison: Sentence,
    pub(crate) counted_fresh: Sentence,
    pub(crate) plain_sum: Sentence,
    pub(crate) per_glass: Sentence,
    pub(crate) shares: Sentence,
    pub(crate) units: Sentence,
    pub(crate) chilling: Sentence,
    /// By `Chilling`.
    pub(crate) chilled: [Sentence; 2],
    pub(crate) one_drink_only: Sentence,
    pub(crate) freezes: Sentence,
    pub(crate) freezes_below: Sentence,
}

/// Reaching a strength or a size.
#[cfg_attr(test, derive(Debug))]
pub(crate) struct SolveText {
    pub(crate) wanted: Sentence,
    pub(crate) by_changing: Sentence,
    pub(crate) new_mixer: Sentence,
    /// By `Moment`.
    pub(crate) moments: [Sentence; 2],
    pub(crate) more_or_less: [Sentence; 2],
    pub(crate) plain_amount: Sentence,
    pub(crate) use_it: Sentence,
    pub(crate) use_and_shop: Sentence,
    pub(crate) out_of_reach: Sentence,
    pub(crate) nothing_to_change: Sentence,
    pub(crate) already_too_much: Sentence,
    pub(crate) too_large: Sentence,
    /// By `Fit`.
    pub(crate) fits: [Sentence; 3],
    pub(crate) guests: Sentence,
    pub(crate) glasses_each: Sentence,
    pub(crate) it_holds: Sentence,
    pub(crate) i_have: Sentence,
    pub(crate) of_which: Sentence,
    pub(crate) unit: Sentence,
    pub(crate) as_now: Sentence,
    pub(crate) changing: [Sentence; 2],
    pub(crate) groups: [Sentence; 2],
    pub(crate) makes: Sentence,
    pub(crate) scaled_by: Sentence,
    pub(crate) counted_melted: Sentence,
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct ShoppingText {
    pub(crate) bottle: Sentence,
    pub(crate) in_millilitres: Sentence,
    pub(crate) price: Sentence,
    pub(crate) price_each: Sentence,
    pub(crate) left_over: Sentence,
    pub(crate) nothing_over: Sentence,
    pub(crate) total: Sentence,
    pub(crate) per_guest: Sentence,
    pub(crate) some_unpriced: Sentence,
    pub(crate) copy: Sentence,
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct PasteText {
    pub(crate) label: Sentence,
    pub(crate) example: Sentence,
    pub(crate) summary: Sentence,
    pub(crate) summary_with_questions: Sentence,
    pub(crate) not_an_ingredient: Sentence,
    /// By `Problem`.
    pub(crate) problems: [Sentence; 5],
    pub(crate) replace: Sentence,
    pub(crate) add: Sentence,
    pub(crate) too_many: Sentence,
    pub(crate) too_many_lines: Sentence,
    pub(crate) too_long: Sentence,
}

#[cfg_attr(test, derive(Debug))]
pub(crate) struct RecipesText {
    pub(crate) name: Sentence,
    pub(crate) save: Sentence,
    pub(crate) saved: Sentence,
    pub(crate) replaced: Sentence,
    pub(crate) full: Sentence,
    pub(crate) delete: Sentence,
    pub(crate) deleted: Sentence,
    pub(crate) unnamed: Sentence,
    pub(crate) yours: Sentence,
    pub(crate) ours: Sentence,
    pub(crate) new: Sentence,
    pub(crate) print: Sentence,
    pub(crate) copy: Sentence,
    /// A title line, then lines as the recipe reader takes them.
    pub(crate) starters: [Sentence; 5],
}
