use super::*;
use crate::board::{Candidate, DigitSet, Marks};
use crate::generate::stock;
use crate::techniques::Technique;
use crate::trace::{BACKTRACKING_LADDER, Hint, Purpose, Report, Start, Tier};
use crate::work::WorkCounter;
use crate::{check, solve};

fn report(excerpt: &Excerpt) -> Report {
    let position = *excerpt.start.grid();
    let digits = |cell| position.get(cell).map_or(excerpt.start.candidates(cell), DigitSet::of);
    Report {
        purpose: Purpose::Hint(Hint::default()),
        start: Some(Start { position, candidates: Some(Marks::from_fn(position.side(), digits)) }),
        ladder: excerpt.is_backtracking.then(|| BACKTRACKING_LADDER.into()),
        steps: excerpt.steps.clone(),
        ..Report::new(Some(&excerpt.puzzle))
    }
}

fn practice(lesson: Lesson) -> Practice {
    Practice::of(lesson, None, &WorkCounter::unsupervised()).unwrap()
}

fn lesson(name: &str) -> Lesson {
    name.parse().unwrap()
}

#[test]
fn every_technique_has_one_whole_lesson_after_those_that_it_needs() {
    let ids: Vec<_> = Lesson::all().map(|lesson| lesson.id()).collect();
    for technique in Technique::all() {
        assert_eq!(ids.iter().filter(|id| **id == technique.id()).count(), 1, "{technique}");
    }
    let mut tier = Tier::Scanning;
    for (place, lesson) in Lesson::all().enumerate() {
        let (id, sections) = (lesson.id(), lesson.sections());
        let headings: Vec<_> = sections.iter().map(|section| section.heading).collect();
        tier = lesson.opens_part().map_or(tier, |part| part.tier);
        if let Some(technique) = lesson.technique() {
            let expected = ["The idea", "Why it works", "How to spot it", "The usual mistake"];
            assert_eq!((headings, technique.tier()), (expected.into(), tier), "{id}");
        }
        let is_taught = !matches!(lesson.topic, Topic::Review | Topic::Race);
        assert_eq!(lesson.usual_mistake().is_some(), is_taught, "{id}");
        assert!(sections.iter().all(|section| !section.paragraphs.is_empty()), "{id}");
        assert!(lesson.gist().ends_with('.') && !lesson.gist().contains('*'), "{id}");
        assert_eq!(lesson.needs().count() == 0, place == 0, "{id}");
        assert!(lesson.needs().all(|need| ids[..place].contains(&need.id())), "{id}");
        assert_eq!(lesson.name().parse(), Ok(lesson));
    }
}

fn assert_sound(lesson: Lesson, task: &Task) {
    for answer in task.answers() {
        let verdict = check::verify(&report(answer), &WorkCounter::unsupervised());
        assert_eq!(verdict, Ok(()), "{}", lesson.id());
        let find = Find::of(answer, &task.solution);
        let is_true = |mark: &Candidate| task.solution.holds(*mark);
        let is_right = find.written.iter().all(is_true) && !find.removed.iter().any(is_true);
        assert!(is_right || answer.is_backtracking, "{}", lesson.id());
    }
    if let Some(technique) = lesson.technique() {
        assert_eq!(task.answers()[0].last().technique, technique.to_id());
    }
}

#[test]
fn every_example_and_every_answer_verifies() {
    for lesson in Lesson::all().filter(|lesson| lesson.topic != Topic::Race) {
        let Practice { examples, exercises, .. } = practice(lesson);
        let expected = (examples::rows(lesson).count(), lesson.exercise_count());
        assert_eq!((examples.len(), exercises.len()), expected, "{}", lesson.id());
        assert_eq!(examples.is_empty(), lesson.topic == Topic::Review, "{}", lesson.id());
        let tasks: Vec<_> = examples.iter().chain(&exercises).collect();
        for (place, task) in tasks.iter().enumerate() {
            assert_sound(lesson, task);
            assert!(tasks[..place].iter().all(|it| it.start != task.start), "{}", lesson.id());
        }
    }
}

#[test]
fn every_lesson_has_new_exercises_for_a_seed() {
    let work = &WorkCounter::unsupervised();
    for lesson in Lesson::all().filter(|lesson| lesson.topic != Topic::Race) {
        let tasks = [None, Some(41), Some(u64::MAX)].map(|it| exercises(lesson, it, work).next());
        let [own, one, other] = tasks.map(|task| task.unwrap_or_else(|| panic!("{}", lesson.id())));
        assert!(own.givens != one.givens && one.givens != other.givens, "{}", lesson.id());
        assert_sound(lesson, &one);
    }
}

#[test]
fn every_variant_that_a_lesson_teaches_has_an_example() {
    let variants = ["type 1", "type 2", "type 3", "type 4", "type 5", "type 6", "trap", "wrap"];
    let more =
        ["emptied cell", "continuous loop", "discontinuous loop", "doubly linked", "sashimi"];
    let mut count = 0;
    for lesson in Lesson::all() {
        let text = lesson.sections().into_iter().flat_map(|it| it.paragraphs).collect::<String>();
        let shown = practice_variants(lesson);
        for variant in variants.iter().chain(&more).filter(|it| text.to_lowercase().contains(*it)) {
            assert!(shown.iter().any(|it| it == variant), "{} lacks {variant}", lesson.id());
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

fn practice_variants(lesson: Lesson) -> Vec<String> {
    let work = &WorkCounter::unsupervised();
    let variant = |task: Task| task.answers().first()?.last().variant.clone();
    examples::examples(lesson, work).filter_map(variant).collect()
}

#[test]
fn als_xz_starts_from_a_set_of_one_cell() {
    let example = first_example(lesson("als-xz")).unwrap();
    assert!(example.answers()[0].last().pattern.sets.iter().any(|set| set.len() == 1));
}

#[test]
fn a_review_mixes_techniques_that_have_been_taught() {
    for review in Lesson::all().filter(|lesson| lesson.topic == Topic::Review) {
        let tasks = practice(review).exercises;
        let mut shown = tasks.iter().map(|task| &task.answers()[0]);
        let is_taught = |answer: &Excerpt| {
            review.earlier().any(|lesson| lesson.id() == answer.last().technique.as_str())
        };
        assert!(shown.all(is_taught), "{}", review.id());
        let set: Vec<_> = tasks.iter().map(|task| &task.answers()[0].last().technique).collect();
        assert!(set.iter().any(|technique| *technique != set[0]), "{}", review.id());
    }
}

#[test]
fn the_race_ends_with_the_reference_puzzle() {
    let races = practice(lesson("race")).races;
    let guesses: Vec<_> = races.last().unwrap().lanes.iter().map(Lane::guesses).collect();
    assert_eq!(guesses[..2], [49_558, 55]);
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
    let compared = practice(lesson("difficulty")).compared;
    let compared: Vec<_> =
        compared.iter().map(|(puzzle, grade)| (puzzle.clues(), grade.guesses)).collect();
    assert_eq!(compared[..2], [(17, 0), (21, 55)]);
    assert!(compared[2].0 >= 28 && compared[2].1 > 0, "{compared:?}");
}
