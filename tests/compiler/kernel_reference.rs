//! `docs/kernel-calls.md` ends with what the kernel's tables say.

use std::fmt::Write;

use strum::IntoEnumIterator;
use underbits::resource::Edition;
use underbits::resource::kernel_call::KernelCall;
use underbits::resource::kernel_usage::{Usage, Wanted};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/kernel-calls.md");
const EDITIONS: [Edition; 2] = [Edition::Late, Edition::Sci11];
const FIRST_HEADING: &str = "## Parameters\n";

fn tables() -> Result<String, std::fmt::Error> {
    let mut page = format!("{FIRST_HEADING}\n| Called | Takes |\n| --- | --- |\n");
    for wanted in Wanted::iter() {
        let names = match wanted.names() {
            [] => "Any other name".into(),
            names => format!("`{}`", names.join("` `")),
        };
        writeln!(page, "| {names} | {} |", wanted.description())?;
    }
    page += "\n## Calls\n\n| Call | Does | sci0 | sci11 |\n| --- | --- | --- | --- |\n";
    let mut calls: Vec<_> = KernelCall::iter().collect();
    calls.sort_by_key(|call| call.to_string().to_lowercase());
    for &call in &calls {
        for (editions, usages) in by_edition(call, KernelCall::usages) {
            let [sci0, sci11] = EDITIONS.map(|edition| match call.number(edition) {
                Some(number) if editions.contains(&edition) => number.to_string(),
                _ => String::new(),
            });
            for usage in usages {
                let (written, meaning) = (usage.written(call), usage.meaning);
                writeln!(page, "| `{written}` | {meaning} | {sci0} | {sci11} |")?;
            }
        }
    }
    for call in calls {
        let functions = by_edition(call, KernelCall::functions);
        let is_split = functions.len() > 1;
        let functions = functions
            .into_iter()
            .map(|(editions, rows)| match is_split {
                true => (
                    format!("Functions of {call} in {}", editions[0].target()),
                    rows,
                ),
                false => (format!("Functions of {call}"), rows),
            });
        for (heading, rows) in functions.chain([(format!("Options of {call}"), call.options())]) {
            if !rows.is_empty() {
                writeln!(
                    page,
                    "\n## {heading}\n\n| Arguments | Does |\n| --- | --- |"
                )?;
            }
            for row in rows {
                writeln!(page, "| `{}` | {} |", row.parameters, row.meaning)?;
            }
        }
    }
    Ok(page.replace("`|", "`\\|").replace("|`", "\\|`"))
}

/// Each different table of the call, with the editions that have it.
fn by_edition(
    call: KernelCall,
    table: fn(KernelCall, Edition) -> &'static [Usage],
) -> Vec<(Vec<Edition>, &'static [Usage])> {
    let has = |&edition: &Edition| {
        call.number(edition).is_some() && !(edition == Edition::Sci11 && call.needs_parser())
    };
    let editions = Vec::from_iter(EDITIONS.into_iter().filter(has));
    let alike = editions.chunk_by(|&one, &other| table(call, one) == table(call, other));
    Vec::from_iter(alike.map(|editions| (editions.to_vec(), table(call, editions[0]))))
}

#[test]
fn the_page_is_in_step_with_the_tables() {
    let page = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (introduction, _) = page.split_once(FIRST_HEADING).unwrap();
    let wanted = introduction.to_owned() + &tables().unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PAGE, wanted).unwrap();
    } else {
        assert!(
            page == wanted,
            "run this test with UPDATE_DOCS=1 to rewrite {PAGE}"
        );
    }
}

#[test]
fn counts_come_from_the_parameters() {
    assert_eq!(KernelCall::GetPort.arguments(), 0..=0);
    assert_eq!(KernelCall::DrawPic.arguments(), 1..=4);
    assert_eq!(KernelCall::OnControl.arguments(), 2..=5);
    assert_eq!(KernelCall::Format.arguments(), 2..=u8::MAX);
}
