use super::*;
use crate::board::{DigitSet, Marks};
use crate::generate::stock;
use crate::report::Links;
use crate::techniques::CATALOGUE;
use crate::trace::{BACKTRACKING_LADDER, Report, Start};

fn report(excerpt: &Excerpt) -> Report {
    let position = *excerpt.start.grid();
    let digits = |cell| position.get(cell).map_or(excerpt.start.candidates(cell), DigitSet::of);
    Report {
        excerpt: true,
        start: Some(Start { position, candidates: Some(Marks::from_fn(digits)) }),
        ladder: excerpt.is_backtracking.then(|| BACKTRACKING_LADDER.into()),
        steps: excerpt.steps.clone(),
        ..Report::new(Some(&excerpt.puzzle))
    }
}

#[test]
fn every_technique_has_a_whole_lesson_after_those_that_it_needs() {
    let ids: Vec<_> = Lesson::all().map(|lesson| lesson.id).collect();
    assert!(CATALOGUE.iter().all(|technique| ids.contains(&technique.id)));
    for (place, lesson) in Lesson::all().enumerate() {
        let sections = lesson.sections();
        let headings: Vec<_> = sections.iter().map(|section| section.heading).collect();
        let expected = ["The idea", "Why it works", "How to spot it", "The usual mistake"];
        assert_eq!(headings, expected, "{}", lesson.id);
        assert!(sections.iter().all(|section| !section.paragraphs.is_empty()), "{}", lesson.id);
        assert!(lesson.gist().ends_with('.'), "{}", lesson.id);
        assert_eq!(lesson.needs().count() == 0, place == 0, "{}", lesson.id);
        assert!(lesson.needs().all(|need| ids[..place].contains(&need)), "{}", lesson.id);
        assert_eq!(Lesson::named(lesson.name), Ok(lesson));
    }
}

#[test]
fn every_example_and_every_answer_verifies() {
    for lesson in Lesson::all() {
        let Practice { examples, exercises, .. } = Practice::of(lesson.topic);
        assert_eq!((examples.len(), exercises.len()), (2, 3), "{}", lesson.id);
        for excerpt in examples.iter().chain(exercises.iter().flat_map(|task| &task.answers)) {
            assert!(!excerpt.steps.is_empty(), "{}", lesson.id);
            assert_eq!(crate::verify(&report(excerpt)), Ok(()), "{}", lesson.id);
            if let Topic::Technique(technique) = lesson.topic {
                assert_eq!(excerpt.steps[0].technique, technique.to_id());
            }
        }
    }
}

#[test]
fn the_stock_needs_what_it_is_filed_under() {
    for technique in CATALOGUE {
        assert_eq!(stock(technique).len(), 6, "{}", technique.id);
        for puzzle in stock(technique) {
            let report = crate::explain(&puzzle, &Default::default()).unwrap();
            assert_eq!(report.hardest, Some(technique.to_id()), "{puzzle:?}");
        }
    }
}

#[test]
fn the_lesson_on_difficulty_shows_what_it_says() {
    let lesson = Lesson::named("difficulty").unwrap();
    let figures = |puzzle: &crate::Puzzle| (puzzle.clues(), crate::grade(puzzle).unwrap().guesses);
    let compared: Vec<_> = Practice::of(lesson.topic).compared.iter().map(figures).collect();
    assert_eq!(compared[..2], [(17, 0), (21, 55)]);
    assert!(compared[2].0 >= 28 && compared[2].1 > 0, "{compared:?}");
    assert!(lesson.to_page(Links::None).contains("21 givens: extreme</b>, with 55 guesses"));
}
