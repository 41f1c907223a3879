//! Sound and vibration. Both are off until the player turns them on.

use super::widgets::switch;
use super::{Context, Effect, Html, Message, ShellMessage};
use crate::saved::Setting;
use crate::text::Text;
use crate::{Outcome, Side};

/// What can be heard or felt.
#[derive(Clone, Copy)]
pub(crate) enum Moment {
    Roll,
    Bank,
    Bust,
    Reveal(Outcome),
    End(Outcome),
}

/// Short notes, one after another.
pub(crate) struct Tune {
    pub(crate) hertz: &'static [u16],
    pub(crate) ms_each: u16,
}

impl Moment {
    /// Good news rises and bad news falls. The last number is how long a phone buzzes, in ms.
    fn signature(self) -> (&'static [u16], u16, u32) {
        match self {
            Self::Roll => (&[196, 262, 175], 35, 10),
            Self::Bank | Self::Reveal(Outcome::Won(Side::Player)) => (&[659, 880], 70, 20),
            Self::Bust => (&[233, 196, 147], 110, 120),
            Self::Reveal(Outcome::Won(Side::Computer)) => (&[294, 220], 70, 50),
            Self::Reveal(Outcome::Draw) => (&[392], 70, 10),
            Self::End(Outcome::Won(Side::Player)) => (&[523, 659, 784, 1047], 110, 200),
            Self::End(Outcome::Won(Side::Computer)) => (&[392, 330, 262], 160, 80),
            Self::End(Outcome::Draw) => (&[392, 392], 140, 80),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Senses {
    sound: bool,
    /// Nothing on a device that cannot vibrate.
    vibration: Option<bool>,
}

impl Senses {
    pub(crate) fn load(cx: &mut Context) -> Self {
        Self {
            sound: Setting::Sound.is_on(&mut cx.store),
            vibration: cx
                .host
                .can_vibrate()
                .then(|| Setting::Vibration.is_on(&mut cx.store)),
        }
    }

    pub(crate) fn mark(self, moment: Moment, cx: &mut Context) {
        let (hertz, ms_each, buzz) = moment.signature();
        if self.sound {
            cx.effects.push(Effect::Play(Tune { hertz, ms_each }));
        }
        if self.vibration == Some(true) {
            cx.effects.push(Effect::Vibrate(buzz));
        }
    }

    /// Adds its switches to `others`.
    pub(crate) fn switches(self, others: Html, text: &Text) -> Html {
        let toggle = |label, on, setting| {
            switch(
                label,
                on,
                Message::Shell(ShellMessage::ToggleSense(setting)),
            )
        };
        others
            .child(toggle(text.game.sound, self.sound, Setting::Sound))
            .maybe(
                self.vibration
                    .map(|on| toggle(text.game.vibration, on, Setting::Vibration)),
            )
    }
}
