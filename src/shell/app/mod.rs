//! The whole app, with no browser in it. [`App::update`] takes a message, [`App::view`] describes
//! the screen, and [`App::take_effects`] says what else the browser should do.

mod frame;
mod message;
pub(crate) mod prerender;
#[cfg(test)]
mod tests;

pub(crate) use message::Message;

use crate::shell::{
    AnyPage, Context, Effect, ExportMethod, Host, Notice, NoticeAction, NoticePlace, PageMessage,
    Speech, export, qr, routing, settings, share_target,
};
use crate::store::{Storage, Store, StoreWarning};
use crate::text;
use crate::text::LANGUAGES;
use crate::ui::route::Route;
use crate::ui::view::{Node, Sheet, SheetView};
use rand::{SeedableRng, rngs::SmallRng};

pub(crate) struct App {
    cx: Context,
    route: Route,
    page: Box<dyn AnyPage>,
    /// The key of the page's element, so that a new page never reuses the elements of the last.
    pages_opened: usize,
    /// Whether a screen reader was last told that something is not saved.
    announced_unsaved: bool,
    /// The link that the QR sheet shows. The outer `None` means that no QR code has been asked for,
    /// and the inner one that the page has no address that others can open.
    qr: Option<Option<String>>,
}

impl App {
    /// Opens the page at `hash`, unless the address's `query` brings text from another app. `seed`
    /// starts the generator that makes ids and new games.
    pub(crate) fn start(
        query: &str,
        hash: &str,
        storage: Box<dyn Storage>,
        tab_storage: Box<dyn Storage>,
        host: Box<dyn Host>,
        seed: u64,
    ) -> Self {
        let mut cx = Context {
            text: LANGUAGES[0],
            store: Store::new(storage),
            tab_store: Store::new(tab_storage),
            host,
            random: SmallRng::seed_from_u64(seed),
            effects: Vec::new(),
            notices: Vec::new(),
            notices_shown: 0,
            notice_place: NoticePlace::Top,
            sheet: None,
            destination: None,
            new_address: None,
            remembered: Vec::new(),
            last_import: None,
        };
        cx.choose_language();
        let route =
            share_target::receive(query, &mut cx).unwrap_or_else(|| route_or_home(hash, &mut cx));
        if !route.path.is_empty() {
            // A game's keyboard shortcuts work only while the focus is inside `main`.
            cx.effects.push(Effect::Focus("main"));
        }
        let page = routing::open(&route, &mut cx);
        cx.effects.push(Effect::TickAfter(page.next_tick()));
        let mut app = Self {
            cx,
            route,
            page,
            pages_opened: 0,
            announced_unsaved: false,
            qr: None,
        };
        app.report_store_warnings();
        app
    }

    pub(crate) fn update(&mut self, message: Message) {
        if message.comes_to_all_tabs() {
            // Unsaved records are not written now, or two tabs could overwrite each other.
            self.handle(message);
        } else {
            // The first flush merges unsaved records with what other tabs have saved. The second is
            // there because the press may have freed some storage.
            self.cx.store.flush();
            self.handle(message);
            self.cx.store.flush();
        }
        // The sheet closes if its subject has gone, for example because another tab deleted it.
        self.cx.sheet = self.drawn_sheet().map(|(sheet, _)| sheet);
        self.report_store_warnings();
    }

    fn handle(&mut self, message: Message) {
        let cx = &mut self.cx;
        match message {
            Message::Page(message) => {
                cx.begin_press();
                self.change_page(|page, cx| page.update(&message, cx));
            }
            Message::Tick => self.change_page(|page, cx| page.tick(cx)),
            Message::Address(hash, sheet) => {
                cx.notices
                    .retain(|notice| notice.is_persistent && !notice.actions.is_empty());
                let route = route_or_home(&hash, cx);
                self.open(route);
                // The page may have opened a sheet itself, which must not be closed here.
                if sheet.is_some() {
                    self.set_sheet(sheet);
                }
            }
            Message::Refresh | Message::Hidden => {
                cx.store.clear_key_cache();
                self.refresh();
            }
            Message::Language(tag) => {
                let chosen = text::language(&tag).unwrap_or(cx.text);
                settings::LANGUAGE.set(&mut cx.store, &chosen.tag.to_owned());
                cx.announce(chosen.name);
                self.refresh();
            }
            Message::Sheet(sheet) => self.set_sheet(sheet),
            Message::Notify(notice) => cx.notify(notice),
            Message::Dismiss(number) => cx.notices.retain(|notice| notice.number != number),
            Message::Accept(number, action) => {
                cx.notices.retain(|notice| notice.number != number);
                self.run_notice_action(action);
            }
            Message::Export => {
                cx.begin_press();
                export::export(ExportMethod::Download, cx);
            }
            Message::UpdateReady => {
                cx.notify(
                    Notice::persistent(|text| text.notices.update_ready)
                        .with_action(NoticeAction::Update),
                );
            }
        }
    }

    pub(crate) fn view(&self) -> Node<Message> {
        let text = self.cx.text;
        let page = self
            .page
            .view(text)
            .map(Message::Page)
            .key(self.pages_opened);
        frame::view(&self.route, page, self.drawn_sheet(), &self.cx)
    }

    fn drawn_sheet(&self) -> Option<(Sheet, SheetView<PageMessage>)> {
        let (sheet, text) = (self.cx.sheet?, self.cx.text);
        let view = match sheet {
            Sheet::QR => SheetView {
                title: text.notices.qr,
                content: qr::view(self.qr.as_ref()?.as_deref(), text),
            },
            _ => self.page.sheet(sheet, text)?,
        };
        Some((sheet, view))
    }

    pub(crate) fn keeps_the_screen_on(&self) -> bool {
        self.page.keeps_the_screen_on()
    }

    pub(crate) fn sheet(&self) -> Option<Sheet> {
        self.cx.sheet
    }

    pub(crate) fn title(&self) -> String {
        if self.route.path.is_empty() {
            return "Parlour".to_owned();
        }
        self.page.title(self.cx.text) + " · Parlour"
    }

    pub(crate) fn language(&self) -> &'static str {
        self.cx.text.tag
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// Every change to the page goes through here. The page reads the store first, so that it never
    /// acts on data that another tab has replaced.
    fn change_page(&mut self, change: impl FnOnce(&mut dyn AnyPage, &mut Context)) {
        let (page, cx) = (&mut *self.page, &mut self.cx);
        page.refresh(cx);
        change(page, cx);
        cx.effects.push(Effect::TickAfter(page.next_tick()));
        if let Some(route) = cx.new_address.take() {
            cx.effects.push(Effect::ReplaceAddress(route.hash()));
            self.route = route;
        }
        if let Some(route) = cx.destination.take() {
            if route != self.route {
                cx.effects.push(Effect::PushAddress(route.hash()));
            }
            self.open(route);
        }
    }

    fn set_sheet(&mut self, sheet: Option<Sheet>) {
        self.cx.sheet = sheet;
        if sheet.is_some() {
            self.page.prepare_sheet(&mut self.cx);
        }
    }

    fn refresh(&mut self) {
        self.cx.choose_language();
        self.change_page(|_, _| {});
    }

    fn run_notice_action(&mut self, action: NoticeAction) {
        match action {
            NoticeAction::Undo(message) => self.handle(Message::Page(message)),
            NoticeAction::Qr(link) => (self.qr, self.cx.sheet) = (Some(link), Some(Sheet::QR)),
            // An update reloads the page, which loses whatever is held only in memory.
            NoticeAction::Update if self.cx.store.has_unsaved() => self.cx.notify(
                Notice::persistent(|text| text.notices.update_loses_unsaved)
                    .with_action(NoticeAction::UpdateAnyway),
            ),
            NoticeAction::Update | NoticeAction::UpdateAnyway => {
                self.cx.effects.push(Effect::Update)
            }
            NoticeAction::Export(method) => export::export(method, &mut self.cx),
            NoticeAction::ExportAnyway(method) => export::export_anyway(method, &mut self.cx),
        }
    }

    fn open(&mut self, route: Route) {
        (self.cx.sheet, self.cx.notice_place) = (None, NoticePlace::Top);
        self.page = routing::open(&route, &mut self.cx);
        self.route = route;
        self.pages_opened += 1;
        let arrival = [
            Effect::Announce(Speech::Words(self.page.title(self.cx.text))),
            Effect::Focus("main"),
            Effect::ResetScroll("html"),
        ];
        // These go first, so that any focusing or scrolling that the page has asked for overrides
        // them.
        self.cx.effects.splice(..0, arrival);
        self.cx
            .effects
            .push(Effect::TickAfter(self.page.next_tick()));
    }

    /// Tells the user of damaged or conflicting records, and of saving that stops or starts again.
    fn report_store_warnings(&mut self) {
        let cx = &mut self.cx;
        for warning in cx.store.take_warnings() {
            cx.notify(Notice::persistent(move |text| match warning {
                StoreWarning::DamagedRecordCopied => text.notices.set_aside,
                StoreWarning::DamagedRecordNotCopied => text.notices.not_set_aside,
                StoreWarning::Newer => text.notices.newer,
                StoreWarning::TwoVersions => text.notices.two_versions,
            }));
        }
        let has_unsaved = cx.store.has_unsaved();
        if std::mem::replace(&mut self.announced_unsaved, has_unsaved) != has_unsaved {
            cx.announce(match has_unsaved {
                true => cx.text.notices.unsaved,
                false => cx.text.notices.saving_again,
            });
        }
    }
}

fn route_or_home(hash: &str, cx: &mut Context) -> Route {
    routing::parse(hash).unwrap_or_else(|| {
        cx.effects.push(Effect::ReplaceAddress(Route::HOME.hash()));
        Route::HOME
    })
}
