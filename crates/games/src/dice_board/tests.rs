use rand::SeedableRng;

use super::*;
use crate::arena::Arena;
use crate::conformance::{self, Inspect};
use crate::{GameId, Match, MoveRefusal, Options};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn cell(row: u8, col: u8) -> Cell {
    Cell { row, col }
}

fn options(capture: &str) -> Options {
    Options::default().with(DiceBoard::OPTIONS, "capture", capture).unwrap()
}

fn dealt(seats: u8, capture: &str) -> DiceBoard {
    DiceBoard::deal(Setup::new(seats, &options(capture)), &mut rng(), &mut Vec::new())
}

/// Three players, A to roll. Rows left out are empty.
fn position(rows: &[&str]) -> DiceBoard {
    let board = Board::try_from(format!("{:.<36}", rows.concat())).unwrap();
    DiceBoard { board, ..dealt(3, "replace") }
}

impl DiceBoard {
    fn rolled(mut self, first: u8, second: u8) -> Self {
        self.roll([first, second], &mut Vec::new());
        self
    }

    fn place(&mut self, row: u8, col: u8) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.apply(self.current, Action::Place(cell(row, col)), &mut rng(), &mut events)
            .map(|()| events)
    }

    fn without(mut self, seat: Seat) -> Self {
        self.remove(seat, &mut rng(), &mut Vec::new());
        self
    }
}

#[test]
fn a_roll_offers_its_two_cells_as_row_and_column() {
    let mut game = position(&[]).rolled(2, 5);
    assert_eq!(game.actions(A), [Action::Place(cell(2, 5)), Action::Place(cell(5, 2))]);
    assert_eq!(game.place(2, 2), Err(Refusal::CellNotOffered));
    game.place(2, 5).unwrap();
    assert_eq!(String::from(game.board), format!("{:.<36}", "..........0"));
    assert_eq!(game.status(), Status::awaiting(B));
}

#[test]
fn moves_out_of_order_are_refused_with_their_reason() {
    let mut game = position(&[]);
    assert_eq!(game.apply(B, Action::Roll, &mut rng(), &mut Vec::new()), Err(Refusal::NotYourTurn));
    assert_eq!(game.place(1, 1), Err(Refusal::RollFirst));
    assert_eq!(
        game.rolled(1, 2).apply(A, Action::Roll, &mut rng(), &mut Vec::new()),
        Err(Refusal::AlreadyRolled)
    );
}

#[test]
fn picking_an_opponents_cell_replaces_their_chip() {
    let mut game = position(&[".1...."]).rolled(1, 2);
    assert_eq!(
        game.place(1, 2),
        Ok(vec![Event::Placed { seat: A, cell: cell(1, 2), captured: Some(B) }])
    );
    assert_eq!(game.board.chip(cell(1, 2)), Some(A));
}

#[test]
fn with_capture_remove_the_cell_is_left_empty_and_wins_nothing() {
    let mut game = DiceBoard { capture: Capture::Remove, ..position(&["010..."]) }.rolled(1, 2);
    assert_eq!(
        game.place(1, 2),
        Ok(vec![Event::Removed { seat: A, cell: cell(1, 2), captured: B }])
    );
    assert_eq!((game.board.chip(cell(1, 2)), game.status()), (None, Status::awaiting(B)));
}

#[test]
fn your_own_cell_cannot_be_picked() {
    let mut game = position(&[".0...."]).rolled(1, 2);
    assert_eq!(game.actions(A), [Action::Place(cell(2, 1))]);
    assert_eq!(game.place(1, 2), Err(Refusal::OwnCell));
}

#[test]
fn with_no_cell_to_pick_the_turn_passes_announced() {
    let (mut game, mut events) = (position(&[".0....", "0....."]), Vec::new());
    game.roll([1, 2], &mut events);
    assert_eq!(
        (events.last(), game.status()),
        (Some(&Event::Passed { seat: A }), Status::awaiting(B))
    );
}

#[test]
fn a_double_offers_one_cell_and_another_roll_without_limit() {
    let mut game = position(&[]);
    for face in [1, 3, 5, 6] {
        game = game.rolled(face, face);
        assert_eq!(game.actions(A), [Action::Place(cell(face, face))]);
        assert_eq!(game.place(face, face).unwrap().last(), Some(&Event::RollsAgain { seat: A }));
    }
    assert_eq!(
        game.rolled(1, 1).actions(A),
        [Action::Roll],
        "even when the cell is the player's own"
    );
}

#[test]
fn three_in_a_row_win_at_once_in_every_direction() {
    let cases: [(&[&str], _); 4] = [
        (&["......", "0.0..."], [cell(2, 1), cell(2, 2), cell(2, 3)]),
        (&["......", "......", ".0....", ".0...."], [cell(2, 2), cell(3, 2), cell(4, 2)]),
        (&["0.....", "......", "..0..."], [cell(1, 1), cell(2, 2), cell(3, 3)]),
        (&["..0...", "......", "0....."], [cell(1, 3), cell(2, 2), cell(3, 1)]),
    ];
    for (rows, line) in cases {
        let mut game = position(rows).rolled(2, 2);
        assert_eq!(
            game.place(2, 2).unwrap().last(),
            Some(&Event::Won { seat: A, line: line.to_vec() })
        );
        let ranking = [(A, 1), (B, 2), (C, 2)].map(|(seat, place)| Placing { seat, place });
        assert_eq!(game.status(), Status::Finished(ranking.to_vec()));
    }
}

#[test]
fn a_line_has_no_gaps_and_does_not_wrap() {
    let mut game = position(&["....00", "..00.."]).rolled(2, 1);
    game.place(2, 1).unwrap();
    assert_eq!(game.status(), Status::awaiting(B));
}

#[test]
fn a_full_board_is_not_a_draw() {
    let mut game =
        position(&["1.2211", "221122", "112211", "221122", "112211", "221122"]).rolled(1, 2);
    game.place(1, 2).unwrap();
    assert_eq!(game.rolled(1, 3).actions(B), [Action::Place(cell(1, 3))]);
}

#[test]
fn an_excluded_players_chips_are_cleared_and_their_turn_skipped() {
    let mut game = position(&["012..."]).rolled(4, 5).without(B);
    assert_eq!(game.board, position(&["0.2..."]).board);
    game.place(4, 5).unwrap();
    assert_eq!(game.status(), Status::awaiting(C));
}

#[test]
fn the_last_player_left_wins_alone() {
    let game = position(&[]).without(A).without(C);
    assert_eq!(game.status(), Status::Finished(vec![Placing { seat: B, place: 1 }]));
}

fn started() -> Match {
    Match::deal(
        GameId::DiceBoard,
        Setup { opener: B, ..Setup::new(3, &options("replace")) },
        [3; 32],
    )
    .0
}

#[test]
fn the_default_rolls_and_then_picks_a_cell() {
    let events = started().play_default(started().awaited().first().unwrap());
    let kinds: Vec<_> =
        events.iter().map(|event| serde_json::to_value(event).unwrap()["type"].clone()).collect();
    assert_eq!(kinds[..2], ["rolled", "placed"]);
}

#[test]
fn with_roll_auto_every_move_is_a_pick_and_a_default_is_one_move() {
    let options = options("replace").with(DiceBoard::OPTIONS, "roll", "auto").unwrap();
    let (mut table, dealt) = Match::deal(GameId::DiceBoard, Setup::new(3, &options), [3; 32]);
    assert!(matches!(dealt[1].clone().try_into(), Ok(Event::Rolled { seat: A, .. })));
    table.exclude(A);
    while let Some(seat) = table.awaited().first() {
        assert!(!table.actions(seat).contains(&Action::Roll.into()));
        let turn = table.turn();
        table.play_default(seat);
        assert_eq!(table.turn(), turn + 1);
    }
}

#[test]
fn a_match_refuses_other_turns_and_excluded_seats() {
    let (mut table, roll) = (started(), crate::GameAction::from(Action::Roll));
    assert_eq!(table.apply(B, 1, roll.clone()), Err(MoveRefusal::StaleTurn));
    table.exclude(B);
    assert_eq!(table.apply(B, 1, roll.clone()), Err(MoveRefusal::Excluded));
    assert_eq!(table.apply(C, 0, roll.clone()), Err(MoveRefusal::StaleTurn));
    table.exclude(A);
    assert_eq!(table.apply(C, table.turn(), roll.clone()), Err(MoveRefusal::MatchOver));
}

#[test]
fn greedy_wins_if_it_can_and_else_extends_its_lines() {
    let choice = |rows: &[&str]| {
        let game = position(rows).rolled(1, 3);
        DiceBoard::bot(BotKind::Greedy, A, &game.view(Some(A)), &game.actions(A), &mut rng())
            .unwrap()
            .action
    };
    assert_eq!(choice(&["00....", "......", "1.....", "00...."]), Action::Place(cell(1, 3)));
    assert_eq!(choice(&["...0.."]), Action::Place(cell(1, 3)));
    assert_eq!(choice(&["......", "......", "......", "0....."]), Action::Place(cell(3, 1)));
}

/// Mean rolls per match, and the share of matches that the opener won.
fn random_play(seats: u8, capture: &str, matches: u32) -> (f64, f64) {
    let (mut rng, mut rolls, mut opener_wins) = (rng(), 0_u32, 0_u32);
    for _ in 0..matches {
        let mut game = dealt(seats, capture);
        while let Some(seat) = game.status().awaited().first() {
            let action = game.default_action(seat, &mut rng).unwrap();
            rolls += u32::from(action == Action::Roll);
            game.apply(seat, action, &mut rng, &mut Vec::new()).unwrap();
        }
        opener_wins += u32::from(game.current == A);
    }
    (f64::from(rolls) / f64::from(matches), f64::from(opener_wins) / f64::from(matches))
}

#[test]
fn random_play_agrees_with_an_independent_simulation() {
    let expected = [("replace", [15.3, 26.5, 37.7]), ("remove", [17.8, 39.3, 71.8])];
    for (capture, means) in expected {
        for (seats, mean) in [2, 4, 6].into_iter().zip(means) {
            let (rolls, _) = random_play(seats, capture, 10_000);
            println!("{capture}, {seats} players: {rolls} rolls");
            assert!((rolls / mean - 1.0).abs() < 0.02, "expected {mean}");
        }
    }
    let (_, opener_wins) = random_play(2, "replace", 40_000);
    println!("the opener wins {opener_wins}");
    assert!((opener_wins - 0.546).abs() < 0.01);
}

#[test]
fn greedy_beats_random_as_one_ply_lookahead_does() {
    let mut arena = Arena::new(
        GameId::DiceBoard,
        options("replace"),
        vec![BotKind::Greedy, BotKind::Random],
        1,
    )
    .unwrap();
    let wins = (0..10_000).filter(|_| arena.play() == [0]).count();
    assert!((6_400..6_800).contains(&wins), "{wins} of 10,000");
}

#[test]
fn the_expert_wins_when_it_can_and_else_breaks_up_a_threat() {
    let pick = |game: DiceBoard| {
        let question = crate::Question::about(&game, A, game.players.clone(), &mut rng()).unwrap();
        question.answer(Vec::new(), Budget::FULL)
    };
    let place = |row, col| Some(Action::Place(cell(row, col)).into());
    let threat = ["......", "......", "......", "......", ".11..."];
    let both = ["......", "..00..", "......", "......", ".11..."];
    for [first, second] in [[2, 5], [5, 2]] {
        assert_eq!(pick(position(&threat).rolled(first, second)), place(5, 2));
        assert_eq!(pick(position(&both).rolled(first, second)), place(2, 5));
    }
}

#[test]
fn conforms() {
    conformance::check::<DiceBoard>(20);
}

impl Inspect for DiceBoard {
    fn every_action(&self) -> Vec<Action> {
        let off_board = [cell(0, 1), cell(7, 7), cell(255, 255)];
        Cell::all().chain(off_board).map(Action::Place).chain([Action::Roll]).collect()
    }

    fn check_invariants(&self) {
        for (cell, owner) in Cell::all().filter_map(|cell| Some((cell, self.board.chip(cell)?))) {
            assert!(self.players.contains(&owner), "an excluded player's chip is on the board");
            let won = matches!(self.stage, Stage::Over { .. }) && owner == self.current;
            assert!(won || self.board.winning_line(owner, cell).is_none(), "a line went unnoticed");
        }
    }

    /// The whole game lies open.
    fn reshuffle_hidden(&mut self, _viewer: Option<Seat>, _rng: &mut GameRng) {}
}
