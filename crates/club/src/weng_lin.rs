//! The arithmetic of ratings, which the store applies as it commits a result.

use std::collections::BTreeSet;

use igroteka_store::{Placed, RatingSystem, Skill};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// Makes a newcomer's mean of 25 read as the familiar 1500.
const SCALE: f64 = 60.0;
/// What a newcomer gains by beating another, as it is shown.
const LONGEST_STEP: f64 = 158.0 / SCALE;

pub const WENG_LIN: RatingSystem = RatingSystem {
    newcomer: Skill { mean: 25.0, deviation: 25.0 / 3.0 },
    shown: |skill| (skill.mean * SCALE).round() as i32,
    after_match,
};

fn after_match(players: &[Placed]) -> Vec<Skill> {
    players.iter().map(|player| skill_after(player, players)).collect()
}

/// The library adds up a duel with every other side. This takes their mean.
fn skill_after(player: &Placed, players: &[Placed]) -> Skill {
    let rank = |place: Option<u8>| MultiTeamOutcome::new(place.unwrap_or(u8::MAX).into());
    let members = |side| players.iter().filter(move |it| it.side == side);
    let own = strength(members(player.side));
    // Whoever left is last, however their side did.
    let mut sides = vec![([own], rank(player.place))];
    for other in
        players.iter().map(|it| it.side).filter(|&it| it != player.side).collect::<BTreeSet<_>>()
    {
        sides.push(([strength(members(other))], rank(members(other).find_map(|it| it.place))));
    }
    let sides: Vec<_> = sides.iter().map(|(side, rank)| (side.as_slice(), *rank)).collect();
    let new = weng_lin_multi_team(&sides, &WengLinConfig::new())
        .into_iter()
        .flatten()
        .next()
        .unwrap_or(own);

    let Skill { mean, deviation } = player.skill;
    // Of team-mates, the less certain one moves further.
    let (share, duels) = (deviation / own.uncertainty, (sides.len() - 1).max(1) as f64);
    Skill {
        mean: mean
            + ((new.rating - own.rating) * share.powi(2) / duels)
                .clamp(-LONGEST_STEP, LONGEST_STEP),
        deviation: deviation + (new.uncertainty - own.uncertainty) * share / duels,
    }
}

/// Sides differ in size, so each counts as its mean player.
fn strength<'p>(side: impl Iterator<Item = &'p Placed> + Clone) -> WengLinRating {
    let mean = |of: fn(Skill) -> f64| {
        side.clone().map(|it| of(it.skill)).sum::<f64>() / side.clone().count() as f64
    };
    WengLinRating {
        rating: mean(|it| it.mean),
        uncertainty: mean(|it| it.deviation.powi(2)).sqrt(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among_newcomers(places: &[Option<u8>]) -> Vec<i32> {
        on_sides(&(0..).zip(places.iter().copied()).collect::<Vec<_>>())
    }

    fn on_sides(players: &[(u8, Option<u8>)]) -> Vec<i32> {
        let placed = |&(side, place)| Placed { skill: WENG_LIN.newcomer, place, side };
        after_match(&players.iter().map(placed).collect::<Vec<_>>())
            .into_iter()
            .map(WENG_LIN.shown)
            .collect()
    }

    #[test]
    fn sides_of_any_size_meet_as_one_player_each() {
        let (won, lost) = ((0, Some(1)), (1, Some(2)));
        assert_eq!(on_sides(&[won, lost, lost, lost]), [1658, 1342, 1342, 1342]);
        assert_eq!(on_sides(&[won, won, (1, Some(1))]), [1500, 1500, 1500]);
    }

    #[test]
    fn leaving_a_team_loses_and_does_not_spare_its_other_members() {
        assert_eq!(
            on_sides(&[(0, Some(1)), (0, None), (1, Some(2)), (1, None)]),
            [1658, 1342, 1342, 1342]
        );
    }

    /// Bradley-Terry by hand: 60 × σ² / √(2σ² + 2β²) / 2 is 158, with σ = 25/3 and β = 25/6.
    #[test]
    fn a_match_is_worth_the_mean_of_its_duels() {
        assert_eq!(among_newcomers(&[Some(2), Some(1)]), [1342, 1658]);
        assert_eq!(among_newcomers(&[Some(1), Some(1)]), [1500, 1500]);
        assert_eq!(among_newcomers(&[Some(1), Some(2), Some(2)]), [1658, 1421, 1421]);
        assert_eq!(
            among_newcomers(&[1, 2, 3, 4, 5, 6].map(Some)),
            [1658, 1595, 1532, 1468, 1405, 1342]
        );
    }

    #[test]
    fn an_upset_moves_a_rating_no_further_than_a_duel_of_newcomers() {
        let master = Skill { mean: 45.0, deviation: 25.0 / 3.0 };
        let after =
            after_match(&[(WENG_LIN.newcomer, 1), (master, 2)].map(|(skill, place)| Placed {
                skill,
                place: Some(place),
                side: place,
            }));
        assert_eq!(after.into_iter().map(WENG_LIN.shown).collect::<Vec<_>>(), [1658, 2542]);
    }

    #[test]
    fn leaving_is_last_place() {
        assert_eq!(among_newcomers(&[None, Some(1), Some(2)]), [1342, 1658, 1500]);
    }
}
