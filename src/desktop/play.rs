//! Plays a game in the window, in real time.

use std::time::Instant;

use super::pacer::Pacer;
use super::{Speaker, Window, WindowError};
use crate::author::SessionError;
use crate::player::{Play, Sheet};

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Session(#[from] SessionError),
}

/// Returns when the game quits, the player leaves it or the window is closed.
pub fn play(
    window: &mut Window,
    speaker: Option<Speaker>,
    mut play: Play,
) -> Result<(), PlayError> {
    let outcome = run(window, speaker, &mut play);
    window.set_closed(play.is_closing());
    play.finish();
    outcome
}

fn run(
    window: &mut Window,
    mut speaker: Option<Speaker>,
    play: &mut Play,
) -> Result<(), PlayError> {
    play.advance(0)?;
    let (mut pacer, mut painted) = (Pacer::new(Instant::now()), None);
    while !play.is_over() {
        window.set_look(play.shell.settings().display)?;
        window.cover(&mut painted, play.sheet(), Sheet::painted);
        let machine = play.session.machine();
        match play.shell.is_busy() {
            true => window.show_with_arrow(machine.graphics())?,
            false => window.show(machine.graphics())?,
        }
        let ticks = pacer.sleep();
        for input in window.poll()? {
            play.handle(input, &window.layout());
        }
        if window.is_closed() {
            window.set_closed(false);
            play.close();
        }
        let sound = play.advance(ticks)?;
        if let Some(speaker) = &mut speaker {
            speaker.play(sound);
        }
        if let Some(place) = play.take_moved_mouse() {
            window.move_pointer(place);
        }
    }
    Ok(())
}
