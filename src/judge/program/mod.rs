//! A student's program: found among their files, built once, and then ready to run.

mod source;
pub mod tongue;
mod toolchain;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub use source::{MOST_SOURCE_FILES, Source, SourceFile};
use tongue::{JavaNames, SourceLanguage};
pub use toolchain::Toolchains;

use super::sandbox::{Allowance, Invocation, Ran, Scratch};
use crate::error::Result;
use crate::support::progress::Progress;

pub const COMPILER: Allowance = Allowance {
    time: Duration::from_secs(60),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 20,
    tasks: 128,
};

/// Of its own, so that the collector and the compiler do not start a thread for each core.
const JAVA_FLAGS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xms16m"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    Source(Source),
    /// With the time at which it was built, by which a new one is told from it.
    Executable(PathBuf, Option<SystemTime>),
}

pub struct Built {
    pub invocation: Invocation,
    /// Holds the copy of the source, and what was made of it.
    folder: Option<Scratch>,
}

impl Built {
    /// What a compiler or a program said, with its files called as the student knows them.
    pub fn without_folder(&self, said: &str) -> String {
        let folder =
            self.folder.as_ref().map(|folder| folder.path().join("").display().to_string());
        folder.map_or(said.into(), |folder| said.replace(&folder, ""))
    }
}

impl Program {
    /// Also returns the compiler's run, if it failed.
    pub fn build(
        &self,
        toolchains: &Toolchains,
        memory_bytes: u64,
        progress: &Progress,
    ) -> Result<(Built, Option<Ran>)> {
        let source = match self {
            Self::Source(source) => source,
            Self::Executable(path, _) => {
                let invocation = Invocation {
                    program: path.clone(),
                    readable: vec![path.clone()],
                    ..Invocation::default()
                };
                return Ok((Built { invocation, folder: None }, None));
            }
        };
        let tool = toolchains.of(source.tongue)?;
        let folder = Scratch::new()?;
        let names = copy(source, &folder)?;
        let compiler = Invocation { arguments: compiler_arguments(source, &names), ..tool.clone() };
        let compiled = compiler.run(folder.path(), b"", COMPILER, progress)?;
        let mut invocation =
            starter(source, tool, &folder.path().join(&names[0]), folder.path(), memory_bytes);
        invocation.readable.push(folder.path().into());
        Ok((
            Built { invocation, folder: Some(folder) },
            (!compiled.has_succeeded()).then_some(compiled),
        ))
    }
}

/// Returns the names of the copies, the main file's first.
fn copy(source: &Source, folder: &Scratch) -> Result<Vec<PathBuf>> {
    if source.tongue == SourceLanguage::Pascal {
        folder
            .put(Path::new(".units/crt.pas"), include_bytes!("../../../assets/testing/crt.pas"))?;
    }
    let copy_file = |file: &SourceFile| {
        let text = file.text();
        let name = match source.tongue {
            SourceLanguage::Java if let Some(class) = JavaNames::of(&text).public_class => {
                file.path.with_file_name(class + ".java")
            }
            SourceLanguage::Java => file.path.with_extension("java"),
            _ => file.path.clone(),
        };
        // A compiler would take such a name for a flag, or for a file of flags.
        let name = if name.to_string_lossy().starts_with(['-', '@']) {
            Path::new(".").join(name)
        } else {
            name
        };
        folder
            .put(&name, if source.tongue.reads_bytes() { &file.bytes } else { text.as_bytes() })
            .map(|()| name)
    };
    source.files().map(copy_file).collect()
}

fn executable_name() -> String {
    format!(".program{EXE_SUFFIX}")
}

fn compiler_arguments(source: &Source, names: &[PathBuf]) -> Vec<OsString> {
    let words = |words: &[&str]| words.iter().map(OsString::from).collect::<Vec<_>>();
    let main = vec![OsString::from(&names[0])];
    let is_included = |name: &Path| {
        let quoted = format!("{}\"", name.file_name().unwrap_or_default().display());
        source.files().any(|file| {
            file.text().lines().any(|line| line.contains("#include") && line.contains(&quoted))
        })
    };
    let units = || {
        names
            .iter()
            .filter(|name| SourceLanguage::of(name).is_some() && !is_included(name))
            .map(OsString::from)
            .collect()
    };
    let search_paths = |flag: &str| {
        let mut folders: Vec<_> = names.iter().filter_map(|name| name.parent()).collect();
        folders.sort();
        folders.dedup();
        folders
            .into_iter()
            .map(|folder| format!("{flag}./{}", folder.display()).into())
            .collect::<Vec<OsString>>()
    };
    let output = executable_name();
    match source.tongue {
        SourceLanguage::C => {
            let flags =
                words(&["-std=gnu17", "-O2", "-DNDEBUG", "-D_JUDGE_", "-o", &output, "-x", "c"]);
            [flags, search_paths("-iquote"), units(), words(&["-lm"])].concat()
        }
        SourceLanguage::Cpp => {
            let flags =
                words(&["-std=c++17", "-O2", "-DNDEBUG", "-D_JUDGE_", "-o", &output, "-x", "c++"]);
            [flags, search_paths("-iquote"), units()].concat()
        }
        // Isolated, so that no file of the student's stands in for a module of the checker.
        SourceLanguage::Python => [words(&["-I", "-m", "py_compile"]), main].concat(),
        SourceLanguage::Java => {
            let machine = JAVA_FLAGS
                .iter()
                .chain(&["-Xmx512m"])
                .map(|flag| format!("-J{flag}").into())
                .collect();
            [
                machine,
                words(&["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".classes"]),
                units(),
            ]
            .concat()
        }
        // `-Sd` is the judge's, and makes `integer` 32 bits wide.
        SourceLanguage::Pascal => {
            let flags = words(&[
                "-Sd",
                "-Sg",
                "-Sc",
                "-O2",
                "-v0",
                "-l-",
                "-ve",
                "-Fu.units",
                &format!("-o./{output}"),
            ]);
            [flags, search_paths("-Fu"), main].concat()
        }
        SourceLanguage::Rust => {
            let flags = [
                "--edition=2021",
                "-O",
                "-Awarnings",
                "--crate-name=solution",
                "--color=never",
                "-o",
                &output,
            ];
            [words(&flags), main].concat()
        }
    }
}

/// The command that runs what was built.
fn starter(
    source: &Source,
    tool: Invocation,
    main: &Path,
    folder: &Path,
    memory_bytes: u64,
) -> Invocation {
    match source.tongue {
        SourceLanguage::Python => Invocation { arguments: vec![main.into()], ..tool },
        SourceLanguage::Java => {
            let class =
                JavaNames::of(&source.main.text()).main_class.unwrap_or_else(|| "Main".into());
            // The rest of the limit is for the machine itself.
            let heap = format!("-Xmx{}m", (memory_bytes >> 20).saturating_sub(112).max(16));
            let flags = JAVA_FLAGS
                .into_iter()
                .chain([&heap, "-Duser.language=en", "-cp"])
                .map(OsString::from);
            let arguments = flags.chain([folder.join(".classes").into(), class.into()]).collect();
            Invocation { program: tool.program.with_file_name("java"), arguments, ..tool }
        }
        _ => Invocation { program: folder.join(executable_name()), ..tool },
    }
}
