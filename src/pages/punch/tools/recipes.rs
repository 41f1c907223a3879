//! The host's saved recipes, and ours to start from.

use crate::pages::punch::message::RecipeAction;
use crate::pages::punch::{Html, Message, Words, field::Field, form, picture};
use crate::pages::widgets::{self, button, el, icon_button, say};
use crate::pages::{Context, Notice};
use crate::punch::bowl::Bowl;
use crate::punch::{Locale, recipe};
use crate::saved::{Kind, MAX_RECIPES, WORKING_BOWL};
use crate::text::Text;

#[derive(Default)]
pub(in crate::pages::punch) struct Recipes {
    /// Copies, so that scaling the bowl never changes the recipe that it came from.
    saved: Vec<(String, Bowl)>,
    starters: Vec<Vec<recipe::Entry>>,
}

impl Recipes {
    pub(super) fn refresh(&mut self, locale: Locale, cx: &mut Context) {
        self.saved = load(cx);
        let read = |written| recipe::read(written, locale).unwrap_or_default();
        self.starters = cx.text.recipes.starters.map(read).into();
    }

    /// If a recipe was lost by it, gives the words for that and the way back.
    pub(in crate::pages::punch) fn update(
        &mut self,
        action: RecipeAction,
        bowl: &Bowl,
        is_shared: bool,
        cx: &mut Context,
    ) -> Option<(&'static str, RecipeAction)> {
        let words = &cx.text.recipes;
        let lost = match action {
            RecipeAction::Save => save(bowl, is_shared, cx).map(|lost| (words.replaced, lost)),
            RecipeAction::Delete(id) => {
                let before = cx.store.load(&id);
                cx.store.remove(Kind::Bowl, &id);
                before.map(|before| (words.deleted, (id, before)))
            }
            RecipeAction::Restore(id, before) => {
                cx.store.save(&id, &*before);
                None
            }
        };
        self.saved = load(cx);
        lost.map(|(words, (id, before))| (words, RecipeAction::Restore(id, Box::new(before))))
    }

    pub(super) fn view(&self, panel: Html, bowl: &Bowl, words: &Words) -> Html {
        let (text, recipes) = (words.text, &words.text.recipes);
        let saved = self.saved.iter().map(|(id, saved)| {
            let delete = icon_button(
                "cross",
                &recipes.delete.fill([&name(saved, text)]),
                Message::Recipes(RecipeAction::Delete(id.clone())),
            );
            item(saved.clone(), words).child(delete)
        });
        let starter = |entries: &Vec<_>| item(bowl.with_recipe(entries, words.locale), words);
        let starters = self.starters.iter().map(starter);
        let new = Message::Use(Box::new(Bowl::sample()), None);
        panel
            .child(
                el("div.line.naming")
                    .child(name_field(bowl, text))
                    .child(save_button(text)),
            )
            .maybe((!self.saved.is_empty()).then(|| say("h3", recipes.yours)))
            .child(el("ol.records").key(self.saved.len()).children(saved))
            .child(say("h3", recipes.ours))
            .child(el("ol.records").children(starters))
            .child(button("button", recipes.new, new))
    }
}

/// The newest first.
fn load(cx: &mut Context) -> Vec<(String, Bowl)> {
    let ids = cx.store.list(&[Kind::Bowl]).into_iter().rev();
    ids.filter(|(id, _)| id != WORKING_BOWL)
        .filter_map(|(id, _)| cx.store.load(&id).map(|bowl| (id, bowl)))
        .collect()
}

/// Gives the recipe that it replaced, if any.
fn save(bowl: &Bowl, is_shared: bool, cx: &mut Context) -> Option<(String, Bowl)> {
    let (words, recipes) = (&cx.text.recipes, load(cx));
    let is_full = recipes.len() >= MAX_RECIPES;
    // A friend's recipe never replaces the host's, whatever it is called.
    let name = if is_shared { "" } else { bowl.name.trim() };
    let same = recipes
        .into_iter()
        .find(|(_, saved)| saved == bowl || (!name.is_empty() && saved.name.trim() == name));
    if same.is_none() && is_full {
        cx.notify(Notice::passing(&words.full.fill([&MAX_RECIPES])));
        return None;
    }
    let id = same
        .as_ref()
        .map_or_else(|| cx.new_id(None), |(id, _)| id.clone());
    cx.store.save(&id, bowl);
    let replaced = same.filter(|(_, saved)| saved != bowl);
    if replaced.is_none() {
        cx.notify(Notice::passing(words.saved));
    }
    replaced
}

pub(in crate::pages::punch) fn save_button(text: &Text) -> Html {
    button(
        "button.primary",
        text.recipes.save,
        Message::Recipes(RecipeAction::Save),
    )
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
        Message::Use(Box::new(bowl), None),
    );
    el("li").child(open.maybe(summary))
}
