//! UNO and dice_board, and an evening that moves from game to game.

use super::{den, hand};
use crate::support::{Console, Server};

#[tokio::test]
async fn a_kept_room_plays_every_game_under_one_code() {
    let server = Server::start().await;
    let [mut ann, mut bob] = den(&server, "3 dice_board keep").await;
    ann.ask("a greedy").await;
    for game in ["dice_board", "uno", "durak"] {
        ann.ask(&format!("game {game}")).await;
        ann.answers("s", "The match begins.").await;
        bob.expect("The match begins.").await;
        tokio::join!(ann.play_to_the_end(), bob.play_to_the_end());
        let ranking = ann.expect("to play again").await;
        assert!(ranking.starts_with("  1. "), "{ranking}");
        assert_eq!(ranking.contains(" point"), game == "uno", "{ranking}");
        bob.answers("table", " win").await;
    }
}

#[tokio::test]
async fn dice_board_is_drawn_with_its_choices_numbered() {
    let server = Server::start().await;
    let [mut ann, mut bob] = den(&server, "2 dice_board").await;
    let ann_opens = ann.ask("s").await.contains("Ann goes first.");
    bob.expect("goes first.").await;
    let (mut mover, mut other, chip) = if ann_opens { (ann, bob, 'X') } else { (bob, ann, 'O') };
    other.answers("roll", "It is not your turn.").await;
    mover.answers("1", "Roll the dice first.").await;
    assert!(mover.answers("roll", "Pick a cell: 1 for row").await.contains("[1·]"));
    mover.answers("1", " takes row ").await;
    assert!(other.expect(" takes row ").await.contains(" rolls "));
    other.answers("table", &format!("  {chip}  ")).await;
}

/// Deals again until the first player's screen is as wanted. Returns that player first.
async fn uno_opening(server: &Server, wanted: impl Fn(&str) -> bool) -> ([Console; 2], String) {
    let [mut ann, mut bob] = den(server, "2 uno keep").await;
    loop {
        let screens = [ann.ask("s").await, {
            bob.expect("The match begins.").await;
            bob.ask("table").await
        }];
        match screens
            .into_iter()
            .enumerate()
            .find(|(_, screen)| screen.contains("Your turn") && wanted(screen))
        {
            Some((0, screen)) => return ([ann, bob], screen),
            Some((_, screen)) => return ([bob, ann], screen),
            None => {}
        }
        bob.ask("leave").await;
        bob.answers("j den", "You have joined").await;
    }
}

#[tokio::test]
async fn uno_takes_shortcuts_and_answers_each_bad_move_in_its_own_words() {
    let server = Server::start().await;
    let is_plain_misfit = |card: &(String, bool)| {
        !card.1 && card.0.ends_with(char::is_numeric) && !card.0.contains('+')
    };
    let wanted = |screen: &str| {
        let cards = hand(screen);
        cards.iter().any(|card| card.0 == "wild") && cards.iter().any(is_plain_misfit)
    };
    let ([mut mover, mut other], screen) = uno_opening(&server, wanted).await;
    let cards = hand(&screen);
    let (colour, digit) =
        cards.iter().find(|card| is_plain_misfit(card)).unwrap().0.split_once('_').unwrap();
    let names = (1..=9).map(|digit| format!("red_{digit}")).chain(["blue_1".to_owned()]);
    let missing = names.into_iter().find(|name| cards.iter().all(|card| card.0 != *name)).unwrap();

    for spelling in [
        format!("{colour}_{digit}"),
        format!("{}{digit}", &colour[..1]),
        format!("{colour} {digit}"),
    ] {
        mover.answers(&spelling, "That card does not fit.").await;
    }
    mover.answers(&missing, "You do not hold that card.").await;
    mover.answers("draw", "you must play instead of drawing").await;
    mover.answers("wild purple", "There is no such colour.").await;
    mover.answers("uno", "That changes nothing right now.").await;
    other.answers("challenge", "There is no +4 to answer.").await;
    other.answers("draw", "It is not your turn.").await;
    assert_eq!(hand(&mover.ask("table").await), cards);

    assert!(mover.answers("wild синий", " plays wild.").await.contains(" picks blue."));
    other.expect("wild → blue").await;
}
