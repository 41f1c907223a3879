/// Which opponent is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Computer {
    /// The original.
    #[default]
    Random,
    Reader,
}

impl Computer {
    pub(crate) const ALL: [Self; 2] = [Self::Random, Self::Reader];

    pub(crate) fn name(self) -> &'static str {
        ["random", "reader"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }
}
