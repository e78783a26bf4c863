//! The key beneath a picture of a step: a sample of each mark, and what it means.

use super::page::{Item, Place};
use super::text::{LEADING, Measure, Text};
use crate::draw::{Layers, Palette, SAMPLE, Weight};

/// Its items, placed from its own corner.
pub(super) struct Legend {
    pub items: Vec<(Place, Item)>,
    pub height: f64,
}

impl Legend {
    pub fn of(
        layers: &Layers,
        palette: Palette,
        width: f64,
        size: f64,
        measure: &dyn Measure,
    ) -> Self {
        let line = size * LEADING;
        let (sample, mut items) = (line + size / 3.0, Vec::new());
        let (mut next, mut height) = (Place { x: 0.0, y: 0.0 }, 0.0);
        for (outline, meaning) in layers.key(palette) {
            let own_width = (measure.width(meaning, Weight::Regular) + 0.1) * size;
            let text =
                Text::new(size).plain(meaning).wrapped(own_width.min(width - sample), measure);
            if next.x > 0.0 && next.x + sample + text.width > width {
                next = Place { x: 0.0, y: height };
            }
            let (at, beside) = (next, Place { x: next.x + sample, ..next });
            next.x += sample + text.width + size;
            height = f64::max(height, at.y + text.height() + size / 5.0);
            items.extend([
                (at, Item::Shape { outline, scale: line / SAMPLE }),
                (beside, Item::Text(text)),
            ]);
        }
        Self { items, height }
    }

    pub fn placed_at(self, corner: Place) -> impl Iterator<Item = (Place, Item)> {
        let moved = move |Place { x, y }| Place { x: corner.x + x, y: corner.y + y };
        self.items.into_iter().map(move |(place, item)| (moved(place), item))
    }
}
