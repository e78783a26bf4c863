//! Embeds in a PDF just the glyphs that it uses, with the characters that they stand for.

use std::mem;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, name_id};

use super::fonts::{FaceId, Glyph};
use super::pdf::File;
use super::{FontError, Fonts};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) fn resource_name(FaceId(index): FaceId) -> String {
    format!("F{index}")
}

/// For each face in turn.
#[derive(Default)]
pub(super) struct Subsets(Vec<Option<Subset>>);

struct Subset {
    renumbering: GlyphRemapper,
    /// Each with its code.
    glyphs: Vec<(u16, Glyph)>,
    has_box: bool,
}

impl Subsets {
    /// What the pages call the glyph.
    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let FaceId(face) = glyph.face;
        self.0.resize_with(self.0.len().max(face + 1), || None);
        let new =
            || Subset { renumbering: GlyphRemapper::new(), glyphs: Vec::new(), has_box: false };
        let subset = self.0[face].get_or_insert_with(new);
        let known = subset.renumbering.num_gids();
        let code = subset.renumbering.remap(glyph.id.0);
        // The box for a missing letter has its code from the start.
        if code == known || code == 0 && !mem::replace(&mut subset.has_box, true) {
            subset.glyphs.push((code, *glyph));
        }
        code
    }

    pub fn embed(&self, fonts: &Fonts, file: &mut File) -> Result<Vec<(FaceId, Ref)>, FontError> {
        let used = (0..).map(FaceId).zip(&self.0).filter_map(|(id, it)| Some((id, it.as_ref()?)));
        used.map(|(id, subset)| Ok((id, subset.embed(fonts.face(id), file)?))).collect()
    }
}

impl Subset {
    /// Six capitals that tell this subset from others, and then the font's own name.
    fn name(&self, face: &Face) -> String {
        let mut sum = flate2::Crc::new();
        self.renumbering.remapped_gids().for_each(|id| sum.update(&id.to_be_bytes()));
        let tag = (0..6).map(|place| char::from(b'A' + (sum.sum() / 26_u32.pow(place) % 26) as u8));
        let own = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let own =
            own.into_iter().find_map(|name| name.to_string()).unwrap_or_else(|| "Font".into());
        format!("{}+{own}", String::from_iter(tag))
    }

    fn embed(&self, face: &Face, file: &mut File) -> Result<Ref, FontError> {
        let program = subsetter::subset(face.raw_face().data, 0, &self.renumbering);
        let (program, is_true_type) =
            (program.map_err(|_| FontError::Unreadable)?, face.tables().glyf.is_some());
        let program = file.add_stream(&program, &|stream| {
            match is_true_type {
                true => stream.pair(Name(b"Length1"), program.len() as i32),
                false => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
            };
        });
        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for &(code, glyph) in &self.glyphs {
            characters
                .pair(code, if code == 0 { char::REPLACEMENT_CHARACTER } else { glyph.character });
        }
        let characters = file.add_stream(&characters.finish(), &|_| {});

        let (name, [font, glyphs, descriptor]) = (self.name(face), [(); 3].map(|()| file.new_id()));
        let name = Name(name.as_bytes());
        let mut whole = file.pdf.type0_font(font);
        whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
        whole.descendant_font(glyphs).to_unicode(characters);
        whole.finish();

        let mut inner = file.pdf.cid_font(glyphs);
        inner.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match is_true_type {
            true => inner.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
            false => inner.subtype(CidFontType::Type0),
        };
        let mut widths = inner.widths();
        for &(code, glyph) in &self.glyphs {
            widths.same(code, code, (glyph.advance * 1000.0) as f32);
        }
        widths.finish();
        inner.finish();

        /// A PDF must give the width of a stem, though only a substitute font would need it.
        const USUAL_STEM: f32 = 80.0;
        let units = |length: i16| f32::from(length) * 1000.0 / f32::from(face.units_per_em());
        let bounds = face.global_bounding_box();
        let mut about = file.pdf.font_descriptor(descriptor);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .italic_angle(face.italic_angle())
            .stem_v(USUAL_STEM);
        about.bbox(Rect::new(
            units(bounds.x_min),
            units(bounds.y_min),
            units(bounds.x_max),
            units(bounds.y_max),
        ));
        about.ascent(units(face.ascender())).descent(units(face.descender()));
        about.cap_height(units(face.capital_height().unwrap_or(face.ascender())));
        if is_true_type {
            about.font_file2(program)
        } else {
            about.font_file3(program)
        };
        Ok(font)
    }
}
