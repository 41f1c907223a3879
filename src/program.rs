/// One of Parlour's three parts. Each has a door, a tab, a page and a classic dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    Dice,
    Punch,
    Rps,
}

impl Program {
    pub(crate) const ALL: [Self; 3] = [Self::Dice, Self::Punch, Self::Rps];

    pub(crate) fn name(self) -> &'static str {
        ["dice", "punch", "rps"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|program| program.name() == name)
    }
}
