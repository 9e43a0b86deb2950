//! One reading of the sources under one profile, from their bytes to a linked image.

use super::compiled;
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
use crate::program::Dialect;
use std::collections::HashMap;

pub struct Reading {
    pub context: Context,
    pub object: Object,
    pub wide_immediates: Vec<(u32, u32)>,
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

    pub fn first_profile(&self) -> Profile {
        let dialect = self.options.dialect;
        if dialect == Dialect::Mars || !self.sources.iter().any(compiled::is_compiler_output) {
            return Profile::of(dialect);
        }
        Profile::of(if dialect == Dialect::Auto { Dialect::Spim } else { dialect })
            .linking_compiled()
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
        let mut stages = Stages {
            context: Context::new(self.options.clone(), profile),
            object: Object::new(profile.layout(self.options)),
            linker: Linker::default(),
            spent: Spent::default(),
        };
        for (index, source) in self.sources.iter().enumerate() {
            if profile.links_compiled && compiled::is_compiler_output(source) {
                stages.read_compiled(source);
                continue;
            }
            let (names, mut equivalents) = self.hindsight.remove(&index).unwrap_or_default();
            let names = stages.read(source, names, &mut equivalents);
            if equivalents.has_late {
                self.hindsight
                    .insert(index, (names.without_meanings(), equivalents.for_next_reading()));
            }
        }
        if profile.links_compiled {
            stages.add_built_in_routines();
        }
        let Stages { mut context, mut object, linker, .. } = stages;
        let wide_immediates = linker.link_program(&mut context, &mut object);
        context.evidence.refused |= context.log.errors > 0;
        Reading { context, object, wide_immediates }
    }
}

/// What lasts from one source to the next.
struct Stages {
    context: Context,
    object: Object,
    linker: Linker,
    spent: Spent,
}

impl Stages {
    /// Gives back the names, with all that the source has added.
    fn read(&mut self, source: &Source, names: Names, equivalents: &mut Equivalents) -> Names {
        let Self { context, object, linker, spent } = self;
        context.names = names;
        object.image.begin_file(context.profile.separate_modules);
        let mut statements = Statements::new(context, object);
        let next = |context: &mut Context, tokens: &[_]| statements.assemble(context, tokens);
        Preprocessor::new(context, spent, equivalents, next).read(source);
        linker.link_file(context, object);
        context.log.revise_help(|name| hints::defined_further_down(&context.names, name));
        std::mem::take(&mut context.names)
    }

    /// Such a file has a profile of its own, and no say in the dialect of the others.
    fn read_compiled(&mut self, source: &Source) {
        let profile = std::mem::replace(&mut self.context.profile, Profile::COMPILED);
        let evidence = std::mem::take(&mut self.context.evidence);
        self.read(source, Names::default(), &mut Equivalents::default());
        self.context.profile = profile;
        self.context.evidence = evidence;
    }

    fn add_built_in_routines(&mut self) {
        let labels = &self.object.labels;
        if labels.global("main").is_some_and(|main| main.compiled) && !labels.has_global("__start")
        {
            self.read_compiled(&compiled::start_up());
        }
        // A routine may need another, whose name then joins the list.
        let mut next = 0;
        while !self.context.log.stopped
            && let Some(name) = self.linker.external(next)
        {
            next += 1;
            if !self.object.labels.has_global(&name)
                && let Some(source) = compiled::routine(&name)
            {
                self.read_compiled(&source);
            }
        }
    }
}
