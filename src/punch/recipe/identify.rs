//! Which drink the words of a line name. The head noun decides, and a doubt is never dropped.

use super::Problem::{self, Unclear, UnknownDrink};
use super::class::Class;
use super::scan::{characters, scan};
use super::token::{Token, at, before, has, has_unbracketed, span, split};
use crate::punch::drinks::{Drink, Group};
use crate::punch::{Kind, Locale};

/// Drinks whose strengths differ by more than this factor cannot stand for each other.
const SIMILAR: f64 = 1.5;
/// A make may be further from its kind: Malibu is sold as rum.
const SIMILAR_MAKE: f64 = 2.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Identity {
    pub(super) drink: Option<&'static Drink>,
    pub(super) problem: Option<Problem>,
    /// "Non-alcoholic", whatever else it is.
    pub(super) alcohol_free: bool,
    /// Some word beside the drink is not one that we know.
    pub(super) strange: bool,
}

impl Identity {
    fn doubt(&mut self, doubtful: bool, problem: Problem) {
        problem.raise(doubtful, &mut self.problem);
    }

    fn substance(&self) -> Option<&'static Drink> {
        self.drink.filter(|drink| drink.kind != Kind::Garnish)
    }

    fn is_alcoholic(&self) -> bool {
        self.drink.is_some_and(|drink| drink.percent > 0.0)
    }
}

/// The drink of that name, if there is no doubt of it.
pub(crate) fn find_drink(name: &str, locale: Locale) -> Option<&'static Drink> {
    let name = Some(characters(name)).filter(|name| name.len() <= super::LONGEST_LINE)?;
    let (tokens, habits) = scan(&name, locale);
    let found = identify(&tokens, habits);
    let changed = has(&tokens, Class::DIGITS) || found.alcohol_free && found.is_alcoholic();
    found.drink.filter(|_| found.problem.is_none() && !changed)
}

pub(super) fn identify(tokens: &[Token], habits: Locale) -> Identity {
    let clauses = split(
        tokens,
        Class::OPEN
            | Class::CLOSE
            | Class::COMMA
            | Class::COLON
            | Class::PAUSE
            | Class::NOTE
            | Class::INSTEAD,
        true,
    );
    let names = if has_unbracketed(tokens, Class::NAME) {
        has_unbracketed
    } else {
        has
    };
    let main = clauses.iter().position(|clause| names(clause, Class::NAME));
    let mut found = choice(main.and_then(|main| clauses.get(main)).unwrap_or(&tokens));
    let mut offered = false;
    for (place, clause) in clauses.iter().enumerate() {
        // What follows ", or" is another recipe.
        offered &= !at(clause, 0).is(Class::CLOSE);
        offered |= Some(place) > main && has(span(clause, 0, 2), Class::OR | Class::INSTEAD);
        if Some(place) != main && !offered {
            remark(&mut found, clause);
        }
    }
    // American cider is apple juice, unless it is hard; British cider always is.
    // An American cordial may be a liqueur.
    let unknown = found.drink.is_none_or(|drink| match habits {
        Locale::EnUs => drink.is("cider") && !has(tokens, Class::HARD) || drink.is("cordial"),
        _ => habits == Locale::EnGb && drink.is("apple cider"),
    });
    if unknown {
        found.problem = Some(UnknownDrink);
    }
    found.problem = found
        .problem
        .filter(|problem| !found.alcohol_free || *problem != UnknownDrink);
    found
}

/// What a clause beside the main one changes: "(non-alcoholic)", "such as Cointreau", ", gin".
fn remark(found: &mut Identity, clause: &[Token]) {
    let other = choice(clause);
    let opener = at(clause, 0);
    let aside = opener.is(Class::NOTE) || opener.bracketed && !opener.is(Class::CLOSE);
    let alcoholic = found.is_alcoholic();
    if other.alcohol_free {
        // "Non-alcoholic if you like" is only an offer.
        let plain = !other.strange && !has(clause, Class::OR | Class::NOTE | Class::VAGUE);
        found.alcohol_free |= plain;
        found.doubt(!plain && alcoholic, Unclear);
    }
    found.doubt(
        has(
            clause,
            if alcoholic {
                Class::UNUSUAL
            } else {
                Class::HARD
            },
        ),
        UnknownDrink,
    );
    match (found.drink, other.substance()) {
        // "Base: rum", "Zorblax (peach liqueur)".
        (None, _) if opener.is(Class::COLON) || other.is_alcoholic() && !opener.is(Class::NOTE) => {
            *found = if other.drink.is_some() { other } else { *found };
        }
        (None, _) | (_, None) => {}
        (Some(drink), Some(named)) if alcoholic && named.percent > 0.0 => {
            let make = named.group == Group::Brand;
            found.doubt(
                !(aside || has(clause, Class::OR) || make != (drink.group == Group::Brand)),
                Unclear,
            );
            if make || drink.is("liqueur") || drink.is("wine") {
                found.drink = Some(named);
            }
        }
        // "Peach (or apricot) brandy".
        (Some(drink), Some(named)) if drink.kind == Kind::Garnish => {
            match opener.is(Class::CLOSE) && !named.is("juice") {
                true => *found = other,
                false => found.doubt(!(named.is("juice") || opener.is(Class::NOTE)), Unclear),
            }
        }
        (Some(drink), Some(named)) => {
            let example = aside || drink.group == named.group && has(clause, Class::OR);
            found.doubt(named.percent > 0.0 || !example, Unclear);
        }
    }
}

/// Of "a or b" the first counts, if the choice changes little; "a and b" is two drinks.
fn choice(clause: &[Token]) -> Identity {
    let mut found = Identity::default();
    for option in split(
        clause,
        Class::OR | Class::AND | Class::PLUS | Class::SLASH,
        true,
    ) {
        let (next, both) = (head(option), at(option, 0).is(Class::AND | Class::PLUS));
        match (found.substance(), next.substance()) {
            (Some(first), Some(second)) => {
                let differ =
                    !similar(first, second, SIMILAR) || found.alcohol_free != next.alcohol_free;
                found.doubt(both || differ, Unclear);
            }
            (Some(_), None) => found.doubt(both && next.strange && next.drink.is_none(), Unclear),
            // "Lemon or lime juice" shares its head.
            (None, _) => {
                let (lost, free) = (found.drink.is_none() && found.strange, found.alcohol_free);
                // "Crushed pineapple with juice" is mostly fruit.
                let canned = both && found.drink.is_some() && next.substance().is_some();
                if next.drink.is_some() || found.drink.is_none() {
                    found = next;
                }
                found.strange |= lost;
                found.doubt(lost && !found.is_alcoholic(), UnknownDrink);
                found.doubt(free || canned && has(clause, Class::SOLID), Unclear);
            }
        }
    }
    found
}

fn similar(one: &Drink, other: &Drink, factor: f64) -> bool {
    super::amount::within(one.percent, other.percent, factor)
}

/// One name, such as "Malibu coconut rum", read from left to right.
fn head(words: &[Token]) -> Identity {
    let mut found = Identity {
        alcohol_free: has(words, Class::FREE),
        ..Identity::default()
    };
    let last_alcohol = words.iter().rposition(Token::is_alcohol);
    let mut flavour = false;
    for (place, word) in words.iter().enumerate() {
        flavour |= word.is(Class::SOAKED);
        found.strange |= word.is(Class::UNKNOWN | Class::DISH);
        // Before an alcoholic drink, anything but a mixer only names its flavour.
        let counts = |drink: &&Drink| {
            Some(place) >= last_alcohol || drink.percent > 0.0 || drink.group == Group::Soda
        };
        if let Some(drink) = word.drink.filter(counts) {
            match found.drink.filter(|_| !flavour) {
                Some(first) => follow(&mut found, first, drink),
                None => found.drink = Some(drink),
            }
            // Drinks are named Honey and Ice in English only.
            let native = !word.languages.english && (drink.is("honey") || drink.kind == Kind::Ice);
            let wary = matches!(drink.group, Group::Wary | Group::Ice) && !native;
            found.doubt(found.strange && wary, UnknownDrink);
            flavour = false;
        }
    }
    let Some(drink) = found.drink else {
        found.strange |= has(words, Class::HARD);
        return found;
    };
    // After the drink a strange word may be the real head, but "Amaro Nonino" is only a bottling.
    let harmless = match drink.group {
        _ if drink.kind == Kind::Garnish => Class::UNKNOWN | Class::DISH | Class::SOAKED,
        Group::Brand => Class::UNKNOWN | Class::SOAKED,
        Group::Liqueur | Group::Bitters | Group::Wine => Class::UNKNOWN,
        Group::Soda
            if drink
                .names
                .english
                .starts_with(|c: char| c.is_ascii_uppercase()) =>
        {
            Class::UNKNOWN
        }
        Group::Juice => Class::DISH,
        _ => Class::empty(),
    };
    let heads = (Class::NAME | Class::DISH | Class::SOAKED) - harmless;
    let last = before(words, words.len(), !heads);
    let changed = has(
        words,
        if drink.percent > 0.0 {
            Class::UNUSUAL
        } else {
            Class::HARD
        },
    );
    found.doubt(!last.is(Class::DRINK) || changed, UnknownDrink);
    found
}

/// Two drinks in one name.
fn follow(found: &mut Identity, first: &'static Drink, second: &'static Drink) {
    let make = first.group == Group::Brand;
    let brewed = first.is("tea") || first.is("coffee") || first.is("espresso");
    let fruit = second.kind == Kind::Garnish;
    let (keep_first, clear) = match (first.percent > 0.0, second.percent > 0.0) {
        // "Amaretto liqueur" is amaretto, but "whisky liqueur" is no whisky.
        (true, true) if second.is("liqueur") => (first.group != Group::Spirit, true),
        (true, true) if make || second.group == Group::Brand => {
            (make, similar(first, second, SIMILAR_MAKE))
        }
        (true, true) if second.is("wine") && first.group == Group::Wine => (true, true),
        (true, true) if second.group == Group::Bitters => {
            (second.is("bitters"), first.group == second.group)
        }
        (true, true) => (
            !first.is("wine") && !first.is("rum"),
            similar(first, second, SIMILAR),
        ),
        // "Absolut Vanilla" is a flavour; "vodka cranberry" and "rum cherries" may be anything.
        // Koskenkorva's flavours are mostly liqueurs.
        (true, false) => (
            true,
            make && !first.is("Koskenkorva") && (fruit || second.is("cream"))
                || fruit && first.group == Group::Beer,
        ),
        // "Coffee liqueur", but "cola vodka".
        (false, true) => (false, second.group == Group::Liqueur || brewed),
        _ if second.is("powder") || second.is("tea bag") => (first.kind == Kind::Sugar, true),
        // "Fanta orange", "Pepsi Twist" and "juice of a lemon", but "coffee beans".
        _ if fruit && first.kind != Kind::Garnish => (!brewed || second.group != Group::Cut, true),
        _ => (
            false,
            second.kind != Kind::Sugar || first.kind != Kind::Liquid,
        ),
    };
    found.drink = Some(if keep_first { first } else { second });
    found.doubt(!clear, Unclear);
}
