//! The colours of a board, by what they are for.

/// `page.css` has a variable for each, so that a page can turn dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Colour {
    Paper,
    Ink,
    Soft,
    Line,
    Accent,
    AccentWash,
    Guess,
    GuessWash,
    Bad,
    Good,
    GoodWash,
    Other,
    OtherWash,
    FocusWash,
    /// Of extra houses. It suits a dark page as it is, and so has no variable.
    Shade,
}

/// The colours that there are to draw with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Those of the pages.
    #[default]
    Colour,
    /// Black lines and letters, and grey washes.
    BlackAndWhite,
}

/// For each colour in turn: its variable, its value, and its grey.
const COLOURS: [(&str, u32, u8); 15] = [
    ("paper", 0xffffff, 0xff),
    ("ink", 0x1d2330, 0),
    ("soft", 0x555d6c, 0),
    ("line", 0xc9ccd3, 0xcc),
    ("accent", 0x1553b5, 0),
    ("accent-wash", 0xe3edfc, 0xe8),
    ("guess", 0x94450a, 0),
    ("guess-wash", 0xfdeed8, 0xe8),
    ("bad", 0xbb1f2f, 0),
    ("good", 0x0d6b45, 0),
    ("good-wash", 0xcdeedb, 0xdc),
    ("other", 0x6b35a8, 0),
    ("other-wash", 0xe9dcf8, 0xe8),
    ("focus-wash", 0xffe98a, 0xc0),
    ("", 0x808894, 0xe3),
];

impl Colour {
    pub(super) fn variable(self) -> String {
        format!("var(--{})", COLOURS[self as usize].0)
    }
}

impl Palette {
    pub(crate) fn rgb(self, colour: Colour) -> [u8; 3] {
        let (_, value, grey) = COLOURS[colour as usize];
        let [_, rgb @ ..] = value.to_be_bytes();
        if self == Self::Colour { rgb } else { [grey; 3] }
    }

    pub(super) fn hex(self, colour: Colour) -> String {
        let [red, green, blue] = self.rgb(colour);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pages_have_the_same_colours() {
        let (light, _) =
            crate::templates::source("assets/page.css").unwrap().split_once('@').unwrap();
        let light = light.replace("#fff;", "#ffffff;");
        for (name, value, _) in super::COLOURS.into_iter().filter(|it| !it.0.is_empty()) {
            assert!(light.contains(&format!("--{name}: #{value:06x};")), "{name}");
        }
    }
}
