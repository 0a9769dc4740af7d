//! Finds each language's compiler on the `PATH`, and what it needs to read.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::tongue::SourceLanguage;
use crate::error::{Error, Result};
use crate::judge::sandbox::{Invocation, Scratch};
use crate::support::text::excerpt;
use crate::system::tools;
use crate::words::{Message, msg};

/// What an installation keeps under its prefix. The prefix itself may be a home, or a project with
/// its own Python.
const PARTS: [&str; 8] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg", "etc/fpc.cfg"];

const ASK_PYTHON: &str = "import site, sys; \
    print(sys.executable, sys.base_prefix, site.ENABLE_USER_SITE and site.getusersitepackages() or '', sep='\\n')";

/// Each compiler is looked for once, when it is first needed.
#[derive(Default)]
pub struct Toolchains([OnceLock<Result<Invocation, Message>>; 6]);

impl Toolchains {
    /// The compiler, or Python itself, with no arguments yet.
    pub fn of(&self, tongue: SourceLanguage) -> Result<Invocation> {
        self.0[tongue as usize]
            .get_or_init(|| find(tongue).map_err(Message::from))
            .clone()
            .map_err(Error::Invalid)
    }
}

fn find(tongue: SourceLanguage) -> Result<Invocation> {
    let (names, package, site): (&[&str], _, _) = match tongue {
        SourceLanguage::C => (&["gcc", "cc", "clang"], "gcc", "gcc.gnu.org"),
        SourceLanguage::Cpp => (&["g++", "c++", "clang++"], "g++", "gcc.gnu.org"),
        SourceLanguage::Python => (tools::PYTHON, "python3", "python.org"),
        SourceLanguage::Java => (&["javac"], "default-jdk-headless", "adoptium.net"),
        SourceLanguage::Pascal => (&["fpc"], "fp-compiler", "freepascal.org"),
        SourceLanguage::Rust => (&["rustc"], "rustc", "rustup.rs"),
    };
    let found = tools::find(names)
        .ok_or_else(|| Error::Invalid(msg!("compiler-missing", name = names[0], package, site)))?;
    // What pyenv and rustup put on the `PATH` only leads to the real thing, by way of files in the
    // user's home.
    Ok(match tongue {
        SourceLanguage::Python => {
            let answer = ask(&found, &["-X", "utf8", "-c", ASK_PYTHON])?;
            let mut paths = answer.lines().map(PathBuf::from);
            let mut python = installed_at(paths.next().unwrap_or(found));
            python.readable.extend(paths.next().iter().flat_map(|prefix| parts_of(prefix)));
            if let Some(packages) = paths.next().filter(|packages| packages.is_dir()) {
                python.environment.push(("PYTHONPATH", packages.clone().into()));
                python.readable.push(packages);
            }
            // NumPy would start a thread, with its buffers, for each core.
            let settings = [
                ("PYTHONUTF8", "1"),
                ("PYTHONDONTWRITEBYTECODE", "1"),
                ("OPENBLAS_NUM_THREADS", "1"),
            ];
            python.environment.extend(settings.map(|(name, value)| (name, value.into())));
            python
        }
        SourceLanguage::Rust => installed_at(
            Path::new(ask(&found, &["--print", "sysroot"])?.trim()).join("bin").join("rustc"),
        ),
        // `java` lies beside the real one.
        SourceLanguage::Java => installed_at(dunce::canonicalize(&found).unwrap_or(found)),
        SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Pascal => installed_at(found),
    })
}

/// It is asked in an empty folder, where no student's file can choose a version or stand in for a
/// module.
fn ask(tool: &Path, arguments: &[&str]) -> Result<String> {
    let name = excerpt(&tool.display().to_string(), 300);
    let folder = Scratch::new()?;
    let answer = tools::unseen(&mut Command::new(tool))
        .args(arguments)
        .current_dir(folder.path())
        .stdin(Stdio::null())
        .output();
    let answer = answer.map_err(|source| Error::Io {
        action: msg!("program-cannot-start", name = &name),
        source,
    })?;
    if !answer.status.success() {
        let said = excerpt(
            String::from_utf8_lossy(&answer.stderr).lines().next().unwrap_or_default(),
            300,
        );
        return Err(Error::Invalid(msg!("compiler-broken", name, said)));
    }
    Ok(String::from_utf8_lossy(&answer.stdout).into_owned())
}

fn installed_at(program: PathBuf) -> Invocation {
    let real = program.canonicalize().unwrap_or_else(|_| program.clone());
    let prefixes = [&program, &real].into_iter().filter_map(|path| path.parent()?.parent());
    let mut readable: Vec<PathBuf> = prefixes.flat_map(parts_of).chain([real.clone()]).collect();
    readable.sort();
    readable.dedup();
    let path = tools::path_for(&program);
    Invocation { program, arguments: Vec::new(), environment: vec![("PATH", path)], readable }
}

fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    // A cross compiler, as conda's are, keeps its headers in a folder named after its target.
    let entries = prefix.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let targets = entries.filter(|path| path.to_string_lossy().ends_with("-linux-gnu"));
    PARTS.iter().map(|part| prefix.join(part)).filter(|part| part.exists()).chain(targets).collect()
}
