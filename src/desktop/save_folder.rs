//! Asks in the window whether a game may use the saves that it names.

use std::time::Instant;

use super::pacer::Pacer;
use super::{Window, WindowError};
use crate::gfx::Graphics;
use crate::player::{Decision, SaveFolder, Sheet, Shell};
use crate::resource::Resources;

/// Mostly there is nothing to ask.
pub fn settle(
    window: &mut Window,
    shell: &mut Shell,
    folder: &SaveFolder,
) -> Result<Decision, WindowError> {
    if let Some(decision) = folder.settle(shell) {
        return Ok(decision);
    }
    let blank = Graphics::new(Resources::default());
    let (mut pacer, mut painted) = (Pacer::new(Instant::now()), None);
    while !window.is_closed() {
        window.set_look(shell.settings().display)?;
        window.cover(&mut painted, shell.sheet(), Sheet::painted);
        window.show_with_arrow(&blank)?;
        pacer.sleep();
        let (inputs, layout) = (window.poll()?, window.layout());
        if let Some(decision) =
            (inputs.into_iter()).find_map(|it| folder.handle(it, shell, &layout))
        {
            return Ok(decision);
        }
    }
    Ok(Decision::DoNotPlay)
}
