//! One element of a drawn page, which a test can search and read.

use super::selector;
use crate::shell::app::Message;
use crate::ui::view::{Handler, Node};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{collections::HashSet, rc::Rc};

/// It shows the page as it was when the element was found. Find it again after a press.
#[derive(Clone)]
pub(crate) struct Element(Rc<Drawn>);

struct Drawn {
    /// Such as `button.quiet`. A piece of text has none.
    tag_and_classes: &'static str,
    tag: &'static str,
    text: String,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Element>,
    handler: Option<Handler<Message>>,
    surroundings: Surroundings,
}

/// Stays the same from one drawing to the next for as long as a browser would keep the element.
#[derive(Clone, Copy, Default, Hash, PartialEq, Eq)]
pub(super) struct Identity(u64);

/// What an element gets from those around it.
#[derive(Clone, Default)]
pub(super) struct Surroundings {
    identity: Identity,
    /// Whether it is inside a closed `details`.
    is_folded_away: bool,
    /// The words of the `label` that it is in.
    label: Option<Rc<str>>,
    /// What the `form` that it is in sends.
    pub(super) submission: Option<Rc<Message>>,
    /// The `details` that it is in.
    pub(super) details: Identity,
}

impl Element {
    /// `toggled` names each `details` that the user has opened, or closed if it began open.
    pub(super) fn draw(view: Node<Message>, toggled: &HashSet<Identity>) -> Self {
        Self::draw_inside(Surroundings::default(), view, toggled)
    }

    fn draw_inside(
        surroundings: Surroundings,
        view: Node<Message>,
        toggled: &HashSet<Identity>,
    ) -> Self {
        let tag = view.0.selector.split('.').next().unwrap();
        let mut inside = surroundings.clone();
        let mut is_closed = false;
        match (tag, &view.0.handler) {
            ("label", _) => inside.label = Some(text_in(&view).into()),
            ("form", Some(Handler::Press(message))) => {
                inside.submission = Some(Rc::new(message.clone()));
            }
            ("details", _) => {
                let began_open = view.0.attribute("open").is_some();
                // When the view changes the attribute, that overrules what the user has done.
                inside.details = Identity(surroundings.identity.0 ^ u64::from(began_open));
                is_closed = began_open == toggled.contains(&inside.details);
            }
            _ => {}
        }

        let parts = *view.0;
        let child_views = match parts.build {
            Some(build) => build(),
            None => parts.children,
        };
        let mut children = Vec::with_capacity(child_views.len());
        for (place, child) in child_views.into_iter().enumerate() {
            let mut around_child = inside.clone();
            around_child.identity = surroundings.identity.of_child(&child, place);
            around_child.is_folded_away |= is_closed && child.0.selector != "summary";
            children.push(Self::draw_inside(around_child, child, toggled));
        }
        Self(Rc::new(Drawn {
            tag_and_classes: parts.selector,
            tag,
            text: parts.text,
            attributes: parts.attributes,
            children,
            handler: parts.handler,
            surroundings,
        }))
    }

    pub(super) fn handler(&self) -> Option<&Handler<Message>> {
        self.0.handler.as_ref()
    }

    pub(super) fn surroundings(&self) -> &Surroundings {
        &self.0.surroundings
    }

    /// Whether a browser would keep this element, and change it into the one that was drawn later.
    pub(crate) fn is_kept_as(&self, later: &Self) -> bool {
        self.0.surroundings.identity == later.0.surroundings.identity
    }

    pub(crate) fn tag(&self) -> &str {
        self.0.tag
    }

    pub(crate) fn has_class(&self, wanted: &str) -> bool {
        let mut classes = self.0.tag_and_classes.split('.').skip(1);
        classes.any(|class| class == wanted) || self.attribute("class") == Some(wanted)
    }

    pub(crate) fn attribute(&self, wanted: &str) -> Option<&str> {
        let found = self.0.attributes.iter().find(|(name, _)| *name == wanted);
        found.map(|(_, value)| value.as_str())
    }

    /// The elements and the pieces of text that are directly inside it.
    pub(crate) fn children(&self) -> &[Self] {
        &self.0.children
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<Self> {
        selector::select(self, selector)
    }

    /// The first element inside it that matches. Panics if none does.
    #[track_caller]
    pub(crate) fn find(&self, selector: &str) -> Self {
        match self.all(selector).first() {
            Some(found) => found.clone(),
            None => panic!("there is no {selector} in {:?}", self.text()),
        }
    }

    /// Its words, with every run of white space as one plain space.
    pub(crate) fn text(&self) -> String {
        with_plain_spaces(&self.text_without(|_| false))
    }

    /// Its words exactly as they are, but for the elements that `is_left_out` picks.
    pub(crate) fn text_without(&self, is_left_out: fn(&Self) -> bool) -> String {
        let mut text = String::new();
        self.write_text(is_left_out, &mut text);
        text
    }

    fn write_text(&self, is_left_out: fn(&Self) -> bool, text: &mut String) {
        text.push_str(&self.0.text);
        for child in self.children() {
            if !is_left_out(child) {
                child.write_text(is_left_out, text);
            }
        }
    }

    /// All that someone could learn from its HTML.
    pub(crate) fn text_and_attributes(&self) -> String {
        let inside: String = self
            .children()
            .iter()
            .map(Self::text_and_attributes)
            .collect();
        format!("{:?}{}{inside}", self.0.attributes, self.0.text)
    }

    /// The name that a screen reader gives a control.
    pub(crate) fn label(&self) -> String {
        let own_label = self.attribute("aria-label");
        match own_label.or(self.0.surroundings.label.as_deref()) {
            Some(label) => with_plain_spaces(label),
            None => {
                let is_decoration = |part: &Self| part.attribute("aria-hidden").is_some();
                with_plain_spaces(&self.text_without(is_decoration))
            }
        }
    }

    /// What a field holds, or the id of a list's chosen option.
    pub(crate) fn value(&self) -> String {
        self.attribute("value").unwrap_or_default().to_owned()
    }

    pub(crate) fn is_field(&self) -> bool {
        matches!(self.handler(), Some(Handler::Input(_) | Handler::File(..)))
    }

    pub(crate) fn is_disabled(&self) -> bool {
        self.attribute("disabled").is_some()
    }

    pub(crate) fn is_pressed(&self) -> bool {
        self.attribute("aria-pressed") == Some("true")
    }

    pub(crate) fn is_folded_away(&self) -> bool {
        self.0.surroundings.is_folded_away
    }

    /// The enabled buttons, links and fields inside it that are not folded away.
    pub(crate) fn controls(&self) -> Vec<Self> {
        let mut controls = self.all("a, button, input, select, summary, textarea");
        controls.retain(|control| !control.is_disabled() && !control.is_folded_away());
        // These type into the focused field, which only a browser can do.
        controls.retain(|control| control.attribute("data-types").is_none());
        controls
    }
}

impl Identity {
    fn of_child(self, child: &Node<Message>, place: usize) -> Self {
        let mut hasher = DefaultHasher::new();
        let key_or_place = child.0.key.ok_or(place);
        (self, child.0.selector, key_or_place).hash(&mut hasher);
        Self(hasher.finish())
    }
}

pub(super) fn with_plain_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// All the text in a view, in the page's order.
fn text_in(view: &Node<Message>) -> String {
    let inside: String = view.0.children.iter().map(text_in).collect();
    view.0.text.clone() + &inside
}
