//! Class lists as they are typed and pasted.

use crate::learn::progress::Name;
use crate::state::ClassList;

fn names(typed: &str) -> Vec<String> {
    let names = ClassList::read(typed).names;
    names.iter().map(|name| name.as_str().to_owned()).collect()
}

#[test]
fn a_class_list_gives_the_same_names_however_it_was_written() {
    for typed in [
        "Obang Ojulu\nአበበ ቢቂላ\nAriet",
        "\u{feff}\r\n  Obang  Ojulu \r\n\r\nአበበ\u{a0}ቢቂላ\r\n\r\nAriet\r\n",
        "Obang Ojulu\rአበበ ቢቂላ\rAriet",
        "Blue group\n1. Obang Ojulu\n2) አበበ ቢቂላ\n10 - Ariet",
        "Class 4B\nObang Ojulu\nአበበ ቢቂላ\nAriet",
        "ተማሪዎች\n\nObang Ojulu\nአበበ ቢቂላ\nAriet",
        "Friday:\n-----\n• Obang Ojulu,\n-አበበ ቢቂላ,\n* Ariet",
        "Grade 4\nNo.\tFirst name\tLast name\n1\tObang\tOjulu\t10\n2\tአበበ\tቢቂላ\t9\n3\tAriet\t\t10\n4\t\t",
        "1,\"Obang Ojulu\"\n2,አበበ ቢቂላ\n3,Ariet",
        "Obang Ojulu, አበበ ቢቂላ; Ariet",
    ] {
        assert_eq!(
            names(typed),
            ["Obang Ojulu", "አበበ ቢቂላ", "Ariet"],
            "{typed:?}"
        );
    }
}

#[test]
fn an_odd_name_is_not_taken_for_a_heading_or_a_mark() {
    for typed in [
        "=1+1\n007\nOjulu, Obang",
        "Pupil 2\npupil 1\nPupil 3",
        "Name",
        "Ariet\n\nObang\n\nOmot",
    ] {
        let lines: Vec<_> = typed.lines().filter(|line| !line.is_empty()).collect();
        assert_eq!(names(typed), lines);
    }
    assert_eq!(
        names("1. Omot\n2. =1+1\n3.\n4\t007\t10"),
        ["Omot", "=1+1", "007"]
    );
    let twice = ClassList::read("Omot\nAriet\nomot");
    assert_eq!(
        (twice.names.len(), twice.repeated),
        (2, vec![Name::new("Omot")])
    );
}

#[test]
fn a_register_gives_its_names_alone() {
    for typed in [
        "No\tName\tSex\tAge\n1\tOpiew Obang\tM\t10\n2\tከበደ በቀለ\tወ\t11",
        "No,Name,Sex,Age\n1,Opiew Obang,M,10\n2,\"ከበደ በቀለ\",Female,11",
        "Opiew\tObang\tmale\nከበደ\tበቀለ\tሴት",
    ] {
        assert_eq!(names(typed), ["Opiew Obang", "ከበደ በቀለ"], "{typed}");
    }
    assert_eq!(
        names("O’Brien \"Bob\"\nA\nOjulu, Obang"),
        ["O’Brien \"Bob\"", "A", "Ojulu, Obang"]
    );
}
