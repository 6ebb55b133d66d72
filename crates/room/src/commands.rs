//! Who may give which command.

use igroteka_protocol::{
    Channel, CloseReason, Command, Lang, MemberId, Refusal, Remark, RoomEvent,
};

use crate::kind::RoomKind;
use crate::{
    Change, Context, hosting, lobby, membership, pause, play, queue, removal, stand_in, stopping,
    talk, tournament_table, watching,
};

pub(crate) fn obey(
    change: &mut Change,
    member: MemberId,
    (channel, lang): (Channel, Lang),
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
    if command != Command::Leave {
        membership::use_channel(&mut change.room, member, channel, cx);
        membership::note_return(change, member, cx);
    }
    if member == change.room.saved.host {
        lobby::answer_start_request(change, &command);
    } else if is_the_hosts(&command, member) {
        return Err(Refusal::NotHost);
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
        Command::Queue { waiting: true } => queue::enter(change, member, channel, cx)?,
        Command::Queue { waiting: false } => queue::stop_waiting(change, member, cx),
        Command::RequestStart => lobby::request_start(change, member, cx)?,
        Command::Leave => membership::dismiss(change, member, CloseReason::Left, cx),
        Command::Unseat { member: target } if target == member => {
            membership::unseat(change, member, cx)?
        }
        Command::Unseat { member: target } => {
            removal::weigh_removal(change, target, member, cx);
            membership::unseat(change, target, cx)?
        }
        Command::Start => play::start(change, lang, cx)?,
        Command::DeclineStart => change.announce(member, |who| RoomEvent::StartDeclined { who }),
        Command::ChooseGame { game } => lobby::choose_game(change, &game)?,
        Command::Configure(settings) => lobby::configure(change, settings)?,
        Command::AddBot { bot } => lobby::add_bot(change, &bot, cx)?,
        Command::Kick { member: target } => {
            removal::weigh_removal(change, target, member, cx);
            membership::kick(change, target, cx)?
        }
        Command::MakeHost { member: target } => hosting::make_host(change, target)?,
        Command::Readmit { member: target } => membership::readmit(change, target)?,
        Command::Pause => pause::pause(change, member, cx)?,
        Command::Resume => pause::resume(change, member, cx)?,
        Command::Stop => stopping::stop(change, member, cx)?,
        Command::DeclineStop => stopping::decline(change, member)?,
        Command::StandIn { member: target } => stand_in::call(change, target, member, cx)?,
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
        | Command::Queue { .. }
        | Command::RequestStart
        | Command::Leave => false,
        // Who else may send these depends on the state of the match.
        Command::Resume | Command::Stop | Command::DeclineStop => false,
        Command::Unseat { member } => *member != sender,
        Command::Start
        | Command::DeclineStart
        | Command::ChooseGame { .. }
        | Command::Configure(_)
        | Command::AddBot { .. }
        | Command::Kick { .. }
        | Command::MakeHost { .. }
        | Command::Readmit { .. }
        | Command::Pause
        | Command::StandIn { .. } => true,
    }
}
