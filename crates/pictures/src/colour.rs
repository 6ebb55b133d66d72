//! The colours that the pictures share with the web app.

use igroteka_games::scene::Backdrop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

pub(crate) const FELT: Colour = Colour::hex(0x17493B);
pub(crate) const DARK_FELT: Colour = Colour::hex(0x0F3329);
/// Quiet text on the felt.
pub(crate) const CHALK: Colour = Colour::hex(0xA9C7BB);
pub(crate) const PAPER: Colour = Colour::hex(0xFBF6EA);
pub(crate) const OLD_PAPER: Colour = Colour::hex(0xDDD3BC);
pub(crate) const INK: Colour = Colour::hex(0x22201C);
pub(crate) const GOLD: Colour = Colour::hex(0xF2B705);
pub(crate) const PALE_GOLD: Colour = Colour::hex(0xFFE9A3);

impl Colour {
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// `parts` of `other` in every `whole`.
    pub(crate) fn mix(self, other: Colour, parts: u8, whole: u8) -> Colour {
        let (parts, whole) = (u16::from(parts), u16::from(whole));
        Colour(std::array::from_fn(|channel| {
            let (own, others) = (u16::from(self.0[channel]), u16::from(other.0[channel]));
            ((own * (whole - parts) + others * parts) / whole) as u8
        }))
    }

    /// The cloth's three colours follow the backdrop, and the rest stay.
    pub(crate) fn against(self, backdrop: Option<Backdrop>) -> Colour {
        let swapped = match backdrop {
            None => return self,
            Some(Backdrop::Night) => [0x1B2145, 0x10142E, 0xB0B6DC],
            Some(Backdrop::Day) => [0x2C6A9B, 0x1D4B70, 0xD3E6F5],
        };
        let at = [FELT, DARK_FELT, CHALK].iter().position(|&cloth| cloth == self);
        at.map_or(self, |at| Colour::hex(swapped[at]))
    }

    pub(crate) fn distance(self, other: Colour) -> u32 {
        self.0.iter().zip(other.0).map(|(own, others)| u32::from(own.abs_diff(others)).pow(2)).sum()
    }
}
