use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;
use crate::judge::sandbox::ScratchFolder;

const C: &[u8] = b"#include \"board.h\"\nint main() {}";
const PYTHON: &[u8] = b"print(input())";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        match name.split_once(" -> ") {
            Some((link, target)) => {
                zip.add_symlink(link, target, SimpleFileOptions::default()).unwrap()
            }
            None => zip.start_file(name, SimpleFileOptions::default()).unwrap(),
        }
        zip.write_all(bytes).unwrap_or_default();
    }
    zip.finish().unwrap().into_inner()
}

/// Each submission, with its program's files or the reason why it has none.
fn contents(class: &Class) -> Vec<String> {
    let describe = |program: &Result<Program, Message>| match program {
        Ok(Program::Source(source)) => {
            source.files().map(|file| file.path.display().to_string()).collect::<Vec<_>>().join(" ")
        }
        Ok(Program::Absent(refusal)) => refusal.to_string(),
        other => panic!("{other:?}"),
    };
    let programs = class.programs.iter();
    programs.map(|(name, one)| format!("{name}: {}", describe(one).replace('\\', "/"))).collect()
}

fn of_zip(files: &[(&str, &[u8])]) -> Class {
    let tree = FileTree::of_zip("class.zip".as_ref(), Cursor::new(zipped(files))).unwrap();
    Class::of_tree(String::new(), &tree, &Progress::default()).unwrap()
}

fn folder_of(files: &[(&str, &[u8])]) -> ScratchFolder {
    let folder = ScratchFolder::new().unwrap();
    for (name, bytes) in files {
        folder.put(name.as_ref(), bytes).unwrap();
    }
    folder
}

#[test]
fn a_folder_and_its_zip_hold_the_same_submissions() {
    let inner = zipped(&[("work/main.py", PYTHON)]);
    let files = [
        ("a.py", PYTHON),
        ("B_1_assignsubmission_file_/deep/er/main.c", C),
        ("B_1_assignsubmission_file_/deep/er/board.h", b""),
        ("B_1_assignsubmission_file_/deep/er/board.c", b"int turn() {}"),
        ("B_1_assignsubmission_file_/__MACOSX/._main.c", C),
        ("B_1_assignsubmission_onlinetext/onlinetext.html", b""),
        ("C_2_assignsubmission_file_main.cc", C),
        ("C_2_assignsubmission_file_board.h", b""),
        ("D_3_assignsubmission_onlinetext/onlinetext.html", b""),
        ("E_4_assignsubmission_file/work.zip", &inner),
        ("F_5_assignsubmission_file_essay.pdf", b""),
        ("modules/main.py", b"from rules import turn\nturn()"),
        ("modules/rules.py", PYTHON),
        ("two/one.py", PYTHON),
        ("two/other.c", b"int main() { getchar(); }"),
        ("index.html", b""),
    ];
    let expected = [
        "B_1_assignsubmission_file_: deep/er/main.c deep/er/board.h deep/er/board.c",
        "C_2_assignsubmission_file_main.cc: main.cc board.h",
        "D_3_assignsubmission_onlinetext: there is no program in C, C++, Python, Java, \
        Pascal or Rust among \"onlinetext.html\"",
        "E_4_assignsubmission_file: work/main.py",
        "F_5_assignsubmission_file_: there is no program in C, C++, Python, Java, Pascal or Rust \
        among \"essay.pdf\"",
        "a.py: a.py",
        "modules: main.py rules.py",
        "two: there are 2 programs where one is expected: \"one.py\", \"other.c\"",
    ];
    let folder = folder_of(&files);
    let wrapped: Vec<_> = files
        .iter()
        .map(|(name, bytes)| (format!("lab\\{}", name.replace('/', "\\")), *bytes))
        .collect();
    let wrapped: Vec<_> = wrapped.iter().map(|(name, bytes)| (name.as_str(), *bytes)).collect();
    let of_folder = Class::open(folder.path(), &Progress::default()).unwrap();
    for class in [of_folder, of_zip(&files), of_zip(&wrapped)] {
        assert_eq!(contents(&class), expected);
        assert_eq!(class.remarks[0].to_string(), "not programs, and left out: \"index.html\"");
    }
}

#[test]
fn links_escaping_names_and_huge_members_are_never_read() {
    let huge = vec![b' '; 3 << 20];
    let files = [
        ("../up.py", PYTHON),
        ("/root.py", PYTHON),
        ("a/../../b.py", PYTHON),
        ("link.py -> ../kept", b""),
        ("huge.py", &huge),
        ("ok.py", PYTHON),
    ];
    let class = of_zip(&files);
    assert_eq!(
        contents(&class),
        ["huge.py: huge.py is larger than the limit of 1 MiB", "ok.py: ok.py"]
    );
    let refused = class.remarks[0].to_string();
    assert!(refused.ends_with(r#""../up.py", "/root.py", "a/../../b.py", "link.py""#));
}

#[test]
fn what_is_no_class_is_refused() {
    let folder = ScratchFolder::new().unwrap();
    let refusal = |path: &Path| Class::open(path, &Progress::default()).err().unwrap().to_string();
    assert!(refusal(folder.path()).contains("holds no submission"));
    folder.put("class.zip".as_ref(), &zipped(&[("a.py", PYTHON)])[..40]).unwrap();
    assert!(
        refusal(&folder.path().join("class.zip")).contains("neither a folder nor a readable zip")
    );
}

#[test]
fn every_student_has_a_row_inside_outer_folders_but_one_students_folders_are_no_class() {
    let names = |files: &[(&str, &[u8])]| {
        Vec::from_iter(of_zip(files).programs.into_iter().map(|(name, _)| name))
    };
    assert_eq!(
        names(&[("l/l/a/x.py", PYTHON), ("l/l/b/x.pdf", b""), ("l/l/c/x.rar", b"")]),
        ["a", "b", "c"]
    );
    assert_eq!(names(&[("l/a/main.py", PYTHON), ("l/b/old/x.py", PYTHON)]), ["a", "b"]);
    assert_eq!(
        names(&[("a/src/main.c", C), ("a/include/board.h", b""), ("a/docs/x.pdf", b"")]),
        ["a"]
    );
    assert_eq!(names(&[("a/main.py", PYTHON), ("a/tools/__init__.py", b"")]), ["a"]);
}
