//! The code that a shared link carries: a record in base64url, then its checksum.

use super::record::{CHECKSUM_DIGITS, checksum};
use super::{Kind, Saved, Unreadable, format};
use crate::dice::Session;
use crate::punch::bowl::Bowl;
use base64ct::{Base64UrlUnpadded, Encoding};

pub(crate) const MAX_CODE_LENGTH: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shared {
    /// A finished game to review. It has no seed, since the faces tell it all.
    Game(Session),
    /// A finished game with its seed, for a friend to play on the same dice.
    Challenge(Session),
    Bowl(Bowl),
}

impl Shared {
    pub(crate) fn game(session: &Session) -> Self {
        Self::Game(Session {
            seed: None,
            by_turns: false,
            ..for_others(session)
        })
    }

    pub(crate) fn challenge(session: &Session) -> Self {
        Self::Challenge(for_others(session))
    }
}

fn for_others(session: &Session) -> Session {
    Session {
        cost: None,
        rival: None,
        ..session.clone()
    }
}

pub(crate) fn encode(shared: &Shared) -> String {
    let record = match shared {
        Shared::Game(session) | Shared::Challenge(session) => session.to_record(""),
        Shared::Bowl(bowl) => bowl.to_record(""),
    };
    seal(&record.body())
}

pub(super) fn seal(body: &str) -> String {
    Base64UrlUnpadded::encode_string(body.as_bytes()) + &checksum(body.as_bytes())
}

pub(crate) fn decode(code: &str) -> Result<Shared, Unreadable> {
    if code.len() > MAX_CODE_LENGTH {
        return Err(Unreadable::TooLarge);
    }
    let record = format::read_body(&unseal(code).ok_or(Unreadable::Damaged)?)?;
    let shared = match record.kind {
        Kind::Dice => Session::read(&record)
            .filter(|read| read.game.outcome().is_some())
            .map(|read| match read.can_challenge() {
                true => Shared::challenge(&read),
                false => Shared::game(&read),
            }),
        Kind::Bowl => Bowl::read(&record).map(Shared::Bowl),
        // It is whole, so it comes from a release that can share more.
        _ => return Err(Unreadable::Newer),
    };
    shared.ok_or(Unreadable::Damaged)
}

fn unseal(code: &str) -> Option<String> {
    // A code starts and ends with a letter or digit; anything else is the sentence round it.
    let in_code = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let code = code.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let code = code.split(|c| !in_code(c)).next()?;
    let (encoded, sum) = code.split_at_checked(code.len().checked_sub(CHECKSUM_DIGITS)?)?;
    let body = Base64UrlUnpadded::decode_vec(encoded).ok()?;
    String::from_utf8(body)
        .ok()
        .filter(|body| sum == checksum(body.as_bytes()))
}
