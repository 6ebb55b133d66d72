//! Answers to a press that only the presser sees, in a group too.

use igroteka_games::scene::Scene;
use igroteka_protocol::{Lang, State};
use igroteka_text::Narrator;

use super::No;
use crate::api::Answer;

/// `state` is the presser's own.
pub(super) fn secret_alert(lang: Lang, state: &State) -> Result<Answer, No> {
    // An alert may be in a group, which is no place for talking to one's team.
    let lines =
        own_scene(lang, state).and_then(|(scene, it)| Some(it.secret(&scene.secret?, None)));
    Ok(Answer::Alert(lines.ok_or(No::Because("telegram-no-secret"))?.join("\n")))
}

/// A group's board may not show a move at all, so the presser is told where they now stand.
pub(super) fn prompt_toast(lang: Lang, state: &State) -> Answer {
    let prompt = own_scene(lang, state).and_then(|(scene, it)| Some(it.say(&scene.prompt?)));
    prompt.map_or(Answer::Silence, Answer::Toast)
}

fn own_scene(lang: Lang, state: &State) -> Option<(Scene, Narrator<'_>)> {
    let narrator = Narrator { lang, seats: &state.room.as_ref()?.seats };
    Some((state.scene(state.you?.seat)?, narrator))
}
