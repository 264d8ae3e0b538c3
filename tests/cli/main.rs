//! Drives the real binary on projects in temporary folders.

mod app;
mod baseline;
mod changed_since;
mod commands;
mod config;
mod discovery;
mod editor;
mod formats;
mod garbled;
mod limits;
mod modules;
mod server;
mod suppression;
