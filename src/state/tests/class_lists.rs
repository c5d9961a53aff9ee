//! Class lists as they are typed and pasted.

use crate::learn::progress::Name;
use crate::state::teaching::class_list::{Commas, Decision, Doubt, ListEdit};
use crate::state::{ClassList, Refusal};

fn read(typed: &str) -> ClassList {
    let mut list = ClassList::default();
    list.retype(typed, Default::default());
    list
}

/// With these columns ticked and these rows unticked.
fn names(typed: &str, columns: &[usize], rows: &[usize]) -> Vec<String> {
    let mut list = read(typed);
    for &column in columns {
        list.edit(ListEdit::TickColumn(column));
    }
    for row in 0..list.rows.len() {
        let decision = match rows.contains(&row) {
            true => Decision::LeaveOut,
            false => Decision::Add,
        };
        list.edit(ListEdit::Decide(row, decision));
    }
    added(&list)
}

fn added(list: &ClassList) -> Vec<String> {
    assert_eq!(list.check(), Ok(()), "{:?}", list.typed);
    let names = list.names();
    names.iter().map(|name| name.as_str().to_owned()).collect()
}

const CLASS: [&str; 3] = ["Obang Ojulu", "አበበ ቢቂላ", "Ariet"];

#[test]
fn a_plain_list_needs_no_tick_however_it_was_written() {
    for typed in [
        "Obang Ojulu\nአበበ ቢቂላ\nAriet",
        "\u{feff}\r\n  Obang  Ojulu \r\n\r\nአበበ\u{a0}ቢቂላ\r\n\r\n\u{200e}Ariet\r\n",
        "Obang Ojulu\rአበበ ቢቂላ\u{2028}Ariet",
        "Obang Ojulu\n\nአበበ ቢቂላ\nAriet",
        "1. Obang Ojulu\n(2) አበበ ቢቂላ\n10 - Ariet\n11.",
        "-----\n• Obang Ojulu,\n-አበበ ቢቂላ,\n* Ariet",
        "\"Obang\nOjulu\"\n\"አበበ ቢቂላ\"\nAriet",
        "\tObang Ojulu\t\n\tአበበ ቢቂላ\n\tAriet\t\t",
    ] {
        assert_eq!(added(&read(typed)), CLASS, "{typed:?}");
    }
}

#[test]
fn no_line_is_taken_for_a_heading_a_mark_or_columns() {
    for typed in [
        "=1+1\n007\nOjulu, Obang",
        "Name\nPupil 2\nClass 4B\n1.5",
        "O’Brien \"Bob\"\nA\nMale",
        "\"Obang\nAriet\nOmot",
    ] {
        assert_eq!(names(typed, &[], &[]), Vec::from_iter(typed.lines()));
    }
}

#[test]
fn a_register_adds_nobody_until_its_columns_are_ticked() {
    let registers: [(&str, &[usize], &[usize]); 7] = [
        ("Name,Age\nObang Ojulu,10\nአበበ ቢቂላ,9\nAriet,10", &[0], &[0]),
        ("Obang Ojulu;4B\nአበበ ቢቂላ;4B\nAriet;Blue, 4A", &[0], &[]),
        ("Obang Ojulu፣ 10\nአበበ ቢቂላ፣ 9\nAriet፣ 9", &[0], &[]),
        ("1.\tObang Ojulu\n2.\tአበበ ቢቂላ\n3.\tAriet", &[1], &[]),
        ("1,\"Obang\r\nOjulu\"\r\n2,አበበ ቢቂላ\r\n3,Ariet", &[1], &[]),
        (
            "Grade 4\nName,Age\nObang Ojulu,10\nአበበ ቢቂላ,9\nAriet",
            &[0],
            &[0, 1],
        ),
        (
            "Grade 4\nNo.\tFirst\tLast\n1\tObang\tOjulu\t10\n2\tአበበ\tቢቂላ\t9\n3\tAriet\t\t10\n4\t\t",
            &[1, 2],
            &[0, 1],
        ),
    ];
    for (typed, columns, rows) in registers {
        assert_eq!(read(typed).check(), Err(Refusal::NoColumn), "{typed:?}");
        assert_eq!(names(typed, columns, rows), CLASS, "{typed:?}");
    }
    for typed in [
        "\"Ojulu, Obang\",10\nAriet,9",
        "Ojulu, Obang;10\nAriet;9",
        "Ojulu, Obang\t10\nAriet\t9",
    ] {
        assert_eq!(names(typed, &[0], &[]), ["Ojulu, Obang", "Ariet"]);
    }
    let spaced = "1, \"Ojulu, Obang\", 10\n2, \"Ariet\nOmot\", 9";
    assert_eq!(names(spaced, &[1], &[]), ["Ojulu, Obang", "Ariet Omot"]);
}

fn doubts(list: &ClassList) -> Vec<(usize, Doubt)> {
    let rows = list.rows.iter().enumerate();
    Vec::from_iter(rows.filter_map(|(place, row)| Some((place, row.doubt?))))
}

#[test]
fn a_heading_a_total_and_a_namesake_must_be_decided() {
    use Doubt::{Namesake, Unlike};
    for (typed, column) in [
        ("Name\nZoë\nOmot\nAriet\nzoe\u{308}\nTotal 24", None),
        ("Grade 4\nZoë\nOmot\nAriet\nZoë\nJumla 24", None),
        (
            "No.\tPupil\n1\tZoë\n2\tOmot\n3\tAriet\n4\tZoë\n\tJumla",
            Some(1),
        ),
        (
            "Pupil,Age\nZoë,9\nOmot,9\nAriet,10\nZoë,11\nድምር,24",
            Some(0),
        ),
    ] {
        let mut list = read(typed);
        column
            .into_iter()
            .for_each(|it| list.edit(ListEdit::TickColumn(it)));
        assert_eq!(
            doubts(&list),
            [(0, Unlike), (4, Namesake), (5, Unlike)],
            "{typed}"
        );
        list.edit(ListEdit::Decide(0, Decision::LeaveOut));
        list.edit(ListEdit::Decide(5, Decision::LeaveOut));
        assert_eq!(list.check(), Err(Refusal::Undecided));
        list.edit(ListEdit::Decide(4, Decision::AddAs("omot".into())));
        assert_eq!(list.check(), Err(Refusal::NameTaken));
        let free = list.free_name(&list.rows[1].name);
        list.edit(ListEdit::Decide(4, Decision::AddAs(free)));
        assert_eq!(added(&list), ["Zoë", "Omot", "Ariet", "Zoë 2"]);
    }
}

#[test]
fn a_name_in_the_wrong_column_is_asked_about() {
    let mut list = read("1\tZoë\tF\n2\tOmot\tM\n3 Ariet\t\tF\n4\t\t");
    list.edit(ListEdit::TickColumn(1));
    assert_eq!(doubts(&list), [(2, Doubt::Unlike)]);
    list.edit(ListEdit::Decide(2, Decision::Add));
    assert_eq!(added(&list), ["Zoë", "Omot", "Ariet"]);
}

#[test]
fn a_pupil_who_is_here_is_asked_about_unless_the_list_is_pasted_again() {
    let mut list = ClassList::default();
    let known = ["Ariet", "Omot"].map(Name::new);
    list.retype("Ariet\nOmot\nCham", known.clone().into());
    assert_eq!(added(&list), ["Cham"]);
    list.retype("Ariet\nObang\nCham", known.into());
    assert_eq!(doubts(&list), [(0, Doubt::Namesake)]);
}

#[test]
fn names_on_one_line_are_several_pupils_unless_the_teacher_says_not() {
    for typed in [
        "Obang Ojulu, አበበ ቢቂላ, Ariet",
        "Obang Ojulu፣ አበበ ቢቂላ፣ Ariet፣\n",
    ] {
        assert_eq!(added(&read(typed)), CLASS);
    }
    let mut list = read("Ojulu, Obang");
    list.edit(ListEdit::Commas(Commas::PartColumns));
    assert_eq!(added(&list), ["Ojulu Obang"]);
    let mut list = read("Obang Ojulu, አበበ ቢቂላ\nAriet, Omot");
    list.edit(ListEdit::Commas(Commas::PartPupils));
    assert_eq!(added(&list).len(), 4);
}

#[test]
fn ticks_outlast_the_mending_of_a_name() {
    let mut list = read("Name,Age\nArit,10");
    list.edit(ListEdit::TickColumn(0));
    list.edit(ListEdit::Decide(0, Decision::LeaveOut));
    list.retype("Name,Age\nAriet,10", Default::default());
    assert_eq!(added(&list), ["Ariet"]);
}

#[test]
fn a_list_that_would_be_cut_short_is_refused() {
    let wide_row = format!("Ariet\t{}\n", "x".repeat(999));
    for typed in [wide_row.repeat(150), "a\n".repeat(999), "a\t".repeat(999)] {
        assert_eq!(read(&typed).check(), Err(Refusal::ListTooLong));
    }
}
