//! The order of the modules, as `docs/architecture.md` gives it.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::project_file;

/// The modules of the table in the docs, from the top.
fn layers() -> Vec<String> {
    let docs = project_file("docs/architecture.md");
    let first_cells = docs.lines().filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
    first_cells.map(|(name, _)| name.to_owned()).collect()
}

/// The code of a module, less its comments and its tests.
fn code_of(path: &Path) -> String {
    if path.ends_with("tests") || path.ends_with("tests.rs") {
        return String::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code_of(&entry.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

fn source() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

/// The first name of each path that starts with `crate::`, also within braces.
fn names_from_the_root(code: &str) -> BTreeSet<String> {
    let name_at = |text: &str| {
        text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || "_*".contains(c)).collect()
    };
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        names.insert(name_at(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match depth {
                0 => break,
                1 if "{,".contains(c) => names.extend([name_at(&path[at + 1..])]),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

fn used_by(module: &str) -> BTreeSet<String> {
    names_from_the_root(&code_of(&source().join(module)))
}

#[test]
fn the_scan_finds_every_form_of_path() {
    let code =
        "use crate::{a::{x, y}, b,\n    c::z};\nuse crate::d::{e, f};\nlet g = crate::Grid::EMPTY;";
    assert_eq!(Vec::from_iter(names_from_the_root(code)), ["Grid", "a", "b", "c", "d"]);
}

#[test]
fn every_module_has_its_place_and_no_file_is_loose() {
    let entries =
        source().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let expected: BTreeSet<_> =
        layers().into_iter().chain(["lib.rs".into(), "main.rs".into()]).collect();
    assert_eq!(entries.collect::<BTreeSet<_>>(), expected);
}

/// What the root exports counts as below them all, so it is no way round.
#[test]
fn no_module_uses_one_below_it() {
    let layers = layers();
    // `wasm` is a crate of its own, which the compiler holds to what is public.
    for (place, module) in layers.iter().enumerate().filter(|(_, module)| *module != "wasm") {
        let mut used = used_by(module);
        used.retain(|name| !layers[..=place].contains(name));
        assert!(used.is_empty(), "{module} uses {used:?}");
        assert!(!code_of(&source().join(module).join("mod.rs")).contains("super::"), "{module}");
    }
}

#[test]
fn nothing_above_render_calls_its_methods_on_a_report() {
    for module in layers().iter().take_while(|module| *module != "render") {
        let code = code_of(&source().join(module));
        for method in ["to_text(", "to_html(", "to_json(", "from_json("] {
            assert!(!code.contains(method), "{module} calls {method})");
        }
    }
}

#[test]
fn only_commands_puts_the_solvers_to_work_for_a_page_or_a_terminal() {
    for module in ["words", "draw", "render", "site", "serve", "cli"] {
        let used = used_by(module);
        for solver in ["notation", "grade", "check", "engine", "solve", "generate"] {
            assert!(!used.contains(solver), "{module} uses {solver}");
        }
    }
}

#[test]
fn the_checker_knows_no_finder() {
    assert!(used_by("check").contains("trace") && !used_by("check").contains("techniques"));
}
