//! A sentence with places for values, which the compiler counts.

use std::fmt::Display;

/// It has the places `{0}` to `{N-1}`, in any order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sentence<const N: usize>(&'static str);

/// In a `static`, a sentence that lacks a place or has one too many fails to compile.
pub(crate) const fn sentence<const N: usize>(words: &'static str) -> Sentence<N> {
    let mut is_used = [false; N];
    let mut rest = words.as_bytes();
    while let [first, after @ ..] = rest {
        match (*first, after) {
            (b'{', [digit @ b'0'..=b'9', b'}', ..]) => {
                let place = (*digit - b'0') as usize;
                assert!(place < N, "the sentence has a place that no value fills");
                is_used[place] = true;
            }
            (other, _) => assert!(other != b'{', "a place is one digit in braces"),
        }
        rest = after;
    }
    let mut unchecked = is_used.as_slice();
    while let [is_used, others @ ..] = unchecked {
        assert!(*is_used, "the sentence leaves out one of its values");
        unchecked = others;
    }
    Sentence(words)
}

impl<const N: usize> Sentence<N> {
    /// Braces inside a value stay as they are.
    pub(crate) fn fill(self, values: [&dyn Display; N]) -> String {
        let mut pieces = self.0.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (digit, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            filled += &values[digit.parse::<usize>().unwrap_or_default()].to_string();
            filled += rest;
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_in_any_order_and_stay_text() {
        assert_eq!(sentence("{1} < {0}!").fill([&"{1}", &2]), "2 < {1}!");
    }
}
