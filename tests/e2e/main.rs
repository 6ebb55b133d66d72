//! The real binary, over real sockets, with a real database.
#![cfg(test)]
#![cfg(unix)]

mod abuse;
mod accounts;
mod arena;
mod bad_input;
mod card_tables;
mod catalog;
mod check;
mod clock_jumps;
mod club;
mod console;
mod copies;
mod durability;
mod evening;
mod example_client;
mod experts;
mod faults;
mod games_night;
mod group;
mod hosting;
mod https;
mod invitations;
mod liars_dice;
mod logins;
mod mail;
mod monitoring;
mod names;
mod nodes;
mod owners;
mod packages;
mod party;
mod party_games;
mod rooms;
mod settings;
mod start_up;
mod support;
mod telegram;
mod upgrade;
mod variants;
mod websocket;
