//! A match of Durak from the deal to the ranking, with its exclusions.

use super::{den, hand};
use crate::support::{Console, Server};

#[tokio::test]
async fn two_consoles_and_a_bot_play_to_the_ranking_and_the_name_is_free_again() {
    let server = Server::start().await;
    let [mut ann, mut bob] = den(&server, "3").await;
    ann.answers("a lowest", "Greedy bot takes a seat.").await;
    let dealt = [ann.answers("s", "Your turn. Attack").await, bob.expect("Waiting for Ann.").await];
    for screen in dealt {
        assert!(screen.contains("The match begins.\nThe trump is "), "{screen}");
        assert!(screen.contains("18 in the deck") && hand(&screen).len() == 6, "{screen}");
    }

    tokio::join!(ann.play_to_the_end(), bob.play_to_the_end());
    for console in [&mut ann, &mut bob] {
        let ranking = console.expect("The room has closed.").await;
        assert!(ranking.starts_with("  1. "), "{ranking}");
        assert!(
            ["Ann", "Bob", "Greedy bot"].iter().all(|name| ranking.contains(name)),
            "{ranking}"
        );
        let stalled = console.transcript.iter().any(|line| line.contains("round in circles"));
        assert!(stalled || ranking.contains(", the fool\nThe room"), "{ranking}");
    }
    bob.create("den 2").await;
    let lobby = ann.answers("j den", "1. Bob (host)   2. Ann (you)").await;
    assert!(!lobby.contains("bot"), "{lobby}");
}

/// The defender has both a card that beats the first attack and one that does not, and after it is
/// beaten the attacker has a card that does not fit.
const MIXED_HANDS: u64 = 1;

async fn attacked(server: &Server) -> ([Console; 2], Vec<(String, bool)>) {
    let [mut ann, mut bob] = den(server, "2").await;
    let lead = hand(&ann.ask("s").await).remove(0).0;
    ann.answers("1", &format!("Ann leads {lead}.")).await;
    bob.expect(&format!("Ann leads {lead}.")).await;
    let cards = hand(&bob.expect("take (t)").await);
    ([ann, bob], cards)
}

fn number(cards: &[(String, bool)], playable: bool) -> Option<String> {
    cards.iter().position(|card| card.1 == playable).map(|index| (index + 1).to_string())
}

#[tokio::test]
async fn a_beaten_attack_is_ended_both_draw_and_the_defender_attacks() {
    let server = Server::seeded(MIXED_HANDS).await;
    let ([mut ann, mut bob], cards) = attacked(&server).await;
    bob.answers(&number(&cards, true).unwrap(), "Bob beats").await;
    ann.expect("end (e)").await;
    let misfit = number(&hand(&ann.ask("table").await), false).unwrap();
    ann.answers(&misfit, "only a card whose rank is on the table").await;
    let ended = ann.answers("бито", "Bob beats off the attack.\nYou draw ").await;
    assert!(ended.contains("Bob draws a card.\nBob attacks, Ann defends."), "{ended}");
    assert_eq!(hand(&bob.expect("Your turn. Attack").await).len(), 6);
}

#[tokio::test]
async fn each_bad_move_has_its_own_message_and_take_picks_up_the_table() {
    let server = Server::seeded(MIXED_HANDS).await;
    let ([mut ann, mut bob], cards) = attacked(&server).await;
    ann.answers("2", "It is not your turn.").await;
    bob.answers("7", "Yours go from 1 to 6.").await;
    bob.answers(&number(&cards, false).unwrap(), "That card does not beat it.").await;
    bob.answers("e", "beat the card or take").await;
    bob.answers("е", "could mean end or take").await;
    bob.answers("tkae", "Did you mean take?").await;
    bob.answers("c hall 2", "Type leave first").await;
    assert_eq!(hand(&bob.ask("table").await), cards);

    bob.answers("  TAKE \r", "Bob takes the card.").await;
    assert_eq!(hand(&bob.ask("table").await).len(), 7);
    ann.expect("Bob takes the card.").await;
    ann.answers("end", "Attack with a card first.").await;
}

#[tokio::test]
async fn numbers_mean_the_hand_as_it_was_last_shown() {
    let server = Server::start().await;
    let [mut ann, _bob] = den(&server, "2").await;
    ann.ask("s").await;
    ann.answers("6", "Ann leads").await;
    // Five cards are left, but the six on screen keep their numbers until the hand is shown again.
    ann.answers("6", "It is not your turn.").await;
    ann.ask("table").await;
    ann.answers("6", "Yours go from 1 to 5.").await;
}

#[tokio::test]
async fn quitting_or_the_end_of_input_excludes_at_once_and_the_excluded_are_not_ranked() {
    let server = Server::start().await;
    let [mut ann, mut bob, mut cy] = den(&server, "3").await;
    ann.ask("s").await;
    ann.send("1").await;
    assert!(ann.finish().await.success());
    let told = bob.expect("Your turn. Attack").await;
    assert!(told.contains("Ann drops out. Their cards and the table are discarded."), "{told}");

    bob.send("quit").await;
    cy.expect("Final ranking").await;
    assert_eq!(cy.expect("The room has closed.").await, "  1. Cy (you)\nThe room has closed.");
    assert!(bob.finish().await.success());
}
