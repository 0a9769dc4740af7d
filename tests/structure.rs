//! The rules of docs/architecture.md that the compiler cannot enforce.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

/// The segments of a path from the crate's root, such as `["app", "canvas"]`.
type Name = Vec<String>;

/// The code of each file, without its comments, by the name of its module.
struct Sources(BTreeMap<Name, String>);

impl Sources {
    fn of_this_crate() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        assert!(sources.0.len() > 100);
        sources
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let name = if stem == "mod" || stem == "lib" {
                parent.to_vec()
            } else {
                [parent, &[stem]].concat()
            };
            if path.is_dir() {
                self.read(&path, &name);
            } else if path.extension() == Some("rs".as_ref()) {
                let text = std::fs::read_to_string(path).unwrap();
                let code: Vec<_> =
                    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
                self.0.insert(name, code.join("\n"));
            }
        }
    }

    /// The modules that are not declared for tests alone, nor inside a module that is.
    fn product_modules(&self) -> impl Iterator<Item = &Name> {
        self.0.keys().filter(|module| {
            !(0..module.len()).any(|depth| {
                let parent = self.0.get(&module[..depth]).map_or("", String::as_str);
                let parent = parent.replace("\npub mod ", "\nmod ");
                let declaration = format!("\nmod {};", module[depth]);
                let above =
                    parent.split_once(&declaration).and_then(|(above, _)| above.lines().last());
                above.is_some_and(|line| line.starts_with("#[cfg(") && line.contains("(test"))
            })
        })
    }

    /// The code of a file, without the tests at its end.
    fn product_code(&self, module: &Name) -> &str {
        self.0[module].split("#[cfg(test)]\nmod tests {").next().unwrap()
    }

    /// The items of this crate that a file names by a path.
    fn items_named_in(&self, module: &Name) -> Vec<Name> {
        let mut tokens = tokens_of(self.product_code(module));
        let mut items = Vec::new();
        while let Some(&token) = tokens.front() {
            let is_child = || self.0.contains_key(&[module, &[token.to_owned()][..]].concat());
            if tokens.get(1) == Some(&"::") && (token == "crate" || token == "super" || is_child())
            {
                read_tree(&mut tokens, module.clone(), &mut items);
            } else if tokens.pop_front() == Some("::") {
                tokens.pop_front();
            }
        }
        items
    }

    /// The file that defines an item, through any modules that only pass it on.
    fn home_of(&self, item: &Name, named: &BTreeMap<&Name, Vec<Name>>) -> Name {
        let depth =
            (0..=item.len()).rfind(|&depth| self.0.contains_key(&item[..depth])).unwrap_or(0);
        let module = item[..depth].to_vec();
        let imports = named.get(&module).into_iter().flatten();
        let mut origins =
            imports.filter(|import| import.last() == item.get(depth) && !item.starts_with(import));
        origins.next().map_or(module, |origin| self.home_of(origin, named))
    }

    /// The files that each file imports from. A module and its own descendants may use each other,
    /// so those imports are left out.
    fn imports(&self) -> BTreeMap<Name, BTreeSet<Name>> {
        let named: BTreeMap<_, _> =
            self.product_modules().map(|module| (module, self.items_named_in(module))).collect();
        let imports_of = |module: &Name| {
            let homes = named[module].iter().map(|item| self.home_of(item, &named));
            homes.filter(|home| !home.starts_with(module) && !module.starts_with(home)).collect()
        };
        named.keys().map(|&module| (module.clone(), imports_of(module))).collect()
    }

    /// The shortest circle through each file that is in one.
    fn circles(&self) -> Vec<String> {
        let imports = self.imports();
        let circle_through = |start: &Name| {
            let mut seen = BTreeSet::new();
            let mut ways = VecDeque::from([(start, start.join("/"))]);
            while let Some((module, way)) = ways.pop_front() {
                for next in
                    imports.get(module).into_iter().flatten().filter(|&next| seen.insert(next))
                {
                    let way = format!("{way} > {}", next.join("/"));
                    if next == start {
                        return Some(way);
                    }
                    ways.push_back((next, way));
                }
            }
            None
        };
        imports.keys().filter_map(circle_through).collect()
    }
}

/// Words, `::`, and single signs.
fn tokens_of(code: &str) -> VecDeque<&str> {
    let mut tokens = VecDeque::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let (token, after) =
            rest.split_at(if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) });
        tokens.push_back(token);
        rest = after.trim_start();
    }
    tokens
}

/// Takes one path, which may branch as in `a::{b, c::d}`, and adds each of its ends to `items`.
fn read_tree(tokens: &mut VecDeque<&str>, mut path: Name, items: &mut Vec<Name>) {
    match tokens.pop_front().unwrap() {
        "{" => {
            while tokens.pop_front_if(|token| *token == "}").is_none() {
                read_tree(tokens, path.clone(), items);
                tokens.pop_front_if(|token| *token == ",");
            }
            return;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        segment => path.push(segment.into()),
    }
    match tokens.pop_front_if(|token| ["::", "as"].contains(token)) {
        Some("::") => return read_tree(tokens, path, items),
        Some(_) => drop(tokens.pop_front()),
        None => {}
    }
    items.push(path);
}

/// The code with a space around each token, so that a search finds only whole words.
fn spaced(code: &str) -> String {
    format!(" {} ", Vec::from(tokens_of(code)).join(" "))
}

/// Fails if code outside tests has one of the `paths`, in a module that is not under `allowed`.
fn assert_only_in(allowed: &[&str], paths: &[&str]) {
    let sources = Sources::of_this_crate();
    let mut is_used = false;
    for module in sources.product_modules() {
        let file = module.join("/");
        let code = spaced(sources.product_code(module));
        for path in paths.iter().filter(|path| code.contains(&spaced(path))) {
            assert!(allowed.iter().any(|own| file.starts_with(own)), "{file} names {path}");
            is_used = true;
        }
    }
    assert!(is_used, "no file names any of {paths:?}, so this check proves nothing");
}

#[test]
fn only_the_window_names_its_toolkit() {
    assert_only_in(&["app"], &["egui", "eframe", "rfd", "winit"]);
}

#[test]
fn only_a_few_modules_know_which_system_they_are_on() {
    assert_only_in(
        &["system", "judge/sandbox", "app/keys", "life/engine/hashlife/pages", "main"],
        &["target_os", "(unix", "(windows", "os::unix", "os::windows", "is_mac", "libc"],
    );
}

#[test]
fn only_a_few_modules_know_whether_they_are_in_a_browser() {
    let with_a_version_for_each = [
        "system",
        "support/threads",
        "workspace/storage",
        "export/replacement",
        "judge/sandbox",
        "life/engine/hashlife/pages",
        "app/launch",
        "app/picker",
        "app/theme",
    ];
    assert_only_in(&with_a_version_for_each, &["wasm_bindgen", "js_sys", "web_sys"]);
    assert_only_in(&["system", "app/commands", "app/keys"], &["IS_BROWSER"]);
}

#[test]
fn threads_and_the_clock_are_each_reached_through_one_module() {
    assert_only_in(&["support/threads"], &["std::thread", "ThreadPoolBuilder"]);
    assert_only_in(
        &["support/clock"],
        &["time::Instant", "web_time", "Duration, Instant", "SystemTime::now"],
    );
}

#[test]
fn the_window_reaches_the_file_system_through_one_module() {
    let lower_layers = ["cli", "course", "judge", "export", "library", "formats", "system"];
    assert_only_in(
        &[&["workspace/storage"], &lower_layers[..]].concat(),
        &["std::fs", "OpenOptions", ".exists()", ".is_dir()", ".is_file()", ".metadata()"],
    );
}

/// From the top down. A module may import those of later layers, and those of its own.
const LAYERS: &[&[&str]] = &[
    &["app"],
    &["workspace"],
    &["document"],
    &["cli", "api"],
    &["course"],
    &["judge", "experiment", "search"],
    &["export", "library"],
    &["compare"],
    &["check"],
    &["formats", "render", "timeline"],
    &["world"],
    &["life", "ecosystem"],
    &["geometry"],
    &["system", "support", "error", "words"],
];

#[test]
fn imports_point_down_the_layers() {
    let layer_of = |module: &Name| {
        let layer = LAYERS.iter().position(|layer| layer.contains(&module[0].as_str()));
        layer.unwrap_or_else(|| panic!("{module:?} is in no layer"))
    };
    for (module, imports) in Sources::of_this_crate().imports() {
        for import in imports {
            assert!(layer_of(&import) >= layer_of(&module), "{module:?} imports {import:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = Sources::of_this_crate().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_groups_and_items_that_are_passed_on() {
    let files = [
        ("a", "mod inner; pub use inner::Inner; pub struct Own;"),
        ("a/inner", "use super::Own; use crate::{b::{self as other, B}, c::C};"),
        ("b", "fn make() -> super::a::Inner {}"),
        ("c", "use crate::a::Own;"),
    ];
    let sources = Sources(
        files.map(|(name, code)| (name.split('/').map(String::from).collect(), code.into())).into(),
    );
    assert_eq!(sources.circles(), ["a/inner > b > a/inner", "b > a/inner > b"]);
}
