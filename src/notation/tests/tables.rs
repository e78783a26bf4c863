use super::*;

#[test]
fn other_columns_are_carried_under_any_delimiter() {
    for delimiter in [",", ";", "\t", "|"] {
        let text = format!(
            "My book~~~~\n\nID~Answer~~Puzzle~ID\n7~{SOLUTION}~\"two\n\"\"lines\"\"\"~{PUZZLE}~'=1\n~~~~\n8~~~{OTHER}~\n"
        )
        .replace('~', delimiter);
        assert_eq!(read(&text), [PUZZLE, OTHER]);
        let entries = entries(&text);
        assert_eq!(
            fields(&entries[0]),
            [("ID", "7"), ("Answer", SOLUTION), ("column_3", "two\n\"lines\""), ("ID_5", "=1")]
        );
        assert_eq!((answer(&entries[0]).as_deref(), answer(&entries[1])), (Some(SOLUTION), None));
        assert_eq!((entries[0].line, entries[1].line), (4, 7));
    }
}

#[test]
fn a_table_needs_no_header() {
    let text = format!("1,{},easy\n2,{PUZZLE},hard\n", &PUZZLE[1..]);
    assert_eq!(read(&text), ["line 1 has 80 cells; a puzzle has 81", PUZZLE]);
    assert_eq!(columns(&text).unwrap(), ["column_1", "column_3"]);
}

#[test]
fn a_stray_quote_swallows_no_row() {
    let text = format!("puzzle,title\n{PUZZLE},\"Open\n{OTHER},Plain\n{PUZZLE},\"Open too\n");
    assert_eq!(read(text), [PUZZLE, OTHER, PUZZLE]);
}

#[test]
fn a_damaged_row_keeps_its_fields() {
    let zeros = OTHER.replace('.', "0");
    for (puzzle, message) in [
        ("", "line 2 has no puzzle; a puzzle has 81 cells"),
        ("to do", "line 2 has \"to do\"; a puzzle has 81 cells"),
        (
            "9.1E+76",
            "line 2 has \"9.1E+76\"; a spreadsheet took the grid for a number and destroyed it, so enter it again as text",
        ),
        (
            &zeros[4..],
            "line 2 has 77 cells; a puzzle has 81 (a spreadsheet that takes a puzzle for a number destroys its leading zeros)",
        ),
        (
            &PUZZLE.replace('3', "E"),
            "line 2, column 2 has \"E\" at character 12; a cell is a digit from 1 to 9 or a blank",
        ),
    ] {
        let text = format!("id,puzzle,solution\n1,{puzzle},{SOLUTION}\n2,{PUZZLE},{SOLUTION}\n");
        assert_eq!(read(&text), [message, PUZZLE]);
        assert_eq!(fields(&entries(&text)[0]), [("id", "1"), ("solution", SOLUTION)]);
    }
}

#[test]
fn a_solution_that_slid_into_the_puzzles_column_is_no_puzzle() {
    let text = format!("id,puzzle,solution\n1,{PUZZLE},{SOLUTION}\n{PUZZLE},{SOLUTION}\n");
    let message = "line 3, column 1 has the puzzle; the other rows have it in column 2";
    assert_eq!(read(text), [PUZZLE, message]);
}

#[test]
fn a_damaged_answer_spoils_no_puzzle() {
    let entries = entries(format!("puzzle,solution\n{PUZZLE},{}\n", &SOLUTION[1..]));
    assert!(entries[0].game.is_ok());
    assert_eq!(answer(&entries[0]).unwrap(), "line 2 has 80 cells; a puzzle has 81");
}

#[test]
fn graded_records_read_back() {
    let marks = open_marks(PUZZLE);
    let message = format!("two solutions: {SOLUTION} and {SOLUTION}");
    let csv = format!(
        "index,source,line,puzzle,clues,candidates,status,message,input_puzzle\n\
         1,a,1,,,,unreadable,short,{OTHER}\n2,a,2,'{SOLUTION},81,,ok,,{OTHER}\n\
         3,a,3,{PUZZLE},21,{marks},multiple-solutions,{message},{OTHER}\n"
    );
    let records = [
        serde_json::json!({"puzzle": null, "candidates": null, "status": "unreadable", "input_puzzle": OTHER}),
        serde_json::json!({"puzzle": SOLUTION, "candidates": null, "status": "ok"}),
        serde_json::json!({"puzzle": PUZZLE, "candidates": marks, "status": "ok", "message": message}),
    ];
    let json_lines = records.iter().map(|record| format!("{record}\n")).collect();
    for text in [csv, serde_json::to_string_pretty(&records).unwrap(), json_lines] {
        let entries = entries(&text);
        assert_eq!(read(&text)[1..], [SOLUTION, PUZZLE]);
        assert!(entries[0].game.is_err() && entries.iter().all(|entry| entry.answer.is_none()));
        assert_eq!(
            entries[2].game.as_ref().unwrap().puzzle.candidates().unwrap().to_string(),
            marks
        );
    }
    let text = format!(
        "index  puzzle  level  score\n    1  unreadable  short\n    2  {PUZZLE}  {message}\n"
    );
    assert_eq!(read(&text), ["line 2 is marked as unreadable", PUZZLE]);
    assert_eq!(entries(&text)[1].answer, None);
}
