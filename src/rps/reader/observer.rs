//! Everything that the trained gate looks at. None of it depends on the weights.

use super::experts::{COUNT, CUSTOMS};
use super::history::Stream;
use super::tilt::{DUST, Tilt};
use super::{contest::Contest, panel::Panel};
use crate::rps::Hand;

/// How many numbers describe the game, and how many each expert.
pub(crate) const CLUES: usize = 8;

/// For a long, a middling and a short memory: what is kept at each throw, and the doubt to overcome.
const SPANS: [(f32, f32); 3] = [(0.99, 4.0), (0.92, 2.0), (0.7, 1.0)];
/// People change their habits often.
const FICKLENESS: f32 = 0.05;

/// The gate's input for one throw. Clues are scaled to vary by about 1.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) game: [f32; CLUES],
    /// Each expert's clues and advice.
    pub(crate) experts: [([f32; CLUES], Tilt); COUNT],
    /// For each custom that applies, its entry among them all, and what turns that into a hand.
    pub(crate) customs: [Option<(usize, Tilt)>; CUSTOMS.len()],
}

/// How well an expert has been doing.
#[derive(Clone, Copy, Debug, Default)]
struct Form {
    hits: [f32; SPANS.len()],
    claims: [f32; SPANS.len()],
    last_hit: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Observer {
    pub(crate) panel: Panel,
    /// Finds the expert of the moment.
    pub(crate) contest: Contest,
    consensus: Tilt,
    forms: [Form; COUNT],
    /// How right the consensus has been, for long and of late.
    readability: [f32; 2],
    /// The player's recent net wins per throw.
    fortune: f32,
}

impl Observer {
    pub(crate) fn new() -> Self {
        Self {
            panel: Panel::new(),
            contest: Contest::new(FICKLENESS),
            consensus: Tilt::NONE,
            forms: [Form::default(); COUNT],
            readability: [0.0; 2],
            fortune: 0.0,
        }
    }

    pub(crate) fn record(&mut self, player: Hand, computer: Hand) {
        let played = Tilt::HANDS[player as usize];
        for (form, advice) in self.forms.iter_mut().zip(&self.panel.advice) {
            form.last_hit = advice.tilt.dot(played) + DUST;
            let claim = advice.tilt.dot(advice.tilt) + DUST;
            for span in 0..SPANS.len() {
                form.hits[span] = form.hits[span] * SPANS[span].0 + form.last_hit;
                form.claims[span] = form.claims[span] * SPANS[span].0 + claim;
            }
        }
        let follow = |average: &mut f32, value: f32, rate: f32| {
            *average += (value - *average) * rate + DUST;
        };
        follow(&mut self.readability[0], self.consensus.dot(played), 0.04);
        follow(&mut self.readability[1], self.consensus.dot(played), 0.3);
        follow(&mut self.fortune, -played.payoff(computer as usize), 0.15);
        self.contest.learn(&self.panel.advice, played);
        self.panel.record(player, computer);
        self.consensus = self.contest.forecast(&self.panel.advice).total();
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = Scene {
            game: self.game_clues(),
            experts: [([0.0; CLUES], Tilt::NONE); COUNT],
            customs: [None; CUSTOMS.len()],
        };
        for (place, expert) in scene.experts.iter_mut().enumerate() {
            *expert = (self.expert_clues(place), self.panel.advice[place].tilt);
        }
        let history = &self.panel.history;
        let mut first_entry = 0;
        for (entry, &(target, context)) in scene.customs.iter_mut().zip(&CUSTOMS) {
            let slot = history.slot(context, target);
            *entry = slot.map(|slot| (first_entry + slot, history.to_hand(target)));
            first_entry += context.size();
        }
        scene
    }

    fn game_clues(&self) -> [f32; CLUES] {
        let history = &self.panel.history;
        let throws = history.len();
        let result = history.digit(Stream::Result, 0);
        let step = history.digit(Stream::Step, 0);
        [
            f32::from(result == 1),
            f32::from(result == 2),
            16.0 / (8 + throws) as f32,
            self.readability[0] * 6.0,
            self.readability[1] * 4.0,
            self.fortune * 2.0,
            f32::from(throws > 1 && step == 0),
            f32::from(throws > 2 && step == history.digit(Stream::Step, 1)),
        ]
    }

    fn expert_clues(&self, place: usize) -> [f32; CLUES] {
        let (form, advice) = (&self.forms[place], &self.panel.advice[place]);
        let mut clues = [
            0.0,
            0.0,
            0.0,
            form.last_hit,
            advice.tilt.dot(advice.tilt).sqrt() * 2.0 - 0.7,
            (advice.evidence - 4.0) / (advice.evidence + 4.0),
            self.contest.share(place).sqrt() * 5.0 - 0.4,
            advice.tilt.dot(self.consensus) * 6.0,
        ];
        for span in 0..SPANS.len() {
            clues[span] = 2.0 * form.hits[span] / (form.claims[span] + SPANS[span].1);
        }
        clues
    }
}
