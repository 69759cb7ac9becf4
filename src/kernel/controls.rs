//! DrawControl, HiliteControl and EditControl: between script objects and the controls of gfx.

use super::Devices;
use crate::gfx::{CelId, Control, ControlState, EditKey, EditLine, ListRows, Rect};
use crate::host::{EventType, Modifiers, key};
use crate::vm::{Call, Heap, Object, Outcome, Reply, Selector, Slip, Value};

const CTRL_C: u16 = 3;

/// A control's `type`.
#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(i16)]
enum ControlType {
    Button = 1,
    Text,
    Edit,
    Icon,
    List = 6,
    /// A list with no cursor.
    PlainList,
    /// Takes input, and has nothing to draw.
    Invisible = 10,
}

fn type_of(object: Object<'_>) -> Option<ControlType> {
    ControlType::from_repr(object.int(Selector::Type))
}

fn control_of(object: Object<'_>) -> Control {
    let mut rect = object.rect(Selector::NOW_SEEN);
    (rect.right, rect.bottom) = (rect.right.max(rect.left), rect.bottom.max(rect.top));
    Control {
        rect,
        state: ControlState::from_bits_truncate(object.get(Selector::State).unsigned()),
        font: Some(object.get(Selector::Font).unsigned()).filter(|&font| font != u16::MAX),
    }
}

fn text_of(heap: &Heap, object: Object<'_>) -> Result<Vec<u8>, Slip> {
    match object.get(Selector::Text) {
        Value::NULL => Ok(Vec::new()),
        text => heap.string(text),
    }
}

fn line_of(heap: &Heap, object: Object<'_>) -> Result<EditLine, Slip> {
    Ok(EditLine {
        text: text_of(heap, object)?,
        cursor: object.get(Selector::Cursor).unsigned().into(),
        max_length: object.get(Selector::Max).unsigned().into(),
    })
}

/// A dialog's edit control, if it has no button or list that would want Tab or the arrows.
pub fn only_line(heap: &Heap, dialog: Value) -> Option<EditLine> {
    let elements = heap.object(dialog).ok()?.get(Selector::Elements);
    let mut line = None;
    for control in heap.lists.members(elements).ok()? {
        let control = heap.object(control).ok()?;
        match type_of(control)? {
            ControlType::Edit => line = line_of(heap, control).ok(),
            ControlType::Text | ControlType::Icon => {}
            _ => return None,
        }
    }
    line
}

/// A list's `text` is a row of strings, `x` bytes apart and ended by an empty one.
/// Returns those from the top of the box on, each with its address.
fn entries_of(heap: &Heap, object: Object<'_>) -> (Vec<Value>, Vec<Vec<u8>>) {
    let size = object.int(Selector::X).max(1);
    let places = std::iter::successors(Some(object.get(Selector::Text)), |place| {
        Some(place.offset(size.into()))
    });
    let read = |place| {
        let bytes = heap.bytes(place).ok()?.take(size as usize);
        let entry: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
        (!entry.is_empty()).then_some((place, entry))
    };
    // Addresses wrap round, so the row may have no end.
    let entries: Vec<_> = places.map_while(read).take(u16::MAX.into()).collect();
    // SCI0's class libraries keep the top entry in a property that a control has no other use for.
    let mut names = [Selector::TopString, Selector::LsTop].into_iter();
    let top = object.get(
        names
            .find(|&name| object.has(name))
            .unwrap_or(Selector::BrTop),
    );
    let top = entries.iter().position(|&(place, _)| place == top);
    entries.into_iter().skip(top.unwrap_or(0)).unzip()
}

/// Four words for each box, and then four that are $7777.
fn table_of(references: &[Rect]) -> Vec<u8> {
    let boxes = (references.iter()).map(|rect| [rect.left, rect.top, rect.right, rect.bottom]);
    let words = boxes.chain([[0x7777; 4]]).flatten();
    words.flat_map(i16::to_le_bytes).collect()
}

fn edit_key(event: Object<'_>) -> Option<EditKey> {
    if event.get(Selector::Type).unsigned() != EventType::KEY_DOWN.bits() {
        return None;
    }
    let modifiers = Modifiers::from_bits_truncate(event.get(Selector::Modifiers).unsigned());
    Some(match event.get(Selector::Message).unsigned() {
        key::BACKSPACE => EditKey::Backspace,
        key::DELETE => EditKey::Delete,
        key::LEFT => EditKey::Left,
        key::RIGHT => EditKey::Right,
        key::HOME => EditKey::Home,
        key::END => EditKey::End,
        CTRL_C if modifiers.contains(Modifiers::CTRL) => EditKey::Clear,
        character @ 0x20..=0xFF => EditKey::Character(character as u8),
        _ => return None,
    })
}

impl Devices {
    pub(super) fn draw_control(&mut self, call: &mut Call<'_>) -> Outcome {
        super::saves::disable_change_directory(call)?;
        let (heap, object, graphics) = (&*call.heap, call.object(0)?, &mut self.graphics);
        let control = control_of(object);
        match type_of(object).ok_or(Slip::Misuse("DrawControl does not know this `type`"))? {
            ControlType::Button => graphics.draw_button(control, &text_of(heap, object)?)?,
            ControlType::Text => {
                let references = graphics.draw_label(
                    control,
                    &text_of(heap, object)?,
                    object.int(Selector::Mode).into(),
                )?;
                if !references.is_empty() {
                    return Reply::value(call.heap.new_block(table_of(&references))?);
                }
            }
            ControlType::Edit => {
                graphics.draw_edit(control, &line_of(heap, object)?, self.clock.now())?
            }
            ControlType::Icon => {
                let cel = CelId {
                    view: object.get(Selector::View).unsigned(),
                    loop_number: object.int(Selector::Loop),
                    cel: object.int(Selector::Cel),
                };
                let priority = object
                    .has(Selector::Priority)
                    .then(|| object.int(Selector::Priority));
                graphics.draw_icon(control, cel, priority.unwrap_or(-1) as u8)?;
            }
            kind @ (ControlType::List | ControlType::PlainList) => {
                let (places, entries) = entries_of(heap, object);
                let chosen = places
                    .iter()
                    .position(|&place| place == object.get(Selector::Cursor));
                let chosen = chosen.filter(|_| kind == ControlType::List);
                graphics.draw_list(
                    control,
                    ListRows {
                        entries: &entries,
                        chosen,
                    },
                )?;
            }
            ControlType::Invisible => {}
        }
        Reply::value(Value::NULL)
    }

    pub(super) fn hilite_control(&mut self, call: &mut Call<'_>) -> Outcome {
        let object = call.object(0)?;
        match type_of(object) {
            Some(ControlType::Button | ControlType::Text | ControlType::Icon) => {
                self.graphics.highlight(control_of(object).rect);
            }
            Some(ControlType::Edit) => return self.draw_control(call),
            _ => {}
        }
        Ok(Reply::Nothing)
    }

    /// `(EditControl control event)`. Dialogs call it for whichever control is selected, if any.
    pub(super) fn edit_control(&mut self, call: &mut Call<'_>) -> Outcome {
        if call.value(0).is_null() || type_of(call.object(0)?) != Some(ControlType::Edit) {
            return Ok(Reply::Nothing);
        }
        let key = if call.value(1).is_null() {
            None
        } else {
            edit_key(call.object(1)?)
        };
        let object = call.object(0)?;
        let (buffer, before) = (object.get(Selector::Text), line_of(call.heap, object)?);
        let mut line = before.clone();
        self.graphics
            .edit(control_of(object), &mut line, key, self.clock.now())?;
        if line != before {
            call.object_mut(0)?
                .set(Selector::Cursor, line.cursor as u16)?;
            call.heap.write_string(buffer, &line.text)?;
        }
        Ok(Reply::Nothing)
    }
}
