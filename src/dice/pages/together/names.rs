//! Turns the names that people have typed into names that can be shown and told apart.

use crate::dice::rules::evening::Evening;
use crate::input::{bidi_isolated, without_invisible};
use crate::text::Text;

/// Returns a name for each of the evening's people. Someone who has given none is "Player 3", and a
/// second Aino is "Aino (2)".
pub(crate) fn display_names(evening: &Evening, text: &Text) -> Vec<String> {
    let mut names = Vec::new();
    for (id, person) in evening.people.iter().enumerate() {
        if evening.left_without_playing(id) {
            // This person is shown nowhere, and must not cause a number after another's name.
            names.push(String::new());
            continue;
        }
        let visible = without_invisible(&person.name);
        let words: Vec<_> = visible.split_whitespace().collect();
        let name = if words.is_empty() {
            text.dice.unnamed_player.fill([&(id + 1)])
        } else {
            bidi_isolated(&words.join(" "))
        };
        names.push(made_unique(&name, &names, text));
    }
    names
}

fn made_unique(name: &str, taken: &[String], text: &Text) -> String {
    let mut unique = name.to_owned();
    let mut number = 1;
    while taken
        .iter()
        .any(|other| other.eq_ignore_ascii_case(&unique))
    {
        number += 1;
        unique = text.together.repeated_name.fill([&name, &number]);
    }
    unique
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_names_look_alike() {
        let typed = ["Aino", " aino\u{200b}", "Aino (2)", "", "Player  4", "Aino"];
        let mut evening = Evening::of_two(Default::default());
        (2..typed.len()).for_each(|_| evening.add_person());
        for (person, name) in evening.people.iter_mut().zip(typed) {
            person.name = name.into();
        }
        let shown = [
            "Aino",
            "aino (2)",
            "Aino (2) (2)",
            "Player 4",
            "Player 4 (2)",
            "Aino (3)",
        ];
        assert_eq!(display_names(&evening, crate::text::LANGUAGES[0]), shown);
    }
}
