;;; The sergeant at the bridge. He has the barrier, and then the spyglass.

(enum ON_DUTY AT_TEA)

(class Dob of Townsperson
  (properties view (view dob) talkView (view dobTalking) portrait (view dobPortrait)
    colour PALE_GOLD label "Sergeant Dob"
    look "A large man in a napkin, with the eyes of one who has seen too much cheese.")
  (background
    (if (spyglass taken?)
      (self setLoop: AT_TEA)))

  (on talk
    (once metDob
      (self say: "Bridge is closed for lunch, miss. Noon till one.")
      (ego say: "How long have you been at lunch?")
      (self say: "Twenty-three days. I used to look forward to it."))
    (repeat
      (choose
        ("Couldn't you just lift the barrier?" when (not barrierUp)
          (self say: "Not before one o'clock by the official sundial. I would if I could, miss.
            I dream of work."))
        ("What if the sundial were wrong?" when (not barrierUp)
          (self say: "It can't be wrong, it's official. Whatever it says, that's the time."
            "It's only a plate on a pivot, mind. And I often look at the gorge for minutes
              together."))
        ("Why has the sun stopped?" once askedDobWhy
          (self say: "Other places, the clocks go by the sun. Ours was such a good clock that the
            sun took to going by it."
            "It's spread, too. Any timepiece in Tarry has a bit of pull, close to."))
        ("Is that a spyglass in your belt?" when (and barrierUp (not (spyglass taken?)))
          (self say: "Not to be lent while on duty. And I'm on duty till my tea break, which is
            at four, and isn't official unless there's tea in it."))
        ("Any caravans lately?" when pimConfessed once askedDobCaravans
          (self say: "Not by daylight, miss, they'd cook. They lie up at the pass and come down
            after sunset. You can see the pass from Quince's orchard."))
        ("How is the tea?" when (spyglass taken?)
          (self say: "It's not cheese, miss. I can't tell you how much it's not cheese."))
        ("Carry on, Sergeant." (break))
        (else (break)))))

  (on give tea when (!= dialHour 4)
    (self say: "Oh, don't, miss. Not before four. Hold it where I can't smell it."))
  (on give tea
    (await (ego reachOut:))
    (ego put: tea)
    (self setLoop: AT_TEA, say: "Four o'clock, and tea in it. I am officially not here."
      "And if a man who isn't here puts down his spyglass, who's to say where it went?")
    (Receive spyglass "You pick up the spyglass. It rattles less than it should: a lens is gone."))

  (on touch (self say: "No handling the garrison, miss."))
  (on show letter (self say: "That's all in order. It's the time that isn't."))
  (on give oilCan (self say: "Not for me, thanks, I've had dressing. The sundial's the rusty one."))
  (on give tin (self say: "Take it away, miss. I can still see the shape of the pie."))
  (on give apricots (self say: "Is that food? Please say it isn't."))
  (on give jam (self say: "You made that on government time. I never saw it."))
  (on give fullKettle (self say: "That's a start. Zaffra does the rest."))
  (on show spyglass (self say: "The little lens? I lit my pipe with it, and then I sneezed."))
  (on show mendedSpyglass (self say: "So that's what it does."))
  (on show draft
    (self say: "That's Tobit's blot. I saw him go by the cistern steps, looking hunted."))
  (on give anything (self say: "Nothing to pay on that, miss.")))
