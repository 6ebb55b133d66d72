//! A scene's controls as buttons.

use igroteka_games::scene::{self, Arg, CardColour, CardSymbol, Control, Face, Phrase, Scene};
use igroteka_games::{AnyViewpoint, GameAction, GameView};

use super::Screen;
use crate::api::{Button, Keyboard};
use crate::payload::{Intent, Page, Payload};

/// A scene, and the actions that its buttons stand for.
pub(super) struct Offered {
    pub(super) scene: Scene,
    actions: Vec<GameAction>,
}

impl Offered {
    /// The prompt and the buttons of the menu that `page` has open.
    pub(super) fn open_menu(&self, page: Page) -> Option<(&Phrase, &[scene::Button])> {
        let Page::Moves(index) = page else { return None };
        match self.scene.all_controls().nth(index.into())? {
            Control::Menu { prompt, buttons, .. } => Some((prompt, buttons)),
            _ => None,
        }
    }
}

impl Screen<'_> {
    /// A group is offered what anyone in it may try. The room refuses those whose turn it is not.
    pub(super) fn offered(&self) -> Option<Offered> {
        let (view, asks) = (self.state.view.as_ref()?, self.asks_in_group());
        // Nobody rolls for a bot, but a move out of turn is anyone's.
        let is_shared =
            self.you.is_none() && !self.room.paused && (asks || self.room.game.info().has_hands);
        let actions = if is_shared { view.shared_actions() } else { self.own_actions(view) };
        let viewer = if asks { self.state.awaiting } else { self.viewer() };
        let scene = view.scene(AnyViewpoint { actions: &actions, ..self.state.viewpoint(viewer) });
        Some(Offered { scene, actions })
    }

    /// Where roles are secret, everyone who may join in has the group's buttons. A neighbour then
    /// learns nothing from one that is missing, and the room says why a press does not count.
    fn own_actions(&self, view: &GameView) -> Vec<GameAction> {
        let (own, mut shared) = (&self.state.actions, view.shared_actions());
        if !self.room.game.info().has_secret || !own.iter().any(|it| shared.contains(it)) {
            return own.clone();
        }
        let others = Vec::from_iter(own.iter().filter(|it| !shared.contains(it)).cloned());
        shared.extend(others);
        shared
    }

    pub(super) fn move_buttons(&self, offered: &Offered, keyboard: &mut Keyboard) {
        let playing = |button: &scene::Button| {
            let action = serde_json::to_value(button.action?.of(&offered.actions)?).ok()?;
            let label = button.icon.map(|icon| format!("{icon} ")).unwrap_or_default()
                + &self.short(&button.label);
            Some(Button::Press(
                label,
                Payload::Move { code: self.room.code, turn: self.state.turn, action },
            ))
        };
        if let Some((_, buttons)) = offered.open_menu(self.page) {
            keyboard.grid(buttons.iter().filter_map(playing), 3);
            return keyboard.row([self.button("back", Intent::Choose { menu: None })]);
        }
        let mut indexes = 0..=u8::MAX;
        for group in &offered.scene.controls {
            let buttons =
                group.controls.iter().zip(&mut indexes).filter_map(
                    |(control, index)| match control {
                        Control::Button(button) => playing(button),
                        Control::Menu { label, .. } => Some(
                            self.labelled(self.short(label), Intent::Choose { menu: Some(index) }),
                        ),
                        Control::Input { .. } => None,
                    },
                );
            keyboard.grid(buttons, group.per_row.into());
        }
    }

    /// With signs for colours, to fit a button.
    fn short(&self, phrase: &Phrase) -> String {
        self.narrator().say_with(phrase, &|arg| match arg {
            Arg::Face { face } => Some(self.sign(face)),
            _ => None,
        })
    }

    pub(super) fn sign(&self, face: &Face) -> String {
        let (colour, symbol) = match *face {
            Face::ColourCard { colour, symbol } => (colour, symbol),
            Face::Colour { colour } => return format!("{} {}", emoji(colour), self.face(face)),
            // The digit on a key, which is easier to read than pips.
            Face::Die { pips: Some(pips) } => return format!("{pips}\u{fe0f}\u{20e3}"),
            _ => return self.face(face),
        };
        let symbol = match symbol {
            CardSymbol::Blank => self.say("telegram-card-wild"),
            CardSymbol::Skip => "⊘".to_owned(),
            CardSymbol::Reverse => "⇄".to_owned(),
            CardSymbol::Number(number) => number.to_string(),
            CardSymbol::Plus(number) => format!("+{number}"),
        };
        format!("{} {symbol}", colour.map_or("🌈", emoji))
    }
}

/// The symbols that the cards have.
fn emoji(colour: CardColour) -> &'static str {
    match colour {
        CardColour::Red => "❤️",
        CardColour::Yellow => "☀️",
        CardColour::Green => "🍀",
        CardColour::Blue => "💧",
    }
}
