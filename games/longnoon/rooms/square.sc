;;; The middle of town, from which every other room is reached.

(instance square of Room
  (properties music (sound market) farScale 43
    look "The square of Upper Tarry. Every shadow is tucked under its owner, like a cat under a
      chair.")
  (from bridge 176 184 west))

(instance pim of Pim
  (properties x 120 y 173 z 8 standX 152 standY 184))

(instance cockerel of Prop
  (properties x 234 y 184 z 39 cycler Forward cycleSpeed 4
    look "He has been just about to crow for twenty-three days.")
  (ignoreActors:)
  (on talk "You tell him that it won't be long now. He looks at you with one red eye.")
  (on touch "He is wound up tighter than anything you ever mended.")
  (on flash with tin
    (ego flashAt: self)
    (Sound playOnce: (sound crow))
    (await (self setLoop: 1, cel: 0, cycleSpeed: 3, setCycle: EndLoop))
    (self setLoop: 0, cycleSpeed: 4, setCycle: Forward)
    (ego rest:)
    "It was not much of a dawn, but he needed it.")
  (on give anything "He wants only one thing, and it comes up in the east."))

(instance towerDoor of Door
  (properties to clockRoom
    look "The door of the clock tower. A card says: \"Back at one.\"")
  (on open when (not (towerKey taken?)) near
    "Locked. Whoever sent for you may have a key, and her letter came from the teahouse.")
  (on unlock with towerKey (Command perform: (verb open) self))
  (on oil with oilCan "The lock is in beautiful order. That is the trouble with it."))

(instance teahouseDoor of Door
  (properties to teahouse
    look "\"ZAFFRA'S. Open until dusk.\" She has kept her word."))

(instance cisternStair of Door
  (properties to cistern label "Cistern door"
    look "Steps go down to the cistern. In the dust are the prints of a thin man, tiptoeing."))

(instance orchardGate of Door
  (properties to orchard look "The way to the orchard. You can smell it from here."))

(instance fountain of Feature
  (properties look "Blue tile, and bone dry. It runs on what the clock has finished with.")
  (on search "Eleven coins. You can guess what they were all for.")
  (on fill with kettle "Not a drop. Any water left in this town is under it."))

(instance fish of Feature
  (properties look "A bronze carp, with its mouth open. It has never looked so much like a fish out
    of water.")
  (on talk "It seems about to say something, but it has seemed so since it was cast.")
  (on touch "You could fry a real one on it.")
  (on pour with fullKettle "It would only raise its hopes."))

(instance clockFace of Feature
  (properties look "Twelve exactly. It is still right, of course. That is what is wrong.")
  (on turn "It is forty feet up, and pushing the hands is not mending."))

(instance awnings of Feature
  (properties look "They were red when the morning began."))

(instance stall of Feature
  (properties look "Melons. \"Half price after three,\" says the slate, and the whole town is holding
    out.")
  (on take "At full price? You would never live it down."))

(instance bench of Feature
  (properties look "A long, smooth, inviting bench. You have walked a very long way.")
  (on sit "When the job is done. You make a note of where it is."))

(instance lanterns of Feature
  (properties look "Hung out for the apricot feast, which is this evening, and has been for weeks.")
  (on light "Nobody would be able to tell."))

(instance washing of Feature
  (properties look "The driest washing in the world.")
  (on take "It would snap."))
