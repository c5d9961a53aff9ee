//! Places to type in. Each gives its text if that has changed.

use eframe::egui::{
    Align2, Key, KeyboardShortcut, Margin, Modifiers, Response, ScrollArea, TextEdit, Ui,
    WidgetText,
};

use crate::record::MAX_NAME_CHARS;
use crate::state::{ClassList, Verb};
use crate::ui::{Button, Type, View, column, focus_at_first, is_entered, left_by, tr};

#[derive(Clone, Copy)]
pub enum BoxFor {
    /// With the most characters that they may have.
    Sentences(usize),
    Lines,
    /// Enter is left to the screen, and Shift+Enter begins a line.
    List,
}

impl View<'_> {
    /// One line, as wide as `ui` has room for.
    pub fn field(
        &self,
        ui: &mut Ui,
        (name, hint): (&str, &str),
        text: &str,
        limit: usize,
    ) -> (Response, Option<String>) {
        let (mut typed, width) = (text.to_owned(), ui.available_width());
        let hint = self.text(hint, Type::Body).color(self.colors.disabled);
        let field = TextEdit::singleline(&mut typed)
            .id_salt(name)
            .hint_text(WidgetText::from(hint.rows(1).galley(ui, width - 24.0)))
            .char_limit(limit)
            .margin(Margin::symmetric(10, 4))
            .align(Align2::LEFT_CENTER);
        let response = ui.add_sized([width, self.control_height()], field);
        let typed = (typed != text).then_some(typed);
        (response.accessible_name(name), typed)
    }

    /// Several lines, which scroll within the room for `rows` of them, or else the rest of `ui`.
    pub fn text_box(
        &self,
        ui: &mut Ui,
        (name, hint): (&str, &str),
        text: &str,
        (kind, rows): (BoxFor, Option<u8>),
    ) -> (Response, Option<String>) {
        let height = |rows| f32::from(rows) * self.font(Type::Body).size * 1.4 + self.margin;
        let height = rows.map_or(ui.available_height(), |rows| height(rows).round());
        let (_, rect) = ui.allocate_space([ui.available_width(), height].into());
        let mut typed = text.to_owned();
        let field = TextEdit::multiline(&mut typed)
            .id_salt(name)
            .hint_text(hint.to_owned())
            .font(self.font(Type::Body))
            .margin(Margin::symmetric(10, 6))
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .min_size([0.0, rect.height() - 1.0].into());
        let field = match kind {
            // Past the limit there is still room, so that a long paste is told of rather than cut.
            BoxFor::Sentences(limit) => field.char_limit(4 * limit).return_key(None),
            BoxFor::Lines => field,
            BoxFor::List => field
                .char_limit(ClassList::MAX_CHARS)
                .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter)),
        };
        let scrolled = ScrollArea::vertical().min_scrolled_height(0.0);
        let shown = scrolled.show(&mut column(ui, name, rect), |ui| ui.add(field));
        let typed = (typed != text).then_some(typed);
        (shown.inner.accessible_name(name), typed)
    }

    /// A field for a new name, in a row with the buttons that keep it and give it up.
    pub fn renaming(
        &self,
        ui: &mut Ui,
        words: (&str, &str),
        name: &str,
        [keep, cancel]: [Verb; 2],
        retype: impl FnOnce(String) -> Verb,
    ) {
        let buttons = vec![
            Button::to(tr!("learners-save"), keep.clone()).primary(),
            Button::to(tr!("verb-cancel"), cancel.clone()).quiet(),
        ];
        self.bar(ui, buttons, |ui| {
            let (field, typed) = self.field(ui, words, name, MAX_NAME_CHARS);
            focus_at_first(&field, name);
            self.send_any(typed.map(retype));
            self.send_any(is_entered(&field).then_some(keep));
            self.send_any(left_by(&field, Key::Escape).then_some(cancel));
        });
    }
}
