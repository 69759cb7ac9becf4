;;; The road in. The sundial here is the one place in town where the time can be changed.

(instance bridge of Room
  (properties music (sound lunch) farScale 30
    look "One road, one bridge, and a long way down on either side.")
  (on arrive
    (once arrived
      "It has been noon for the last eleven miles."
      (ego say: "Upper Tarry. One town clock, stopped. I should be done by teatime, if there is
        one.")
      "Right-click to change between walking, looking, using and talking. Your bag is at the top of
        the screen, and H gives a hint.")))

(instance dob of Dob
  (properties x 290 y 171 standX 254 standY 172))

(instance barrier of Prop
  (properties x 227 y 156 z 12 cycleSpeed 2
    look "A striped pole. You could duck under it, but it would break his heart.")
  (ignoreActors:)
  (background
    (if barrierUp
      (self setCel: 3)))
  (on look when barrierUp "It points at the sun, like everybody's complaints.")
  (on lift when (not barrierUp) (dob say: "Government pole, miss. Not till one."))
  (on use "It is open. Leave well alone.")
  (on oil with oilCan "The pole is willing enough. It is the timetable that has seized.")

  ;;; Most of its cel is air, where a click means the town behind.
  (method (onMe point)
    (return (and (super onMe: point) (if barrierUp (> (point x?) 238) else (> (point y?) 122))))))

(instance beyondBarrier of Zone
  (properties words 0)
  (on stepIn when (not barrierUp)
    (dob say: "Closed for lunch, miss.")
    (await (ego walkTo: 228 168))))

; The sundial

(instance sundial of Feature
  (properties look "The official sundial: a brass plate on a pivot, which is solid with rust. It
    says noon. A snail has got halfway up the pedestal.")
  (on look when oiledDial
    (Printf "The plate turns sweetly now. For about a yard all round, it is %s."
      (switch dialHour (1 "one o'clock") (4 "four o'clock") (else "noon"))))
  (on oil with oilCan when (not oiledDial)
    (await (ego reachOut:))
    (= oiledDial TRUE)
    "One drop, on the pivot. Behind you the Sergeant takes a sudden interest in the gorge.")
  (on oil with oilCan "A second drop is how amateurs are found out.")
  (on turn when (not oiledDial) near "The plate is meant to turn, but the pivot has rusted fast.")
  (on turn
    (choose "You take hold of the plate, and turn it until the shadow says..."
      ("One o'clock." when (!= dialHour 1) (TurnDial 1))
      ("Four o'clock." when (!= dialHour 4) (TurnDial 4))
      ("Six o'clock."
        (dob say: "Not six, miss! I retire at six, and I haven't finished my speech."))
      ("What it says now.")))
  (on put with fruitJar
    (await (ego reachOut:))
    (ego put: fruitJar)
    "You stand the jar on the plate, in the full sun.")
  (on put with apricots "By themselves they would only go over. That is just what Quince fears.")
  (on put with sugar "Three hours would make it warm sugar. It needs the fruit first.")
  (on put with tea "It would be cold by four.")
  (on flash with tin "The shadow flinches, but the Sergeant goes only by official light.")
  (on use with loupe "Round the rim is engraved: \"IT IS EARLIER THAN YOU THINK.\""))

(instance sunJar of View
  (properties x 66 y 181 z 33 label "Jar" look "It is waiting for one o'clock to become four.")
  (when (and (fruitJar taken?) (not (ego has: fruitJar)) (not (jam taken?))))
  (ignoreActors:)
  (on take "It is in the right place. All that it needs now is the right time."))

(procedure (TurnDial hour &tmp before)
  (sequence
    (= before dialHour)
    (Sound playOnce: (sound creak))
    (await (ego reachOut:))
    (= dialHour hour)
    (cond
      ((and (not barrierUp) (== hour 1))
        "The snail is suddenly a foot further up the pedestal."
        (dob say: "One o'clock? One o'clock! Oh, bless you, miss. Bridge is open!")
        (Sound playOnce: (sound clunk))
        (await (barrier setCycle: EndLoop))
        (= barrierUp TRUE)
        (dob say: "And take this. I never want to see it again.")
        (Receive tin "It is his lunch tin, wiped so often that it hurts to look at."))
      ((not barrierUp)
        (dob say: "Four? That's worse, miss. We're shut for tea at four. Try just after lunch."))
      ((and (sunJar inCast?) (== before 1))
        (sunJar setCel: 1, forceUpd:)
        (Sound playOnce: (sound pour))
        (wait 2 seconds)
        (Receive jam "A whole golden afternoon goes through the jar at once. The fruit sighs, and
          gives in."))
      ((== hour 4)
        "The snail is on top of the pedestal, looking surprised. The Sergeant's stomach notes the
          time.")
      (else "The snail is back where it was at one, and has it all to do again."))))

; The scenery

(instance sun of Feature
  (properties look "Dead overhead, with the air of one who has been told to wait there.")
  (on talk "You ask if it has anywhere to be. It has been wondering that itself.")
  (on take "You mend the clock, and the clock mends the sun. That is the procedure.")
  (on flash with tin "You give it some of its own back."))

(instance town of Feature
  (properties look "Upper Tarry, stacked on its rock like crockery. There is no Lower Tarry: it got
    tired of waiting."))

(instance clockTower of Feature
  (properties look "The great water clock. Both hands are up, as if it were surrendering.")
  (on use "Your arms are good, but you will have to go closer."))

(instance waterfall of Feature
  (properties look "A long green stain, where the clock's water used to leave town.")
  (on fill with kettle "You are twenty-three days late, and on the wrong side of a gorge."))

(instance gorge of Feature
  (properties look "Six hundred feet deep, and for once the sun has got to the bottom of it.")
  (on talk "\"Hello,\" you call. It is too hot to answer.")
  (on climb "The bridge was built by people who had tried that.")
  (on throw anything "You would hear it land, eventually, and then you would need it."))

(instance tollBooth of Feature
  (properties look "Room for one sergeant, before lunch. He no longer tries.")
  (on search "Twenty-three days of cheese rind, filed by date."))

(instance notice of Feature
  (properties look "\"CLOSED FOR LUNCH, noon till one. CLOSED FOR TEA, four till it is drunk. All
    times by the official sundial.\"")
  (on read (self describe:)))

(instance milestone of Feature
  (properties look "\"UPPER TARRY, 5 minutes.\" Somebody has chalked underneath: \"We wish.\"")
  (on sit "It is like sitting on a loaf, while it is being baked."))
