//! What a game's own save keeps of the screen. The game draws the rest again.

use serde::{Deserialize, Serialize};

use super::colours::SavedColours;
use super::{Graphics, Ink, Plane, Port, PortId, Ports};

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedPorts {
    picture: Port,
    colours: SavedColours,
    /// Scripts hold their numbers, and dispose of them after a restore.
    windows: Vec<(PortId, Port)>,
}

impl Graphics {
    pub fn save_ports(&self) -> SavedPorts {
        let windows = self.windows.iter().map(|window| window.port);
        SavedPorts {
            colours: self.colours.save(),
            picture: *self.ports.picture(),
            windows: (windows.filter_map(|id| Some((id, *self.ports.get(id)?)))).collect(),
        }
    }

    /// Leaves the whole screen blank. `now` is in milliseconds.
    pub fn restore_ports(&mut self, saved: SavedPorts, now: u64) {
        self.colours.restore(saved.colours, now);
        self.windows.clear();
        for (id, port) in saved.windows {
            self.reopen_window(id, port);
        }
        self.ports.open(Ports::PICTURE, saved.picture);
        let blank = Ink {
            colour: Some(0),
            priority: Some(0),
            control: Some(0),
        };
        self.screen.fill(Plane::BOUNDS, blank);
        self.screen.show(Plane::BOUNDS);
    }
}
