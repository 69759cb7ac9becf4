;;; The grower of the apricots. She is sitting on the wheel of the sluice.

(class Quince of Townsperson
  (properties view (view quince) talkView (view quinceTalking) portrait (view quincePortrait)
    colour LIGHT_GREEN label "Quince"
    look "Ninety, and dried for keeping. She sits a little higher than her stool accounts for.")

  (on talk when (handwheel taken?)
    (self say: "Go on and start your clock. I've a hundred jars to find."))
  (on talk
    (once metQuince
      (self say: "Look all you like, but don't pick."))
    (repeat
      (choose
        ("Those are fine apricots." once praisedFruit
          (self say: "Fine! Seventy years I've grown them. They've been a day green, and a day
            gone over. This year, at noon on the ninth of the month, they were right."))
        ("Could I have a few?" when (not fruitDown)
          (self say: "Nobody picks. Windfalls are anybody's, that's the law."
            "And there's been no wind for twenty-three days. Heh."))
        ("What are you sitting on?" when (not quinceConfessed) once askedSeat
          (self say: "My dignity."))
        ("The clock has no water, and your sluice is shut." when (and sawClock (not quinceConfessed))
          (= quinceConfessed TRUE)
          (self say: "All right. It was me. I stopped the sun, and I'd do it again."
            "By evening they'll be going soft. By next week they'll be wasps. And I shan't see
              another year like it, not at my age."
            "Show me how to keep this noon without keeping it noon, and you can have your wheel."))
        ("What would you take for the wheel?" when quinceConfessed
          (self say: "Those apricots, just as they are, in the middle of winter. I only grow
            things. It's Zaffra who keeps them."))
        ("What is that gap in the mountains?" once askedPass
          (self say: "The pass. There's a well there, and some palms. Or so I recall: my eyes stop
            at the wall."))
        ("Good day to you." (self say: "It is. That's the point.") (break))
        (else (break)))))

  (on give jam
    (await (ego reachOut:))
    (ego put: jam)
    "She has a spoon about her. She takes a very little, and is quiet for a long time."
    (self say: "That's it. That's the ninth of the month. There's even the bee in it."
      "How long does it keep?")
    (ego say: "Years.")
    (self say: "Then I shall have to, as well. Look the other way.")
    (Receive handwheel "When you look back she is three inches shorter, and holding this."))

  (on move (self say: "Better than you have tried. One was a bishop."))
  (on show letter (self say: "I don't read. It only encourages them."))
  (on give apricots (self say: "I know what they're like now. It's later that I mind about."))
  (on give sugar (self say: "They don't need sugar. The idea!"))
  (on give fruitJar (self say: "That's wet fruit in a jar. Come back when it's something."))
  (on give tea (self say: "Give it to that sergeant. I can hear him sighing from here."))
  (on puff with bellows (self say: "I'm not ready to drop yet."))
  (on oil with oilCan (self say: "Twenty years too late."))
  (on show draft (self say: "Thirty-one years! I've had walnuts come on quicker."))
  (on give anything (self say: "Can you eat it? Can you graft it? Well, then.")))
