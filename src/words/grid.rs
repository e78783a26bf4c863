//! What the words must know of a puzzle's grid. Templates have it as `grid`.

use std::sync::Arc;

use minijinja::value::Object;
use minijinja::{State, Value};

use super::values::HouseValue;
use crate::board::{Geometry, House, HouseKind, HouseSet, Side, series};
use crate::teach::gist;
use crate::trace::TechniqueId;

#[derive(Debug)]
struct GridValue {
    side: Side,
    houses: HouseSet,
}

pub(super) fn value(geometry: &Geometry) -> Value {
    Value::from_object(GridValue { side: geometry.side(), houses: geometry.houses() })
}

impl Object for GridValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let is_jigsaw = self.houses.meets(HouseKind::Region.houses());
        Some(match key.as_str()? {
            "side" => self.side.get().into(),
            "kinds" => kinds(self.houses).collect(),
            "blocks" => if is_jigsaw { "regions" } else { "boxes" }.into(),
            _ => return None,
        })
    }
}

/// What a technique is, with this grid's houses where its lesson speaks of the classic ones.
pub(crate) fn gist_on(id: &TechniqueId, geometry: &Geometry) -> Option<String> {
    let kinds = Vec::from_iter(kinds(geometry.houses()));
    let gist = ["and", "or"].into_iter().fold(gist(id)?, |gist, word| {
        gist.replace(&format!("row, column {word} box"), &series(&kinds, word))
    });
    Some(match geometry.has_kind(HouseKind::Region) {
        true => gist.replace("boxes", "regions").replace("box", "region"),
        false => gist,
    })
}

fn kinds(houses: HouseSet) -> impl Iterator<Item = &'static str> {
    HouseKind::ALL.into_iter().filter(move |kind| houses.meets(kind.houses())).map(HouseKind::name)
}

/// A house, and where it lies if its number would mean little to a reader.
pub(super) fn located(state: &State, &HouseValue(house): &HouseValue) -> String {
    let grid = state.lookup("grid");
    let side = grid.as_ref().and_then(Value::downcast_object_ref::<GridValue>).map(|it| it.side);
    match house.kind() {
        HouseKind::Box => {
            let shape = side.unwrap_or_default().box_shape();
            shape.map_or_else(|| house.to_string(), |it| placed(house, it.wide, it.tall))
        }
        HouseKind::Window => placed(house, 2, 2),
        HouseKind::Region => format!("the region marked {}", house.label()),
        _ => house.in_a_sentence().to_owned(),
    }
}

/// One of some houses that lie so many down and across.
fn placed(house: House, down: usize, across: usize) -> String {
    let rows: &[&str] = match down {
        2 => &["top", "bottom"],
        3 => &["top", "middle", "bottom"],
        _ => &["top", "upper middle", "lower middle", "bottom"],
    };
    let columns: &[&str] =
        if across == 2 { &["left", "right"] } else { &["left", "middle", "right"] };
    let at = house.number() - 1;
    match (rows.get(at / across), columns[at % across]) {
        (Some(&"middle"), "middle") => format!("{house} (centre)"),
        (Some(row), column) => format!("{house} ({row} {column})"),
        (None, _) => house.to_string(),
    }
}
