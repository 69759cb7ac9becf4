;;; The first room. Its picture is art/glade.svg, where a layer with the name of a thing gives
;;; that thing its shape, and lets ego walk behind it.

(instance glade of Room
  (properties horizon 110
    look "A sunny glade, with an old oak and a well. Something glints in the grass.")
  (on listen "Leaves, and a long way down, a drip."))

(instance oak of Feature
  (properties words "oak tree" look "It has seen a great many people wish for things.")
  (on climb "The lowest branch is out of reach."))

(instance coin of Item
  (properties words "coin penny" look "A lucky penny, or so you hope." points 5))

(instance well of Feature
  (properties look "A wishing well. It does not work for nothing.")
  (on drink "There is no bucket.")
  (on throw drop put with coin
    (ego put: coin)
    (wait 1 second)
    (choose "Plop. The well is listening."
      ("Wish for an adventure." "The well suggests that you write one.")
      ("Wish for your penny back." "The well pretends not to have heard.")
      (else "The well will keep your wish for another day."))
    (ego get: acorn)
    "Something bounces off your head, and you catch it. It is an acorn."))

; With no layer and no position, it is nowhere until it is given.
(instance acorn of Item
  (properties look "Everything has to start somewhere." points 5))

(instance butterfly of Actor
  (properties view (view butterfly) x 150 y 128 z 16 cycler Forward
    look "It has nowhere to be, and is in a hurry to get there.")
  (ignoreActors:, setMotion: Wander)
  (on take catch "It is somewhere else by the time that your hand arrives."))
