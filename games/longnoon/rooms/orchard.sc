;;; Quince's terraces. The clock's water starts here, and there is a view of the pass.

(instance orchard of Room
  (properties music (sound ninthOfTheMonth) farScale 57
    look "Terrace below terrace of apricots, and not a leaf stirring."))

(instance quince of Quince
  (properties x 62 y 178 standX 96 standY 178))

; The fruit

(instance tree of Feature
  (properties label "Apricot tree"
    look "Every apricot on it is exactly ripe, and hanging by a thread. One breath would do it.")
  (on take (quince say: "No picking! And no shaking, neither. Windfalls only."))
  (on talk "You breathe on it as you speak, but it will take more wind than that.")
  (on puff with bellows when fruitDown (quince say: "That's enough weather for one day."))
  (on puff with bellows
    (ego puffAt: self)
    (await (Sound playOnce: (sound puff)))
    (= fruitDown TRUE)
    (wait until (windfalls inCast?))
    (await (windfalls cel: 0, setCycle: EndLoop))
    (ego rest:)
    (quince say: "That was never wind.")
    (ego say: "Light and variable, from the south.")
    (quince say: "Hmph. Law's the law.")))

(instance windfalls of Prop
  (properties x 134 y 168 cel 7 look "Windfalls, within the meaning of the act.")
  (when (and fruitDown (not (apricots taken?))))
  (ignoreActors:)
  (on take
    (await (ego stoop:))
    (Receive apricots "You gather them up, and they scent your whole bag.")))

; The water

(instance sluice of Feature
  (properties look "This gate lets the pond down to the clock. It is shut, and there is only a bare
    square spindle where its wheel should be.")
  (on look when sluiceOpen "Wide open, and gargling.")
  (on turn when sluiceOpen "It is as open as it goes.")
  (on turn near "Fingers are no use on the spindle. It needs its wheel.")
  (on oil with oilCan "It is not stuck. It has been disarmed.")
  (on put with handwheel
    (await (ego reachOut:))
    (ego put: handwheel)
    (wait until (sluiceWheel inCast?))
    (Sound playOnce: (sound creak))
    (await (sluiceWheel setCycle: EndLoop))
    (Sound playOnce: (sound gush))
    (= sluiceOpen TRUE)
    (wait 2 seconds)
    "The water noses into the channel, remembers the way, and is off to the tower."))

(instance sluiceWheel of Prop
  (properties x 250 y 148 z 37 label "Handwheel" look "Back where it belongs.")
  (when (and (handwheel taken?) (not (ego has: handwheel))))
  (ignoreActors:)
  (on turn "It is as open as it goes."))

(instance stream of View
  (properties look "The afternoon, on its way.")
  (when sluiceOpen)
  (ignoreActors:)
  (on fill with kettle (Command perform: (verb fill) kettle pond)))

(instance cycleStream of ColourCycle
  (properties speed 4))

(instance channel of Feature
  (properties look "A stone channel, leading to the clock tower. A lizard has moved in."))

(instance pond of Feature
  (properties look "Three weeks of the clock's water, green and warm, with nowhere to go.")
  (on touch "Like a bath that somebody else has had.")
  (on fill with kettle "Zaffra asked for water, not frog. The cistern's is clean."))

; The caravan

(instance pass of Feature
  (properties label "Mountain pass"
    look "A notch in the mountains, with a speck of green in it. It is too far for the naked eye.")
  (on look when sawCamp "Now that you know, you can just make out a dot of red.")
  (on talk "It is twelve miles off. Only light would carry so far.")
  (on use "It is twelve miles off, and you have done your walking for today.")
  (on use with spyglass "A bright blur. The spyglass needs a small lens at the near end.")
  (on use with loupe "It is good for things an inch away. It would need the rest of a spyglass.")
  (on use with mendedSpyglass
    (= sawCamp TRUE)
    (ego spyOn: self)
    (wait 1 second)
    (farCamp init:)
    (wait 2 seconds)
    (Caption "A salt caravan, lying up under the palms until the cool of the evening. A woman in a
      red scarf stands out in the sun, looking straight at the town.")
    (farCamp dispose:)
    (ego rest:))
  (on flash with tin when heardAnswer "She has your message. What she wants now is the dark.")
  (on flash with tin when (not sawCamp)
    "A flash would carry that far. But you would need to see if anybody is there, and what they did.")
  (on flash with tin when (not pimConfessed)
    "You could catch her eye, but you have nothing to say to her yet.")
  (on flash with tin
    (choose "You prop the spyglass on the wall, and flash..."
      ("One long, steady glare." (Signal FALSE))
      ("Two slow and a quick." (Signal FALSE))
      ("Two quick and a slow." (Signal TRUE))
      ("Three quick." (Signal FALSE)))))

(instance farCamp of View
  (properties x 112 y 140 priority 14 words 0))

(instance glint of Prop
  (properties x 114 y 100 priority 15 words 0))

;;; A message that leaves the spyglass's picture in view.
(procedure (Caption text)
  (Print text #at -1 142 #width 290))

(procedure (Signal isTheKnock &tmp flashes)
  (sequence
    (ego flashAt: pass)
    (wait 2 seconds)
    (farCamp init:)
    (wait 1 second)
    (if isTheKnock
      (Caption "The woman stands quite still. Then she shouts, and somebody throws her a saucepan
        lid.")
      (glint init:, cycleSpeed: 2)
      (for ((= flashes 0)) (< flashes 6) ((++ flashes))
        (if (== flashes 3)
          (glint cycleSpeed: 0))
        (await (glint cel: 0, setCycle: EndLoop)))
      (glint dispose:)
      (wait 1 cycle)
      (= heardAnswer TRUE)
      (Caption "Three slow, and a wiggle. She sends it four more times, in case.")
    else
      (Caption "The woman shades her eyes. It means nothing to her. A camel looks offended."))
    (farCamp dispose:)
    (ego rest:)))

; The scenery

(instance mountains of Feature
  (properties look "Blue, cool and far away, like most good ideas. The salt road comes through the
    pass.")
  (on use with mendedSpyglass (Command perform: (verb use) mendedSpyglass pass))
  (on use with spyglass (Command perform: (verb use) spyglass pass))
  (on flash with tin (Command perform: (verb flash) tin pass)))

(instance terraces of Feature
  (properties look "Four hundred trees, and she knows which of them are not trying."))

(instance ladder of Feature
  (properties look "A picking ladder. The rungs have been let off for the year.")
  (on climb (quince say: "That's picking with extra steps.")))

(instance beehives of Feature
  (properties look "Bees knock off at dusk. These are the richest and angriest in the world.")
  (on open "They are in no mood.")
  (on talk "You tell the bees that it is being seen to.")
  (on puff with bellows "You can think of nothing that it would improve."))

(instance basket of Feature
  (properties look "The best of the best, counted. She counts them again as you look.")
  (on take (quince say: "Those are for looking at.")))

(instance wall of Feature
  (properties look "A low wall, just right for leaning on and looking at the mountains.")
  (on sit "It has been in the sun since the ninth."))
