;;; What holds for the whole game. Each room has a file of its own in rooms/.

(instance game of Game
  (method (init)
    (self setSpeed: 4))

  ; The hand's answer where a thing has none of its own.
  (on use anything "It seems happy as it is."))

(instance hero of Ego
  (properties view (view hero) portrait (view heroFace) label "Robin"
    look "You are out for a walk, and open to offers."))
