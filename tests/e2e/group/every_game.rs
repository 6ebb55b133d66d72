//! Every game from its invitation to its result, on a good server and on three bad ones.

use std::collections::BTreeSet;

use igroteka_fake_telegram::{Ephemerals, Message};
use igroteka_games::GameId;
use igroteka_protocol::{Lang, State};
use igroteka_text::Narrator;
use serde_json::json;

use super::{friends, versions};
use crate::support::{Bot, Friends, Socket};

/// Returns each game's moves, presses and chat switches.
async fn play_every_game(server: Ephemerals) -> Vec<(GameId, [usize; 3])> {
    let (bot, mut counts) = (Bot::start().await, Vec::new());
    bot.fake.set_ephemerals(server);
    for &game in GameId::ALL {
        let mut friends = friends(&bot, game.info().min_players().into(), game.name()).await;
        if game == GameId::Uno {
            // Otherwise a match can take a thousand moves.
            let settings = json!({"type": "configure", "options": {"draw": "one"}});
            friends.sockets[0].done(settings).await;
        }
        friends.start().await;
        let mut secrets = vec![BTreeSet::new(); friends.people.len()];
        while let Some(who) = friends.mover().await {
            secrets
                .iter_mut()
                .zip(&friends.sockets)
                .for_each(|(own, socket)| own.extend(secret(socket)));
            if server == Ephemerals::Work {
                friends.until_prompted(who).await;
            }
            friends.make_move(who).await;
        }
        let result = friends.result().await;
        assert!(result.text.contains('🏆'), "{result:?}");
        let title = result.text.lines().next().unwrap();
        assert_eq!(result.text.matches(title).count(), 1, "{result:?}");
        assert_nothing_leaked(&bot, &friends, &secrets);
        counts.push((game, [friends.moves, friends.presses, friends.chat_switches]));

        let has_private_chat =
            friends.people.iter().any(|it| !bot.fake.transcript(it.chat()).is_empty());
        assert_eq!(has_private_chat, friends.chat_switches > 0, "{game:?}");
    }
    let is_ephemeral = |call: &serde_json::Value| call["ephemeral_message_parameters"].is_object();
    let sent = bot.fake.calls("sendPhoto").into_iter().chain(bot.fake.calls("sendMessage"));
    let placeholders = Vec::from_iter(sent.filter(is_ephemeral));
    assert!(placeholders.iter().all(|it| it["caption"] == "Only you will see this. One moment…"));
    assert_eq!(placeholders.len() == 1, server == Ephemerals::Ignored, "{}", placeholders.len());
    counts
}

/// The first line of this player's secret, if they have one.
fn secret(socket: &Socket) -> Option<String> {
    let state: State = serde_json::from_value(socket.state.clone()).unwrap();
    let narrator = Narrator { lang: Lang::En, seats: &state.room.as_ref()?.seats };
    Some(narrator.say(&state.scene(state.you?.seat)?.secret?.title))
}

fn assert_nothing_leaked(bot: &Bot, friends: &Friends<'_>, secrets: &[BTreeSet<String>]) {
    let is_placeholder = |message: &Message| message.button("Show").is_some();
    let shown = versions(bot, friends.group).into_iter().filter(|it| !is_placeholder(it));
    let (public, private): (Vec<_>, Vec<_>) = shown.partition(|it| it.only_for.is_none());
    let cards = |message: &Message| {
        let data = message.buttons().filter_map(|button| button.data.as_deref());
        Vec::from_iter(
            data.filter_map(|it| Some(it.split_once("card=")?.1.split(' ').next()?.to_owned())),
        )
    };

    let private_pictures = BTreeSet::from_iter(private.iter().filter_map(|it| it.photo.as_ref()));
    for message in &public {
        assert!(
            message.photo.as_ref().is_none_or(|it| !private_pictures.contains(it)),
            "{message:?}"
        );
        assert!(cards(message).is_empty(), "{message:?}");
        let own_words = secrets.iter().flatten().map(String::as_str).chain([
            "Your cards",
            "Your dice",
            "You draw",
        ]);
        assert!(own_words.into_iter().all(|words| !message.text.contains(words)), "{message:?}");
    }
    for (who, (person, socket)) in friends.people.iter().zip(&friends.sockets).enumerate() {
        let known = serde_json::to_string(&socket.frames).unwrap();
        let panels = Vec::from_iter(private.iter().filter(|it| it.only_for == Some(person.id)));
        for card in panels.iter().flat_map(|panel| cards(panel)) {
            assert!(known.contains(&format!("\"{card}\"")), "{card} was shown to player {who}");
        }
        let alerts = friends.answers.iter().filter(|(to, answer)| *to == who && answer.is_alert);
        let first =
            panels.first().map(|it| &it.text).into_iter().chain(alerts.map(|(_, it)| &it.text));
        for words in first {
            let own = &secrets[who];
            assert!(own.is_empty() || own.iter().any(|own| words.starts_with(own)), "{words}");
        }
    }
}

#[tokio::test]
async fn nobody_leaves_the_group_and_a_card_takes_two_presses_at_most() {
    for (game, [moves, presses, chat_switches]) in play_every_game(Ephemerals::Work).await {
        assert_eq!(chat_switches, 0, "{game:?}");
        // A bid is a count and a face.
        let most = if game == GameId::LiarsDice { 3 } else { 2 };
        assert!(presses <= most * moves, "{game:?}: {presses} presses for {moves} moves");
    }
}

#[tokio::test]
async fn a_server_that_drops_some_panels_costs_only_more_presses() {
    for (game, [.., chat_switches]) in play_every_game(Ephemerals::Dropped).await {
        assert_eq!(chat_switches, 0, "{game:?}");
    }
}

async fn only_hands_go_to_private_chats(server: Ephemerals) {
    for (game, [.., chat_switches]) in play_every_game(server).await {
        let has_hands = [GameId::Durak, GameId::Uno, GameId::LiarsDice].contains(&game);
        assert_eq!(chat_switches, if has_hands { 2 } else { 0 }, "{game:?}");
    }
}

#[tokio::test]
async fn a_server_that_refuses_panels_leaves_alerts_and_private_chats() {
    only_hands_go_to_private_chats(Ephemerals::Refused).await;
}

#[tokio::test]
async fn a_server_that_posts_panels_to_everyone_is_given_one_placeholder_and_no_secret() {
    only_hands_go_to_private_chats(Ephemerals::Ignored).await;
}
