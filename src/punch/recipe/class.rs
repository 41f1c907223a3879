//! What a token does in its line.

bitflags::bitflags! {
    /// A set, so that a rule can name several classes at once.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Class: u64 {
        // The small words, which `words.txt` gives these names in lower case.

        /// "About", "of": it belongs to the amount.
        const FILLER = 1;
        const OR = 1 << 1;
        const AND = 1 << 2;
        const PLUS = 1 << 3;
        const TO = 1 << 4;
        const TIMES = 1 << 5;
        const EACH = 1 << 6;
        const TOTAL = 1 << 7;
        const PERCENT = 1 << 8;
        /// Says that a percentage is of alcohol.
        const ABV = 1 << 9;
        const PROOF = 1 << 10;
        /// "Non-alcoholic".
        const FREE = 1 << 11;
        /// There may be alcohol in it, of no usual strength.
        const HARD = 1 << 12;
        /// The usual strength does not hold: "overproof".
        const UNUSUAL = 1 << 13;
        /// What comes before is a flavour: "vodka-soaked".
        const SOAKED = 1 << 14;
        /// "Sliced", "frozen": fruit, not its juice.
        const SOLID = 1 << 15;
        const JUICED = 1 << 16;
        const GARNISH = 1 << 17;
        const SERVE = 1 << 18;
        /// An amount left to the cook: "to taste".
        const VAGUE = 1 << 19;
        /// Starts a remark: "such as".
        const NOTE = 1 << 20;
        /// Turns the meaning round: "instead", "without".
        const INSTEAD = 1 << 21;
        const HEADING = 1 << 22;
        const YIELD = 1 << 23;
        /// Ends a recipe's name: "punch".
        const DISH = 1 << 24;
        const VERB = 1 << 25;
        /// The number after it is no amount.
        const LABEL = 1 << 26;
        /// The number before it is no amount.
        const AGE = 1 << 27;
        const US = 1 << 28;
        const UK = 1 << 29;
        const WEIGHT = 1 << 30;
        /// Known to change nothing.
        const PLAIN = 1 << 31;

        const DRINK = 1 << 32;
        const UNKNOWN = 1 << 33;
        const UNIT = 1 << 34;
        const DIGITS = 1 << 35;
        /// A number written as a word.
        const NUMERAL = 1 << 36;

        /// Any punctuation. The classes after it are marks too.
        const MARK = 1 << 37;
        const OPEN = 1 << 38;
        const CLOSE = 1 << 39;
        const DASH = 1 << 40;
        const STOP = 1 << 41;
        const COLON = 1 << 42;
        const SLASH = 1 << 43;
        /// A comma, or whatever else parts the cells of a table.
        const COMMA = 1 << 44;
        /// A dash with a space on each side, or `=`.
        const PAUSE = 1 << 45;
        const DEGREE = 1 << 46;

        const NUMBER = Self::DIGITS.bits() | Self::NUMERAL.bits();
        /// What may name an ingredient.
        const NAME = Self::DRINK.bits() | Self::UNKNOWN.bits() | Self::HARD.bits();
    }
}

impl Class {
    pub(super) fn of_mark(mark: char) -> Self {
        Self::MARK
            | match mark {
                '(' => Self::OPEN,
                ')' => Self::CLOSE,
                '-' => Self::DASH,
                '.' | '!' => Self::STOP,
                ':' => Self::COLON,
                '/' => Self::SLASH,
                ',' | ';' | '|' | '·' => Self::COMMA,
                '=' => Self::PAUSE,
                '°' | 'º' => Self::DEGREE,
                '*' => Self::TIMES,
                '%' => Self::PERCENT,
                '&' => Self::AND,
                '+' => Self::PLUS,
                '#' | '$' | '£' => Self::LABEL,
                '"' | '”' | '€' => Self::AGE,
                '@' => Self::EACH,
                _ => Self::empty(),
            }
    }
}
