;;; The keeper of the teahouse, and the only one in town who wants it to be one o'clock.

(class Zaffra of Townsperson
  (properties view (view zaffra) talkView (view zaffraTalking) portrait (view zaffraPortrait)
    colour LIGHT_MAGENTA label "Zaffra" cycleSpeed 3
    look "She is wearing her best earrings, and has polished that glass nearly through.")

  (on talk
    (if (not (towerKey taken?))
      (self welcome:))
    (repeat
      (choose
        ("Where is the clock-keeper?" when (not tobitConfessed)
          (self say: "Tobit has taken tea here daily for thirty-one years, and said \"Thank you\".
            Then he said that he had something to ask me, at one o'clock."
            "Nobody has seen him since. He will be somewhere cool and dark. He is like a mushroom
              in many ways."))
        ("I have found Tobit." when (and tobitConfessed (not (hourPin taken?)))
          (self say: "Do not tell me where. He must get the words to me himself. I do not insist
            that he comes with them."))
        ("Congratulations." when (hourPin taken?)
          (self say: "Thirty-one years. Eleven thousand glasses. He might have said."))
        ("Do you know what he meant to ask?" when (not (hourPin taken?)) once askedQuestion
          (self say: "I have known for thirty years. But I will not answer a question that I have
            not heard. One has standards."))
        ("Could I have some tea?" when (not (tea taken?))
          (self say: "With what? The well has dropped below the rope. Take the kettle down to the
            cistern, and we shall see."))
        ("Tell me about the well." when (not wellOpen)
          (self say: "It goes straight down to the cistern. With the lid off you can hear a drip
            change its mind."
            "But the Vizier is on the lid, and he gets up for nothing that he cannot chase."))
        ("How would you keep an apricot?" when (and quinceConfessed (not (sugar taken?)))
          (self giveSugar:))
        ("Who is the girl by the fountain?" once askedAboutPim
          (self say: "Pim. I look after her while her mother is away with the salt caravan. She
            used to ask me the time all day long. Now she never does."))
        ("I'll get on." (break))
        (else (break)))))

  (on give fullKettle
    (await (ego reachOut:))
    (ego put: fullKettle)
    (Sound playOnce: (sound pour))
    (self say: "Water! Stand back. I have twenty-three days of tea in me.")
    (Receive tea "She pours from a great height, and does not spill a drop."))
  (on show apricots when (and quinceConfessed (not (sugar taken?))) (self giveSugar:))
  (on show letter when (not (towerKey taken?)) (self welcome:))

  (on touch (self say: "Sit, stand or order, but do not pat."))
  (on show letter (self say: "I know what it says. I was there."))
  (on show apricots (self say: "Quince let you have those? She has been very odd about them."))
  (on give kettle (self say: "It works better with water. The cistern is under the square."))
  (on give fruitJar (self say: "One o'clock until four. No, I don't know where you will get them."))
  (on give jam (self say: "My mother's was darker. Take it to Quince before I find a spoon."))
  (on give tea (self say: "I never touch it. I know what I charge."))
  (on show draft
    (self say: "No. I will hear it from him, out loud, or not at all." "Like two what?"))
  (on show hourPin (self say: "Then what are you doing here? I have an appointment at one."))
  (on give bellows (self say: "Keep them. It is not as if we were short of heat."))
  (on give anything (self say: "Very nice. Does it make it one o'clock?"))

  (method (welcome)
    (self say: "You are the mender. Good. Nobody has slept for three weeks, the cockerel is having
      a breakdown, and I have an appointment at one.")
    (ego say: "Has anyone looked at the works?")
    (self say: "The keeper has vanished, and the rest of them look at their feet. Here is his spare
      key.")
    (Receive towerKey "It comes out of her sash, where it seems to live."))

  (method (giveSugar)
    (self say: "Sun jam. No fire and no water: just fruit, sugar and an afternoon."
      "I can let you have the sugar.")
    (Receive sugar "The label says: \"Fill up with apricots. Stand in the sun from one o'clock until
      four.\"")))
