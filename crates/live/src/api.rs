//! What the adapters ask of rooms.

use std::sync::Arc;
use std::time::Instant;

use igroteka_accounts::store_refusal;
use igroteka_accounts::{User, UserId};
use igroteka_club::Club;
use igroteka_games::{GameId, Options};
use igroteka_metrics::METRICS;
use igroteka_protocol::http::{JoinFor, NewRoom, RoomPreview};
use igroteka_protocol::{
    Channel, Command, CommandId, Lang, Name, Refusal, RoomCode, State, TournamentSettings,
};
use igroteka_room::{Attendance, Hearing, Input, Room, Visitor};
use igroteka_store::StoreError;

use crate::Time;
use crate::hub::parse_all;
use crate::request::Request;
use crate::{Client, Rooms, quota, rows};

/// How many new codes to try, should each be taken.
const ATTEMPTS: usize = 5;

impl Rooms {
    pub async fn create(
        &self,
        host: &User,
        channel: Channel,
        wish: NewRoom,
    ) -> Result<RoomCode, Refusal> {
        self.create_as_usual(host, channel, wish, &[]).await
    }

    /// `usual` has the options that each of some games starts with in this room.
    pub async fn create_as_usual(
        &self,
        host: &User,
        channel: Channel,
        wish: NewRoom,
        usual: &[(GameId, Options)],
    ) -> Result<RoomCode, Refusal> {
        quota::require_room_to_spare(self, host.id, None).await?;
        let nobody = Attendance::new(self.0.clock.now());
        for _ in 0..ATTEMPTS {
            let code = RoomCode::random(&mut rand::rng());
            let mut room =
                Room::open(code, &visitor(host), channel, wish.clone(), self.0.context(&nobody))?;
            room.keep_options(usual);
            match self.0.store.insert_room(rows::new_room(&room).map_err(store_refusal)?).await {
                Ok(_) => return Ok(code),
                Err(StoreError::Conflict) => {
                    if let Some(name) = &room.saved.name
                        && self.named(name).await?.is_some()
                    {
                        return Err(Refusal::RoomNameTaken);
                    }
                }
                Err(error) => return Err(store_refusal(error)),
            }
        }
        Err(Refusal::Unavailable)
    }

    /// A member who joins again keeps their place, and makes `channel` their active one.
    pub async fn join(
        &self,
        code: RoomCode,
        user: &User,
        channel: Channel,
        wish: JoinFor,
    ) -> Result<(), Refusal> {
        quota::require_room_to_spare(self, user.id, Some(code)).await?;
        self.decide(code, Input::Join { user: visitor(user), channel, wish }).await.map(drop)
    }

    /// Joins by whatever a person typed: first as a code or a link, then as a room's name.
    pub async fn join_typed(
        &self,
        typed: &str,
        user: &User,
        channel: Channel,
        wish: JoinFor,
    ) -> Result<RoomCode, Refusal> {
        if let Some(code) = RoomCode::parse(typed) {
            match self.join(code, user, channel, wish).await {
                Err(Refusal::RoomNotFound) => {}
                outcome => return outcome.map(|()| code),
            }
        }
        let code = self.named(typed).await?.ok_or(Refusal::RoomNotFound)?;
        self.join(code, user, channel, wish).await.map(|()| code)
    }

    /// The room that [`Rooms::join_typed`] would join.
    pub async fn find(&self, typed: &str) -> Result<RoomCode, Refusal> {
        if let Some(code) = RoomCode::parse(typed) {
            match self.preview(code, None).await {
                Err(Refusal::RoomNotFound) => {}
                outcome => return outcome.map(|_| code),
            }
        }
        self.named(typed).await?.ok_or(Refusal::RoomNotFound)
    }

    /// Returns once the command is on disk and its effect is waiting for every client.
    pub async fn command(
        &self,
        code: RoomCode,
        user: UserId,
        (channel, lang): (Channel, Lang),
        id: CommandId,
        command: Command,
    ) -> Result<u64, Refusal> {
        let began = Instant::now();
        let _turn = match command {
            Command::Start => quota::require_tournament_to_spare(self, user, code).await?,
            _ => None,
        };
        let outcome = self.decide(code, Input::Command { user, channel, lang, id, command }).await;
        METRICS.commands.note_since(began);
        outcome
    }

    /// What waited in a frozen node's socket may have been resent to another so long ago that its
    /// receipt is gone. If its sender is still there, they will send it again.
    pub fn require_fresh(&self, client: &Client) -> Result<(), Refusal> {
        if client.attached_to.is_current(&self.0.store) {
            Ok(())
        } else {
            Err(Refusal::Unconfirmed)
        }
    }

    /// The host opens a tournament's entry for those who are in the room.
    pub async fn organise(
        &self,
        code: RoomCode,
        user: UserId,
        game: Option<GameId>,
        plan: TournamentSettings,
    ) -> Result<(), Refusal> {
        self.decide(code, Input::Organise { user, game, plan }).await.map(drop)
    }

    /// The host turns a tournament's hall into a plain room.
    pub async fn make_plain(&self, code: RoomCode, user: UserId) -> Result<(), Refusal> {
        self.decide(code, Input::MakePlain(user)).await.map(drop)
    }

    /// Telegram can no longer deliver to `user`, who counts as connected there until this is said.
    pub async fn unreachable(&self, code: RoomCode, user: UserId) -> Result<(), Refusal> {
        self.decide(code, Input::Unreachable(user)).await.map(drop)
    }

    /// All that players did in Telegram before `until` has been handled. No time runs out there
    /// before this is said. `after_outage` starts the clocks of those who play there again.
    pub fn heard_telegram(&self, until: Time, after_outage: bool) {
        self.0.hearing.send_modify(|hearing| {
            let since = if after_outage { self.0.clock.now() } else { hearing.since };
            *hearing = Hearing { since: since.min(self.0.clock.now()), until };
        });
    }

    pub async fn preview(
        &self,
        code: RoomCode,
        user: Option<UserId>,
    ) -> Result<RoomPreview, Refusal> {
        self.ask(code, |_, reply| Request::Preview(user, reply)).await
    }

    /// A member's view. On any channel but Telegram they count as connected while the client lives.
    pub async fn attach(
        &self,
        code: RoomCode,
        user: UserId,
        channel: Channel,
    ) -> Result<Client, Refusal> {
        self.ask(code, |inbox, reply| Request::Attach(Some(user), channel, inbox.clone(), reply))
            .await
    }

    /// A spectator's view that belongs to no member, for a group chat.
    pub async fn watch(&self, code: RoomCode) -> Result<Client, Refusal> {
        self.ask(code, |inbox, reply| {
            Request::Attach(None, Channel::Telegram, inbox.clone(), reply)
        })
        .await
    }

    /// A spectator's view that belongs to no member, for a big screen. The players are told of it.
    pub async fn screen(&self, code: RoomCode) -> Result<Client, Refusal> {
        self.ask(code, |inbox, reply| Request::Attach(None, Channel::Web, inbox.clone(), reply))
            .await
    }

    /// What a spectator would see now, and the language of the host. Nobody is told.
    pub async fn glance(&self, code: RoomCode) -> Result<(Arc<State>, Lang), Refusal> {
        let frame = self.watch(code).await?.next().await.or(Err(Refusal::RoomNotFound))?;
        let host = frame.state.room.as_ref().map_or(0, |room| room.host.0);
        let lang = self.0.store.lang_of_member(code.into(), host).await.map_err(store_refusal)?;
        Ok((frame.state.clone(), lang.and_then(|tag| Lang::from_tag(&tag)).unwrap_or_default()))
    }

    /// The most recently used first.
    pub async fn rooms_of(&self, user: UserId) -> Result<Vec<RoomCode>, Refusal> {
        self.0.store.rooms_of(user).await.map(parse_all).map_err(store_refusal)
    }

    pub async fn is_member(&self, code: RoomCode, user: UserId) -> Result<bool, Refusal> {
        self.0.store.is_member(code.into(), user).await.map_err(store_refusal)
    }

    pub fn club(&self) -> Club<'_> {
        Club { store: &self.0.store, now: self.0.clock.now() }
    }

    async fn named(&self, name: &str) -> Result<Option<RoomCode>, Refusal> {
        let Ok(name) = Name::parse(name) else { return Ok(None) };
        Ok(self
            .0
            .store
            .room_named(name.key())
            .await
            .map_err(store_refusal)?
            .as_deref()
            .and_then(RoomCode::parse))
    }
}

fn visitor(user: &User) -> Visitor {
    Visitor { id: user.id, name: user.name.clone() }
}
