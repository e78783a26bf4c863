//! The icon on a home screen: a question mark, made of a grid's cells.

use png::{ColorType, Encoder, EncodingError};

/// The middle of a grid of 13 by 13, so that a round mask cuts nothing off.
const MARK: [&[u8; 7]; 7] =
    [b"..###..", b".#...#.", b".....#.", b"....#..", b"...#...", b".......", b"...#..."];
const MARGIN: usize = 3;
const CELLS: usize = MARK.len() + 2 * MARGIN;

const MARKED: [u8; 3] = [0xff, 0xff, 0xff];
const BLANK: [u8; 3] = [0x15, 0x53, 0xb5];
const RULE: [u8; 3] = [0x10, 0x42, 0x92];

fn colour(x: usize, y: usize, size: usize) -> [u8; 3] {
    let is_on_rule = |at: usize| at * CELLS % size < size / 10;
    let place = |at: usize| (at * CELLS / size).checked_sub(MARGIN);
    let cell = place(y).zip(place(x)).and_then(|(row, column)| MARK.get(row)?.get(column));
    match cell {
        _ if is_on_rule(x) || is_on_rule(y) => RULE,
        Some(b'#') => MARKED,
        _ => BLANK,
    }
}

pub fn png(size: u32) -> Result<Vec<u8>, EncodingError> {
    let side = size as usize;
    let pixels: Vec<u8> =
        (0..side * side).flat_map(|at| colour(at % side, at / side, side)).collect();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, size, size);
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}
