//! The classes of token, which say what a word, a number or a punctuation mark does in its line.
//!
//! In "about 2 cups chilled gin" the tokens are `FILLER`, `DIGITS`, `UNIT`, `ORDINARY` and `DRINK`.
//! The reader's rules test classes and not words, so that one rule serves every language.

bitflags::bitflags! {
    /// A set of classes. A token can have several, and a rule can test for several at once.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Class: u64 {
        // The files in `words/` list the words of these classes, under their names in lower case.

        /// "About", "of": a word that belongs to the amount but does not change it.
        const FILLER = 1;
        /// "The", "remaining": what follows has been named before.
        const DEFINITE = 1 << 1;
        const OR = 1 << 2;
        /// "And", "with".
        const AND = 1 << 3;
        const PLUS = 1 << 4;
        const TO = 1 << 5;
        /// The "x" of "2 x 750 ml".
        const TIMES = 1 << 6;
        const EACH = 1 << 7;
        const TOTAL = 1 << 8;
        /// "US": the unit after it is the American one.
        const US = 1 << 9;
        /// "UK", "imperial": the unit after it is the British one.
        const UK = 1 << 10;
        /// "Wt": the ounce after it is a weight.
        const WEIGHT = 1 << 11;
        /// "To top", "a few": the amount is left to the cook.
        const VAGUE_AMOUNT = 1 << 12;
        /// "To taste", "optional": the cook may add none at all.
        const TO_TASTE = 1 << 13;
        /// "No.", "#": the number after it is not an amount.
        const NUMBER_PREFIX = 1 << 14;
        /// "Years", "minutes", "inch": the number before it is not an amount.
        const OTHER_UNIT = 1 << 15;

        const PERCENT = 1 << 16;
        /// "ABV", "vol": the percentage beside it is of alcohol.
        const ABV = 1 << 17;
        const PROOF = 1 << 18;
        /// "Non-alcoholic", "virgin".
        const ALCOHOL_FREE = 1 << 19;
        /// "Hard", "spiked": there may be alcohol, of no usual strength.
        const ALCOHOL_HINT = 1 << 20;
        /// "Overproof", "low-alcohol": the drink's usual strength does not hold.
        const UNUSUAL_STRENGTH = 1 << 21;
        /// "Soaked", "flavoured": the drink before it is only a flavour.
        const SOAKED = 1 << 22;

        /// "Pink", "organic": a word that is known to change neither amount nor strength.
        const ORDINARY = 1 << 23;
        /// "Chilled", "large": the shop sells the same thing without this word.
        const STATE = 1 << 24;
        /// "Sliced", "dried": the line means the fruit, and not its juice.
        const SOLID = 1 << 25;
        /// "Chopped", "a bunch": only food is treated or counted in this way.
        const FOOD = 1 << 26;
        const JUICED = 1 << 27;
        const FROZEN = 1 << 28;
        /// "Diet", "sugar-free": the drink is sweetened, but not with sugar.
        const DIET = 1 << 29;
        const UNSWEETENED = 1 << 30;
        const CONCENTRATED = 1 << 31;
        /// "Reconstituted": a concentrate has had its water added.
        const DILUTED = 1 << 32;

        /// "Garnish", "rim".
        const GARNISH = 1 << 33;
        /// "Serve", "serving".
        const SERVE = 1 << 34;
        /// "For", "from", "such as": the word starts a remark.
        const REMARK = 1 << 35;
        /// "Such as", "preferably": a brand may follow.
        const EXAMPLE = 1 << 36;
        /// "Instead", "without": a drink beside this word is not poured.
        const INSTEAD = 1 << 37;
        /// "Stir", "then": the line is a step of the method.
        const VERB = 1 << 38;
        /// "Pitcher", "bowl": something that a punch is made in.
        const VESSEL = 1 << 39;
        /// "Punch", "mojito": a mixed drink, whose name often ends a recipe's title.
        const COCKTAIL = 1 << 40;

        /// "Ingredients": the heading of the list.
        const INGREDIENTS = 1 << 41;
        /// "Directions": the heading of the steps.
        const METHOD = 1 << 42;
        /// "Tips", "Comments": the heading of something that is neither the list nor the steps.
        const SIDE_TOPIC = 1 << 43;
        /// "Comments", "Related": the heading of something that is not part of this recipe at all.
        const OFF_TOPIC = 1 << 44;
        /// "Serves", "guests".
        const YIELD = 1 << 45;
        /// "Cuisine", "Print": a web page's own label or button.
        const PAGE_LABEL = 1 << 46;
        /// "Calories", "protein".
        const NUTRIENT = 1 << 47;
        /// "Left", "unopened": a word about a bottle in a cupboard, which is no part of its name.
        const STOCK = 1 << 63;

        // The lexicon and the scanner give these classes.

        /// A name from `drinks/list.txt`. Sugar, ice and fruit count as drinks too.
        const DRINK = 1 << 48;
        /// A word that the lexicon does not have.
        const UNKNOWN = 1 << 49;
        const UNIT = 1 << 50;
        /// A number written in digits.
        const DIGITS = 1 << 51;
        /// A number written as a word.
        const NUMBER_WORD = 1 << 52;

        /// Any punctuation mark. A token of one of the classes below has this class too.
        const PUNCTUATION = 1 << 53;
        const OPEN_BRACKET = 1 << 54;
        const CLOSE_BRACKET = 1 << 55;
        const DASH = 1 << 56;
        /// A dash with a space on each side, or `=`.
        const SPACED_DASH = 1 << 57;
        /// A full stop or an exclamation mark.
        const FULL_STOP = 1 << 58;
        const COLON = 1 << 59;
        const SLASH = 1 << 60;
        /// A comma, or another mark that separates the cells of a table.
        const COMMA = 1 << 61;
        const DEGREE = 1 << 62;

        /// A number in either form.
        const NUMBER = Self::DIGITS.bits() | Self::NUMBER_WORD.bits();
        /// Any word that may name an ingredient.
        const NAME = Self::DRINK.bits() | Self::UNKNOWN.bits() | Self::ALCOHOL_HINT.bits();
    }
}

impl Class {
    /// The classes of a character that is neither a letter nor part of a number.
    pub(super) fn of_punctuation(mark: char) -> Self {
        let meaning = match mark {
            '(' => Self::OPEN_BRACKET,
            ')' => Self::CLOSE_BRACKET,
            '-' => Self::DASH,
            '.' | '!' => Self::FULL_STOP,
            ':' => Self::COLON,
            '/' => Self::SLASH,
            ',' | ';' | '|' | '·' => Self::COMMA,
            '=' => Self::SPACED_DASH,
            '°' | 'º' => Self::DEGREE,
            '*' => Self::TIMES,
            '%' => Self::PERCENT,
            '&' => Self::AND,
            '+' => Self::PLUS,
            '#' | '$' | '£' => Self::NUMBER_PREFIX,
            '"' | '”' | '€' => Self::OTHER_UNIT,
            '@' => Self::EACH,
            _ => Self::empty(),
        };
        Self::PUNCTUATION | meaning
    }
}
