//! Who is awaited, what may be done, and why the rest may not.

use super::{Action, Card, Durak, Refusal, ThrowIn};
use crate::{Seat, Seats};

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Durak {
    pub(super) fn awaited(&self) -> Seats {
        if self.is_defence_due() { self.defender.into() } else { self.may_add() }
    }

    pub(super) fn is_defence_due(&self) -> bool {
        !self.adding.taking && !self.table.is_covered()
    }

    /// Whether the match waits for those who may throw in after the attacker.
    pub(super) fn is_throw_in_due(&self) -> bool {
        !self.is_defence_due() && !self.may_add().contains(self.attacker)
    }

    /// Who may lay an attack now, whatever they hold: the attacker, and after a pass the others.
    pub(super) fn may_add(&self) -> Seats {
        let has_right = |seat| !self.adding.passed.contains(seat) && !self.hand(seat).is_empty();
        let must_wait = !self.rules.has_open_attacks() && !self.table.is_covered();
        if self.ending.is_some() || must_wait || self.table.attacks() >= self.limit {
            Seats::NONE
        } else if has_right(self.attacker) {
            self.attacker.into()
        } else {
            Seat::all(self.seats()).filter(|&it| self.throws_in(it) && has_right(it)).collect()
        }
    }

    /// Whether the house rules let `seat` add to this bout after the attacker.
    fn throws_in(&self, seat: Seat) -> bool {
        match self.rules.throw_in {
            ThrowIn::Off => false,
            ThrowIn::Neighbours => seat == self.after(self.defender),
            ThrowIn::All => seat != self.defender && self.is_playing(seat),
        }
    }

    /// The cheapest card first, and `take` or `end` last.
    pub(super) fn legal(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let (defends, names_attack) = (seat == self.defender, self.rules.has_open_attacks());
        let plays = self.hand(seat).cheapest_first(self.trump.suit).flat_map(move |card| {
            let laying = match defends {
                true => self.rules.transfer.then_some(Action::Transfer { card }),
                false => Some(Action::Attack { card }),
            };
            let beaten =
                self.table.unbeaten().filter(move |&it| defends && card.beats(it, self.trump.suit));
            let cover =
                move |attack| Action::Defend { card, against: names_attack.then_some(attack) };
            laying.into_iter().chain(beaten.map(cover))
        });
        let give_up = if defends { Action::Take } else { Action::End };
        plays.chain([give_up]).filter(move |&action| self.check(seat, action).is_ok())
    }

    /// The one judge of what is legal: the list of actions is what passes it.
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        require(action.card().is_none_or(|card| self.rules.deck.has(card)), Refusal::UnknownCard)?;
        self.check_turn(seat, action)?;
        require(action.card().is_none_or(|card| self.hand(seat).holds(card)), Refusal::NotInHand)?;
        match (action, seat == self.defender) {
            (Action::Attack { .. } | Action::End, true) => Err(Refusal::BeatOrTake),
            (Action::Attack { card }, false) => require(
                self.table.is_empty() || self.table.has_rank_of(card),
                Refusal::RankNotOnTable,
            ),
            (Action::End, false) => {
                require(!self.table.is_empty(), Refusal::AttackFirst)?;
                require(seat != self.attacker || !self.is_defence_due(), Refusal::DefenceFirst)
            }
            (_, false) => Err(Refusal::NotDefending),
            (Action::Defend { card, against }, true) => {
                self.attack_covered_by(card, against).map(drop)
            }
            (Action::Transfer { card }, true) => self.check_transfer(card),
            (Action::Take, true) => Ok(()),
        }
    }

    fn check_turn(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        require(self.ending.is_none(), Refusal::NotYourTurn)?;
        if seat == self.defender {
            return require(self.is_defence_due(), Refusal::NotYourTurn);
        }
        let is_adding = matches!(action, Action::Attack { .. } | Action::End);
        let could_add = is_adding && self.rules.has_open_attacks() && !self.table.is_empty();
        Err(match self.rules.throw_in {
            _ if self.may_add().contains(seat) => return Ok(()),
            _ if !could_add || self.hand(seat).is_empty() => Refusal::NotYourTurn,
            ThrowIn::Off if seat != self.attacker => Refusal::NotYourTurn,
            _ if seat != self.attacker && !self.throws_in(seat) => Refusal::NeighboursOnly,
            _ if self.table.attacks() >= self.limit => Refusal::BoutIsFull,
            _ if self.adding.passed.contains(seat) => Refusal::AlreadyPassed,
            _ => Refusal::AttackerFirst,
        })
    }

    /// The attack need not be named if `card` beats only one.
    pub(super) fn attack_covered_by(
        &self,
        card: Card,
        named: Option<Card>,
    ) -> Result<Card, Refusal> {
        require(
            named.is_none_or(|named| self.table.unbeaten().any(|it| it == named)),
            Refusal::NoSuchAttack,
        )?;
        let meant = self.table.unbeaten().filter(|&it| named.is_none_or(|named| named == it));
        let mut beaten = meant.filter(|&attack| card.beats(attack, self.trump.suit));
        let attack = beaten.next().ok_or(Refusal::DoesNotBeat)?;
        require(beaten.next().is_none(), Refusal::WhichAttack).map(|()| attack)
    }

    fn check_transfer(&self, card: Card) -> Result<(), Refusal> {
        require(self.rules.transfer, Refusal::NoTransfers)?;
        require(
            self.table.0.iter().all(|pair| pair.defence.is_none()),
            Refusal::TransferAfterCover,
        )?;
        require(self.table.has_rank_of(card), Refusal::TransferNeedsRank)?;
        let next = self.hand(self.after(self.defender));
        require(next.size() > self.table.attacks(), Refusal::TransferUnanswerable)
    }
}
