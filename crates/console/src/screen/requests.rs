//! What waits for an answer besides a move: a pause, and a request to start or to stop.

use igroteka_text::{message, person};

use super::Screen;
use crate::joined_room::JoinedRoom;
use crate::line::{Line, WARNING};

impl Screen<'_> {
    pub(super) fn requests(self) -> Vec<Line> {
        self.open_requests().into_iter().flatten().map(|text| Line::new(WARNING, text)).collect()
    }

    pub(super) fn new_requests(self, before: &JoinedRoom) -> Vec<Line> {
        let earlier = Screen { table: before, ..self }.open_requests();
        let new = self.open_requests().into_iter().zip(earlier).filter(|(_, then)| then.is_none());
        new.filter_map(|(text, _)| Some(Line::new(WARNING, text?))).collect()
    }

    fn open_requests(self) -> [Option<String>; 3] {
        let (room, is_host) = (&self.table.room, self.table.is_host());
        let pause = room.paused_by.as_ref().map(|by| {
            let id = if is_host { "console-paused-host" } else { "console-paused" };
            message(id).arg("name", person(self.lang, by))
        });
        let is_asked = is_host && room.start_requested_by.is_some();
        let start = self.table.state.host_clock.filter(|_| is_asked).map(|clock| {
            message("console-asked_to_start").arg("seconds", clock.left_ms.div_ceil(1000))
        });
        let has_a_say = room.stop_awaits.contains(&self.table.you.member);
        let stop = has_a_say.then(|| message("console-asked_to_stop"));
        [pause, start, stop].map(|request| Some(request?.to(self.lang)))
    }
}
