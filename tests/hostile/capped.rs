//! Builds small games, and runs them under a cap on memory and processor time.

use underbits::resource::ResourceType;

use crate::sandbox::{Outcome, Sandbox};

/// Makes a lone script one for SCI1.1.
pub const SCI11: &str = "\n; target = \"sci11\"\n";

pub fn run(sandbox: &Sandbox, arguments: &str) -> Outcome {
    let mut shell = sandbox.program("/bin/sh".as_ref(), "-c");
    shell.arg(format!(
        "ulimit -v 2000000; ulimit -t 60; exec \"$0\" {arguments}"
    ));
    shell.arg(env!("CARGO_BIN_EXE_underbits"));
    // Each thread reserves addresses.
    shell.envs([("RAYON_NUM_THREADS", "2"), ("MALLOC_ARENA_MAX", "2")]);
    shell.into()
}

pub fn play(sandbox: &Sandbox) -> Outcome {
    run(sandbox, "run game --headless --saves saves")
}

pub fn built(main: &str) -> Sandbox {
    built_with("", main)
}

/// `top` comes before the procedure `main`.
pub fn built_with(top: &str, main: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script =
        format!("{top} (local [text 1000]) (procedure (main &tmp n it) (= n 0) (= it 0) {main})");
    sandbox.write("game.sc", script);
    sandbox.run("build game.sc --out game").succeeds();
    sandbox
}

pub fn patch(sandbox: &Sandbox, kind: ResourceType, number: u16, bytes: &[u8]) {
    let name = format!("game/{kind}.{number:03}");
    sandbox.write(&name, [&[0x80 | kind as u8, 0], bytes].concat());
}

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// One loop of so many cels, which are all the same.
pub fn view_of(cels: u16, width: u16, height: u16) -> Vec<u8> {
    let table = vec![14 + 2 * cels; cels.into()];
    let header = [&[1, 0, 0, 0, 10, cels, 0], &table[..], &[width, height, 0]].concat();
    [words(&header), vec![0xF1; 2200]].concat()
}
