//! Writes a view as HTML, for the build. It has only what Home needs: every element gets an end
//! tag, and CSS variables and cached children are not supported.

use super::view::Node;

pub(crate) fn write<M>(Node(node): &Node<M>) -> String {
    let (tag, classes) = node.tag_and_class();
    if tag.is_empty() {
        return escape(&node.text);
    }
    let class = classes.map(|classes| ("class", classes));
    let attributes: String = (class.iter().chain(&node.attributes))
        .map(|(name, value)| format!(" {name}=\"{}\"", escape(value)))
        .collect();
    let children: String = node.children.iter().map(write).collect();
    format!("<{tag}{attributes}>{children}</{tag}>")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_attributes_and_text_are_written_and_escaped() {
        let link: Node<()> = Node::new("a.link.slim")
            .attr("title", "\"R&D\"")
            .optional_child(None)
            .child(Node::new("b").text("1 < 2"));
        assert_eq!(
            write(&link),
            r#"<a class="link slim" title="&quot;R&amp;D&quot;"><b>1 &lt; 2</b></a>"#
        );
    }
}
