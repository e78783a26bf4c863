//! A picture as a PNG file.

use png::{ColorType, Encoder, EncodingError, Filter, PixelDimensions, Unit};
use zeno::{Cap, Command, Fill, Join, Mask, Stroke, Style, Transform};

use super::canvas::{Canvas, paint};
use super::{Fonts, MAKER};
use crate::board::Grid;
use crate::draw::{Colour, Paint, Palette, Pen};
use crate::layout::Document;

/// So many pixels wide.
pub(crate) fn png(document: &Document, fonts: &Fonts, width: u32) -> Vec<u8> {
    let (palette, scale) = (document.palette, f64::from(width) / document.width);
    let height = (document.height * scale).round() as u32;
    let colour_type =
        if palette == Palette::Colour { ColorType::Rgb } else { ColorType::Grayscale };
    let paper = &palette.rgb(Colour::Paper)[..colour_type.samples()];
    let samples = paper.repeat(width as usize * height as usize);
    let mut raster = Raster { samples, width, height, colour_type, scale, palette };
    paint(&document.pages[0], fonts, &mut raster);
    raster.encode(document).expect("the samples fit the header, and memory takes any write")
}

struct Raster {
    samples: Vec<u8>,
    width: u32,
    height: u32,
    colour_type: ColorType,
    /// Pixels to the point.
    scale: f64,
    palette: Palette,
}

impl Raster {
    fn encode(&self, document: &Document) -> Result<Vec<u8>, EncodingError> {
        const POINTS_TO_A_METRE: f64 = 72.0 / 0.0254;
        let (mut file, density) = (Vec::new(), (self.scale * POINTS_TO_A_METRE).round() as u32);
        let mut encoder = Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(self.colour_type);
        encoder.set_filter(Filter::NoFilter);
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: density,
            yppu: density,
            unit: Unit::Meter,
        }));
        encoder.add_text_chunk("Software".into(), MAKER.into())?;
        encoder.add_text_chunk(
            "Source".into(),
            document.givens.iter().map(Grid::to_string).collect(),
        )?;
        encoder.add_itxt_chunk("Title".into(), document.title.clone())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.samples)?;
        writer.finish()?;
        Ok(file)
    }

    fn cover(&mut self, path: &[Command], style: Style, Paint { colour, opacity }: Paint) {
        let (mask, area) = Mask::new(path).style(style).render();
        let (ink, channels) = (self.palette.rgb(colour), self.colour_type.samples());
        let rows = (area.top..).zip(mask.chunks(area.width.max(1) as usize));
        for (y, row) in rows.filter(|(y, _)| (0..self.height as i32).contains(y)) {
            let is_inked =
                |&(x, &cover): &(i32, &u8)| cover > 0 && (0..self.width as i32).contains(&x);
            for (x, &cover) in (area.left..).zip(row).filter(is_inked) {
                let first = (y as usize * self.width as usize + x as usize) * channels;
                let share = f64::from(cover) / 255.0 * opacity;
                for (sample, ink) in self.samples[first..first + channels].iter_mut().zip(ink) {
                    *sample =
                        (f64::from(*sample) * (1.0 - share) + f64::from(ink) * share + 0.5) as u8;
                }
            }
        }
    }
}

impl Canvas for Raster {
    fn path(&mut self, path: &[Command], pen: &Pen) {
        let enlarging = Transform::scale(self.scale as f32, self.scale as f32);
        let path: Vec<_> = path.iter().map(|command| command.transform(&enlarging)).collect();
        let Pen { fill, stroke } = pen.scaled(self.scale);
        if let Some(paint) = fill {
            self.cover(&path, Fill::NonZero.into(), paint);
        }
        if let Some(stroke) = stroke {
            let dashes: Vec<f32> =
                stroke.dashes.into_iter().flatten().map(|it| it as f32).collect();
            let mut style = Stroke::new(stroke.width as f32);
            style.dash(&dashes, 0.0);
            if stroke.is_round {
                style.cap(Cap::Round).join(Join::Round);
            }
            self.cover(&path, style.into(), stroke.paint);
        }
    }
}
