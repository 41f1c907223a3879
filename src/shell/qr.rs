//! A link as a QR code, for a phone across the room.

use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, text_el};
use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;

/// This many bytes fit in 117 × 117 squares. A larger code would be too fine for a camera to read
/// from a phone's screen.
const MAX_BYTES: usize = 1273;
/// The blank border that the standard asks for, in squares.
const QUIET_ZONE: i32 = 4;

pub(crate) fn fits(link: &str) -> bool {
    link.len() <= MAX_BYTES
}

/// Draws the QR code, or says why there is none. `link` is `None` if the page has no address that
/// others can open.
pub(crate) fn view<M>(link: Option<&str>, text: &Text) -> Node<M> {
    let Some(link) = link else {
        return text_el("p.no-qr", text.notices.qr_of_no_use);
    };
    let code = fits(link).then(|| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok());
    let Some(code) = code.flatten() else {
        return text_el("p.no-qr", text.notices.qr_too_long);
    };
    let (size, mut squares) = (code.size(), String::new());
    for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    // A browser that forces a dark theme darkens a CSS background, but not a shape in a picture.
    let background = el("rect")
        .attr("width", "100%")
        .attr("height", "100%")
        .attr("fill", "#fff");
    el("svg.qr")
        .attr("viewBox", &format!("0 0 {0} {0}", size + 2 * QUIET_ZONE))
        .attr("role", "img")
        .attr("aria-label", text.notices.qr)
        .child(background)
        .child(el("path").attr("d", &squares))
}
