//! A panic in one room's task stays there.
#![cfg(test)]

use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Wake, Waker};

use igroteka_accounts::Accounts;
use igroteka_live::{Clock, Config, End, Rooms};
use igroteka_protocol::Channel::Web;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, CommandId, Lang};
use igroteka_store::Store;

/// A room's task runs its clients' wakers, and so a test can make it panic with no hook in it.
struct Mine;

impl Wake for Mine {
    fn wake(self: Arc<Self>) {
        panic!("the panic that this test is about");
    }
}

#[tokio::test]
async fn a_room_that_panics_comes_back_whole_and_no_other_notices() {
    let data = tempfile::tempdir().unwrap();
    let store = Store::open(data.path()).unwrap();
    let rooms = Rooms::start(store.clone(), Clock::manual(), Config::default());
    let (host, _) = Accounts::new(store).create_guest("Host", "en").await.unwrap();
    let open = async || {
        let code = rooms.create(&host, Web, NewRoom::default()).await.unwrap();
        let client = rooms.attach(code, host.id, Web).await.unwrap();
        client.next().await.unwrap();
        (code, client)
    };
    let add_bot = async |code| {
        let (id, bot) = (CommandId::parse("bot").unwrap(), "random".to_owned());
        rooms.command(code, host.id, (Web, Lang::En), id, Command::AddBot { bot }).await.unwrap()
    };
    let ((doomed, victim), (other, bystander)) = (open().await, open().await);

    let (mut news, mine) = (pin!(victim.next()), Waker::from(Arc::new(Mine)));
    assert!(news.as_mut().poll(&mut Context::from_waker(&mine)).is_pending());
    add_bot(doomed).await;

    news.await.unwrap();
    assert_eq!(victim.try_next().unwrap().unwrap_err(), End::Detached);
    assert_eq!(rooms.preview(doomed, None).await.unwrap().members.len(), 2);

    assert!(bystander.try_next().is_none());
    let version = add_bot(other).await;
    assert_eq!(bystander.next().await.unwrap().state.version, version);

    assert!(rooms.is_ready().await);
    rooms.stop().await;
    assert!(!rooms.is_ready().await);
}
