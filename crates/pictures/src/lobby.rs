//! Between matches: the game's cover, the room's code and who is here.

use igroteka_games::{MAX_SEATS, Seat};
use igroteka_protocol::{Person, Stage};
use igroteka_text::{game_name, message};

use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, GOLD, PAPER};
use crate::font::Line;
use crate::players::{Plate, Plates};
use crate::{Scene, games};

const COVER: Rect = Rect { x: MARGIN + 10, y: 30, width: 340, height: 340 };

pub(crate) fn draw(scene: &Scene<'_>) -> Canvas {
    let tournament = scene.room.tournament.as_ref().filter(|it| it.stage != Stage::Entry);
    let mut members: Vec<&Person> = match tournament {
        Some(tournament) => tournament.standings.iter().map(|it| &it.person).collect(),
        None => scene.room.members.iter().map(|it| &it.person).collect(),
    };
    // Of a tournament's crowd, the leaders or the first to come.
    members.truncate(MAX_SEATS.into());
    let plates = Plates { top: COVER.bottom() + 30, count: members.len().max(2), height: 62 };
    let mut canvas = Canvas::new(plates.bottom() + MARGIN);
    games::cover(&mut canvas, scene, COVER);

    let (x, width) = ((COVER.right() + WIDTH) / 2, WIDTH - COVER.right() - 2 * MARGIN);
    let title = Line::fitted(&game_name(scene.lang, scene.room.game), 66, width);
    canvas.write_centred(&title, (x, 110), PAPER);
    canvas.label(&message("picture-code").to(scene.lang), 30, (x, 218), CHALK);
    canvas.write_centred(&Line::fitted(scene.room.code.as_str(), 80, width), (x, 284), GOLD);

    for (member, seat) in members.iter().zip((0..).map(Seat)) {
        let name = scene.name(member, seat);
        let lit = seat == Seat(0) && tournament.is_some_and(|it| it.champion.is_some());
        let plate = Plate { seat, name, note: None, lit, own: false, out: false };
        plate.draw(&mut canvas, plates.rect(seat));
    }
    canvas
}
