//! Whose measures and standard drink the host goes by.

use crate::pages::Context;
use crate::punch::{Locale, physics::Region};
use crate::saved::setting;

/// The browser's own variety of the page's language, if it names one.
pub(super) fn locale(cx: &Context) -> Locale {
    let tags = cx.host.languages();
    let in_language = tags
        .iter()
        .map(String::as_str)
        .filter(|tag| tag.starts_with(cx.text.tag));
    let locale = in_language.chain([cx.text.tag]).find_map(Locale::from_tag);
    locale.unwrap_or(Locale::EnUs)
}

/// Until one is chosen, the country of the browser's first language: `fi` alone is Finland, and
/// `ko` Korea.
pub(super) fn region(cx: &mut Context) -> Region {
    let of_browser = |cx: &Context| {
        let first = cx.host.languages().first()?.to_ascii_lowercase();
        match first.rsplit('-').next()? {
            "ko" => Some(Region::Korea),
            code => Region::with_code(code),
        }
    };
    let chosen = setting::REGION.get(&mut cx.store);
    chosen.or_else(|| of_browser(cx)).unwrap_or(Region::World)
}
