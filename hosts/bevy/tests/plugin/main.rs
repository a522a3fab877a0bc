//! Draws with Bevy on whatever adapter there is, and compares the pictures with plain Bevy's and the CPU renderer's.

mod art;
mod changes;
mod game;
mod lit;
mod mistakes;
mod queries;
mod reference;
mod scenes;
mod times;
mod unlit;
