//! What the room does for Mafia, Spy and Clues.

use super::*;

fn playing(people: u32, game: &str) -> Evening {
    let mut evening = Evening::of(people, json!({ "game": game }));
    evening.ok(1, json!({ "type": "start" }));
    evening
}

impl Evening {
    fn view(&self, person: u32) -> Value {
        json!(self.state(person).view)
    }

    fn spy(&self, people: u32) -> u32 {
        (1..=people).find(|&person| self.view(person)["place"].is_null()).unwrap()
    }
}

#[test]
fn a_room_remembers_its_places_through_a_stopped_match_and_other_games() {
    let (mut evening, mut played) = (playing(3, "spy"), Vec::new());
    evening.rate_only(&[]);
    for _ in 0..30 {
        let view = evening.view(evening.spy(3) % 3 + 1);
        assert!(view["places"].as_array().unwrap().iter().all(|it| !played.contains(it)));
        played.push(view["place"].clone());
        evening.rate_only(&[]);
        evening.order(1, "stop").unwrap();
        evening.choose(1, "uno");
        evening.choose(1, "spy");
        evening.order(1, "start").unwrap();
    }
}

#[test]
fn a_match_that_too_few_are_left_in_ends_with_no_result() {
    let mut evening = playing(3, "spy");
    let leaver = if evening.spy(3) == 3 { 2 } else { 3 };
    evening.order(leaver, "leave").unwrap();
    assert!(evening.news().contains(&"match_abandoned".to_owned()));
    assert_eq!((evening.info().phase, evening.info().matches), (Phase::Lobby, 0));
}

#[test]
fn the_game_says_why_someone_cannot_talk() {
    let mut evening = playing(5, "mafia");
    evening.watch(6);
    let mut refusal =
        |person| evening.send(person, json!({ "type": "say", "text": "hi" })).unwrap_err().code();
    assert_eq!([refusal(1), refusal(6)], ["night_is_silent", "talk_forbidden"]);
}

#[test]
fn bots_leave_the_day_to_the_people_and_hurry_it_once_none_is_alive() {
    let mut evening = Evening::of(1, json!({ "game": "mafia" }));
    (0..15).for_each(|_| evening.ok(1, json!({ "type": "add_bot", "bot": "greedy" })));
    evening.ok(1, json!({ "type": "start" }));
    evening.pass(45.0 + 170.0);
    assert_eq!([&evening.view(1)["phase"], &evening.view(1)["ready"]], [&json!("day"), &json!([])]);

    evening.pass(10.0);
    evening.act(1, json!({ "type": "vote", "seat": 0 })).unwrap();
    evening.pass(15.0);
    assert_eq!(evening.view(1)["players"][0]["alive"], false);
    evening.pass(20.0);
    assert_ne!(evening.view(1)["ready"], json!([]));
}

#[test]
fn the_words_of_clues_are_in_the_language_of_whoever_starts() {
    let mut evening = Evening::of(4, json!({ "game": "clues" }));
    let (id, command) = (CommandId::parse("start").unwrap(), igroteka_protocol::Command::Start);
    let (user, channel) = (user(1).id, Channel::Web);
    evening.input(Input::Command { user, channel, lang: Lang::Ru, id, command }).unwrap();
    evening.pass(45.0);
    assert!(!evening.view(1)["words"][0]["text"].as_str().unwrap().is_ascii());
}
