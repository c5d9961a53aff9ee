//! Two copies of the app in one home lose nothing of each other's.

use super::*;

fn first_copy_playing(place: &Place) -> Store {
    let mut first = place.launch().0;
    quietly(&mut first, save("a.ron", &game("A")));
    first
}

#[test]
fn a_game_open_in_one_copy_is_only_lent_to_the_other() {
    let place = Place::new();
    let mut first = first_copy_playing(&place);
    let (mut second, startup) = place.launch();
    assert_eq!((startup.game, startup.problems), (None, vec![]));
    let open = Request::Open(id("a.ron"), Intent::Resume);
    assert_eq!(opened(second.handle(open.clone())), (None, game("A")));
    for request in [
        Request::Delete(id("a.ron")),
        Request::Rename(id("a.ron"), "x".into()),
    ] {
        assert_says(
            failure(&second.handle(request)),
            &["a.ron", "another Anywoli window"],
        );
    }
    assert_eq!(place.game("a.ron"), game("A"));

    quietly(&mut first, save("b.ron", &game("")));
    assert_eq!(opened(second.handle(open.clone())).0, Some(id("a.ron")));
    assert_eq!(opened(first.handle(open)).0, None);
}

#[test]
fn starting_a_second_copy_does_not_displace_the_last_game() {
    let place = Place::new();
    let first = first_copy_playing(&place);
    quietly(&mut place.launch().0, save("blank.ron", &game("")));
    drop(first);
    assert_eq!(place.launch().1.game, Some((Some(id("a.ron")), game("A"))));
}

#[test]
fn saving_a_game_that_the_other_holds_keeps_both() {
    let place = Place::new();
    let mut first = first_copy_playing(&place);
    let mut second = place.launch().0;
    assert_says(
        failure(&second.handle(save("a.ron", &game("B")))),
        &["a-2.ron"],
    );
    quietly(&mut first, save("a.ron", &game("A f")));
    quietly(&mut second, save("a.ron", &game("B a")));
    assert_eq!(place.games(), ["a-2.ron", "a.ron"]);
    assert_eq!(place.game("a.ron"), game("A f"));
    drop((first, second));
    assert_eq!(
        place.launch().1.game,
        Some((Some(id("a-2.ron")), game("B a")))
    );
}

#[test]
fn saving_a_game_that_has_been_changed_meanwhile_keeps_both() {
    let place = Place::new();
    let mut store = first_copy_playing(&place);
    place.put("games/a.ron", "Game(moves: \"C\")");
    assert_says(
        failure(&store.handle(save("a.ron", &game("A f")))),
        &["changed"],
    );
    assert_eq!(
        (place.game("a.ron"), place.game("a-2.ron")),
        (game("C"), game("A f"))
    );

    assert_eq!(
        opened(store.handle(Request::Open(id("a.ron"), Intent::Resume))).1,
        game("C")
    );
    let reports = store.handle(save("a.ron", &game("C a")));
    assert!(matches!(reports[..], [Report::OriginalKept(_)]));
    assert_eq!(
        (place.game("a.ron"), place.game("a-2.ron")),
        (game("C a"), game("A f"))
    );
}

#[test]
fn settings_and_progress_are_merged_even_when_written_at_once() {
    let place = Place::new();
    let changes = [
        ("a", changing(|settings| settings.muted = true)),
        ("b", changing(|settings| settings.zoom = Percent(150))),
    ];
    std::thread::scope(|scope| {
        for (copy, change) in changes {
            let mut store = place.launch().0;
            scope.spawn(move || {
                store.handle(change);
                for lesson in 0..20 {
                    let done = lesson_done(&format!("{copy}{lesson}"));
                    store.handle(Request::ChangeProgress(done));
                }
                while store.has_unsaved() {
                    store.flush();
                }
            });
        }
    });
    let Startup {
        settings, progress, ..
    } = place.launch().1;
    assert_eq!((settings.muted, settings.zoom), (true, Percent(150)));
    assert_eq!(lessons_done(&progress), 40);
}
