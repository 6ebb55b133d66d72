//! The one message that shows a table, and the cheapest call that brings it up to date.

use std::sync::Arc;

use igroteka_store::Place;
use sha2::{Digest, Sha256};

use crate::api::{Api, Failure, LinkButtons, Note, Photo};
use crate::delivery::Turn;

/// Old boards that could not be deleted yet. More than this are left in the chat.
const MAX_LITTER: usize = 8;

type Fingerprint = [u8; 32];

/// How a board is brought up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Posting {
    Edit,
    /// Anew and without a sound, if it has changed.
    Resurface,
    /// Anew, which notifies.
    Alert,
}

pub(super) struct Board {
    place: Place,
    pub(super) message: Option<i64>,
    /// Unknown after a restart, and after a call whose outcome is unknown.
    shows: Option<(Option<Fingerprint>, Note)>,
    /// The latest upload, and Telegram's id for it.
    upload: Option<(Fingerprint, String)>,
    /// The chat forbids pictures.
    pub(super) text_only: bool,
    links: LinkButtons,
    /// Calls in a row that Telegram has rejected for an unknown reason.
    pub(super) rejections: u32,
    litter: Vec<i64>,
    /// What to leave of the message, in place of deleting it, once the table has moved on.
    pub(super) keepsake: Option<Note>,
    /// A message that the table has moved on from, and that still has its buttons.
    left_behind: Option<(i64, Option<Note>)>,
}

impl Board {
    pub(super) fn new(place: Place) -> Self {
        Self {
            place,
            message: None,
            shows: None,
            upload: None,
            text_only: false,
            links: LinkButtons::All,
            rejections: 0,
            litter: vec![],
            keepsake: None,
            left_behind: None,
        }
    }

    /// Returns the id of the message, if it sent a new one.
    pub(super) async fn show(
        &mut self,
        api: &Api,
        turn: &mut Turn<'_>,
        (png, mut note): (Option<Arc<[u8]>>, Note),
        posting: Posting,
    ) -> Result<Option<i64>, Failure> {
        note.keyboard.keep(self.links);
        // What Telegram rejects may be only this message.
        let is_due = posting == Posting::Alert || self.rejections > 0;
        let picture: Option<Fingerprint> = png.as_ref().map(|png| Sha256::digest(png).into());
        let shown = self.shows.take().filter(|_| !is_due && self.message.is_some());
        let same_picture = shown.as_ref().is_some_and(|(shown, _)| *shown == picture);
        if same_picture && shown.as_ref().is_some_and(|(_, shown)| *shown == note) {
            self.shows = shown;
            return Ok(None);
        }
        let edited = self.message.filter(|_| !is_due && posting == Posting::Edit);
        let (chat, posted) =
            (self.place.chat, Note { quiet: posting == Posting::Resurface, ..note.clone() });
        let known = self.upload.clone().filter(|(uploaded, _)| Some(*uploaded) == picture);
        let photo = known.map(|(_, file)| Photo::Known(file)).or(png.map(Photo::Png));
        let outcome = match (edited, photo) {
            (None, None) => turn.spend(api.send_text(self.place, &posted)).await,
            (None, Some(photo)) => turn.spend(api.send_photo(self.place, photo, &posted)).await,
            (Some(id), None) => turn.spend(api.edit_text(chat, id, &note)).await,
            (Some(id), Some(photo)) => {
                turn.spend(api.edit_photo(chat, id, (!same_picture).then_some(photo), &note)).await
            }
        };
        let sent = match outcome {
            Ok(sent) => Some(sent),
            Err(Failure::Moot) => None,
            Err(failure) => return Err(self.learn_from(failure)),
        };
        (self.shows, self.rejections) = (Some((picture, note)), 0);
        let Some(sent) = sent else { return Ok(None) };
        self.upload = picture.zip(sent.file);
        if edited.is_some() {
            return Ok(None);
        }
        self.discard();
        self.message = Some(sent.id);
        Ok(self.message)
    }

    /// Replaces the words of a board whose room is gone, and keeps its picture.
    pub(super) async fn inscribe(
        &self,
        api: &Api,
        turn: &mut Turn<'_>,
        note: &Note,
    ) -> Result<(), Failure> {
        match self.message {
            Some(id) => self.rewrite(api, turn, id, note).await,
            None => Ok(()),
        }
    }

    /// Leaves the message in the chat if it has a keepsake, so that the next board is a new one.
    pub(super) fn move_on(&mut self) {
        if self.keepsake.is_some() {
            self.leave_behind();
        }
    }

    /// With no keepsake, its words stay as they are.
    pub(super) fn leave_behind(&mut self) {
        let keepsake = self.keepsake.take();
        self.left_behind = self.message.take().map(|id| (id, keepsake)).or(self.left_behind.take());
    }

    async fn rewrite(
        &self,
        api: &Api,
        turn: &mut Turn<'_>,
        id: i64,
        note: &Note,
    ) -> Result<(), Failure> {
        if self.text_only {
            turn.spend(api.edit_text(self.place.chat, id, note)).await.map(drop)
        } else {
            turn.spend(api.edit_photo(self.place.chat, id, None, note)).await.map(drop)
        }
    }

    pub(super) fn has_litter(&self) -> bool {
        !self.litter.is_empty() || self.left_behind.is_some()
    }

    pub(super) async fn sweep(&mut self, api: &Api, turn: &mut Turn<'_>) {
        while let Some(&id) = self.litter.last() {
            let outcome = turn.free(api.delete(self.place.chat, id)).await;
            if outcome.is_err_and(|failure| failure.is_passing()) {
                return;
            }
            self.litter.pop();
        }
        // An edit counts against the chat's limit, so it waits for a turn that the board does not need.
        if let Some((id, keepsake)) = self.left_behind.take_if(|_| !turn.is_spent()) {
            let _its_buttons_stay = match keepsake {
                Some(note) => self.rewrite(api, turn, id, &note).await,
                None => turn.spend(api.remove_buttons(self.place.chat, id)).await,
            };
        }
    }

    fn discard(&mut self) {
        self.litter.truncate(MAX_LITTER - 1);
        self.litter.extend(self.message.take());
    }

    /// Makes sure that the next try goes another way.
    fn learn_from(&mut self, failure: Failure) -> Failure {
        let changed = match failure {
            Failure::MessageGone => self.message.inspect(|_| self.discard()).is_some(),
            Failure::FileGone => self.upload.take().is_some(),
            Failure::PhotosForbidden => {
                // A picture cannot be edited into a text.
                self.discard();
                !std::mem::replace(&mut self.text_only, true)
            }
            Failure::LinkRefused(_) => self.links.reduce(),
            _ => true,
        };
        let failure = if changed { failure } else { Failure::Rejected(failure.to_string()) };
        self.rejections += u32::from(matches!(failure, Failure::Rejected(_)));
        failure
    }
}
