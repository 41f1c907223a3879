//! The together page, and what each press does to its evening. The evening is saved at every change.

use super::commentary::CurrentGame;
use super::message::{GameButton, Html, Message, RosterChange};
use super::{setup, standings, view};
use crate::dice::pages::target_field::TargetField;
use crate::dice::records::{first_release, history, settings};
use crate::dice::routes;
use crate::dice::rules::evening::{
    Evening, MAX_GAMES, MAX_NAME_CHARACTERS, MAX_QUESTION_CHARACTERS, PersonId,
};
use crate::dice::rules::{Action, Die, Engine, Goal, Move, Step, TurnState};
use crate::input::first_characters;
use crate::shell::sound_and_vibration::{GameEvent, SoundAndVibration};
use crate::shell::{Context, Effect, Notice, NoticePlace, Page};
use crate::store::Saved;
use crate::text::Text;
use crate::ui::view::{Sheet, SheetView};
use crate::ui::widgets::el;
use crate::{Outcome, Side};

pub(crate) struct TogetherPage {
    /// An evening has no id until its first change.
    id: Option<String>,
    /// At `#/together` the page shows whichever evening a setting names. Elsewhere it keeps to `id`.
    shows_current_evening: bool,
    evening: Evening,
    target_field: TargetField,
    /// The question that has been typed for the next decider.
    question: String,
    /// The people whom the minus has taken away since the last move, for the plus to bring back.
    just_removed: Vec<PersonId>,
    sound_and_vibration: SoundAndVibration,
}

impl TogetherPage {
    /// Opens the current evening, or an empty one if there is none.
    pub(crate) fn open(cx: &mut Context) -> Self {
        Self::new(None, cx)
    }

    /// Opens a saved evening without making it the current one. Returns `None` if it is gone.
    pub(crate) fn open_saved(id: &str, cx: &mut Context) -> Option<Self> {
        let page = Self::new(Some(id.to_owned()), cx);
        page.id.is_some().then_some(page)
    }

    fn new(id: Option<String>, cx: &mut Context) -> Self {
        let mut page = Self {
            shows_current_evening: id.is_none(),
            id,
            evening: Evening::default(),
            target_field: TargetField::default(),
            question: String::new(),
            just_removed: Vec::new(),
            sound_and_vibration: SoundAndVibration::load(cx),
        };
        page.load_evening(cx);
        page
    }

    fn load_evening(&mut self, cx: &mut Context) {
        let store = &mut cx.store;
        if self.shows_current_evening {
            self.id = settings::CURRENT_EVENING.get(store);
        }
        match self
            .id
            .as_ref()
            .and_then(|id| history::load_evening(store, id))
        {
            Some(evening) => self.evening = evening,
            None => {
                let names = [settings::FIRST_NAME, settings::SECOND_NAME];
                self.evening = Evening::of_two(names.map(|it| it.get(store).unwrap_or_default()));
                self.id = None;
            }
        }
    }

    /// An evening that is saved for the first time becomes the current one.
    fn save(&mut self, cx: &mut Context) {
        if let Some(new_id) = cx.save_game(&mut self.id, None, &self.evening) {
            settings::CURRENT_EVENING.set(&mut cx.store, &new_id.to_owned());
            if !self.shows_current_evening {
                self.shows_current_evening = true;
                cx.new_address = Some(routes::TOGETHER);
            }
        } else if let Some(id) = &self.id {
            first_release::remove_replaced_game(&mut cx.store, id);
        }
    }

    /// Finishes every press that changes the game.
    fn save_and_announce(&mut self, cx: &mut Context) {
        self.evening.pass_absent_players(&mut cx.random);
        self.just_removed.clear();
        self.save(cx);
        // Twelve lanes on a short screen can push the buttons out of sight.
        cx.effects.push(Effect::ScrollIntoView(".table .controls"));
        if let Some(current) = CurrentGame::of(&self.evening, cx.text) {
            cx.announce(&current.announcement());
        }
    }

    fn press_game_button(&mut self, button: GameButton, step_count: usize, cx: &mut Context) {
        let Some(game) = self.evening.games.last() else {
            return;
        };
        if game.engine.steps().len() != step_count {
            return;
        }
        let was_allowed = match button {
            GameButton::Play(Action::Roll) => {
                let face = Die::new(&cx.fresh_seed().into()).roll();
                self.take_step(Step::Play(Move::Roll(face)), cx)
            }
            GameButton::Play(Action::Hold) => self.take_step(Step::Play(Move::Hold), cx),
            GameButton::Skip => self.take_step(Step::Skip, cx),
            GameButton::TakeBack => self.take_back(),
        };
        if was_allowed {
            cx.effects.push(Effect::Persist);
            self.save_and_announce(cx);
        }
    }

    /// Returns whether the rules allowed the step.
    fn take_step(&mut self, step: Step, cx: &mut Context) -> bool {
        let Some(game) = self.evening.games.last_mut() else {
            return false;
        };
        let was_allowed = game.engine.take_step(step);
        if was_allowed {
            self.sound_and_vibration
                .play(sound_of_last_step(&game.engine), cx);
        }
        was_allowed
    }

    /// Returns whether there was anything to take back.
    fn take_back(&mut self) -> bool {
        let (Some(earlier), Some(game)) =
            (self.evening.taken_back(), self.evening.games.last_mut())
        else {
            return false;
        };
        game.engine = earlier;
        true
    }

    /// `add_game` adds the race or the decider to the evening.
    fn start_game(&mut self, add_game: &dyn Fn(&mut Evening, &mut Context), cx: &mut Context) {
        cx.sheet = None;
        if !self.evening.has_room_for_a_game() {
            return cx.notify(Notice::temporary(|text| {
                text.together.too_many_games.fill([&MAX_GAMES])
            }));
        }
        if self.evening.has_game_under_way() {
            let abandoned = Notice::temporary(|text| text.together.abandoned);
            cx.notify(abandoned.with_action(Self::undo(Message::UndoStart)));
        }
        add_game(&mut self.evening, cx);
        self.target_field = TargetField::default();
        cx.effects
            .extend([Effect::ResetScroll("html"), Effect::Focus("[data-focus]")]);
        self.save_and_announce(cx);
    }

    fn change_roster(&mut self, change: RosterChange, cx: &mut Context) {
        let evening = &mut self.evening;
        let count_before = evening.present().count();
        match change {
            RosterChange::TypeName(id, typed) => {
                if let Some(person) = evening.people.get_mut(id) {
                    person.name = first_characters(&typed, MAX_NAME_CHARACTERS).to_owned();
                }
            }
            RosterChange::OneMore => match self.just_removed.pop() {
                Some(id) => evening.come_back(id),
                None => evening.add_person(),
            },
            RosterChange::OneFewer => {
                if let Some(id) = evening.present().last() {
                    evening.leave(id);
                    self.just_removed.push(id);
                }
            }
            RosterChange::Leave(id) => evening.leave(id),
            RosterChange::ComeBack(id) => evening.come_back(id),
            RosterChange::TypeTarget(typed) => {
                evening.chosen_target = Some(self.target_field.read(typed, evening.target(), cx));
            }
            RosterChange::UseSuggestedTarget => {
                evening.chosen_target = None;
                self.target_field = TargetField::default();
            }
        }
        self.just_removed
            .retain(|id| evening.present().all(|present| present != *id));
        let count = evening.present().count();
        if count != count_before {
            cx.announce(&cx.text.together.count.fill([&count]));
        }
        evening.update_unstarted_game(&mut cx.random);
        evening.pass_absent_players(&mut cx.random);
        self.save(cx);
    }

    fn reset_standings(&mut self, cx: &mut Context) {
        cx.sheet = None;
        self.just_removed.clear();
        let old_id = self.id.take().unwrap_or_default();
        let notice = Notice::temporary(|text| text.together.old_standings_saved);
        cx.notify(notice.with_action(Self::undo(Message::UndoReset(old_id))));
        self.evening = self.evening.restarted();
        self.save(cx);
        cx.effects
            .extend([Effect::ResetScroll("html"), Effect::Focus("main")]);
    }

    fn undo_reset(&mut self, old_id: &String, cx: &mut Context) {
        // The new evening is kept if another tab has already started a game in it.
        if let Some(new_id) = &self.id
            && self.evening.games.is_empty()
        {
            cx.store.remove(Evening::KIND, new_id);
        }
        settings::CURRENT_EVENING.set(&mut cx.store, old_id);
        self.load_evening(cx);
    }
}

fn sound_of_last_step(engine: &Engine) -> GameEvent {
    if engine.is_over() {
        // A race ends with the sound of a win, and a decider with the sound of a loss.
        return GameEvent::End(match engine.goal() {
            Goal::Race(_) => Outcome::Won(Side::Player),
            Goal::Decider => Outcome::Won(Side::Computer),
        });
    }
    match engine.turns().last().map(|turn| turn.state()) {
        Some(TurnState::Open) => GameEvent::Roll,
        Some(TurnState::Bust) if engine.just_skipped().is_none() => GameEvent::Bust,
        _ => GameEvent::Bank,
    }
}

impl Page for TogetherPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.together.title.to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.load_evening(cx);
        self.sound_and_vibration = SoundAndVibration::load(cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Game { button, step_count } => self.press_game_button(button, step_count, cx),
            Message::StartRace => {
                self.start_game(&|evening, cx| evening.start_race(&mut cx.random), cx);
            }
            Message::StartDecider => {
                let question = self.question.clone();
                self.start_game(
                    &|evening, cx| evening.start_decider(question.clone(), &mut cx.random),
                    cx,
                );
            }
            Message::UndoStart => {
                self.evening.remove_unstarted_game();
                cx.effects.push(Effect::Focus("[data-focus]"));
                self.save_and_announce(cx);
            }
            Message::TypeQuestion(typed) => {
                self.question = first_characters(&typed, MAX_QUESTION_CHARACTERS).to_owned();
            }
            Message::Roster(change) => self.change_roster(change, cx),
            Message::FocusNextName => {
                cx.effects
                    .push(Effect::Focus(".roster li:focus-within + li input"));
            }
            Message::CloseSheet => cx.sheet = None,
            Message::ToggleSoundOrVibration(which) => {
                SoundAndVibration::toggle(which, cx);
                self.refresh(cx);
            }
            Message::Share => {
                if cx.sheet.is_some() {
                    cx.notice_place = NoticePlace::Sheet;
                }
                standings::share(&standings::standings_of(&self.evening, cx.text), cx)
            }
            Message::ResetStandings => self.reset_standings(cx),
            Message::UndoReset(old_id) => self.undo_reset(&old_id, cx),
        }
    }

    fn prepare_sheet(&mut self, _cx: &mut Context) {
        // The button says "Who does the dishes?", so its sheet must not open with another question.
        self.question.clear();
    }

    fn keeps_the_screen_on(&self) -> bool {
        let current = self.evening.games.last();
        current.is_some_and(|game| !game.engine.is_over())
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        let evening = &self.evening;
        match sheet {
            // Before the first game, the players are on the page itself.
            Sheet::OPTIONS if !evening.games.is_empty() => Some(setup::players_sheet(
                evening,
                &self.target_field,
                self.sound_and_vibration,
                text,
            )),
            routes::STANDINGS_SHEET if !evening.games.is_empty() => {
                Some(standings::sheet(evening, self.id.as_deref(), text))
            }
            routes::DECIDE_SHEET => Some(setup::decider_sheet(&self.question, evening, text)),
            Sheet::RULES => Some(setup::rules_sheet(evening, text)),
            _ => None,
        }
    }

    fn view(&self, text: &Text) -> Html {
        let Some(current) = CurrentGame::of(&self.evening, text) else {
            return setup::first_screen(&self.evening, &self.target_field, text);
        };
        el("div.together").child(view::game(&current, self.id.as_deref()))
    }
}
