;;; Fore Street, with the inn on one side, the chandlery on the other and the church at the top.

(verb lean "prop")

(flags raisedLadder)

(instance street of Room
  (properties east quay music (sound foreStreet) style STYLE_BLOCKS words "street square town")
  (regions outdoors bosun)

  (method (init)
    (super init:)
    (cond
      (litBeacon (self overlay: (pic streetInFog)))
      (sawLamp (self overlay: (pic streetByNight)))))

  (on look
    (Printf "Fore Street. The inn is on the left, and Quill's chandlery, %s, on the right. Steps
      climb between them to the church tower%s The quay lies east, and a dog has the watch."
      (if shopOpen "lit and open" else "dark and shut")
      (if raisedLadder ", where your ladder stands." else ", whose stair has fallen down.")))

  (on arrive when (and struckNine (not shopOpen))
    (await (chandler goHome:))
    (= shopOpen TRUE)
    (shopDoor loop: shopOpen, forceUpd:)
    (wait 2 cycles)
    (PrintBelow "A bolt slides, and a green lamp is lit. Quill's is open."))

  (on go up go north climb afar (Command perform: (verb climb) ringersDoor))
  (on leave 'go<back,down' afar (self leaveBy: EAST))
  (on 'enter[/!*]' 'go<in[/!*]' "The inn, the shop or the church?")
  (on 'go/west,south' '/west,south' "That way are nineteen of your lamps, and nobody awake.")
  (on use put drop climb ladder when (and (ego has: ladder) (not other)) afar
    (Command perform: (verb use) ladder ringersDoor))
  (on '/ladder' when (not (ladder taken?)) "It was last seen going into the inn.")
  (on '/bell,sexton' "The bell and its rope are at the top of the tower. The sexton is not.")
  (on '/quill,chandler,oake,landlady,tibb,people,man'
    (if shopOpen
      "Mr Quill is in his shop, and the others are in the inn."
    else
      "Everybody who is anybody is in the inn."))
  (on 'knock[/!*]' "On which door?")
  (on listen "Dominoes from the inn, a sign that wants oiling, and under it all the sea."))

; The inn

(instance innDoor of Door
  (properties x 85 y 134 to inn cycleSpeed 1 words "green inn door" label "Inn door"
    look "The door of the Safe Return. It has been painted green so often that it barely fits.")
  (on knock "Nobody has knocked here since the excise man, and look what happened to him."))

(instance innStep of Doorstep
  (method (goIn) (Command perform: (verb open) innDoor)))

(instance innFront of Feature
  (properties words "inn, pub, tavern, Safe Return" label "Inn"
    look "The Safe Return leans over the street like a landlady over a bar.")
  (on enter go open afar (Command perform: (verb open) innDoor)))

(instance innSign of Prop
  (properties x 128 y 71 cycler Forward cycleSpeed 4 words "inn sign" label "Sign"
    look "THE SAFE RETURN: a boat coming home under a red sail. You look somewhere else.")
  (ignoreActors:))

(instance innWindow of Feature
  (properties words "inn window, bow window" label "Window")
  (on look
    (if shopOpen
      "Through the thick panes, Mr Tibb is a small green blur, winning."
    else
      "Two blurs are bent over a table. The long one is Mr Quill, who ought to be in his shop."))
  (on open knock climb "Mrs Oake prefers her custom to come through the door."))

(instance flowers of Feature
  (properties words "flower, window box"
    look "Mrs Oake's petunias. They are watered with slops, and are very cheerful."))

(instance creeper of Feature
  (properties words "creeper ivy" look "It has been trying to get into the inn for years.")
  (on climb take pull "It would come away, and bring some of the inn with it."))

; The chandlery

(instance shopDoor of Door
  (properties x 233 y 133 to chandlery cycleSpeed 1 words "red shop door, chandlery door"
    label "Shop door")
  (loop: shopOpen) ; the second loop is without the card
  (on look when shopOpen "The card has been taken in, and filed.")
  (on look (card describe:))
  (on knock when (not shopOpen) "\"Shut!\" says a parrot, somewhere inside. \"Back at nine!\"")
  (on knock "\"No credit!\" says a parrot.")
  (on open unlock when (not shopOpen) near
    "It is locked. A card says BACK AT NINE, and the church clock says eight."))

(instance card of Feature
  (properties words "card notice"
    look "A card on the shop door says: \"BACK AT NINE, by the church bell. Not before. I am at the
      inn, but it is no use your coming there. E. Quill.\"")
  (when (not shopOpen))
  (on take turn "Turning it round would not make him any less at the inn."))

(instance shopStep of Doorstep
  (method (goIn) (Command perform: (verb open) shopDoor)))

(instance shopFront of Feature
  (properties words "Quill's chandler's shop, chandlery, store, hoist, loft" label "Chandlery"
    look "Quill's sells everything that a boat can lose. It has the only lamp oil in Saltmarrow.")
  (on knock afar (Command perform: (verb knock) shopDoor))
  (on enter go open unlock afar (Command perform: (verb open) shopDoor)))

(instance fascia of Feature
  (properties words "fascia lettering" label "Lettering"
    look "QUILL, CHANDLER. He was charged by the letter, and it shows."))

(instance shopWindow of Feature
  (properties words "shop window, display, anchor, lifebelt, twine" label "Window"
    look "A lantern, a lifebelt, an anchor and a ball of twine, exactly one foot apart.")
  (on break open climb "He would bill you for the glass, the putty and the draught."))

(instance shopLight of View
  (properties words 0)
  (when shopOpen))

(instance casks of Feature
  (properties words "cask barrel oil" look "An empty oil cask. Mr Quill has wrung it out.")
  (on open search take move afar (self describe:)))

; He is in the street only for as long as this takes.
(instance chandler of Chandler
  (properties x 85 y 136 illegalBits 0 words 0)

  (method (goHome caller)
    (sequence
      (await (innDoor swingOpen:))
      (self init:, ignoreActors:, setCycle: Walk)
      (await (self setMotion: Path 85 146 112 154 168 154))
      (innDoor swingShut:)
      (await (self say: "\"Nine o'clock, and it feels no later than eight. That is what comes of
        winning. Good evening, Miss Tolliver. You have a cobweb on you.\""))
      (await (self setMotion: Path 210 150 233 143 233 138))
      (await (shopDoor swingOpen:))
      (await (self setMotion: MoveTo 233 134))
      (self dispose:)
      (await (shopDoor swingShut:))
      (Cue caller))))

; The church

(define LADDER_X 168)

(instance ringersDoor of Feature
  (properties words "ringers church door, doorway, belfry, arch, ledge, opening" label "Belfry")
  (on look
    (if raisedLadder
      "The way to the belfry, for anybody who has brought her own stairs."
    else
      "The ringers' door, which leads to the belfry. It is twelve feet up: about one ladder."))

  (on use put lean climb with ladder when (ego has: ladder)
    (await (wren reachFor: self))
    (ego put: ladder)
    (= raisedLadder TRUE)
    (wait 2 cycles)
    (theGame changeScore: 4)
    (PrintBelow "You set your ladder against the tower. It reaches, with a rung to spare."))
  (on use throw tie with rope "There is nothing up there to catch on but the sexton's conscience.")
  (on climb enter go open when (ego has: ladder) afar (Command perform: (verb use) ladder self))
  (on climb enter go open jump when (not raisedLadder) near
    "It is far out of reach. You had a ladder until it was borrowed, and it has ended up at the
      inn.")
  (on climb enter go open
    (await (ego walkTo: LADDER_X 102))
    (await (ego setPri:, ignoreControl: ON_WHITE, setMotion: MoveTo LADDER_X 66))
    (ego setPri: RELEASE, observeControl: ON_WHITE)
    (curRoom newRoom: belfry))

  (method (clickVerb)
    (return (verb climb))))

(instance ladderUp of View
  (properties x LADDER_X y 99 standX LADDER_X standY 106 words "ladder, rung" label "Ladder"
    look "Your ladder, getting on in the world.")
  (when raisedLadder)
  (ignoreActors:)
  (on climb use go afar (Command perform: (verb climb) ringersDoor))
  (on take move "It is doing more good where it is.")

  (method (clickVerb)
    (return (verb climb))))

(instance ladderFoot of Doorstep
  (method (goIn) (Command perform: (verb climb) ringersDoor)))

(instance church of Feature
  (properties words "church tower, church, wall"
    look "St Elmo's. It has a clock that does not strike, and a bell that the sexton strikes for it,
      when he can get up there.")
  (on climb enter go open afar (Command perform: (verb climb) ringersDoor))
  (on use put lean climb with ladder afar (Command perform: (verb use) ladder ringersDoor)))

(instance rottenStair of Feature
  (properties words "rotten wooden stair, staircase, timber, wood" label "Stair"
    look "The belfry stair fell down on Sunday, and the sexton is waiting for it to get better. A
      ladder would do as well.")
  (on climb use fix take "It is mostly woodworm, holding hands.")
  (on use put lean fix with ladder afar (Command perform: (verb use) ladder ringersDoor)))

(instance churchClock of Feature
  (properties words "church clock, time" label "Clock")
  (on look
    (if shopOpen
      "It still says about eight, but it has been outvoted by the bell."
    else
      "About eight. Nobody looks at it: Saltmarrow goes by the bell."))
  (on turn move wind put "You can't reach the hands. In any case, the town goes by the bell."))

(instance steps of Feature
  (properties words "church step" look "Seven steps, hollowed by people in no hurry to arrive.")
  (on climb go afar (ego walkTo: LADDER_X 108)))

(instance handrail of Feature
  (properties words "handrail rail railing pole pipe drainpipe"
    look "An iron handrail, for coming down from weddings.")
  (on climb "It stops well short of the belfry, as weddings do."))

(instance yew of Feature
  (properties words "yew tree bush" look "A yew, older than the church and less often attended.")
  (on climb "It is on the wrong side of the tower, and full of spiders."))

; The rest of the street

(instance streetLamp of Feature
  (properties words "street lamp, lamppost, streetlamp, light"
    look "Number twelve. It sulks in an east wind, but it is the moths' favourite.")
  (on light take extinguish "You did that one at seven, and did it properly.")
  (on climb "A lamplighter does not shin. She has a ladder, or she goes and gets it back."))

(instance lampFlame of Feature
  (properties x 126 y 86 words 0))

(class LampMoth of Actor
  (properties view (view lampMoth) x 126 y 76 xStep 2 yStep 2 priority 14 illegalBits 0
    cycler Forward words "moth" label "Moth" look "They think that you do it all for them.")
  (ignoreActors:)
  (on catch talk "You are on the same side."))

(instance nearMoth of LampMoth
  (setMotion: Orbit lampFlame 10 0 40 40))

(instance farMoth of LampMoth
  (setMotion: Orbit lampFlame 15 0 20 30 -1))

(instance fingerpost of Feature
  (properties words "fingerpost, signpost, post, quay" label "Fingerpost"
    look "\"QUAY\", it says, for anybody who has lost the smell.")
  (on go follow afar (curRoom leaveBy: EAST)))

(instance pump of Feature
  (properties words "pump handle trough water"
    look "The town pump, given in memory of an alderman who never touched the stuff.")
  (on use pull drink 'pump' near "It coughs, thinks, and wets your boots."))

(instance handcart of Feature
  (properties words "handcart cart barrow sack wheel salt"
    look "A handcart of salt, left where it was when the inn opened.")
  (on move take climb search open ride "It is all salt, and has its own ideas about hills."))

(instance roofs of Feature
  (properties words "roof house chimney"
    look "The upper town, where people go to bed early so as to disapprove in the morning."))

(instance sky of Feature
  (properties words "sky star sunset")
  (on look
    (cond
      (litBeacon "The fog has come up the street, and put the sky away.")
      (sawLamp "Quite dark now, and no shortage of stars.")
      (else "The last of the day is draining away behind the roofs."))))

(instance cobbles of Feature
  (properties
    words "cobble cobblestone ground weed grass" look "You know every one of them, by the knee."))
