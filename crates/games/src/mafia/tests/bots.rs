use super::*;
use crate::Pause;

fn plans(game: &Mafia, seat: u8) -> Vec<Plan<Action>> {
    let (view, actions) = (game.view(Some(Seat(seat))), game.actions(Seat(seat)));
    let plan = |seed| {
        Mafia::bot(BotKind::Greedy, Seat(seat), &view, &actions, &mut GameRng::seed_from_u64(seed))
    };
    (0..20).filter_map(plan).collect()
}

fn always(game: &Mafia, seat: u8, action: Action) {
    assert_eq!(Vec::from_iter(plans(game, seat).iter().map(|it| it.action)), [action; 20]);
}

#[test]
fn a_greedy_detective_checks_nobody_twice_and_votes_for_the_mafia_that_it_found() {
    let game = table("mkdcc").night(".3").day("");
    assert!(plans(&game, 1).iter().all(|plan| plan.action != name(3)));
    always(&game.night(".0").time_runs_out(), 1, vote(0));
}

#[test]
fn greedy_mafia_follow_their_partner_at_night_and_never_vote_for_them() {
    let mut game = table("mmkdccc");
    game.play(0, name(5)).unwrap();
    always(&game, 1, name(5));
    let mut game = game.night("").time_runs_out();
    for (seat, target) in [(2, 0), (3, 0), (4, 6)] {
        game.play(seat, vote(target)).unwrap();
    }
    always(&game, 1, vote(6));
}

#[test]
fn a_greedy_citizen_suspects_whoever_voted_against_the_town() {
    let game = table("mmkdccc").night("").day("-4230-5").night("4").time_runs_out();
    always(&game, 6, vote(1));
}

#[test]
fn bots_are_ready_to_vote_only_once_someone_else_is() {
    let mut game = table("mkdcc").night("");
    assert_eq!(plans(&game, 1)[0].pause, Pause::UNTIL_OTHERS_ACT);
    game.play(0, Action::Ready).unwrap();
    assert!(plans(&game, 1)[0].pause.length < Duration::from_secs(2));
}
