;;; A small game that has a use for all that docs/sci11.md describes.

(instance fair of Game
  (method (init)
    (actionMenu add: hintItem))

  (method (showHint)
    (Print "Be patient.")))

(instance hero of Ego
  (properties view (view hero) look "You."))

(instance hintItem of MenuItem
  (properties text "Hint")
  (method (doit)
    (announcer say: "Try the bell.")))

(instance announcer of Talker
  (properties colour LIGHT_CYAN))

(instance stick of Item
  (properties owner ego look "A stick.")
  (on break "It only bends.")
  (on wave "Swish.")
  (on tie with string
    (ego put: stick, put: string, get: rod)
    "A rod."))

(instance string of Item
  (properties owner ego look "String."))

(instance rod of Item
  (properties look "A fishing rod.")
  (on talk "It is a good listener."))
