//! The party's page. The host gives the guests and the bowls (`form`), and the page shows what to
//! mix (`batches`), what to buy (`list`, `budget`), what to do when (`steps`) and the printouts.
//! This file holds the page's state and handles its messages.

mod batches;
mod bowl_chooser;
mod budget;
mod form;
mod home_link;
mod list;
mod message;
mod open_party;
mod outcome;
mod parties;
mod printouts;
mod purchase;
mod steps;

pub(crate) use home_link::home_link;
pub(super) use message::PartyInput;

use super::controls::link_banner;
use super::formatter::twin_name;
use super::open_bowl::OpenBowl;
use super::{Formatter, Html, Message, page_links, regional, saved_bowls};
use crate::punch::records::bowls::Choice;
use crate::punch::records::party::SharedParty;
use crate::punch::records::{cupboard, old_lists, settings};
use crate::punch::routes;
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, TypedNumber, UnitSystem, cut_to_name_length};
use crate::punch::rules::cupboard::{ItemField, MAX_ITEMS};
use crate::punch::rules::money::Currency;
use crate::punch::rules::party::{MAX_PARTY_BOWLS, PartyBowl, PartyField, Plan};
use crate::punch::rules::physics::Region;
use crate::punch::rules::shopping::Purchase;
use crate::shell::{Context, Effect, Notice, NoticePlace, Page, Speech};
use crate::text::Text;
use crate::ui::view::{Sheet, SheetView};
use crate::ui::widgets::{button, el, heading};
use bowl_chooser::BowlChooser;
use message::{PartiesInput, PartyEdit, Printout, Purpose};
use open_party::OpenParty;
use outcome::{Inputs, Outcome};
use parties::Parties;

pub(in crate::punch) struct PartyPage {
    open: OpenParty,
    outcome: Outcome,
    /// The bowl that the host came from, unless it is the untouched sample.
    last_bowl: Option<OpenBowl>,
    /// What the sheets show. Each is loaded when its sheet is opened.
    chooser: Option<BowlChooser>,
    parties: Option<Parties>,
    shows_prices: bool,
    printout: Option<Printout>,
    settings: Settings,
    /// How many changes were refused for want of room. It is the form's key, so that each refusal
    /// clears what was typed.
    refused_changes: usize,
}

struct Settings {
    locale: Locale,
    system: UnitSystem,
    currency: Currency,
    region: Region,
    /// Where the cards' QR codes lead. It is `None` if others could not open the app's address.
    public_address: Option<String>,
}

impl Settings {
    fn read(cx: &mut Context) -> Self {
        Self {
            locale: regional::locale(cx),
            system: regional::unit_system(cx),
            currency: regional::currency(&cupboard::load(&mut cx.store), cx),
            region: regional::region(cx),
            public_address: cx.host.public_address(),
        }
    }
}

impl PartyPage {
    pub(in crate::punch) fn last_used(cx: &mut Context) -> Self {
        old_lists::move_out_of_stored_bowls(&mut cx.store);
        Self::new(OpenParty::last_used(cx), cx)
    }

    pub(in crate::punch) fn from_link(shared: SharedParty, cx: &mut Context) -> Self {
        old_lists::move_out_of_stored_bowls(&mut cx.store);
        Self::new(OpenParty::from_link(shared), cx)
    }

    fn new(open: OpenParty, cx: &mut Context) -> Self {
        let last_bowl = OpenBowl::last_used(cx);
        let offers_it = !open.is_from_link && !last_bowl.is_untouched_sample();
        Self {
            last_bowl: offers_it.then_some(last_bowl),
            outcome: Outcome::of(Inputs::read(&open, cx), cx),
            open,
            chooser: None,
            parties: None,
            shows_prices: false,
            printout: None,
            settings: Settings::read(cx),
            refused_changes: 0,
        }
    }

    fn formatter<'a>(&self, text: &'a Text) -> Formatter<'a> {
        Formatter {
            text,
            locale: self.settings.locale,
            system: self.settings.system,
        }
    }

    fn plan(&self) -> Option<&Plan> {
        self.outcome.plan.as_ref().ok()
    }

    fn purchase(&self, index: usize) -> Option<&Purchase> {
        self.plan()?.list.purchases.get(index)
    }

    fn work_out(&mut self, cx: &mut Context) {
        self.settings = Settings::read(cx);
        let inputs = Inputs::read(&self.open, cx);
        if inputs != self.outcome.inputs {
            self.outcome = Outcome::of(inputs, cx);
        }
    }

    /// Returns false if the edit is refused, which a notice then explains.
    fn try_edit(&mut self, edit: PartyEdit, cx: &mut Context) -> bool {
        let mut party = self.open.party.clone();
        match edit {
            PartyEdit::Name(name) => party.name = cut_to_name_length(&name),
            PartyEdit::Typed(field, text) => {
                party.fields[field] = TypedNumber::typed(&text);
            }
            PartyEdit::Share(index, text) if index < party.bowls.len() => {
                party.bowls[index].share = TypedNumber::typed(&text);
            }
            PartyEdit::UseBowl(Purpose::Add, ..) if party.bowls.len() >= MAX_PARTY_BOWLS => {
                let limit = |text: &Text| text.party.too_many_bowls.fill([&MAX_PARTY_BOWLS]);
                cx.notify(Notice::temporary(limit));
                return false;
            }
            PartyEdit::UseBowl(purpose, id, bowl) => {
                cx.sheet = None;
                let id = self.open.take_in(id, *bowl);
                match purpose {
                    Purpose::Add if !self.open.serves_only_the_sample() => party.add_bowl(id),
                    Purpose::Add | Purpose::ReplaceAll => party.bowls = vec![PartyBowl::new(id)],
                    Purpose::AlternativeTo(index) => party.set_alternative(index, Some(id)),
                }
            }
            PartyEdit::UseTwin(index) => {
                cx.sheet = None;
                party.set_alternative(index, None);
            }
            PartyEdit::RemoveBowl(index) if index < party.bowls.len() => {
                party.bowls.remove(index);
            }
            PartyEdit::Share(..) | PartyEdit::RemoveBowl(_) => {}
            PartyEdit::LeaveOut(id) => party.bowls.retain(|bowl| bowl.id != id),
            PartyEdit::Citrus(citrus) => party.citrus = Some(citrus),
            PartyEdit::Tick(index) => {
                if let Some(purchase) = self.purchase(index) {
                    party.toggle_tick(purchase);
                }
            }
            PartyEdit::Swap(index) => {
                if let Some(purchase) = self.purchase(index) {
                    party.toggle_swap(purchase);
                }
            }
        }
        let is_changed = self.open.try_change(party, cx);
        self.refused_changes += usize::from(!is_changed);
        is_changed
    }

    fn edit(&mut self, edit: PartyEdit, cx: &mut Context) {
        let answer = match edit {
            PartyEdit::Name(_) | PartyEdit::Tick(_) => None,
            PartyEdit::Typed(PartyField::Budget, _) => Some(".budget .answer"),
            _ => Some(".batches"),
        };
        self.try_edit(edit, cx);
        let speech = answer.map(|selector| Effect::Announce(Speech::TextOf(selector)));
        cx.effects.extend(speech);
    }

    fn edit_with_undo(&mut self, edit: PartyEdit, cx: &mut Context) {
        cx.notice_place = match edit {
            PartyEdit::RemoveBowl(_) => NoticePlace::BesideChange,
            _ => NoticePlace::Panel,
        };
        // The party is saved first, so that the version to go back to names only saved bowls.
        if !self.open.try_change(self.open.party.clone(), cx) {
            return;
        }
        let before = Box::new(self.open.party.clone());
        if self.try_edit(edit, cx) {
            let after = Box::new(self.open.party.clone());
            let undo = Self::undo(PartyInput::Undo { before, after }.into());
            cx.notify(Notice::temporary(|text| text.party.changed).with_action(undo));
            cx.effects.push(Effect::Focus("[data-newest] button"));
        }
    }

    /// Opens the page of the bowl whose id `pick` takes from the party's bowl at `index`.
    fn open_bowl(
        &mut self,
        index: usize,
        pick: fn(&PartyBowl) -> Option<&String>,
        cx: &mut Context,
    ) {
        if self.open.try_change(self.open.party.clone(), cx)
            && let Some(id) = self.open.party.bowls.get(index).and_then(pick)
        {
            saved_bowls::open(&Choice::Kept(id.clone()), cx);
        }
    }

    fn change_twin(&mut self, index: usize, cx: &mut Context) {
        let served = self.open.party.bowls.get(index);
        let Some(bowl) = served.and_then(|served| self.open.bowl(&served.id)) else {
            return;
        };
        let Ok(twin) = bowl.without_alcohol(self.settings.locale) else {
            // The bowl has an open question, which must be answered first.
            return self.open_bowl(index, |served| Some(&served.id), cx);
        };
        let twin = Bowl {
            name: twin_name(bowl, cx.text),
            ..twin
        };
        let purpose = Purpose::AlternativeTo(index);
        if self.try_edit(PartyEdit::UseBowl(purpose, None, Box::new(twin)), cx) {
            self.open_bowl(index, |served| served.alternative.as_ref(), cx);
        }
    }

    fn set_price(&mut self, index: usize, field: ItemField, text: &str, cx: &mut Context) {
        let Some(purchase) = self.purchase(index) else {
            return;
        };
        let mut changed = self.outcome.inputs.cupboard.clone();
        let Some(item) = changed.item_for(purchase) else {
            self.refused_changes += 1;
            return cx.notify(Notice::temporary(|text| {
                text.cupboard.too_many.fill([&MAX_ITEMS])
            }));
        };
        *item.field_mut(field) = TypedNumber::typed(text);
        cupboard::save(&changed, &mut cx.store);
        let total = Speech::TextOf(".total");
        cx.effects
            .extend([Effect::Persist, Effect::Announce(total)]);
    }

    fn share(&self, cx: &mut Context) {
        let shared = SharedParty::new(&self.open.party, &self.open.bowls);
        let mut bowls = shared.bowls.iter();
        if bowls.any(|(_, bowl)| !bowl.notes.trim().is_empty()) {
            cx.share_with_warning(&shared, |text| text.notices.notes_go_too);
        } else {
            cx.share(&shared);
        }
    }

    fn handle(&mut self, input: PartyInput, cx: &mut Context) {
        match input {
            PartyInput::Edit(edit) => self.edit(edit, cx),
            PartyInput::EditWithUndo(edit) => self.edit_with_undo(edit, cx),
            // If another tab has changed the party since, undoing would throw its work away.
            PartyInput::Undo { after, .. } if *after != self.open.party => {}
            PartyInput::Undo { before, .. } => {
                self.open.try_change(*before, cx);
            }
            PartyInput::Choose(purpose) => {
                self.chooser = Some(BowlChooser::load(purpose, &self.open.party, cx));
                cx.sheet = Some(routes::CHOOSE_BOWL_SHEET);
            }
            PartyInput::OpenBowl(index) => self.open_bowl(index, |served| Some(&served.id), cx),
            PartyInput::ChangeTwin(index) => self.change_twin(index, cx),
            PartyInput::ShowPrices(shows_prices) => self.shows_prices = shows_prices,
            PartyInput::Priced(index, field, text) => self.set_price(index, field, &text, cx),
            PartyInput::ShowPrintout(printout) => self.printout = printout,
            PartyInput::Print => cx.effects.push(Effect::Print),
            PartyInput::Copy => cx.copy(printouts::as_text(self, &self.formatter(cx.text))),
            PartyInput::Share => self.share(cx),
            PartyInput::Keep => {
                self.open.try_change(self.open.party.clone(), cx);
                cx.effects
                    .push(Effect::Announce(Speech::TextOf(".shared p")));
            }
            PartyInput::Parties(input) => {
                parties::update(input, &mut self.open, cx);
                self.parties = Some(Parties::load(cx));
            }
        }
    }
}

impl Page for PartyPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        parties::party_name(&self.open.party, text.party.title)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.open.reload(cx);
        self.work_out(cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Party(input) => self.handle(input, cx),
            Message::SetCurrency(currency) => settings::CURRENCY.set(&mut cx.store, &currency),
            _ => {}
        }
        self.work_out(cx);
    }

    fn view(&self, text: &Text) -> Html {
        let format = &self.formatter(text);
        let top = heading(&self.title(text))
            .child(
                button("button.quiet", text.party.copy, PartyInput::Copy.into())
                    .flag("disabled", self.plan().is_none()),
            )
            .child(button(
                "button.quiet",
                text.shell.share,
                PartyInput::Share.into(),
            ));
        let banner = self.open.is_from_link.then(|| {
            let is_kept = self.open.id.is_some();
            let explanation = if is_kept {
                text.party.kept
            } else {
                text.party.shared
            };
            link_banner(explanation, is_kept, PartyInput::Keep.into(), text)
        });
        let inputs = el("div.side")
            .optional_child(banner)
            .child(form::guests(&self.open.party, format))
            .child(form::bowls(&self.open, self.last_bowl.as_ref(), format))
            .child(batches::view(self, format));
        let mut results = el("div.side");
        if let Some(plan) = self.plan() {
            results = results
                .child(list::view(self, plan, format))
                .child(steps::view(plan, format))
                .child(printouts::view(self, plan, format));
        }
        let my_parties = button("button.quiet", text.party.mine, PartiesInput::Show.into());
        el("div.party")
            .child(top)
            .child(inputs.key(self.refused_changes))
            .child(results.key(self.refused_changes))
            .child(el("p.links").child(my_parties.attr("aria-haspopup", "dialog")))
            .child(page_links::view(&routes::PARTY, text))
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        let format = &self.formatter(text);
        match sheet {
            routes::CHOOSE_BOWL_SHEET => Some(self.chooser.as_ref()?.view(format)),
            routes::PARTIES_SHEET => Some(self.parties.as_ref()?.view(self.open.id.as_ref(), text)),
            _ => None,
        }
    }
}
