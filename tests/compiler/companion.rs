//! SCI Companion's projects: where their rules differ from ours.

use std::fs;

use underbits::lang::Diagnostic;
use underbits::project::{Game, Location, ProjectError};
use underbits::resource::script::Script;
use underbits::resource::words::{Vocabulary, WORDS, Word, WordClass};
use underbits::resource::{ResourceId, ResourceType, tables};

use crate::support;

const MARK: &str = ";;; Sierra Script 1.0\r\n";

const MAIN: &str = r#"(script# 0)
(public theGame 0 Say 1)
(local log shade = 5)
(class Base (method (doit)))
(instance theGame of Base (method (play) (= log (FOpen {trace.txt} 2)) (__proc1_0)))
(procedure (Say format &tmp [line 100])
  (FPuts log (StrCat (Format @line format &rest) {\n})))"#;

struct Project {
    folder: tempfile::TempDir,
    ini: String,
}

impl Project {
    /// The game calls `start`, which `code` must declare.
    fn new(code: &str) -> Project {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("SRC")).unwrap();
        let ini = "[Game]\r\nName=Trial\r\n[Script]\r\n".into();
        let project = Project { folder, ini }.patch(ResourceType::Font.id(0), &[0; 6]);
        let start = format!("(script# 1) (use main) (public start 0)\r\n{code}");
        project.script(0, "Main", MAIN).script(1, "Start", &start)
    }

    fn file(self, path: &str, bytes: impl AsRef<[u8]>) -> Project {
        fs::write(self.folder.path().join(path), bytes).unwrap();
        self
    }

    fn source(self, name: &str, text: &str) -> Project {
        self.file(&format!("SRC/{name}"), [MARK, text].concat())
    }

    fn listing(mut self, lines: &str) -> Project {
        self.ini += lines;
        let ini = self.ini.clone();
        self.file("GAME.INI", ini)
    }

    fn script(self, number: u16, name: &str, text: &str) -> Project {
        let line = format!("n{number:03}={}\r\n", name.to_uppercase());
        self.listing(&line).source(&format!("{name}.sc"), text)
    }

    fn patch(self, id: ResourceId, bytes: &[u8]) -> Project {
        let name = format!("{}.{:03}", id.kind, id.number);
        self.file(&name, [&[0x80 | id.kind as u8, 0], bytes].concat())
    }

    fn words(self, spellings: &[&str]) -> Project {
        let class = WordClass::NOUN;
        let word = |(spelling, group): (&&str, _)| (spelling.to_string(), Word { class, group });
        let words = spellings.iter().zip(1..).map(word).collect();
        self.patch(WORDS, &Vocabulary { words }.write().unwrap())
    }

    fn check(&self) -> Result<Game, ProjectError> {
        Location::find(self.folder.path())?.check()
    }

    #[track_caller]
    fn build(&self) -> Game {
        self.check().unwrap_or_else(|error| panic!("{error}"))
    }

    #[track_caller]
    fn says(&self, lines: &[&str], warnings: &[&str]) {
        let game = self.build();
        assert_eq!(titles(&game.warnings), warnings);
        let outcome = support::run(game.resources, false);
        assert_eq!(outcome.fault, None);
        assert_eq!(outcome.lines, lines);
    }

    #[track_caller]
    fn is_refused(&self, errors: &[&str]) {
        match self.check() {
            Err(ProjectError::Problems(problems)) => assert_eq!(titles(&problems), errors),
            other => panic!("{other:?}"),
        }
    }
}

fn titles(problems: &[Diagnostic]) -> Vec<&str> {
    problems.iter().map(|problem| &*problem.title).collect()
}

#[test]
fn the_standard_headers_are_supplied_and_hide_a_copy() {
    let code = "(include SCI.SH)
        (procedure (start) (Say {%d %d %x %x %d} clWHITE dpOPEN_INSTANTLY rsPATCH KEY_ALT_x KEY_z))";
    let project = Project::new(code).source("sci.sh", "(define clWHITE 1)");
    project.says(&["15 -1 89 2d00 122"], &[]);
}

#[test]
fn a_script_sees_only_the_headers_that_it_includes() {
    let code = r#"(include "my_a.sh") (procedure (start &tmp B) (= B 3) (Say {%d %d %d} A B C))"#;
    (Project::new(code).source("my_a.sh", "(include c.sh) (define A 1)"))
        .source("b.sh", "(define B 2)")
        .source("c.sh", "(include my_a.sh) (define A 9) (define C 4)")
        .says(&["1 3 4"], &[]);
}

#[test]
fn a_header_may_be_in_studio_syntax() {
    let header = "/* it's (old\r\n */ (define A 1) // \"a (\r\n#ifdef SCI_1_1\r\n(define B 2)\r\n\
        #endif\r\n#ifdef SCI_0\r\n(define B /* not 2 */ 3)\r\n#endif";
    let code = "(include old.sh) (procedure (start) (Say {%d %d} A B))";
    let project = Project::new(code).file("SRC/old.sh", header);
    project.says(&["1 3"], &[]);
    let project = project.file("SRC/old.sh", "#ifdef SCI_0 (define A 1)");
    project.is_refused(&["this `#ifdef` has no `#endif`"]);
}

#[test]
fn a_script_in_studio_syntax_is_named_as_such() {
    let project = Project::new("").file("SRC/Start.sc", "/* old */\r\n(script 1)\r\n");
    let error = "this script is in the older SCI Studio syntax, which underbits does not compile";
    project.is_refused(&[error]);
}

#[test]
fn a_headers_variables_join_the_script() {
    let code = "(include table.sh) (local own=4 other =5)
        (procedure (start) (Say {%d %d %d} own other [table 1]))";
    let project = Project::new(code).source("table.sh", "(local table = [7 8])");
    project.says(&["4 5 8"], &[]);
    let project = project.file("SRC/table.sh", "// old\n(local\n  table[3] = (1 2 3 )\n)");
    project.says(&["4 5 2"], &[]);
}

#[test]
fn only_listed_and_used_scripts_are_built() {
    let code = "(use extra) (use gone) (procedure (start) (Say {%d} (Extra)))";
    let extra = "(script# 7) (public Extra 3) (procedure (Extra) 42)";
    let warnings = [
        "there is no src/Lost.sc, so script 9 is left out",
        "there is no script `gone.sc`",
    ];
    (Project::new(code).source("Extra.sc", extra))
        .source("stale.sc", "(script# 1) (((")
        .listing("n009=Lost\r\n")
        .says(&["42"], &warnings);
}

#[test]
fn use_chooses_between_names() {
    let script = |number| {
        format!(
            "(script# {number}) (use main) (public Which 0 Say 1)
            (class Kind of Base (properties from {number}))
            (procedure (Which) {number}) (procedure (Say))"
        )
    };
    let code = "(use three) (instance thing of Kind)
        (procedure (start) (Say {%d %d %d} (Which) (Kind from?) (thing from?)))";
    (Project::new(code).script(2, "two", &script(2)))
        .script(3, "three", &script(3))
        .script(4, "four", &script(4))
        .says(&["3 3 3"], &[]);
}

#[test]
fn what_is_not_public_is_neither_seen_nor_exported() {
    let other = "(script# 2) (instance hidden of Base) (procedure (secret))";
    let project = Project::new("(use other) (procedure (start) (secret) (Say hidden))");
    let project = project.script(2, "other", other);
    project.is_refused(&[
        "the procedure `secret` is not public",
        "unknown name `hidden`",
    ]);
    let game = project.source("Start.sc", "(script# 1)").build();
    let script = game
        .resources
        .read(ResourceType::Script.id(2), Script::read);
    assert_eq!(script.unwrap().exports.len(), 0);
}

#[test]
fn variables_come_before_properties() {
    let code = "(local tint = 6)
        (class Paint of Base (properties shade 1 tint 2 hue 3)
          (method (doit) (Say {%d %d %d %d} shade tint hue (self shade?))))
        (procedure (start) (Paint doit:))";
    Project::new(code).says(&["5 6 3 1"], &[]);
}

#[test]
fn our_own_words_are_free_for_other_uses() {
    let code = "(define TWO 2) (define size 9) (local chosen)
        (class Box of Base (properties size size))
        (procedure (view n) (* n n))
        (procedure (room n) (+ n 1))
        (procedure (start)
          (= chosen #size)
          (Say {%d %d %d %d %d} (view TWO) (room TWO) (Box chosen?) `a `A))";
    Project::new(code).says(&["4 3 9 97 65"], &[]);
}

#[test]
fn what_sci_companion_lets_pass_is_a_warning() {
    let code = "(define TWICE 1) (define TWICE 2) (global ignored 3)
        (instance thing of Base (method (doit) (whoever)) (method (doit)))
        (procedure (whoever) (Say {%s %d} (self name?) TWICE))
        (procedure (never) (Abs 4 5) (Said 'look///'))
        (procedure (start) (switch 1 (whoever) (1 (thing doit:))))";
    let warnings = [
        "`TWICE` is defined twice, with different values",
        "`global` has no effect in an SCI Companion project",
        "the method `doit` is declared twice",
        "this `self` is whichever object calls the procedure",
        "`Abs` takes 1 argument, and is given 2",
        "this Said pattern is not of the form `verb/object/object`, so it can never match",
        "this case has no value and no code, and is left out",
    ];
    let project = Project::new(code).words(&["look"]);
    project.says(&["thing 2"], &warnings);
}

#[test]
fn spaces_in_a_said_pattern_join_words() {
    let code = "(procedure (start) (Say {%d} (== '/oil can' '/oilcan')))";
    let project = Project::new(code).words(&["can", "oil", "oilcan"]);
    project.says(&["1"], &[]);
}

#[test]
fn text_keeps_its_bytes_unless_the_code_page_is_set() {
    let text: Vec<u8> = (0x80..=0xFF).chain([0x01, 0x1A]).collect();
    let start = "(script# 1) (public start 0) (procedure (start) {";
    let source = [MARK.as_bytes(), start.as_bytes(), &text, b"})\x1A"].concat();
    let holds = |project: &Project, text: &[u8]| {
        let game = project.build();
        let script = game.resources.get(ResourceType::Script.id(1)).unwrap();
        script.windows(text.len()).any(|bytes| bytes == text)
    };
    let project = Project::new("").file("SRC/Start.sc", source);
    assert!(holds(&project, &text));
    // Windows' ç, è and é.
    let project = project.listing("[game]\r\nCodepage = 437\r\n");
    assert!(holds(&project, &[0x87, 0x8A, 0x82]));
}

#[test]
fn a_script_without_source_goes_on_working() {
    let user = "(script# 2) (use main) (use start) (public thing 0)
        (instance thing of Shape (properties sides 3) (method (doit) (Say {%d} (self edges:))))";
    let code = "(class Shape of Base (properties sides 0) (method (edges) sides))
        (procedure (start) ((ScriptID 2) doit:))";
    let before = Project::new(code).script(2, "user", user).build();

    // The new class and selectors would take the old ones' numbers.
    let main = format!("{MAIN} (class Early of Base (properties a 0 b 0 c 0))");
    let mut project = Project::new(code).source("Main.sc", &main);
    for id in [
        tables::CLASSES,
        tables::SELECTORS,
        ResourceType::Script.id(2),
    ] {
        project = project.patch(id, before.resources.get(id).unwrap());
    }
    let warning = "there is no src/user.sc, so script 2 stays as it was last compiled";
    project.listing("n002=user\r\n").says(&["3"], &[warning]);
}

#[test]
fn selectors_and_kernel_calls_go_by_the_games_tables() {
    let selectors = ["species", "superClass", "-info-", "BAD", "BAD", "name"];
    // This table counts all its names, and the selectors' all but one.
    let mut kernel_names = tables::write_selectors(&["Load", "UnLoad", "Export"]).unwrap();
    kernel_names[0] += 1;
    let code = "(class Odd of Base (properties sel_4 8))
        (procedure (Joystick) 6)
        (procedure (start) (Say {%d %d %d %s %d} #name #sel_4 (Odd sel_4?) ((Export 0) name?) (Joystick)))";
    (Project::new(code).patch(tables::KERNEL_NAMES, &kernel_names))
        .patch(
            tables::SELECTORS,
            &tables::write_selectors(&selectors).unwrap(),
        )
        .says(&["5 4 8 sci-fanmade 6"], &[]);
}

#[test]
fn game_ini_numbers_a_script_whose_own_number_is_not_defined() {
    let bell = "(script# BELL) (public ring 0) (procedure (ring) (return scriptNumber))";
    let project = Project::new("(procedure (start) (Say {%d} (__proc70_0)))");
    let warning = "`BELL` is not defined, so this is script 70, as game.ini says";
    project.script(70, "Bell", bell).says(&["70"], &[warning]);

    let project = Project::new("(use bell) (procedure (start) (ring))");
    (project.source("Bell.sc", bell)).is_refused(&["unknown name `BELL`"]);
}

#[test]
fn info_may_be_set_and_is_not_inherited() {
    let code = "(class Quiet of Base (properties -info- $8004))
        (class Heir of Quiet)
        (instance one of Quiet)
        (procedure (start) (Say {%x %x %x} (Quiet -info-?) (Heir -info-?) (one -info-?)))";
    Project::new(code).says(&["8004 8000 0"], &[]);
}

#[test]
fn script_0_must_be_listed() {
    let project = Project::new("").file("GAME.INI", b"\xFF\xFEjunk");
    project.is_refused(&["the source of script 0 is not listed, or not there"]);
}

const SCI11_MAIN: &str = r#"(script# 0) (include sci.sh)
(public theGame 0 Say 1)
(local log)
(class Base (method (new) (return (Clone self))) (method (yourself) (return self)))
(class Polygon of Base (properties type 0)
  (method (init points) (Say {%d: %d %d} (/ argc 2) points [points (- argc 1)])))
(class theGame of Base (method (play) (= log (FileIO fiOPEN {trace.txt} fCREATE)) (__proc1_0)))
(procedure (Say format &tmp [line 100])
  (FileIO fiWRITE_STRING log (StrCat (Format @line format &rest) {\n})))"#;

/// The last build's heap tells the edition.
fn sci11_project(code: &str) -> Project {
    let project = Project::new(code).source("Main.sc", SCI11_MAIN);
    for folder in ["MSG", "poly"] {
        fs::create_dir(project.folder.path().join(folder)).unwrap();
    }
    project.file("0.hep", [0x91, 0, 6, 0, 0, 0, 0, 0, 0, 0])
}

#[test]
fn an_sci11_project_has_its_own_constants_and_message_headers() {
    let code = "(include sci.sh) (include 1.SHM)
        (procedure (start) (Say {%d %d %d %x} N_ROCK sndPLAY fOPENFAIL rsMESSAGE))";
    let project = sci11_project(code).file("MSG/1.shm", "// NOUNS\r\n(define N_ROCK 4)");
    project.says(&["4 8 1 8f"], &[]);
}

#[test]
fn polygons_come_from_the_pictures_header_in_either_syntax() {
    let code = r#"(procedure (start)
        (Say {type %d} ((&getpoly "") type?)) (Say {type %d} ((&getpoly {big_rock}) type?)))"#;
    let studio = "// 1.shp\r\n(local P_Default1[9] = (1 PContainedAccess 3 1 2 3 4 5 6 )\r\n\
        P_big_rock[11] = (1 PBarredAccess 4 7 7 8 8 9 9 10 11 ))";
    let sierra = "(local [P_Default1 9] = [1 PContainedAccess 3 1 2 3 4 5 6]
        [P_big_rock 11] = [1 PBarredAccess 4 7 7 8 8 9 9 10 11])";
    for header in [studio, &[MARK, sierra].concat()] {
        let project = sci11_project(code).file("poly/1.shp", header);
        project.says(&["3: 1 6", "type 3", "4: 7 11", "type 2"], &[]);
    }
    let project = sci11_project(code).file("poly/1.shp", [MARK, "(local P_Default1 = 0)"].concat());
    project.is_refused(&[
        "poly/1.shp has no default polygon",
        "poly/1.shp has no polygon `big_rock`",
    ]);
}

#[test]
fn an_sci11_script_may_have_a_high_number() {
    let project = sci11_project("(use Far) (procedure (start) (Say {%d} (Where)))");
    let far = "(script# 9991) (public Where 0) (procedure (Where) (return scriptNumber))";
    project.script(9991, "Far", far).says(&["9991"], &[]);
}
