use crate::keyed::keyed;

/// One of Parlour's three parts. Each has a card on Home, a tab, a page and a classic dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    Dice,
    Punch,
    Rps,
}

keyed!(ByProgram for Program {
    dice: Dice,
    punch: Punch,
    rps: Rps,
});

impl Program {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Punch => "punch",
            Self::Rps => "rps",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|program| program.name() == name)
    }
}
