;;; The game, and the answers that hold in every room.

(verb oil)
(verb puff)
(verb flash)
(verb play)

(instance longNoon of Game
  (properties about "One town, one clock, and twenty-three days of lunch.")

  (method (init)
    (self setSpeed: 4))

  (method (showHint)
    (HintNextStep))

  (on use anything with anything
    (Print ((if (IsCarried noun) noun else other) misuse?)))
  (on use anything when (IsCarried noun) "It is ready when you are.")
  (on use anything "It is one of the few things here that does not need mending.")
  (on talk anything "You have been out in the sun, but not for that long."))
