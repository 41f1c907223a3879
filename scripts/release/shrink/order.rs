//! Gzip looks only 32 kB back, and pays less for a nearer match, so like functions go together.

use std::collections::{BTreeMap, BTreeSet};

/// How many instructions in a row make a phrase.
const PHRASE: usize = 3;
/// After this many more instructions, a likeness counts half.
const HALF_LIFE: f64 = 2000.0;

/// Each next function is the one that shares most of its phrases with those just before it.
pub fn by_likeness(functions: &mut Vec<String>) {
    let instructions: Vec<Vec<&str>> = functions.iter().map(|f| instructions(f)).collect();
    let phrases: Vec<BTreeSet<&[&str]>> = instructions
        .iter()
        .map(|function| function.windows(PHRASE).collect())
        .collect();
    let mut users: BTreeMap<&[&str], Vec<usize>> = BTreeMap::new();
    for (function, phrases) in phrases.iter().enumerate() {
        for phrase in phrases {
            users.entry(phrase).or_default().push(function);
        }
    }

    let mut likeness = vec![0.0_f64; functions.len()];
    let mut left: BTreeSet<usize> = (0..functions.len()).collect();
    let mut ordered = Vec::new();
    while let Some(&next) = (left.iter()).max_by(|&&a, &&b| likeness[a].total_cmp(&likeness[b])) {
        left.remove(&next);
        ordered.push(functions[next].clone());
        let fading = 0.5_f64.powf(instructions[next].len() as f64 / HALF_LIFE);
        likeness.iter_mut().for_each(|score| *score *= fading);
        for sharing in phrases[next].iter().map(|phrase| &users[phrase]) {
            // A phrase that many have is near wherever the function goes.
            for &other in sharing {
                likeness[other] += 1.0 / (sharing.len() * phrases[other].len()) as f64;
            }
        }
    }
    *functions = ordered;
}

/// In the order of the binary, where the text's nesting is turned inside out.
fn instructions(function: &str) -> Vec<&str> {
    let (mut open, mut done) = (Vec::new(), Vec::new());
    for line in function.lines().map(str::trim) {
        match line {
            ")" => done.extend(open.pop()),
            _ if line.matches('(').count() > line.matches(')').count() => open.push(line),
            _ => done.push(line),
        }
    }
    done
}
