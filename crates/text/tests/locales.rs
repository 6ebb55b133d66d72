//! Both languages say everything, and say it with the same arguments.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use igroteka_games::scene::{Control, Phrase, Scene, Zone};
use igroteka_games::{AnyViewpoint, BotKind, GameId, Match, Options, Seat, Setup};
use igroteka_protocol::{Event, Lang, Refusal};
use igroteka_text::{self as text, Narrator};

/// Every message of a language, the web app's included, with the arguments that it uses.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let folder = format!("{}/../../locales/{}", env!("CARGO_MANIFEST_DIR"), lang.tag());
    let mut messages = BTreeMap::new();
    let shared = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    for source in shared
        .chain(GameId::BUILT_IN.iter().map(|game| game.info().words[lang as usize].to_owned()))
    {
        for entry in fluent_syntax::parser::parse_runtime(source.as_str())
            .map_err(|(_, errors)| errors)
            .unwrap()
            .body
        {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let written = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
            let arguments = written
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.split(' ').next())
                .map(str::to_owned);
            assert!(
                messages.insert(id.clone(), arguments.collect()).is_none(),
                "{id} is defined twice"
            );
        }
    }
    messages
}

#[test]
fn the_languages_have_the_same_messages_and_arguments() {
    let (english, russian) = (messages(Lang::En), messages(Lang::Ru));
    for id in english.keys().chain(russian.keys()) {
        assert_eq!(english.get(id), russian.get(id), "{id}");
    }
}

fn assert_translated(say: impl Fn(Lang) -> String) {
    let is_cyrillic = |c: char| ('а'..='я').contains(&c);
    assert!(say(Lang::Ru).contains(is_cyrillic), "{}", say(Lang::Ru));
    assert!(!say(Lang::En).contains(is_cyrillic), "{}", say(Lang::En));
}

#[test]
fn every_refusal_is_translated() {
    Refusal::all().for_each(|refusal| assert_translated(|lang| text::refusal(lang, refusal)));
}

#[test]
fn every_game_has_its_rules_and_options_in_words() {
    for &game in GameId::ALL {
        assert_translated(|lang| text::game_summary(lang, game));
        assert_translated(|lang| {
            text::game_name(lang, game)
                + &text::game_rules(lang, game, &Options::default()).concat()
        });
        assert_translated(|lang| text::game_typing(lang, game));
        assert_translated(|lang| text::game_facts(lang, game, Some(16)));
        if game.info().has_secret {
            assert_translated(|lang| text::secret_name(lang, game));
        }
        for preset in game.info().presets {
            assert_translated(|lang| text::preset_name(lang, game, preset.id));
            let (specs, options) = (game.info().options, preset.options(game.info().options));
            let is_known = |(key, choice)| options.clone().with(specs, key, choice).is_some();
            assert!(options.iter().all(is_known), "{preset:?}");
        }
        for spec in game.info().options {
            for choice in spec.choices {
                let options =
                    Options::default().with(game.info().options, spec.key, choice).unwrap();
                for lang in Lang::ALL {
                    let [rules, usual] =
                        [&options, &Options::default()].map(|it| text::game_rules(lang, game, it));
                    assert_eq!(
                        rules == usual,
                        *choice == spec.choices[0],
                        "{options:?}: {rules:?}"
                    );
                    assert!(rules.iter().all(|rule| rule.ends_with('.')), "{rules:?}");
                }
                assert_translated(|lang| {
                    text::option_name(lang, game, spec.key)
                        + &text::option_choice(lang, game, spec.key, choice)
                });
            }
        }
    }
}

fn phrases(scene: Scene) -> Vec<Phrase> {
    let mut phrases: Vec<_> =
        scene.pieces().flat_map(|it| [Some(it.face.clone().into()), it.caption.clone()]).collect();
    phrases.extend(scene.buttons().map(|button| Some(button.label.clone())));
    for control in scene.all_controls() {
        phrases.push(control.typed().cloned());
        if let Control::Menu { label, prompt, .. } = control {
            phrases.extend([label, prompt].map(|it| Some(it.clone())));
        }
    }
    phrases.extend(scene.story.into_iter().map(Some));
    phrases.extend(
        scene.secret.into_iter().flat_map(|it| it.lines.into_iter().chain([it.title])).map(Some),
    );
    phrases.extend([scene.title, scene.headline, scene.prompt, scene.detail, scene.warning]);
    phrases.extend(
        scene
            .seats
            .into_iter()
            .flat_map(|it| [it.holding.map(|it| it.phrase()), it.tag, it.verdict]),
    );
    phrases.extend(scene.zones.into_iter().flat_map(|zone| match zone {
        Zone::Row { label, title, .. } => [Some(label), title],
        Zone::Grid { label, .. } | Zone::Spread { label, .. } | Zone::Text { text: label } => {
            [Some(label), None]
        }
        Zone::Hand { .. } | Zone::Order { .. } => [None, None],
    }));
    phrases.into_iter().flatten().collect()
}

/// A missing message or argument fails a debug build.
#[test]
fn whole_matches_can_be_told_and_shown() {
    for (&game, seed) in GameId::BUILT_IN.iter().flat_map(|game| std::iter::repeat(game).zip(0..20))
    {
        let (seats, options) =
            ((game.info().min_players() + 1).max(4), &Options::defaults(game.info().options));
        let (mut table, mut events) = Match::deal(game, Setup::new(seats, options), [seed; 32]);
        events.extend(table.exclude(Seat(3)));
        let mut shown = Vec::new();
        while let Some(seat) = table.awaited().iter().find(|&seat| table.owes_move(seat)) {
            let (actions, inputs) = (&table.actions(seat), &table.inputs(seat));
            let at = AnyViewpoint { viewer: Some(seat), actions, inputs, awaited: table.awaited() };
            shown.extend(
                (seed < 3).then(|| table.view(Some(seat)).scene(at)).into_iter().flat_map(phrases),
            );
            let plan = table.bot_plan(seat, BotKind::Random).unwrap();
            events.extend(table.apply(seat, table.turn(), plan.action).unwrap());
        }
        shown.extend(phrases(table.view(None).scene(AnyViewpoint::default())));
        let events: Vec<Event> = events.into_iter().map(Event::Game).collect();
        assert_translated(|lang| {
            let narrator = Narrator { lang, seats: &[] };
            events
                .iter()
                .filter_map(|event| narrator.tell(event))
                .chain(shown.iter().map(|it| narrator.say(it)))
                .collect()
        });
    }
}

#[test]
fn russian_plurals_agree_with_their_number() {
    let warning = |seconds: u32| {
        text::message("event-clock_warning").arg("name", "Аня").arg("seconds", seconds).to(Lang::Ru)
    };
    assert_eq!(warning(21), "Аня, на ход осталась 21 секунда.");
    assert_eq!(warning(3), "Аня, на ход осталось 3 секунды.");
    assert_eq!(warning(11), "Аня, на ход осталось 11 секунд.");
}
