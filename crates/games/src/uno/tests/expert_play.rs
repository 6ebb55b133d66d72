//! What the expert makes of what it has seen. The conformance suite checks its honesty.

use super::*;
use crate::Question;
use expert::memory::Memory;

/// A match that was dealt as given, and its log.
struct Watched(Uno, Vec<Event>);

impl Watched {
    fn new(game: Uno) -> Self {
        let began = Event::Began {
            seats: game.seats(),
            cards: game.hands[0].size(),
            deck: game.deck.size(),
            top: game.top,
            opener: A,
            rules: game.rules,
        };
        let dealt = game.players().map(|seat| Event::Dealt { seat, cards: game.hand(seat).into() });
        let log = [began].into_iter().chain(dealt).collect();
        Self(game, log)
    }

    fn after_moves(mut self, words: &str) -> Self {
        for word in words.split_whitespace() {
            self.1.extend(self.0.attempt(self.0.current, word).unwrap());
        }
        self
    }

    fn guesses(&self, seat: Seat) -> Vec<Uno> {
        let mut seen = self.1.clone();
        seen.retain(|event| Uno::readers(event).include(Some(seat)));
        let (memory, mut rng) = (Memory::of(seat, &self.0.view(Some(seat)), &seen).unwrap(), rng());
        (0..30).map(|_| memory.guess(&mut rng)).collect()
    }

    #[track_caller]
    fn assert_expert_plays(&self, word: &str) {
        let Self(game, log) = self;
        let question = Question::about(game, game.current, game.players().collect(), &mut rng());
        let log = log.iter().cloned().map(Into::into).collect();
        assert_eq!(question.unwrap().answer(log, Budget::FULL), Some(action(word).into()));
    }
}

#[test]
fn it_remembers_the_hand_that_it_swapped_away() {
    let game = position("red_5", &["red_7 blue_1 wild", IDLE, "green_1 green_2 green_3"]);
    let guesses = Watched::new(game).after_moves("red_7 C").guesses(A);
    assert!(guesses.iter().all(|guess| guess.hand(C) == cards("blue_1 wild")));
    assert!(guesses.iter().any(|guess| guess.hand(B) != guesses[0].hand(B)));
}

#[test]
fn a_player_who_had_to_draw_holds_nothing_that_fitted() {
    let game = position("red_5", &["red_1 blue_1 blue_2", IDLE]).with_deck("green_3 red_2");
    let guesses = Watched::new(game).after_moves("red_1 draw_all red_2").guesses(A);
    let mut held = guesses.iter().flat_map(|guess| guess.hand(B));
    assert!(held.all(|it| !it.goes_on(card("red_1"), Some(Colour::Red))));
}

#[test]
fn it_challenges_a_bluff_that_it_knows_of_and_accepts_an_honest_four() {
    for (kept, answer) in [("red_1", "challenge"), ("blue_1", "accept")] {
        let hands = [&format!("red_7 wild_+4 {kept}"), IDLE];
        let watched = Watched::new(position("red_5", &hands));
        watched.after_moves("red_7 wild_+4! green").assert_expert_plays(answer);
    }
}

#[test]
fn it_calls_with_its_last_card_but_one() {
    let game = position("red_5", &["red_skip red_1", "blue_8 blue_9"]);
    Watched::new(game).assert_expert_plays("red_skip!");
}
