//! The whole application as a state machine: messages in; a view and effects out.

mod shell;
#[cfg(test)]
mod tests;

use crate::pages::senses::{Moment, Senses};
use crate::pages::{
    self, Context, Effect, Host, Html, Message, Notice, Page, ShellMessage, Speech,
};
use crate::route::Route;
use crate::saved::{Setting, Storage, Store, Trouble};
use crate::text::{self, LANGUAGES};
use rand::{SeedableRng, rngs::SmallRng};

pub(crate) struct App {
    cx: Context,
    route: Route,
    page: Box<dyn Page>,
    /// Counts pages opened, so that each gets elements of its own.
    visit: usize,
}

impl App {
    pub(crate) fn start(
        hash: &str,
        storage: Box<dyn Storage>,
        host: Box<dyn Host>,
        seed: u64,
    ) -> Self {
        let mut cx = Context {
            text: LANGUAGES[0],
            store: Store::new(storage),
            host,
            random: SmallRng::seed_from_u64(seed),
            effects: Vec::new(),
            notices: Vec::new(),
            told: 0,
            destination: None,
        };
        choose_language(&mut cx);
        let route = route_or_home(hash, &mut cx);
        if route != Route::Home {
            // So that a game's keys work at once.
            cx.effects.push(Effect::Focus("main"));
        }
        let page = pages::open(&route, &mut cx);
        let mut app = Self {
            cx,
            route,
            page,
            visit: 0,
        };
        app.report_troubles();
        app
    }

    pub(crate) fn update(&mut self, message: Message) {
        match message {
            Message::Shell(message) => self.update_shell(message),
            message => {
                self.cx.notices.retain(|notice| notice.stays);
                self.page.update(message, &mut self.cx);
            }
        }
        if let Some(route) = self.cx.destination.take() {
            if route != self.route {
                self.cx.effects.push(Effect::PushAddress(route.hash()));
            }
            self.open(route);
        }
        self.report_troubles();
    }

    pub(crate) fn view(&self) -> Html {
        let page = self.page.view(self.cx.text).key(self.visit);
        shell::view(&self.route, page, &self.cx)
    }

    pub(crate) fn title(&self) -> String {
        match self.route {
            Route::Home => "Parlour".to_owned(),
            _ => self.page.title(self.cx.text) + " · Parlour",
        }
    }

    pub(crate) fn language(&self) -> &'static str {
        self.cx.text.tag
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    fn update_shell(&mut self, message: ShellMessage) {
        let cx = &mut self.cx;
        match message {
            ShellMessage::Address(hash) => {
                cx.notices
                    .retain(|notice| notice.stays && notice.action.is_some());
                let route = route_or_home(&hash, cx);
                self.open(route);
            }
            ShellMessage::Language(tag) => {
                let chosen = text::language(&tag).unwrap_or(cx.text);
                Setting::Language.set(&mut cx.store, chosen.tag);
                self.refresh();
            }
            ShellMessage::ToggleSense(setting) => {
                setting.toggle(&mut cx.store);
                // A sample, which also wakes the speaker while the browser allows it.
                Senses::load(cx).mark(Moment::Bank, cx);
                self.refresh();
            }
            ShellMessage::Tick => self.page.tick(cx),
            ShellMessage::StorageChanged => {
                cx.store.forget_keys();
                self.refresh();
            }
            ShellMessage::Tell(notice) => cx.tell(notice),
            ShellMessage::Dismiss(place) if place < cx.notices.len() => {
                drop(cx.notices.remove(place))
            }
            ShellMessage::Accept(place) if place < cx.notices.len() => {
                if let Some((_, action)) = cx.notices.remove(place).action {
                    self.update(*action);
                }
            }
            ShellMessage::Dismiss(_) | ShellMessage::Accept(_) => {}
            ShellMessage::UpdateReady => {
                let (words, update) = (&cx.text.notices, Message::Shell(ShellMessage::Update));
                cx.tell(Notice::staying(words.update_ready).with_action(words.update, update));
            }
            ShellMessage::Update => cx.effects.push(Effect::Update),
        }
    }

    fn open(&mut self, route: Route) {
        self.page = pages::open(&route, &mut self.cx);
        self.route = route;
        self.visit += 1;
        let title = self.page.title(self.cx.text);
        // First, so that the page's own wishes have the last word.
        let arrival = [
            Effect::Rewind("html"),
            Effect::Focus("main"),
            Effect::Announce(Speech::Words(title)),
        ];
        for effect in arrival {
            self.cx.effects.insert(0, effect);
        }
    }

    fn refresh(&mut self) {
        choose_language(&mut self.cx);
        self.page.refresh(&mut self.cx);
    }

    fn report_troubles(&mut self) {
        let words = &self.cx.text.notices;
        for trouble in self.cx.store.take_troubles() {
            self.cx.tell(Notice::staying(match trouble {
                Trouble::NotSaving => words.not_saving,
                Trouble::Damaged => words.damaged,
                Trouble::Newer => words.newer,
            }));
        }
    }
}

fn choose_language(cx: &mut Context) {
    let mut wishes = Setting::Language
        .get(&mut cx.store)
        .into_iter()
        .chain(cx.host.languages());
    cx.text = wishes
        .find_map(|tag| text::language(&tag))
        .unwrap_or(LANGUAGES[0]);
}

fn route_or_home(hash: &str, cx: &mut Context) -> Route {
    Route::parse(hash).unwrap_or_else(|| {
        cx.effects.push(Effect::ReplaceAddress(Route::Home.hash()));
        Route::Home
    })
}
