//! One thing in the cupboard: a line that says how much there is, or its fields and questions.

use super::CupboardInput;
use crate::punch::pages::controls::name_field;
use crate::punch::pages::prices::{ItemFields, priced_size, write_package_size, write_sum};
use crate::punch::pages::{Formatter, Html, Message, picture, questions, rows};
use crate::punch::rules::bowl::{Origin, RowField, TypedNumber, cut_to_name_length};
use crate::punch::rules::cupboard::{Item, ItemField};
use crate::punch::rules::money::Currency;
use crate::punch::rules::{Amount, Kind, Locale, Unit};
use crate::ui::widgets::{button, el, labelled, segments, text_el};

#[derive(Clone)]
pub(crate) enum ItemEdit {
    Name(String),
    Typed(ItemField, String),
    /// `None` is an unknown unit, which changes nothing.
    Unit(Option<Unit>),
    Kind(Kind),
    /// The answers that are tapped: a number of bottles, a per cent, and a size in millilitres.
    Bottles(f64),
    Strength(f64),
    BottleSize(f64),
    HasAlcohol(bool),
}

impl ItemEdit {
    /// Whether it answers a question, which then goes away with its buttons.
    pub(super) fn is_answer(&self) -> bool {
        matches!(
            self,
            Self::Bottles(_) | Self::Strength(_) | Self::BottleSize(_)
        )
    }

    pub(super) fn apply(&self, item: &mut Item, locale: Locale) {
        match self {
            // A strength that the host has given is theirs to change, whatever the name becomes.
            Self::Name(name) if item.row.strength.origin == Origin::Typed => {
                item.row.name = cut_to_name_length(name);
            }
            Self::Name(name) => item.row.rename(&cut_to_name_length(name), locale, locale),
            Self::Typed(field, text) => *item.field_mut(*field) = TypedNumber::typed(text),
            Self::Unit(Some(unit)) => item.row.choose_unit(*unit, locale),
            Self::Unit(None) => {}
            Self::Kind(kind) => item.row.choose_kind(*kind),
            Self::Bottles(count) => item.set_amount(*count, Unit::Bottle),
            Self::Strength(percent) => item.row.set_answer(RowField::Strength, *percent, locale),
            Self::BottleSize(size) => item.set_package_size(*size),
            Self::HasAlcohol(has_alcohol) => item.row.set_has_alcohol(*has_alcohol),
        }
    }
}

fn edit(index: usize, edit: ItemEdit) -> Message {
    Message::Cupboard(CupboardInput::Edit(index, edit))
}

pub(super) struct ItemView<'a> {
    pub(super) item: &'a Item,
    pub(super) index: usize,
    pub(super) currency: Currency,
    pub(super) format: &'a Formatter<'a>,
}

impl ItemView<'_> {
    pub(super) fn view(&self, is_expanded: bool) -> Html {
        let element = if is_expanded {
            self.editor()
        } else {
            el("li.shut")
                .child(self.summary())
                .children(self.questions())
        };
        picture::with_colour_of(&self.item.row, element).flag("data-none", !self.item.has_some())
    }

    fn lacks_strength(&self) -> bool {
        self.item.row.kind == Kind::Liquid && self.item.row.percent().is_err()
    }

    fn summary(&self) -> Html {
        let (item, format) = (self.item, self.format);
        let words = &format.text.cupboard;
        let amount = match item.row.amount.count() {
            _ if !item.has_some() => words.none_left.to_owned(),
            Ok(count) => format.amount(Amount::without_size(count, item.row.unit)),
            Err(_) if item.row.kind == Kind::Garnish => words.some.to_owned(),
            Err(_) => "?".to_owned(),
        };
        let name = el("span.words")
            .child(text_el("bdi", &format.row_name(&item.row)))
            .text(" ")
            .child(text_el("small", &self.remarks().join(" · ")));
        button(
            "button",
            "",
            Message::Cupboard(CupboardInput::Expand(self.index)),
        )
        .aria_state("aria-expanded", false)
        .child(name)
        .text(" ")
        .child(text_el("b", &amount))
    }

    /// The strength, the size and the price, as far as they are known.
    fn remarks(&self) -> Vec<String> {
        let (item, format) = (self.item, self.format);
        let text = format.text;
        let marked = |figure: String, field: &TypedNumber| match field.origin {
            Origin::Assumed => text.paste.assumed.fill([&figure]),
            _ => figure,
        };
        let mut remarks = Vec::new();
        let mut fields = [ItemField::PackageSize, ItemField::Price].into_iter();
        if fields.any(|field| item.problem(field).is_some()) {
            remarks.push(text.punch.check_fields.to_owned());
        }
        match (item.row.kind, item.row.percent(), item.row.has_alcohol) {
            (Kind::Liquid, Ok(percent), _) if percent > 0.0 => {
                remarks.push(marked(format.label_percent(percent), &item.row.strength));
            }
            (Kind::Liquid, Ok(_), _) if item.row.strength.origin == Origin::Typed => {
                remarks.push(text.punch.no_alcohol.to_owned());
            }
            (_, _, Some(false)) => remarks.push(text.punch.no_alcohol.to_owned()),
            (_, _, Some(true)) => remarks.push(text.questions.some_alcohol.to_owned()),
            _ => {}
        }
        let is_size_relevant =
            item.is_counted_in_packages() || item.package_size.origin == Origin::Typed;
        if let Some(price) = item.price() {
            let price = write_sum(price, self.currency, text);
            remarks.push(match priced_size(item, format) {
                Some(size) => {
                    let size = marked(size, &item.package_size);
                    text.cupboard.priced.fill([&price, &size])
                }
                None => price,
            });
        } else if let (Ok(size), true) = (item.package_size(), is_size_relevant) {
            let size = write_package_size(size, item.unit(), format);
            remarks.push(marked(size, &item.package_size));
        }
        remarks
    }

    fn editor(&self) -> Html {
        let (item, index, format) = (self.item, self.index, self.format);
        let words = &format.text.cupboard;
        let fields = self.fields();
        let name = name_field(&item.row.name, move |name| {
            edit(index, ItemEdit::Name(name))
        });
        let unit_list = rows::unit_list(
            &item.row,
            move |unit| edit(index, ItemEdit::Unit(unit)),
            format,
        );
        let amount = fields.number(ItemField::Row(RowField::Amount), "");
        let strength = (item.row.kind == Kind::Liquid).then(|| {
            let field = fields.number(ItemField::Row(RowField::Strength), "%");
            field.view(format.text.punch.strength)
        });
        let needs_unit_size = item.row.needs_size() && !item.is_counted_in_packages();
        let unit_size = (needs_unit_size && item.unit() != Unit::Piece).then(|| {
            let field = fields.number(ItemField::Row(RowField::Size), "ml");
            field.view(format.size_label(item.row.unit))
        });
        let grid = el("div.fields")
            .child(labelled(words.name, name).flag("data-wide", strength.is_none()))
            .optional_child(strength)
            .child(el("div.left").child(amount.view(words.left)))
            .child(labelled(words.unit, unit_list))
            .optional_child(unit_size)
            .optional_child(fields.package_size())
            .child(fields.price());

        let input = |input| Message::Cupboard(input);
        let done = button("button", words.done, input(CupboardInput::Collapse(index)));
        let buttons = el("div.buttons").child(done).child(button(
            "button.danger",
            words.remove,
            input(CupboardInput::Remove(index)),
        ));
        el("li.item").child(
            el("div.further")
                .group(&format.row_name(&item.row))
                .child(grid)
                .child(el("div").children(self.questions()))
                .optional_child(self.alcohol_answer())
                .child(self.kind_and_taste())
                .child(buttons),
        )
    }

    fn fields(&self) -> ItemFields<'_> {
        ItemFields {
            item: self.item,
            index: self.index,
            on_typing: |index, field, text| edit(index, ItemEdit::Typed(field, text)),
            format: self.format,
        }
    }

    /// A question about what is not known, with its usual answers as buttons.
    fn questions(&self) -> Vec<Html> {
        let (item, index, format) = (self.item, self.index, self.format);
        let mut asked = Vec::new();
        let is_in_bottles = item.row.kind == Kind::Liquid && item.row.unit == Unit::Bottle;
        if item.row.amount.number().is_err() && item.row.kind != Kind::Garnish {
            asked.push(self.how_much(is_in_bottles));
        }
        if is_in_bottles && item.package_size.is_empty() && item.has_some() {
            let on_answer = |size| edit(index, ItemEdit::BottleSize(size));
            asked.extend(questions::about_field(
                &item.row,
                RowField::Size,
                &on_answer,
                format,
            ));
        } else if item.is_counted_in_packages() && item.package_size.is_empty() && item.has_some() {
            let name = format.row_name(&item.row);
            asked.push(text_el(
                "p.wrong",
                &format.text.cupboard.how_large.fill([&name]),
            ));
        }
        if self.lacks_strength() && item.has_some() {
            let on_answer = |percent| edit(index, ItemEdit::Strength(percent));
            asked.extend(questions::about_field(
                &item.row,
                RowField::Strength,
                &on_answer,
                format,
            ));
        }
        asked
    }

    /// The host's answer to "Is there alcohol in it?", if they have given one.
    fn alcohol_answer(&self) -> Option<Html> {
        self.item.row.has_alcohol?;
        let on_answer = |has_alcohol| edit(self.index, ItemEdit::HasAlcohol(has_alcohol));
        Some(questions::does_it_have_alcohol(
            &self.item.row,
            &on_answer,
            self.format,
        ))
    }

    fn how_much(&self, is_in_bottles: bool) -> Html {
        let words = &self.format.text.cupboard;
        let sentence = words.how_much.fill([&self.format.row_name(&self.item.row)]);
        if !is_in_bottles {
            return text_el("p.wrong", &sentence);
        }
        let answers =
            [(words.full, 1.0), (words.half, 0.5), (words.none, 0.0)].map(|(label, count)| {
                button("button", label, edit(self.index, ItemEdit::Bottles(count)))
            });
        questions::question(&sentence, answers.into())
    }

    fn kind_and_taste(&self) -> Html {
        let (index, row, text) = (self.index, &self.item.row, self.format.text);
        let kinds = segments(text.punch.kinds.iter(), row.kind, |kind| {
            edit(index, ItemEdit::Kind(kind))
        });
        let number = |field, suffix| self.fields().number(ItemField::Row(field), suffix);
        let flavour = rows::flavour_fields(row, &number, self.format);
        el("details")
            .child(text_el("summary", text.cupboard.taste_and_kind))
            .child(el("div.further").child(kinds).optional_child(flavour))
    }
}
