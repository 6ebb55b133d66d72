//! Several tables in one chat.

use igroteka_fake_telegram::Person;

use super::{people, see_after, send, until_gone};
use crate::support::{Bot, Friends, code_on, is_board_of};

/// Ann and Bob at Durak, and Cy and Dee at Dice Board.
async fn two_tables(bot: &Bot) -> [Friends<'_>; 2] {
    let (group, mut first) = (bot.fake.group(), people(bot, 4));
    let second = first.split_off(2);
    [
        Friends::gather(bot, group, first, "durak").await,
        Friends::gather(bot, group, second, "dice").await,
    ]
}

#[tokio::test]
async fn two_matches_run_side_by_side() {
    let bot = Bot::start().await;
    let [mut cards, mut dice] = two_tables(&bot).await;
    tokio::join!(cards.start(), dice.start());
    let (fool, line) = tokio::join!(cards.play_out(), dice.play_out());
    assert!(
        fool.text.contains("is the fool") && line.text.contains("three in a row"),
        "{fool:?} {line:?}"
    );
}

#[tokio::test]
async fn a_command_goes_to_ones_own_table_or_the_one_replied_to_and_else_the_bot_asks() {
    let bot = Bot::start().await;
    let [cards, mut dice] = two_tables(&bot).await;
    let (group, eve) = (cards.group, bot.fake.person("Eve", "en"));
    assert!(bot.ask(&cards.people[1], group, "/rules").await.text.starts_with("Durak"));
    let board = bot.board(group, &dice.code, "Dee").await;
    let reply = bot.reply_to(group, cards.people[1].reply_to(&board, "/rules")).await;
    assert!(reply.text.starts_with("Dice Board"), "{reply:?}");

    let question = bot.ask(&eve, group, "/join").await;
    let labels = Vec::from_iter(question.buttons().map(|button| button.label.clone()));
    assert_eq!(
        labels,
        [format!("Durak · Ann · {}", cards.code), format!("Dice Board · Cy · {}", dice.code)]
    );
    assert_eq!(
        cards.people[0].press(&question, "Dice").await.text,
        "That question is for someone else."
    );
    eve.press(&question, "Dice").await;
    bot.board(group, &dice.code, "Eve").await;
    until_gone(&bot, &question).await;

    let fay = bot.fake.person("Fay", "en");
    assert!(
        bot.ask(&fay, group, "/queue off").await.text.contains("as a reply to the one you mean")
    );
    assert!(bot.ask(&fay, group, "/ratings").await.text.starts_with("Nobody here has a rating"));

    dice.start().await;
    let (who, board) = (dice.mover().await, bot.board(group, &dice.code, "Pick a cell").await);
    who.map_or(&eve, |who| &dice.people[who]).reply_to(&board, "1");
    dice.sockets[0].until(|state| state["view"]["last"].is_object()).await;
}

#[tokio::test]
async fn a_fifth_table_is_refused_and_one_that_nobody_would_miss_gives_way() {
    let bot = Bot::start().await;
    let (group, hosts) = (bot.fake.group(), people(&bot, 5));
    let open =
        async |host: &Person| see_after(&bot, group, send(host, group, "/new"), "Join").await;
    let twice = open(&hosts[0]).await;
    let mut boards = Vec::new();
    for host in &hosts[..4] {
        boards.push(open(host).await);
    }
    until_gone(&bot, &twice).await;
    assert!(bot.ask(&hosts[4], group, "/new").await.text.starts_with("This chat has four tables"));
    let shown = bot.fake.messages(group);
    assert!(boards.iter().all(|board| shown.iter().any(|it| is_board_of(it, &code_on(board)))));

    let idle = format!(
        "UPDATE telegram_tables SET posted_at = 1 WHERE room_code = '{}'",
        code_on(&boards[1])
    );
    bot.server.database.run(&idle);
    open(&hosts[4]).await;
    until_gone(&bot, &boards[1]).await;
    assert_eq!(bot.server.database.count("telegram_tables"), 4);
}
