//! A player's role: what it knows, and what it does at night.

use super::{Choice, Mafia, Notes, Phase, Role, story};
use crate::scene::{Arg, Art, Phrase, Secret};
use crate::{Seats, Viewpoint, art};

impl Role {
    pub(super) fn art(self) -> Art {
        match self {
            Role::Mafia => art!("mafia", "mafia"),
            Role::Detective => art!("mafia", "detective"),
            Role::Doctor => art!("mafia", "doctor"),
            Role::Citizen => art!("mafia", "citizen"),
        }
    }

    pub(super) fn name(self) -> Phrase {
        self.selects("mafia-role")
    }

    fn selects(self, id: &'static str) -> Phrase {
        Phrase::new(id).with("role", <&str>::from(self))
    }
}

pub(super) fn of(at: &Viewpoint<'_, Mafia>) -> Option<Secret> {
    let (viewer, role) = at.viewer.zip(at.view.role).filter(|_| at.view.phase != Phase::Over)?;
    let lines = at.view.notes.iter().flat_map(|notes| {
        let partners = naming("mafia-secret-partners", notes.mafia.without(viewer));
        let guarded = notes.guarded.map(|seat| Phrase::about("mafia-secret-guarded", seat));
        let task = Some(role.selects("mafia-secret-task"));
        [partners, checks(notes, true), checks(notes, false), guarded, choices(notes), task]
    });
    let title = role.selects("mafia-secret-role");
    Some(Secret { art: role.art(), title, lines: lines.flatten().collect() })
}

fn checks(notes: &Notes, is_mafia: bool) -> Option<Phrase> {
    let seats = notes.checks.iter().filter(|it| it.is_mafia == is_mafia).map(|it| it.seat);
    naming(if is_mafia { "mafia-secret-guilty" } else { "mafia-secret-innocent" }, seats.collect())
}

fn choices(notes: &Notes) -> Option<Phrase> {
    let one = |it: &Choice| {
        Phrase::about("mafia-choice", it.by).with("target", story::or_nobody(it.seat))
    };
    let choices = Arg::list(notes.choices.iter().map(one), ", ");
    (!notes.choices.is_empty())
        .then(|| Phrase::new("mafia-secret-tonight").with("choices", choices))
}

fn naming(id: &'static str, seats: Seats) -> Option<Phrase> {
    (!seats.is_empty()).then(|| Phrase::new(id).with("names", seats))
}
