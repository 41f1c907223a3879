//! The game that the page shows, with the computer's sealed hands. It loads them from the store,
//! and saves all that a throw changes.

use crate::rps::records::{Envelope, MEMORY_ID, current_game, settings, totals};
use crate::rps::rules::{
    Computer, Hand, Match, Memory, ReaderCache, Seal, Throw, Verdict, probing_hand, tally_of,
};
use crate::shell::Context;
use crate::store::Store;

pub(super) struct Play {
    /// A game is saved, and gets its id, at its first throw.
    id: Option<String>,
    pub(super) game: Match,
    /// The computer's hand for the coming throw.
    pub(super) next_seal: Seal,
    /// The computer's hand in the last throw, which the player may now check.
    pub(super) opened_seal: Option<Seal>,
}

impl Play {
    /// This also brings `reader` up to date with the remembered throws.
    pub(super) fn load(reader: &mut ReaderCache, cx: &mut Context) -> Self {
        let store = &mut cx.store;
        let against = settings::COMPUTER.get(store).unwrap_or_default();
        let (id, game) = current_game::load(against, store).unzip();
        let Memory(remembered) = store.load(MEMORY_ID).unwrap_or_default();
        reader.catch_up(&remembered);
        let game = game.unwrap_or_else(|| new_game(against, store));

        // When storage is nearly full, a throw can be saved while its seal is not.
        let fits_last_throw = |seal: &Seal| {
            game.recent
                .last()
                .is_none_or(|last| last.computer == seal.hand)
        };
        let opened_seal = store
            .load(&Envelope::Opened.id(against))
            .filter(fits_last_throw);
        let next_seal = match store.load(&Envelope::Next.id(against)) {
            Some(seal) => seal,
            None => seal_next_hand(&game, reader, cx),
        };
        Self {
            id,
            game,
            next_seal,
            opened_seal,
        }
    }

    /// Only a finished test has a verdict.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.game
            .is_finished_test()
            .then(|| Verdict::of(&self.game.recent))
    }

    pub(super) fn has_started(&self) -> bool {
        self.id.is_some()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.has_started() && !self.game.ended
    }

    /// Whether the player may end the game. Games that are not endless end by themselves.
    pub(super) fn can_be_ended(&self) -> bool {
        self.is_under_way() && self.game.is_endless()
    }

    /// The hand that "Why?" explains. Only the Reader has reasons, and only after a throw.
    pub(super) fn seal_to_explain(&self) -> Option<&Seal> {
        if self.game.against == Computer::Reader && self.has_started() {
            self.opened_seal.as_ref()
        } else {
            None
        }
    }

    /// Plays the player's hand against the sealed one, and seals the computer's next hand.
    pub(super) fn throw(
        &mut self,
        player: Hand,
        reader: &mut ReaderCache,
        cx: &mut Context,
    ) -> Throw {
        let seal = self.next_seal;
        let throw = Throw::new(player, seal.hand);
        self.game.add_throw(throw);
        self.save_game(cx);

        let mut memory = Memory(reader.throws().to_vec());
        memory.add(throw);
        cx.store.save(MEMORY_ID, &memory);
        let Memory(remembered) = memory;
        reader.catch_up(&remembered);

        cx.store.save(&Envelope::Opened.id(seal.by), &seal);
        self.opened_seal = Some(seal);
        self.next_seal = seal_next_hand(&self.game, reader, cx);

        cx.add_to_totals(&totals::as_totals(tally_of(&[throw])));
        throw
    }

    pub(super) fn end(&mut self, cx: &mut Context) {
        self.game.ended = true;
        self.save_game(cx);
    }

    pub(super) fn undo_end(&mut self, cx: &mut Context) {
        self.game.ended = false;
        self.save_game(cx);
    }

    fn save_game(&mut self, cx: &mut Context) {
        if let Some(new_id) = cx.save_game(&mut self.id, None, &self.game) {
            current_game::set(new_id, &self.game, &mut cx.store);
        }
    }
}

/// A game with no throws yet, and with the options that the player chose last.
fn new_game(against: Computer, store: &mut Store) -> Match {
    let is_test = against == Computer::Reader && settings::TESTING.is_on(store);
    let first_to = match settings::FIRST_TO.get(store) {
        Some(wins) if !is_test && Match::WIN_LIMITS.contains(&wins) => wins,
        _ => Match::NO_WIN_LIMIT,
    };
    Match {
        against,
        is_test,
        first_to,
        ..Match::default()
    }
}

fn seal_next_hand(game: &Match, reader: &ReaderCache, cx: &mut Context) -> Seal {
    let prediction = reader.prediction();
    let probe = if game.is_test && game.against == Computer::Reader {
        probing_hand(&game.recent, &prediction)
    } else {
        None
    };
    let seal = match probe {
        Some(hand) => Seal::probe(hand, &prediction, || cx.host.secret()),
        None => Seal::new(game.against, &prediction, || cx.host.secret()),
    };
    cx.store.save(&Envelope::Next.id(game.against), &seal);
    seal
}
