//! What Landlock lets a program touch: its own folder, and for reading, the system and its
//! compiler.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::MissingProtection;

/// An older kernel enforces the part of it that it knows.
const NEWEST: ABI = ABI::V10;

/// Programs and libraries, and the few settings that compilers read. The rest of `/etc` holds
/// secrets, for root.
static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let folders =
        ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store", "/dev/urandom", "/dev/zero"];
    let is_needed = |name: &str| {
        ["ld.so.cache", "ld-musl", "localtime", "fpc", "java", "python"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = settings
        .filter(|entry| entry.file_name().to_str().is_some_and(is_needed))
        .map(|entry| entry.path());
    // Most of these are links into one another, and each rule costs time at every run.
    let mut paths: Vec<PathBuf> = folders
        .map(PathBuf::from)
        .into_iter()
        .chain(settings)
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
});

pub fn rules(folder: &Path, readable: &[PathBuf]) -> io::Result<RulesetCreated> {
    let make = || {
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(
                SYSTEM.iter().chain(readable),
                AccessFs::from_read(NEWEST),
            ))?
            .add_rules(path_beneath_rules(
                [folder, Path::new("/dev/null")],
                AccessFs::from_all(NEWEST) & !devices,
            ))
    };
    make().map_err(io::Error::other)
}

pub fn gaps() -> Vec<MissingProtection> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let lacks = |wanted: Result<Ruleset, RulesetError>| wanted.and_then(Ruleset::create).is_err();
    let files = match lacks(strict().handle_access(AccessFs::from_all(ABI::V1))) {
        true => Some(MissingProtection::Files),
        false => lacks(strict().handle_access(AccessFs::Truncate))
            .then_some(MissingProtection::Truncation),
    };
    let tcp =
        lacks(strict().handle_access(AccessNet::ConnectTcp)).then_some(MissingProtection::Tcp);
    let signals = lacks(strict().scope(Scope::Signal)).then_some(MissingProtection::Signals);
    [files, tcp, signals].into_iter().flatten().collect()
}
