//! Who may give which command, and table talk.

use std::time::Duration;

use igroteka_games::{Listeners, Readers};
use igroteka_protocol::{Channel, CloseReason, Command, MemberId, Refusal, Remark, RoomEvent};

use super::{Change, Context, fixture};

const TALK_WINDOW: Duration = Duration::from_secs(10);
const REMARKS_PER_MEMBER: usize = 5;
/// Past this, only players are heard.
const REMARKS_PER_ROOM: usize = 40;

impl Change {
    pub(super) fn obey(
        &mut self,
        member: MemberId,
        channel: Channel,
        command: Command,
        cx: Context<'_>,
    ) -> Result<(), Refusal> {
        let saved = &self.room.saved;
        let in_hall = saved.hall.as_ref().and_then(|hall| hall.refusal(&command));
        if let Some(refusal) = in_hall.or(saved.duty.as_ref().and(fixture::refusal(&command))) {
            return Err(refusal);
        }
        self.room.saved.remarks.retain(|&(_, at)| at + TALK_WINDOW > cx.now);
        if command != Command::Leave {
            self.use_channel(member, channel, cx);
            self.end_stand_in(member, cx);
        }
        match command {
            Command::Act { turn, action } => self.act(member, turn, &action, cx)?,
            Command::Activate => {}
            Command::Ready { ready } => {
                self.room.saved.player_mut(member).ok_or(Refusal::NotAPlayer)?.ready = ready
            }
            Command::Say { text, to } => {
                self.say(member, &Remark::parse(&text)?, to.unwrap_or_default(), cx)?
            }
            Command::TakeSeat => self.take_seat(member, channel, cx)?,
            Command::RequestStart => self.request_start(member, cx)?,
            Command::Leave => self.dismiss(member, CloseReason::Left, cx),
            Command::Unseat { member: target } if target == member => self.unseat(member, cx)?,
            Command::Unseat { member: target } => {
                self.as_host(member)?.weigh_removal(target, member, cx);
                self.unseat(target, cx)?
            }
            Command::Start => self.as_host(member)?.start(cx)?,
            Command::DeclineStart => {
                self.as_host(member)?.announce(member, |who| RoomEvent::StartDeclined { who })
            }
            Command::ChooseGame { game } => self.as_host(member)?.choose_game(&game)?,
            Command::Configure(settings) => {
                let was_unwatched = self.room.saved.unwatched;
                self.as_host(member)?.room.saved.configure(settings)?;
                if self.room.saved.unwatched != was_unwatched {
                    self.tell_tables_of_watching();
                }
            }
            Command::AddBot { bot } => self.as_host(member)?.add_bot(&bot, cx)?,
            Command::Kick { member: target } => {
                self.as_host(member)?.weigh_removal(target, member, cx);
                self.kick(target, cx)?
            }
            Command::MakeHost { member: target } => self.as_host(member)?.make_host(target)?,
        }
        self.turn_spectators_away(cx);
        Ok(())
    }

    /// A host who does a host's work is not ignoring anyone.
    fn as_host(&mut self, member: MemberId) -> Result<&mut Self, Refusal> {
        if member != self.room.saved.host {
            return Err(Refusal::NotHost);
        }
        self.room.saved.start_request = None;
        Ok(self)
    }

    fn say(
        &mut self,
        member: MemberId,
        remark: &Remark,
        to: Listeners,
        cx: Context<'_>,
    ) -> Result<(), Refusal> {
        let saved = &self.room.saved;
        let readers = match saved.running() {
            Some(table) => table.play.talk(saved.seat_of(member), to),
            None => (to == Listeners::All).then_some(Readers::Everyone),
        };
        let only = readers
            .ok_or(match to {
                Listeners::All => Refusal::TalkForbidden,
                Listeners::Team => Refusal::NoTeamTalk,
            })?
            .secret_to();
        let is_player = self.room.saved.player(member).is_some();
        let remarks = &mut self.room.saved.remarks;
        let own = remarks.iter().filter(|&&(speaker, _)| speaker == member).count();
        let within_limits =
            own < REMARKS_PER_MEMBER && (is_player || remarks.len() < REMARKS_PER_ROOM);
        if within_limits {
            remarks.push((member, cx.now));
        }
        let heard = within_limits || !cx.config.rate_limits;
        if heard {
            self.announce(member, |who| RoomEvent::Said {
                who,
                text: remark.as_str().to_owned(),
                only,
            });
        }
        // A word that is a move counts even from someone who has talked too much.
        let played = self.play_spoken(member, remark.as_str(), cx);
        if heard || played { Ok(()) } else { Err(Refusal::RateLimited) }
    }
}
