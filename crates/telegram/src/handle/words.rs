//! The bot's commands, and reading one from a message.

use igroteka_games::GameId;
use igroteka_protocol::Lang;
use igroteka_text::message;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::api::Audience;

/// In the order of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Verb {
    New,
    Join,
    Board,
    Call,
    Top,
    Say,
    Leave,
    Queue,
    Score,
    Pause,
    Resume,
    Stop,
    Clear,
    Watch,
    Tournament,
    Standings,
    Withdraw,
    Ratings,
    Rules,
    History,
    Web,
    Name,
    Lang,
    Help,
    Start,
}

impl Verb {
    /// Whether, with no words after it, it is about one table.
    pub(super) fn needs_table(self) -> bool {
        use Verb::*;
        matches!(
            self,
            Join | Board
                | Leave
                | Queue
                | Score
                | Pause
                | Resume
                | Stop
                | Clear
                | Standings
                | Withdraw
                | Rules
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Words<'a> {
    Command(Verb, &'a str),
    /// A move that its game has put into the menu, such as `/uno`.
    GameCommand(GameId, &'static str),
    /// Without its slash it may still be a move, such as `/take`.
    UnknownCommand {
        word: &'a str,
        argument: &'a str,
        names_bot: bool,
    },
    ForAnotherBot,
    Plain(&'a str),
}

impl<'a> Words<'a> {
    pub(super) fn read(text: &'a str, bot_name: &str) -> Self {
        let text = text.trim();
        let Some(command) = text.strip_prefix('/') else { return Words::Plain(text) };
        let (head, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let (verb, addressee) = head.split_once('@').map_or((head, None), |(v, to)| (v, Some(to)));
        match (verb.parse(), addressee) {
            (_, Some(name)) if !name.eq_ignore_ascii_case(bot_name) => Words::ForAnotherBot,
            (Ok(verb), _) => Words::Command(verb, argument.trim()),
            (Err(_), _)
                if let Some((game, word)) =
                    game_commands().find(|(_, word)| word.eq_ignore_ascii_case(verb)) =>
            {
                Words::GameCommand(game, word)
            }
            (Err(_), _) => Words::UnknownCommand {
                word: verb,
                argument: argument.trim(),
                names_bot: addressee.is_some(),
            },
        }
    }
}

/// Each command that is of use to `audience`, with what it does.
pub(crate) fn menu(audience: Audience, lang: Lang) -> impl Iterator<Item = (&'static str, String)> {
    let useless: &[Verb] = match audience {
        Audience::Private => &[Verb::Call, Verb::Top, Verb::Clear],
        Audience::Groups => &[Verb::Say, Verb::History, Verb::Web, Verb::Start],
    };
    let useful = move |verb: &&Verb| !useless.contains(verb);
    Verb::VARIANTS
        .iter()
        .filter(useful)
        .flat_map(move |&verb| {
            let name: &str = verb.into();
            let moves = game_commands().filter(move |_| verb == Verb::Board);
            let moves = moves.map(|(game, word)| (word, format!("{}-command-{word}", game.name())));
            [(name, format!("telegram-command-{name}"))].into_iter().chain(moves)
        })
        .map(move |(name, id)| (name, message(id).to(lang)))
}

fn game_commands() -> impl Iterator<Item = (GameId, &'static str)> {
    GameId::ALL.iter().flat_map(|&game| game.info().commands.iter().map(move |&word| (game, word)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn commands_are_read_in_any_case_and_only_if_they_are_ours() {
        let read = |text| Words::read(text, "our_bot");
        assert_eq!(read(" /JOIN@Our_Bot \n k7m 2qx "), Words::Command(Verb::Join, "k7m 2qx"));
        assert_eq!(read("/new"), Words::Command(Verb::New, ""));
        assert_eq!(read("/new@their_bot"), Words::ForAnotherBot);
        assert_eq!(
            read("/dance"),
            Words::UnknownCommand { word: "dance", argument: "", names_bot: false }
        );
        assert_eq!(
            read("/kick@our_bot Ann"),
            Words::UnknownCommand { word: "kick", argument: "Ann", names_bot: true }
        );
        assert_eq!(read("uno "), Words::Plain("uno"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_command_keeps_its_argument_and_other_text_is_kept_whole(text in r"(/|@|join|our_bot|\s|.){0,8}") {
            let command = format!("/say@our_bot {text}");
            prop_assert_eq!(Words::read(&command, "our_bot"), Words::Command(Verb::Say, text.trim()));
            let is_plain = Words::read(&text, "our_bot") == Words::Plain(text.trim());
            prop_assert_eq!(is_plain, !text.trim().starts_with('/'));
        }
    }
}
