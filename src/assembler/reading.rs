//! One reading of the sources under one profile, from their bytes to a linked image.

use super::context::Context;
use super::dialect::profile::Profile;
use super::hints;
use super::link::Linker;
use super::object::builder::Object;
use super::options::Options;
use super::source::Source;
use super::statements::statement::Statements;
use super::text::equivalents::Equivalents;
use super::text::names::Names;
use super::text::preprocessor::Preprocessor;
use super::text::spent::Spent;
use std::collections::HashMap;

pub struct Reading {
    pub context: Context,
    pub object: Object,
    pub far_branches: Vec<(u32, u32)>,
}

pub struct Reader<'a> {
    sources: &'a [Source],
    options: &'a Options,
    /// For the index of each source that defines an `.eqv` below a macro call that needs it, all its
    /// `.eqv`s and the names that they are written in.
    hindsight: HashMap<usize, (Names, Equivalents)>,
}

impl<'a> Reader<'a> {
    pub fn new(sources: &'a [Source], options: &'a Options) -> Self {
        Self { sources, options, hindsight: HashMap::new() }
    }

    pub fn read(&mut self, profile: Profile) -> Reading {
        let known = self.hindsight.len();
        let reading = self.read_once(profile);
        if self.hindsight.len() == known {
            return reading;
        }
        drop(reading);
        self.read_once(profile)
    }

    fn read_once(&mut self, profile: Profile) -> Reading {
        let mut context = Context::new(self.options.clone(), profile);
        let mut object = Object::new(profile.layout(self.options));
        let mut linker = Linker::default();
        let mut spent = Spent::default();
        for (index, source) in self.sources.iter().enumerate() {
            let (names, mut equivalents) = self.hindsight.remove(&index).unwrap_or_default();
            context.names = names;
            object.image.begin_file(profile.separate_modules);
            let mut statements = Statements::new(&context, &mut object);
            let next = |context: &mut Context, tokens: &[_]| statements.assemble(context, tokens);
            Preprocessor::new(&mut context, &mut spent, &mut equivalents, next).read(source);
            linker.link_file(&mut context, &mut object);
            context.log.revise_help(|name| hints::defined_further_down(&context.names, name));
            if equivalents.has_late {
                let names = std::mem::take(&mut context.names).without_meanings();
                self.hindsight.insert(index, (names, equivalents.for_next_reading()));
            }
        }
        let far_branches = linker.link_program(&mut context, &mut object);
        context.evidence.refused |= context.log.errors > 0;
        Reading { context, object, far_branches }
    }
}
