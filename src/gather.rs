//! `collect` compiles a loop of its own for every iterator, with code to guess the length and to
//! reserve room. These plain loops weigh a fraction of that.

pub(crate) trait Gather: Iterator + Sized {
    fn into_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }

    fn into_string(self) -> String
    where
        Self: Iterator<Item = char>,
    {
        let mut text = String::new();
        for c in self {
            text.push(c);
        }
        text
    }
}

impl<I: Iterator> Gather for I {}
