//! Every line that the original dice program prints, and how to recognise one.
//!
//! The lines are Finnish without umlauts, exactly as in the original. `locales/en/classic.ftl` has
//! their translations, under `classic-dice-lines`.

use crate::keyed::keyed;

/// This marks where a number goes in a line or its translation.
const NUMBER_PLACEHOLDER: char = '#';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiceLine {
    Rules,
    Begin,
    AskSeed,
    AskComputerRoll,
    AskFirstRoll,
    AskAgain,
    ComputerTurn,
    ComputerRoll,
    ComputerAgain,
    ComputerBust,
    ComputerPoints,
    PlayerTurn,
    PlayerRoll,
    PlayerBust,
    PlayerPoints,
    Scores,
    Over,
    PlayerWins,
    ComputerWins,
    Draw,
}

keyed!(ByDiceLine for DiceLine {
    rules: Rules,
    begin: Begin,
    ask_seed: AskSeed,
    ask_computer_roll: AskComputerRoll,
    ask_first_roll: AskFirstRoll,
    ask_again: AskAgain,
    computer_turn: ComputerTurn,
    computer_roll: ComputerRoll,
    computer_again: ComputerAgain,
    computer_bust: ComputerBust,
    computer_points: ComputerPoints,
    player_turn: PlayerTurn,
    player_roll: PlayerRoll,
    player_bust: PlayerBust,
    player_points: PlayerPoints,
    scores: Scores,
    over: Over,
    player_wins: PlayerWins,
    computer_wins: ComputerWins,
    draw: Draw,
});

const FINNISH: ByDiceLine<&str> = ByDiceLine {
    rules: "\
Tama on noppapeli.
Sina ja tietokone heitatte vuorotellen noppaa.
Samalla heitolla saa heittaa monta kertaa,
mutta jos silmaluku on huonompi kuin edellisella heitolla,
koko vuorosi pisteet nollataan, ja vuorosi paattyy.
Peli paattyy, kun vahintaan toisella pelaajalla on
molempien vuorojen paattyessa 45 pistetta.
Pelin voittaa se, jonka pistemaara on suurempi.",
    begin: "Aloitetaan peli!",
    ask_seed: "Milla luvulla noppa alustetaan?",
    ask_computer_roll: "Paina enteria nahdaksesi heiton tuloksen.",
    ask_first_roll: "Heita noppaa painamalla enteria.",
    ask_again: "Haluatko jatkaa kierrosta (k/e)?",
    computer_turn: "Tietokoneen vuoro heittaa:",
    computer_roll: "Heiton tulos on #.",
    computer_again: "Tietokone heittaa uudelleen.",
    computer_bust: "Hupsis, tietokoneen pisteet vuorolta nollautuivat!",
    computer_points: "Tietokoneen pistemaara vuorolta yhteensa #.",
    player_turn: "Nyt on sinun heittovuorosi:",
    player_roll: "Nopan pistemaara on #.",
    player_bust: "Koko kierroksen pisteesi nollautuivat!",
    player_points: "Sinulla on talta vuorolta yhteensa # pistetta.",
    scores: "Pistetilanne: sinulla # - tietokoneella #.",
    over: "Peli on lopussa.",
    player_wins: "Hyva, onnistuit voittamaan!",
    computer_wins: "Tietokone oli sinua parempi!",
    draw: "Peli paattyi tasapeliin!",
};

impl DiceLine {
    pub(super) fn with_numbers(self, numbers: &[u32]) -> String {
        fill(FINNISH[self], numbers)
    }

    /// Finds the line that is exactly `printed`, and returns it with its numbers. `Rules` has
    /// several lines, and only its last is recognised.
    pub(super) fn recognise(printed: &str) -> Option<(Self, Vec<u32>)> {
        let numbers = numbers_in(printed);
        let is_printed = |line: &Self| line.with_numbers(&numbers).lines().last() == Some(printed);
        Some((Self::ALL.into_iter().find(is_printed)?, numbers))
    }
}

impl ByDiceLine<&str> {
    /// Gives a printed line in this table's language. Returns `None` if it is not the original's.
    pub(crate) fn translate(&self, printed: &str) -> Option<String> {
        DiceLine::recognise(printed).map(|(line, numbers)| fill(self[line], &numbers))
    }
}

pub(super) fn numbers_in(line: &str) -> Vec<u32> {
    let digits = line.split(|character: char| !character.is_ascii_digit());
    digits.filter_map(|digits| digits.parse().ok()).collect()
}

fn fill(words: &str, numbers: &[u32]) -> String {
    let mut filled = words.to_owned();
    for number in numbers {
        filled = filled.replacen(NUMBER_PLACEHOLDER, &number.to_string(), 1);
    }
    filled
}
