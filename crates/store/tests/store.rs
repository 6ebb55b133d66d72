//! The promises that rooms rely on, against a real database file.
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
    let (members, matches, opened) = Default::default();
    RoomCommit { id, previous_version, snapshot, members, matches, opened }
}

fn fresh() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(folder.path()).unwrap(), folder)
}

async fn stored(store: &Store, code: &str) -> Snapshot {
    store.room(code.to_owned()).await.unwrap().unwrap().snapshot
}

#[tokio::test]
async fn of_two_commits_on_one_version_exactly_one_wins() {
    let (store, _folder) = fresh();
    let id = store.insert_room(new_room("A", None)).await.unwrap();
    let outcomes = tokio::join!(
        store.commit_room(next_version(id, 1)),
        store.commit_room(next_version(id, 1))
    );
    assert!(matches!(
        outcomes,
        (Ok(()), Err(StoreError::Conflict)) | (Err(StoreError::Conflict), Ok(()))
    ));
    assert_eq!(stored(&store, "A").await, snapshot(2));
}

#[tokio::test]
async fn a_commit_that_fails_halfway_leaves_nothing_and_spares_its_batch() {
    let (store, _folder) = fresh();
    let (a, b) = tokio::try_join!(
        store.insert_room(new_room("A", None)),
        store.insert_room(new_room("B", None))
    )
    .unwrap();
    let nobody = MemberChange::Put { member: 1, user: UserId(404), standing: Standing::Present };
    let broken = RoomCommit { members: vec![nobody], ..next_version(a, 1) };

    let outcomes = tokio::join!(store.commit_room(broken), store.commit_room(next_version(b, 1)));
    assert!(matches!(outcomes, (Err(StoreError::Failed(_)), Ok(()))), "{outcomes:?}");
    assert_eq!((stored(&store, "A").await, stored(&store, "B").await), (snapshot(1), snapshot(2)));
}

#[tokio::test]
async fn removing_a_room_frees_its_name_and_members_but_not_its_id() {
    let (store, _folder) = fresh();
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
async fn a_folder_serves_one_store_at_a_time() {
    let (store, folder) = fresh();
    store.insert_room(new_room("A", None)).await.unwrap();
    assert!(matches!(Store::open(folder.path()), Err(OpenError::InUse(_))));

    store.close().await;
    assert!(matches!(store.insert_room(new_room("B", None)).await, Err(StoreError::Failed(_))));
    assert_eq!(stored(&Store::open(folder.path()).unwrap(), "A").await, snapshot(1));
}
