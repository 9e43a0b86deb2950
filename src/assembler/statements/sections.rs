//! The sections of the GNU assembler, each of which is laid out as text or as data, or left out.
//!
//! All text sections continue one another, and so do all data sections. That changes no result, since
//! a compiler aligns each function and variable and writes it in one piece.

use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::object::image::{Image, Section};
use crate::assembler::text::directive::Switch;
use crate::assembler::text::token::{Cursor, Span, span_of};
use std::collections::HashSet;

/// How the names begin of the sections that only debuggers and linkers read.
const LEFT_OUT: &str =
    ".debug .stab .note .comment .mdebug .pdr .eh_frame .gcc_except_table .llvm .gnu. .GCC.";

/// Where lines go. `None` leaves them out.
type Place = Option<Section>;

pub struct Sections {
    current: Place,
    previous: Place,
    /// What `.pushsection` has saved.
    saved: Vec<Place>,
    /// The sections whose flags have said that they hold code. A compiler says so only once.
    executable: HashSet<String>,
}

impl Sections {
    pub fn new(image: &Image) -> Self {
        let current = Some(image.section);
        Self { current, previous: current, saved: Vec::new(), executable: HashSet::new() }
    }

    pub fn is_left_out(&self) -> bool {
        self.current.is_none()
    }

    pub fn enter(&mut self, image: &mut Image, place: Place) {
        self.previous = std::mem::replace(&mut self.current, place);
        if let Some(section) = place {
            image.switch_to(section);
        }
    }

    /// Where a directive leads. It takes the operands that name the section.
    pub fn choose(
        &mut self,
        context: &Context,
        image: &Image,
        switch: Switch,
        cursor: &mut Cursor,
    ) -> Outcome<Place> {
        let small = if context.profile.compiled { image.small_data(0) } else { Section::Data };
        match switch {
            Switch::Data => return Ok(Some(Section::Data)),
            Switch::SmallData => return Ok(Some(small)),
            Switch::Previous => return Ok(self.previous),
            Switch::Pop => return Ok(self.saved.pop().unwrap_or(self.current)),
            Switch::Push => self.saved.push(self.current),
            Switch::Named => {}
        }
        if cursor.is_done() {
            return Err(context.unexpected(cursor.peek(), "the name of a section"));
        }
        let span = span_of(cursor.rest());
        cursor.position = cursor.tokens.len();
        let written = context.written(span);
        let mut operands = written.split(',').map(|operand| operand.trim().trim_matches('"'));
        let name = operands.next().unwrap_or_default();
        refuse_unsupported(name, image, span)?;
        if operands.next().is_some_and(|flags| flags.contains('x')) && !name.starts_with(".note") {
            self.executable.insert(name.into());
        }
        Ok(if name.starts_with(".text") || self.executable.contains(name) {
            Some(Section::Text)
        } else if name.starts_with(".sdata") || name.starts_with(".sbss") {
            Some(small)
        } else if LEFT_OUT.split(' ').any(|start| name.starts_with(start)) {
            None
        } else {
            Some(Section::Data)
        })
    }
}

/// Some sections show that the program needs what is not here, and would go wrong in silence.
fn refuse_unsupported(name: &str, image: &Image, span: Span) -> Outcome {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let (message, help) = if starts_with(&[".tdata", ".tbss"]) {
        ("there is no thread-local storage", "there is one thread, so use a plain variable")
    } else if starts_with(&[".init_array", ".fini_array", ".preinit_array", ".ctors", ".dtors"]) {
        ("nothing runs constructors or destructors", "call the function from `main`")
    } else if starts_with(&[".mdebug."]) && name != ".mdebug.abi32" {
        ("this is not code for 32-bit MIPS", "compile for mipsel, with `-mabi=32`")
    } else if starts_with(&[".mdebug."]) && image.layout.big_endian {
        ("a compiler's output is taken to be little-endian", "it cannot run in rsim's dialect")
    } else {
        return Ok(());
    };
    Err(Problem::new(span, message).help(help).fatal())
}
