//! Restricts a program with Landlock. It may change only its own folder, and besides that may read
//! only the system and its compiler.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::MissingProtection;

/// The version of Landlock that is asked for. An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V10;

const SYSTEM_PATHS: [&str; 8] =
    ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store", "/dev/urandom", "/dev/zero"];
/// How the names in `/etc` that compilers need begin. The rest of `/etc` holds secrets, which a
/// program run by root could read.
const ETC_PREFIXES: [&str; 6] = ["ld.so.cache", "ld-musl", "localtime", "fpc", "java", "python"];

/// What every program may read: the system's programs and libraries, and a few settings.
static ALWAYS_READABLE: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut paths = SYSTEM_PATHS.map(PathBuf::from).to_vec();
    for entry in std::fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        if ETC_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            paths.push(entry.path());
        }
    }
    // Most of the paths are links into one another, and each rule costs time at every run.
    let mut paths: Vec<_> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
});

/// Makes the rules for a program that works in `folder`, and may also read `readable`.
pub fn rules(folder: &Path, readable: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let readable = ALWAYS_READABLE.iter().chain(readable);
    let writable = [folder, Path::new("/dev/null")];
    let making_devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST) & !making_devices))
}

/// Lists what this kernel cannot keep a program from doing.
pub fn missing_protections() -> Vec<MissingProtection> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let lacks = |wanted: Result<Ruleset, RulesetError>| wanted.and_then(Ruleset::create).is_err();
    let mut missing = Vec::new();
    if lacks(strict().handle_access(AccessFs::from_all(ABI::V1))) {
        missing.push(MissingProtection::Files);
    } else if lacks(strict().handle_access(AccessFs::Truncate)) {
        missing.push(MissingProtection::Truncation);
    }
    if lacks(strict().handle_access(AccessNet::ConnectTcp)) {
        missing.push(MissingProtection::Tcp);
    }
    if lacks(strict().scope(Scope::Signal)) {
        missing.push(MissingProtection::Signals);
    }
    missing
}
