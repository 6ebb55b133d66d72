//! The words under the picture. The first line is what a notification shows.

use igroteka_games::Seat;
use igroteka_protocol::{Channel, Event, Phase, RoomEvent};
use igroteka_text::{self as text, message};

use super::Screen;
use crate::api::Html;
use crate::payload::Page;

pub(super) const MAX_CAPTION: usize = 1024;
/// 32 characters can take hundreds of UTF-16 units.
pub(super) const NAME_LENGTH: usize = 40;
pub(super) const LINE_LENGTH: usize = 240;
const NEWS_UNDER_A_RESULT: usize = 2;

impl Screen<'_> {
    pub(super) fn caption(&self) -> Html {
        let (above, below) = match self.room.phase {
            Phase::Playing if let Some(offered) = self.offered() => {
                let table = self.text_only.then(|| self.table_in_words(&offered.scene));
                let headline = self.pause().unwrap_or_else(|| self.prompt(&offered));
                let secret = self.secret(&offered).map(Html::spoiler);
                let above =
                    [Some(headline), self.summoning(&offered), self.stop_request(), secret, table];
                (above.into_iter().flatten().collect(), self.footnotes())
            }
            _ if let Some(tournament) = &self.room.tournament => {
                let below = self.under_way().map_or_else(|| self.lobby(), |it| self.hall(it));
                (vec![self.hall_title(tournament)], below)
            }
            Phase::Finished if self.room.fixture.is_some() => {
                let returning = self.you.map(|_| self.say("tournament-returning"));
                let note = returning
                    .or(self.room.fixture.map(|fixture| text::fixture(self.lang, fixture)));
                (vec![self.ranking()], note.map(Html::text).into_iter().collect())
            }
            Phase::Finished if self.is_short_result() => {
                let queue = self.queue().map(Html::text).unwrap_or_default();
                (vec![self.ranking()], vec![Html::lines([queue, self.code()])])
            }
            Phase::Finished => (vec![self.ranking()], self.lobby()),
            Phase::Lobby | Phase::Playing => (vec![self.title()], self.lobby()),
        };
        self.around_news(self.start_request().into_iter().chain(above).collect(), self.news, &below)
    }

    /// `above` has at least one paragraph.
    pub(super) fn around_news(&self, above: Vec<Html>, news: &[Event], below: &[Html]) -> Html {
        let most = if self.is_short_result() { NEWS_UNDER_A_RESULT } else { news.len() };
        let told = |event: &&Event| match event {
            // A hall's title says as much.
            Event::Room(RoomEvent::RoundBegan { .. } | RoomEvent::Champion { .. }) => false,
            Event::Room(_) => !self.is_covered(event),
            Event::Game(_) => self.state.view.is_some(),
        };
        let news = news[news.len().saturating_sub(most)..]
            .iter()
            .filter(told)
            .filter_map(|event| self.narrator().tell(event))
            .filter(|line| !self.repeats_result(line));
        let news: Vec<Html> = news.map(|line| Html::clipped(&line, LINE_LENGTH)).collect();

        // What does not fit goes: the oldest news first, and then the last paragraphs.
        let less_news = (0..=news.len()).map(|skipped| (skipped, below.len()));
        let less_below = (0..below.len()).rev().map(|kept| (news.len(), kept));
        let mut captions = less_news.chain(less_below).map(|(skipped, kept)| {
            let news = Html::lines(news[skipped..].iter().cloned());
            Html::paragraphs(above.iter().chain([&news]).chain(&below[..kept]).cloned())
        });
        captions.find(|caption| caption.length() <= MAX_CAPTION).unwrap_or_else(|| above[0].clone())
    }

    fn title(&self) -> Html {
        let (lang, game) = (self.lang, self.room.game);
        let name = Html::text(text::game_name(lang, game)).bold();
        Html::lines([name, Html::text(text::game_summary(lang, game))])
    }

    fn footnotes(&self) -> Vec<Html> {
        let rule = self.greets.then(|| text::game_summary(self.lang, self.room.game));
        let watching = self.you.filter(|you| you.seat.is_none() && self.room.fixture.is_none());
        let notes = [
            self.room.fixture.map(|fixture| text::fixture(self.lang, fixture)),
            self.queue(),
            self.audience(),
            self.elsewhere(),
            watching.map(|_| self.own_place().unwrap_or_else(|| self.say("telegram-watching"))),
            rule,
        ];
        let notes = notes.into_iter().flatten().map(|note| Html::text(note).italic());
        // A group may have several tables.
        notes
            .chain((self.you.is_none() && self.room.fixture.is_none()).then(|| self.code()))
            .collect()
    }

    fn code(&self) -> Html {
        Html::text(self.say("telegram-code") + " ") + Html::code(self.room.code.as_str())
    }

    fn lobby(&self) -> Vec<Html> {
        let members = match self.room.tournament {
            Some(_) => self.entrants(),
            None => self.members(),
        };
        let lock = self.room.locked.then(|| format!("🔒 {}", self.say("locked-on")));
        let others = [self.queue(), self.audience(), lock].into_iter().flatten().map(Html::text);
        let members = Html::lines([members].into_iter().chain(others));
        let link = self
            .links
            .on_web(self.room.code)
            .map(|url| Html::tappable(message("telegram-web").arg("url", url).to(self.lang)));
        let invite = Html::lines([self.code()].into_iter().chain(link));
        let elsewhere = Html::text(self.elsewhere().unwrap_or_default()).italic();
        match self.page {
            Page::Settings => vec![self.settings()],
            Page::Games => vec![self.games()],
            _ => vec![self.evening(), members, self.advice(), elsewhere, invite],
        }
    }

    /// What to do next.
    fn advice(&self) -> Html {
        match self.page {
            Page::Bots => Html::lines(self.room.game.info().bots.iter().map(|kind| {
                let kind = kind.name();
                entry(self.say(&format!("bot-{kind}")), self.say(&format!("bot-about-{kind}")))
            })),
            _ => {
                let next = self.say(match self.you {
                    _ if let Some(advice) = self.entry_advice() => advice,
                    _ if let Some(missing) = self.missing_players() => {
                        return Html::text(missing);
                    }
                    None if !self.has_free_seat() => "telegram-advice-full",
                    None => "telegram-advice-group",
                    Some(_)
                        if !self.may_host()
                            && let Some(place) = self.own_place() =>
                    {
                        return Html::text(place);
                    }
                    Some(_) if !self.may_host() => "telegram-advice-guest",
                    Some(_) if self.room.phase == Phase::Finished => "telegram-advice-again",
                    Some(_) => "telegram-advice-host",
                });
                Html::text(next)
            }
        }
    }

    fn missing_players(&self) -> Option<String> {
        let info = self.room.game.info();
        let missing = usize::from(info.min_players()).checked_sub(self.room.members.len());
        let advice = message("telegram-advice-alone").arg("count", missing.filter(|&it| it > 0)?);
        Some(advice.arg("bots", info.bots.len()).to(self.lang))
    }

    /// A dozen games have no room for their summaries, which the board shows once one is chosen.
    fn games(&self) -> Html {
        let people = self.room.tournament.is_none().then(|| self.room.company());
        Html::lines(self.offered_games().into_iter().map(|game| {
            entry(text::game_name(self.lang, game), text::game_facts(self.lang, game, people))
        }))
    }

    fn settings(&self) -> Html {
        let (lang, room) = (self.lang, self.room);
        let options = room.game.info().options.iter().filter_map(|spec| {
            let choice = spec.choices.iter().find(|choice| room.options.is(spec.key, choice))?;
            let value = text::option_choice(lang, room.game, spec.key, choice);
            Some(entry(text::option_name(lang, room.game, spec.key), value))
        });
        let clock = text::about_clock(lang, room);
        let after_match = self.say(&format!("after_match-{}", <&str>::from(room.after_match)));
        let watching = self.say(if room.watching { "watching-on" } else { "watching-off" });
        let locked = self.say(if room.locked { "locked-on" } else { "locked-off" });
        let rotate = self.say(if room.rotate { "rotate-on" } else { "rotate-off" });
        let shared = [
            entry(self.say("telegram-clock"), clock),
            entry(self.say("watching"), watching),
            entry(self.say("telegram-newcomers"), locked),
        ];
        let ordinary = [
            entry(self.say("telegram-after-match"), after_match),
            entry(self.say("telegram-rotation"), rotate),
            entry(self.say("telegram-capacity"), room.capacity.to_string()),
        ];
        let ordinary = ordinary.into_iter().filter(|_| room.tournament.is_none());
        Html::lines(options.chain(shared).chain(ordinary))
    }

    /// Tells a player whose active channel is another one where that is.
    fn elsewhere(&self) -> Option<String> {
        let active = *self.me()?.channels.first().filter(|&&active| active != Channel::Telegram)?;
        Some(self.say(&format!("telegram-elsewhere-{}", <&str>::from(active))))
    }

    pub(super) fn seat_name(&self, seat: Seat) -> Html {
        Html::clipped(&self.narrator().seat(seat), NAME_LENGTH)
    }
}

fn entry(name: String, value: String) -> Html {
    Html::text(name + ": ").bold() + Html::text(value)
}
