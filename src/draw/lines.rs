//! The empty grid: its lines and walls, and what shows its diagonals and extra houses.

use std::fmt::Write;

use super::contour::contour;
use super::paths::{CELL, width_of};
use super::{Colour, Finish, Outline, Palette, Pen};
use crate::board::{Cell, Geometry, House, HouseKind, HouseSet};

/// The opacity of a grey window where a step shades houses too.
const FAINT_SHADE: f64 = 0.55;

/// From the bottom up. A page recolours them by their classes.
pub(super) fn empty_grid(geometry: &Geometry, finish: &Finish) -> Vec<Outline> {
    let width = width_of(geometry.side());
    let border = format!("M0 0h{width}v{width}H0z");
    let mut all = vec![outline("paper", border.clone(), Pen::solid(Colour::Paper))];
    let shaded = shaded_houses(geometry, finish);
    all.extend(shaded.iter().map(|(path, pen)| outline("shade", path.clone(), *pen)));
    for diagonal in geometry.houses_of_kind(HouseKind::Diagonal) {
        let (near, far) = (2, width - 2);
        let (from, to) = if diagonal == House::FALLING { (near, far) } else { (far, near) };
        // A fine line would seem to strike out the pencil marks that it passes.
        let band = Pen::line(Colour::Line, 4.0);
        all.push(outline("rules diagonal", format!("M{near} {from}L{far} {to}"), band));
    }
    // The edges go over all the shades, to show where two houses overlap.
    let edge = if finish.palette == Palette::Colour { Colour::Shade } else { Colour::Soft };
    let edge = Pen::line(edge, finish.rule_width);
    all.extend(shaded.into_iter().map(|(path, _)| outline("edge", path, edge)));
    let pen = Pen::line(finish.rule_colour, finish.rule_width);
    all.push(outline("rules", lines(geometry, &|_, _| true), pen));

    let walls = lines(geometry, &|one, other| geometry.block_of(one) != geometry.block_of(other));
    let pen = Pen::line(Colour::Ink, finish.wall_width);
    // Square ends would leave a notch wherever a wall turns.
    let pen = if geometry.has_kind(HouseKind::Region) { pen.round() } else { pen };
    all.push(outline("box-rules", border + &walls, pen));
    all
}

fn outline(class: &str, path: String, pen: Pen) -> Outline {
    Outline { class: class.to_owned(), path, pen }
}

/// Each stands a little inside its cells, and further if it shares any with an earlier one.
fn shaded_houses(geometry: &Geometry, finish: &Finish) -> Vec<(String, Pen)> {
    // A wash suits a dark page too, and a solid grey suits a press.
    let opacity = match finish.palette {
        Palette::Colour => 0.22,
        Palette::BlackAndWhite if finish.has_faint_shade => FAINT_SHADE,
        Palette::BlackAndWhite => 1.0,
    };
    let mut earlier = HouseSet::EMPTY;
    let shade = |house| {
        let cells = geometry.cells(house);
        let inset = if cells.meets(geometry.cells_in(earlier)) { 4 } else { 2 };
        earlier.insert(house);
        (contour(cells, inset), Pen::default().washed(Colour::Shade, opacity))
    };
    let kinds = HouseKind::Window.houses() | HouseKind::Extra.houses();
    (geometry.houses() & kinds).iter().map(shade).collect()
}

/// The inner lines, wherever they part two such cells.
fn lines(geometry: &Geometry, are_parted: &dyn Fn(Cell, Cell) -> bool) -> String {
    let (side, mut path) = (geometry.side().get(), String::new());
    for (line, is_upright) in (1..side).flat_map(|line| [(line, true), (line, false)]) {
        let cell = |line, along| match is_upright {
            true => Cell::at(along, line),
            false => Cell::at(line, along),
        };
        let mut start = 0;
        for end in
            (0..=side).filter(|&it| it == side || !are_parted(cell(line - 1, it), cell(line, it)))
        {
            let [at, from, length] = [line, start, end - start].map(|cells| cells as i32 * CELL);
            let _ = match is_upright {
                _ if length == 0 => Ok(()),
                true => write!(path, "M{at} {from}v{length}"),
                false => write!(path, "M{from} {at}h{length}"),
            };
            start = end + 1;
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::drawing::Drawing;
    use crate::draw::samples::of_kind;
    use crate::draw::{Board, Highlight, Ink, Layers, Shape};

    fn paths(kind: &str, class: &str) -> Vec<String> {
        let all = empty_grid(of_kind(kind).rules(), &Finish::on_screen());
        all.into_iter().filter(|it| it.class == class).map(|it| it.path).collect()
    }

    #[test]
    fn walls_part_the_boxes_or_the_regions() {
        assert_eq!(paths("6x6", "box-rules"), ["M0 0h216v216H0zM0 72h216M108 0v216M0 144h216"]);
        // Its first row is AAAAB, and its second ACBBB.
        assert!(paths("5x5 jigsaw", "box-rules")[0].contains("M36 36v36M36 108v36M36 36h108"));
    }

    #[test]
    fn in_grey_a_window_gives_way_to_where_a_step_looks() {
        let puzzle = of_kind("windoku");
        let bare = Board::new("", puzzle.rules(), puzzle.givens(), puzzle.givens());
        let finish = Finish::on_paper(Palette::BlackAndWhite, 200.0, None);
        let shade = |drawing: &Drawing| drawing.grid[1].pen.fill.unwrap().opacity;
        assert_eq!(shade(&bare.drawing(&finish)), 1.0);

        let look = Highlight {
            ink: Ink::House,
            shape: Shape::House(puzzle.rules().block_of(Cell::at(0, 0))),
            case: None,
        };
        let step = Board { layers: Layers::of(puzzle.rules(), &[look]), ..bare }.drawing(&finish);
        assert_eq!(shade(&step), FAINT_SHADE);
        assert!(step.highlights[0].pen.stroke.unwrap().width > finish.wall_width);
    }

    #[test]
    fn diagonals_and_windows_are_drawn_only_where_they_are_houses() {
        assert_eq!(paths("X", "rules diagonal"), ["M2 2L322 322", "M2 322L322 2"]);
        assert_eq!(paths("windoku", "shade")[1], "M182 38H286V142H182z");
        assert!(paths("X", "shade").is_empty() && paths("windoku", "rules diagonal").is_empty());
    }
}
