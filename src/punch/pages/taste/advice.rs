//! Tells the user how to mend a bowl that is too sweet or too sour, with a button that does it.

use crate::punch::pages::ingredient_list::ingredient_list;
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::{Formatter, Html, Message};
use crate::punch::rules::bowl::{Bowl, Fix, Mixture, Remedy, SqueezedFruit};
use crate::punch::rules::taste::Taste;
use crate::text::FixText;
use crate::ui::widgets::{button, el, text_el};

/// If a fix leaves less than this share of the strength, the advice gives the new strength.
const MUCH_WEAKER: f64 = 0.9;

/// Returns `None` if the bowl has no fault, or no fix can be found.
pub(super) fn view(open: &OpenBowl, format: &Formatter) -> Option<Html> {
    let text = &format.text.taste;
    let before = open.mixture()?;
    let fault = before.taste()?;
    let sentences = match fault {
        Taste::TooSweet => &text.too_sweet,
        Taste::TooSour => &text.too_sour,
        Taste::Balanced | Taste::Dry => return None,
    };
    let Fix { remedy, fixed } = open.bowl.fix(format.locale)?;
    let new_strength = new_strength(before, &fixed, format);
    let apply = |label| button("button.primary", label, Message::ApplyFix(Box::new(fixed)));

    Some(match remedy {
        Remedy::Add {
            additions,
            as_fruit,
        } => {
            // The sentences about fruit say "Too sweet", because juice is the cure for that alone.
            let in_fruit = match as_fruit {
                Some(squeezed) if fault == Taste::TooSweet => add_juice_sentence(&squeezed, format),
                _ => None,
            };
            let sentence = in_fruit.or_else(|| add_sentence(&additions, sentences, format))?;
            el("div.fix")
                .child(
                    text_el("p", &sentence)
                        .text(" ")
                        .optional_child(new_strength),
                )
                .child(apply(text.add_it))
        }
        Remedy::ChangeAmounts(changed_rows) => el("div.fix.changes")
            .child(text_el("p", sentences.change_amounts))
            .child(ingredient_list(&changed_rows, format))
            .optional_child(new_strength)
            .child(apply(text.use_amounts)),
    })
}

/// "Too sour: add 100 g of sugar." A fix adds one or two things, and any other number gives `None`.
fn add_sentence(additions: &Bowl, sentences: &FixText, format: &Formatter) -> Option<String> {
    match &written_rows(additions, format)?[..] {
        [only] => Some(sentences.add_one.fill([&only.amount, &only.name])),
        [first, second] => {
            Some(
                sentences
                    .add_two
                    .fill([&first.amount, &first.name, &second.amount, &second.name]),
            )
        }
        _ => None,
    }
}

/// "Too sweet: add the juice of 2 lemons." Returns `None` for a fruit that has no such sentence.
fn add_juice_sentence(squeezed: &SqueezedFruit, format: &Formatter) -> Option<String> {
    let sentences = format.fruit_text(squeezed.fruit)?;
    let count = squeezed.count;
    Some(
        match written_rows(&squeezed.other_additions, format)?.first() {
            Some(other) => sentences
                .add_juice_and_more
                .fill([&count, &other.amount, &other.name]),
            None => sentences.add_juice.fill([&count]),
        },
    )
}

struct WrittenRow {
    amount: String,
    name: String,
}

fn written_rows(bowl: &Bowl, format: &Formatter) -> Option<Vec<WrittenRow>> {
    let contents = bowl.contents()?;
    let rows = contents.rows.iter().map(|row| WrittenRow {
        amount: format.amount_to_pour(bowl, row),
        name: format.row_name(&bowl.rows[row.index]),
    });
    Some(rows.collect())
}

/// The volume and strength after the fix, if it makes the bowl much weaker.
fn new_strength(before: Mixture, fixed: &Bowl, format: &Formatter) -> Option<Html> {
    let after = fixed.mixture()?;
    if after.percent() >= before.percent() * MUCH_WEAKER {
        return None;
    }
    let volume = format.volume(after.millilitres());
    let percent = format.percent(after.percent());
    Some(text_el(
        "small",
        &format.text.top_up.result.fill([&volume, &percent]),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::punch::rules::bowl::{TypedNumber, UnitSystem};
    use crate::punch::rules::{Locale, recipe};
    use crate::store::Saved;
    use crate::text::language;

    fn pasted(lines: &str) -> Bowl {
        Bowl::from_recipe(&recipe::read(lines, Locale::EnGb).unwrap(), Locale::EnGb)
    }

    fn advice_in(language_tag: &str, bowl: &Bowl) -> String {
        let format = Formatter {
            text: language(language_tag).unwrap(),
            locale: Locale::from_tag(language_tag).unwrap(),
            system: UnitSystem::Metric,
        };
        let mut advice = view(&OpenBowl::from_link(&bowl.to_record("")).unwrap(), &format).unwrap();
        advice.find("p").unwrap().0.children[0].0.text.clone()
    }

    #[test]
    fn one_lemon_has_a_sentence_of_its_own() {
        // This has 18.2 g of sugar in 100 ml. It takes 43 ml of lemon juice, and a lemon gives 45.
        let bowl = pasted("400 ml water\n82 g sugar");
        assert_eq!(
            advice_in("en", &bowl),
            "Too sweet: add the juice of a lemon."
        );
        assert_eq!(
            advice_in("fi", &bowl),
            "Liian makea. Lisää: yhden sitruunan mehu."
        );
        assert_eq!(
            advice_in("ko", &bowl),
            "너무 달아요. 레몬 1개를 짜 넣으세요."
        );

        let tripled = pasted("1200 ml water\n246 g sugar");
        assert_eq!(
            advice_in("en", &tripled),
            "Too sweet: add the juice of 3 lemons."
        );
    }

    #[test]
    fn the_juice_of_a_fruit_with_no_sentence_is_given_as_a_volume() {
        // With these figures the orange juice is the bowl's sour, and one orange gives the 80 ml.
        let mut bowl = pasted("800 ml water\n160 g sugar\n1 ml orange juice");
        bowl.rows[2].sugar = TypedNumber::typed("2");
        bowl.rows[2].acid = TypedNumber::typed("6");
        let advice = advice_in("en", &bowl).replace('\u{a0}', " ");
        assert_eq!(advice, "Too sweet: add 80 ml of orange juice.");
    }
}
