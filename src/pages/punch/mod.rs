//! The punch workbench. The first screen is the bowl and its rows; each tool is one tap away.

mod customs;
mod edit;
mod facts;
mod field;
mod form;
mod message;
mod picture;
mod rows;
mod tools;
mod words;

use super::widgets::{self, button, el, heading, icon_button, say};
use super::{Context, Effect, Notice, Page};
use crate::program::Program;
use crate::punch::Locale;
use crate::punch::bowl::{Bowl, Contents};
use crate::punch::physics::Region;
use crate::route::Route;
use crate::saved::link::{self, Shared};
use crate::saved::{WORKING_BOWL, setting};
use crate::text::Text;
use edit::Edit;
use message::{Html, Message};
use rows::Rows;
use tools::Tools;
use words::Words;

const UNDO_STEPS: usize = 100;

pub(super) struct PunchPage {
    bowl: Bowl,
    /// Worked out once for each change of the bowl.
    contents: Option<Contents>,
    /// A shared bowl can be played with, but is not saved over the host's own.
    is_shared: bool,
    undo: Vec<Bowl>,
    last_edit: Option<Edit>,
    /// The row whose amount has only just been typed.
    open_unit: Option<usize>,
    /// Counts the times that rows have changed places. They then get new elements, so that a
    /// second tap on Remove does not meet the next row's button.
    shuffles: usize,
    opened_row: Option<usize>,
    tools: Tools,
    locale: Locale,
    region: Region,
}

impl PunchPage {
    pub(super) fn open(shared: Option<Bowl>, cx: &mut Context) -> Self {
        let is_shared = shared.is_some();
        let bowl = shared.unwrap_or_else(|| working_bowl(cx));
        Self {
            is_shared,
            contents: bowl.contents(),
            bowl,
            undo: Vec::new(),
            last_edit: None,
            open_unit: None,
            shuffles: 0,
            opened_row: None,
            tools: Tools::default(),
            locale: customs::locale(cx),
            region: customs::region(cx),
        }
    }

    fn words<'a>(&self, text: &'a Text) -> Words<'a> {
        Words {
            text,
            locale: self.locale,
            system: self.bowl.system,
        }
    }

    fn load(&mut self, cx: &mut Context) {
        if self.is_shared {
            return;
        }
        let saved = working_bowl(cx);
        if saved != self.bowl {
            // Another tab's work, which an undo here must not take back.
            self.contents = saved.contents();
            self.bowl = saved;
            self.undo.clear();
            self.shuffle();
        }
    }

    fn remember(&mut self, before: Bowl) {
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(before);
    }

    fn changed(&mut self, cx: &mut Context) {
        if self.is_shared {
            // The address is all the storage that a shared bowl has.
            let code = link::encode(&Shared::Bowl(self.bowl.clone()));
            cx.effects
                .push(Effect::ReplaceAddress(Route::Shared(code).hash()));
        } else {
            cx.store.save(WORKING_BOWL, &self.bowl);
        }
        self.contents = self.bowl.contents();
        cx.announce(&picture::spoken(
            self.contents.as_ref(),
            &self.words(cx.text),
        ));
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let before = self.bowl.clone();
        self.open_unit = edit.open_unit(self.open_unit);
        if let Err(words) = edit.apply(
            &mut self.bowl,
            self.open_unit.is_some(),
            self.locale,
            cx.text,
        ) {
            return cx.notify(Notice::passing(&words));
        }
        if !self
            .last_edit
            .as_ref()
            .is_some_and(|last| edit.continues(last))
        {
            self.remember(before);
        }
        if let Edit::Remove(_) = edit {
            self.shuffle();
        }
        if let Some(field) = edit.focus() {
            cx.effects.push(Effect::Focus(field));
        }
        self.changed(cx);
        if let Some(problem) = edit.problem(&self.bowl, cx.text) {
            cx.announce(&problem);
        }
        tools::announce_answer(cx);
        self.last_edit = Some(edit);
    }

    /// Puts another bowl in place of this one, in a way that Undo takes back.
    fn replace(&mut self, bowl: Bowl, cx: &mut Context) {
        let before = std::mem::replace(&mut self.bowl, bowl);
        self.remember(before);
        self.shuffle();
        self.changed(cx);
    }

    fn shuffle(&mut self) {
        self.shuffles += 1;
        (self.opened_row, self.last_edit, self.open_unit) = (None, None, None);
        self.tools.forget_rows();
    }
}

fn working_bowl(cx: &mut Context) -> Bowl {
    cx.store.load(WORKING_BOWL).unwrap_or_else(Bowl::sample)
}

impl Page for PunchPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        match self.bowl.name.trim() {
            "" => text.title(Program::Punch),
            name => name,
        }
        .to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        (self.locale, self.region) = (customs::locale(cx), customs::region(cx));
        self.load(cx);
        self.tools.refresh(self.locale, cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Edit(edit) => self.edit(edit, cx),
            Message::More(row) => self.opened_row = (self.opened_row != Some(row)).then_some(row),
            Message::Undo => {
                if let Some(before) = self.undo.pop() {
                    self.bowl = before;
                    self.shuffle();
                    self.changed(cx);
                }
            }
            Message::Share => cx.share(&Shared::Bowl(self.bowl.clone())),
            Message::Region(region) => {
                self.region = region;
                setting::REGION.set(&mut cx.store, &region);
            }
            Message::Toggle(tool) => self.tools.toggle(tool, self.locale, cx),
            Message::Target(input) => {
                self.tools.target.update(input);
                tools::announce_answer(cx);
            }
            Message::Scale(input) => {
                self.tools.scale.update(input);
                tools::announce_answer(cx);
            }
            Message::Paste(text) => {
                self.tools.paste.read(text, self.locale);
                tools::announce_answer(cx);
            }
            Message::Recipes(action) => {
                let recipes = &mut self.tools.recipes;
                if let Some((words, undo)) = recipes.update(action, &self.bowl, self.is_shared, cx)
                {
                    cx.notify(Self::undoable(words, Message::Recipes(undo)));
                }
            }
            Message::Use(bowl, next) => {
                self.replace(*bowl, cx);
                self.tools.show(next, self.locale, cx);
                cx.announce(cx.text.punch.changed);
            }
            Message::Copy(text) => cx.copy(text),
            Message::Print => cx.effects.push(Effect::Print),
        }
    }

    fn view(&self, text: &Text) -> Html {
        let (words, contents) = (&self.words(text), self.contents.as_ref());
        let undo = icon_button("undo", text.shell.undo, Message::Undo);
        let top = heading(&self.title(text))
            .child(undo.flag("disabled", self.undo.is_empty()))
            .child(button("button.quiet", text.shell.share, Message::Share));
        let shared = self.is_shared.then(|| {
            el("div.shared")
                .child(say("p", text.punch.shared))
                .child(tools::save_button(text))
        });
        let rows = Rows {
            bowl: &self.bowl,
            opened: self.opened_row,
            last_edit: self.last_edit.as_ref(),
        };
        let bench = el("div.side.bench")
            .maybe(shared)
            .child(rows.view(self.shuffles, contents, words))
            .child(self.tools.view(&self.bowl, contents, words));
        let facts = el("div.side.facts")
            .later()
            .child(facts::view(&self.bowl, contents, self.region, words))
            .child(widgets::footer(Program::Punch, text));
        el("div.punch")
            .child(top)
            .child(picture::view(contents, words))
            .child(bench)
            .child(facts)
    }
}

#[cfg(test)]
mod tests {
    use crate::punch::{Locale, recipe};
    use crate::text::LANGUAGES;

    #[test]
    fn our_own_recipes_and_suggestions_are_understood_in_every_language() {
        for text in LANGUAGES {
            let locale = Locale::from_tag(text.tag).unwrap();
            for name in text.punch.usual_additions {
                assert!(recipe::find_drink(name, locale).is_some(), "{name}");
            }
            for starter in text.recipes.starters {
                for (place, entry) in recipe::read(starter, locale).unwrap().iter().enumerate() {
                    assert_eq!(
                        (entry.is_title, entry.problem),
                        (place == 0, None),
                        "{}",
                        entry.source
                    );
                }
            }
        }
    }
}
