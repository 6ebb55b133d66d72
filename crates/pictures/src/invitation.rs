//! Under an invite link: the game, the host and the free seats.

use igroteka_text::{Invitation, game_name};

use crate::Picture;
use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, DARK_FELT, GOLD, PAPER};
use crate::cover::{self, COVER};
use crate::font::{Line, drawable};

/// Chats crop a preview to about 1.91 to 1.
pub const INVITATION_SIZE: (i32, i32) = (WIDTH, 410);

pub(crate) fn draw(picture: &Picture<'_>) -> Canvas {
    let (lang, invitation) = (picture.lang, Invitation { lang: picture.lang, room: picture.room });
    let mut canvas = Canvas::new(INVITATION_SIZE.1, None);
    cover::draw(&mut canvas, picture);

    let (x, width) = ((COVER.right() + WIDTH) / 2, WIDTH - COVER.right() - 2 * MARGIN);
    if let Some(host) = invitation.host().and_then(|name| drawable(&name)) {
        canvas.write_centred(&Line::fitted(&host, 38, width), (x, 66), PAPER);
        canvas.write_centred(&Line::fitted(&invitation.call(), 28, width), (x, 112), CHALK);
    }
    canvas.write_centred(
        &Line::fitted(&game_name(lang, picture.room.game), 66, width),
        (x, 204),
        PAPER,
    );
    canvas.panel(Rect::around((x, 318), width, 76), 38, DARK_FELT);
    canvas.write_centred(&Line::fitted(&invitation.seats(), 34, width - 40), (x, 318), GOLD);
    canvas
}
