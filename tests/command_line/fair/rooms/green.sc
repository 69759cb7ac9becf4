(instance green of Room
  (properties east tent farScale 40 look "The green.")
  (on listen "An organ."))

(instance sun of Feature
  (properties look "Bright.")
  (on take (ego say: "It is out of my reach.")))

(instance bell of Feature
  (properties look "Brass.")
  (on ring (Printf "Rung from row %d." (ego y?)))
  (on polish "It gleams."))

(verb polish)

(instance flap of Door
  (properties to tent))

(instance barker of Prop
  (properties x 240 y 170 label "Mr Barker")
  (on talk
    (self say: "Roll up!" "Or do not.")
    (choose
      ("What is in the tent?" (self say: "A tub."))
      ("Goodbye.")))
  (on ask about weather (self say: "Fair."))
  (on give stick (self say: "I have one.")))
