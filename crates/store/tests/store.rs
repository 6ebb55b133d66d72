//! The promises that rooms rely on, against a real database: SQLite, or PostgreSQL when
//! `IGROTEKA_TEST_POSTGRES` names a server.
#![cfg(test)]

use igroteka_store::*;
use tempfile::TempDir;

fn snapshot(version: u64) -> Snapshot {
    Snapshot { version, running: false, touched_at: 10, state: version.to_be_bytes().to_vec() }
}

fn new_room(code: &str, name_key: Option<&str>) -> NewRoomRow {
    NewRoomRow {
        code: code.to_owned(),
        name_key: name_key.map(str::to_owned),
        snapshot: snapshot(1),
        members: Vec::new(),
    }
}

fn next_version(id: RoomId, previous_version: u64) -> RoomCommit {
    let snapshot = Some(snapshot(previous_version + 1));
    let (members, matches, opened, news) = Default::default();
    RoomCommit { id, previous_version, snapshot, members, matches, opened, news }
}

async fn fresh() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let Ok(server) = std::env::var("IGROTEKA_TEST_POSTGRES") else {
        return (Store::open(folder.path()).unwrap(), folder);
    };
    let name = folder.path().file_name().unwrap().to_str().unwrap();
    let (client, connection) =
        tokio_postgres::connect(&server, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    client.batch_execute(&format!("CREATE DATABASE \"{name}\"")).await.unwrap();
    let url = format!("{}/{name}", server.rsplit_once('/').unwrap().0).parse().unwrap();
    (Store::connect(Opener::Server, &url).await.unwrap(), folder)
}

async fn stored(store: &Store, code: &str) -> Snapshot {
    store.room(code.to_owned()).await.unwrap().unwrap().snapshot
}

#[tokio::test]
async fn of_two_commits_on_one_version_exactly_one_wins() {
    let (store, _folder) = fresh().await;
    let id = store.insert_room(new_room("A", None)).await.unwrap();
    let outcomes = tokio::join!(
        store.commit_room(next_version(id, 1)),
        store.commit_room(next_version(id, 1))
    );
    assert!(matches!(
        outcomes,
        (Ok(_), Err(StoreError::Conflict)) | (Err(StoreError::Conflict), Ok(_))
    ));
    assert_eq!(stored(&store, "A").await, snapshot(2));
}

#[tokio::test]
async fn a_commit_that_fails_halfway_leaves_nothing_and_spares_its_batch() {
    let (store, _folder) = fresh().await;
    let (a, b) = tokio::try_join!(
        store.insert_room(new_room("A", None)),
        store.insert_room(new_room("B", None))
    )
    .unwrap();
    let nobody = MemberChange::Put { member: 1, user: UserId(404), standing: Standing::Present };
    let broken = RoomCommit { members: vec![nobody], ..next_version(a, 1) };

    let outcomes = tokio::join!(store.commit_room(broken), store.commit_room(next_version(b, 1)));
    assert!(matches!(outcomes, (Err(StoreError::Failed(_)), Ok(_))), "{outcomes:?}");
    assert_eq!((stored(&store, "A").await, stored(&store, "B").await), (snapshot(1), snapshot(2)));
}

#[tokio::test]
async fn removing_a_room_frees_its_name_and_members_but_not_its_id() {
    let (store, _folder) = fresh().await;
    let user = store.insert_user("Аня".to_owned(), "ru".to_owned(), [1; 32], 0).await.unwrap().id;
    let members = vec![MemberChange::Put { member: 1, user, standing: Standing::Present }];
    let id = store.insert_room(NewRoomRow { members, ..new_room("A", Some("den")) }).await.unwrap();
    assert_eq!(store.insert_room(new_room("B", Some("den"))).await, Err(StoreError::Conflict));
    assert_eq!(store.rooms_of(user).await.unwrap(), ["A"]);

    store.commit_room(RoomCommit { snapshot: None, ..next_version(id, 1) }).await.unwrap();
    assert!(store.rooms_of(user).await.unwrap().is_empty());
    assert_ne!(store.insert_room(new_room("A", Some("den"))).await.unwrap(), id);
}

#[tokio::test]
async fn a_group_moves_whole_while_its_supergroup_is_first_heard_from() {
    let (store, _folder) = fresh().await;
    for group in -100..0 {
        let supergroup = group - 1000;
        store.group_lang(group, "ru").await.unwrap();
        let moving = store.move_telegram_chat(group, supergroup);
        tokio::try_join!(moving, store.group_lang(supergroup, "en")).unwrap();
        assert_eq!(store.known_group_lang(supergroup).await.unwrap().unwrap(), "ru");
    }
}

#[tokio::test]
async fn a_folder_serves_one_store_at_a_time() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.insert_room(new_room("A", None)).await.unwrap();
    assert!(matches!(Store::open(folder.path()), Err(OpenError::InUse(_))));

    store.close().await;
    assert!(matches!(store.insert_room(new_room("B", None)).await, Err(StoreError::Failed(_))));
    assert_eq!(stored(&Store::open(folder.path()).unwrap(), "A").await, snapshot(1));
}

#[tokio::test]
async fn a_log_that_cannot_be_written_fails_its_own_move_and_no_other() {
    let (store, _folder) = fresh().await;
    let a = store.insert_room(new_room("A", None)).await.unwrap();
    let b = store.insert_room(new_room("B", None)).await.unwrap();
    let logged = |id, version| {
        let matches = vec![MatchChange::Logged { number: 1, part: 0, steps: vec![7] }];
        store.commit_room(RoomCommit { matches, ..next_version(id, version) })
    };
    logged(a, 1).await.unwrap();
    assert_eq!(
        tokio::join!(logged(a, 2), logged(b, 1)),
        (Err(StoreError::Conflict), Ok(Committed::default()))
    );
    assert_eq!((stored(&store, "A").await, stored(&store, "B").await), (snapshot(2), snapshot(2)));
    assert_eq!(store.match_log(b, 1).await.unwrap(), [[7]]);
}

#[tokio::test]
async fn matches_that_end_together_each_build_on_the_others_ratings() {
    const MATCHES: usize = 12;
    let (store, _folder) = fresh().await;
    let mut seats = Vec::new();
    for telegram_id in [1, 2] {
        let user = store.insert_telegram_user(telegram_id, "A".into(), "en".into(), 0).await;
        seats.push(SeatRow {
            user: Some(user.unwrap().id),
            place: Some(1),
            side: telegram_id as u8,
            stake: Stake::Full,
        });
    }
    let reader = Reader::User(seats[0].user.unwrap());
    let one_point_each = RatingSystem {
        newcomer: Skill { mean: 0.0, deviation: 1.0 },
        shown: |skill| skill.mean as i32,
        after_match: |all| {
            all.iter().map(|it| Skill { mean: it.skill.mean + 1.0, ..it.skill }).collect()
        },
    };
    let result = MatchChange::Finished(FinishedMatch {
        number: 1,
        game: "uno",
        started_at: 0,
        finished_at: 1,
        record: Vec::new(),
        seats,
        is_draw: false,
        fool: None,
        rated_by: Some(one_point_each),
    });
    let mut commits = tokio::task::JoinSet::new();
    for code in 0..MATCHES {
        let (store, matches) = (store.clone(), vec![result.clone()]);
        commits.spawn(async move {
            let id = store.insert_room(new_room(&code.to_string(), None)).await?;
            store.commit_room(RoomCommit { matches, ..next_version(id, 1) }).await
        });
    }
    let outcomes = commits.join_all().await.into_iter().map(Result::unwrap);
    let mut ratings: Vec<_> = outcomes.map(|committed| committed.ratings[0].after).collect();
    ratings.sort_unstable();
    assert_eq!(ratings, Vec::from_iter(1..=MATCHES as i32));
    let leaders = store.leaders("uno", 10, reader).await.unwrap();
    assert_eq!(leaders.iter().map(|leader| leader.rating).collect::<Vec<_>>(), [MATCHES as i32; 2]);
}

#[tokio::test]
async fn pruning_takes_idle_guests_and_old_tokens_and_spares_whoever_has_something_to_lose() {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let (store, _folder) = fresh().await;
    let mut users = Vec::new();
    for token in 0..5 {
        users.push(store.insert_user("A".into(), "en".into(), [token; 32], 0).await.unwrap().id);
    }
    let [_idle, _active, account, member, player] = users[..] else { unreachable!() };
    store.user_by_token([1; 32], 80 * DAY).await.unwrap();
    let email = EmailAddress { typed: "a@b".into(), key: "a@b".into() };
    store.insert_email_login(account, [2; 32], email, "hash".into()).await.unwrap();
    let members = vec![MemberChange::Put { member: 1, user: member, standing: Standing::Present }];
    let id = store.insert_room(NewRoomRow { members, ..new_room("A", None) }).await.unwrap();
    let matches = vec![MatchChange::Finished(FinishedMatch {
        number: 1,
        game: "uno",
        started_at: 0,
        finished_at: 1,
        record: Vec::new(),
        seats: vec![SeatRow { user: Some(player), place: Some(1), side: 0, stake: Stake::Full }],
        is_draw: false,
        fool: None,
        rated_by: None,
    })];
    store.commit_room(RoomCommit { matches, ..next_version(id, 1) }).await.unwrap();
    let logged_in = async || {
        let mut found = Vec::new();
        for token in 0..5 {
            found.push(store.user_by_token([token; 32], 0).await.unwrap().is_some());
        }
        found
    };

    assert_eq!(store.prune(89 * DAY).await, Ok(0));
    assert_eq!(store.prune(91 * DAY).await, Ok(1));
    assert_eq!(logged_in().await, [false, true, true, true, true]);
    store.prune(401 * DAY).await.unwrap();
    assert_eq!(logged_in().await, [false; 5]);
    assert!(store.email_login_of(account).await.unwrap().is_some());
    let history = store.matches_of(player, None, i64::MAX, 10).await.unwrap();
    assert_eq!(history[0].seats, [Some((player, "A".to_owned()))]);
}

#[tokio::test]
async fn only_uptime_ages_a_login() {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let (store, _folder) = fresh().await;
    store.note_uptime(None, 0).await.unwrap();
    store.insert_user("A".into(), "en".into(), [0; 32], 0).await.unwrap();

    let began = store.note_uptime(None, 401 * DAY).await.unwrap();
    assert_eq!(store.prune(401 * DAY).await, Ok(0));
    store.note_uptime(Some(began + 89 * DAY), 490 * DAY).await.unwrap();
    assert_eq!(store.prune(490 * DAY).await, Ok(0));
    store.note_uptime(Some(began + 91 * DAY), 492 * DAY).await.unwrap();
    assert_eq!(store.prune(492 * DAY).await, Ok(1));
}

#[tokio::test]
async fn a_request_that_was_under_way_when_its_login_ended_opens_no_way_in() {
    let (store, _folder) = fresh().await;
    let token = [1; 32];
    let user = store.insert_user("A".into(), "en".into(), token, 0).await.unwrap().id;
    let guest = store.insert_telegram_user(7, "B".into(), "en".into(), 0).await.unwrap().id;
    let email = |text: &str| EmailAddress { typed: text.into(), key: text.into() };
    store.insert_email_login(user, token, email("a@b"), "hash".into()).await.unwrap();
    store.end_logins(user, 0).await.unwrap();

    let (key, proof) =
        (LinkKey { hash: [2; 32], channel: "telegram", now: 0 }, Proof::Token(token));
    for outcome in [
        store.insert_link(key, (user, proof.clone()), None, 1).await,
        store.insert_link(key, (user, Proof::Email("old@b".into())), None, 1).await,
        store.insert_token(user, Proof::Telegram(7), [3; 32], 0).await,
        store.set_password(user, "another".into(), token, 0).await,
        store.change_email(user, token, email("c@d"), false).await,
        store.merge_users(guest, user, proof.clone()).await.map(drop),
        store.delete_user(user, proof).await.map(drop),
    ] {
        assert_eq!(outcome, Err(StoreError::LoginEnded));
    }
}
