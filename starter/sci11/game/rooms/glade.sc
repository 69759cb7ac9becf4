;;; The first room. Its picture is art/glade.svg, where a layer with the name of a thing gives
;;; that thing its shape, and lets ego walk behind it.

(instance glade of Room
  (properties horizon 110 farScale 55
    look "A sunny glade, with an old oak and a well. Something glints in the grass."))

(instance oak of Feature
  (properties look "It has seen a great many people wish for things.")
  (on climb "The lowest branch is out of reach."))

(instance coin of Item
  (properties icon (view coinIcon) look "A lucky penny, or so you hope." points 5))

(instance well of Feature
  (properties look "A wishing well. It does not work for nothing.")
  (on drink "There is no bucket.")
  (on throw with coin
    (ego put: coin)
    (wait 1 second)
    (choose "Plop. The well is listening."
      ("Wish for an adventure." (frog say: "It says that you should write one."))
      ("Wish for your penny back." (frog say: "It is pretending not to have heard."))
      (else (frog say: "It will keep your wish for another day.")))
    (ego get: acorn)
    "Something bounces off your head, and you catch it. It is an acorn."))

; With no layer and no position, it is nowhere until it is given.
(instance acorn of Item
  (properties look "Everything has to start somewhere." points 5))

(instance frog of Prop
  (properties x 276 y 146 cycler Forward cycleSpeed 6
    portrait (view frogFace) colour LIGHT_GREEN look "He has the air of a doorman.")
  (on talk
    (ego say: "Does this well work?")
    (self say: "I wished for a quiet job near water." "It takes pennies. Try the grass."))
  (on give coin (self say: "Not me. I only do the talking.")))
