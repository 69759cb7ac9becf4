;;; The apricot feast. Nothing is left to solve, and the bench ends the game.

(instance squareNight of Room
  (properties music (sound lanterns) farScale 43
    look "Night: twenty-three of them, all at once, and every one is wanted.")
  (start 178 186 west)
  (on arrive
    (wait 2 seconds)
    (pim say: "It's dark. It's properly dark, and she isn't...")
    (await
      (sefa setMotion: MoveTo (- (pim x?) 14) (pim y?))
      (camel setMotion: MoveTo 36 (camel y?)))
    (camel setLoop: 1, cycleSpeed: 3)
    (sefa setLoop: 1, cycleSpeed: 4, say: "Home by dark, I said. Am I late?")
    (pim setLoop: 1, portrait: (view pimSmiling), say: "No. You're exactly on time.")
    (wait 2 seconds)
    "Three people have owned up to stopping the sun, and each is a little put out about the other
      two. The bench is free, whenever you are ready."))

(instance pim of Townsperson
  (properties view (view pimStanding) portrait (view pimPortrait) colour LIGHT_RED label "Pim"
    x 92 y 180 look "She is holding on with both hands.")
  (on talk (self say: "I'm not tired. I'm just looking at the inside of my eyes."))
  (on touch "There is no room for anybody else just now.")
  (on give anything (self say: "I've got everything, thank you.")))

(instance sefa of Actor
  (properties portrait (view sefaPortrait) colour LIGHT_RED label "Pim's mother"
    x -20 y 179 xStep 3 illegalBits 0 cycler Forward cycleSpeed 1
    look "Dusty to the eyebrows. She has crossed twelve miles of plain in one sunset.")
  (ignoreActors:, setLoop: 0)
  (on talk
    (self say: "You have a good clear flash. Thank you."
      "I am told that I must be very cross with somebody. It will have to be tomorrow, now that we
        have one."))
  (on touch "She shakes your hand, over the top of Pim.")
  (on give anything (self say: "My hands are full.")))

(instance camel of Actor
  (properties x -70 y 168 xStep 3 illegalBits 0 cycler Forward cycleSpeed 1
    look "He was enjoying the pass.")
  (ignoreActors:, setLoop: 0)
  (on talk "He remembers you. You were the flashing.")
  (on touch "You think better of it, and he sees you think.")
  (on give anything "He considers whether it is food, and then whether you are."))

(instance zaffra of Zaffra
  (properties x 262 y 160 loop 1 look "The rose has rallied.")
  (setScale: 84)
  (on talk
    (self say: "He came at one exactly, and asked it all over again, to my shoes."
      "Your fee is under the samovar. I have added something for not telling me like two what."))
  (on give anything (self say: "Put it away. You are off duty.")))

(instance tobit of Townsperson
  (properties view (view tobitStanding) portrait (view tobitSmiling) colour YELLOW label "Tobit"
    x 240 y 160 look "He has not looked at the clock once.")
  (on talk
    (self say: "It is twenty-three days slow, you know. I ought to mind."
      "I have been given a thing called coffee."))
  (on touch "He shakes your hand until Zaffra tells him that he may stop.")
  (on give anything (self say: "A wedding present? How very precise of you.")))

(instance quince of Quince
  (properties x 100 y 152 look "She has jam on her chin, and is guarding a hundred jars.")
  (setScale: 72)
  (on talk
    (self say: "They went over at ten past five. I watched them go."
      "Do you know, I think next year's might be better."))
  (on give anything (self say: "Unless it's a jar, I've no use for it.")))

(instance dob of Dob
  (properties x 206 y 146 label "Mr Dob" look "A private citizen.")
  (setScale: 72)
  (on talk (self say: "They've made me a retirement dinner, miss." "It's cheese."))
  (on give anything (self say: "Nothing to do with me, miss. I'm a member of the public.")))

(instance cockerel of Prop
  (properties x 302 y 160 z 36 look "Asleep at last, on the last of the melons.")
  (ignoreActors:)
  (on talk touch "Let him be. He has a big morning tomorrow.")
  (on flash with tin "There is only the moon to do it with, and it would be cruel."))

(instance bench of Feature
  (properties look "You made a note of this.")
  (on use
    (await (ego stoop:))
    (ego hide:)
    (nuraAsleep init:, ignoreActors:)
    (wait 3 seconds)
    "One by one the lanterns go out, and Upper Tarry goes to bed."
    "Next morning the sun comes up at six exactly."
    (wait 2 seconds)
    "The cockerel sleeps through it."
    (theEnd init:)
    (wait 8 seconds)
    (choose
      ("Play again." (theGame restart:))
      ("Good night." (= quit TRUE))
      (else (= quit TRUE)))))

(instance theEnd of View
  (properties x 104 y 56 priority 15))

(instance nuraAsleep of Prop
  (properties x 254 y 184 z 20 cycler Forward cycleSpeed 6))

(instance water of ColourCycle
  (properties speed 4))

(instance cycleStars of ColourCycle
  (properties speed 14))

(instance fountain of Feature
  (properties look "Running over, and showing off.")
  (on drink "It tastes very slightly of apricots."))

(instance fish of Feature
  (properties look "So that is what it was going to say."))

(instance clockFace of Feature
  (properties look "Nine, and a bit. And now a bit more. You could watch it all night."))

(instance towerDoor of Feature
  (properties look "The card has been turned over. It says: \"Out.\"")
  (on open "It can look after itself now. That is what mended means."))

(instance teahouseDoor of Feature
  (properties look "Closed, at last, for a private function.")
  (on open "Everybody is out here."))

(instance cisternStair of Feature
  (properties label "Cistern door" look "A card says: \"Echo wanted.\"")
  (on enter "There is plenty of dark up here."))

(instance orchardGate of Feature
  (properties look "Beyond it, forty thousand bees are lying on their backs.")
  (on open "Let them sleep."))

(instance stall of Feature
  (properties look "Sold out by one minute past three, but for the cockerel's mattress."))

(instance lanterns of Feature
  (properties look "Worth the wait."))

(instance awnings of Feature
  (properties look "Somebody should take them in. Nobody can remember how."))

(instance washing of Feature
  (properties look "The dew has got it."))

(instance stars of Feature
  (properties look "They have been up there the whole time, with nobody to tell.")
  (on use with mendedSpyglass "Even more of them. There is a backlog."))

(instance moon of Feature
  (properties look "It came up at a run, and is still a little out of breath.")
  (on use with mendedSpyglass "It is moving. You check twice."))
