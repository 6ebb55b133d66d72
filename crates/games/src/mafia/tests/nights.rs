use super::*;

#[test]
fn the_mafia_grow_with_the_table_beside_one_detective_and_one_doctor() {
    let count = |seats, role| dealt(seats, &[]).all(role).len();
    let mafia = Vec::from_iter((5..=16).map(|seats| count(seats, Role::Mafia)));
    assert_eq!(mafia, [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
    assert!((5..=16).all(|it| count(it, Role::Detective) == 1 && count(it, Role::Doctor) == 1));
}

#[test]
fn the_detective_and_the_doctor_can_each_be_left_out() {
    let helpers =
        |key| [Role::Detective, Role::Doctor].map(|it| dealt(6, &[(key, "off")]).all(it).len());
    assert_eq!([helpers("detective"), helpers("doctor")], [[0, 1], [1, 0]]);
}

#[test]
fn a_player_knows_their_own_role_and_the_mafia_each_other() {
    let game = table("mcmkdcc");
    let roles = [Some(Seat(2)), Some(Seat(3)), None].map(|viewer| game.view(viewer).role);
    assert_eq!(roles, [Some(Role::Mafia), Some(Role::Detective), None]);
    assert_eq!([game.notes(0).mafia, game.notes(1).mafia], [seats(&[0, 2]), Seats::NONE]);
}

#[test]
fn all_the_living_are_awaited_until_dawn_and_only_a_count_shows_progress() {
    let mut game = table("mkdcc");
    let before = game.view(None);
    game.play(3, name(0)).unwrap();
    assert_eq!(game.status(), Status::Awaiting(seats(&[0, 1, 2, 3, 4])));
    assert_eq!(game.view(None), View { named: 1, ..before });
    assert!(!game.owes_move(Seat(3)) && game.owes_move(Seat(4)));
    assert_eq!((game.turn(), game.phase_limit(None)), (0, Some(Duration::from_secs(45))));

    [0, 1, 2, 4].into_iter().for_each(|seat| game.play(seat, Action::Pass).unwrap());
    assert_eq!((game.public.phase, game.turn()), (Phase::Day, 1));
}

#[test]
fn the_mafia_see_each_others_choices_and_anyone_may_change_their_own() {
    let mut game = table("mmkdccc");
    for (seat, target) in [(0, 4), (4, 0), (0, 5)] {
        game.play(seat, name(target)).unwrap();
    }
    assert_eq!(game.notes(1).choices, [Choice { by: Seat(0), seat: Some(Seat(5)) }]);
    assert_eq!(game.notes(5).choices, []);
    game.play(4, name(1)).unwrap();
    assert_eq!((game.public.named, game.notes(4).choices[0].seat), (2, Some(Seat(1))));
}

#[test]
fn at_night_only_the_mafia_talk_and_only_to_each_other() {
    let game = table("mmkdccc");
    let talk = |seat| Listeners::BOTH.map(|to| game.talk(Some(Seat(seat)), to));
    assert_eq!(talk(0), [None, Some(Readers::Only(seats(&[0, 1])))]);
    assert_eq!(talk(2), [None, None]);
    assert_eq!([0, 2].map(|it| game.refuse_talk(Seat(it))), [Some(Refusal::NightIsSilent); 2]);
}

#[test]
fn nobody_dies_on_the_first_night() {
    assert_eq!(table("mkdcc").night("3").dead(), [0; 0]);
}

#[test]
fn the_most_named_target_of_the_mafia_dies_whatever_the_citizens_name() {
    assert_eq!(table("mmmkdccccc").on_the_second_night().night("566..77877").dead(), [6]);
    assert_eq!(table("mkdcc").on_the_second_night().night("-..43").dead(), [0; 0]);
}

#[test]
fn a_tie_among_the_mafia_goes_by_lot() {
    let mut game = table("mmkdccc").on_the_second_night();
    game.play(0, name(4)).and(game.play(1, name(5))).unwrap();
    let victim = |seed| {
        let mut game = game.clone();
        game.end_phase(&mut GameRng::seed_from_u64(seed), &mut Vec::new());
        game.dead()
    };
    assert_eq!(
        std::collections::BTreeSet::from_iter((0..20).map(victim)),
        [vec![4], vec![5]].into()
    );
}

#[test]
fn the_doctor_saves_anyone_and_themselves_but_nobody_two_nights_running() {
    let mut game = table("mkdcc").on_the_second_night().night("2.2").day("");
    assert_eq!(game.dead(), [0; 0]);
    assert_eq!(game.play(2, name(2)), Err(Refusal::GuardedLastNight));
    let game = game.night("4.3").day("");
    assert_eq!(game.dead(), [4]);
    assert_eq!(game.night("2.2").dead(), [4]);
}

#[test]
fn the_detective_learns_at_dawn_whether_their_choice_is_mafia() {
    let mut game = table("mkdcc");
    game.play(1, name(0)).unwrap();
    assert_eq!(game.notes(1).checks, []);
    let game = game.night("").day("").night(".3");
    let check = |seat, is_mafia| Check { seat: Seat(seat), is_mafia };
    assert_eq!(game.notes(1).checks, [check(0, true), check(3, false)]);
    assert_eq!(game.notes(2).checks, []);
}

#[test]
fn each_bad_choice_has_its_own_refusal() {
    let mut game = table("mkdccc").night("").day("5555");
    for (seat, action, refusal) in [
        (5, name(0), Refusal::Dead),
        (0, name(5), Refusal::AlreadyDead),
        (0, name(6), Refusal::NoSuchPlayer),
        (3, name(3), Refusal::NamingYourself),
        (3, vote(0), Refusal::NotVoting),
        (3, Action::Ready, Refusal::NotDay),
    ] {
        assert_eq!(game.play(seat, action), Err(refusal));
    }
    assert_eq!(game.refuse_stale(&vote(0), 0), Some(Refusal::PhaseOver));
    assert_eq!(game.night("").play(3, name(0)), Err(Refusal::NotNight));
}
