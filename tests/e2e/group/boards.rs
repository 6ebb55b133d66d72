//! What a group's board says, and when it is a new message.

use igroteka_fake_telegram::{BOT_NAME, Message};
use serde_json::{Value, json};

use super::{friends, people, see_after, until_gone, versions};
use crate::support::{Bot, Friends, mentions, moves};

#[tokio::test]
async fn the_start_and_the_result_are_messages_and_a_short_result_stays() {
    let bot = Bot::start().await;
    let people = ["Аня", "Дима"].map(|name| bot.fake.person(name, "ru"));
    let mut friends = Friends::gather(&bot, bot.fake.group(), people.into(), "дурак").await;
    let (group, code) = (friends.group, friends.code.clone());
    let lobby = bot.board(group, &code, "Дима").await;
    friends.start().await;
    let start = see_after(&bot, group, lobby.id, "Нажмите «🃏 Мои карты»").await;
    assert!(
        start.loud && friends.people.iter().all(|person| mentions(&start, person)),
        "{}",
        start.html
    );

    let leader = friends.mover().await.unwrap();
    friends.make_move(leader).await;
    let defence = bot.board(group, &code, "Отбивается").await;
    assert!(
        defence.text.starts_with(["Отбивается Дима.", "Отбивается Аня."][leader]),
        "{defence:?}"
    );

    let result = friends.play_out().await;
    let fool =
        ["Аня", "Дима"][friends.sockets[0].state["result"][1]["seat"].as_u64().unwrap() as usize];
    assert!(result.html.starts_with(&format!("<b>{fool} в дураках</b>")), "{}", result.html);
    assert_eq!(result.text.matches("в дураках").count(), 1, "{result:?}");
    assert!(result.text.lines().count() <= 8 && result.buttons().count() == 4, "{result:?}");
    let first = versions(&bot, group).into_iter().find(|it| it.id == result.id).unwrap();
    assert!(first.loud && first.text.contains("в дураках"), "{first:?}");

    // Anyone can get at what the short result leaves out.
    friends.people[1].press(&result, "⚙️ Ещё").await;
    bot.board(group, &code, "Выйти").await;
    friends.start().await;
    let is_kept = |it: &&Message| it.id == result.id && it.keyboard.is_empty();
    let kept = bot
        .fake
        .until(group, "the result alone", |all| all.iter().copied().find(is_kept).cloned())
        .await;
    assert_eq!((kept.text.lines().count(), kept.photo), (3, result.photo));
}

#[tokio::test]
async fn a_result_stays_across_a_restart_and_one_that_was_overtaken_is_told_in_words() {
    let bot = Bot::start().await;
    let mut friends = friends(&bot, 2, "dice").await;
    friends.start().await;
    let (result, group, ann) = (friends.play_out().await, friends.group, friends.people[0].clone());
    let (code, mut sockets) = (friends.code, friends.sockets);
    bot.ask(&ann, group, "/top").await;
    let bot = bot.restart().await;
    ann.press(&result, "Play again").await;
    see_after(&bot, group, result.id, "To move:").await;
    let is_kept = |all: &[&Message]| {
        all.iter().any(|it| it.id == result.id && it.keyboard.is_empty()).then_some(())
    };
    bot.fake.until(group, "the result with no buttons", is_kept).await;

    for socket in &mut sockets {
        *socket = socket.again(&bot.server).await;
    }
    bot.fake.set_sending_down(true);
    crate::support::play_to_the_end(&mut sockets).await;
    let is_result = |call: &Value| call["caption"].as_str().unwrap().contains("is over");
    while bot.fake.calls("sendPhoto").iter().filter(|call| is_result(call)).count() < 2 {
        bot.fake.until_called("sendPhoto", bot.fake.calls("sendPhoto").len() + 1).await;
    }
    sockets[0].done(json!({"type": "start"})).await;
    bot.fake.set_sending_down(false);
    let is_told =
        |it: &&Message| it.id > result.id && it.text.contains("is over") && it.keyboard.is_empty();
    bot.fake.until(group, "the second result", |all| all.iter().any(is_told).then_some(())).await;
    bot.board(group, &code, "To move:").await;
}

#[tokio::test]
async fn a_buried_board_comes_down_quietly_with_the_next_change() {
    let bot = Bot::start().await;
    let friends = friends(&bot, 2, "uno").await;
    let (group, [ann, bob]) = (friends.group, [0, 1].map(|who| &friends.people[who]));
    let lobby = bot.board(group, &friends.code, "Bob").await;
    assert_eq!(bob.press(&lobby, "Ready").await.text, "You are ready.");
    assert_eq!(bot.board(group, &friends.code, "✅ Bob").await.id, lobby.id);

    for _ in 0..30 {
        ann.say_in(group, "talk that the bot does not hear");
    }
    let last = ann.reply_to(&lobby, "and a word that it does");
    ann.press(&lobby, "Ready").await;
    bot.fake.person("Cy", "en").press(&lobby, "Join").await;
    let lower = see_after(&bot, group, last, "Cy").await;
    assert!(!lower.loud);
    until_gone(&bot, &lobby).await;

    // Under privacy mode its age may be all that the bot can go by.
    bot.ask(ann, group, "/top").await;
    bot.server.database.run("UPDATE telegram_tables SET posted_at = posted_at - 61000");
    // A second Join changes nothing, and has the table read its row.
    ann.press(&lower, "Join").await;
    bot.ask(ann, group, "/top").await;
    bot.fake.person("Dee", "en").press(&lower, "Join").await;
    see_after(&bot, group, lower.id, "Dee").await;
}

#[tokio::test]
async fn in_a_group_the_dice_roll_themselves_and_a_press_is_told_its_outcome() {
    let bot = Bot::start().await;
    let mut friends = friends(&bot, 2, "uno").await;
    friends.host_presses("page=games").await;
    friends.host_presses("game=dice_board").await;
    bot.board(friends.group, &friends.code, "Game: Dice Board").await;
    friends.start().await;
    let (who, board) =
        (friends.mover().await.unwrap(), bot.fake.see(friends.group, "Pick a cell").await);
    let answer =
        friends.people[who].press_data(&board, moves(&board)[0].data.as_deref().unwrap()).await;
    assert!(answer.text.contains(" takes row ") && answer.text.contains(" rolls "), "{answer:?}");
    assert_eq!(friends.sockets[0].room()["options"]["roll"], "auto");

    let (host, code) = bot.host("Solo", "dice").await;
    assert_eq!(bot.in_mini_app(&host, &code).await.room()["options"]["roll"], "manual");
}

#[tokio::test]
async fn among_a_channels_comments_the_board_and_the_panels_are_replies() {
    let bot = Bot::start().await;
    let (group, people) = (bot.fake.group(), people(&bot, 2));
    let post = people[0].say_in(group, "The channel's post");
    people[0].post(group, &format!("/new@{BOT_NAME} durak"), json!({"message_thread_id": post}));
    bot.press(&people[1], group, "Join").await;
    bot.press(&people[0], group, "Start").await;
    bot.press(&people[1], group, "My cards").await;
    let all = versions(&bot, group);
    assert!(
        all.iter().any(|it| it.only_for.is_some())
            && all.iter().all(|it| it.replies_to == Some(post)),
        "{all:#?}"
    );
}

#[tokio::test]
async fn a_board_links_to_the_web_only_at_a_public_address() {
    for (flags, is_linked) in [(&[][..], false), (&["--public-url", "http://games.example"], true)]
    {
        let bot = Bot::start_with(flags).await;
        let (ann, code) = bot.host("Ann", "").await;
        let board = bot.fake.see(ann.chat(), &code).await;
        let link = format!("http://games.example/r/{code}");
        assert_eq!(board.detected, Vec::from_iter(is_linked.then_some(link)));
        ann.say("/web");
        let login = bot.fake.see(ann.chat(), "/login#").await;
        assert_eq!(login.text.contains("opens only on its own machine"), !is_linked);
    }
}
