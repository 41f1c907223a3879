//! The whole app, used as a person uses it but with no browser: by addresses, labels and shown text.
//! What needs a browser is tested in `tests/browser/page`.

mod backups;
mod classic;
mod coach;
mod daily;
mod dice;
mod dice_steps;
mod duel;
mod harness;
mod home;
mod importing;
mod monkey;
mod progress;
mod punch;
mod rps;
mod same_dice;
mod saving;
mod sharing;
mod steps;
mod strategy;
mod tabs;
mod together;
