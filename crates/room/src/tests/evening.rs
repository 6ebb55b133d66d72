//! The evening's table.

use super::*;

#[test]
fn wins_and_fools_add_up_across_games_and_outlast_a_seat() {
    let mut evening = Evening::of(3, json!({ "clock": "off" }));
    assert_eq!(evening.info().evening, []);
    let mut expected = [(0, 0); 3];
    for game in ["durak", "dice_board", "durak"] {
        evening.choose(1, game);
        evening.order(1, "start").unwrap();
        evening.play_out();
        for (tally, place) in expected.iter_mut().zip(evening.places()) {
            tally.0 += u32::from(place == Some(1));
            tally.1 += u32::from(game == "durak" && place == Some(3));
        }
    }
    assert_eq!(expected.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)), (3, 2));
    let fool = 1 + expected.iter().position(|tally| tally.1 > 0).unwrap() as u32;
    evening.order(fool, "leave").unwrap();
    evening.choose(evening.info().host.0, "uno");

    let rows = evening.info().evening;
    assert!(rows.is_sorted_by_key(|row| (u32::MAX - row.wins, row.fools)));
    for (member, tally) in (1..).zip(expected) {
        let row = rows.iter().find(|row| row.person.id == MemberId(member)).unwrap();
        assert_eq!((row.wins, row.fools), tally);
    }
}
