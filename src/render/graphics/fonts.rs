//! The built-in font and the caller's, and which of them sets each character.

use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, Permissions};

use crate::draw::Weight;
use crate::layout::Measure;
use crate::sorting::SharedSort;

/// A TrueType or OpenType font, for the words of a PDF or a picture. Of a collection it is the first.
#[derive(Clone)]
pub struct Font(Arc<[u8]>);

/// Why a font cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// It is some other file, or is damaged.
    #[error("it is not a TrueType or OpenType font (.ttf, .otf or .ttc), or it is damaged")]
    Unreadable,
    /// Its letters are bitmaps, or outlines of a kind that a PDF cannot hold.
    #[error("it has no outlines that a PDF can hold; choose a plain, static font")]
    NoOutlines,
    /// Its maker forbids embedding it.
    #[error("its licence forbids embedding it in a document")]
    Restricted,
}

impl Font {
    /// Takes the bytes of a font's file.
    ///
    /// # Errors
    ///
    /// If it cannot be embedded.
    pub fn new(file: impl Into<Arc<[u8]>>) -> Result<Self, FontError> {
        let file: Arc<[u8]> = file.into();
        let face = Face::parse(&file, 0).map_err(|_| FontError::Unreadable)?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(FontError::NoOutlines);
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(FontError::Restricted);
        }
        subsetter::subset(&file, 0, &GlyphRemapper::new()).map_err(|_| FontError::Unreadable)?;
        Ok(Self(file))
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes)", self.0.len())
    }
}

/// A face's place among the [`Fonts`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct FaceId(pub usize);

#[derive(Debug, Clone, Copy)]
pub(super) struct Glyph {
    pub face: FaceId,
    /// Zero for the box that stands for a missing letter.
    pub id: GlyphId,
    pub character: char,
    /// In sizes of the type.
    pub advance: f64,
    /// Whether it should be bold, though its face is not.
    pub needs_weight: bool,
}

/// What a character is part of. Grids keep the built-in font, whose digits fit their cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Use {
    Grid,
    Words,
}

const BUILT_IN: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
/// The height of the built-in font's digits, in sizes of the type.
pub(super) const DIGIT_HEIGHT: f64 = 0.714;

pub(crate) struct Fonts<'a> {
    /// The built-in ones, and then the caller's.
    faces: Vec<Face<'a>>,
    chosen: RefCell<FxHashMap<(char, Weight, Use), Glyph>>,
}

impl<'a> Fonts<'a> {
    pub fn new(supplied: &'a [Font]) -> Self {
        let files = BUILT_IN.into_iter().chain(supplied.iter().map(|font| &*font.0));
        let faces =
            files.map(|file| Face::parse(file, 0).expect("a font is checked when it is made"));
        Self { faces: faces.collect(), chosen: RefCell::default() }
    }

    pub(super) fn face(&self, FaceId(index): FaceId) -> &Face<'a> {
        &self.faces[index]
    }

    pub(super) fn glyph(&self, character: char, weight: Weight, purpose: Use) -> Glyph {
        let character = if character.is_whitespace() { ' ' } else { character };
        let mut chosen = self.chosen.borrow_mut();
        *chosen
            .entry((character, weight, purpose))
            .or_insert_with(|| self.choose(character, weight, purpose))
    }

    /// The caller's fonts come first, and among them those of the right weight.
    fn choose(&self, character: char, weight: Weight, purpose: Use) -> Glyph {
        const LIGHTEST_BOLD: u16 = 600;
        let is_bold = weight == Weight::Bold;
        let is_heavy = |id| self.face(id).weight().to_number() >= LIGHTEST_BOLD;
        let supplied =
            (BUILT_IN.len()..self.faces.len()).filter(|_| purpose == Use::Words).map(FaceId);
        let (suited, others): (Vec<_>, Vec<_>) = supplied.partition(|&id| is_heavy(id) == is_bold);
        let built_in = FaceId(is_bold.into());
        let in_face =
            |face| Some((face, self.face(face).glyph_index(character).filter(|id| id.0 != 0)?));
        let found = [suited, others, vec![built_in]].concat().into_iter().find_map(in_face);
        let (face, id) = found.unwrap_or((built_in, GlyphId(0)));
        let advance = self.face(face).glyph_hor_advance(id).unwrap_or_default();
        Glyph {
            face,
            id,
            character,
            needs_weight: is_bold && !is_heavy(face),
            advance: f64::from(advance) / f64::from(self.face(face).units_per_em()),
        }
    }

    /// What is amiss with the characters that have been set.
    pub fn warnings(&self) -> Vec<String> {
        let chosen = self.chosen.borrow();
        let named = |is_meant: &dyn Fn(&Glyph) -> bool| {
            const MOST_NAMED: usize = 20;
            let mut all: Vec<_> =
                chosen.values().filter(|it| is_meant(it)).map(|it| it.character).collect();
            all.order_by(Ord::cmp);
            all.dedup();
            let names =
                all.iter().take(MOST_NAMED).map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
            let more =
                (all.len() > MOST_NAMED).then(|| format!("and {} more", all.len() - MOST_NAMED));
            Some(names.chain(more).collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
        };
        let missing = named(&|glyph| glyph.id.0 == 0).map(|list| {
            format!(
                "The font lacks {list}, and prints a box for each. --font FILE supplies another."
            )
        });
        let unshaped = named(&|glyph| needs_shaping(glyph.character)).map(|list| {
            format!(
                "Letters are set one by one from the left, which is wrong for {list}. \
                 The HTML of `print` sets them rightly."
            )
        });
        missing.into_iter().chain(unshaped).collect()
    }
}

/// Whether it is of a script that runs from the right, or joins or reorders its letters.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

impl Measure for Fonts<'_> {
    fn advance(&self, character: char, weight: Weight) -> f64 {
        self.glyph(character, weight, Use::Words).advance
    }
}
