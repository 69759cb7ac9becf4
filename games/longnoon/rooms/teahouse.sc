;;; Zaffra's. Her well goes down to the cistern, and the cat is on its lid.

(instance teahouse of Room
  (properties music (sound tableForTwo) farScale 69 nearY 174
    look "Rugs, brass and striped shade. It is almost cool, if you keep still and think of it."))

(instance zaffra of Zaffra
  (properties x 277 y 170 standX 246 standY 171))

(instance kettleOnShow of View
  (properties item kettle label "Kettle")
  (on take
    (await (ego reachOut:))
    (ego get: kettle)
    (zaffra say: "Bring it back full, and you may have the first glass.")))

(instance bellowsOnShow of View
  (properties item bellows label "Bellows")
  (on take
    (await (ego reachOut:))
    (ego get: bellows)
    (zaffra say: "Borrow them, by all means. They are the only breeze in town.")))

; The cat and the well

(enum 2 SLEEPING PATTING)

(instance cat of Actor
  (properties x 207 y 177 z 26 standX 178 standY 174 cycler Forward cycleSpeed 3 illegalBits 0
    label "The Vizier"
    look "The only one in Tarry who has slept. He has found the coolest spot in town, and poured
      himself over it. Now and then a fleck of light makes his tail twitch.")
  (ignoreActors:)
  (background
    (if catMoved
      (self posn: (sunbeam x?) (sunbeam y?) 0, setLoop: PATTING)
    else
      (self setLoop: SLEEPING)))

  (on look when catMoved "He knows that it went in here somewhere, and he can wait.")
  (on talk "He is not taking petitions.")
  (on pet when catMoved "Not now. He is working.")
  (on move "You lift the middle of him. The ends stay where they are.")
  (on flash with tin (Command perform: (verb flash) tin sunbeam))
  (on puff with bellows "His fur parts, and closes again. He would like that every hour, please.")
  (on pour with fullKettle "You have to live in this town until the job is done.")
  (on give anything "It does not dart about, so it is nothing to him."))

(instance sunSpot of Actor
  (properties cycler Forward illegalBits 0 xStep 5 yStep 4 words 0))

(instance sunbeam of Feature
  (properties x 136 y 158 standX 106 standY 160
    look "A patch of noon has got in through the lattice. It has not moved in weeks, and the
      cat has lost all respect for it.")
  (on touch "It is like putting your hand in soup.")
  (on flash with tin when catMoved "He has not finished with the last one.")
  (on flash with tin
    (ego flashAt: cat)
    (sunSpot posn: (self x?) (self y?), init:, ignoreActors:, setPri: 14)
    (await (sunSpot setMotion: MoveTo (- (cat x?) 10) (- (cat y?) 22)))
    (wait 1 second)
    (Sound playOnce: (sound miaow))
    (cat setLoop: PATTING, cycleSpeed: 0)
    (wait 1 second)
    (await (sunSpot setMotion: MoveTo (- (cat x?) 45) (cat y?)))
    (cat posn: (cat x?) (- (cat y?) (cat z?)) 0, setLoop: FACING_LEFT, setPri: 14)
    (await (cat setMotion: JumpTo (+ (sunSpot x?) 10) (sunSpot y?)))
    (await
      (sunSpot setMotion: MoveTo (self x?) (self y?))
      (cat setPri: RELEASE, setMotion: MoveTo (self x?) (self y?)))
    (sunSpot dispose:)
    (cat setLoop: PATTING, cycleSpeed: 3)
    (ego rest:)
    (= catMoved TRUE)
    "You lead the spot back into the sunbeam, where it is lost in the crowd. The Vizier begins an
      inquiry.")
  (on put with fruitJar "Sun, yes. But it will never be anything but noon in here.")
  (on use with loupe "You could set fire to the rug. It is good to know that you have options."))

(instance wellLid of View
  (properties label "Lid" look "A thick wooden lid. It would stop anything, even a proposal.")
  (when (not wellOpen))
  (ignoreActors:, setPri: (CoordPri 176))
  (on look when (not tobitConfessed) "A thick wooden lid, polished by cat.")
  (on open (Command perform: (verb open) well)))

(instance well of Feature
  (properties look "An indoor well. Its rope goes down to the cistern, and not quite far enough.")
  (on open when (not catMoved) near "The lid weighs four pounds, and the cat as much as he likes.")
  (on open when (not wellOpen)
    (await (ego stoop:))
    (Sound playOnce: (sound clunk))
    (= wellOpen TRUE)
    (wait 3 cycles)
    "Cool air comes up, and the sound of somebody a long way down, sighing."
    (zaffra say: "Leave it open. I like the draught, and I have very good ears."))
  (on listen "Every drip in the cistern is as clear as if it were in your ear.")
  (on talk when wellOpen "\"Hello,\" you call. Far below, somebody stops breathing.")
  (on fill with kettle
    "The bucket stops short of the water. You will have to go round by the steps."))

; The furniture

(instance door of Door
  (properties to square look "A bead curtain, holding back the noon."))

(instance lamps of Feature
  (properties look "Zaffra keeps them lit, so that the evening will know it is expected."))

(instance samovar of Feature
  (properties look "As big as a bishop, and as dry.")
  (on look when (tea taken?) "It is muttering happily.")
  (on use (zaffra say: "Do I come and wind your clocks?"))
  (on fill with fullKettle (Command perform: (verb give) fullKettle zaffra))
  (on fill with kettle "They are both empty. It would be a purely social call.")
  (on puff with bellows "The charcoal glows. Heat was never the difficulty."))

(instance counter of Feature
  (properties look "Walnut, with a pale patch where one customer has leaned for thirty-one years."))

(instance lattice of Feature
  (properties look "It cuts the noon into small pieces, so that it is easier to take.")
  (on flash with tin (Command perform: (verb flash) tin sunbeam)))

(instance rugs of Feature
  (properties look "A path is worn in them from the door nearly to the counter, and back, and nearly
    to the counter.")
  (on search "Under the rugs there are older rugs."))

(instance cushions of Feature
  (properties look "Dented by people who have been trying to sleep.")
  (on sit "You would not get up again, and then where would the sun be?"))

(instance shelves of Feature
  (properties look "Tea, sugar, and a whole shelf of empty jam jars.")
  (on take (zaffra say: "Ask, and I will tell you whether you want it.")))

(instance table of Feature
  (properties look "Laid for two, and reserved for one o'clock. The rose is doing its best.")
  (on sit (zaffra say: "That table is taken. It has never been so taken."))
  (on pour with fullKettle "You spare the rose a spoonful."))

(instance painting of Feature
  (properties look "Zaffra's mother, who waited for nobody and had four husbands."))

(instance backgammon of Feature
  (properties look "The players agreed to stop at sundown. The score is 4,112 to 4,109, and they have
    been carried home.")
  (on play "You throw a double six. Naturally: twelve."))
