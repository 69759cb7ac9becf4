;;; The clock-keeper, once he has stopped being an echo. He has the pin.

(enum FRETTING ROWING REJOICING)

(instance zaffraAbove of Talker
  (properties portrait (view zaffraPortrait) colour LIGHT_MAGENTA label "Zaffra, down the well"))

(class Tobit of Actor
  (properties view (view tobit) talkView (view tobitTalking) portrait (view tobitPortrait)
    colour YELLOW label "Tobit" cycler Forward cycleSpeed 3 illegalBits 0 xStep 2
    yStep 1 reach 120
    look "A thin man in a small boat, dressed for an occasion that is three weeks overdue.")
  (ignoreActors:, setLoop: FRETTING, setScale: 100)

  (on talk when (hourPin taken?)
    (self portrait: (view tobitSmiling), say: "Do hurry. I have never been late for anything."))
  (on talk
    (repeat
      (choose
        ("Give me the pin, Tobit."
          (self say: "Then it will be one o'clock, and I shall have to go in, and she will look at
            me. I can say it perfectly so long as she isn't there."))
        ("Why escapements?" once askedEscapements
          (self say: "They are what makes everything else go on at a bearable rate."))
        ("What is that bucket?" once askedBucket
          (self say: "It hangs from her well. I like to be near it. It is quite safe: she keeps
            the lid on."))
        ("Try it on me. Say it right out, as a rehearsal."
          (self rehearse:)
          (break))
        ("Stay there." (self say: "Oh, I shall.") (break))
        (else (break)))))

  (on take "He paddles just out of reach. He has had years of practice.")
  (on show letter (self say: "She makes her sevens like that too. Isn't it wonderful?"))
  (on give draft (self say: "That is only 212. I have come a long way since then."))
  (on give tea (self say: "She made that? I couldn't. I should have to thank her."))
  (on show towerKey (self say: "She put a tassel on it? What do you suppose that means?"))
  (on give oilCan (self say: "Number three porpoise! No, it isn't that kind of stuck."))
  (on give apricots (self say: "Thank you, no. I have been living on a sort of cress."))
  (on show copperFloat (self say: "The float was out as well? But then it wasn't only... oh."))
  (on show handwheel (self say: "Quince? Is there anybody who didn't stop my clock?"))
  (on give anything (self say: "It is kind of you, but the boat is at its limit."))

  (method (rowTo toX toY caller)
    (sequence
      (await (self setLoop: ROWING, cycleSpeed: 1, setMotion: MoveTo toX toY))
      (self setLoop: FRETTING, cycleSpeed: 3)
      (Cue caller)))

  (method (rehearse)
    (= rehearsed TRUE)
    (self say: "Only a rehearsal? Very well. Ahem."
      "Zaffra. I have kept the time for this whole town, and the only part that I wanted was the
        twenty minutes with you."
      "I do not even like tea. Will you marry me?")
    (if wellOpen
      (self beAccepted:)
    else
      (Print "It rings up the shaft above the bucket, and stops with a bump against something
        wooden.")
      (if (not catMoved)
        (Print "Very faintly, the wood is purring."))
      (self say: "There. If only she could hear it without my being in the room.")))

  (method (beAccepted)
    (sequence
      "It rings up the shaft above the bucket, all the way to a small, bright, open hole."
      (wait 2 seconds)
      (zaffraAbove say: "YES.")
      (self say: "That is a very unusual echo.")
      (zaffraAbove say: "YES, YOU OLD MUSHROOM. AND WHAT DO YOU MEAN, YOU DO NOT LIKE TEA?")
      (Sound playOnce: (sound accepted))
      (self setLoop: REJOICING)
      (wait 3 seconds)
      (self setLoop: FRETTING, portrait: (view tobitSmiling),
        say: "She said yes. It's over, and I wasn't even there! Miss Pell, what is the time? Why
          is it still noon?")
      (Receive hourPin "He has been wearing it as a tie-pin."))))
