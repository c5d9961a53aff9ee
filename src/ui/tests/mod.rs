mod board;
mod colors;
mod keys;
mod moves;
