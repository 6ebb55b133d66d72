use super::*;

#[test]
fn a_day_lasts_as_long_as_its_option() {
    let minutes = |changes| dealt(5, changes).night("").phase_limit(None).unwrap().as_secs() / 60;
    assert_eq!([minutes(&[]), minutes(&[("day", "1")]), minutes(&[("day", "5")])], [3, 1, 5]);
}

#[test]
fn a_day_waits_for_those_not_ready_and_ends_when_most_are() {
    let mut game = table("mkdccc").night("");
    (0..3).for_each(|seat| game.play(seat, Action::Ready).unwrap());
    assert_eq!(game.status(), Status::Awaiting(seats(&[3, 4, 5])));
    assert_eq!(game.play(0, Action::Ready), Err(Refusal::AlreadyReady));
    game.play(3, Action::Ready).unwrap();
    assert_eq!(
        (game.public.phase, game.phase_limit(None)),
        (Phase::Vote, Some(Duration::from_secs(45)))
    );
}

#[test]
fn a_vote_is_open_and_can_be_changed_until_the_last_is_in() {
    let mut game = table("mkdccc").night("").time_runs_out();
    for (seat, target) in [(0, 3), (1, 3), (2, 3), (3, 0), (4, 5), (1, 5), (2, 5)] {
        game.play(seat, vote(target)).unwrap();
    }
    assert_eq!(game.view(None).votes()[0], Tally { seat: Some(Seat(5)), by: seats(&[1, 2, 4]) });
    assert_eq!(game.status(), Status::awaiting(Seat(5)));
    game.play(5, vote(3)).unwrap();
    assert_eq!((game.dead(), game.public.phase), (vec![5], Phase::Night));
}

#[test]
fn only_a_sole_leader_is_put_out_and_nobody_is_a_candidate_too() {
    let out = |votes| table("mkdccc").night("").day(votes).dead();
    assert_eq!(out("3334-1"), [3]);
    for votes in ["333444", "33--41", "33---1", "33...1"] {
        assert_eq!(out(votes), [0; 0], "{votes}");
    }
}

#[test]
fn a_dead_players_role_is_shown_unless_the_option_hides_it() {
    let shown = |game: Mafia| game.night("").day("1111").view(None).players[1];
    assert_eq!(shown(table("mkdccc")), Player { alive: false, role: Some(Role::Detective) });
    let hiding = Mafia { roles: table("mkdccc").roles, ..dealt(6, &[("reveal", "off")]) };
    assert_eq!(shown(hiding), Player { alive: false, role: None });
}

#[test]
fn the_dead_see_what_a_spectator_sees_and_neither_can_talk_or_vote() {
    let mut game = table("mmkdccc").night("").day("00000");
    let mut events = Vec::new();
    game.apply(Seat(1), name(4), &mut rng(), &mut events).unwrap();
    assert_eq!(View { role: None, ..game.view(Some(Seat(0))) }, game.view(None));
    assert_eq!(Mafia::readers(&events[0]), Readers::one(Seat(1)));
    assert_eq!(game.talk(Some(Seat(0)), Listeners::Team), None);

    let mut game = game.night("").time_runs_out();
    let talk = [Some(Seat(0)), None, Some(Seat(1))].map(|it| game.talk(it, Listeners::All));
    assert_eq!(talk, [None, None, Some(Readers::Everyone)]);
    assert_eq!(game.refuse_talk(Seat(0)), Some(Refusal::DeadCannotTalk));
    assert_eq!(game.play(0, vote(1)), Err(Refusal::Dead));
}

#[test]
fn the_town_wins_with_its_dead_when_no_mafia_is_left() {
    let game = table("mkdcc").on_the_second_night().night("4").day("1000");
    assert_eq!((game.public.winner, game.places()), (Some(Side::Town), vec![5, 1, 1, 1, 1]));
}

#[test]
fn the_mafia_win_with_their_dead_when_they_are_as_many_as_the_rest() {
    let game = table("mmkdccc").night("").day("00000").night(".6").day(".5555").night(".4");
    assert_eq!(game.public.winner, None);
    assert_eq!(game.day(".333").places(), [1, 1, 3, 3, 3, 3, 3]);
}

#[test]
fn three_days_and_nights_running_with_no_death_are_a_draw() {
    let game = table("mkdccc").on_the_second_night().on_the_second_night().night("");
    let drawn = game.clone().day("");
    assert_eq!((drawn.public.winner, drawn.places()), (None, vec![1; 6]));

    let again = game.day("5555").on_the_second_night().on_the_second_night().night("");
    assert_eq!(again.public.phase, Phase::Day);
    assert_eq!(again.day("").places(), [1; 6]);
}

#[test]
fn an_excluded_player_is_out_as_if_voted_out_and_has_no_place() {
    let game = table("mkdccc").without(2);
    assert_eq!(game.view(None).players[2], Player { alive: false, role: Some(Role::Doctor) });
    assert_eq!(game.without(0).places(), [0, 1, 0, 1, 1, 1]);
}

#[test]
fn those_who_voted_for_an_excluded_player_are_asked_again() {
    let mut game = table("mkdcccc").night("").time_runs_out();
    for (seat, target) in [(0, 6), (1, 6), (2, 6), (6, 4), (3, 5), (4, 5)] {
        game.play(seat, vote(target)).unwrap();
    }
    let game = game.without(6);
    assert_eq!(game.status(), Status::Awaiting(seats(&[0, 1, 2, 5])));
    assert_eq!(game.all_choose("54-..4", vote).dead(), [5, 6]);
}

#[test]
fn at_the_end_every_role_and_every_night_is_shown() {
    let game = table("mkdcc").night("3").day("").night("4031");
    assert!(game.view(None).rounds.iter().all(|round| round.night.is_empty()));
    let view = game.day("1000").view(None);
    assert!(view.players.iter().all(|player| player.role.is_some()));
    assert_eq!(Vec::from_iter(view.rounds.iter().map(|round| round.night.len())), [1, 4]);
}
