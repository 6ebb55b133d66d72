//! `igroteka arena`.

use serde_json::Value;

use crate::support::igroteka;

async fn arena(args: &str) -> (bool, String) {
    let output = igroteka()
        .arg("arena")
        .args(args.split(' '))
        .env("IGROTEKA_LISTEN", "ignored")
        .output()
        .await
        .unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[tokio::test]
async fn json_lists_the_bots_as_given_and_a_seed_repeats() {
    let args = "dice_board --bots random,lowest --games 400 --seed 7 --json";
    let (succeeded, text) = arena(args).await;
    let report: Value = serde_json::from_str(&text).unwrap();
    let [random, lowest] = [0, 1].map(|place| &report["bots"][place]);
    assert!(
        succeeded
            && report["games"] == 400
            && random["name"] == "random"
            && lowest["name"] == "lowest"
    );
    assert_eq!(random["wins"].as_u64().unwrap() + lowest["wins"].as_u64().unwrap(), 400);
    assert!(lowest["interval"][0].as_f64() > random["interval"][1].as_f64());
    assert_eq!(arena(args).await.1, text);
}

#[tokio::test]
async fn mistakes_say_what_would_work() {
    for (args, advice) in [
        ("chess", "the games are dice_board"),
        ("dice_board --bots random,clever", "the bots are random, greedy, expert"),
        ("dice_board --bots random", "2 to 6 bots"),
        ("dice_board --options capture=eat", "capture=replace|remove"),
    ] {
        let (succeeded, text) = arena(args).await;
        assert!(!succeeded && text.contains(advice), "{text}");
    }
}
