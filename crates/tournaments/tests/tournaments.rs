//! The formats by example, and any tournament at all by property.
#![cfg(test)]

use igroteka_protocol::{EntrantStatus, Format, MAX_ROUNDS, MemberId, Plan, Stage};
use igroteka_tournaments::Tournament;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn tournament(format: Format, entrants: u32, table_size: u8, rounds: u8) -> Tournament {
    Tournament::new(Plan { format, table_size, rounds }, (1..=entrants).map(MemberId).collect())
}

fn numbers(members: &[MemberId]) -> Vec<u32> {
    members.iter().map(|member| member.0).collect()
}

/// Plays a round with these places at each table, 0 being a forfeit, and returns its seating.
fn play(tournament: &mut Tournament, results: &[&[u8]]) -> Vec<Vec<u32>> {
    let round = tournament.begin_round().unwrap().clone();
    for (table, places) in results.iter().enumerate() {
        let places: Vec<_> = places.iter().map(|&place| (place > 0).then_some(place)).collect();
        assert!(tournament.record(table, &places));
    }
    round.tables.iter().map(|table| numbers(&table.seats)).collect()
}

fn ranking(tournament: &Tournament) -> Vec<u32> {
    tournament.standings().iter().map(|standing| standing.member.0).collect()
}

#[test]
fn a_knockout_ranks_by_the_round_reached_and_the_place_there() {
    let mut cup = tournament(Format::Knockout, 7, 3, 0);
    assert_eq!(play(&mut cup, &[&[3, 1, 2], &[1, 0], &[2, 1]]), [&[1, 2, 3][..], &[4, 5], &[6, 7]]);
    assert_eq!(play(&mut cup, &[&[3, 2, 1]]), [[2, 4, 7]]);
    assert_eq!((cup.is_final(0), cup.is_final(1), cup.stage()), (false, true, Stage::Over));
    assert_eq!(ranking(&cup), [7, 4, 2, 3, 6, 1, 5]);
}

#[test]
fn a_drawn_final_is_replayed_once() {
    let mut cup = tournament(Format::Knockout, 4, 4, 0);
    play(&mut cup, &[&[3, 1, 1, 4]]);
    assert_eq!(play(&mut cup, &[&[1, 1]]), [[2, 3]]);
    assert_eq!((cup.stage(), ranking(&cup)), (Stage::Over, vec![2, 3, 1, 4]));
}

#[test]
fn a_winner_who_has_withdrawn_makes_way_for_the_runner_up() {
    let mut cup = tournament(Format::Knockout, 6, 3, 0);
    cup.begin_round();
    cup.withdraw(MemberId(1));
    (0..2).for_each(|table| assert!(cup.record(table, &[Some(1), Some(2), Some(3)])));
    assert_eq!(play(&mut cup, &[]), [[2, 4]]);
}

#[test]
fn nobody_gets_a_second_bye_before_the_others_have_had_one() {
    let mut league = tournament(Format::Points, 5, 2, 5);
    (0..5).for_each(|_| drop(play(&mut league, &[&[1, 2], &[1, 2]])));
    let mut byes: Vec<_> = league.rounds().iter().map(|round| round.bye.unwrap().0).collect();
    byes.sort();
    assert_eq!(byes, [1, 2, 3, 4, 5]);
}

#[test]
fn points_are_the_share_of_the_opponents_beaten() {
    for (places, points) in [
        (&[1, 2, 3, 4][..], &[10, 7, 3, 0][..]),
        (&[1, 2, 2, 2], &[10, 3, 3, 3]),
        (&[1, 2, 3, 4, 5, 6], &[10, 8, 6, 4, 2, 0]),
        (&[1, 1], &[5, 5]),
        (&[1, 2, 0], &[10, 5, 0]),
    ] {
        let mut league = tournament(Format::Points, places.len() as u32, 6, 1);
        play(&mut league, &[places]);
        assert_eq!(league.standings().iter().map(|it| it.points).collect::<Vec<_>>(), points);
    }
}

#[test]
fn leaders_meet_leaders_but_not_twice() {
    let mut league = tournament(Format::Points, 4, 2, 3);
    assert_eq!(play(&mut league, &[&[1, 2], &[2, 1]]), [[1, 2], [3, 4]]);
    assert_eq!(play(&mut league, &[&[1, 2], &[1, 2]]), [[1, 4], [2, 3]]);
    assert_eq!(play(&mut league, &[]), [[1, 3], [2, 4]]);
}

#[test]
fn equal_points_are_parted_by_wins_and_then_by_the_opposition() {
    let mut league = tournament(Format::Points, 6, 3, 2);
    play(&mut league, &[&[1, 2, 3], &[1, 2, 3]]);
    assert_eq!(play(&mut league, &[&[3, 1, 2], &[1, 2, 3]]), [[1, 4, 2], [5, 3, 6]]);
    // 1 and 2 have ten points each, and only 1 has won a table.
    assert_eq!(ranking(&league), [4, 5, 1, 2, 3, 6]);

    let mut league = tournament(Format::Points, 6, 2, 2);
    play(&mut league, &[&[1, 2], &[1, 2], &[1, 2]]);
    assert_eq!(play(&mut league, &[&[2, 1], &[2, 1], &[2, 1]]), [[1, 3], [5, 2], [4, 6]]);
    // 1, 2, 5 and 6 have one win each, and 6 has met the weakest.
    assert_eq!(ranking(&league), [3, 1, 2, 5, 6, 4]);
}

#[test]
fn leaving_with_nothing_left_to_play_costs_nothing() {
    let mut league = tournament(Format::Points, 4, 2, 1);
    play(&mut league, &[&[1, 2]]);
    league.withdraw(MemberId(1));
    league.record(1, &[Some(1), Some(1)]);
    assert_eq!((league.stage(), ranking(&league)[0]), (Stage::Over, 1));
}

/// Runs to the end, with `luck` choosing who withdraws when, and every result.
fn run_checked(mut tournament: Tournament, plan: Plan, mut luck: impl FnMut(usize) -> usize) {
    let entrants = ranking(&tournament);
    // From nobody withdrawing to nearly everyone, and from no draws to nothing else.
    let (calm, distinct_places) = (1 + luck(12), 1 + luck(6));
    while tournament.stage() != Stage::Over {
        assert!(tournament.rounds().len() <= 2 * entrants.len().max(MAX_ROUNDS.into()));
        let standings = tournament.standings().into_iter();
        let mut due: Vec<_> =
            standings.filter(|it| it.status == EntrantStatus::In).map(|it| it.member).collect();
        let round = tournament.begin_round().unwrap().clone();
        assert_eq!(tournament.begin_round(), None, "a round began during another");

        let seats = round.tables.iter().flat_map(|table| table.seats.iter().copied());
        let mut seated: Vec<_> = seats.chain(round.bye).collect();
        seated.sort();
        due.sort();
        assert_eq!(seated, due, "everyone who is in sits at exactly one table");
        let sizes = || round.tables.iter().map(|table| table.seats.len());
        assert!(sizes().all(|size| (2..=plan.table_size.into()).contains(&size)));
        assert!(sizes().max().unwrap() - sizes().min().unwrap() <= 1);

        let mut open: Vec<usize> = (0..round.tables.len()).collect();
        while !open.is_empty() {
            let table = open.swap_remove(luck(open.len()));
            let places: Vec<_> = (round.tables[table].seats.iter())
                .map(|_| (luck(calm * 2) > 0).then(|| 1 + luck(distinct_places) as u8))
                .collect();
            assert!(tournament.record(table, &places));
            let recorded = tournament.clone();
            assert!(!tournament.record(table, &[Some(1)]));
            assert_eq!(tournament, recorded, "a result counted twice");
            for _ in 0..if luck(calm) == 0 { luck(8) } else { 0 } {
                tournament.withdraw(MemberId(entrants[luck(entrants.len())]));
            }
        }
        tournament = serde_json::from_value(serde_json::json!(tournament)).unwrap();
    }

    let last = tournament.standings();
    let mut ranked = ranking(&tournament);
    ranked.sort();
    assert_eq!(ranked, entrants, "one place for each entrant");
    let still_in = last.iter().filter(|it| it.status == EntrantStatus::In).count();
    assert!(last[..still_in].iter().all(|it| it.status == EntrantStatus::In));
    match plan.format {
        Format::Knockout => assert!(still_in <= 1),
        Format::Points => {
            assert!(last[..still_in].is_sorted_by(|one, next| one.points >= next.points));
            assert!(still_in < 2 || tournament.rounds().len() == usize::from(plan.rounds));
        }
    }
    entrants.iter().for_each(|&member| tournament.withdraw(MemberId(member)));
    assert_eq!(tournament.standings(), last, "the final ranking changed");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_tournament_ends_with_one_complete_ranking(
        format in prop_oneof![Just(Format::Knockout), Just(Format::Points)],
        entrants in 4..=64_u32,
        table_size in 2..=6_u8,
        rounds in 1..=MAX_ROUNDS,
        luck in prop::collection::vec(any::<u16>(), 1..300),
    ) {
        let mut luck = luck.into_iter().cycle();
        run_checked(
            tournament(format, entrants, table_size, rounds),
            Plan { format, table_size, rounds },
            |choices| usize::from(luck.next().unwrap()) % choices,
        );
    }
}
