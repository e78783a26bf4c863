//! Chains as the Sudoku Explainer scale counts them: every node, along the first way found.
//!
//! The chains of the `all` ladder cannot serve, for they look for what is easiest to read, with
//! groups and sets, and remove all that they can.

mod cases;
mod family;
mod inner;
mod leads;
mod options;
mod patterns;
mod proof;
mod reach;
mod simple;
mod trail;

pub(crate) use family::Family;
use options::Options;
use trail::Trails;

use crate::techniques::{Scene, Sink};

pub(super) fn offer(family: Family, scene: &Scene, sink: &mut Sink) {
    let options = Options::of(scene);
    let mut trails = Trails::new(&options, scene.work);
    trails.doomed = scene.doomed_digits();
    for (size, lead) in family.search(&mut trails, sink.keeps_all()).iter().enumerate() {
        if scene.work.is_stopped() {
            return;
        }
        sink.offer(size, || proof::finding(family, &mut trails, lead, scene));
    }
}
