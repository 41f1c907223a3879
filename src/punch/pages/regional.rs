//! The user's locale, standard drink, units and currency. Each comes from a setting if they have chosen one,
//! and otherwise from the browser's list of preferred languages.

use crate::punch::records::settings;
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::money::{Currency, split_off_currency};
use crate::punch::rules::{Locale, bowl::UnitSystem, physics::Region};
use crate::shell::Context;

/// The page's language, in the browser's variety of it if there is one, such as British English.
pub(super) fn locale(cx: &Context) -> Locale {
    let page_language = cx.text.tag;
    let browser_languages = cx.host.languages();
    browser_languages
        .iter()
        .map(String::as_str)
        .filter(|tag| tag.starts_with(page_language))
        .chain([page_language])
        .find_map(Locale::from_tag)
        .unwrap_or(Locale::EnUs)
}

/// The country whose standard drink is used.
pub(super) fn region(cx: &mut Context) -> Region {
    let chosen = settings::REGION.get(&mut cx.store);
    chosen
        .or_else(|| browser_region(cx))
        .unwrap_or(Region::World)
}

/// The units that a new bowl is measured in.
pub(super) fn unit_system(cx: &mut Context) -> UnitSystem {
    if let Some(chosen) = settings::UNITS.get(&mut cx.store) {
        chosen
    } else if browser_region(cx) == Some(Region::UnitedStates) && locale(cx) == Locale::EnUs {
        UnitSystem::Us
    } else {
        UnitSystem::Metric
    }
}

/// The currency that was chosen, or else the one that a price was typed in, or else the browser's.
pub(super) fn currency(cupboard: &Cupboard, cx: &mut Context) -> Currency {
    let mut prices = cupboard.items.iter().map(|item| &item.price.text);
    let typed = prices.find_map(|price| split_off_currency(price));
    settings::CURRENCY
        .get(&mut cx.store)
        .or(typed.map(|(_, currency)| currency))
        .unwrap_or_else(|| Currency::of_country(&browser_country(cx)))
}

fn browser_region(cx: &Context) -> Option<Region> {
    Region::with_code(&browser_country(cx))
}

/// The country in the browser's first language tag, such as the `us` of `en-US`. A bare `fi` is
/// also Finland's code, but a bare `ko` is not Korea's, so it needs a case of its own.
fn browser_country(cx: &Context) -> String {
    let languages = cx.host.languages();
    let last_part = languages.first().and_then(|tag| tag.rsplit('-').next());
    match last_part.unwrap_or_default().to_ascii_lowercase() {
        code if code == "ko" => "kr".to_owned(),
        code => code,
    }
}
