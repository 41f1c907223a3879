use crate::classic::Dialogue;
use crate::program::Program;
use crate::saved::{Kind, Record, Saved};

/// A classic dialogue: what it needs to say the same words again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Transcript {
    pub(crate) program: Program,
    /// Only rock-paper-scissors uses it; the dice game asks for its own.
    pub(crate) seed: i64,
    /// The lines that the dialogue accepted.
    pub(crate) answers: Vec<String>,
}

impl Transcript {
    pub(crate) const MAX_ANSWERS: usize = 1000;

    /// The dialogue before any answer.
    pub(crate) fn opening(&self) -> Dialogue {
        match self.program {
            Program::Dice => Dialogue::dice(None),
            Program::Punch => Dialogue::punch(),
            Program::Rps => Dialogue::rps(self.seed),
        }
    }
}

impl Saved for Transcript {
    const KIND: Kind = Kind::Classic;

    fn write(&self, record: &mut Record) {
        record.add("seed", &self.seed.to_string());
        for answer in &self.answers {
            record.add("a", answer);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let mut transcript = Self {
            program: Program::named(&record.id)?,
            seed: record.get("seed")?.parse().ok()?,
            answers: Vec::new(),
        };
        let mut dialogue = transcript.opening();
        for (_, answer) in record.fields.iter().filter(|(name, _)| name == "a") {
            dialogue.prompt()?;
            dialogue.answer(answer).ok()?;
            transcript.answers.push(answer.clone());
        }
        (transcript.answers.len() <= Self::MAX_ANSWERS).then_some(transcript)
    }
}
