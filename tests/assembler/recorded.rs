//! Agreement with what MARS and SPIM were recorded to do.

use crate::support::{dialect, text_words, try_with};
use mipsjit::assembler::{Dialect, Options, Severity, assemble, read_sources};
use mipsjit_runtime::Layout;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const PREAMBLE: &str = ".data 0x10010004\nd_0004:\n.data 0x10017ffc\nd_7ffc:\n.data 0x10017fff\n\
    d_7fff:\n.data 0x10018000\nd_8000:\n.data 0x1001fffc\nd_fffc:\n.kdata 0x90008010\nk_8010:\n\
    .text 0x00400000\nt_back:\n.text 0x00408004\nt_fwd:\n.text 0x00400100\n";
const COMPACT_PREAMBLE: &str = ".data 0x0004\nd_0004:\n.data 0x2ffc\nd_2ffc:\n\
    .text 0x3000\nt_back:\n.text 0x3800\nt_fwd:\n.text 0x3100\n";

fn conformance(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance").join(path)
}

fn mars_options(words: &[&str]) -> Options {
    let has = |word| words.contains(&word);
    let layout = match () {
        () if has("CompactDataAtZero") => Layout::COMPACT_DATA_AT_ZERO,
        () if has("CompactTextAtZero") => Layout::COMPACT_TEXT_AT_ZERO,
        () => Layout::DEFAULT,
    };
    Options {
        layout,
        delay_slots: has("db"),
        no_pseudo: has("np"),
        warnings_as_errors: has("we"),
        ..dialect(Dialect::Mars)
    }
}

fn cases(directory: &str) -> Vec<(PathBuf, Value)> {
    let paths = fs::read_dir(conformance(directory)).unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = (paths.filter(|path| path.extension().is_some_and(|end| end == "json")))
        .map(|path| (path.clone(), serde_json::from_slice(&fs::read(path).unwrap()).unwrap()))
        .collect();
    assert!(cases.len() > 20);
    cases
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}

fn files(path: &Path, case: &Value) -> Vec<PathBuf> {
    let files = strings(&case["files"]).into_iter().map(|file| path.with_file_name(file));
    let whole_directory = strings(&case["options"]).contains(&"p");
    files.map(|file| if whole_directory { file.parent().unwrap().into() } else { file }).collect()
}

#[test]
fn every_encoding_is_that_of_mars() {
    let table = fs::read_to_string(conformance("encodings.tsv")).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let [source, expected, options] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let options = mars_options(&options.split(' ').collect::<Vec<_>>());
        let preamble = if options.layout.compact { COMPACT_PREAMBLE } else { PREAMBLE };
        let actual =
            try_with(format!("{preamble}{source}"), &options).map_or("error".into(), |assembly| {
                let words = text_words(&assembly.program);
                words.iter().map(|word| format!("{word:08x}")).collect::<Vec<_>>().join(" ")
            });
        if actual != expected {
            wrong.push(format!("{row} but {actual}"));
        }
    }
    assert!(table.lines().count() > 3000 && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn mars_programs_assemble_or_fail_at_the_recorded_line() {
    for (path, case) in cases("mars") {
        let sources = read_sources(&files(&path, &case)).unwrap();
        let diagnostics = match assemble(&sources, &mars_options(&strings(&case["options"]))) {
            Ok(assembly) => assembly.warnings,
            Err(diagnostics) => diagnostics,
        };
        let first = diagnostics.errors().next().and_then(|error| error.outermost());
        let first = first.map(|place| (Path::new(&place.file).to_owned(), u64::from(place.line)));
        let recorded = case["error"]["file"].as_str().map(|file| path.with_file_name(file));
        assert_eq!(first, recorded.zip(case["error"]["line"].as_u64()), "{path:?}\n{diagnostics}");
        if first.is_none() {
            let warnings = diagnostics.iter().filter(|found| found.severity == Severity::Warning);
            let lines: Vec<_> =
                warnings.map(|found| Value::from(found.outermost().unwrap().line)).collect();
            assert_eq!(
                lines,
                case["warning_lines"].as_array().cloned().unwrap_or_default(),
                "{path:?}"
            );
        }
    }
}

#[test]
fn auto_changes_nothing_in_what_mars_assembles() {
    for (path, case) in cases("mars").into_iter().filter(|(_, case)| case["error"].is_null()) {
        let sources = read_sources(&files(&path, &case)).unwrap();
        let strict = mars_options(&strings(&case["options"]));
        let [mars, auto] = [Dialect::Mars, Dialect::Auto].map(|dialect| {
            let program =
                assemble(&sources, &Options { dialect, ..strict.clone() }).unwrap().program;
            assert!(
                !matches!(program.start_rule, mipsjit::program::StartRule::NoMain { .. }),
                "{path:?}"
            );
            format!("{:?}", (program.dialect.dialect, program.text, program.data))
        });
        assert_eq!(mars, auto, "{path:?}");
    }
}

#[test]
fn spim_programs_assemble_as_spim_and_auto_but_not_as_mars() {
    for (path, case) in cases("spim") {
        let sources = read_sources(&files(&path, &case)).unwrap();
        for accepting in [Dialect::Spim, Dialect::Auto] {
            assemble(&sources, &dialect(accepting)).unwrap_or_else(|errors| panic!("{errors}"));
        }
        assert!(assemble(&sources, &dialect(Dialect::Mars)).is_err(), "{path:?}");
    }
}
