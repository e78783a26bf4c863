//! A picture as an SVG file. Its letters are outlines, so that it looks the same in any program.

use std::fmt::Write;

use minijinja::HtmlEscape;
use zeno::Command;

use super::canvas::{Canvas, paint};
use super::{Fonts, MAKER};
use crate::board::Grid;
use crate::draw::{Colour, Palette, Pen, Rounded};
use crate::layout::Document;

pub(crate) fn svg(document: &Document, fonts: &Fonts) -> String {
    let (width, height) = (Rounded(document.width), Rounded(document.height));
    let givens: String = document.givens.iter().map(Grid::to_string).collect();
    let opening = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" data-maker=\"{MAKER}\" \
         data-givens=\"{givens}\" width=\"{width}pt\" \
         height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n\
         <title>{}</title>\n<desc>{}</desc>\n<path d=\"M0 0H{width}V{height}H0z\"{}/>\n",
        HtmlEscape(&document.title),
        HtmlEscape(document.description.as_deref().unwrap_or_default().trim_end()),
        Pen::solid(Colour::Paper).attributes(document.palette),
    );
    let mut canvas = Svg { text: opening, palette: document.palette };
    paint(&document.pages[0], fonts, &mut canvas);
    canvas.text + "</svg>\n"
}

struct Svg {
    text: String,
    palette: Palette,
}

impl Canvas for Svg {
    fn path(&mut self, path: &[Command], pen: &Pen) {
        self.text += "<path d=\"";
        for command in path {
            let (letter, points) = match *command {
                Command::MoveTo(to) => ('M', &[to][..]),
                Command::LineTo(to) => ('L', &[to][..]),
                Command::QuadTo(bend, to) => ('Q', &[bend, to][..]),
                Command::CurveTo(first, second, to) => ('C', &[first, second, to][..]),
                Command::Close => ('z', &[][..]),
            };
            self.text.push(letter);
            for (index, point) in points.iter().enumerate() {
                let gap = if index == 0 { "" } else { " " };
                let _ = write!(
                    self.text,
                    "{gap}{} {}",
                    Rounded(point.x.into()),
                    Rounded(point.y.into())
                );
            }
        }
        let _ = writeln!(self.text, "\"{}/>", pen.attributes(self.palette));
    }
}
