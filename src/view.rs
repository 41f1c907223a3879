//! A page as plain data. Views build it, and `dom` makes the document match.

/// What an element sends when it is used.
pub(crate) enum Handler<M> {
    /// A click, or a form's submission.
    Press(M),
    /// The new value of a field, a list or a slider.
    Input(Box<dyn Fn(String) -> M>),
    /// The chosen file's text; nothing if it has more bytes than the limit.
    File(usize, fn(Option<String>) -> M),
}

/// The attribute that [`Node::later`] sets.
pub(crate) const LATER: &str = "data-later";

/// Builds children only when they are needed.
type Build<M> = Box<dyn FnOnce() -> Vec<Node<M>>>;

pub(crate) struct Parts<M> {
    /// `tag.class.class`, or empty for text. A different selector is a different element.
    pub(crate) selector: &'static str,
    pub(crate) key: Option<u32>,
    pub(crate) text: String,
    /// `--name` sets a CSS variable; `value` and `checked` set the live property.
    pub(crate) attributes: Vec<(&'static str, String)>,
    pub(crate) children: Vec<Node<M>>,
    /// While this stays the same, so do the children, and `build` is not called.
    pub(crate) stamp: Option<u32>,
    pub(crate) build: Option<Build<M>>,
    pub(crate) handler: Option<Handler<M>>,
}

/// Boxed, so that the many builder calls move a pointer and compile to little code.
pub(crate) struct Node<M>(pub(crate) Box<Parts<M>>);

impl<M> Node<M> {
    #[inline(never)]
    pub(crate) fn new(selector: &'static str) -> Self {
        Self(Box::new(Parts {
            selector,
            key: None,
            text: String::new(),
            attributes: Vec::new(),
            children: Vec::new(),
            stamp: None,
            build: None,
            handler: None,
        }))
    }

    /// Tells this node from its siblings. A new key makes a new element, which replays its motion.
    pub(crate) fn key(mut self, key: usize) -> Self {
        self.0.key = Some(key as u32);
        self
    }

    #[inline(never)]
    pub(crate) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    /// An attribute that is either there or not, such as `disabled`.
    pub(crate) fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.attr(name, "") } else { self }
    }

    /// An ARIA state, which is always there and says "true" or "false".
    pub(crate) fn state(self, name: &'static str, holds: bool) -> Self {
        self.attr(name, if holds { "true" } else { "false" })
    }

    /// Names a set of controls for a screen reader.
    pub(crate) fn group(self, label: &str) -> Self {
        self.attr("role", "group").attr("aria-label", label)
    }

    /// For what is not the answer to a press: its children are drawn just after the frame that
    /// shows the rest, unless the press was among them.
    pub(crate) fn later(self) -> Self {
        self.attr(LATER, "")
    }

    #[inline(never)]
    pub(crate) fn text(self, text: &str) -> Self {
        let mut node = Self::new("");
        text.clone_into(&mut node.0.text);
        self.child(node)
    }

    #[inline(never)]
    pub(crate) fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    /// A child that comes and goes. Its place is kept, so its later siblings stay the same elements.
    pub(crate) fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_else(|| Self::new("")))
    }

    pub(crate) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// For many children that seldom change. They have no handlers, and depend on nothing that
    /// `stamp` does not tell apart.
    pub(crate) fn children_by(
        mut self,
        stamp: u32,
        build: impl FnOnce() -> Vec<Self> + 'static,
    ) -> Self {
        self.0.stamp = Some(stamp);
        self.0.build = Some(Box::new(build));
        self
    }

    #[inline(never)]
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
}

impl<M> Parts<M> {
    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| value.as_str())
    }
}
