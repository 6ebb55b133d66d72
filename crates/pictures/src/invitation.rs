//! Under an invite link: the game, the host and the free seats.

use igroteka_games::Seat;
use igroteka_text::{Invitation, message};

use crate::Picture;
use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, DARK_FELT, GOLD, PAPER};
use crate::font::Line;
use crate::lobby::{COVER, cover};
use crate::picture::shortened;

/// Chats crop a preview to about 1.91 to 1.
pub const INVITATION_SIZE: (i32, i32) = (WIDTH, 410);

pub(crate) fn draw(picture: &Picture<'_>) -> Canvas {
    let (lang, invitation) = (picture.lang, Invitation { lang: picture.lang, room: picture.room });
    let mut canvas = Canvas::new(INVITATION_SIZE.1, None);
    cover(&mut canvas, picture);

    let (x, width) = ((COVER.right() + WIDTH) / 2, WIDTH - COVER.right() - 2 * MARGIN);
    if let Some(host) = invitation.host() {
        let words = message("invitation-host").arg("name", shortened(picture.name(host, Seat(0))));
        canvas.write_centred(&Line::fitted(&words.to(lang), 32, width), (x, 92), CHALK);
    }
    canvas.write_centred(&Line::fitted(&invitation.game(), 72, width), (x, 178), PAPER);
    canvas.panel(Rect::around((x, 296), width, 76), 38, DARK_FELT);
    canvas.write_centred(&Line::fitted(&invitation.seats(), 34, width - 40), (x, 296), GOLD);
    canvas
}
