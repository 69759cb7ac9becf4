//! What `expect` and `until` can ask about a game, and the answers.

use super::frame::{Frame, read_png};
use super::observer::Observer;
use super::panels::Panels;
use super::session::Session;
use super::user::User;
use crate::lang::Diagnostic;
use crate::project::{Game, SourceFile};
use crate::resource::script::Script;
use crate::resource::{Bytes, Edition, ResourceType, text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    Control,
    Quit,
    /// A room's name or number.
    Room(String),
    Score(i16),
    Item(String),
    At {
        x: i16,
        y: i16,
    },
    Text(String),
    Picture(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition {
    pub fact: Fact,
    /// False after `not`.
    pub holds: bool,
}

/// Finds an expected picture by its file's name.
pub type FindPicture<'a> = &'a dyn Fn(&str) -> Option<SourceFile>;

/// All that a condition is judged by.
pub(super) struct Evidence<'a> {
    pub game: &'a Game,
    pub session: &'a Session,
    /// The messages since the player last acted.
    pub heard: &'a [String],
    pub find_picture: FindPicture<'a>,
}

pub(super) struct Finding {
    pub is_met: bool,
    /// How things are, in words.
    pub actual: String,
}

impl Evidence<'_> {
    /// Fails on a name that means nothing, so that a misspelling cannot satisfy a `not`.
    pub fn judge(&self, condition: &Condition) -> Result<Finding, Diagnostic> {
        let (observer, machine) = (Observer::of(self.session), self.session.machine());
        let either = |is_so, yes: &str, no: &str| (is_so, if is_so { yes } else { no }.to_owned());
        let has_quit = self.session.has_ended();
        let (is_so, actual) = match &condition.fact {
            Fact::Control => either(
                observer.has_control() && User::find(machine).has_control(machine),
                "the player has control",
                "the player has no control",
            ),
            Fact::Quit => either(has_quit, "the game has quit", "the game is still running"),
            Fact::Room(room) => self.room(room, observer.room())?,
            Fact::Score(score) => (
                observer.score() == *score,
                format!("the score is {}", observer.score()),
            ),
            Fact::Item(name) => item(name, &observer.carried_items()),
            &Fact::At { x, y } => match User::find(machine).ego_position(machine) {
                Some(place) => (
                    place == (x, y),
                    format!("the ego is at {} {}", place.0, place.1),
                ),
                None => (false, "there is no ego".into()),
            },
            Fact::Text(text) => self.text(text),
            Fact::Picture(name) => self.picture(name)?,
        };
        Ok(Finding {
            is_met: is_so == condition.holds,
            actual,
        })
    }

    fn room(&self, room: &str, actual: i16) -> Result<(bool, String), Diagnostic> {
        let scripts = &self.game.scripts;
        let wanted = scripts
            .get(room)
            .copied()
            .or(room.parse().ok())
            .ok_or_else(|| {
                Diagnostic::error(format!("there is no room `{room}`"))
                    .suggest(room, scripts.keys().map(String::as_str))
            })?;
        let actual = actual.cast_unsigned();
        let name = (self.game.room_name(actual)).map_or(actual.to_string(), String::from);
        Ok((wanted == actual, format!("the room is {name}")))
    }

    fn text(&self, text: &str) -> (bool, String) {
        let wanted = folded(text);
        let on_panels = Panels(self.session.machine()).texts();
        let shown = || self.heard.iter().chain(&on_panels);
        let is_so = shown().any(|message| folded(message).contains(&wanted));
        let quoted: Vec<_> = shown().map(|message| format!("{message:?}")).collect();
        match quoted.as_slice() {
            [] => (is_so, "the game has said nothing".into()),
            _ => (is_so, format!("the game said {}", quoted.join(", "))),
        }
    }

    fn picture(&self, name: &str) -> Result<(bool, String), Diagnostic> {
        let file_name = format!("{name}.png");
        let file = (self.find_picture)(&file_name).ok_or_else(|| {
            Diagnostic::error(format!("there is no {file_name} beside the play file"))
                .hint(format!("`shot {name}` makes one when you give `--out DIR`"))
        })?;
        let expected = read_png(file.bytes()).map_err(|cause| {
            Diagnostic::error(format!("cannot use {}: {cause}", file.shown_path()))
        })?;
        let unlike = Frame::of(self.session.machine().graphics()).pixels_unlike(&expected);
        Ok((unlike == 0, format!("{unlike} pixels differ")))
    }
}

fn item(name: &str, carried: &[String]) -> (bool, String) {
    let is_so = carried.iter().any(|own| folded(own) == folded(name));
    match carried {
        [] => (is_so, "the ego carries nothing".into()),
        _ => (is_so, format!("the ego carries {}", carried.join(", "))),
    }
}

impl Condition {
    /// An item joins the inventory only when it comes into play, so its name is looked for among
    /// the scripts' strings.
    pub(super) fn check_item_exists(&self, game: &Game) -> Result<(), Diagnostic> {
        let Fact::Item(name) = &self.fact else {
            return Ok(());
        };
        let (wanted, edition) = (folded(name), Edition::of(&game.resources));
        let has_name = |(bytes, script): (Bytes, Script)| {
            // No zero need come before a script's first string, so it is found by its owner.
            let names = (script.objects.iter()).filter_map(|object| object.name(&bytes));
            (names.chain(bytes.split(|&byte| byte == 0)))
                .any(|string| folded(&text::decode(string)) == wanted)
        };
        let scripts = (game.resources.ids()).filter(|id| id.kind == ResourceType::Script);
        let mut scripts = scripts.flat_map(|id| Script::load(&game.resources, id.number, edition));
        if scripts.any(has_name) {
            return Ok(());
        }
        Err(Diagnostic::error(format!("no item is called `{name}`"))
            .hint("an item goes by its `name` property, if it has one"))
    }
}

/// Case and line breaks are not what a test is about.
pub(super) fn folded(text: &str) -> String {
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}
