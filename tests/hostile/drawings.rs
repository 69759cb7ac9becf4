//! Small SVGs that ask for too much, or for what the renderer cannot do.

use crate::capped::run;
use crate::sandbox::{Outcome, Sandbox};

const PAGE: &str = "width='320' height='190'";

fn preview(drawing: &str, target: &str) -> Outcome {
    let sandbox = Sandbox::new();
    let top = format!("<svg xmlns='http://www.w3.org/2000/svg' {PAGE}>");
    sandbox.write("a.svg", format!("{top}{drawing}</svg>"));
    run(
        &sandbox,
        &format!("preview a.svg --target {target} --out a.png"),
    )
}

/// Definitions `a0`, `a1` and so on, each of which is given a reference to the next.
fn chain(length: usize, tag: &str, inside: impl Fn(&str) -> String) -> String {
    let link = |n| {
        format!(
            "<{tag} id='a{n}'{}</{tag}>",
            inside(&format!("#a{}", n + 1))
        )
    };
    format!("<defs>{}</defs>", String::from_iter((0..length).map(link)))
}

/// A path that crosses the page so many times.
fn scribble(count: usize) -> String {
    let corners = (0..count).map(|n| format!(" {} {}", n * 7919 % 320, n % 2 * 190));
    format!("<path d='M0 0{}'", String::from_iter(corners))
}

#[test]
fn references_that_multiply() {
    let used = |by: &str, to: &str| format!("<rect {PAGE} {by}='url({to})'/>");
    let marked = |to: &str| format!("{} stroke='red' marker-mid='url({to})'/>", scribble(100));
    let by_class = |to: &str| {
        let (class, shapes) = (&to[1..], format!("<rect {PAGE} class='{}'/>", &to[1..]));
        format!(
            "><style>.{class} {{ mask: url({to}) }}</style>{}",
            shapes.repeat(9)
        )
    };
    let inherited = |to: &str| format!(" fill='url({to})'>{}", format!("<rect {PAGE}/>").repeat(9));
    for drawing in [
        chain(7, "g", |to| {
            format!("><rect {PAGE}/>{}", format!("<use href='{to}'/>").repeat(6))
        }) + "<use href='#a0'/>",
        chain(6, "marker", |to| format!(">{}", marked(to))) + &marked("#a0"),
        chain(12, "mask", |to| format!(">{}", used("mask", to).repeat(9))) + &used("mask", "#a0"),
        chain(12, "mask", by_class) + &used("mask", "#a0"),
        chain(12, "pattern", inherited) + &used("fill", "#a0"),
        scribble(50_000) + " id='a'/>" + &"<use href='#a'/>".repeat(20_000),
    ] {
        preview(&drawing, "sci0").fails(1, &["too long to draw"]);
    }
}

#[test]
fn shapes_and_filters_that_are_endless_work() {
    let pattern = "<pattern id='p' width='30000' height='30000' patternUnits='userSpaceOnUse'>\
        <rect width='9' height='9'/></pattern><rect width='9' height='9' fill='url(#p)'/>";
    let filtered = |steps: &str, transform: &str| {
        format!(
            "<filter id='f'>{steps}</filter><rect {PAGE} filter='url(#f)' transform='{transform}'/>"
        )
    };
    let (blur, kernel) = ("<feGaussianBlur stdDeviation='9'/>", "1 ".repeat(300 * 300));
    let stops = String::from_iter((0..9000).map(|n| format!("<stop offset='.{n:04}'/>")));
    let shaded = format!("<rect {PAGE} fill='url(#g)'/>").repeat(9);
    for drawing in [
        pattern.into(),
        filtered(&blur.repeat(5000), ""),
        filtered(blur, "matrix(1 65536 0 1 0 0)"),
        filtered(
            &format!("<feConvolveMatrix order='300' kernelMatrix='{kernel}'/>"),
            "",
        ),
        format!("<linearGradient id='g'>{stops}</linearGradient>{shaded}"),
        scribble(100_000) + "/>",
        scribble(9) + " stroke='red' stroke-width='50' stroke-dasharray='0.002'/>",
    ] {
        preview(&drawing, "sci11").fails(1, &["too long to draw"]);
    }
}

#[test]
fn style_sheets_that_are_endless_work() {
    let sheet = |rules: String| format!("<style>{rules}</style>");
    let nest = format!("{}<rect {PAGE}/>{}", "<g>".repeat(60), "</g>".repeat(60));
    let searching = sheet(format!("x {}rect {{ fill: red }}", "g ".repeat(25)));
    preview(&(searching + &nest), "sci0").fails(1, &["too long to draw"]);
    for rules in [
        "rect { fill: red }".repeat(9000),
        format!("{}a {{ {} }}", "a,".repeat(9000), "a:b;".repeat(9000)),
        format!("{}a {{ fill: red }}", "a+".repeat(9000)),
    ] {
        preview(&sheet(rules), "sci0").fails(1, &["style sheets are too large"]);
    }
}

#[test]
fn a_chain_of_references_that_would_overflow_the_stack() {
    let clips = chain(50_000, "clipPath", |to| {
        format!(" clip-path='url({to})'><rect {PAGE}/>")
    });
    let drawing = format!("{clips}<rect {PAGE} clip-path='url(#a0)'/>");
    preview(&drawing, "sci0").fails(1, &["more than 100 deep"]);
}

#[test]
fn numbers_that_the_renderer_cannot_take() {
    for drawing in [
        "<path d='M0 90H320V190H0-2147483648z'/>",
        "<circle cx='90' cy='120' r='184467440737095516159'/>",
        "<path d='M0 0A9 9 0 1 0 3e38 7'/>",
        // The library panics on this one.
        "<mask id='m' x='0' width='1e-30'/><rect x='9' width='9' height='9' mask='url(#m)'/>",
    ] {
        for target in ["sci0", "sci11"] {
            let outcome = preview(drawing, target);
            assert!(!outcome.stderr.contains("panic"), "{}", outcome.stderr);
            outcome.fails(1, &["a.svg", "too large, too small or too far"]);
        }
    }
}

#[test]
fn what_drawing_programs_really_make_is_within_the_limits() {
    let pixel = |n: u32| {
        format!(
            "<rect x='{}' y='{}' width='1' height='1' class='c{}'/>",
            n % 320,
            n / 320,
            n % 200
        )
    };
    let class = |n: u32| format!(".c{n} {{ fill: #{:03x} }}", n * 20);
    let pixels = String::from_iter((0..320 * 190).map(pixel));
    let styles = String::from_iter((0..200).map(class));
    let clip =
        "<clipPath id='c'><rect x='-32768' y='-32768' width='65535' height='65535'/></clipPath>";
    let arrow = "<marker id='m'><path d='M0 0 3 1 0 2'/></marker>";
    let line = scribble(200) + " stroke='red' stroke-dasharray='4 2' marker-mid='url(#m)'/>";
    let drawing =
        format!("<style>{styles}</style>{clip}{arrow}<g clip-path='url(#c)'>{pixels}</g>{line}");
    preview(&drawing, "sci11").succeeds();
}
