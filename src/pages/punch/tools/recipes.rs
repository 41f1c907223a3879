//! The host's saved recipes, and ours to start from.

use super::{Message as ToolMessage, save_button, send};
use crate::pages::punch::edit::Field;
use crate::pages::punch::{Words, form, picture};
use crate::pages::widgets::{self, button, el, icon_button, say};
use crate::pages::{self, Context, Html, Notice};
use crate::punch::bowl::Bowl;
use crate::punch::recipe;
use crate::saved::{Kind, MAX_RECIPES, WORKING_BOWL};
use crate::text::{Text, fill};

#[derive(Clone)]
pub(crate) enum Message {
    Save,
    Delete(String),
    /// Undoes a delete, or a save over a recipe of the same name.
    Restore(String, Box<Bowl>),
}

fn tell(message: Message) -> pages::Message {
    send(ToolMessage::Recipes(message))
}

/// Copies, so that scaling the bowl never changes the recipe that it came from.
#[derive(Default)]
pub(super) struct Recipes(Vec<(String, Bowl)>);

impl Recipes {
    pub(super) fn load(&mut self, cx: &mut Context) {
        self.0.clear();
        for (id, _) in cx
            .store
            .list(&[Kind::Bowl])
            .into_iter()
            .rev()
            .filter(|(id, _)| id != WORKING_BOWL)
        {
            if let Some(bowl) = cx.store.load(&id) {
                self.0.push((id, bowl));
            }
        }
    }

    pub(super) fn update(
        &mut self,
        message: Message,
        bowl: &Bowl,
        is_shared: bool,
        cx: &mut Context,
    ) {
        self.load(cx);
        let text = cx.text;
        let undoable = |words, (id, before): &(String, Bowl)| {
            Notice::passing(words).with_action(
                text.shell.undo,
                tell(Message::Restore(id.clone(), Box::new(before.clone()))),
            )
        };
        match message {
            Message::Save => {
                // A friend's recipe never replaces the host's, whatever it is called.
                let name = if is_shared { "" } else { bowl.name.trim() };
                let same = self.0.iter().find(|(_, saved)| {
                    saved == bowl || (!name.is_empty() && saved.name.trim() == name)
                });
                if same.is_none() && self.0.len() >= MAX_RECIPES {
                    return cx.tell(Notice::passing(&fill(text.recipes.full, &[&MAX_RECIPES])));
                }
                let id = same.map_or_else(|| cx.new_id(None), |(id, _)| id.clone());
                cx.store.save(&id, bowl);
                cx.tell(match same.filter(|(_, saved)| saved != bowl) {
                    Some(before) => undoable(text.recipes.replaced, before),
                    None => Notice::passing(text.recipes.saved),
                });
            }
            Message::Delete(id) => {
                if let Some(before) = self.0.iter().find(|(known, _)| *known == id) {
                    cx.store.remove(Kind::Bowl, &id);
                    cx.tell(undoable(text.recipes.deleted, before));
                }
            }
            Message::Restore(id, before) => cx.store.save(&id, &*before),
        }
        self.load(cx);
    }

    pub(super) fn view(&self, panel: Html, bowl: &Bowl, words: &Words) -> Html {
        let (text, recipes) = (words.text, &words.text.recipes);
        let saved = self.0.iter().map(|(id, saved)| {
            let delete = icon_button(
                "cross",
                &fill(recipes.delete, &[&name(saved, text)]),
                tell(Message::Delete(id.clone())),
            );
            item(saved.clone(), words).child(delete)
        });
        let starter = |written: &str| {
            bowl.with_recipe(
                &recipe::read(written, words.locale).unwrap_or_default(),
                words.locale,
            )
        };
        let starters = recipes
            .starters
            .map(|written| item(starter(written), words));
        let new = ToolMessage::Use(Box::new(Bowl::sample()), None);
        panel
            .child(
                el("div.line.naming")
                    .child(name_field(bowl, text))
                    .child(save_button(text)),
            )
            .maybe((!self.0.is_empty()).then(|| say("h3", recipes.yours)))
            .child(el("ol.records").key(self.0.len()).children(saved))
            .child(say("h3", recipes.ours))
            .child(el("ol.records").children(starters))
            .child(button("button", recipes.new, send(new)))
    }
}

pub(super) fn name_field(bowl: &Bowl, text: &Text) -> Html {
    widgets::labelled(
        text.recipes.name,
        form::name_field(&bowl.name, Field::Title),
    )
}

fn name<'a>(bowl: &'a Bowl, text: &Text) -> &'a str {
    Some(bowl.name.trim())
        .filter(|name| !name.is_empty())
        .unwrap_or(text.recipes.unnamed)
}

fn item(bowl: Bowl, words: &Words) -> Html {
    let summary = picture::measured(bowl.contents().as_ref(), words)
        .ok()
        .map(|blend| {
            say(
                "small",
                &format!(
                    "{} · {}",
                    words.percent(blend.percent()),
                    words.volume(blend.millilitres())
                ),
            )
        });
    let title = name(&bowl, words.text).to_owned();
    let open = button(
        "button.quiet.recipe",
        &title,
        send(ToolMessage::Use(Box::new(bowl), None)),
    );
    el("li").child(open.maybe(summary))
}
