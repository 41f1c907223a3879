//! A tree of [`Node`]s describes what a page shows. A page's `view` builds the tree with the
//! chained methods here, and `dom::patch` then changes the document to match it.
//!
//! `M` is always the type of message that the page's controls send when they are used.

use std::rc::Rc;

/// A dialog that slides over the page, such as Options. Only one is open at a time. Its name is
/// also its element's id, and is stored in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sheet(pub(crate) &'static str);

impl Sheet {
    pub(crate) const OPTIONS: Self = Self("options");
    pub(crate) const RULES: Self = Self("rules");
    pub(crate) const MORE: Self = Self("more");
    pub(crate) const ERASE: Self = Self("erase");
    pub(crate) const IMPORT: Self = Self("import");
    pub(crate) const QR: Self = Self("qr");

    pub(crate) fn name(self) -> &'static str {
        self.0
    }
}

/// What an open [`Sheet`] shows.
pub(crate) struct SheetView<M> {
    pub(crate) title: &'static str,
    pub(crate) content: Node<M>,
}

/// What an element does when it is used.
pub(crate) enum Handler<M> {
    /// Sends this message on a click, or when a form is submitted.
    Press(M),
    /// Makes a message from the new value of a field, a list or a slider.
    Input(Box<dyn Fn(String) -> M>),
    /// Makes a message from the text of the chosen file. The text is `None` if the file has more
    /// bytes than the limit given here.
    File(usize, Rc<dyn Fn(Option<String>) -> M>),
    /// Opens this sheet on a click.
    Opens(Sheet),
}

impl<M: 'static> Handler<M> {
    fn map<N: 'static>(self, wrap: fn(M) -> N) -> Handler<N> {
        match self {
            Self::Press(message) => Handler::Press(wrap(message)),
            Self::Input(message) => Handler::Input(Box::new(move |value| wrap(message(value)))),
            Self::File(limit, message) => {
                Handler::File(limit, Rc::new(move |text| wrap(message(text))))
            }
            Self::Opens(sheet) => Handler::Opens(sheet),
        }
    }
}

/// The attribute that [`Node::draw_later`] sets.
pub(crate) const LATER: &str = "data-later";
/// Marks a group of buttons that stay in place, but must not take both halves of a double tap.
pub(crate) const SINGLE_TAPS: &str = "data-single-taps";

/// The attribute of a button that types its value into the focused field.
pub(crate) const TYPES_TEXT: &str = "data-types";

/// The attribute of a field that acts as a terminal's line: it takes what is typed elsewhere on
/// the page, and its handler gets pasted lines with their line breaks.
pub(crate) const CONSOLE: &str = "data-console";

/// A function that builds a node's children. It is called only if they have changed.
type Build<M> = Box<dyn FnOnce() -> Vec<Node<M>>>;

/// The contents of a [`Node`].
pub(crate) struct Parts<M> {
    /// The tag and the classes, written as `tag.class.class`. It is empty for a text node. When the
    /// selector changes, the element is replaced.
    pub(crate) selector: &'static str,
    pub(crate) key: Option<u32>,
    pub(crate) text: String,
    /// A name such as `--width` sets a CSS variable. `value` and `checked` set the element's
    /// property, and any other name sets an attribute.
    pub(crate) attributes: Vec<(&'static str, String)>,
    pub(crate) children: Vec<Node<M>>,
    /// See [`Node::cached_children`].
    pub(crate) cache_key: Option<u32>,
    pub(crate) build: Option<Build<M>>,
    pub(crate) handler: Option<Handler<M>>,
}

/// An element or a piece of text. It is boxed, so that each chained call moves only a pointer.
pub(crate) struct Node<M>(pub(crate) Box<Parts<M>>);

impl<M> Node<M> {
    pub(crate) fn new(selector: &'static str) -> Self {
        Self(Box::new(Parts {
            selector,
            key: None,
            text: String::new(),
            attributes: Vec::new(),
            children: Vec::new(),
            cache_key: None,
            build: None,
            handler: None,
        }))
    }

    /// Tells this node from its siblings. When the key changes, the element is replaced, so its CSS
    /// animation plays again.
    pub(crate) fn key(mut self, key: usize) -> Self {
        self.0.key = Some(key as u32);
        self
    }

    /// Plays the element's CSS animation again each time that `count` goes up by one. The style
    /// sheet gives odd and even counts different animation names, which is what restarts it.
    pub(crate) fn restart_animation_on(self, count: u32) -> Self {
        self.attr(
            "data-beat",
            if count.is_multiple_of(2) {
                "even"
            } else {
                "odd"
            },
        )
    }

    pub(crate) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    /// Sets an attribute that has no value, such as `disabled`, if `present` is true.
    pub(crate) fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.attr(name, "") } else { self }
    }

    /// Sets an ARIA attribute to "true" or "false".
    pub(crate) fn aria_state(self, name: &'static str, is_true: bool) -> Self {
        self.attr(name, if is_true { "true" } else { "false" })
    }

    /// Names a set of controls for a screen reader.
    pub(crate) fn group(self, label: &str) -> Self {
        self.attr("role", "group").attr("aria-label", label)
    }

    /// Draws this node's children just after the next frame, so that the rest of the page answers a
    /// press sooner. Use it for side panels. A press inside the node still draws them at once.
    ///
    /// CSS containment cannot replace this: the panels are too near the screen for a browser to skip them.
    pub(crate) fn draw_later(self) -> Self {
        self.attr(LATER, "")
    }

    /// Adds a text node as the last child.
    pub(crate) fn text(self, text: &str) -> Self {
        let mut node = Self::new("");
        text.clone_into(&mut node.0.text);
        self.child(node)
    }

    pub(crate) fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    /// Adds a child that is only sometimes there. An empty text node stands in for it, so that the
    /// siblings after it keep their positions and are not replaced.
    pub(crate) fn optional_child(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_else(|| Self::new("")))
    }

    pub(crate) fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.0.children.extend(children);
        self
    }

    /// Sets children that are slow to build and seldom change. `build` is called only when
    /// `cache_key` changes, so the key must cover everything that they depend on. They cannot have
    /// handlers.
    pub(crate) fn cached_children(
        mut self,
        cache_key: u32,
        build: impl FnOnce() -> Vec<Self> + 'static,
    ) -> Self {
        self.0.cache_key = Some(cache_key);
        self.0.build = Some(Box::new(build));
        self
    }

    /// Finds the first node with exactly this selector, in this node or below it.
    pub(crate) fn find(&mut self, selector: &str) -> Option<&mut Self> {
        if self.0.selector == selector {
            return Some(self);
        }
        self.0.children.iter_mut().find_map(|it| it.find(selector))
    }

    pub(crate) fn on(mut self, handler: Handler<M>) -> Self {
        self.0.handler = Some(handler);
        self
    }

    pub(crate) fn on_press(self, message: M) -> Self {
        self.on(Handler::Press(message))
    }

    pub(crate) fn on_input(self, message: impl Fn(String) -> M + 'static) -> Self {
        self.on(Handler::Input(Box::new(message)))
    }

    /// Makes this button open a sheet.
    pub(crate) fn opens(self, sheet: Sheet) -> Self {
        self.attr("aria-haspopup", "dialog")
            .attr("data-opens", sheet.name())
            .on(Handler::Opens(sheet))
    }
}

impl<M: 'static> Node<M> {
    /// Wraps each message of this view, so that it can be a part of a larger view.
    pub(crate) fn map<N: 'static>(self, wrap: fn(M) -> N) -> Node<N> {
        let map_all =
            move |nodes: Vec<Self>| nodes.into_iter().map(|node| node.map(wrap)).collect();
        let parts = *self.0;
        Node(Box::new(Parts {
            selector: parts.selector,
            key: parts.key,
            text: parts.text,
            attributes: parts.attributes,
            children: map_all(parts.children),
            cache_key: parts.cache_key,
            build: parts
                .build
                .map(|build| Box::new(move || map_all(build())) as Build<N>),
            handler: parts.handler.map(|handler| handler.map(wrap)),
        }))
    }
}

impl<M> Parts<M> {
    /// The tag, which is empty for a text node, and the value of the `class` attribute.
    pub(crate) fn tag_and_class(&self) -> (&'static str, Option<String>) {
        match self.selector.split_once('.') {
            Some((tag, classes)) => (tag, Some(classes.replace('.', " "))),
            None => (self.selector, None),
        }
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| value.as_str())
    }
}
