//! The cupboard's page. One half takes lines such as "half a bottle of gin" and lists what the host
//! has. The other half, `ideas`, says what can be made of it.

mod ideas;
mod item;

use super::prices::currency_list;
use super::{Formatter, Html, Message, page_links, regional, saved_bowls};
use crate::input::first_characters;
use crate::punch::records::bowls::Choice;
use crate::punch::records::{bowls, cupboard, old_lists, settings};
use crate::punch::routes;
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, UnitSystem};
use crate::punch::rules::cupboard::{Cupboard, Ideas, MAX_ITEMS, ReadLines, read_lines};
use crate::punch::rules::money::Currency;
use crate::punch::rules::recipe::{LimitExceeded, MAX_TEXT_BYTES};
use crate::shell::{Context, Effect, Notice, NoticePlace, Page, Speech};
use crate::store::setting::SettingText;
use crate::text::Text;
use crate::ui::widgets::{button, el, heading, labelled, segments, text_area, text_el};
use item::ItemView;

pub(super) use item::ItemEdit;

/// The id under which the tab keeps the lines that have not been put in yet.
const LINES_ID: &str = "cupboard-lines";
const IDEAS_AT_A_TIME: usize = 6;
/// A notice names only this many of the things that were put in.
const MAX_NAMED_ITEMS: usize = 8;

#[derive(Clone)]
pub(crate) enum CupboardInput {
    Show(Half),
    Lines(String),
    AddLines,
    /// A `usize` is the index of an item.
    Expand(usize),
    Collapse(usize),
    Edit(usize, ItemEdit),
    Remove(usize),
    /// Puts the cupboard and the lines back as they were, if the cupboard is still `after`.
    Undo {
        before: Cupboard,
        after: Cupboard,
        lines: String,
    },
    ShowMoreIdeas,
    OpenIdea(Box<Bowl>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Half {
    Items,
    Ideas,
}

pub(in crate::punch) struct CupboardPage {
    cupboard: Cupboard,
    lines: String,
    /// The index of the item whose fields are shown.
    expanded: Option<usize>,
    /// The index of the item that the user last worked on, which gets the focus.
    active: Option<usize>,
    /// It is `None` while the items are shown, because finding ideas is slow.
    ideas: Option<Ideas>,
    ideas_shown: usize,
    locale: Locale,
    system: UnitSystem,
    currency: Currency,
}

impl CupboardPage {
    pub(in crate::punch) fn open(cx: &mut Context) -> Self {
        old_lists::move_out_of_stored_bowls(&mut cx.store);
        let lines = cx.tab_store.load(LINES_ID);
        let cupboard = cupboard::load(&mut cx.store);
        Self {
            currency: regional::currency(&cupboard, cx),
            cupboard,
            lines: lines.map(|SettingText(text)| text).unwrap_or_default(),
            expanded: None,
            active: None,
            ideas: None,
            ideas_shown: IDEAS_AT_A_TIME,
            locale: regional::locale(cx),
            system: regional::unit_system(cx),
        }
    }

    fn formatter<'a>(&self, text: &'a Text) -> Formatter<'a> {
        Formatter {
            text,
            locale: self.locale,
            system: self.system,
        }
    }

    fn save(&mut self, changed: Cupboard, cx: &mut Context) {
        cupboard::save(&changed, &mut cx.store);
        cx.effects.push(Effect::Persist);
        self.cupboard = changed;
    }

    fn set_lines(&mut self, lines: String, cx: &mut Context) {
        // The text is refused past its limit, so there is no need to keep much more than that.
        let kept = first_characters(&lines, MAX_TEXT_BYTES + 1).to_owned();
        cx.tab_store.save(LINES_ID, &SettingText(kept));
        self.lines = lines;
    }

    /// Saves a change, and shows a notice with an Undo button.
    fn save_with_undo(&mut self, changed: Cupboard, notice: Notice, cx: &mut Context) {
        let undo = Self::undo(Message::Cupboard(CupboardInput::Undo {
            before: self.cupboard.clone(),
            after: changed.clone(),
            lines: self.lines.clone(),
        }));
        self.save(changed, cx);
        cx.notice_place = NoticePlace::Panel;
        cx.notify(notice.with_action(undo));
    }

    fn add_lines(&mut self, cx: &mut Context) {
        cx.notice_place = NoticePlace::Panel;
        let ReadLines { items, left_out } = match read_lines(&self.lines, self.system, self.locale)
        {
            Ok(read) => read,
            Err(limit) => return refuse(limit, cx),
        };
        let mut changed = self.cupboard.clone();
        let Some(indexes) = changed.add_all(items) else {
            return refuse(LimitExceeded::Ingredients, cx);
        };
        if !indexes.is_empty() {
            let format = self.formatter(cx.text);
            let named = indexes.iter().take(MAX_NAMED_ITEMS);
            let mut names: Vec<_> = named
                .map(|index| format.row_name(&changed.items[*index].row))
                .collect();
            if indexes.len() > MAX_NAMED_ITEMS {
                names.push("…".to_owned());
            }
            let added = move |text: &Text| text.cupboard.added.fill([&names.join(", ")]);
            self.save_with_undo(changed, Notice::temporary(added), cx);
        }
        if !left_out.is_empty() {
            cx.notify(Notice::temporary(|text| text.cupboard.left_out));
        }
        self.set_lines(left_out.join("\n"), cx);
    }

    fn remove(&mut self, index: usize, cx: &mut Context) {
        if index >= self.cupboard.items.len() {
            return;
        }
        let mut changed = self.cupboard.clone();
        let name = self
            .formatter(cx.text)
            .row_name(&changed.items.remove(index).row);
        let taken_out = move |text: &Text| text.punch.taken_out.fill([&name]);
        self.save_with_undo(changed, Notice::temporary(taken_out), cx);
        self.expanded = None;
        cx.effects.push(Effect::Focus("[data-newest] button"));
    }

    fn edit(&mut self, index: usize, edit: &ItemEdit, cx: &mut Context) {
        let mut changed = self.cupboard.clone();
        let Some(item) = changed.items.get_mut(index) else {
            return;
        };
        edit.apply(item, self.system.shop_locale(self.locale));
        self.save(changed, cx);
        self.active = Some(index);
        if edit.is_answer() {
            cx.effects.push(Effect::Focus("[data-active] button"));
        }
    }

    fn find_ideas(&mut self, cx: &mut Context) {
        let saved = bowls::all(&mut cx.store).into_iter().rev();
        let mut recipes: Vec<_> = saved.map(|(_, bowl)| bowl).collect();
        for starter in saved_bowls::starters(cx) {
            if !recipes.contains(&starter) {
                recipes.push(starter);
            }
        }
        let mut ideas = self.cupboard.ideas(&recipes, self.system, self.locale);
        if let Some(composed) = &mut ideas.composed {
            cx.text
                .ideas
                .composed_name
                .clone_into(&mut composed.bowl.name);
        }
        self.ideas = Some(ideas);
    }

    fn items_view(&self, format: &Formatter) -> Html {
        let words = &format.text.cupboard;
        let on_typing = |text| Message::Cupboard(CupboardInput::Lines(text));
        let area = text_area(words.lines, &self.lines, on_typing)
            .attr("rows", "3")
            .attr("placeholder", words.example);
        let add = button(
            "button.primary",
            words.add,
            Message::Cupboard(CupboardInput::AddLines),
        )
        .flag("disabled", self.lines.trim().is_empty());
        let entry = el("section.panel")
            .child(labelled(words.lines, area.attr("data-focus", "")))
            .child(add)
            .child(text_el("p.hint", words.about))
            .child(NoticePlace::Panel.view());

        let newest_first = self.cupboard.items.iter().enumerate().rev();
        let items = newest_first.map(|(index, item)| {
            let view = ItemView {
                item,
                index,
                currency: self.currency,
                format,
            };
            view.view(self.expanded == Some(index))
                .key(index)
                .flag("data-active", self.active == Some(index))
        });
        let has_items = !self.cupboard.items.is_empty();
        let foot = has_items.then(|| {
            el("div.side")
                .child(text_el("p.hint", words.answers_about))
                .child(el("div.fields").child(currency_list(self.currency, format.text)))
        });
        el("div.side")
            .child(entry)
            .child(el("div.ingredients").child(el("ol").children(items)))
            .optional_child(foot)
    }
}

fn refuse(limit: LimitExceeded, cx: &mut Context) {
    cx.notify(Notice::temporary(move |text| match limit {
        LimitExceeded::Text => text.cupboard.too_long.fill([&(MAX_TEXT_BYTES / 1000)]),
        LimitExceeded::Ingredients => text.cupboard.too_many.fill([&MAX_ITEMS]),
    }));
}

impl Page for CupboardPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.cupboard.title.to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        let stored = cupboard::load(&mut cx.store);
        let settings = (regional::locale(cx), regional::unit_system(cx));
        let has_changed = stored != self.cupboard || settings != (self.locale, self.system);
        if stored.items.len() < self.cupboard.items.len() {
            self.expanded = None;
        }
        self.cupboard = stored;
        (self.locale, self.system) = settings;
        self.currency = regional::currency(&self.cupboard, cx);
        if has_changed && self.ideas.is_some() {
            self.find_ideas(cx);
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        let input = match message {
            Message::Cupboard(input) => input,
            Message::SetCurrency(currency) => {
                self.currency = currency;
                return settings::CURRENCY.set(&mut cx.store, &currency);
            }
            _ => return,
        };
        match input {
            CupboardInput::Show(Half::Items) => self.ideas = None,
            CupboardInput::Show(Half::Ideas) => {
                self.find_ideas(cx);
                let first = Speech::TextOf(".ideas");
                cx.effects.push(Effect::Announce(first));
            }
            CupboardInput::Lines(lines) => self.set_lines(lines, cx),
            CupboardInput::AddLines => self.add_lines(cx),
            CupboardInput::Expand(index) => {
                (self.expanded, self.active) = (Some(index), Some(index));
                cx.effects.push(Effect::Focus("[data-active] .left input"));
            }
            CupboardInput::Collapse(index) => {
                self.expanded = None;
                self.active = Some(index);
                cx.effects.push(Effect::Focus("[data-active] button"));
            }
            CupboardInput::Edit(index, edit) => self.edit(index, &edit, cx),
            CupboardInput::Remove(index) => self.remove(index, cx),
            // If another tab has changed the cupboard since, undoing would throw its work away.
            CupboardInput::Undo { after, .. } if after != self.cupboard => {}
            CupboardInput::Undo { before, lines, .. } => {
                self.save(before, cx);
                self.set_lines(lines, cx);
            }
            CupboardInput::ShowMoreIdeas => self.ideas_shown += IDEAS_AT_A_TIME,
            CupboardInput::OpenIdea(bowl) => {
                if let Some(id) = saved_bowls::find_or_add(&bowl, cx) {
                    saved_bowls::open(&Choice::Kept(id), cx);
                }
            }
        }
        self.currency = regional::currency(&self.cupboard, cx);
    }

    fn view(&self, text: &Text) -> Html {
        let format = &self.formatter(text);
        let (half, content) = match &self.ideas {
            Some(ideas) => (
                Half::Ideas,
                ideas::view(ideas, self.ideas_shown, &self.cupboard, format),
            ),
            None => (Half::Items, self.items_view(format)),
        };
        let halves = [
            (Half::Items, text.cupboard.have),
            (Half::Ideas, text.ideas.title),
        ];
        let on_pick = |half| Message::Cupboard(CupboardInput::Show(half));
        el("div.cupboard")
            .child(heading(text.cupboard.title))
            .child(segments(halves, half, on_pick))
            .child(content.key(half as usize))
            .child(page_links::view(&routes::CUPBOARD, text))
    }
}
