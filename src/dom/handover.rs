//! Text that leaves or enters the page: the share sheet, the clipboard and files.

use super::send;
use crate::app::Message;
use crate::pages::{Notice, Parcel};
use js_sys::{Array, Object, Promise, Reflect};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Document, HtmlElement, HtmlInputElement, Url};

// With `catch`, because not every browser has these, and none has them on plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;

    type Settling;

    #[wasm_bindgen(method)]
    fn then(this: &Settling, callback: &JsValue);
}

pub(super) fn share(parcel: Parcel) {
    if !parcel.is_link {
        return copy(parcel);
    }
    let data = Object::new();
    let _ = Reflect::set(&data, &"url".into(), &parcel.text.as_str().into());
    let is_cancelled = |error: &JsValue| property(error, "name") == "AbortError";
    let unless_done = move |result: Result<JsValue, JsValue>| {
        if result.is_err_and(|error| !is_cancelled(&error)) {
            copy(parcel);
        }
    };
    when_settled(open_share_sheet(&data), unless_done);
}

fn copy(parcel: Parcel) {
    let writing = write_to_clipboard(&parcel.text);
    let notify = move |result: Result<JsValue, JsValue>| {
        send(Message::Notify(match result {
            Ok(_) => Notice::passing(parcel.copied),
            Err(_) => Notice {
                selected: Some(parcel.text),
                ..Notice::passing(parcel.copy_by_hand)
            },
        }));
    };
    when_settled(writing, notify);
}

pub(super) fn download(document: &Document, name: &str, text: &str) -> Result<(), JsValue> {
    thread_local! {
        // Safari reads the address after the click, so each is freed only by the next download.
        static LAST_ADDRESS: std::cell::Cell<String> = const { std::cell::Cell::new(String::new()) };
    }
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link = document.create_element("a")?;
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Url::revoke_object_url(&LAST_ADDRESS.replace(address))
}

/// A file over the limit is answered at once, unread. Any other's message is sent later.
pub(super) fn read_file(
    field: &HtmlInputElement,
    limit: usize,
    message: Rc<dyn Fn(Option<String>) -> Message>,
) -> Option<Message> {
    let file = field.files()?.get(0)?;
    // Emptied, so that choosing the same file again is noticed.
    field.set_value("");
    if file.size() > limit as f64 {
        return Some(message(None));
    }
    let deliver = move |text: Result<JsValue, JsValue>| {
        let text = text.ok().and_then(|text| text.as_string());
        send(message(Some(text.unwrap_or_default())));
    };
    when_settled(Ok(file.text()), deliver);
    None
}

/// One callback for both endings: it is sure to run, and running frees it.
fn when_settled(
    started: Result<Promise, JsValue>,
    then: impl FnOnce(Result<JsValue, JsValue>) + 'static,
) {
    let promise = started.unwrap_or_else(|error| Promise::reject(&error));
    let callback = Closure::once_into_js(move |results: Array| {
        let result = results.get(0);
        then(match property(&result, "status") == "fulfilled" {
            true => Ok(property(&result, "value")),
            false => Err(property(&result, "reason")),
        });
    });
    Promise::all_settled(&Array::of1(&promise))
        .unchecked_ref::<Settling>()
        .then(&callback);
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
