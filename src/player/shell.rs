//! What the launcher and a game in play have in common: the settings and their menu, the player's
//! own keys, notices and questions. It sees all input first.

use super::display::Layout;
use super::menu::{Exit, Menu, Words};
use super::notices::{self, Notice, Notices};
use super::settings::{ChordKey, Command, Settings, SettingsFile};
use super::{Folders, Input, Question, Recents, Topic};
use crate::author::canvas::Canvas;

/// What is left for the launcher or the game to deal with.
#[derive(Debug, PartialEq)]
pub enum Event {
    Input(Input),
    Command(Command),
    Answer(Topic, bool),
    /// The menu's button for leaving.
    Leave,
}

pub struct Shell {
    pub notices: Notices,
    pub(super) folders: Folders,
    settings: Settings,
    file: SettingsFile,
    words: Words,
    menu: Option<Menu>,
    question: Option<Question>,
    held: Option<(Command, ChordKey)>,
    /// The last key was not for the game, so neither is its text.
    drops_text: bool,
}

impl Shell {
    /// Whatever is wrong with the settings file becomes a notice.
    pub fn open(folders: Folders) -> Shell {
        let file = SettingsFile::new(&folders.settings);
        let (settings, problems) = file.load();
        let mut notices = Notices::default();
        problems.iter().for_each(|problem| notices.warn(problem));
        Shell {
            notices,
            folders,
            settings,
            file,
            words: super::launcher::MENU_WORDS,
            menu: None,
            question: None,
            held: None,
            drops_text: false,
        }
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub(super) fn recents(&self) -> Recents {
        Recents::new(&self.folders.recent)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// A game or the launcher takes over.
    pub(super) fn enter(&mut self, words: Words) {
        (self.words, self.menu, self.held) = (words, None, None);
        self.question
            .take_if(|question| question.topic != Topic::Message);
        self.notices.clear_news();
    }

    /// It replaces any other.
    pub fn ask(&mut self, question: Question) {
        (self.question, self.held) = (Some(question), None);
    }

    pub(super) fn dismiss_question(&mut self) {
        self.question = None;
    }

    pub(super) fn toggle_menu(&mut self) {
        self.menu = self.menu.is_none().then(|| Menu::new(self.words));
        self.held = None;
        self.notices.clear_news();
    }

    /// Whether the menu or a question is up, so that the game must stand still.
    pub fn is_busy(&self) -> bool {
        self.menu.is_some() || self.question.is_some()
    }

    pub fn is_held(&self, command: Command) -> bool {
        self.held.is_some_and(|(held, _)| held == command)
    }

    pub fn handle(&mut self, input: Input, layout: &Layout) -> Option<Event> {
        let awaits_key = self.menu.as_ref().is_some_and(Menu::awaits_key);
        match input {
            Input::Text(_) if self.drops_text => return None,
            Input::Release(key) => {
                self.held.take_if(|(_, held)| *held == key);
                self.drops_text = false;
            }
            Input::Drop(_) => return Some(Event::Input(input)),
            Input::MiddleClick if !awaits_key => return self.obey(Command::Menu),
            Input::Press {
                chord, is_repeat, ..
            } => {
                let command = (self.settings.keys.command(chord))
                    .filter(|command| !command.helps_typing() && !awaits_key);
                self.drops_text = command.is_some() || self.is_busy();
                match command {
                    Some(_) if is_repeat => return None,
                    Some(command) => {
                        self.held = (!self.is_busy()).then_some((command, chord.key));
                        return self.obey(command);
                    }
                    None => {}
                }
            }
            _ => {}
        }
        if let Some(question) = &mut self.question {
            let answer = question.handle(&input, layout)?;
            return Some(Event::Answer(self.question.take()?.topic, answer));
        }
        let Some(menu) = &mut self.menu else {
            return Some(Event::Input(input));
        };
        let mut settings = self.settings.clone();
        let exit = menu.handle(&input, layout, &mut settings);
        self.adopt(settings);
        let exit = exit?;
        self.menu = None;
        matches!(exit, Exit::Leave).then_some(Event::Leave)
    }

    fn obey(&mut self, command: Command) -> Option<Event> {
        match command {
            Command::Menu if self.question.is_some() => {}
            Command::Menu => self.toggle_menu(),
            Command::FullScreen => {
                let mut settings = self.settings.clone();
                settings.display.full_screen ^= true;
                self.adopt(settings);
            }
            _ => return Some(Event::Command(command)),
        }
        None
    }

    fn adopt(&mut self, settings: Settings) {
        if settings != self.settings {
            if let Err(problem) = self.file.store(&self.settings, &settings) {
                self.notices.warn(problem);
            }
            self.settings = settings;
        }
    }

    /// How to open the menu, in a word or two.
    pub(super) fn menu_key(&self) -> String {
        let key = self.settings.keys.of(Command::Menu).first();
        key.map_or("Middle click".into(), |key| key.to_string())
    }

    pub fn sheet(&self) -> Sheet {
        Sheet {
            menu: (self.menu.clone()).map(|menu| (menu, self.settings.clone())),
            question: self.question.clone(),
            notices: self.notices.shown().collect(),
        }
    }
}

/// All that the shell shows. It needs painting again only when it differs from the last.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    menu: Option<(Menu, Settings)>,
    question: Option<Question>,
    notices: Vec<Notice>,
}

impl Sheet {
    /// Adds a line that shows for as long as it is added.
    pub(super) fn with(mut self, text: Option<String>) -> Sheet {
        let is_bad = false;
        self.notices
            .extend(text.map(|text| Notice { text, is_bad }));
        self
    }

    /// The words of the question and the notices, each on a line.
    pub fn text(&self) -> String {
        let question = (self.question.iter()).flat_map(|own| [&*own.heading, &*own.text]);
        Vec::from_iter(question.chain(self.notices.iter().map(|own| &*own.text))).join("\n")
    }

    /// With nothing under it.
    pub fn painted(&self, layout: &Layout) -> Canvas {
        let mut canvas = layout.canvas();
        self.paint(&mut canvas, layout);
        canvas
    }

    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout) {
        if let Some((menu, settings)) = &self.menu {
            menu.paint(settings, canvas, layout.page());
        }
        if let Some(question) = &self.question {
            question.paint(canvas, layout.page());
        }
        notices::paint(&self.notices, canvas, layout.page());
    }
}
