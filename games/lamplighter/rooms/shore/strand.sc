;;; The strand below the quay wall, between the cave and the sands. A crab has the sovereign.

(define TOP_STEP_X 88)
(define TOP_STEP_Y 62)

(instance strand of Room
  (properties east sands music (sound ebb) style STYLE_BLOCKS words "strand beach shore"
    look "The strand, with the tide far out. Steps go up to the quay, and a cave opens in the cliff
      to the west. There is a rock pool, and a notice. Away east, someone has a light burning in
      the wreck of the Prudence.")
  (regions outdoors)
  (from quay 128 145)

  (method (init)
    (super init:)
    (cond
      (litBeacon (self overlay: (pic strandInFog)))
      (sawLamp (self overlay: (pic strandByNight))))
    (if (== prevRoomNum quay)
      (ego posn: TOP_STEP_X TOP_STEP_Y, setHeading: 180)))

  (on arrive when (== prevRoomNum quay) (TakeSteps (steps standX?) (steps standY?)))
  (on go north go up leave climb 'go<back' afar (Command perform: (verb climb) steps))
  (on go west enter afar (Command perform: (verb go) caveMouth))
  (on go south "The sea has only lent the place, and starts again just there.")
  (on 'look/beacon,tower,lighthouse' "The quay wall hides the headland from here.")
  (on 'look/piper,sandpiper,bird' "The sandpipers are out on the sands, to the east.")
  (on 'go,cross/sand,sands' (self leaveBy: EAST))
  (on 'dig' "You dig a small hole. The sea, which was hiding underneath, fills it.")
  (on '/vane,hester,captain' "She keeps to the wreck, away to the east."))

;;; The steps are no part of the floor, so Wren ignores walls while she is on them.
(procedure (TakeSteps toX toY caller)
  (sequence
    (await (ego ignoreControl: ON_WHITE, setMotion: MoveTo toX toY))
    (ego observeControl: ON_WHITE)
    (Cue caller)))

; The ways out

(instance steps of Feature
  (properties words "stone step, stairs, handrail, rail" label "Steps"
    look "Thirteen steps up to the quay. The bottom four belong to the sea half the time.")
  (on climb go use take
    (await (TakeSteps TOP_STEP_X TOP_STEP_Y))
    (curRoom newRoom: quay))

  (method (clickVerb)
    (return (verb climb))))

(instance bottomStep of Doorstep
  (method (goIn) (Command perform: (verb climb) steps)))

(instance caveMouth of Exit
  (properties to cave words "cave mouth, cave, cavern, passage, opening" label "Cave"
    look "A crooked passage, as black as a boot. A long way in there is a green glimmer, and
      something seems to be singing.")
  (on listen "A baritone, with no words and no shame.")
  (on use with lantern when litLantern afar (Command perform: (verb go) self))
  (on stepIn when (not litLantern)
    "Two steps in, you meet the roof with your forehead. You will need a lighted lantern."
    (await (ego walkTo: 34 156))))

(instance farWreck of Feature
  (properties words "wreck Prudence ship hull light window" label "Wreck"
    look "What the Teeth left of the Prudence, twenty years ago. Captain Vane never gave the order
      to abandon ship, as far as it concerned herself.")
  (on go afar (curRoom leaveBy: EAST)))

(instance notice of Feature
  (properties words "danger notice, sign, board, warning, rhyme" label "Notice"
    look "\"DANGER. QUICKSAND TO THE EAST. Some of the withies mark the way, and some mark where it
      used to be.\"\n\nBelow, in another hand:\n\"Where the piper runs, it's sound.\nWhere he won't,
      you won't be found.\"")
  (on take move "The next person may want it."))

; The crab

(enum GLOATING SCUTTLING EMPTY_CLAWED)
(define CRAB_X 176)
(define CRAB_Y 173)

(instance crab of Actor
  (properties x CRAB_X y CRAB_Y xStep 4 illegalBits 0 standX 152 standY 171
    words "crab claw pincer")
  (ignoreActors:)
  (background (self settle:))

  (on look when (sovereign taken?) "Poorer, but fed. He seems the happier for it.")
  (on look
    "A crab, holding up a gold sovereign. He has no idea what it is, except that it is his. He
      would need both claws for anything that he could eat.")
  (on talk "He keeps his own counsel, sideways.")
  (on take touch hit move when (sovereign taken?) "You have had the best of him. Leave it there.")
  (on take touch hit move
    (await (wren reachFor: self))
    (await (self setLoop: SCUTTLING, cycleSpeed: 0, setMotion: Chase ego 8))
    (Sound playOnce: (sound crabNip))
    (await (ego setMotion: Jump 0 -9))
    (await (self setMotion: MoveTo CRAB_X CRAB_Y))
    (self settle:)
    (PrintAbove "That is what the other claw is for. He might trade, if he were offered supper."))

  (on give show use throw with herring when (sovereign taken?) "He has nothing left to sell.")
  (on give show use throw with herring
    (await (wren reachFor: self))
    (ego put: herring, get: sovereign)
    (self settle:)
    (sovereign showWith: "The crab looks from the gold to the herring, and makes the choice that
      wiser heads have got wrong. You pick the sovereign off the sand."))
  (on give show use with anything when (IsCarried other) "He can't eat it, and he is rich already.")
  (on feed lure when (sovereign taken?) "He is still working on the last one.")
  (on feed lure when (ego has: herring) afar (Command perform: (verb give) herring self))
  (on feed lure "You have nothing for him. There are herring on the quay.")

  (method (settle)
    (self
      setLoop: (if (sovereign taken?) EMPTY_CLAWED else GLOATING),
      cycleSpeed: 5, setCycle: Forward)))

; It has no layer: a click on it means the crab.
(instance crabsCoin of Feature
  (properties words "gold sovereign, coin, gold, money"
    look "A gold sovereign, in the claw of a crab who would rather have had something to eat.")
  (when (not (sovereign taken?)))
  (on take afar (Command perform: (verb take) crab))
  (on 'trade,swap,buy/herring,fish,coin,sovereign' (Command perform: (verb feed) crab)))

(instance sovereign of Item
  (properties words "gold sovereign, coin, gold, money" icon (view sovereignIcon) points 3
    look "A gold sovereign, polished daily by a crab. It is the brightest thing you ever owned.")
  (on 'bite,eat/coin,sovereign' "You bite it, as people do. It is gold, and faintly crab."))

(instance rockPool of Feature
  (properties words "rock pool, pool, starfish, anemone" label "Rock pool"
    look "A starfish, an anemone and a piece of the moon, all waiting for the tide. A crab has the
      lease.")
  (on search take touch drink "Cold, salt, and nothing in it that wants to leave."))

; The rest of the strand

(instance strandSurf of Prop
  (properties x 229 y 99 cycler Forward cycleSpeed 3 priority 0))

(instance quayWall of Feature
  (properties words "quay wall, quay, pier, pile, stone" label "Quay wall"
    look "The quay from underneath, where it doesn't expect to be seen. The green line is where the
      sea will be by morning.")
  (on climb go afar (Command perform: (verb climb) steps)))

(instance mooringRing of Feature
  (properties words "iron mooring ring" label "Ring"
    look "A mooring ring, twice your height above the sand. At high water it makes sense."))

(instance topLamp of Feature
  (properties words "street lamp, lamppost" label "Street lamp"
    look "Number thirty. It draws well, though you say so yourself."))

(instance town of Feature
  (properties words "town village Saltmarrow church spire roof house"
    look "Saltmarrow has its back to you, and its feet up.")
  (on go afar (Command perform: (verb climb) steps)))

(instance cliff of Feature
  (properties words "cliff grass" look "The cliff has been about to fall down since the Romans."))

(instance boulders of Feature
  (properties words "boulder rock" look "Earlier editions of the cliff."))

(instance groyne of Feature
  (properties words "groyne post breakwater fence"
    look "A groyne, built to keep the beach where it is. The beach has been very good about it."))

(instance seaweed of Feature
  (properties words "seaweed weed wrack kelp" look "Bladderwrack, marking how far the tide got.")
  (on take touch "You pop one. Nobody can help it."))

(instance shells of Feature
  (properties words "shell pebble cockle" look "Cockles and pebbles, sorted by size twice a day.")
  (on take listen "You hold one to your ear. It sounds like the sea, but so does everything."))

(instance farWithies of Feature
  (properties words "withy withies stick pole quicksand" label "Withies"
    look "Sticks, stuck in the sands to the east. The notice has something to say about them.")
  (on go afar (curRoom leaveBy: EAST)))

(instance firmSand of Feature
  (properties words "sand ground" look "Firm, and ribbed like the roof of a dog's mouth.")
  (on take "You have some in each boot."))

(instance moon of Feature
  (properties look "The moon has pulled the tide out, and is admiring itself in what is left.")
  (on look when litBeacon "A thumbprint on the fog."))

(instance sea of Feature
  (properties words "sea water ocean tide wave surf horizon"
    look "The sea has gone out a long way, like someone who means to come back with a run."))

(instance sky of Feature
  (properties words "sky star cloud sunset" look "The last of the day is draining off westward.")
  (on look when litBeacon "It has come down to meet you.")
  (on look when sawLamp "All the stars are lit, and nobody had to carry a ladder."))
