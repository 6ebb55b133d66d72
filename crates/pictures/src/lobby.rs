//! Between matches: the game's cover, the room's code, the players and the queue.

use igroteka_games::{MAX_SEATS, Seat};
use igroteka_protocol::{Person, Stage};
use igroteka_text::{game_name, message};

use crate::Picture;
use crate::canvas::{Canvas, MARGIN, WIDTH};
use crate::colour::{CHALK, DARK_FELT, FELT, GOLD, PAPER};
use crate::cover::{self, COVER};
use crate::font::Line;
use crate::players::{Plate, Plates};

const SHOWN_ENTRANTS: usize = 6;
const SHOWN_IN_QUEUE: usize = 16;
const QUEUE_TITLE_HEIGHT: i32 = 64;

pub(crate) fn draw(picture: &Picture<'_>) -> Canvas {
    let tournament = picture.room.tournament.as_ref().filter(|it| it.stage != Stage::Entry);
    let mut members: Vec<&Person> = match tournament {
        Some(tournament) => tournament.standings.iter().map(|it| &it.person).collect(),
        None => picture.room.members.iter().map(|it| &it.person).collect(),
    };
    // Of a tournament's crowd, the leaders or the first to come.
    members.truncate(if picture.room.tournament.is_some() {
        SHOWN_ENTRANTS
    } else {
        MAX_SEATS.into()
    });
    let plates = Plates { top: COVER.bottom() + 30, count: members.len().max(2), height: 62 };
    let waiting = picture.room.queue.len().min(SHOWN_IN_QUEUE);
    let queue = Plates { top: plates.bottom() + QUEUE_TITLE_HEIGHT, count: waiting, height: 52 };
    let mut canvas = Canvas::new(if waiting == 0 { plates } else { queue }.bottom() + MARGIN, None);
    cover::draw(&mut canvas, picture);

    let (x, width) = ((COVER.right() + WIDTH) / 2, WIDTH - COVER.right() - 2 * MARGIN);
    let title = Line::fitted(&game_name(picture.lang, picture.room.game), 66, width);
    canvas.write_centred(&title, (x, 110), PAPER);
    canvas.label(&message("picture-code").to(picture.lang), 30, (x, 218), CHALK);
    canvas.write_centred(&Line::fitted(picture.room.code.as_str(), 80, width), (x, 284), GOLD);

    for (member, seat) in members.iter().zip((0..).map(Seat)) {
        let name = picture.name(member, seat);

        let plate =
            Plate { seat, name, note: None, score: None, lit: false, own: false, out: false };
        plate.draw(&mut canvas, plates.rect(seat));
    }
    if waiting > 0 {
        draw_queue(&mut canvas, picture, queue);
    }
    canvas
}

/// Numbered, and with no marks, since those belong to seats.
fn draw_queue(canvas: &mut Canvas, picture: &Picture<'_>, plates: Plates) {
    let title = message("picture-queue").to(picture.lang);
    canvas.label(&title, 30, (WIDTH / 2, plates.top - QUEUE_TITLE_HEIGHT / 2), CHALK);
    for (person, place) in picture.room.queue.iter().zip(Seat::all(plates.count as u8)) {
        let rect = plates.rect(place);
        let name = picture.name(person, Seat(picture.room.members.len() as u8 + place.0));
        canvas.framed(rect, 16, (3, DARK_FELT), FELT);
        let line = Line::fitted(&format!("{}. {name}", place.0 + 1), 28, rect.width - 28);
        canvas.write(&line, (rect.x + 16, rect.centre().1), PAPER);
    }
}
