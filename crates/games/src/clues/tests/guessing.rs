use super::*;

#[test]
fn everyone_sees_what_each_player_points_at_and_each_uncovers_their_own() {
    let game = table(6).guesses(2, []).after(2, point(3)).after(4, point(5));
    assert_eq!(game.view(None).players[4].pointing, Some(5));
    let mut game = game.after(2, Action::Uncover);
    assert_eq!([3, 5].map(|word| game.view(None).words[word].side), [Some(Side::Red), None]);
    assert_eq!(game.play(2, Action::Uncover), Err(Refusal::PointFirst));
}

#[test]
fn a_team_goes_on_up_to_the_number_plus_one_or_stops() {
    let game = table(6).guesses(2, [0, 1]);
    assert_eq!((game.awaited(), game.turn()), (vec![2, 4], table(6).guesses(2, []).turn()));
    assert_eq!(game.after(4, Action::Pass).awaited(), [1]);
    assert_eq!(table(6).guesses(2, [0, 1, 2]).awaited(), [1]);
}

#[test]
fn a_word_that_is_not_theirs_ends_the_turn() {
    assert_eq!(
        [BLUE_WORD, NOBODYS_WORD].map(|word| table(4).guesses(3, [word]).awaited()),
        [[1], [1]]
    );
}

#[test]
fn a_team_wins_when_either_side_uncovers_its_last_word() {
    assert_eq!(table(4).guesses(9, 0..9).winners(), [0, 2]);
    assert_eq!(table(4).guesses(7, 0..8).guesses(1, [8]).winners(), [0, 2]);
}

#[test]
fn the_losing_word_loses_at_once() {
    assert_eq!(table(4).guesses(2, [0, LOSING_WORD]).winners(), [1, 3]);
}

#[test]
fn a_clue_and_the_guessing_each_last_three_clocks_or_180_seconds() {
    for game in [table(4), table(4).guesses(1, [])] {
        let seconds = |clock: Option<u64>| {
            game.phase_limit(clock.map(Duration::from_secs)).unwrap().as_secs()
        };
        assert_eq!([seconds(Some(20)), seconds(None)], [60, 180]);
        assert_eq!(game.time_runs_out().awaited(), [1]);
    }
}

#[test]
fn six_turns_running_with_no_word_uncovered_are_a_draw() {
    let idle = |game: Clues, turns| (0..turns).fold(game, |game, _| game.time_runs_out());
    let game = idle(idle(table(4), 5).guesses(1, [NOBODYS_WORD]), 5);
    assert_eq!(game.awaited(), [1]);
    assert_eq!(game.after(1, Action::Pass).winners(), [0, 1, 2, 3]);
}

#[test]
fn a_captain_may_pass_and_cannot_talk() {
    assert_eq!(table(4).after(0, Action::Pass).awaited(), [1]);
    let talks = [0, 1, 2].map(|seat| table(4).talk(Some(Seat(seat)), Listeners::All).is_some());
    assert_eq!(talks, [false, false, true]);
}

#[test]
fn a_stand_in_does_not_end_the_guessing_of_team_mates() {
    let binds = |game: Clues| game.default_binds_others();
    assert_eq!(
        [table(6).guesses(1, []), table(4).guesses(1, []), table(6)].map(binds),
        [true, false, false]
    );
}

#[test]
fn each_bad_move_has_its_own_refusal() {
    assert_eq!(dealt(4).play(0, point(0)), Err(Refusal::TeamsFirst));
    assert_eq!(table(4).play(2, point(0)), Err(Refusal::WaitForClue));
    assert_eq!(table(4).play(2, clue("sea 1")), Err(Refusal::NotTheCaptain));
    let mut game = table(4).guesses(2, [0]);
    for (seat, action, refusal) in [
        (3, point(1), Refusal::NotYourTeamsTurn),
        (3, Action::Pass, Refusal::NotYourTeamsTurn),
        (0, point(1), Refusal::CaptainCannotGuess),
        (0, clue("sea 1"), Refusal::ClueIsGiven),
        (2, point(0), Refusal::AlreadyUncovered),
        (2, point(25), Refusal::NoSuchWord),
        (2, Action::Join { team: Team::Blue, captain: false }, Refusal::TeamsAreMade),
    ] {
        assert_eq!(game.play(seat, action), Err(refusal));
    }
}
