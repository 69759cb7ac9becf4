;;; What holds for the whole game. Each room has a file of its own in rooms/.

(instance game of Game
  (method (init)
    (self setSpeed: 4))

  (on sing "The birds stop, out of respect."))

(instance hero of Ego
  (properties view (view hero) look "You are out for a walk, and open to offers."))
