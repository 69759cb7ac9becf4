;;; Under the square. The echo is Tobit.

(define MOORING_X 182)
(define MOORING_Y 168)

(instance cistern of Room
  (properties music (sound drips) farScale 62
    look "A drowned forest of columns, and the first real shade for eleven miles.")
  (from square 74 168 east)
  (on arrive
    (once cameDown
      (ego say: "Oh, that's better.")
      (echo say: "...that's better."))))

(instance echo of Talker
  (properties colour LIGHT_GREY label "The echo"))

(instance tobit of Tobit
  (properties x MOORING_X y MOORING_Y standX 122 standY 180)
  (when tobitConfessed))

(instance darkness of Feature
  (properties reach 320 look "The echo comes from there. So does a faint smell of clock oil.")
  (on look when tobitConfessed "Just darkness now. It seems less worried.")
  (on talk when tobitConfessed "Nothing comes back. The cistern never had an echo.")
  (on talk
    (repeat
      (choose "You call into the dark."
        ("Hello!" (echo say: "...hello."))
        ("Is anybody there?" (echo say: "...nobody there."))
        ("I am a silly old goat!" (echo say: "...you are a silly old goat."))
        ("That clock always was four minutes slow!" when sawClock
          "There is a long, strained pause."
          (echo say: "...slow.")
          "It will repeat anything that you finish. You wonder about something that you didn't.")
        ("(Read out the draft.)" when (ego has: draft)
          (CatchOut)
          (break))
        ("Goodbye!" (echo say: "...oh, good. Bye.") (break))
        (else (break)))))
  (on use "It is across deep water, and you are dressed for roads.")
  (on flash with tin when (not tobitConfessed)
    "The spot of light slides over something like a pair of spectacles, which ducks."
    (echo say: "...drip. Drip."))
  (on use with mendedSpyglass "The same darkness, closer.")
  (on read with draft when (not tobitConfessed) (CatchOut)))

(procedure (CatchOut)
  (sequence
    (ego say: "\"Zaffra, I have long been of the opinion that your eyes are like two...\"")
    (echo say: "...escapements.")
    (ego say: "I didn't say that.")
    (echo say: "...oh, bother.")
    (= tobitConfessed TRUE)
    (tobit posn: 345 148)
    (wait until (tobit inCast?))
    (await (tobit rowTo: 214 150))
    (await (tobit rowTo: MOORING_X MOORING_Y))
    (tobit say: "It was me. I stopped the sun. I told her that I would ask her something at one
      o'clock, and then it was five to twelve, and the pin was just there."
      "I only wanted a few minutes, to get the wording right.")))

(instance glints of ColourCycle
  (properties speed 12))

(instance water of Feature
  (properties x 200 y 180 look "Black, cold and clean, and a good deal lower than it should be.")
  (on drink "It tastes of stone and midnight. You had forgotten midnight.")
  (on fill with kettle
    (Sound playOnce: (sound pour))
    (await (ego stoop:))
    (ego put: kettle)
    (Receive fullKettle "You fill the kettle to the lid."))
  (on fill with fullKettle "It is as full as a kettle gets.")
  (on put with copperFloat "He floats. It is his one accomplishment."))

(instance bucket of Feature
  (properties look "It hangs from a shaft in the roof, and is marked \"ZAFFRA'S\". So that is the
    bottom of her well.")
  (on take "It is out of your reach, as the water is out of its.")
  (on talk when wellOpen "\"I can hear you perfectly,\" says the shaft. \"It is not you that I am
    waiting for.\"")
  (on talk "Your voice goes up the shaft, and bumps on the lid."))

(instance hole of Feature
  (properties label "Well shaft" look "The underside of Zaffra's well. The lid is on.")
  (on look when wellOpen "A small bright circle, with the edge of a turban in it."))

(instance shaft of Feature
  (properties label "Shaft of sun" look "Even here. It stands in the water like one more column.")
  (on touch "You came down here to get away from that.")
  (on flash with tin when (not tobitConfessed) (Command perform: (verb flash) tin darkness)))

(instance columns of Feature
  (properties look "No two match. The builders borrowed them from people who were not looking."))

(instance stoneHead of Feature
  (properties look "Some emperor, upside down, holding up a column. It is the most use he ever was.")
  (on talk "He has the look of one who has heard a great many drafts.")
  (on turn "The roof has come to rely on him."))

(instance steps of Feature
  (properties look "Forty of them, and the noon waiting at the top."))

(instance tideMark of Feature
  (properties look "The water came up to here on the ninth. The town has been very thirsty since."))
