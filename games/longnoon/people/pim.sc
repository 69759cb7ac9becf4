;;; The girl at the fountain. She has the float, and needs to know that her mother is coming.

(enum WITH_FLOAT EMPTY_HANDED)

(class Pim of Townsperson
  (properties view (view pim) talkView (view pimTalking) portrait (view pimPortrait)
    colour LIGHT_RED label "Pim" cycleSpeed 2
    look "About nine. She sits where she can see the road, and is careful not to look at it.")
  (background
    (if (copperFloat taken?)
      (self cheerUp:)))

  (on talk when (copperFloat taken?)
    (self say: "Is it night yet? Is it now? What are you standing here for?"))
  (on talk
    (once metPim
      (self say: "If you've come about the clock, it's fine. We like it like this."))
    (repeat
      (choose
        ("That's a handsome copper ball." when (not pimConfessed) once askedAboutBall
          (self say: "He's called Gerald. I found him. He wasn't in anything."))
        ("Aren't you tired?" once askedTired
          (self say: "I've missed twenty-three bedtimes. It's a record." "It's not as good as
            you'd think."))
        ("Gerald is the clock's float, Pim." when (and sawClock (not pimConfessed))
          (self confess:))
        ("What was that knock again?" when (and pimConfessed (not heardAnswer))
          (self say: "Two quick and a slow. I'm not telling you the answer."))
        ("I've seen the caravan. It's at the pass." when (and sawCamp pimConfessed (not heardAnswer))
          (self say: "Grown-ups always say things. If it's her, she'll know the answer to our
            knock."))
        ("Three slow, and a wiggle." when heardAnswer
          (self giveBack:)
          (break))
        ("See you later." (self say: "There isn't a later.") (break))
        (else (break)))))

  (on take when (not (copperFloat taken?))
    "You could get it off her. But you would have to go on being you afterwards.")
  (on touch (self say: "Mind my hair. I'm keeping it nice."))
  (on show letter (self say: "Zaffra shouldn't have sent that. Nobody asked me."))
  (on give apricots (self say: "No, thank you. We have them when Mum's home."))
  (on give jam (self say: "Jam's for teatime. It isn't teatime."))
  (on give tea (self say: "I'm nine."))
  (on show tin (self say: "You can flash people with that from miles off. I got the Sergeant once."))
  (on puff with bellows (self say: "Stop it." "Do it again."))
  (on give mendedSpyglass
    (self say: "You look. If I look, and there's nothing, then there's nothing."))
  (on show copperFloat (self say: "Tell him I'll visit."))
  (on show draft (self say: "Eggs. I bet it's eggs."))
  (on give anything (self say: "I'm not swapping."))

  (method (confess)
    (= pimConfessed TRUE)
    (self say: "I know. It was me. I stopped the sun."
      "Mum's with the salt caravan. She said she'd be home by dark, and she always is. But I
        watched all morning, and there wasn't any dust on the road.")
    (ego say: "And if it doesn't get dark...")
    (self say: "Then she isn't late.")
    (Print "She polishes Gerald with her sleeve.")
    (self say: "We've got a knock. Two quick and a slow, and then the other one does the answer.
      Only us two know it. When I hear the answer, you can have him."))

  (method (giveBack)
    (self say: "Who told you that?")
    (ego say: "She did, with a saucepan lid. She's at the pass, Pim. Camels can't cross the plain
      in this heat. She's been waiting all this time for it to get dark.")
    (self say: "She can't come till it's dark. And I made it not be.")
    (ego say: "You had help. And it's easily mended.")
    (self cheerUp:, say: "Well, go on, then! Run!")
    (Receive copperFloat "She kisses Gerald, and hits you in the stomach with him."))

  (method (cheerUp)
    (self setLoop: EMPTY_HANDED, portrait: (view pimSmiling), look: "She is looking at the road as
      hard as she can.")))
