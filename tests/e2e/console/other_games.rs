//! UNO and dice_board, and an evening that moves from game to game.

use super::{den, hand};
use crate::support::Server;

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
    let [mut other, mut mover] = den(&server, "2 dice_board").await;
    other.answers("s", "Bob goes first.").await;
    mover.expect("Bob goes first.").await;
    other.answers("roll", "It is not your turn.").await;
    mover.answers("1", "Roll the dice first.").await;
    assert!(mover.answers("roll", "Pick a cell. Type 1 (row").await.contains("[1·]"));
    mover.answers("1", " takes row ").await;
    assert!(other.expect(" takes row ").await.contains(" rolls "));
    other.answers("table", "  O  ").await;
}

/// Ann opens UNO for two, and holds a wild and a number that does not fit.
const WILD_AND_MISFIT: u64 = 21;

#[tokio::test]
async fn uno_takes_shortcuts_and_answers_each_bad_move_in_its_own_words() {
    let server = Server::seeded(WILD_AND_MISFIT).await;
    let is_plain_misfit = |card: &(String, bool)| {
        !card.1 && card.0.ends_with(char::is_numeric) && !card.0.contains('+')
    };
    let [mut mover, mut other] = den(&server, "2 uno").await;
    let screen = mover.answers("s", "Your turn").await;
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
