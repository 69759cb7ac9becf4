;;; The headland, where a goat stands between Wren and the tower, and where the fog bell hangs.

(instance headland of Room
  (properties west quay music (sound nightfall) style STYLE_BLOCKS)
  (regions outdoors)
  (from quay 40 154 east) ; clear of the thorn tree
  (from stairfoot 226 146 south)

  (method (init)
    (super init:)
    (if litBeacon
      (self overlay: (pic headlandInFog))))

  (on look when litBeacon
    (Printf "The headland ends ten yards away in every direction. Overhead the beacon is lighting up
      a great deal of fog. %s"
      (if goatRings "Deacon is at the bell." else "The fog bell hangs silent over its trough.")))
  (on look
    (Printf "The top of the headland, where night has already arrived. The beacon tower is dark. By
      the path west to the quay, a bell hangs over a stone trough. %s"
      (if (goat isOnGuard:)
        "A goat stands squarely before the tower door."
      else
        "The goat has left the door unguarded.")))
  (on leave 'go<back,down' (self leaveBy: WEST))
  (on go east when (not east) (cliffTrack describe:))
  (on ring (Command perform: (verb ring) fogBell))
  (on tie use rope when (not other) afar (Command perform: (verb tie) goat))
  (on tie use rope to bellFrame afar (Command perform: (verb tie) goat))
  (on tie use rope to trough afar (Command perform: (verb tie) goat))
  (on tie hang use hymnBook when (not other) afar (Command perform: (verb use) hymnBook fogBell))
  (on use turn towerKey when (not other) afar (Command perform: (verb open) towerDoor))
  (on knock (Command perform: (verb knock) towerDoor))
  (on go up go north unlock enter climb 'open,unlock/tower' afar
    (Command perform: (verb open) towerDoor)))

; It stands aside if the headland is given a room to the east.
(instance cliffTrack of Zone
  (properties words 0
    look "A goat track goes on east along the cliff. It will still be there when Jory is home.")
  (when (not (headland east?)))
  (on stepIn (self describe:)))

; The goat

(instance goat of Goat)

(instance goatsGround of Zone
  (properties words 0)
  (when (goat isOnGuard:))
  (on stepIn when (User canControl?)
    (await (goat butt:))
    (await (ego setLoop: FACING_RIGHT, setMotion: JumpTo 166 150))
    (ego setLoop: RELEASE)
    (PrintAbove "The goat explains that the tower is closed to visitors.")))

(instance tether of View
  (properties x 132 y 142 z 10 brTop 126 words "rope line knot" label "Rope"
    look "It has held a fishing boat in a gale, so it may hold Deacon.")
  (when (and tiedGoat (not goatRings)))
  (on untie take cut afar (Command perform: (verb untie) goat)))

; The bell

(instance fogBell of Prop
  (properties view (view bell) x 92 y 139 z 27 words "fog bell, bell clapper, hook" label "Bell"
    look "The fog bell. There is seldom any fog, so the keeper rings it for the goat's supper.")
  (ignoreActors:)
  (on look when litBeacon
    "The fog bell, in fog at last. Its clapper ends in a hook, just within the reach of a goat.")
  (on tie hang use with hymnBook when (not litBeacon)
    "Deacon would ring it until dawn, and on a clear night. Half the town would go and look for the
      fog.")
  (on tie hang use with hymnBook
    (await (wren reachFor: self))
    (ego put: hymnBook)
    (= goatRings TRUE)
    (PrintAbove "You hang the hymn book on the clapper, open at \"For those in peril on the
      sea\".")
    (await (ego walkTo: 66 148))
    (await (goat goToBell:))
    (ego setHeading: 90)
    (wait 3 seconds)
    (theGame changeScore: 9)
    (PrintAbove "Deacon takes a verse, and the bell swings. He chews, and takes another. Far out in
      the grey, somebody blows a horn, and then blows it again from further off the Teeth.")
    (ego get: rope)
    (rope showWith: "There are six hundred hymns, and nothing would move him now. You take back
      Jory's mooring line."))
  (on tie use with rope afar (Command perform: (verb tie) goat))
  (on tie hang use with anything when (and litBeacon (IsCarried other))
    "It would hang there nicely, but Deacon would not cross a path for it.")
  (on ring move hit use when goatRings "The post is filled.")
  (on ring move hit use 'pull/rope<bell'
    (await (wren reachFor: self))
    (await (self swing:))
    (once rangBell
      (theGame changeScore: 2))
    (cond
      (litBeacon
        (PrintAbove "CLANG! A horn answers, much too near the Teeth. But somebody must keep this up
          all night, and you are wanted elsewhere. Deacon, you notice, has nothing on."))
      (tiedGoat
        (PrintAbove "CLANG! Jory may hear it, but he can't steer by it. Deacon is not amused."))
      (else
        (PrintAbove "CLANG! The goat's ears go up. Duty is duty, but supper is supper.")
        (goat goToSupper:))))
  (on take "It is heavier than you are, and louder.")

  (method (swing caller)
    (Sound playOnce: (sound clang))
    (if goatRings
      (bait cel: 0, setCycle: EndLoop))
    (self cel: 0, setCycle: EndLoop caller)))

(instance bait of Prop
  (properties x 92 y 140 z 12 words "hymn book, hymnal" label "Hymn book"
    look "It is shorter than it was.")
  (when goatRings)
  (ignoreActors:)
  (on take "It is doing more good than it ever did in church."))

; The tower

(instance towerDoor of Door
  (properties x 232 y 134 key towerKey to stairfoot cycleSpeed 2 words "oak tower door, lock, keyhole"
    label "Door" look "An oak door with a large lock. The lower half is much dented.")
  (on look when isOpen "The door stands open, and the stairs wind up into the dark.")
  (on knock "Nobody is in. That is the whole trouble.")
  (on open unlock use with towerKey afar (Command perform: (verb open) self))
  (on open unlock when (goat isOnGuard:) "There is a goat in the way, and he knows it.")
  (on open unlock when (not tiedGoat)
    "Deacon has one eye on you, and twice your number of legs. He would be at the door first,
      unless something kept him here.")
  (on open unlock when (ego has: towerKey)
    (await (wren reachFor: self))
    (ego put: towerKey)
    (await (self locked: FALSE, swingOpen:))
    (= openedTower TRUE)
    (theGame changeScore: 3)
    (PrintBelow "The key needs both hands, but it turns. You leave it in the lock."))
  (on open unlock when (self locked?) near "It is locked. The keeper will know where the key is.")
  (on open when (not litLantern) near
    "Sixty-two stairs is a long way to climb in the dark, and with nothing to light the beacon
      with. You need the keeper's lantern, lit.")

  (method (clickVerb)
    (return (verb open))))

(instance threshold of Doorstep
  (method (goIn) (Command perform: (verb open) towerDoor)))

(instance stairs of Feature
  (properties words "stairs staircase upstairs" look "There are sixty-two, all of them inside.")
  (on climb go use take (Command perform: (verb open) towerDoor)))

(instance tower of Feature
  (properties words "tower lighthouse window top"
    look "White with a red belt, like a stout bridesmaid. The only way up is by the door.")
  (on climb enter go light afar (Command perform: (verb open) towerDoor)))

(instance beacon of Feature
  (properties words "beacon lamp light lens pane glass" label "Beacon"
    look "Up behind the glass, the great lens holds nothing but a little moonlight.")
  (on look when litBeacon "It has never burned better. It can be seen for nearly forty feet.")
  (on light use with lantern afar (Command perform: (verb open) towerDoor))
  (on light go climb afar (Command perform: (verb open) towerDoor)))

; The beacon

(instance flame of Prop
  (properties view (view beacon) x 236 y 29 priority 14 cycler Forward cycleSpeed 1)
  (when litBeacon))

; The view

(instance surf of Prop
  (properties x 144 y 109 cycler Forward cycleSpeed 2)
  (when (not litBeacon)))

(instance reef of Feature
  (properties words "reef teeth surf foam"
    look "The Teeth are chewing the swell to foam. From a boat you would hear them just too late.")
  (on look when litBeacon (fog describe:)))

(instance bellFrame of Feature
  (properties words "frame, post, iron ring, string"
    look "A stout frame for the bell. One post has an iron ring in it, at the height of a
      goat, with a chewed end of string.")
  (on tie hang use with hymnBook afar (Command perform: (verb use) hymnBook fogBell))
  (on move take "It has stood up to forty years of gales and six of Deacon."))

(instance trough of Feature
  (properties words "stone trough, oat"
    look "The goat's trough, under the bell. It holds three oats, but he can't see that from the
      door.")
  (on use with hymnBook "He would have it in one bite, and the bell none the louder.")
  (on use with herring afar (Command perform: (verb give) herring goat))
  (on search (self describe:))
  (on take eat "You leave him his three oats."))

(instance thorn of Feature
  (properties words "thorn tree"
    look "A thorn tree that has been getting out of the wind's way for a century.")
  (on climb take touch "It is all thorns, and bears a grudge."))

(instance ivy of Feature
  (properties nsLeft 250 nsTop 96 nsRight 268 nsBottom 136 words "ivy creeper"
    look "It grows on the one side of the tower that Deacon does not patrol.")
  (on climb take pull "It gives out at ten feet, and so would you."))

(instance gorse of Feature
  (properties words "gorse bush flower pink"
    look "Gorse and sea pinks: all that Deacon has left standing.")
  (on take "If he wanted it, he would have eaten it by now."))

(instance boulders of Feature
  (properties words "boulder rock granite cliff"
    look "Granite. The Teeth are more of the same, with water round them.")
  (on take move "The headland is using them."))

(instance stoneWall of Feature
  (properties words "stone wall, fence"
    look "It was built to keep the goat in. He is on this side of it."))

(instance path of Feature
  (properties words "path track road"
    look "It runs from the tower door west to the quay, worn by one man going to work."))

(instance turf of Feature
  (properties words "turf grass ground" look "Short turf, closely edited by a goat.")
  (on take "He can get that for himself."))

(instance town of Feature
  (properties words "town village Saltmarrow quay cottage"
    look "Your thirty-one lamps, very small. From the sea they could be anywhere.")
  (on look when litBeacon (fog describe:))
  (on go afar (curRoom leaveBy: WEST)))

(instance moon of Feature
  (properties look "It is doing its best, but nobody ever found a harbour by it.")
  (on look when litBeacon (fog describe:)))

(instance sea of Feature
  (properties words "sea water ocean bay wave horizon boat"
    look "Miles of black water, and somewhere on it a boat that you cannot see.")
  (on look when litBeacon (fog describe:)))

(instance sky of Feature
  (properties words "sky star cloud"
    look "The stars are coming out. Jory knows two of them, and mixes those up.")
  (on look when litBeacon (fog describe:)))
