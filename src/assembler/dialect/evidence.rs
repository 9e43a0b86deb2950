//! What a program shows of the toolchain that it was written for.

use crate::assembler::diagnostics::problem::At;
use crate::program::Line;

/// The note on a SPIM program names no more forms than this.
const FORMS_NAMED: usize = 8;

/// Something that SPIM takes and MARS refuses.
pub struct SpimForm {
    pub at: At,
    pub what: String,
    /// How to say it to MARS.
    pub help: String,
}

#[derive(Default)]
pub struct Evidence {
    /// The first `.macro`, `.eqv` or `.include`.
    pub mars_feature: Option<(&'static str, Line)>,
    /// The first other thing that MARS takes and SPIM refuses.
    pub mars_form: Option<(&'static str, At)>,
    /// The first thing that only SPIM's and rsim's programs have.
    pub classic_mark: Option<(&'static str, Line)>,
    /// The first of each kind, in source order.
    pub spim_forms: Vec<SpimForm>,
    /// A global `__start` that is not where MARS would start.
    pub start_label: Option<Line>,
    /// The program has `.set noreorder`.
    pub noreorder: bool,
    /// A directive of another toolchain was skipped.
    pub skipped_directive: bool,
    /// MARS would not assemble the program.
    pub refused: bool,
}

impl Evidence {
    pub fn add_spim_form(&mut self, at: At, what: &str, help: &str) {
        let forms = &mut self.spim_forms;
        if forms.iter().all(|form| form.what != what) {
            let place = forms.partition_point(|form| form.at.order <= at.order);
            forms.insert(place, SpimForm { at, what: what.into(), help: help.into() });
            forms.truncate(FORMS_NAMED);
        }
    }
}
