//! `docs/kernel-calls.md` ends with what the kernel's tables say.

use std::fmt::Write;

use strum::IntoEnumIterator;
use underbits::resource::kernel_call::KernelCall;
use underbits::resource::kernel_usage::Wanted;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/kernel-calls.md");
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
    page += "\n## Calls\n\n| Call | Does | Number |\n| --- | --- | --- |\n";
    let mut calls: Vec<_> = KernelCall::all(Default::default()).collect();
    calls.sort_by_key(|call| call.to_string().to_lowercase());
    for &call in &calls {
        for usage in call.usages() {
            let (written, number) = (usage.written(call), call as u8);
            writeln!(page, "| `{written}` | {} | {number} |", usage.meaning)?;
        }
    }
    for call in calls {
        for (what, rows) in [("Functions", call.functions()), ("Options", call.options())] {
            if !rows.is_empty() {
                writeln!(
                    page,
                    "\n## {what} of {call}\n\n| Arguments | Does |\n| --- | --- |"
                )?;
            }
            for row in rows {
                writeln!(page, "| `{}` | {} |", row.parameters, row.meaning)?;
            }
        }
    }
    Ok(page)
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
