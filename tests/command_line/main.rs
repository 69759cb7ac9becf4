//! The `underbits` command, run as a user runs it.

mod bad_input;
mod building;
mod colours;
mod companion;
mod dev;
mod editor;
mod explore;
mod help;
mod language_server;
mod manual;
mod panels;
mod playing;
mod point_and_click;
mod preview;
mod rebuilding;
mod rooms;
mod sandbox;
mod saved_files;
mod saving;
mod scenes;
mod shipping;
mod starting;
mod templates;
mod testing;
