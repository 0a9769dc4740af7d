use super::*;
use crate::course::class::tests::with_marks;

const DATE: &str = "\"martes, 29 de diciembre de 2026, 14:40\"";

fn book() -> Gradebook {
    let mut book = with_marks(&[
        ("Ana_4_assignsubmission_file", Some(8.75)),
        ("Bel_5_assignsubmission_file", Some(0.0)),
        ("Grup B_6_assignsubmission_file", None),
        ("Dan_7_assignsubmission_file", Some(5.0)),
    ]);
    book.notes_mut(0).comment = "-1, =2 for vector<int>\\\nSee me".into();
    book
}

fn filled(sheet: &str, book: &Gradebook) -> Result<(String, String)> {
    let mut bytes = Vec::new();
    let sheet = Worksheet::read("sheet.csv", sheet.as_bytes())?;
    let remarks = sheet.write_filled(&mut bytes, book, Language::English)?;
    let text = String::from_utf8(bytes).unwrap().replace('\u{feff}', "");
    Ok((text, Language::English.say(Value::joined(remarks, "\n"))))
}

#[test]
fn only_grades_and_comments_change_and_everyone_left_over_is_named() {
    let sheet = |grades: [&str; 3]| {
        let [ana, bel, comment] = grades;
        format!(
            "Identificador,Nombre,Estado,Calificación,Máxima,Entrega,Nota,Comentarios\n\
             Participante4,Ana,Enviado,{ana},\"20,00\",{DATE},-,{comment}\n\
             Participante5,Bel,Enviado,{bel},\"20,00\",{DATE},{DATE},{old}\n\
             Participante6,Carla,Enviado,,\"20,00\",-,-,\n\
             Participante9,\"Vila, Eva\",,\"3,00\",\"20,00\",-,{DATE},Hers\n",
            old = if ana.is_empty() { "Old" } else { "Not judged: it has not been marked yet." },
        )
    };
    let (text, remarks) = filled(&sheet(["", "", ""]), &book()).unwrap();
    let comment = "\"&#45;1, &#61;2 for vector&#60;int&#62;&#92; See me\"";
    assert_eq!(text, sheet(["\"17,50\"", "\"0,00\"", comment]));
    let lists = Vec::from_iter(remarks.lines().map(|line| line.split_once(": ").unwrap().1));
    let left_over = [
        "2 of 4",
        "Carla (Participante6)",
        "Vila, Eva (Participante9)",
        "Dan",
        "Bel (Participante5)",
    ];
    assert_eq!(lists, left_over);
}

#[test]
fn the_columns_are_found_in_each_of_moodles_layouts() {
    let rows = [
        ("Participant 4,Submitted,,100.00,Yes,-,-", (2, None)),
        ("Participant 4,Ana,4711,Submitted,100.00,100.00,Yes,-,DATE,", (4, Some(9))),
        ("参加者4,Ana,ok,3,,10.00,Released,Yes,DATE,42,-,7", (4, Some(11))),
        ("Teilnehmer/in4;Ana;ok;;100;Ja;-;DATE", (3, None)),
        ("Participant 4\tAna\tok\t\t100\tYes\t-\t-\tSee 1, 2, 3 and 4", (3, Some(8))),
    ];
    for (row, (grade, comments)) in rows {
        let row = row.replace("DATE", DATE);
        let sheet = Worksheet::read("", format!("{row}\r\n{row}\r\n").as_bytes()).unwrap();
        assert_eq!(sheet.columns, Columns { grade, maximum: grade + 1, comments }, "{row}");
    }
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number() {
    let book = with_marks(&[("Gru\u{301}p B_4_assignsubmission_file", Some(9.0))]);
    let sheet = "Id,Name,Group,Grade,Max,Date\nP4,Ana,Grup A,,10,-\nP8,Bel,Grúp_B,,10,-\nP9,Eva,Grúp_B,,10,-\n";
    assert_eq!(filled(sheet, &book).unwrap().0, sheet.replace("_B,,", "_B,9.00,"));
}

#[test]
fn a_number_under_another_name_and_a_mark_for_earlier_work_are_pointed_out() {
    let mut book = book();
    book.notes_mut(1).is_mark_outdated = true;
    let sheet = "Id,Name,Status,Grade,Max,Date\nP4,Eva,ok,,10,-\nP5,Roca Bel,ok,,10,-\n";
    let remarks = filled(sheet, &book).unwrap().1;
    assert!(remarks.contains(": Eva (P4) ← Ana\n") && remarks.ends_with("work: Bel"), "{remarks}");
}

#[test]
fn any_other_table_is_refused_with_the_cause() {
    let refusals = [
        ("", "no row of a student"),
        (
            "name,mark\nAna,7",
            "line 2: this is not Moodle's grading worksheet: the row does not begin",
        ),
        ("a,b,c\nP4,,10,-", "line 2: this is not Moodle's grading worksheet: the row has 4 cells"),
        ("turn,a,b\nturn 1,2,3", "no column with the date"),
        ("Id,Status,Grade,Scale,Date\nP4,ok,,No   Yes,-", "not on a scale"),
        ("Id,Status,Grade,Max,Date\nP40,ok,,10,-", "no student of the worksheet"),
    ];
    for (sheet, told) in refusals {
        let refusal = filled(sheet, &book()).unwrap_err().to_string();
        assert!(refusal.contains(told), "{refusal}");
    }
}
