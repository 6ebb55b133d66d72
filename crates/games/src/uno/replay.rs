//! A view rebuilt from events alone. Stored matches rely on it, so it must hold no rule.

use super::{Card, Event, HouseRules, Player, View};
use crate::{Options, Placing, Replay, Seat};

impl Replay<Event> for View {
    fn blank() -> Self {
        View {
            hand: None,
            top: Card::Wild,
            colour: None,
            clockwise: true,
            deck: 0,
            pile: 1,
            players: Vec::new(),
            current: Seat(0),
            decision: None,
            called: Vec::new(),
            exposed: None,
            stack: 0,
            deals: 0,
            rules: HouseRules::of(&Options::default()),
        }
    }

    fn follow(&mut self, viewer: Option<Seat>, event: &Event) {
        match event.clone() {
            Event::Began { seats, cards, deck, top, rules, .. } => {
                let player = Player { cards, excluded: false, place: None, points: None, score: 0 };
                (self.players, self.deck) = (vec![player; seats.into()], deck);
                (self.top, self.colour, self.rules) = (top, top.colour(), rules);
            }
            Event::Dealt { cards, .. } => self.hand = Some(cards),
            Event::Turn { seat, decision, called, exposed, stack } => {
                (self.current, self.decision) = (seat, Some(decision));
                (self.called, self.exposed, self.stack) = (called, exposed, stack);
            }
            Event::Played { seat, card, .. } => {
                (self.top, self.colour, self.pile) = (card, card.colour(), self.pile + 1);
                self.players[seat.index()].cards -= 1;
                if let Some(hand) = self.hand.as_mut().filter(|_| viewer == Some(seat))
                    && let Ok(position) = hand.binary_search(&card)
                {
                    hand.remove(position);
                }
            }
            Event::ColourNamed { colour, .. } => self.colour = Some(colour),
            Event::Received { cards, .. } => {
                let hand = self.hand.get_or_insert_default();
                hand.extend(cards);
                hand.sort();
            }
            Event::Drew { seat, count, .. } => {
                self.players[seat.index()].cards += count;
                self.deck -= count;
            }
            Event::Reshuffled { deck } => (self.deck, self.pile) = (deck, 1),
            Event::Reversed { clockwise } => self.clockwise = clockwise,
            Event::Swapped { seat, with } => {
                let [own, other] = [seat, with].map(|it| self.players[it.index()].cards);
                (self.players[seat.index()].cards, self.players[with.index()].cards) = (other, own);
            }
            Event::WentOut { seat, place } => self.players[seat.index()].place = Some(place),
            Event::DealWon { seat, score, .. } => {
                (self.players[seat.index()].score, self.deals) =
                    (score, self.deals.saturating_add(1))
            }
            Event::Redealt { cards, deck, top, .. } => {
                self.players.iter_mut().filter(|it| !it.excluded).for_each(|it| it.cards = cards);
                (self.top, self.colour, self.clockwise) = (top, top.colour(), true);
                (self.deck, self.pile) = (deck, 1);
            }
            Event::Rotated { cards, .. } => {
                self.players.iter_mut().zip(cards).for_each(|(player, size)| player.cards = size)
            }
            Event::Called { seat } => {
                self.called.push(seat);
                self.exposed.take_if(|exposed| *exposed == seat);
            }
            Event::Caught { .. } => self.exposed = None,
            Event::Removed { seat } => {
                self.deck += std::mem::take(&mut self.players[seat.index()].cards);
                self.players[seat.index()].excluded = true;
                self.hand.take_if(|_| viewer == Some(seat));
                self.called.retain(|&caller| caller != seat);
                self.exposed.take_if(|exposed| *exposed == seat);
            }
            Event::Ended { winner, ranking, points } => {
                (self.current, self.decision) = (winner, None);
                (self.called, self.exposed, self.stack) = (Vec::new(), None, 0);
                for Placing { seat, place } in ranking {
                    let player = &mut self.players[seat.index()];
                    (player.place, player.points) = (Some(place), points[seat.index()]);
                }
            }
            Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Accepted { .. }
            | Event::Challenged { .. } => {}
        }
    }
}
