use super::*;
use crate::support::play_one_move;

/// An account, a guest who will log in to it, and somebody else.
async fn people(server: &Server) -> [Guest; 3] {
    let people =
        [server.guest("Account").await, server.guest("Guest").await, server.guest("Friend").await];
    people[0].register(server, "anya@example.org").await.ok();
    people
}

#[tokio::test]
async fn a_login_offers_to_merge_and_the_guests_history_and_running_seat_pass_over() {
    let server = Server::start().await;
    let [account, guest, friend] = people(&server).await;
    play(&server, "dice_board", [&account, &friend]).await;
    play(&server, "dice_board", [&guest, &friend]).await;
    let mut table = begin(&server, "durak", [&guest, &friend]).await;
    play_one_move(&mut table).await;

    let browser = guest.log_in(&server, "anya@example.org").await;
    assert_eq!(
        browser.get(&server, "/api/account").await.ok()["merge_offer"],
        json!({ "name": "Guest", "matches": 1 })
    );
    assert_eq!(browser.matches(&server).await.len(), 1, "nothing is merged unasked");
    account.post(&server, "/api/account/merge", json!({})).await.refused(409, "nothing_to_merge");

    assert_eq!(
        browser.post(&server, "/api/account/merge", json!({})).await.ok()["merge_offer"],
        Value::Null
    );
    assert_logged_out(&mut table[0], &server).await;
    table[1].until(|state| state["room"]["seats"][0]["name"] == "Account").await;
    let seat = account.connect(&server, &table[0].code).await;
    assert_eq!(
        (&seat.state["view"], &seat.state["you"]),
        (&table[0].state["view"], &table[0].state["you"])
    );
    table[0] = seat;
    play_to_the_end(&mut table).await;
    assert_eq!(account.matches(&server).await.len(), 3);
}

#[tokio::test]
async fn a_merge_waits_while_both_play_one_match_and_then_leaves_one_seat() {
    let server = Server::start().await;
    let [account, guest, _] = people(&server).await;
    let mut table = begin(&server, "dice_board", [&guest, &account]).await;
    let browser = guest.log_in(&server, "anya@example.org").await;
    browser.post(&server, "/api/account/merge", json!({})).await.refused(409, "merge_during_match");
    play_to_the_end(&mut table).await;

    browser.post(&server, "/api/account/merge", json!({})).await.ok();
    let seat = browser.connect(&server, &table[0].code).await;
    assert_eq!(
        (seat.room()["members"].as_array().unwrap().len(), &seat.room()["host"]),
        (1, &seat.member())
    );
    let matches = browser.matches(&server).await;
    assert_eq!((matches.len(), &matches[0]["place"]), (1, &json!(1)));
    assert_eq!(
        browser.get(&server, "/api/me/totals").await.ok()["games"][0],
        json!({ "game": "dice_board", "played": 1, "won": 1 })
    );
}

#[tokio::test]
async fn an_offer_can_be_declined_and_another_account_is_never_on_offer() {
    let server = Server::start().await;
    let [_, guest, friend] = people(&server).await;
    play(&server, "dice_board", [&guest, &friend]).await;
    let browser = guest.log_in(&server, "anya@example.org").await;
    Reply::to(browser.request(&server, reqwest::Method::DELETE, "/api/account/merge")).await.ok();
    browser.post(&server, "/api/account/merge", json!({})).await.refused(409, "nothing_to_merge");

    // The guest registers elsewhere while the offer stands.
    let browser = guest.log_in(&server, "anya@example.org").await;
    guest.register(&server, "guest@example.org").await.ok();
    browser.post(&server, "/api/account/merge", json!({})).await.refused(409, "nothing_to_merge");
    let browser = guest.log_in(&server, "anya@example.org").await;
    assert_eq!(browser.get(&server, "/api/account").await.ok()["merge_offer"], Value::Null);
    assert_eq!(guest.matches(&server).await.len(), 1);
}
