//! Makes the document match a view. It adds, removes and edits nodes but never moves one, so focus,
//! the caret and Korean composition are left alone.

use crate::shell::app::Message;
use crate::ui::view::{LATER, Parts};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Node};

type Html = crate::ui::view::Node<Message>;

const SVG: &str = "http://www.w3.org/2000/svg";

/// A live node, and the view that it was last drawn from.
pub(super) struct Mounted {
    node: Node,
    /// The view that the node shows. Its `children` are empty, unless they still wait for
    /// `draw_deferred`.
    drawn: Box<Parts<Message>>,
    children: Vec<Mounted>,
}

impl Mounted {
    fn node(&self) -> &Node {
        &self.node
    }

    /// Draws the first view over the element that `root` holds while the wasm loads.
    pub(super) fn take_over(
        document: &Document,
        root: &Element,
        mut view: Html,
    ) -> Result<Self, JsValue> {
        let element = match root.first_element_child() {
            Some(element) => element,
            None => root
                .append_child(&document.create_element("div")?.into())?
                .unchecked_into(),
        };
        element.set_attribute("class", &view.0.tag_and_class().1.unwrap_or_default())?;
        let mut mounted = Self::adopt(element, &mut view)?;
        mounted.patch(document, view, false)?;
        Ok(mounted)
    }

    fn create(document: &Document, view: Html, in_svg: bool) -> Result<Self, JsValue> {
        let selector = view.0.selector;
        let (tag, class) = view.0.tag_and_class();
        let node: Node = match tag {
            "" => document.create_text_node("").into(),
            _ if in_svg || tag == "svg" => document.create_element_ns(Some(SVG), tag)?.into(),
            _ => document.create_element(tag)?.into(),
        };
        if let Some(class) = class {
            let element: &Element = node.unchecked_ref();
            element.set_attribute("class", &class)?;
        }
        let mut mounted = Self {
            node,
            drawn: Html::new(selector).0,
            children: Vec::new(),
        };
        mounted.patch(document, view, in_svg)?;
        Ok(mounted)
    }

    /// Takes over an element that was in the document before the app started, along with those of
    /// its descendants that `view` has too, and removes the rest. A `patch` with the same view must
    /// follow. Keeping the elements keeps the focus, and a press that has begun on one of them.
    fn adopt(element: Element, view: &mut Html) -> Result<Self, JsValue> {
        let views = &mut view.0.children;
        give_keys(views);
        let mut first_unused = 0;
        let mut children = Vec::new();
        let mut next = element.first_child();
        while let Some(node) = next {
            next = node.next_sibling();
            let found = node.dyn_ref::<Element>().and_then(|live| {
                let (tag, class) = (live.local_name(), live.get_attribute("class"));
                let is_same = |view: &Html| view.0.tag_and_class() == (&tag, class.clone());
                views
                    .iter()
                    .skip(first_unused)
                    .position(is_same)
                    .map(|skipped| first_unused + skipped)
            });
            match found {
                Some(place) => {
                    children.push(Self::adopt(node.unchecked_into(), &mut views[place])?);
                    first_unused = place + 1;
                }
                None => drop(element.remove_child(&node)?),
            }
        }
        let mut drawn = Html::new(view.0.selector).0;
        drawn.key = view.0.key;
        Ok(Self {
            node: element.into(),
            drawn,
            children,
        })
    }

    pub(super) fn patch(
        &mut self,
        document: &Document,
        view: Html,
        in_svg: bool,
    ) -> Result<(), JsValue> {
        let mut next = view.0;
        if next.text != self.drawn.text {
            self.node.set_node_value(Some(&next.text));
        }
        let in_svg = in_svg || next.selector.starts_with("svg");
        // The children are patched before the attributes, because a `select` can only take a value
        // that one of its options has.
        let build = next.build.take();
        let has_changed = next.cache_key.is_none() || next.cache_key != self.drawn.cache_key;
        if has_changed && next.attribute(LATER).is_none() {
            let children =
                build.map_or_else(|| std::mem::take(&mut next.children), |build| build());
            self.patch_children(document, children, in_svg)?;
        }
        for (name, _) in &self.drawn.attributes {
            if next.attribute(name).is_none() {
                self.write(name, None)?;
            }
        }
        for (name, value) in &next.attributes {
            if self.drawn.attribute(name) != Some(value) {
                self.write(name, Some(value))?;
            }
        }
        self.drawn = next;
        Ok(())
    }

    /// Draws the children of the nodes that are marked `draw_later`, which `patch` skips.
    pub(super) fn draw_deferred(&mut self, document: &Document) -> Result<(), JsValue> {
        let waiting = std::mem::take(&mut self.drawn.children);
        if !waiting.is_empty() {
            self.patch_children(document, waiting, false)?;
        }
        for child in &mut self.children {
            child.draw_deferred(document)?;
        }
        Ok(())
    }

    /// Walks the old children and the new views together. An old child with the same key and
    /// selector is patched, and the old ones before it are removed. Any other view gets a new node.
    fn patch_children(
        &mut self,
        document: &Document,
        mut views: Vec<Html>,
        in_svg: bool,
    ) -> Result<(), JsValue> {
        let mut old = std::mem::take(&mut self.children).into_iter();
        give_keys(&mut views);
        for view in views {
            let is_same =
                |was: &Self| was.drawn.key == view.0.key && was.drawn.selector == view.0.selector;
            let mut kept = None;
            if let Some(skipped) = old.as_slice().iter().position(is_same) {
                for gone in old.by_ref().take(skipped) {
                    self.node.remove_child(&gone.node)?;
                }
                kept = old.next();
            }
            let child = match kept {
                Some(mut child) => child.patch(document, view, in_svg).map(|()| child)?,
                None => {
                    let child = Self::create(document, view, in_svg)?;
                    let following = old.as_slice().first().map(Self::node);
                    self.node.insert_before(&child.node, following)?;
                    child
                }
            };
            self.children.push(child);
        }
        for gone in old {
            self.node.remove_child(&gone.node)?;
        }
        Ok(())
    }

    /// Sets an attribute, a property or a CSS variable. `None` removes it.
    fn write(&self, name: &str, value: Option<&str>) -> Result<(), JsValue> {
        // SVG elements have `style` and the attribute methods too.
        let element: &HtmlElement = self.node.unchecked_ref();
        match (name, value) {
            // The Content-Security-Policy forbids the `style` attribute, but allows the style
            // object.
            _ if name.starts_with("--") => element.style().set_property(name, value.unwrap_or("")),
            // An option's live value follows its label unless the attribute is there.
            ("value", _) if self.drawn.selector != "option" => {
                self.set_live(name, value.unwrap_or("").into())
            }
            ("checked", _) => self.set_live(name, value.is_some().into()),
            (_, Some(value)) => element.set_attribute(name, value),
            (_, None) => element.remove_attribute(name),
        }
    }

    /// Sets a property only if it differs. A field that is being typed in already has the value,
    /// and setting it again would break Korean input.
    fn set_live(&self, name: &str, value: JsValue) -> Result<(), JsValue> {
        let name = name.into();
        if Reflect::get(&self.node, &name)? != value {
            Reflect::set(&self.node, &name, &value)?;
        }
        Ok(())
    }

    /// Calls `visit` for each live node that patching with `view` is sure to keep, along with its
    /// new view.
    pub(super) fn visit_kept_nodes(
        &self,
        view: &Html,
        visit: &mut dyn FnMut(&Node, &Parts<Message>),
    ) {
        let next = &view.0;
        if next.selector == self.drawn.selector
            && (next.key.is_none() || next.key == self.drawn.key)
        {
            visit(&self.node, next);
            for (child, view) in self.children.iter().zip(&next.children) {
                child.visit_kept_nodes(view, visit);
            }
        }
    }

    /// The innermost element with a handler at or above `target`.
    pub(super) fn handler_for(&self, target: &Node) -> Option<&Parts<Message>> {
        let mut children = self.children.iter();
        let inner = children.find(|child| child.node.contains(Some(target)));
        let own = self.drawn.handler.is_some().then_some(&*self.drawn);
        inner.and_then(|child| child.handler_for(target)).or(own)
    }
}

/// A child without a key gets one from its position. These count down from the largest number, so
/// that they do not collide with real keys.
fn give_keys(views: &mut [Html]) {
    let unkeyed = views.iter_mut().filter(|view| view.0.key.is_none());
    for (view, key) in unkeyed.zip((0..=u32::MAX).rev()) {
        view.0.key = Some(key);
    }
}
