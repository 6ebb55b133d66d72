//! Friends who play a whole match in a group, by what Telegram shows them.
//!
//! Each also has a socket that only listens. It stands for knowing the rules: it says which moves
//! are theirs to make, and they then have to find the button.

use igroteka_fake_telegram::{Answer, BOT_NAME, Button, Message, Person, Place};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::{Bot, Socket, choices, code_on, is_board_of, mentions, stamp};

/// How often a player asks for their hand before the test gives up.
const TRIES: usize = 8;

pub(crate) struct Friends<'b> {
    bot: &'b Bot,
    pub(crate) group: Place,
    pub(crate) code: String,
    /// The host first.
    pub(crate) people: Vec<Person>,
    pub(crate) sockets: Vec<Socket>,
    /// From the start of the match on.
    pub(crate) moves: usize,
    pub(crate) presses: usize,
    pub(crate) chat_switches: usize,
    /// The answers to their presses for a hand or a secret, with whose they were.
    pub(crate) answers: Vec<(usize, Answer)>,
    in_private: Vec<bool>,
    /// Who moved last, and what the board was then.
    last: Option<(usize, Option<Message>)>,
    choices: StdRng,
}

impl<'b> Friends<'b> {
    /// The first opens a table, and the others press Join.
    pub(crate) async fn gather(
        bot: &'b Bot,
        group: Place,
        people: Vec<Person>,
        game: &str,
    ) -> Self {
        let asked = people[0].say_in(group, &format!("/new@{BOT_NAME} {game}"));
        let is_new = |it: &&Message| {
            it.id > asked && offer(it, ":join").is_some() && offer(it, ":toggle_ready").is_some()
        };
        let lobby = bot
            .fake
            .until(group, "a lobby", |all| all.iter().copied().rfind(is_new).cloned())
            .await;
        let (code, mut sockets) = (code_on(&lobby), Vec::new());
        for person in &people {
            person.press_data(&lobby, offer(&lobby, ":join").unwrap()).await;
            sockets.push(bot.in_mini_app(person, &code).await);
        }
        let (moves, presses, chat_switches, answers, last) = Default::default();
        let (in_private, choices) = (vec![false; people.len()], choices());
        Self {
            bot,
            group,
            code,
            people,
            sockets,
            moves,
            presses,
            chat_switches,
            answers,
            in_private,
            last,
            choices,
        }
    }

    /// The host presses the button whose data ends so.
    pub(crate) async fn host_presses(&self, data: &str) -> Answer {
        let board = self.board(data, |board| offer(board, data).is_some()).await;
        self.people[0].press_data(&board, offer(&board, data).unwrap()).await
    }

    /// In a game of secrets, everyone then looks at theirs.
    pub(crate) async fn start(&mut self) {
        self.host_presses(":start").await;
        self.sockets[0].until(|state| state["room"]["phase"] == "playing").await;
        (self.moves, self.presses, self.last) = (0, 0, None);
        let has_secret = ["mafia", "spy"].contains(&self.game());
        for who in (0..self.people.len()).filter(|_| has_secret) {
            self.ask_for_own(who).await;
        }
    }

    /// Returns the board with the result.
    pub(crate) async fn play_out(&mut self) -> Message {
        while let Some(who) = self.mover().await {
            self.make_move(who).await;
        }
        self.result().await
    }

    pub(crate) async fn result(&self) -> Message {
        let matches = self.sockets[0].room()["matches"].as_u64();
        self.board("the result", |board| board.buttons().any(|it| stamp(it, "t") == matches)).await
    }

    /// `None` once the match is over.
    pub(crate) async fn mover(&mut self) -> Option<usize> {
        self.sockets[0].catch_up().await;
        let version = self.sockets[0].version();
        for socket in &mut self.sockets {
            socket.reach(version).await;
        }
        self.sockets.iter().position(|socket| socket.state["awaited"] == true)
    }

    /// Waits until the group's board, or their own panel if they moved last, says that it is their move.
    pub(crate) async fn until_prompted(&self, who: usize) {
        let (turn, last) = (self.sockets[who].state["turn"].as_u64(), self.last.as_ref());
        let has_moves = |it: &Message| it.buttons().any(|it| stamp(it, "m") == turn || is_menu(it));
        match self.panel(who).filter(|_| self.has_hands() && last.is_some_and(|last| last.0 == who))
        {
            Some(panel) => drop(self.bot.fake.until_edited(&panel, has_moves).await),
            None => {
                let is_new =
                    |board: &Message| last.is_none_or(|last| last.1.as_ref() != Some(board));
                let calls = |board: &Message| is_new(board) && mentions(board, &self.people[who]);
                self.board("a prompt", |board| {
                    calls(board) || !self.has_hands() && has_moves(board)
                })
                .await;
            }
        }
    }

    pub(crate) async fn make_move(&mut self, who: usize) {
        let shown =
            self.bot.fake.messages(self.group).into_iter().rfind(|it| is_board_of(it, &self.code));
        let version = self.sockets[who].version();
        if self.sockets[who].state["inputs"][0].is_object() {
            self.ask_for_own(who).await;
            let person = &self.people[who];
            let asks = |it: &Message| {
                mentions(it, person) && it.buttons().all(|it| stamp(it, "m").is_none())
            };
            person.reply_to(&self.board("a call for text", asks).await, "zzz 1");
        } else if self.has_hands() {
            self.play_from_hand(who).await;
        } else {
            self.play_on_the_board(who).await;
        }
        self.sockets[0].reach(version + 1).await;
        (self.moves, self.last) = (self.moves + 1, Some((who, shown)));
    }

    /// Presses for their cards or their secret, and returns the panel if one came.
    pub(crate) async fn ask_for_own(&mut self, who: usize) -> Option<Message> {
        let board = self.board("the button for a hand", |it| offer(it, ":secret").is_some()).await;
        let answer = self.press(who, &board, offer(&board, ":secret").unwrap()).await;
        self.answers.push((who, answer));
        self.panel(who)
    }

    pub(crate) fn panel(&self, who: usize) -> Option<Message> {
        self.bot.fake.ephemerals(self.group, &self.people[who]).pop()
    }

    async fn play_on_the_board(&mut self, who: usize) {
        let state = self.sockets[who].state.clone();
        let (turn, actions) = (state["turn"].as_u64(), state["actions"].as_array().unwrap());
        let is_own = |button: &&Button| actions.iter().any(|action| plays(button, turn, action));
        let board = self.board("their moves", |board| board.buttons().any(|it| is_own(&it))).await;
        let mut own = Vec::from_iter(board.buttons().filter(is_own));
        // Whoever has pointed at a word uncovers it.
        let uncovers =
            |button: &&Button| button.data.as_ref().is_some_and(|it| it.ends_with(":uncover"));
        if own.iter().any(uncovers) {
            own.retain(uncovers);
        }
        let chosen = own.choose(&mut self.choices).unwrap().data.as_deref().unwrap();
        self.press(who, &board, chosen).await;
    }

    /// They ask for their cards anew whenever the turn comes to them, as in a chat that talks a lot.
    async fn play_from_hand(&mut self, who: usize) {
        let state = self.sockets[who].state.clone();
        let (turn, actions) = (state["turn"].as_u64(), state["actions"].as_array().unwrap());
        // Always raising would take hundreds of bids.
        let calls = self.game() == "liars_dice" && self.moves % 3 == 2;
        let action = if calls { actions.last().unwrap() } else { &actions[0] };
        let mut is_at_hand = self.last.as_ref().is_some_and(|last| last.0 == who);
        for _ in 0..TRIES {
            if !std::mem::take(&mut is_at_hand) && !self.in_private[who] {
                self.ask_for_own(who).await;
                self.follow_any_advice(who).await;
            }
            let is_current =
                |it: &Message| it.buttons().any(|it| stamp(it, "m") == turn || is_menu(it));
            let Some(mut hand) = self.hand(who, is_current).await else { continue };
            let has_it = |it: &Message| it.buttons().any(|button| plays(button, turn, action));
            if !has_it(&hand) {
                let label = action["count"].to_string();
                let count = hand.buttons().find(|it| is_menu(it) && it.label == label);
                let Some(count) = count else { continue };
                self.press(who, &hand, count.data.as_deref().unwrap()).await;
                let Some(menu) = self.hand(who, has_it).await else { continue };
                hand = menu;
            }
            let button = hand.buttons().find(|button| plays(button, turn, action)).unwrap();
            self.press(who, &hand, button.data.as_deref().unwrap()).await;
            return;
        }
        panic!("no way to play {action}: {:?}", self.panel(who));
    }

    /// An alert in place of a panel sends them to the private chat.
    async fn follow_any_advice(&mut self, who: usize) {
        if self
            .answers
            .last()
            .is_some_and(|(_, answer)| answer.is_alert && answer.text.contains('🔒'))
        {
            let board = self.board("the private chat", |it| it.button("🔒").is_some()).await;
            self.people[who].open(board.button("🔒").unwrap().url.as_deref().unwrap());
        }
        let is_sent_away = self.answers.last().is_some_and(|(_, answer)| answer.is_alert)
            && self.panel(who).is_none();
        self.in_private[who] = is_sent_away;
        self.chat_switches += usize::from(is_sent_away);
    }

    /// Their private board or their panel, once it is as `wanted`. `None` if that got lost.
    async fn hand(&self, who: usize, wanted: impl Fn(&Message) -> bool) -> Option<Message> {
        if !self.in_private[who] {
            return self.bot.fake.until_edited(&self.panel(who)?, wanted).await;
        }
        let find = |all: &[&Message]| all.iter().copied().rfind(|it| wanted(it)).cloned();
        Some(self.bot.fake.until(self.people[who].chat(), "their hand", find).await)
    }

    async fn press(&mut self, who: usize, message: &Message, data: &str) -> Answer {
        self.presses += 1;
        self.people[who].press_data(message, data).await
    }

    async fn board(&self, what: &str, wanted: impl Fn(&Message) -> bool) -> Message {
        let newest = |all: &[&Message]| {
            all.iter()
                .copied()
                .rfind(|it| is_board_of(it, &self.code))
                .filter(|it| wanted(it))
                .cloned()
        };
        self.bot.fake.until(self.group, what, newest).await
    }

    fn game(&self) -> &str {
        self.sockets[0].room()["game"].as_str().unwrap()
    }

    fn has_hands(&self) -> bool {
        ["durak", "uno", "liars_dice"].contains(&self.game())
    }
}

fn offer<'m>(message: &'m Message, ending: &str) -> Option<&'m str> {
    message
        .buttons()
        .filter_map(|button| button.data.as_deref())
        .find(|data| data.ends_with(ending))
}

fn is_menu(button: &Button) -> bool {
    button.data.as_ref().is_some_and(|data| data.contains(":choose menu="))
}

/// A button has an action as `play card=red_5 uno=true`.
fn plays(button: &Button, turn: Option<u64>, action: &Value) -> bool {
    let word = |(name, value): (&String, &Value)| {
        let value = value.to_string().replace('"', "");
        if name == "type" { value } else { format!("{name}={value}") }
    };
    let fields = action.as_object().unwrap().iter().filter(|(_, value)| !value.is_null());
    let packed =
        button.data.as_deref().unwrap_or_default().rsplit(':').next().unwrap().replace('"', "");
    stamp(button, "m") == turn
        && packed.split(' ').count() == fields.clone().count()
        && fields.map(word).all(|word| packed.split(' ').any(|it| it == word))
}
