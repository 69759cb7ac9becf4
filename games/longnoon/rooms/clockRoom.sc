;;; Inside the clock, which wants its water, its float and its pin.

(instance clockRoom of Room
  (properties music (sound stoppedClock) farScale 67 nearY 176
    look "The finest water clock that you ever saw, holding its breath.")
  (from square 268 147 west)
  (on arrive
    (once sawClock
      "You take off your hat, as one does. Then you go over the works for ten minutes, or what would
        have been."
      (ego say: "No water in the chute. No float in the tank. No pin in the hub. Any one of those
        would have stopped it."
        "This clock hasn't broken down. It has been stopped three times, by three people, and I
          doubt if they've compared notes."))))

; The three faults

(instance chute of Feature
  (properties look "Dry, but for an apricot leaf. Its water comes from the orchard.")
  (on look when sluiceOpen "Brimming, and waiting for the lever.")
  (on fill with fullKettle "That would run the clock for a second and a half.")
  (on put with handwheel "The wheel goes at the other end, in the orchard."))

(instance tank of Feature
  (properties look "A copper float should hang on that hook, and rise with the hours. On the rim are
    the prints of two small, chalky hands.")
  (on look when floatFitted "Gerald is at his post.")
  (on fill with kettle "It is mostly oil and verdigris. Zaffra would notice.")
  (on put with copperFloat
    (await (ego reachOut:))
    (ego put: copperFloat)
    (Sound playOnce: (sound clunk))
    (= floatFitted TRUE)
    (wait 3 cycles)
    "You hook Gerald on, facing the window."))

(instance hungFloat of View
  (properties x 122 y 162 z 20 label "Gerald" look "He is smiling. You have left the chalk on.")
  (when floatFitted)
  (ignoreActors:))

(instance hub of Feature
  (properties look "The hour pin is gone. It was drawn with the proper tool, and the hole wiped
    afterwards. Only a keeper would be so tidy.")
  (on look when pinFitted "Pinned, and ready.")
  (on use with towerKey "You have seen clocks mended like that. You have been paid to undo it.")
  (on put with hourPin
    (await (ego reachOut:))
    (ego put: hourPin)
    (Sound playOnce: (sound clunk))
    (= pinFitted TRUE)
    (wait 3 cycles)
    "It goes home with a click that you feel in your heels."))

(instance fittedPin of View
  (properties x 187 y 139 z 23 words 0)
  (when pinFitted)
  (ignoreActors:))

(instance lever of Prop
  (properties x 245 y 155 z 4 standX 222 standY 156 cycleSpeed 2
    look "It lets the water on to the wheel. The brass says STOP and GO ON.")
  (on pull when (not sluiceOpen) near "With no water in the chute, it would be only a gesture.")
  (on pull when (not floatFitted) near "Without the float, the clock would not know when to stop.")
  (on pull when (not pinFitted) near "Without the pin, the wheel would turn and the hands would not.")
  (on pull
    (ego say: "Right. Everybody ready or not.")
    (Sound playOnce: (sound clunk))
    (await (ego reachOut:) (self setCycle: EndLoop))
    (Music fade:)
    (Sound playOnce: (sound gush))
    (= clockGoing TRUE)
    (wait 1 second)
    (waterWheel setCycle: Forward)
    (wait 3 seconds)
    "Tick, says the clock. And after twenty-three days: tock."
    (await (Sound playOnce: (sound bong)))
    (curRoom newRoom: sunset))
  (on oil with oilCan "It has been oiled daily for thirty-one years. It is practically a liquid."))

(instance waterWheel of Prop
  (properties x 62 y 145 z 9 cycleSpeed 1
    look "Cedar and bronze, and so well hung that a dripping tap would turn it.")
  (on turn "You could turn it by hand, for the rest of your life.")
  (on puff with bellows "It stirs. You have advanced the sun by about the width of a hair."))

(instance torrent of View
  (properties words 0 priority 13)
  (when clockGoing)
  (ignoreActors:))

(instance cycleTorrent of ColourCycle
  (properties speed 3))

(instance gears of Feature
  (properties look "One for the hours, one for the moon, and a small one for the price of melons.")
  (on turn "Nothing is wrong with them, and you mean to keep it so.")
  (on oil with oilCan "They are perfect. It is a little annoying.")
  (on use with loupe "Not a scratch on any tooth. Somebody loves this clock.")
  (on put with hourPin (Command perform: (verb put) hourPin hub)))

; The keeper's corner

(instance wastebasket of Feature
  (properties standX 208 standY 185
    look "It is full of crumpled paper, and so is the floor round it.")
  (on search when (draft taken?) "The rest get no further than \"Madam\".")
  (on search
    (await (ego stoop:))
    (Receive draft "You smooth one out. \"Draft 212. Zaffra, I have long been of the opinion that
      your eyes are like two\" - and then a blot."))
  (on put with draft "Not until you know how it ends."))

(instance desk of Feature
  (properties look "The keeper's log. Eleven thousand entries say \"Correct.\" The last says: \"11.55.
    Cannot go through with it. Shall go somewhere with no sky.\"")
  (on read (self describe:)))

(instance stairs of Door
  (properties to square label "Door"
    look "Ninety steps down to the square, each worn in the same place."))

(instance cot of Feature
  (properties look "Narrow, and made with a ruler. Under it is a tin of shoe polish, quite used up.")
  (on use "At noon? On a job?"))

(instance dial of Feature
  (properties look "From behind, it says noon as well. You had hoped for a second opinion.")
  (on turn "Force the hands, and you might get the sun going backwards."))

(instance bell of Feature
  (properties look "It got as far as the twelfth stroke, and is still faintly humming it.")
  (on ring "It would be a lie, and the whole town would get up for it."))
