//! One source for two targets: `#ifdef`, and what differs in SCI1.1.

use underbits::lang::{self, Compiled};
use underbits::project::{self, ProjectError};
use underbits::resource::{Edition, ResourceType, tables};

use crate::{output, program, rendered};

const EDITIONS: [Edition; 2] = [Edition::Late, Edition::Sci11];

pub(crate) fn compile_for(edition: Edition, files: &[(&str, &str)]) -> Compiled {
    let mut program = program(files);
    program.environment.edition = edition;
    lang::compile(&program)
}

fn titles(edition: Edition, code: &str) -> Vec<String> {
    let compiled = compile_for(edition, &[("a.sc", code)]);
    Vec::from_iter(
        compiled
            .diagnostics
            .into_iter()
            .map(|problem| problem.title),
    )
}

#[test]
fn a_condition_can_stand_anywhere() {
    let header = "#ifdef SCI_0 (define COLOURS 16) #else (define COLOURS 256) #endif";
    let code = r#"
        #ifndef SCI_0 (class Only11 of Object) #endif
        (local [row 2] = [1 #ifdef SCI_0 2 #else 3 #endif])
        (class Door of Object
          (properties #ifdef SCI_1_1 size 11 #else size 0 #endif)
          (method (doVerb) (return 9)))
        (instance door of Door
          #ifdef SCI_1_1 (verbs (1 (return 7))) #endif)
        (procedure (main)
          #ifdef SCI_1_1 (Only11 init:) #ifdef SCI_0 (nonsense) #else (Trace "inner") #endif #endif
          (Trace "%d %d %d %d" COLOURS [row 1] (door size?) (door doVerb: 1)))"#;
    let said =
        EDITIONS.map(|edition| output(&compile_for(edition, &[("a.sh", header), ("a.sc", code)])));
    assert_eq!(said, [vec!["16 2 0 9"], vec!["inner", "256 3 11 7"]]);
}

#[test]
fn a_faulty_condition_is_named() {
    for (code, title) in [
        (
            "#ifdef SCI11 #endif",
            "`#ifdef` tests for `SCI_0` or `SCI_1_1`",
        ),
        ("#ifdef #endif", "`#ifdef` tests for `SCI_0` or `SCI_1_1`"),
        ("#else", "this `#else` has no `#ifdef`"),
        (
            "#ifdef SCI_0 #else #else #endif",
            "an `#ifdef` can have only one `#else`",
        ),
        (
            "(if 1 #ifdef SCI_0 (main))",
            "this `#ifdef` has no `#endif`",
        ),
    ] {
        let code = format!("(procedure (main) {code})");
        assert_eq!(titles(Edition::Late, &code), [title]);
    }
}

#[test]
fn an_object_has_nine_words_of_header() {
    let code = r#"
        (instance box of Prop (properties y 5))
        (procedure (main)
          (Trace "%x %d %d %x" (box -objID-?) (box -size-?) (box y?) (Prop -info-?))
          (Trace "%s %s" ((box -super-?) name?) ((Prop superClass?) name?))
          (Trace "%d" (== (box -propDict-?) (Prop -propDict-?))))"#;
    let compiled = compile_for(Edition::Sci11, &[("a.sc", code)]);
    assert_eq!(output(&compiled), ["1234 12 5 8000", "Prop Object", "1"]);
}

#[test]
fn the_selectors_tell_scummvm_the_edition() {
    let has_node_pointer = EDITIONS.map(|edition| {
        let compiled = compile_for(edition, &[("a.sc", "(procedure (main))")]);
        let table = compiled
            .resources
            .iter()
            .find(|(id, _)| *id == tables::SELECTORS);
        let names = tables::read_selectors(&table.unwrap().1).unwrap();
        assert!(names[..256.min(names.len())].contains(&"doit".into()));
        assert!(!names.contains(&"cantBeHere".into()));
        names.contains(&"nodePtr".into())
    });
    assert_eq!(has_node_pointer, [false, true]);
}

#[test]
fn kernel_calls_go_by_the_target() {
    let code = "(procedure (main) (Palette 1 2 2) (DoAvoider Prop) (NewWindow 0 0 9 9 0 0))";
    assert_eq!(
        titles(Edition::Late, code),
        ["the target sci0 has no kernel call `Palette`"]
    );
    assert_eq!(
        titles(Edition::Sci11, code),
        [
            "the target sci11 has no kernel call `DoAvoider`",
            "`NewWindow` takes 13 arguments, and is given 6"
        ]
    );
}

#[test]
fn cant_be_here_needs_its_selector() {
    let said = titles(Edition::Sci11, "(procedure (main) (CantBeHere Prop))");
    assert_eq!(
        said,
        ["without the selector `cantBeHere`, this gives the answer of `CanBeHere`"]
    );
}

#[test]
fn nothing_is_said_in_sci11() {
    let code = r#"(procedure (main) (Trace "%d" (Said (if (Trace "first") 'look'))))"#;
    let compiled = compile_for(Edition::Sci11, &[("a.sc", code)]);
    assert_eq!(output(&compiled), ["first", "0"]);
    assert!(rendered(&compiled).contains("so `Said` is always false"));
}

#[test]
fn global_84_is_not_for_games() {
    let code = "(global flood 84) (procedure (main))";
    assert!(titles(Edition::Late, code).is_empty());
    assert_eq!(
        titles(Edition::Sci11, code),
        ["in SCI1.1, nothing moves while global 84 is not 0"]
    );
}

#[test]
fn a_script_and_its_heap_share_one_limit() {
    let sums = "(+= x 1000)".repeat(3000);
    let code =
        |words| format!("(local x [big {words}]) (procedure (main) {sums} (Trace \"%d\" x))");
    assert_eq!(
        output(&compile_for(Edition::Sci11, &[("a.sc", &code(20_000))])),
        ["-14656"]
    );
    let [title] = &titles(Edition::Sci11, &code(21_000))[..] else {
        panic!("it should not fit");
    };
    assert!(title.starts_with("script 1 needs"), "{title}");
}

#[test]
fn a_lone_script_names_its_target_in_a_comment() {
    let build =
        |line: &str| project::lone_script("a.sc", &format!("(procedure (main))\r\n{line}\r\n"));
    let has_heap = |line| {
        build(line)
            .unwrap()
            .resources
            .contains(ResourceType::Heap.id(0))
    };
    assert!(has_heap("; target = \"sci11\""));
    assert!(!has_heap("; target = \"sci0\""));
    assert!(!has_heap("; target = the thing that is hit"));
    let Err(ProjectError::Problems(problems)) = build("; target = \"sci2\"") else {
        panic!("it should be refused");
    };
    assert_eq!(
        problems[0].title,
        "unknown variant `sci2`, expected `sci0` or `sci11`"
    );
    assert_eq!(problems[0].labels[0].line(), 2);
}

#[test]
fn a_handler_for_typing_alone_is_pointed_out() {
    let code = r#"; target = "sci11"
        (instance bed of Feature (on 'look<under' "Dust.") (on push 'move<aside' "Heavy."))
        (procedure (main))"#;
    let warnings = project::lone_script("a.sc", code).unwrap().warnings;
    let titles = Vec::from_iter(warnings.iter().map(|warning| &warning.title));
    assert_eq!(
        titles,
        ["nothing is typed in a sci11 game, so this handler never runs"]
    );
}
