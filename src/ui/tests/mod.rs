mod board;
mod colors;
mod moves;
