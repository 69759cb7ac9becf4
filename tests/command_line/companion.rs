//! The commands on an SCI Companion project.

use crate::sandbox::Sandbox;

fn write_project(sandbox: &Sandbox, greeting: &str) {
    let main = format!(
        ";;; Sierra Script 1.0\r\n(script# 0) (public Trial 0)\r\n\
        (class Trial (method (play) (FPuts (FOpen {{trace.txt}} 2) {greeting})))"
    );
    sandbox.write(
        "old/Game.ini",
        "[Game]\r\nName=Old\r\n[Script]\r\nn000=main",
    );
    sandbox.write("old/Src/MAIN.SC", main);
    sandbox.write("old/FONT.000", [0x87, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn run_prefers_the_shipped_build_and_build_takes_the_source() {
    let sandbox = Sandbox::new();
    write_project(&sandbox, r"{shipped\n}");
    assert_eq!(sandbox.run("run old --headless").succeeds(), "shipped\n");
    sandbox.run("build old --out first").succeeds();
    for name in ["resource.map", "resource.001"] {
        let bytes = sandbox.bytes(&format!("first/{name}"));
        sandbox.write(&format!("old/{name}"), bytes);
    }

    write_project(&sandbox, r"{newer\n}");
    let (files, volume) = (sandbox.files("old"), sandbox.bytes("old/resource.001"));
    assert_eq!(sandbox.run("check old").succeeds(), "Old: no problems\n");
    sandbox.run("build old --out second").succeeds();
    assert_eq!(sandbox.run("run second --headless").succeeds(), "newer\n");
    assert_eq!(sandbox.run("run old --headless").succeeds(), "shipped\n");
    assert_eq!(sandbox.files("old"), files);
    assert_eq!(sandbox.bytes("old/resource.001"), volume);
}

#[test]
fn a_build_has_the_files_that_scripts_read() {
    let sandbox = Sandbox::new();
    write_project(&sandbox, "{}");
    sandbox.write("old/ADL.DRV", "a driver");
    for version in ["1.0", "1.1"] {
        sandbox.write("old/the version", version);
        sandbox.run("build old --out new").succeeds();
        assert_eq!(sandbox.bytes("new/the version"), version.as_bytes());
    }
    assert_eq!(
        sandbox.files("new").len(),
        4,
        "with the map, the volume and the receipt"
    );
    sandbox.write("new/the version", "mine");
    sandbox
        .run("build old --out new")
        .fails(1, &["the version"]);
    assert_eq!(sandbox.bytes("new/the version"), b"mine");
}

#[test]
fn a_build_never_lands_among_the_sources() {
    let sandbox = Sandbox::new();
    write_project(&sandbox, "{}");
    let files = sandbox.files("old");
    for out in [
        "old",
        "old/Src/..",
        "old/new/..",
        "old/Src",
        "old/Src/new/deep",
    ] {
        (sandbox.run(&format!("build old --out {out}"))).fails(1, &["choose another folder"]);
    }
    assert_eq!(sandbox.files("old"), files);
}

#[test]
fn a_fault_is_shown_in_its_file() {
    let sandbox = Sandbox::new();
    write_project(&sandbox, "typo");
    (sandbox.run("check old")).fails(1, &["unknown name `typo`", "old/Src/MAIN.SC:3"]);
}
