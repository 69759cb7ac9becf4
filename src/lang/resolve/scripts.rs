//! Decides which script resource each file goes into.

use std::collections::{BTreeMap, BTreeSet};

use super::Symbols;
use crate::lang::form::Form;
use crate::lang::ir::Script;
use crate::lang::report::Report;
use crate::lang::source::{FileId, Span};
use crate::lang::{Diagnostic, Origin};
use crate::resource::{Edition, ResourceId};

/// By SCI's custom, rooms have low numbers and the system's scripts high ones.
const FIRST_LIBRARY_SCRIPT: u16 = 900;

impl Symbols<'_> {
    pub(super) fn number_scripts(&mut self, report: &mut Report<'_>) {
        let stated = self.stated_numbers(report);
        self.main_files = stated
            .iter()
            .map(|stated| matches!(stated, Some((0, _))))
            .collect();
        let mut numbers: Vec<Option<u16>> = stated
            .iter()
            .map(|stated| stated.map(|(number, _)| number))
            .collect();
        if let Some(game) = self.game_object {
            let span = self.game.objects[game].span;
            if let Some((1.., stated_at)) = stated[span.file()] {
                report
                    .error(stated_at, "the file of the game object must be script 0")
                    .also(span, "the game object");
            }
            numbers[span.file()] = Some(0);
        }

        // These were never read, and hold nothing.
        for file in self.script_files().filter(|&file| !self.is_built(file)) {
            numbers[file] = Some(0);
        }

        let mut owners = BTreeMap::new();
        for (number, span) in stated
            .into_iter()
            .flatten()
            .filter(|&(number, _)| number != 0)
        {
            if let Some(first) = owners.insert(number, span) {
                report.duplicate(&format!("script {number}"), span, first);
            }
        }
        self.keep_numbers(&mut numbers, &mut owners, report);
        // The hoisted part of each file is numbered as one more of the library's files.
        let objects = self.game.objects.iter().map(|object| object.span);
        let hoisted: BTreeSet<FileId> =
            (objects.filter(|span| span.is_hoisted).map(Span::file)).collect();
        let file_count = numbers.len();
        numbers.resize(file_count + hoisted.len(), None);
        self.hand_out_numbers(&mut numbers, &mut owners, report);
        let lasting = numbers.drain(file_count..).map(Option::unwrap_or_default);
        self.hoisted_scripts = hoisted.into_iter().zip(lasting).collect();
        self.file_scripts = numbers.into_iter().map(Option::unwrap_or_default).collect();
        let all = self
            .file_scripts
            .iter()
            .chain(self.hoisted_scripts.values())
            .chain([&0]);
        self.game.scripts = all.map(|&number| (number, Script::default())).collect();
    }

    /// What each file's `script#` says, and where.
    fn stated_numbers(&self, report: &mut Report<'_>) -> Vec<Option<(u16, Span)>> {
        let mut stated = vec![None; self.input.sources.len()];
        for form in &self.input.declarations.script_numbers {
            let range = match self.game.edition {
                Edition::Early | Edition::Late => 0..=ResourceId::MAX_NUMBER.into(),
                Edition::Sci11 => 0..=i16::MAX as usize,
            };
            let number = (self.listed_instead(form, report))
                .or_else(|| self.number(form, "a script's number", range, report));
            match &mut stated[form.span.file()] {
                Some((_, first)) => drop(report.duplicate("`script#`", form.span, *first)),
                unset => *unset = number.map(|number| (number, form.span)),
            }
        }
        stated
    }

    /// The number in `game.ini`, if `script#` has a name that is not defined. SCI Companion
    /// compiles a file at a time, so projects hold scripts that have since lost their header.
    fn listed_instead(&self, form: &Form, report: &mut Report<'_>) -> Option<u16> {
        let name = form.name().filter(|_| self.is_companion())?;
        let stem = self.input.sources[form.span.file()].stem();
        let number = *self.input.environment.script_numbers.get(stem)?;
        let title = format!(
            "`{}` is not defined, so this is script {number}, as game.ini says",
            name.text
        );
        (report.warning(name.span, title)).hint("include the header that defines it");
        Some(number)
    }

    /// Gives the game's files the numbers that they had in earlier builds.
    fn keep_numbers(
        &self,
        numbers: &mut [Option<u16>],
        owners: &mut BTreeMap<u16, Span>,
        report: &mut Report<'_>,
    ) {
        let mut stems = BTreeMap::new();
        for file in self.game_files() {
            let source = &self.input.sources[file];
            if numbers[file].is_some() {
                continue;
            }
            if let Some(first) = stems.insert(source.stem().to_lowercase(), &source.path) {
                let title = format!(
                    "two scripts are called `{}`: {first} and {}",
                    source.stem(),
                    source.path
                );
                report.general(
                    Diagnostic::error(title).hint("rename one: rooms go by the name of their file"),
                );
            } else if let Some(&number @ 1..) =
                self.input.environment.script_numbers.get(source.stem())
            {
                numbers[file] = Some(number);
                if let Some(rival) = owners.insert(number, Span::new(file, 0..0)) {
                    report.error(rival, format!("script {number} is already {}", source.path));
                }
            }
        }
    }

    fn hand_out_numbers(
        &self,
        numbers: &mut [Option<u16>],
        owners: &mut BTreeMap<u16, Span>,
        report: &mut Report<'_>,
    ) {
        let kept = BTreeSet::from_iter(self.input.environment.script_numbers.values());
        let mut next = [(Origin::Library, FIRST_LIBRARY_SCRIPT), (Origin::Game, 1)]
            .map(|(origin, first)| (origin, first..=ResourceId::MAX_NUMBER));
        for (origin, candidates) in &mut next {
            let origin_of = |file: FileId| {
                self.input
                    .sources
                    .get(file)
                    .map_or(Origin::Library, |source| source.origin)
            };
            for file in
                (self.input.header_count..numbers.len()).filter(|&file| origin_of(file) == *origin)
            {
                if numbers[file].is_some() {
                    continue;
                }
                // A deleted file's number stays taken, because saves may hold it.
                let is_free = |number: &u16| !owners.contains_key(number) && !kept.contains(number);
                let Some(number) = candidates.find(is_free) else {
                    let title = format!(
                        "a game may have {} scripts at most",
                        ResourceId::MAX_NUMBER + 1
                    );
                    return report.general(Diagnostic::error(title));
                };
                numbers[file] = Some(number);
                owners.insert(number, Span::new(file, 0..0));
            }
        }
    }

    fn game_files(&self) -> impl Iterator<Item = FileId> {
        (self.script_files())
            .filter(|&file| self.input.sources[file].origin == Origin::Game && self.is_built(file))
    }

    fn is_built(&self, file: FileId) -> bool {
        let listed = &self.input.environment.script_numbers;
        self.input.uses.is_none_or(|uses| {
            listed.contains_key(self.input.sources[file].stem())
                || uses.iter().any(|used| used.contains(&file))
        })
    }

    pub(super) fn game_script_numbers(&self) -> BTreeMap<String, u16> {
        let entry = |file: FileId| {
            (
                self.input.sources[file].stem().to_owned(),
                self.file_scripts[file],
            )
        };
        self.game_files().map(entry).collect()
    }

    /// The number of the script that a declaration goes into.
    pub(super) fn script_of(&self, span: Span) -> u16 {
        let hoisted = self
            .hoisted_scripts
            .get(&span.file())
            .filter(|_| span.is_hoisted);
        let own = self.file_scripts.get(span.file());
        hoisted.or(own).copied().unwrap_or_default()
    }

    pub(super) fn script_at(&mut self, span: Span) -> &mut Script {
        let number = self.script_of(span);
        self.game.scripts.entry(number).or_default()
    }
}
