//! The party's shopping list, with its ticks, its prices and its total.

use super::message::{PartyEdit, PartyInput};
use super::purchase::PurchaseWords;
use super::{PartyPage, budget, steps};
use crate::punch::pages::controls::checkbox;
use crate::punch::pages::prices::{ItemFields, currency_list, write_sum};
use crate::punch::pages::{Formatter, Html};
use crate::punch::rules::cupboard::{Item, ItemField};
use crate::punch::rules::money::Currency;
use crate::punch::rules::party::Plan;
use crate::punch::rules::shopping::{Purchase, ShoppingList};
use crate::shell::NoticePlace;
use crate::ui::widgets::{self, button, el, panel, text_el};

pub(super) fn view(page: &PartyPage, plan: &Plan, format: &Formatter) -> Html {
    let words = &format.text.list;
    let purchases = plan.list.purchases.iter().enumerate();
    let (to_buy, at_home): (Vec<_>, Vec<_>) = purchases.partition(|(_, it)| it.packages > 0.0);
    let about = if to_buy.is_empty() {
        words.nothing_to_buy
    } else {
        words.about
    };
    let lines = to_buy
        .iter()
        .map(|(index, purchase)| line(page, plan, *index, purchase, format));
    let extra_ice = steps::extra_ice(plan, format).map(|sentence| text_el("p.hint", &sentence));

    let enough_at_home = (!at_home.is_empty()).then(|| {
        let lines = at_home.iter().map(|(index, purchase)| {
            let words = page.words_for(purchase, format);
            el("li")
                .text(&words.name())
                .text(" ")
                .child(text_el("small", &words.explanation()))
                .optional_child(swap_button(*index, &words))
        });
        el("details.at-home")
            .child(text_el(
                "summary",
                &words.enough_at_home.fill([&at_home.len()]),
            ))
            .child(el("ol").children(lines))
    });
    let toggle_prices = PartyInput::ShowPrices(!page.shows_prices).into();
    let about_prices = page.shows_prices.then(|| {
        el("div.fields")
            .child(currency_list(page.settings.currency, format.text))
            .child(text_el("p.hint", words.prices_about))
    });
    let total = total_sentences(page, &plan.list, format).map(|(sums, not_counted)| {
        el("div.answer.total")
            .child(text_el("p.headline", &sums))
            .optional_child(not_counted.map(|sentence| text_el("p", &sentence)))
    });
    panel(words.title)
        .child(text_el("p.hint", about))
        .child(el("ol.purchases").children(lines))
        .optional_child(extra_ice)
        .optional_child(enough_at_home)
        .child(widgets::switch(
            words.prices,
            page.shows_prices,
            toggle_prices,
        ))
        .optional_child(about_prices)
        .optional_child(total)
        .child(budget::view(page, plan, format))
        .child(NoticePlace::Panel.view())
}

impl PartyPage {
    pub(super) fn words_for<'a>(
        &'a self,
        purchase: &'a Purchase,
        format: &'a Formatter,
    ) -> PurchaseWords<'a> {
        PurchaseWords {
            purchase,
            ticked_packages: self.open.party.ticked_packages(purchase),
            cupboard: &self.outcome.inputs.cupboard,
            currency: self.settings.currency,
            format,
        }
    }
}

fn line(
    page: &PartyPage,
    plan: &Plan,
    index: usize,
    purchase: &Purchase,
    format: &Formatter,
) -> Html {
    let words = page.words_for(purchase, format);
    let cost = match words.cost() {
        Some(cost) => cost,
        None if plan.list.has_prices() => format.text.list.no_price.to_owned(),
        None => String::new(),
    };
    let is_ticked = page.open.party.is_ticked(purchase);
    let tick = checkbox(&words.name(), is_ticked, PartyEdit::Tick(index).into())
        .text(" ")
        .child(text_el("b", &words.to_buy()))
        .text(" ")
        .child(text_el("small", &words.explanation()))
        .text(" ")
        .child(text_el("small.cost", &cost));

    let item = purchase.item_to_price(words.cupboard);
    let has_wrong_field = [ItemField::PackageSize, ItemField::Price]
        .into_iter()
        .any(|field| item.problem(field).is_some());
    let fields = (page.shows_prices || has_wrong_field)
        .then(|| price_fields(&item, index, format).group(&words.name()));
    el("li")
        .key(index)
        .child(tick)
        .optional_child(swap_button(index, &words))
        .optional_child(fields)
}

/// Offers a like-for-like item from the cupboard, or to stop using one.
fn swap_button(index: usize, words: &PurchaseWords) -> Option<Html> {
    let (purchase, format) = (words.purchase, words.format);
    let label = if purchase.is_swapped {
        format.text.list.buy_after_all.fill([&words.name()])
    } else {
        let own = &words.cupboard.items[purchase.similar_item?].row;
        format.text.list.use_own.fill([&format.row_name(own)])
    };
    let swap = PartyInput::EditWithUndo(PartyEdit::Swap(index));
    Some(button("button.quiet.swap", &label, swap.into()))
}

fn price_fields(item: &Item, index: usize, format: &Formatter) -> Html {
    let fields = ItemFields {
        item,
        index,
        on_typing: |index, field, text| PartyInput::Priced(index, field, text).into(),
        format,
    };
    el("div.fields")
        .optional_child(fields.package_size())
        .child(fields.price())
}

/// The sum of the costs as they are shown, so that anyone who adds them up gets the same.
pub(super) fn shown_total(list: &ShoppingList, currency: Currency) -> f64 {
    let costs = list.to_buy().filter_map(Purchase::cost);
    costs.fold(0.0, |total, cost| total + currency.round(cost))
}

/// Names what has no price. Returns `None` if everything has one.
pub(super) fn not_counted(list: &ShoppingList, format: &Formatter) -> Option<String> {
    let names = format.need_names(list.unpriced().map(|purchase| &purchase.need));
    (!names.is_empty()).then(|| format.text.list.not_counted.fill([&names]))
}

/// The total with the cost for each guest, and what they leave out. Returns `None` if nothing that
/// must be bought has a price.
pub(super) fn total_sentences(
    page: &PartyPage,
    list: &ShoppingList,
    format: &Formatter,
) -> Option<(String, Option<String>)> {
    if !list.has_prices() {
        return None;
    }
    let (text, currency) = (format.text, page.settings.currency);
    let total = shown_total(list, currency);
    let mut sums = text.list.total.fill([&write_sum(total, currency, text)]);
    if let Ok(Some(guests)) = page.open.party.guests() {
        let each = write_sum(total / f64::from(guests.all), currency, text);
        sums = [sums, text.list.per_guest.fill([&each, &guests.all])].join(" ");
    }
    Some((sums, not_counted(list, format)))
}
