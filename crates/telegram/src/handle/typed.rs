//! Plain text: a room's code, or a move or command in the words that the console takes.

use std::sync::Arc;

use igroteka_games::Listeners;
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{Command, Refusal, RoomCode, RoomInfo, Settings, State};
use igroteka_text::message;
use igroteka_text::typed::{self, AccountCommand, Context, Misread, Typed, Verb};

use super::commands::{Outcome, say};
use super::freshness::Freshness;
use super::guide::{Guide, help};
use super::history::HistoryPages;
use super::leaderboards::Leaderboards;
use super::lookup::labelled_code;
use super::moves::Moves;
use super::questions::Questions;
use super::room_commands::RoomCommands;
use super::seating::Seating;
use super::table_choice::TableChoice;
use super::tournaments::Tournaments;
use super::{Caller, No, RoomFinder};
use crate::api::{Html, Note};
use crate::bot::Bot;
use crate::payload::{Offer, Page};
use crate::screen::{self, offer_button};
use crate::table::{Nudge, RoomTurn, Tables};

pub(super) struct TypedText<'a> {
    tables: &'a Tables,
    finder: &'a RoomFinder,
    table_choice: TableChoice<'a>,
    seating: Seating<'a>,
    room_commands: RoomCommands<'a>,
    questions: Questions<'a>,
    history_pages: HistoryPages<'a>,
    tournaments: Tournaments<'a>,
    leaderboards: Leaderboards<'a>,
    freshness: Freshness<'a>,
    moves: Moves<'a>,
    guide: Guide<'a>,
}

impl<'a> TypedText<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            tables: &bot.tables,
            finder: &bot.finder,
            table_choice: TableChoice::of(bot),
            seating: Seating::of(bot),
            room_commands: RoomCommands::of(bot),
            questions: Questions::of(bot),
            history_pages: HistoryPages::of(bot),
            tournaments: Tournaments::of(bot),
            leaderboards: Leaderboards::of(bot),
            freshness: Freshness::of(bot),
            moves: Moves::of(bot),
            guide: Guide::of(bot),
        }
    }

    pub(super) async fn typed(&self, caller: &Caller, text: &str) -> Outcome {
        self.interpret(caller, text, false).await
    }

    /// A group's reply to the board is most likely talk: only a move or a code in it counts.
    pub(super) async fn overheard(&self, caller: &Caller, text: &str) -> Outcome {
        self.interpret(caller, text, true).await
    }

    async fn interpret(&self, caller: &Caller, line: &str, is_talk: bool) -> Outcome {
        let text = line.trim_start_matches('/');
        if let Some(code) = labelled_code(line).filter(|_| text == line) {
            return self
                .seating
                .join(caller, self.finder.require_room(caller.sender, code).await?)
                .await;
        }
        // Many commands need no table, and then it does not matter which is meant.
        let (seen, no_table) = match self.seen(caller, text).await {
            Err(unclear @ No::WhichTable(_)) => (None, unclear),
            seen => (seen?, No::NO_TABLE),
        };
        let context = seen.as_deref().map_or_else(Context::default, |state| Context {
            room: state.room.as_deref(),
            view: state.view.as_ref(),
            shown: None,
            at: state.viewpoint(state.you.and_then(|you| you.seat)),
        });
        let typed = match typed::read(line, context) {
            Ok(typed) if is_talk && !matches!(typed, Typed::Move(_)) => return Ok(None),
            Ok(typed) => typed,
            Err(_) if is_talk && RoomCode::parse(text).is_none() => return Ok(None),
            Err(Misread::Refused(Refusal::NoMatch)) if matches!(no_table, No::WhichTable(_)) => {
                return Err(no_table);
            }
            Err(misread) => return self.misread(caller, line, context.room, misread).await,
        };
        let table = seen.as_deref().zip(context.room).ok_or(no_table);
        if !caller.place.is_private() && is_secret(&typed, context) {
            return Err(No::Because("telegram-secret-move"));
        }
        match typed {
            Typed::Move(actions) => {
                let (state, room) = table?;
                let turn = self
                    .freshness
                    .turn_seen(caller, RoomTurn { room: room.code, turn: state.turn })
                    .await?;
                self.moves.play(caller, room.code, turn, actions).await?;
            }
            // In a group it may come from someone who is not in the room yet.
            Typed::Room(Command::Queue { waiting: true }) => {
                return self.seating.join_for(caller, table?.1.code, JoinFor::SeatOrQueue).await;
            }
            Typed::ShowEvening => {
                return Ok(Some(screen::evening_note(caller.chat_lang, table?.1)));
            }
            Typed::Room(command) => {
                return self.questions.command_or_ask(caller, table?.1.code, command).await;
            }
            Typed::Quit => {
                return self.questions.command_or_ask(caller, table?.1.code, Command::Leave).await;
            }
            Typed::Create { name, players, game, .. } => {
                let settings = Settings { capacity: Some(players), ..Settings::default() };
                let (game, name) = (Some(game.name().to_owned()), Some(name));
                return self.seating.offer_new_room(caller, NewRoom { game, name, settings }).await;
            }
            Typed::Join { room, wish } => {
                let code = self.finder.find_room(caller.sender, &room).await?;
                return match wish {
                    JoinFor::Watching => self.seating.watch(caller, code).await,
                    JoinFor::Seat => self.seating.join(caller, code).await,
                    JoinFor::SeatOrQueue => self.seating.join_for(caller, code, wish).await,
                };
            }
            Typed::Organise { game, plan } => {
                return self.tournaments.organise(caller, game, plan).await;
            }
            Typed::Withdraw => return self.tournaments.withdraw(caller).await,
            Typed::ShowStandings => return self.tournaments.standings(caller).await,
            Typed::ShowRatings(game) => return self.leaderboards.ratings(caller, game).await,
            Typed::ListRatings(listed) => {
                return Ok(Some(
                    Html::text(self.leaderboards.list_ratings(caller, listed).await?).into(),
                ));
            }
            // A new board has the secret covered, and the button that shows it.
            Typed::ShowTable | Typed::ShowSecret | Typed::HideSecret => {
                return self.seating.board(caller).await;
            }
            Typed::ShowGames | Typed::ShowOptions => {
                let (state, room) = table?;
                state.you.filter(|you| you.member == room.host).ok_or(Refusal::NotHost)?;
                let page = if typed == Typed::ShowGames { Page::Games } else { Page::Settings };
                self.table_choice
                    .nudge(caller, Nudge { page: Some(page), ..Nudge::REPOST })
                    .await?;
            }
            Typed::Rules(game) => return self.guide.rules(caller, game).await,
            Typed::Account(AccountCommand::History(game)) => {
                return self.history_pages.history(caller, game, None).await.map(Some);
            }
            // Here a person is always logged in, and the history has buttons for its pages.
            Typed::Account(_) | Typed::Help => {
                return Ok(Some(help(caller.lang, caller.place.is_private())));
            }
        }
        Ok(None)
    }

    /// A number means a card of the hand in the picture, which may lag. Other words are read by the present.
    async fn seen(&self, caller: &Caller, text: &str) -> Result<Option<Arc<State>>, No> {
        let numbered = caller.place.is_private() && text.starts_with(|c: char| c.is_ascii_digit());
        let Some(code) = self.table_choice.room(caller).await? else { return Ok(None) };
        let shown = self.tables.shown(caller.place).pop().filter(|_| numbered);
        match shown.filter(|shown| shown.room.as_ref().is_some_and(|room| room.code == code)) {
            Some(shown) => Ok(Some(shown)),
            None => Ok(Some(self.room_commands.glance(caller, code).await?)),
        }
    }

    /// `234567` and `create` are codes too, but only if there is such a room.
    async fn misread(
        &self,
        caller: &Caller,
        line: &str,
        room: Option<&RoomInfo>,
        misread: Misread,
    ) -> Outcome {
        let (is_unknown, is_command) =
            (matches!(misread, Misread::Unknown { .. }), line.starts_with('/'));
        let talk = room.filter(|_| caller.place.is_private() && !is_command).map(|room| {
            offer_button(caller.lang, "telegram-button-say", Offer::Say { code: room.code })
        });
        if let Some(code) = RoomCode::parse(line) {
            let found = self.finder.require_room(caller.sender, code).await;
            if is_unknown && !is_command && talk.is_none() || found.is_ok() {
                return self.seating.join(caller, found?).await;
            }
        }
        let note = match misread {
            Misread::Unknown { .. } if is_command => {
                let help = help(caller.lang, caller.place.is_private());
                Note {
                    text: Html::paragraphs([
                        say(caller.lang, "telegram-unknown-command").text,
                        help.text,
                    ]),
                    ..help
                }
            }
            // In a group, it is most likely talk.
            Misread::Unknown { .. } if !caller.place.is_private() => return Ok(None),
            Misread::Unknown { nearest: None, .. } if talk.is_some() => {
                say(caller.lang, "telegram-offer-talk")
            }
            Misread::Unknown { nearest: None, .. } => say(caller.lang, "telegram-unknown"),
            Misread::Unknown { .. } | Misread::Usage(_) if talk.is_some() && line.contains(' ') => {
                say(caller.lang, "telegram-offer-talk")
            }
            // The menu sends these bare, and in a group they are not heard without the slash.
            Misread::Usage(verb @ (Verb::Say | Verb::Team | Verb::Watch | Verb::Tournament)) => {
                let usage = format!("/{}", verb.usage(caller.lang));
                Html::tappable(message("typed-usage").arg("usage", usage).to(caller.lang)).into()
            }
            _ => Note::plain(misread.explain(caller.lang)),
        };
        // The button finds the words in the message that the note answers.
        let quotes = caller.written.filter(|_| talk.is_some()).map(|written| written.message);
        Ok(Some(Note { quotes, ..note.with(talk) }))
    }
}

/// Even a refusal of it would tell a group something, so it gets one answer whoever types it.
fn is_secret(typed: &Typed, context: Context<'_>) -> bool {
    match typed {
        Typed::Move(actions) => {
            context.view.is_some_and(|view| actions.iter().any(|it| view.is_secret(it)))
        }
        Typed::Room(Command::Say { to, .. }) => *to == Some(Listeners::Team),
        _ => false,
    }
}
