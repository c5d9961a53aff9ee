//! Class lists as they are typed and pasted.

use crate::state::{ClassList, Refusal};

fn read(typed: &str) -> ClassList {
    let mut list = ClassList::default();
    list.retype(typed);
    list
}

/// With these columns ticked and these rows unticked.
fn names(typed: &str, columns: &[usize], rows: &[usize]) -> Vec<String> {
    let mut list = read(typed);
    columns.iter().for_each(|&column| list.tick_column(column));
    rows.iter().for_each(|&row| list.tick_row(row));
    assert_eq!(list.check(), Ok(()), "{typed:?}");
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
        assert_eq!(names(typed, &[], &[]), CLASS, "{typed:?}");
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
            &[1],
        ),
    ];
    for (typed, columns, rows) in registers {
        assert_eq!(read(typed).check(), Err(Refusal::NoColumn), "{typed:?}");
        assert_eq!(names(typed, columns, rows), CLASS, "{typed:?}");
    }
    for typed in ["\"Ojulu, Obang\",10", "Ojulu, Obang;10", "Ojulu, Obang\t10"] {
        assert_eq!(names(typed, &[0], &[]), ["Ojulu, Obang"]);
    }
    let spaced = "1, \"Ojulu, Obang\", 10\n2, \"Ariet\nOmot\", 9";
    assert_eq!(names(spaced, &[1], &[]), ["Ojulu, Obang", "Ariet Omot"]);
}

#[test]
fn every_repeat_is_marked_until_it_is_unticked() {
    let mut list = read("A\nB\nC\nZoë\nE\na\nb\nc\nZoe\u{308}");
    let marked = |list: &ClassList| list.rows.iter().filter(|row| row.is_repeated).count();
    assert_eq!((marked(&list), list.names().len()), (8, 5));
    list.tick_row(0);
    assert_eq!((marked(&list), list.names().len()), (6, 5));
}

#[test]
fn ticks_outlast_the_mending_of_a_name() {
    let mut list = read("Name,Age\nArit,10");
    list.tick_column(0);
    list.tick_row(0);
    list.retype("Name,Age\nAriet,10");
    assert_eq!(list.names().len(), 1);
    assert_eq!(list.names()[0].as_str(), "Ariet");
}

#[test]
fn a_list_that_would_be_cut_short_is_refused() {
    let wide_row = format!("Ariet\t{}\n", "x".repeat(999));
    for typed in [wide_row.repeat(150), "a\n".repeat(999), "a\t".repeat(999)] {
        assert_eq!(read(&typed).check(), Err(Refusal::ListTooLong));
    }
}
