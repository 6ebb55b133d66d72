//! Keeps the web app's wire types and catalog in step with this crate. `UPDATE=1 cargo test` rewrites them.
#![cfg(test)]

use std::collections::BTreeMap;

use igroteka_games::GameId;
use igroteka_protocol::account::*;
use igroteka_protocol::http::{Catalog, Entered, ErrorBody, Join, Login, Me, NewGuest, NewRoom};
use igroteka_protocol::http::{
    InitData, LinkOwner, LinkSecret, ProfileChange, RoomPage, TelegramLink,
};
use igroteka_protocol::owner::*;
use igroteka_protocol::{
    Command, Leaderboard, MIN_ENTRANTS, OwnRatings, ServerMessage, TABLE_SIZES,
};
use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/");
const HEADER: &str = "// Generated from crates/protocol by `UPDATE=1 cargo test`. Do not edit.\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration =
            format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => {
                assert_eq!(earlier, declaration, "two types share a name: give one a #[ts(rename)]")
            }
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_committed_types_are_fresh() {
    let mut types =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    <(Command, ServerMessage, ErrorBody, Catalog, Me, ProfileChange)>::visit_generics(&mut types);
    <(NewGuest, Login, NewRoom, Join, Entered, RoomPage)>::visit_generics(&mut types);
    <(TelegramLink, LinkSecret, LinkOwner, InitData)>::visit_generics(&mut types);
    <(Credentials, Account, Logout, PasswordChange, Deletion)>::visit_generics(&mut types);
    <(ResetRequest, Reset, ResetDone, MailedSecret, Addressee)>::visit_generics(&mut types);
    <(History, Totals, Replay)>::visit_generics(&mut types);
    <(Leaderboard, OwnRatings)>::visit_generics(&mut types);
    <(Overview, UserSearch, FoundUsers, UserChange, GroupChange, RestartNotice)>::visit_generics(
        &mut types,
    );
    let constants = format!("{HEADER}\nexport const MIN_ENTRANTS = {MIN_ENTRANTS};\n");
    let text = types.by_name.into_values().fold(constants, |text, declaration| text + &declaration);
    assert_fresh("protocol.ts", &text);
}

#[test]
fn the_committed_catalog_is_fresh() {
    let games = GameId::ALL.iter().map(|game| {
        let info = game.info();
        let (min, max, tournaments) =
            (info.min_players(), info.max_players(), info.suits_tournaments(TABLE_SIZES));
        let minutes = [info.minutes.start(), info.minutes.end()];
        let entry = json!({ "min": min, "max": max, "minutes": minutes, "genre": info.genre, "bots": info.bots, "tournaments": tournaments, "clock": info.uses_clock });
        (game, entry)
    });
    let entry = "{ min: number; max: number; minutes: [number, number]; genre: Genre; bots: BotKind[]; tournaments: boolean; clock: boolean }";
    assert_fresh("catalog.ts", &by_game("BotKind, Genre", "CATALOG", entry, games));
    let covers = GameId::ALL.iter().map(|game| (game, json!((game.info().cover)())));
    assert_fresh("covers.ts", &by_game("Zone", "COVERS", "Zone[]", covers));
}

fn by_game(
    import: &str,
    name: &str,
    entry: &str,
    games: impl Iterator<Item = (&'static GameId, Value)>,
) -> String {
    let lines: Vec<String> =
        games.map(|(game, value)| format!("  {}: {value},\n", game.name())).collect();
    let import = format!("import type {{ {import}, GameId }} from \"./protocol\";");
    format!(
        "{HEADER}\n{import}\n\nexport const {name}: Record<GameId, {entry}> = {{\n{}}};\n",
        lines.concat()
    )
}

fn assert_fresh(file: &str, text: &str) {
    let path = format!("{FOLDER}{file}");
    let fresh = text.lines().fold(String::new(), |fresh, line| fresh + line.trim_end() + "\n");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &fresh).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == fresh, "stale: run `UPDATE=1 cargo test`");
}
