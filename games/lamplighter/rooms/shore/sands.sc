;;; The sands: a quicksand with one firm path across it, and the wreck on the far side.

(flags crossedSands sankOnce)

(local isSinking)

(define BANK_X 36)
(define BANK_Y 160)
(define FAR_BANK_X 214)
(define FAR_BANK_Y 172)

(instance sands of Room
  (properties west strand music (sound ebb) style STYLE_BLOCKS words "beach shore")
  (regions slipway outdoors)
  (from strand 12 152)

  (method (init)
    (super init:)
    (cond
      (litBeacon (self overlay: (pic sandsInFog)))
      (sawLamp (self overlay: (pic sandsByNight))))
    (if crossedSands
      (FenceQuicksand)))

  (on look
    (Printf "The Prudence lies heeled on a bank, with a door cut in her stern%s. Grey quicksand
      parts her from the strand to the west. Six withies stand in it, topped with a rag, a boot, a
      bottle, a broom, a bucket and a kettle. Sandpipers run to and fro."
      (if pilotOut "" else " and a gig on a slip")))
  (on go east enter 'go,visit,find/vane,hester,captain' when (not vaneKnows) afar
    (Command perform: (verb go) cabinDoor))
  (on go east enter afar (Command perform: (verb go) cabinDoor))
  (on go west leave 'go<back' 'go/strand,quay,cave' when (not crossedSands) afar
    (RetraceSteps))
  (on leave 'go<back' 'go/strand,quay,cave' afar (self leaveBy: WEST))
  (on '/vane,hester,captain' when (not vaneKnows) "She is aboard, behind that door.")
  (on '/vane,hester,captain,gig' when pilotOut "Out in the fog. You can just hear the oars.")
  (on knock (Command perform: (verb knock) cabinDoor))
  (on cross (Command perform: (verb cross) quicksand))
  (on go north go south "That way it is all quicksand, and then it is all sea.")
  (on 'look/beacon,tower,lighthouse' "The wreck is in the way. That may be why she stays in it.")
  (on 'jump,swim' "The sands would be glad of the run-up.")
  (on 'dig' "It is quite willing enough to open by itself.")

  ; Nothing on the far bank can be walked to until the way is known.
  (on go open knock use take move hit fix FarThing when (not crossedSands) afar
    (quicksand warnOff:)))

; The quicksand

(verb cross "ford")

(instance quicksand of Feature
  (properties words "quicksand sand mud ground ripple bubble" label "Quicksand"
    look "Smooth, grey and faintly breathing. There is one firm way over, and the sandpipers seem
      to know it.")
  (on cross go when crossedSands afar (CrossOver))
  (on cross go afar (self warnOff:))
  (on take touch search "It would rather take you.")

  (method (warnOff)
    (Print "The quicksand is in the way, and straight across is how it likes its visitors. Go to
      one withy at a time, and choose them well.")))

(class Bubble of Prop
  (properties view (view sandBubble) cycler Forward cycleSpeed 3 priority 1)
  (ignoreActors:))

(instance ragBubble of Bubble
  (properties x 100 y 139))

(instance bucketBubble of Bubble
  (properties x 130 y 178 cel 4))

(instance bottleBubble of Bubble
  (properties x 186 y 145 cel 8))

(instance softSand of Zone
  (properties words 0)
  (when (not crossedSands))
  ; Her leap to the bank may cross it again.
  (on stepIn when (not isSinking)
    (= isSinking TRUE)
    (ego view: (view wrenSinking), setLoop: 0, cel: 0, cycleSpeed: 3)
    (Sound playOnce: (sound squelch))
    (await (ego setCycle: CycleTo 2 1))
    (if sankOnce
      (await (ego setCycle: EndLoop))
      (Die "The sands keep what they are given. In a thousand years you will be of great interest
        to somebody.\n\nA sandpiper runs by, a yard to one side." #title "Sunk" #at -1 14))
    (= sankOnce TRUE)
    (PrintAbove "The sand takes you to the knees, and swallows. You throw yourself back, and only
      just keep your boots. It will not let go a second time.\n\nThe sandpipers have no trouble.")
    (ego view: (view wren), setLoop: FACING_LEFT, cel: 0, cycleSpeed: 0)
    (await (ego setMotion: JumpTo BANK_X BANK_Y))
    (ego setLoop: RELEASE, setCycle: StopWalk, setHeading: 90)
    (= isSinking FALSE)))

(instance farBank of Zone
  (properties words 0)
  (when (not crossedSands))
  (on stepIn
    (= crossedSands TRUE)
    (FenceQuicksand)
    (theGame changeScore: 6)
    (PrintAbove "Broom, boot, kettle, and firm ground. Your feet will remember that.")))

; Once she knows the way, these three make every walk keep to it.
(instance ragPatch of Block
  (properties left 58 top 110 right 96 bottom 156))

(instance bucketPatch of Block
  (properties left 120 top 148 right 144 bottom 190))

(instance bottlePatch of Block
  (properties left 168 top 110 right 198 bottom 156))

(procedure (FenceQuicksand)
  (ragPatch init: ego)
  (bucketPatch init: ego)
  (bottlePatch init: ego))

; The arrow keys walk straight, so here her feet take over from them.
(instance crossing of Zone
  (properties nsLeft 44 nsTop 110 nsRight 211 nsBottom 190 words 0)
  (on stepIn when (and crossedSands (!= (ego prevDirKey?) DIRECTION_STOP)) (CrossOver)))

(procedure (RetraceSteps)
  (sequence
    (if (> (ego x?) (boot standX?))
      (await (ego walkTo: (boot standX?) (boot standY?))))
    (if (> (ego x?) (broom standX?))
      (await (ego walkTo: (broom standX?) (broom standY?))))
    (await (ego walkTo: 0 BANK_Y))))

(procedure (CrossOver)
  (if (< (ego x?) (boot standX?))
    (ego walkTo: FAR_BANK_X FAR_BANK_Y)
  else
    (ego walkTo: BANK_X BANK_Y)))

;;; Wren makes straight for one, and finds out on the way whether she should have.
(class Withy of Feature
  (on go afar (ego walkTo: standX standY))
  (on take move "It may be all that is holding the beach together.")

  (method (clickVerb)
    (return (verb go))))

(instance broom of Withy
  (properties words "broom withy, broom, besom, brush"
    look "A withy topped with a broom, nearest to the strand. The sand at its foot is stitched
      with tiny footprints."))

(instance boot of Withy
  (properties words "boot withy, boot, shoe"
    look "A withy wearing a boot, well out in the middle. Tiny footprints lead to it, and on."))

(instance kettle of Withy
  (properties words "kettle withy, kettle, teapot"
    look "A withy with a kettle on, close to the far bank. Tiny footprints run past it."))

(instance rag of Withy
  (properties words "rag withy, red rag, flag, cloth"
    look "A withy flying a red rag. The sand round it is beautifully smooth."))

(instance bucket of Withy
  (properties words "bucket withy, bucket, pail"
    look "A withy under a bucket. There is not a mark on the sand, and it used to be taller."))

(instance bottle of Withy
  (properties words "bottle withy, green bottle"
    look "A withy in a bottle. Nothing has walked there lately, or not twice."))

(instance withies of Feature
  (properties words "withy withies stick pole marker stake"
    look "Nearest the strand stand the rag and the broom, then the boot and the bucket, and last the
      bottle and the kettle. One of each pair is still telling the truth."))

(instance footprints of Feature
  (properties words "footprint print track path way"
    look "They are too small to follow from here, but you could look at the foot of each withy.")
  (on go (Command perform: (verb follow) firstPiper)))

(define PECKING 2) ; the loop after the two of running

;;; They run the firm path, there and back, all night.
(class Sandpiper of Actor
  (properties view (view sandpiper) xStep 3 illegalBits 0 label "Sandpiper"
    words "sandpiper piper bird wader"
    look "They never run straight across. They go to the broom, then away out to the boot, and
      then in again to the kettle.")
  (ignoreActors:)
  (background
    (repeat
      (await (self feed:))
      (await (self setMotion: RelPath 30 5 54 -32 52 32 24 0))
      (await (self feed:))
      (await (self setMotion: RelPath -24 0 -52 -32 -54 32 -30 -5))))
  (on follow afar
    "They are too quick to keep up with. Look where they run, and go to the same withies in turn.")
  (on talk "\"Peep,\" it says, without stopping.")
  (on take touch "It weighs two ounces, and most of that is legs.")
  (on give feed anything "It prefers to find its own.")

  (method (feed caller)
    (background
      (self setLoop: PECKING, cycleSpeed: 2, setCycle: Forward)
      (wait (Random 2 4) seconds)
      (self setLoop: RELEASE, cycleSpeed: 0, setCycle: Walk)
      (Cue caller))))

(instance firstPiper of Sandpiper
  (properties x 48 y 165))

(instance secondPiper of Sandpiper
  (properties x 54 y 169 words 0)) ; or the game would ask which one is meant

; The wreck

;;; Something on the far bank.
(class FarThing of Feature)

(instance cabinDoor of FarThing
  (properties words "cabin door, porthole" label "Door"
    look "A door has been sawn in the stern, and painted. It has no knocker, pointedly.")
  (on knock when vaneKnows "There is nobody aboard.")
  (on knock near "\"If you're the Board, I'm drowned. Anyone else, wipe your feet.\"")
  (on go open use (curRoom newRoom: wreck))

  (method (clickVerb)
    (return (verb go))))

(instance doorsill of Doorstep
  (method (goIn) (curRoom newRoom: wreck)))

(instance hull of FarThing
  (properties words "wreck Prudence ship hull stern bow rib plank cabin weed" label "Wreck"
    look "The Prudence, schooner. The Teeth had the middle out of her, and a gale put the rest
      here. The stern has been tarred this year.")
  (on go climb afar (Command perform: (verb go) cabinDoor))
  (on fix "It would take more cork than there is."))

(instance nameBoard of Feature
  (properties words "name nameboard letter" label "Name"
    look "PRUDENCE. Somebody gilds it every spring, and does not see the joke."))

(instance sternWindows of Feature
  (properties words "stern window, light" label "Windows"
    look "Lamplight, and not one of yours. The curtains, if she had any, would hang crooked."))

(instance mast of Feature
  (properties words "mast rigging sail yard bowsprit"
    look "One mast, pointing at a part of the sky where nothing ever happens."))

(instance stovepipe of Feature
  (properties words "stovepipe chimney pipe smoke" look "Driftwood smoke, with a kipper in it."))

(instance wreckSmoke of Prop
  (properties x 275 y 19 cycler Forward cycleSpeed 3))

; The view

(instance timbers of Feature
  (properties words "timber wood grass" look "Bits of the Prudence that got off early."))

(instance rocks of Feature
  (properties words "rock boulder pebble" look "The only things here that know where they stand."))

(instance farTeeth of Feature
  (properties words "teeth reef" label "The Teeth"
    look "The Teeth. The Prudence has been put where she can see them.")
  (when (not litBeacon)))

(instance moon of Feature
  (properties look "It lays a bright, straight road across the sands. Do not take it.")
  (on look when litBeacon "A thumbprint on the fog."))

(instance sea of Feature
  (properties words "sea water ocean tide wave horizon"
    look "It is hard to say where the sand leaves off and the sea begins. People have guessed."))

(instance sky of Feature
  (properties words "sky star cloud" look "There is a great deal of it out here."))

(instance slip of Feature
  (properties words "slip slipway ramp"
    look "Two rails run down to the creek. They have been greased every week for twenty years."))

(instance creek of Feature
  (properties words "creek channel" look "The creek keeps a fathom of water when the tide is out."))
