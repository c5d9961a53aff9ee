mod board;
mod colors;
