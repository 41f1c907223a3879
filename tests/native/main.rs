//! The public Rust interface and the terminal program. One binary, so it links once.

#![cfg(test)]

mod architecture;
mod check;
mod class;
mod console;
mod data;
mod dice;
mod hands;
mod mixing;
mod numbers;
mod reader;
mod seeded;
mod vectors;

use data::data;
use seeded::seeded;
