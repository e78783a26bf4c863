use super::*;
use crate::board::{DigitSet, Marks};
use crate::generate::stock;
use crate::techniques::Technique;
use crate::trace::{BACKTRACKING_LADDER, Hint, Purpose, Report, Start};
use crate::work::WorkCounter;
use crate::{check, solve};

fn report(excerpt: &Excerpt) -> Report {
    let position = *excerpt.start.grid();
    let digits = |cell| position.get(cell).map_or(excerpt.start.candidates(cell), DigitSet::of);
    Report {
        purpose: Purpose::Hint(Hint::default()),
        start: Some(Start { position, candidates: Some(Marks::from_fn(digits)) }),
        ladder: excerpt.is_backtracking.then(|| BACKTRACKING_LADDER.into()),
        steps: excerpt.steps.clone(),
        ..Report::new(Some(&excerpt.puzzle))
    }
}

#[test]
fn every_technique_has_a_whole_lesson_after_those_that_it_needs() {
    let ids: Vec<_> = Lesson::all().map(|lesson| lesson.id()).collect();
    assert!(Technique::all().all(|technique| ids.contains(&technique.id())));
    for (place, lesson) in Lesson::all().enumerate() {
        let sections = lesson.sections();
        let headings: Vec<_> = sections.iter().map(|section| section.heading).collect();
        let expected = ["The idea", "Why it works", "How to spot it", "The usual mistake"];
        assert_eq!(headings, expected, "{}", lesson.id());
        assert!(sections.iter().all(|section| !section.paragraphs.is_empty()), "{}", lesson.id());
        assert!(lesson.gist().ends_with('.'), "{}", lesson.id());
        assert_eq!(lesson.needs().count() == 0, place == 0, "{}", lesson.id());
        assert!(lesson.needs().all(|need| ids[..place].contains(&need.id())), "{}", lesson.id());
        assert_eq!(lesson.name().parse(), Ok(lesson));
    }
}

#[test]
fn every_example_and_every_answer_verifies() {
    let work = &WorkCounter::unsupervised();
    for lesson in Lesson::all() {
        let Practice { examples, exercises, .. } = Practice::of(lesson.topic, work);
        assert_eq!((examples.len(), exercises.len()), (2, 3), "{}", lesson.id());
        for excerpt in examples.iter().chain(exercises.iter().flat_map(|task| &task.answers)) {
            assert!(!excerpt.steps.is_empty(), "{}", lesson.id());
            assert_eq!(check::verify(&report(excerpt), work), Ok(()), "{}", lesson.id());
            if let Topic::Technique(technique) = lesson.topic {
                assert_eq!(excerpt.steps[0].technique, technique.to_id());
            }
        }
    }
}

#[test]
fn the_stock_needs_what_it_is_filed_under() {
    let work = &WorkCounter::unsupervised();
    for technique in Technique::all() {
        assert_eq!(stock(technique).len(), 6, "{technique}");
        for puzzle in stock(technique) {
            let report =
                solve::walkthrough(&puzzle.clone().into(), &Default::default(), work).unwrap();
            assert_eq!(report.hardest, Some(technique.to_id()), "{puzzle:?}");
        }
    }
}

#[test]
fn the_lesson_on_difficulty_shows_what_it_says() {
    let compared = Practice::of(Topic::Difficulty, &WorkCounter::unsupervised()).compared;
    let compared: Vec<_> =
        compared.iter().map(|(puzzle, grade)| (puzzle.clues(), grade.guesses)).collect();
    assert_eq!(compared[..2], [(17, 0), (21, 55)]);
    assert!(compared[2].0 >= 28 && compared[2].1 > 0, "{compared:?}");
}
