//! Turns a prefab's text into names of the script language, and finds the author's classes.

use crate::lang::index::Family;
use crate::project::SourceTree;

/// What a handler must not be called: the members of the library's Panel, and the selectors whose
/// mere presence changes how ScummVM runs a game.
const RESERVED: &str = "answer bind build caller cantBeHere close dispose doit draw escape \
    handleEvent index init isKindOf isModal isOpen lasting leaveRoom myself name new node nodePtr open \
    paint panel pauses perform pointer printLang putUp scripts setActive setFocus show showSelf \
    showStr species superClass understands x y";

/// Hyphens stay. A space or other sign becomes `_`, and a letter outside ASCII its code.
pub fn identifier(text: &str) -> String {
    let plain = text.chars().map(|letter| match letter {
        '-' | '0'..='9' | 'A'..='Z' | 'a'..='z' => letter.to_string(),
        _ if letter.is_alphanumeric() => format!("u{:x}", u32::from(letter)),
        _ => "_".into(),
    });
    let name: String = plain.take(100).collect();
    match name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
        true => name,
        false => format!("_{name}"),
    }
}

/// `high score` and `high-score` give `HighScore`.
pub fn capitalised(text: &str) -> String {
    let name = identifier(text);
    let words = name.split(['_', '-']).filter(|word| !word.is_empty());
    words
        .map(|word| word[..1].to_ascii_uppercase() + &word[1..])
        .collect()
}

pub fn class(text: &str) -> String {
    match capitalised(text) {
        name if name.starts_with(|first: char| first.is_ascii_alphabetic()) => name,
        name => format!("Prefab{name}"),
    }
}

/// The class that the build makes for a prefab or a script.
pub fn generated(class: &str) -> String {
    format!("{class}Panel")
}

/// Constants and classes start with a capital, so a handler that does gets `on` in front too.
pub fn handler(text: &str) -> String {
    let name = identifier(text);
    let is_reserved = RESERVED.split(' ').any(|word| word == name);
    if is_reserved || !name.starts_with(|first: char| first.is_ascii_lowercase()) {
        return format!("on{}", capitalised(text));
    }
    name
}

/// The classes that a project's scripts declare.
pub struct Classes(Family);

impl Classes {
    pub fn of(tree: &SourceTree) -> Classes {
        Classes(Family::default().with(&tree.scripts(), tree.edition()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.is_class(name)
    }

    /// The subclass of the generated class: the one of that name, or else the first.
    pub fn authors(&self, class: &str) -> Option<&str> {
        let base = generated(class);
        let mut heirs = self.0.heirs(&base);
        heirs.clone().find(|name| *name == class).or(heirs.next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_member_of_a_panel_can_be_replaced_by_a_handler() {
        let object = include_str!("../../../games/system/object.sc");
        let panel = include_str!("../../../games/system/panel.sc");
        let methods = [object, panel]
            .into_iter()
            .flat_map(|text| text.split("(method (").skip(1));
        let lists = panel.split("(properties").skip(1);
        let properties = lists.flat_map(|list| list.split("\n\n").take(1).flat_map(str::lines));
        let names = methods
            .chain(properties)
            .filter_map(|text| text.trim().split([' ', ')']).next());
        let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
        assert!(names.contains(&"pauses") && names.contains(&"close"));
        for name in names {
            assert_ne!(handler(name), name);
        }
    }
}
