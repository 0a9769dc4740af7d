use std::io::{Cursor, Read};

use super::*;
use crate::course::class::tests::{marked, short_exercise, with_marks};
use crate::judge::{MissingProtection, SampleSource};
use crate::support::text::is_unprintable;

const NAMES: [&str; 5] =
    ["=1+1", " @SUM(A1)", "a;-2,\"+3", "<script>alert(1)</script>", "\x1b[2J\u{202e}x\ny"];
const CRASHING: &str = r#"fn main() {
    println!("<img src=x>\x1b]0;title\x07\u{202e}");
    eprintln!("</pre><script>\x1b[2J;=1");
    panic!()
}"#;

fn written(format: ReportFormat, book: &Gradebook) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(&mut bytes, book, Language::English).unwrap();
    bytes
}

/// Returns the name and the text of each member of a zip.
fn unzipped(zip: Vec<u8>) -> Vec<(String, String)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let members = 0..archive.len();
    let member = |index| {
        let mut file = archive.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().to_string(), text)
    };
    members.map(member).collect()
}

#[test]
fn names_comments_and_output_stay_text_everywhere() {
    for like in [SampleSource::Ecosystem, SampleSource::Practical] {
        let mut assignment = short_exercise();
        assignment.parts[0].spec.like = like;
        let work = NAMES.into_iter().zip([CRASHING, "<b>said</b>", "", "", ""]);
        let mut book = marked(assignment, &Vec::from_iter(work));
        book.missing_protections = vec![MissingProtection::Tcp];
        book.notes_mut(0).comment = "=2+2 <b>".into();
        let text = |format| String::from_utf8(written(format, &book)).unwrap();
        let page = text(ReportFormat::Html);
        assert!(page.contains("&lt;img src=x&gt;") && page.contains("from using the network"));
        let feedback = unzipped(written(ReportFormat::Feedback, &book));
        for page in feedback.iter().map(|(_, page)| page).chain([&page]) {
            assert!(["<script", "<img", "<b>", "<i>"].iter().all(|tag| !page.contains(tag)));
        }

        let table = text(ReportFormat::Csv);
        let headers = "name,verdict,passed,tests,mistake,message,student,id,mark,skills\n";
        assert!(table.starts_with(headers) && table.contains("\n'=1+1,"), "{table}");
        assert_eq!(table.lines().count(), 1 + NAMES.len());
        for cell in table.split([',', ';', '\n']) {
            assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']));
        }
        let workbook: String =
            unzipped(written(ReportFormat::Xlsx, &book)).into_iter().map(|(_, xml)| xml).collect();
        assert!(workbook.contains("<t>=1+1</t>") && !workbook.contains("<f>"));

        for text in [page, table, class_table(&book, Language::English)] {
            assert!(!text.contains(|c| c != '\n' && is_unprintable(c)), "{text:?}");
        }
        let json = text(ReportFormat::Json);
        for name in NAMES {
            assert!(json.contains(&format!(r#"{{"name":{},"#, serde_json::json!(name))));
        }
    }
}

#[test]
fn each_page_of_feedback_has_a_name_that_moodle_takes_and_nothing_of_the_others() {
    let mut book = with_marks(&[
        (".Ana_Roca_11_assignsubmission_file_eco.py", Some(7.25)),
        ("Bosch_12_assignsubmission_onlinetext", None),
        ("Copy_12_assignsubmission_file", None),
    ]);
    book.notes_mut(0).comment = "Only for Ana".into();
    let pages = unzipped(written(ReportFormat::Feedback, &book));
    let names =
        Vec::from_iter(pages.iter().map(|(name, _)| name.strip_suffix("/feedback.html").unwrap()));
    assert_eq!(
        names,
        ["Ana Roca_11_assignsubmission_file_", "Bosch_12_assignsubmission_file_", "Copy"]
    );
    assert!(pages[0].1.contains("7.25 out of 10") && pages[0].1.contains("Only for Ana"));
    assert!(
        !pages[0].1.contains("Bosch")
            && !pages[1].1.contains("Ana")
            && !pages[0].1.contains("seed")
    );
}
