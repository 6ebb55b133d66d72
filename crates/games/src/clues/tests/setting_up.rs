use std::collections::BTreeSet;

use super::*;
use crate::typing::fold;

fn join(team: Team, captain: bool) -> Action {
    Action::Join { team, captain }
}

fn captains(game: &Clues) -> [Seats; 2] {
    Team::BOTH.map(|team| game.public.those(|it| it.captain && it.team == Some(team)))
}

#[test]
fn players_pick_teams_within_45_seconds_and_may_change_their_minds() {
    let game = dealt(4).after(0, join(Team::Blue, true)).after(0, join(Team::Red, false));
    assert_eq!((game.awaited(), game.phase_limit(None)), (vec![1, 2, 3], Some(PICKING)));
    assert_eq!(PICKING.as_secs(), 45);
    assert_eq!(game.view(Some(Seat(0))).words, []);
    let game = game.after(1, Action::Pass).after(2, join(Team::Red, true)).after(3, Action::Pass);
    assert_eq!(game.public.members(Team::Red), [Seat(0), Seat(2)].into_iter().collect());
    assert_eq!(captains(&game)[0], Seat(2).into());
}

#[test]
fn the_lot_evens_the_teams_out_and_gives_each_one_captain() {
    for (seats, eager) in
        (4..=16).flat_map(|seats| [(seats, 0), (seats, seats / 2), (seats, seats - 1)])
    {
        let game = (0..eager)
            .fold(dealt(seats), |game, seat| game.after(seat, join(Team::Blue, seat == 0)));
        let game = game.time_runs_out();
        let [red, blue] = Team::BOTH.map(|team| game.public.members(team));
        assert!(
            red.len().abs_diff(blue.len()) <= 1 && red.len() + blue.len() == usize::from(seats)
        );
        assert_eq!(captains(&game).map(Seats::len), [1, 1]);
        let kept = Seat::all(eager).filter(|&seat| blue.contains(seat)).count();
        assert_eq!(kept, usize::from(eager.min(seats.div_ceil(2))), "{eager} of {seats}");
        assert!(eager == 0 || captains(&game)[1] == Seat(0).into());
    }
}

#[test]
fn nine_words_are_the_starters_eight_the_others_seven_nobodys_and_one_loses() {
    let game = dealt(4).time_runs_out();
    let team = game.public.team();
    let count = |side| game.key.iter().filter(|&&it| it == side).count();
    assert_eq!(
        [team.side(), team.other().side(), Side::Nobody, Side::Trap].map(count),
        [9, 8, 7, 1]
    );
    assert_eq!(BTreeSet::from_iter(game.public.covered().map(|it| it.1)).len(), 25);
}

#[test]
fn only_the_captains_see_the_key_until_the_end() {
    let sees = |game: &Clues| [0, 1, 2, 3].map(|seat| game.view(Some(Seat(seat))).key.is_some());
    assert_eq!(sees(&dealt(4).after(0, join(Team::Red, true))), [false; 4]);
    assert_eq!((sees(&table(4)), table(4).view(None).key), ([true, true, false, false], None));
    assert!(table(4).guesses(1, [LOSING_WORD]).view(None).key.is_some());
}

#[test]
fn the_words_are_in_the_hosts_language_unless_the_option_names_one() {
    let is_english = |host_language, choice| {
        let options = Options::default().with(Clues::OPTIONS, "words", choice).unwrap();
        let setup = Setup { host_language, ..Setup::new(4, &options) };
        Clues::deal(setup, &mut rng(), &mut Vec::new()).words.concat().is_ascii()
    };
    assert_eq!([is_english("en", "host"), is_english("ru", "host")], [true, false]);
    assert_eq!([is_english("ru", "en"), is_english("en", "ru")], [true, false]);
}

#[test]
fn each_list_has_400_plain_words_and_none_starts_with_another() {
    for list in [WordList::En, WordList::Ru] {
        let mut words = Vec::from_iter(list.words().into_iter().map(fold));
        words.sort();
        assert!(words.len() >= 400);
        // A longer word would not fit a phone's tile or a terminal's row.
        assert!(
            words.iter().all(|it| it.chars().all(char::is_lowercase) && it.chars().count() <= 9)
        );
        assert!(words.windows(2).all(|pair| !pair[1].starts_with(&pair[0])));
        assert!(words.iter().all(|word| <Clues as crate::Describe>::MOVES.find(word).is_none()));
    }
}

#[test]
fn a_room_repeats_no_word_until_all_have_been_used() {
    let (options, mut drawn, mut seen, rng) =
        (Options::default(), Drawn::new(), BTreeSet::new(), &mut rng());
    let all = WordList::En.words().len();
    for matches in 1..=all.div_ceil(25) {
        let game =
            Clues::deal(Setup { drawn: &drawn, ..Setup::new(4, &options) }, rng, &mut Vec::new());
        game.note_draws(&mut drawn);
        seen.extend(game.words);
        assert_eq!(seen.len(), all.min(25 * matches));
    }
}

#[test]
fn a_team_mate_takes_over_from_an_excluded_captain() {
    let (turn, game) = (table(6).turn(), table(6).without(0));
    let captain = captains(&game)[0].only().unwrap();
    assert_eq!((game.status(), game.turn()), (Status::awaiting(captain), turn + 1));
    assert!(game.view(Some(captain)).key.is_some());
}

#[test]
fn a_team_of_fewer_than_two_loses_and_three_players_have_no_result() {
    assert_eq!(table(5).without(3).winners(), [0, 2, 4]);
    assert_eq!(table(5).without(2).public.phase, Phase::Clue);
    assert_eq!(dealt(4).without(0).status(), Status::Finished(Vec::new()));
}
