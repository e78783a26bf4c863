use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file(*name, options).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The same workbook, with the first of this XML in each part replaced.
fn repacked(workbook: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let part = |index| {
        let file = archive.by_index(index).unwrap();
        let name = file.enclosed_name().unwrap().display().to_string();
        (name, std::io::read_to_string(file).unwrap().replacen(old, new, 1))
    };
    let count = zip::ZipArchive::new(Cursor::new(workbook)).unwrap().len();
    let parts: Vec<_> = (0..count).map(part).collect();
    zipped(&Vec::from_iter(parts.iter().map(|(name, content)| (&**name, &**content))))
}

/// A workbook of these sheets, each given as comma-separated text.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            for (column, field) in (0..).zip(line.split(',')).filter(|(_, f)| !f.is_empty()) {
                match field.parse::<f64>() {
                    Ok(number) if field.len() < 20 => sheet.write(row, column, number),
                    _ => sheet.write(row, column, field),
                }
                .unwrap();
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn ods_of_tables(tables: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:document-content>{tables}</office:document-content>")),
    ])
}

fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |field: &str| match field.parse::<f64>() {
        _ if field.is_empty() => "<table:table-cell/>".to_owned(),
        Ok(_) if field.len() < 20 => format!("<table:table-cell office:value='{field}'/>"),
        _ => format!(
            "<table:table-cell office:value-type='string'><text:p>{field}</text:p></table:table-cell>"
        ),
    };
    let row = |line: &str| {
        let cells: String = line.split(',').map(cell).collect();
        format!(
            "<table:table-row>{cells}<table:table-cell table:number-columns-repeated='16000'/></table:table-row>"
        )
    };
    let table = |(name, text): &(&str, &str)| {
        format!(
            "<table:table table:name='{name}'>{}</table:table>",
            text.lines().map(row).collect::<String>()
        )
    };
    ods_of_tables(&sheets.iter().map(table).collect::<String>())
}

#[test]
fn sheets_hold_tables_and_grids() {
    let table = format!("My book\n\nid,puzzle,solution\n1,{PUZZLE},{SOLUTION}\n2,4.3E+78\n3\n");
    let indented: String = spread(OTHER, ",", "").lines().map(|row| format!(",,{row}\n")).collect();
    let grids = format!("{}\nTuesday\n{indented}", spread(PUZZLE, ",", ""));
    let sheets = [("Notes", "Made in May"), ("Book", &table), ("Grids", &grids)];
    for workbook in [xlsx(&sheets), ods(&sheets)] {
        let destroyed = "sheet \"Book\", line 5 has \"4.3E+78\"; a spreadsheet took the grid for a \
                         number and destroyed it, so enter it again as text";
        let missing = "sheet \"Book\", line 6 has no puzzle; a puzzle has 81 cells";
        assert_eq!(read(&workbook), [PUZZLE, destroyed, missing, PUZZLE, OTHER]);
        assert_eq!(columns(&workbook).unwrap(), ["id", "solution"]);
        let entries = entries(&workbook);
        assert_eq!(fields(&entries[0]), [("id", "1"), ("solution", SOLUTION)]);
        assert_eq!((entries[4].sheet.as_deref(), entries[4].line), (Some("Grids"), 12));
    }
}

#[test]
fn a_grid_on_a_sheet_may_have_any_row_empty() {
    for row in 0..9 {
        let mut grid = OTHER.to_owned();
        grid.replace_range(row * 9..row * 9 + 9, ".........");
        assert_eq!(read(xlsx(&[("Grid", &spread(&grid, ",", ""))])), [grid]);
    }
}

#[test]
fn a_distant_cell_costs_no_memory() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, PUZZLE).unwrap().write(1_048_575, 16_383, "End").unwrap();
    assert_eq!(read(workbook.save_to_buffer().unwrap()), [PUZZLE]);
}

#[test]
fn workbooks_that_unfold_too_far_are_refused() {
    let repeated = |rows: usize, columns: usize, text: &str| {
        ods_of_tables(&format!(
            "<table:table table:name='A'><table:table-row table:number-rows-repeated='{rows}'>\
             <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
             <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"
        ))
    };
    let too_large = "the unpacked workbook is over the limit of 128 MB";
    for (workbook, message) in [
        (
            repeated(1_000_000, 16_000, "a"),
            "it holds more than the limit of 2000000 cells in a workbook",
        ),
        (repeated(1_000, 100, &"a".repeat(10_000)), too_large),
        (ods_of_tables(&" ".repeat(130_000_000)), too_large),
        (ods_of_tables(&"<a>".repeat(200_000)), "its tags are nested deeper than the limit of 128"),
    ] {
        assert_eq!(refusal(&workbook[..]), message);
    }
}

#[test]
fn other_archives_and_broken_ones_are_refused() {
    assert!(refusal(&zipped(&[("a.txt", PUZZLE)])[..]).starts_with("it is a zip archive"));
    let workbook = xlsx(&[("Book", PUZZLE)]);
    assert!(refusal(&workbook[..workbook.len() / 2]).starts_with("the workbook is damaged"));
}

#[test]
fn a_formula_with_no_stored_value_is_no_blank() {
    let grid = spread(PUZZLE, ",", "");
    let with_formula = |cell: &str| {
        let table = format!("<table:table-cell table:formula='of:={cell}'/>");
        repacked(&ods(&[("Grid", &grid)]), "<table:table-cell office:value='8'/>", &table)
    };
    let uncalculated = repacked(&xlsx(&[("Grid", &grid)]), "<v>8</v>", "<f>4*2</f>");
    for workbook in [uncalculated, with_formula("4*2")] {
        assert_unreadable(workbook, "has a formula with no stored value");
    }
    let calculated = repacked(&xlsx(&[("Grid", &grid)]), "<v>8</v>", "<f>4*2</f><v>8</v>");
    assert_eq!(read(calculated), [PUZZLE]);
    let emptied = repacked(&xlsx(&[("Grid", &grid)]), "><v>8</v>", " t=\"str\"><f>B2</f><v></v>");
    for workbook in [emptied, with_formula("IF(1;&quot;&quot;)")] {
        assert_eq!(read(workbook), [PUZZLE.replacen('8', ".", 1)]);
    }
}

#[test]
fn a_time_is_carried_as_a_clock_shows_it() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let clock = rust_xlsxwriter::Format::new().set_num_format("mm:ss");
    let sheet = workbook.add_worksheet().write_row(0, 0, ["puzzle", "time"]).unwrap();
    sheet.write(1, 0, PUZZLE).unwrap().write_with_format(1, 1, 754.0 / 86_400.0, &clock).unwrap();
    let table = ods(&[("Book", &format!("puzzle,time\n{PUZZLE},1"))]);
    let timed = repacked(&table, "office:value='1'", "office:time-value='PT00H12M34S'");
    for workbook in [workbook.save_to_buffer().unwrap(), timed] {
        assert_eq!(fields(&entries(workbook)[0]), [("time", "00:12:34")]);
    }
}
