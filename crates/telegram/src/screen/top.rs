//! A group's standings: a line for each game, or one game in full.

use igroteka_games::GameId;
use igroteka_protocol::Lang;
use igroteka_store::StandingRow;
use igroteka_text::{game_name, message};

use crate::api::{Html, clip};

/// With these, both periods of all games fit one message, and so do both of one game.
const WINNERS_IN_A_LINE: usize = 8;
const ROWS_OF_A_GAME: usize = 20;
const NAME_LENGTH: usize = 16;

/// `None` if nobody has played. With a game `named`, it is of that game alone.
pub(crate) fn top(
    lang: Lang,
    named: Option<GameId>,
    evening: &[StandingRow],
    ever: &[StandingRow],
) -> Option<Html> {
    let section = |title, all: &[StandingRow]| {
        let games = GameId::ALL.iter().filter(|&&game| named.is_none_or(|named| named == game));
        let games = Vec::from_iter(games.filter_map(|&game| {
            let rows = Vec::from_iter(all.iter().filter(|row| row.game == game.name()));
            let name = Html::text(game_name(lang, game) + ":").italic();
            (!rows.is_empty()).then(|| match named {
                Some(_) => Html::lines([name, in_full(lang, &rows)]),
                None => name + Html::text(format!(" {}", in_a_line(lang, &rows))),
            })
        }));
        let title = Html::text(message(title).to(lang)).bold();
        (!games.is_empty()).then(|| Html::lines([title].into_iter().chain(games)))
    };
    let sections = match evening == ever {
        true => [None, Some(section("telegram-top-first-evening", ever)?)],
        false => {
            [section("telegram-top-evening", evening), Some(section("telegram-top-ever", ever)?)]
        }
    };
    let example = GameId::ALL.iter().find(|game| ever.iter().any(|row| row.game == game.name()));
    let how = example.filter(|_| named.is_none()).map(|&game| {
        let game = game_name(lang, game).to_lowercase();
        Html::tappable(message("telegram-top-how").arg("game", game).to(lang))
    });
    Some(Html::paragraphs(sections.into_iter().flatten().chain(how)))
}

/// "Ann 3, Bob 1 · the fool: Cy 2"
fn in_a_line(lang: Lang, rows: &[&StandingRow]) -> String {
    let counted =
        |row: &StandingRow, count| format!("{}\u{a0}{count}", clip(&row.name, NAME_LENGTH));
    let mut winners =
        Vec::from_iter(rows.iter().filter(|row| row.won > 0).map(|row| counted(row, row.won)));
    if winners.len() > WINNERS_IN_A_LINE {
        winners.splice(WINNERS_IN_A_LINE.., ["…".to_owned()]);
    }
    let fool = rows.iter().filter(|row| row.fools > 0).max_by_key(|row| row.fools);
    let fool =
        fool.map(|row| message("telegram-top-fool").arg("name", counted(row, row.fools)).to(lang));
    let winners = if winners.is_empty() {
        message("telegram-top-no-wins").to(lang)
    } else {
        winners.join(", ")
    };
    Vec::from_iter([winners].into_iter().chain(fool)).join(" · ")
}

fn in_full(lang: Lang, rows: &[&StandingRow]) -> Html {
    Html::lines(rows.iter().take(ROWS_OF_A_GAME).map(|row| {
        let is_ahead = |other: &&&StandingRow| (other.won, row.fools) > (row.won, other.fools);
        let place = 1 + rows.iter().filter(is_ahead).count();
        let wins =
            message("telegram-top-wins").arg("count", row.won).arg("played", row.played).to(lang);
        let fools =
            (row.fools > 0).then(|| message("evening-fools").arg("count", row.fools).to(lang));
        let record = Vec::from_iter([wins].into_iter().chain(fools)).join(", ");
        Html::text(format!("{place}. {}: {record}", clip(&row.name, NAME_LENGTH)))
    }))
}
