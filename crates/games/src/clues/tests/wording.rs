use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::typing::{Typist, fold};
use crate::{Describe, Viewpoint};

fn given(mut game: Clues, text: &str) -> Result<String, Refusal> {
    game.play(game.public.team() as u8, clue(text))?;
    let Clue { word, number } = game.public.turns.pop().unwrap().clue.unwrap();
    Ok(format!("{} {number}", word.text))
}

#[test]
fn a_clue_is_one_word_and_a_number_however_it_is_written() {
    for text in [
        "sea 2",
        "sea, 2!",
        "sea2",
        "2 sea",
        "«sea» - 2",
        "sea: two",
        "two sea",
        "'sea' (2)",
        "sea—2",
    ] {
        assert_eq!(given(table(4), text).as_deref(), Ok("sea 2"), "{text}");
    }
    assert_eq!(given(table(4), "Иван-чай три").as_deref(), Ok("Иван-чай 3"));
    assert_eq!(given(table(4), "за\u{301}мок 1").as_deref(), Ok("замок 1"));
}

#[test]
fn a_clue_of_another_form_is_told_what_is_wrong() {
    for (text, refusal) in [
        ("sea", Refusal::ClueNeedsNumber),
        ("deep sea 2", Refusal::ClueIsOneWord),
        ("sea 2 3", Refusal::ClueIsOneWord),
        ("2", Refusal::ClueIsOneWord),
        ("sea 0", Refusal::ClueNumberRange),
        ("sea 10", Refusal::ClueNumberRange),
        ("sea 99999999999999999999", Refusal::ClueNumberRange),
    ] {
        assert_eq!(given(table(4), text), Err(refusal), "{text}");
    }
}

#[test]
fn a_clue_is_no_word_in_play_nor_its_start_nor_starts_with_one() {
    for text in ["ocean 1", "OCEANS 1", "Oce 1", "елка 1", "ЕЛ 1", "Ёлка-палка 1"] {
        assert_eq!(given(table(4), text), Err(Refusal::ClueIsOnTable), "{text}");
    }
    let uncovered = table(4).guesses(1, [0]).after(2, Action::Pass);
    assert_eq!(given(uncovered, "ocean 1").as_deref(), Ok("ocean 1"));
}

#[test]
fn a_typed_word_is_pointed_at_and_uncovered_only_when_asked() {
    let view = &table(4).guesses(1, []).view(None);
    let read = |text| {
        let at = Viewpoint { view, viewer: None, actions: &[], inputs: &[], awaited: Seats::NONE };
        Clues::read(&fold(text), &Typist { at, shown: view, seat_named: &|_| None })
    };
    assert_eq!(read("Елка!"), Some(Ok(vec![point(1)])));
    assert_eq!(read("открыть «ocean»"), Some(Ok(vec![point(0), Action::Uncover])));
    assert_eq!(
        read("Red captain"),
        Some(Ok(vec![Action::Join { team: Team::Red, captain: true }]))
    );
    assert!(matches!((read("uncover sea"), read("sea")), (Some(Err(_)), None)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_taken_as_a_clue_is_one_word(text in "\\PC{0,6}[ ,]?[0-9]{0,2}") {
        if let Ok((word, number)) = clue::read(&text, std::iter::empty()) {
            prop_assert!(!word.is_empty() && !word.contains([' ', '<']) && (1..=9).contains(&number));
        }
    }
}
