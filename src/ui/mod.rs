//! The tree that describes a page, and the widgets that many pages use. Nothing here touches the
//! browser; `dom` does that.

pub(crate) mod chart;
pub(crate) mod html;
pub(crate) mod route;
pub(crate) mod view;
pub(crate) mod widgets;
