;;; The quay, where the story starts and the ways meet. The herring, the rope and the cork are here.

(instance quay of Room
  (properties east headland west street south strand music (sound harbour) style STYLE_BLOCKS)
  (regions outdoors)

  ; The picture has the sunset. The later hours repaint only what they change.
  (method (init)
    (super init:)
    (cond
      (litBeacon (self overlay: (pic quayInFog)))
      (sawLamp (self overlay: (pic quayByNight)))))

  (on look
    (Printf "Saltmarrow quay, %s. The keeper's cottage has a barrel of herring at its corner.%s A
      path leads east to the headland, Fore Street is west, and steps go south to the sands."
      (cond
        (litBeacon "or as much of it as the fog has left")
        (sawLamp "under the stars")
        (else "with the sun going down"))
      (if (rope taken?) "" else " A rope lies by the water, and nets hang drying.")))

  (on arrive when (and goatRings litLeadingLight pilotOut)
    (wait 1 second)
    (PrintBelow "The bell is going, the belfry is lit and the Captain is out. There is nothing left
      to do but stand by your own lamp with a rope, and you go to do it.")
    (await (ego walkTo: 186 146))
    (self newRoom: landing))
  (on arrive when (== prevRoomNum opening)
    (wait 2 seconds)
    (PrintBelow "You have just lit the last street lamp in Saltmarrow, and you look up, as you do
      every evening, to see the beacon answer from the headland.")
    (Print "It does not answer." #at -1 146)
    (PrintAbove "Your brother Jory's boat is still out, and between him and his supper lie the rocks
      called the Teeth. Somebody had better call on the keeper.\n\n(Press F1 to learn how to
      play.)"))

  (on enter 'go,visit,find/keeper,maddock' (Command perform: (verb open) frontDoor))
  (on knock (Command perform: (verb knock) frontDoor))
  (on light use lantern when (not litLantern)
    "The street lamp is out of reach without your ladder. Try the keeper's fire.")
  (on '/keeper,maddock' "He is indoors.")
  (on '/ladder' when (not (ladder taken?))
    "Your ladder was borrowed the moment that you got off it, and was last seen going into the inn.")
  (on go down 'go/sand,beach,wreck' (self leaveBy: SOUTH))
  (on 'go/street,inn,church,shop' (self leaveBy: WEST)))

; The cottage

(instance frontDoor of Door
  (properties x 76 y 132 to cottage cycleSpeed 1
    words "keeper's cottage front door, porthole, doorstep" label "Door"
    look "Mr Maddock's door. He gave up locking it when the cat took to sleeping on keys.")
  (on knock "\"It's open!\" roars a voice. \"And I'm not getting up!\""))

(instance doorstep of Doorstep
  (method (goIn) (Command perform: (verb open) frontDoor)))

(instance cottageFront of Feature
  (properties words "keeper's cottage, house, home, roof, wall" label "Cottage"
    look "The keeper's cottage. There is a light in the window, which is the wrong place
      for it: at this hour he should be up the tower.")
  (on enter go afar (Command perform: (verb open) frontDoor)))

(instance frontWindow of Feature
  (properties words "window shutter curtain" label "Window"
    look "Between the curtains you can see firelight, and one enormous bandaged foot.")
  (on open enter climb "The door is the usual way in."))

(instance geraniums of Feature
  (properties words "geranium, flower, plant, window box"
    look "Geraniums, planted just above the reach of a goat.")
  (on take "They were Mrs Maddock's. He counts them."))

(instance ivy of Feature
  (properties words "ivy creeper bush"
    look "Opinion is divided on whether the wall holds up the ivy or the other way round.")
  (on pull take climb "This is no time to settle what is holding up the wall."))

(instance smoke of Prop
  (properties x 92 y 13 cycler Forward cycleSpeed 3 words "smoke chimney"
    look "The keeper has a good fire going, at any rate."))

; Things to take

(instance barrels of Feature
  (properties words "barrel cask"
    look "One barrel is sealed. The other is heaped with herring, and by the custom of the
      quay nobody misses the top one.")
  (on search open (self describe:))
  (on take move "It weighs as much as six of you."))

(instance heap of Feature
  (properties words "top herring, fish" label "Herring"
    look "Herring. The next one down is already the top one.")
  (on look when (not (ego has: herring)) (barrels describe:))
  (on take when (ego has: herring) "One herring is a custom. Two is theft.")
  (on take near
    (PickUp herring self
      "You slip the top herring into your pocket. The pocket will never be the same."))

  (method (clickVerb)
    (return (verb take))))

; It is nowhere until it is given, and scores only the first time.
(instance herring of Item
  (properties words "herring fish" icon (view herringIcon) points 2
    look "Caught this morning, and still looking surprised about it.")
  (on eat cook "You know someone who would enjoy it more."))

(instance rope of Item
  (properties words "Jory's mooring line, rope, coil" icon (view ropeIcon) points 2
    look "Three fathoms of mooring line, too tarry for anything to chew through.")
  (on look when (not taken) "Jory's mooring line, coiled and waiting for a boat to be tied to.")
  (on take when (not taken)
    (PickUp self self
      "You shoulder the rope. If Jory gets home to miss it, he is welcome to complain."))
  (on tie throw when goatRings "Keep it for Jory. He will want it at the quay.")
  (on tie when taken "Nothing here is trying to get away."))

; The gull

(define PERCHED 2) ; the loop after the two of flight

(instance gull of Actor
  (properties x 204 y 107 xStep 4 yStep 3 illegalBits 0 cycler Forward
    words "gull seagull bird" look "A herring gull, with the eye of a customs officer.")
  (ignoreActors:)
  (background
    (repeat
      (self setLoop: PERCHED, cel: 0, cycleSpeed: 6)
      (wait (Random 8 14) seconds)
      (await (self setLoop: FACING_RIGHT, cel: 0, cycleSpeed: 0, setMotion: MoveTo 300 44))
      (await (self setLoop: FACING_LEFT, setMotion: MoveTo 156 (Random 24 60)))
      (await (self setLoop: FACING_RIGHT, setMotion: MoveTo 204 107))))
  (on talk "You ask if it has seen Jory. It laughs, at some length.")
  (on catch take touch "You need all ten fingers tonight.")
  (on give throw use with herring afar
    (ego put: herring)
    "The gull swallows it in one go, and looks at you as if you were late with the next. Luckily
      the barrel is deep.")
  (on feed when (ego has: herring) afar (Command perform: (verb give) herring self))
  (on feed "You have nothing that it wants. It has checked."))

; The rest of the quay

(instance streetLamp of Feature
  (properties words "street lamp, lamppost, streetlamp, light, flame"
    look "The last of your thirty-one lamps. It would guide a ship about as far as the barrels.")
  (on climb take open extinguish "It is lit, it is ten feet tall, and it is staying that way.")
  (on light when (and (ego has: lantern) (not litLantern)) afar
    (Command perform: (verb light) lantern))
  (on light "You have only just done it."))

(instance lobsterPots of Feature
  (properties words "lobster pot, lobster, trap, creel"
    look "Lobster pots, empty. The local lobsters have been at this longer than the local
      fishermen.")
  (on search take open move "There is nothing in them but a smell."))

(instance dinghy of Prop
  (properties x 256 y 103 cycler Forward cycleSpeed 5 words "dinghy boat ship rowboat mast"
    look "The harbour master's dinghy. Every boat is home but one.")
  (on row take enter use climb go 'row'
    "Then there would be two boats out there with nothing to steer by."))

(instance signpost of Feature
  (properties words "signpost sign path road"
    look "\"BEACON\", it says, pointing east, and \"TOWN\", pointing west. Under the first,
      someone has scratched \"and goat\".")
  (on follow go afar (curRoom leaveBy: EAST))
  (on take move turn "It has only the one thing to say, and it says it best from there."))

(instance bollards of Feature
  (properties words "bollard, mooring post, fence, railing"
    look "Mooring posts, roped together for the benefit of people leaving the inn.")
  (on move take untie "They are all that stands between the inn and the harbour."))

(instance nets of Feature
  (properties words "fishing net, cork float, cork" label "Nets"
    look "Nets hung up for mending. They are mostly holes, even for nets. One of the cork floats is
      hanging by a thread.")
  (on take search pull cut when (ego has: cork) "The nets need the rest. They have little else.")
  (on take search pull cut
    (PickUp cork self "The nets stay where they are, but one cork comes away in your hand."))
  (on move use fix "You would still be untangling yourself at dawn."))

(instance cork of Item
  (properties words "cork float" icon (view corkIcon) points 2
    look "A cork float, as fat as a bun. It has spent its life keeping water on the other side of
      things."))

(instance anchor of Feature
  (properties look "An anchor, rusted red. It is all that the Teeth gave back of the Prudence.")
  (on take move use "Staying put is the one thing it is good at."))

(instance crates of Feature
  (properties words "crate salt"
    look "Crates of salt, for turning fresh herring into the other kind.")
  (on open take move search "They are nailed shut, and you have salt enough in your hair."))

(instance puddle of Feature
  (properties look "A small, spare sunset.")
  (on look when sawLamp "It has put the sunset away, and got out a lamp."))

(instance steps of Feature
  (properties words "step stair"
    look "They go down to the sands, getting greener as they go.")
  (on go climb use afar (curRoom leaveBy: SOUTH)))

(instance newels of Feature
  (properties words "newel, gatepost, ball"
    look "Two stone posts mark the top of the steps, for those who would rather not find it by
      accident."))

; It has no layer, so that a right click on the ground means the whole room.
(instance flagstones of Feature
  (properties words "flagstone stone cobble paving ground"
    look "Flagstones, polished by three centuries of boots and fish."))

(instance beacon of Feature
  (properties words "beacon tower lighthouse headland cliff hill"
    look "The beacon tower stands on the headland like a snuffed candle. It has not missed
      a night in forty years.")
  (on look when litBeacon "A smear of light, a long way up. From the sea it will be nothing at all.")
  (on go climb afar (curRoom leaveBy: EAST)))

(instance leadingLight of Prop
  (properties x 148 y 51 priority 1 cycler Forward cycleSpeed 4 words "leading light, belfry"
    look "The belfry lamp. From the harbour mouth it will stand just over yours.")
  (when litLeadingLight))

(instance reef of Feature
  (properties words "reef rock teeth"
    look "The Teeth. By day any fool can steer round them, and Jory often has."))

(instance town of Feature
  (properties words "town village Saltmarrow church spire inn"
    look "Saltmarrow, climbing its hill. Every lamp in it is your work.")
  (on go afar (Command perform: (verb go west))))

(instance sun of Feature
  (properties words "sun sunset" look "It is going down with no thought for anybody.")
  (on look when sawLamp "It has gone, and left you in charge."))

(instance sea of Feature
  (properties words "sea water ocean harbour harbor bay wave horizon"
    look "You search the water for a red sail, and find everything red but that.")
  (on look when litBeacon (fog describe:))
  (on look when sawLamp "Black, and getting up a little."))

(instance sky of Feature
  (properties words "sky cloud star"
    look "Red sky at night. The shepherds, at least, will be delighted.")
  (on look when litBeacon (fog describe:))
  (on look when sawLamp "Stars, and low in the south a long grey line that you do not care for."))
