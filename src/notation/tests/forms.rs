//! Each form as it is really saved.

use super::round_trip::plain_forms;
use super::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn line_ends_encodings_and_titles_change_nothing() {
    for form in plain_forms(PUZZLE) {
        let titled = format!("Café puzzles, week 12\n2020-12-25\n\n{form}\n\n");
        let mut saved = vec![
            form.replace('\n', "\r\n").into_bytes(),
            form.replace('\n', "\r").into_bytes(),
            form.replace('\n', "\n\n").into_bytes(),
            form.trim_end_matches('\n').into(),
            format!("\u{feff}{form}").into_bytes(),
            utf16(&format!("\u{feff}{form}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{form}"), u16::to_be_bytes),
            utf16(&form, u16::to_le_bytes),
            titled.clone().into_bytes(),
            format!("```text\n{form}```\n").into_bytes(),
        ];
        if form.is_ascii() {
            saved.push(encoding_rs::WINDOWS_1252.encode(&titled.replace("...", "…")).0.into());
            saved.push(form.replace(' ', "\u{a0}").into_bytes());
        }
        if !form.contains("sudokuexchange") && !form.contains("null") {
            saved.push(form.to_uppercase().into_bytes());
        }
        for bytes in saved {
            assert_eq!(read(&bytes), [PUZZLE], "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn full_width_digits_are_digits() {
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).unwrap();
    assert_eq!(read(PUZZLE.chars().map(wide).collect::<String>()), [PUZZLE]);
}

#[test]
fn text_around_a_puzzle_is_carried_only_if_there_is_some() {
    let text = format!("a7 {PUZZLE} # hard, they say\n{OTHER}\n");
    assert_eq!(columns(&text).unwrap(), ["label", "comment"]);
    assert_eq!(fields(&entries(&text)[0]), [("label", "a7"), ("comment", "hard, they say")]);
    assert_eq!(columns(PUZZLE), Some(Vec::new()));
}

#[test]
fn a_solution_is_an_answer_and_no_second_puzzle() {
    for text in [
        format!("{PUZZLE}:1:{SOLUTION}"),
        format!("{SOLUTION} {PUZZLE}"),
        format!("{SOLUTION},{PUZZLE}"),
        format!("{PUZZLE}\nSolution:\n{}", spread(SOLUTION, " ", "")),
        format!(r#"{{"solution": {:?}, "puzzle": "{PUZZLE}"}}"#, rows(SOLUTION)),
    ] {
        assert_eq!(read(&text), [PUZZLE]);
        assert_eq!(answer(&entries(&text)[0]).as_deref(), Some(SOLUTION), "{text}");
    }
}

#[test]
fn a_lone_digit_that_a_peer_still_lists_is_not_placed() {
    let game = game(&open_marks(PUZZLE));
    assert_eq!(game.puzzle.clues(), 0);
    assert_eq!(game.puzzle.candidates().unwrap().to_string(), open_marks(PUZZLE));
}

#[test]
fn a_spreadsheet_grid_may_be_ragged_or_indented() {
    let grid = spread(PUZZLE, ",", "");
    let changed = |change: fn(&str) -> String| grid.lines().map(change).collect::<String>();
    assert_eq!(read(changed(|row| format!("{}\n", row.trim_end_matches(',')))), [PUZZLE]);
    assert_eq!(read(changed(|row| format!(",,,{row},\n"))), [PUZZLE]);
    assert_eq!(read(format!("Monday,,,,,,,,\n,,,,,,,,\n{grid},,,,,,,,\n")), [PUZZLE]);
}

#[test]
fn long_files_of_grids_keep_their_places() {
    for gap in ["", "\n"] {
        let pair = spread(PUZZLE, "", ".") + gap + &spread(OTHER, "", ".") + gap;
        assert_eq!(read(pair.repeat(150)), [PUZZLE, OTHER].repeat(150));
    }
}

#[test]
fn json_records_are_found_inside_wrappers() {
    let text = format!(
        "{{\"name\": \"Week 1\", \"puzzles\": [\n{{\"id\": 1, \"grid\": \"{PUZZLE}\"}},\n\
         {{\"tags\": [\"a\"], \"grid\": \"{OTHER}\"}}\n]}}"
    );
    assert_eq!(read(&text), [PUZZLE, OTHER]);
    assert_eq!(columns(&text).unwrap(), ["id", "tags"]);
    assert_eq!(entries(&text)[1].line, 3);
    assert_eq!(read(text.replace("\"}", "\",}")), [PUZZLE, OTHER]);
    assert_eq!(columns(format!("{{\"puzzle\": \"{PUZZLE}\"}}\n").repeat(2)), None);
}
