;;; The hints. While the clock wants several things, the player says which to ask about.

(procedure (HintNextStep)
  (cond
    (clockGoing
      (Hint "The work is done, and it has been a long day." "Use the bench, when you are ready."))
    ((not barrierUp) (HintBarrier))
    ((not (towerKey taken?))
      (Hint "Somebody sent for you." "Talk to Zaffra, in the teahouse on the square."))
    ((not sawClock)
      (Hint "A mender starts by looking at the works." "Use the tower's door, in the square."))
    ((and sluiceOpen floatFitted pinFitted)
      (Hint "The clock has all that it needs." "Pull the lever in the clock room."))
    (else
      (choose "What are you stuck on?"
        ("The water" when (not sluiceOpen) (HintWater))
        ("The float" when (not floatFitted) (HintFloat))
        ("The pin" when (not pinFitted) (HintPin))))))

;;; Gives a nudge, and then the answer if the player asks for it.
(procedure (Hint nudge answer)
  (choose nudge
    ("That will do.")
    ("Tell me." (Print answer))))

(procedure (HintBarrier)
  (if oiledDial
    (Hint "Lunch ends when the sundial says so." "Use the sundial, and turn it to one o'clock.")
  else
    (Hint "The Sergeant goes by the sundial, and the sundial is only stuck."
      "Take the oil can from your bag, and use it on the sundial.")))

(procedure (HintWater)
  (cond
    ((handwheel taken?) (Hint "The wheel came off something." "Use the handwheel on the sluice."))
    ((jam taken?) (Hint "You have a noon that will keep." "Give the sun jam to Quince."))
    ((not quinceConfessed)
      (Hint "Follow the water upstream." "Talk to Quince, in the orchard, about her sluice."))
    ((not (sugar taken?))
      (Hint "Quince only grows things. Who keeps them?" "Ask Zaffra how to keep an apricot."))
    ((not (bellows taken?))
      (Hint "Windfalls need wind, and there is some hanging up indoors."
        "Take the bellows from the teahouse."))
    ((not fruitDown) (Hint "Windfalls need wind." "Use the bellows on the apricot tree."))
    ((not (apricots taken?)) (Hint "They are anybody's now." "Take the windfalls, in the orchard."))
    ((not (fruitJar taken?))
      (Hint "Read the jar's label." "In your bag, use the apricots on the jar of sugar."))
    ((ego has: fruitJar)
      (Hint "There is one spot in Tarry where you can get an afternoon."
        "Use the jar of apricots on the sundial, at the bridge."))
    ((== dialHour 1) (Hint "From one o'clock until four." "Turn the sundial to four o'clock."))
    (else
      (Hint "The jar has missed the start of the afternoon."
        "Turn the sundial back to one o'clock, and then to four."))))

(procedure (HintFloat)
  (cond
    ((copperFloat taken?)
      (Hint "Gerald has a job to go to." "Use the float on the tank, in the clock room."))
    (heardAnswer (Hint "You have a message to deliver." "Give Pim the answer to her knock."))
    ((not pimConfessed)
      (Hint "You have seen a copper ball somewhere." "Talk to Pim, in the square, about Gerald."))
    (sawCamp
      (Hint "They are too far off to hear a knock, but they could see one."
        "In the orchard, use the lunch tin on the pass: two quick and a slow."))
    ((mendedSpyglass taken?)
      (Hint "Caravans come over the mountains." "In the orchard, use the spyglass on the pass."))
    ((spyglass taken?)
      (Hint "You brought a small lens with you." "In your bag, use the loupe on the spyglass."))
    ((tea taken?)
      (Hint "The Sergeant takes his tea at four."
        "Turn the sundial to four o'clock, and give him the tea."))
    ((fullKettle taken?) (Hint "It is not tea yet." "Give the full kettle to Zaffra."))
    ((kettle taken?)
      (Hint "There is still water under the town." "Use the kettle on the water in the cistern."))
    (else
      (Hint "To find a caravan you need the Sergeant's spyglass, and he needs a tea break."
        "Begin by taking the kettle from the teahouse."))))

(procedure (HintPin)
  (cond
    ((hourPin taken?)
      (Hint "It has been out long enough." "Use the hour pin on the hub, in the clock room."))
    ((not (draft taken?))
      (Hint "The keeper left a good deal of writing behind."
        "Search the wastebasket in the clock room."))
    ((not tobitConfessed)
      (Hint "The cistern's echo knows more than it should. Give it something to finish."
        "In the cistern, use the draft on the darkness."))
    ((or wellOpen (not rehearsed))
      (Hint "Tobit can say it, so long as it doesn't count." "Talk to Tobit, and have him rehearse."))
    (catMoved (Hint "His voice goes up as far as the lid." "Open the well, in the teahouse."))
    (else
      (Hint "There is a cat between Tobit and Zaffra, and cats chase spots of light."
        "In the teahouse, use the lunch tin on the sunbeam."))))
