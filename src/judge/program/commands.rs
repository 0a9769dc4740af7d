//! The command lines that compile and run a program in each language.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::source::SourceProgram;
use super::source_language::{JavaNames, SourceLanguage};
use crate::judge::sandbox::Invocation;

/// These flags keep Java's collector and compiler from starting a thread for each core.
const JAVA_FLAGS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xms16m"];
/// How much of the limit on memory is left to Java's virtual machine, outside the heap.
const JAVA_OVERHEAD_MEBIBYTES: u64 = 112;
const MIN_JAVA_HEAP_MEBIBYTES: u64 = 16;
const RUST_FLAGS: &str = "--edition=2021 -O -Awarnings --crate-name=solution --color=never";

fn executable_name() -> String {
    format!(".program{EXE_SUFFIX}")
}

/// Returns the arguments that compile the copies of `source`, whose `names` begin with the main
/// file's.
pub fn compiler_arguments(source: &SourceProgram, names: &[PathBuf]) -> Vec<OsString> {
    let output = executable_name();
    let main = vec![OsString::from(&names[0])];
    let c_arguments = |standard: &str, language: &str| {
        let flags = format!("-std={standard} -O2 -DNDEBUG -D_JUDGE_ -o {output} -x {language}");
        [split(&flags), search_paths("-iquote", names), compilation_units(source, names)].concat()
    };
    let parts = match source.language {
        SourceLanguage::C => vec![c_arguments("gnu17", "c"), split("-lm")],
        SourceLanguage::Cpp => vec![c_arguments("c++17", "c++")],
        // `-I` keeps the student's files from standing in for a module of the syntax checker.
        SourceLanguage::Python => vec![split("-I -m py_compile"), main],
        SourceLanguage::Java => vec![
            JAVA_FLAGS.iter().map(|flag| format!("-J{flag}").into()).collect(),
            split("-J-Xmx512m -encoding UTF-8 -proc:none -nowarn -d .classes"),
            compilation_units(source, names),
        ],
        // The judge uses `-Sd`, which makes `integer` 32 bits wide.
        SourceLanguage::Pascal => vec![
            split(&format!("-Sd -Sg -Sc -O2 -v0 -l- -ve -Fu.units -o./{output}")),
            search_paths("-Fu", names),
            main,
        ],
        SourceLanguage::Rust => vec![split(RUST_FLAGS), split(&format!("-o {output}")), main],
    };
    parts.concat()
}

/// Splits our own flags at their spaces. No name of a student's file may pass through here.
fn split(flags: &str) -> Vec<OsString> {
    flags.split(' ').map(OsString::from).collect()
}

/// Returns `flag` joined to each folder that holds one of `names`.
fn search_paths(flag: &str, names: &[PathBuf]) -> Vec<OsString> {
    let folders: BTreeSet<&Path> = names.iter().filter_map(|name| name.parent()).collect();
    folders.iter().map(|folder| format!("{flag}./{}", folder.display()).into()).collect()
}

/// Returns the `names` to give to the compiler: all but headers and files that are `#include`d.
fn compilation_units(source: &SourceProgram, names: &[PathBuf]) -> Vec<OsString> {
    let sources = names.iter().filter(|name| SourceLanguage::of(name).is_some());
    sources.filter(|name| !is_included(source, name)).map(OsString::from).collect()
}

fn is_included(source: &SourceProgram, name: &Path) -> bool {
    let end_of_path = format!("{}\"", name.file_name().unwrap_or_default().display());
    source.files().any(|file| {
        file.text().lines().any(|line| line.contains("#include") && line.contains(&end_of_path))
    })
}

/// Returns the command that runs what `tool` has built in `folder`, from the file `main`.
pub fn run_command(
    source: &SourceProgram,
    tool: Invocation,
    folder: &Path,
    main: &Path,
    mebibytes: u64,
) -> Invocation {
    match source.language {
        SourceLanguage::Python => Invocation { arguments: vec![folder.join(main).into()], ..tool },
        SourceLanguage::Java => {
            let class = JavaNames::of(&source.main.text()).main_class.unwrap_or("Main".into());
            let heap =
                mebibytes.saturating_sub(JAVA_OVERHEAD_MEBIBYTES).max(MIN_JAVA_HEAP_MEBIBYTES);
            let mut arguments = JAVA_FLAGS.map(OsString::from).to_vec();
            arguments.extend(split(&format!("-Xmx{heap}m -Duser.language=en -cp")));
            arguments.extend([folder.join(".classes").into(), class.into()]);
            Invocation { program: tool.program.with_file_name("java"), arguments, ..tool }
        }
        SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Pascal | SourceLanguage::Rust => {
            Invocation { program: folder.join(executable_name()), ..tool }
        }
    }
}
