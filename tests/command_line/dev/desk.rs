//! A small project under `dev`, and an author's hands on it.

use underbits::author::dev::{Builder, Workshop};
use underbits::author::{Action, Character, Gesture, Key};
use underbits::host::Modifiers;
use underbits::machine::Machine;
use underbits::project::Location;

use crate::sandbox::Sandbox;

const MAIN: &str = r#"
(global visits)
(global coins = 3)
(global [marks 4])
(global motto)
(global bag)
(global favourite)

(instance inn of Game
  (method (init)
    (= possibleScore 10)
    (inventory add: mug))
  (method (handleEvent event)
    (cond
      ((Said 'score')
        (Printf "visits %d coins %d marks %d %d of %d" visits coins [marks 1] [marks 2] possibleScore))
      ((Said 'read')
        (Printf "%s; %s, %d sips of %d; bag of %d, first %d; %s" motto (mug tale?) (mug sips?)
          (mug depth?) (bag size?) ((bag at: 0) sips?) (favourite name?))))
    (return (event claimed?))))

(class Cup of InvItem
  (properties sips 0 depth 4 tale 0))

(instance mug of Cup
  (properties tale "Pewter."))
"#;

const HALL: &str = r#"
(instance hall of Room
  (properties picture (pic floor) east (room yard))
  (method (init)
    (super init:)
    (++ visits)
    (ego posn: 100 120, init:)
    (barrel init:)
    (if (not prevRoomNum)
      (sequence
        (wait 1 second)
        (Print "You wake up.")
        (theGame changeScore: 1))))
  (method (handleEvent event)
    (cond
      ((Said 'take/mug')
        (ego get: mug)
        (mug sips: 2)
        (= [marks 2] 7)
        (= motto "Drink up")
        (= favourite barrel)
        (= bag ((List new:) add: ((Cup new:) sips: 9, myself:) mug))
        (theGame changeScore: 5)
        (Print "Taken."))
      ((Said 'open/barrel') (Print "Empty."))
      ((Said 'talk')
        (choose "Who calls?" ("Nobody." (Print "Good.")) ("Me." (theGame changeScore: 2) (Print "You!"))))
      ((Said 'jump')
        (sequence (wait 20 seconds) (Print "You land.")))
      ((Said 'push') (Printf "%d" (/ coins 0)))
      ((Said 'pull') (coins fly:)))
    (return (event claimed?))))

(instance barrel of Feature
  (properties nsLeft 20 nsTop 100 nsRight 50 nsBottom 130)
  (method (fly)))
"#;

pub const YARD: &str = r#"
(instance yard of Room
  (properties picture (pic floor) west (room hall))
  (method (init)
    (super init:)
    (ego posn: 30 150, init:)))
"#;

pub const FLOOR: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190">
  <rect width="320" height="190" fill="#00aa00"/>
  <g id="walkable"><rect y="60" width="320" height="130" fill="#555555"/></g>
</svg>"##;

pub struct Desk {
    pub sandbox: Sandbox,
    pub builder: Builder,
    pub workshop: Workshop,
}

pub fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, text) in [
        ("game.toml", "title = \"Inn\"\nfirst_room = \"hall\"\n"),
        ("words.txt", "noun: mug\nnoun: barrel\nverb: jump\n"),
        ("main.sc", MAIN),
        ("rooms/hall.sc", HALL),
        ("rooms/yard.sc", YARD),
        ("art/floor.svg", FLOOR),
    ] {
        sandbox.write(&format!("inn/{path}"), text);
    }
    sandbox
}

pub fn builder(sandbox: &Sandbox) -> Builder {
    Builder::new(Location::find(&sandbox.path("inn")).unwrap())
}

impl Desk {
    pub fn open(sandbox: Sandbox, room: Option<&str>) -> Desk {
        let builder = builder(&sandbox);
        let workshop = Workshop::new(builder.folder(), room);
        let mut desk = Desk {
            sandbox,
            builder,
            workshop,
        };
        desk.rebuild();
        desk
    }

    /// In the hall, after its scene.
    pub fn new() -> Desk {
        let mut desk = Desk::open(project(), None);
        desk.workshop.wait(120);
        assert_eq!(desk.dismiss(), "You wake up.");
        desk
    }

    pub fn rebuild(&mut self) {
        self.workshop
            .offer(self.builder.build().expect("nothing has changed"));
        self.workshop.wait(1);
    }

    pub fn edit(&mut self, path: &str, old: &str, new: &str) {
        let path = format!("inn/{path}");
        let text = self.sandbox.text(&path);
        assert!(text.contains(old), "no {old:?} in {path}");
        self.sandbox.write(&path, text.replace(old, new));
        self.rebuild();
    }

    pub fn machine(&self) -> &Machine {
        self.workshop.session().unwrap().machine()
    }

    pub fn place(&self) -> [i16; 3] {
        let ego = self.machine().global(0);
        ["x", "y", "loop"].map(|name| self.machine().property(ego, name).unwrap().int())
    }

    pub fn room(&self) -> String {
        self.machine()
            .object_name(self.machine().global(2))
            .unwrap()
    }

    pub fn score(&self) -> i16 {
        self.machine().global(15).int()
    }

    pub fn message(&self) -> String {
        self.machine().graphics().shown_text().join(" ")
    }

    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.workshop.act(Action::Key(
                Key::from_name(name).unwrap(),
                Modifiers::empty(),
            ));
            self.workshop.wait(10);
        }
    }

    pub fn inspect(&mut self, names: &str) -> String {
        self.workshop.toggle_inspector();
        self.keys(names);
        self.workshop.overlay().text()
    }

    pub fn click(&mut self, x: i16, y: i16) {
        for gesture in [Gesture::Press, Gesture::Release] {
            self.workshop.act(Action::Mouse {
                gesture,
                x,
                y: y + 10,
            });
        }
        self.workshop.wait(600);
    }

    pub fn type_in(&mut self, line: &str) {
        for letter in line.chars().filter_map(Character::new) {
            self.workshop
                .act(Action::Key(Key::Character(letter), Modifiers::empty()));
            self.workshop.wait(3);
        }
        self.keys("enter");
        self.workshop.wait(20);
    }

    pub fn dismiss(&mut self) -> String {
        let message = self.message();
        self.keys("enter");
        self.workshop.wait(20);
        message
    }

    pub fn say(&mut self, line: &str) -> String {
        self.type_in(line);
        self.dismiss()
    }

    #[track_caller]
    pub fn shows(&self, phrases: &[&str]) {
        let shown = self.workshop.overlay().text();
        for phrase in phrases {
            assert!(shown.contains(phrase), "no {phrase:?} in:\n{shown}");
        }
    }

    pub fn keep_test(&mut self, name: &str) -> String {
        self.inspect("t esc");
        self.shows(&["Kept ", name]);
        self.sandbox.run("test inn").succeeds();
        self.sandbox.text(&format!("inn/tests/{name}"))
    }
}
