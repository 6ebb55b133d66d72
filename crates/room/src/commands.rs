//! Who may give which command.

use igroteka_protocol::{Channel, CloseReason, Command, MemberId, Refusal, Remark, RoomEvent};

use crate::kind::RoomKind;
use crate::{
    Change, Context, clocks, lobby, membership, play, removal, talk, tournament_table, watching,
};

pub(crate) fn obey(
    change: &mut Change,
    member: MemberId,
    channel: Channel,
    command: Command,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let refusal = match &change.room.saved.kind {
        RoomKind::Plain => None,
        RoomKind::Hall(hall) => hall.refusal(&command),
        RoomKind::TournamentTable(_) => tournament_table::refusal(&command),
    };
    if let Some(refusal) = refusal {
        return Err(refusal);
    }
    change.room.saved.remarks.forget_old(cx.now);
    if is_the_hosts(&command, member) {
        if member != change.room.saved.host {
            return Err(Refusal::NotHost);
        }
        // A host who does a host's work is not ignoring anyone.
        change.room.saved.start_request = None;
    }
    if command != Command::Leave {
        membership::use_channel(&mut change.room, member, channel, cx);
        clocks::end_stand_in(change, member, cx);
    }
    match command {
        Command::Act { turn, action } => play::act(change, member, turn, &action, cx)?,
        Command::Activate => {}
        Command::Ready { ready } => {
            change.room.saved.player_mut(member).ok_or(Refusal::NotAPlayer)?.ready = ready
        }
        Command::Say { text, to } => {
            talk::say(change, member, &Remark::parse(&text)?, to.unwrap_or_default(), cx)?
        }
        Command::TakeSeat => membership::take_seat(change, member, channel, cx)?,
        Command::RequestStart => lobby::request_start(change, member, cx)?,
        Command::Leave => membership::dismiss(change, member, CloseReason::Left, cx),
        Command::Unseat { member: target } if target == member => {
            membership::unseat(change, member, cx)?
        }
        Command::Unseat { member: target } => {
            removal::weigh_removal(change, target, member, cx);
            membership::unseat(change, target, cx)?
        }
        Command::Start => play::start(change, cx)?,
        Command::DeclineStart => change.announce(member, |who| RoomEvent::StartDeclined { who }),
        Command::ChooseGame { game } => lobby::choose_game(&mut change.room, &game)?,
        Command::Configure(settings) => {
            let was_unwatched = change.room.saved.unwatched;
            change.room.saved.configure(settings)?;
            if change.room.saved.unwatched != was_unwatched {
                watching::tell_tables_of_watching(&mut change.room);
            }
        }
        Command::AddBot { bot } => lobby::add_bot(change, &bot, cx)?,
        Command::Kick { member: target } => {
            removal::weigh_removal(change, target, member, cx);
            membership::kick(change, target, cx)?
        }
        Command::MakeHost { member: target } => membership::make_host(change, target)?,
    }
    watching::turn_spectators_away(change, cx);
    Ok(())
}

fn is_the_hosts(command: &Command, sender: MemberId) -> bool {
    match command {
        Command::Act { .. }
        | Command::Activate
        | Command::Ready { .. }
        | Command::Say { .. }
        | Command::TakeSeat
        | Command::RequestStart
        | Command::Leave => false,
        Command::Unseat { member } => *member != sender,
        Command::Start
        | Command::DeclineStart
        | Command::ChooseGame { .. }
        | Command::Configure(_)
        | Command::AddBot { .. }
        | Command::Kick { .. }
        | Command::MakeHost { .. } => true,
    }
}
