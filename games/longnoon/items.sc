;;; All that Nura can carry, and what can be made of it.

(class Belonging of Item
  (properties
    misuse 0)) ; the answer when it is tried on something that has none of its own

; What she brings

(instance letter of Belonging
  (properties owner ego icon (view letterIcon)
    look "\"Our clock has stopped, and so has the sun. Come this afternoon, if you can find one.
      Zaffra, at the teahouse, Upper Tarry.\""
    misuse "It is addressed to you, and you have read it.")
  (on read (self describe:)))

(instance oilCan of Belonging
  (properties owner ego icon (view oilCanIcon) label "Oil can"
    look "Best clock oil. Half of your trade is knowing where to put one drop."
    misuse "It isn't stuck, and you don't oil things for being there."))

(instance loupe of Belonging
  (properties owner ego icon (view loupeIcon)
    look "Your eyeglass: one good lens, in a horn tube."
    misuse "Seen very close, it is mostly dust. Most things are."))

; The way in

(instance tin of Belonging
  (properties icon (view tinIcon) label "Lunch tin"
    look "Wiped clean with bread for twenty-three days, it is now the best mirror in the province."
    misuse "You catch the sun in the tin and throw it about a little. Nothing here takes it up."))

(instance towerKey of Belonging
  (properties icon (view towerKeyIcon) label "Tower key"
    look "Tobit's spare key. Zaffra has put a tassel on it, and says that this means nothing."
    misuse "It was cut for the clock tower, and has no other interests."))

; The water

(instance bellows of Belonging
  (properties icon (view bellowsIcon)
    look "The samovar's bellows: the only wind in Upper Tarry."
    misuse "You raise a small breeze. The dust gets up, looks round, and lies down again."))

(instance apricots of Belonging
  (properties icon (view apricotsIcon)
    look "A hatful of windfalls, warm as hens, and perfect."
    misuse "They would only bruise.")
  (on eat "You eat one, and have to shut your eyes. You see what Quince means.")
  (on put in sugar
    (ego put: apricots, put: sugar)
    (Receive fruitJar "You split the apricots, bed them in the sugar, and tie down the cloth.")))

(instance sugar of Belonging
  (properties icon (view sugarIcon) label "Jar of sugar"
    look "Half full. The label says: \"SUN JAM. Fill up with apricots. Stand in the sun from one
      o'clock until four.\""
    misuse "The sugar is spoken for. It is waiting for apricots."))

(instance fruitJar of Belonging
  (properties icon (view fruitJarIcon) label "Jar of apricots"
    look "Apricots and sugar, not yet on speaking terms. The label says: \"Stand in the sun from one
      o'clock until four.\""
    misuse "It could stand there for ever, and it would still be noon. It needs three hours."))

(instance jam of Belonging
  (properties icon (view jamIcon) label "Sun jam"
    look "Held up to the light, it is hard to say which is the light."
    misuse "This is too good to spread on the scenery.")
  (on eat "The first spoonful belongs to the woman who grew it."))

(instance handwheel of Belonging
  (properties icon (view handwheelIcon)
    look "The wheel of the sluice. It has a square hole, and is still warm from Quince."
    misuse "It wants a square spindle, such as a sluice has."))

; The float

(instance kettle of Belonging
  (properties icon (view kettleIcon)
    look "A copper kettle, dry as a sermon."
    misuse "There is no water to be had from that."))

(instance fullKettle of Belonging
  (properties icon (view fullKettleIcon) label "Full kettle"
    look "Cold cistern water, enough for one pot."
    misuse "You carried this up forty steps, and it is going to be tea."))

(instance tea of Belonging
  (properties icon (view teaIcon) label "Glass of tea"
    look "Black, sweet and scalding. In this town it will stay so."
    misuse "It is the only glass of tea in town. Somebody should drink it.")
  (on drink "You would love to. But you have met a man who needs it more."))

(instance spyglass of Belonging
  (properties icon (view spyglassIcon)
    look "Army issue. The small lens is missing, and has left a hole about as wide as your eye."
    misuse "You see a bright blur. It needs a small lens at the near end.")
  (on put in loupe
    (ego put: spyglass, put: loupe)
    (Receive mendedSpyglass "Your loupe goes into the end as if it had been posted there.")))

(instance mendedSpyglass of Belonging
  (properties icon (view mendedSpyglassIcon) label "Mended spyglass"
    look "Good for twenty miles, given somewhere with a view of the mountains."
    misuse "Enormous, and no more helpful. This is meant for things a long way off."))

(instance copperFloat of Belonging
  (properties icon (view copperFloatIcon) label "Float"
    look "The clock's float. It has a face chalked on it, and answers to Gerald."
    misuse "Gerald belongs in the clock's tank."))

; The pin

(instance draft of Belonging
  (properties icon (view draftIcon)
    look "\"Draft 212. Zaffra, I have long been of the opinion that your eyes are like two\" - and
      then a blot. You would give a good deal to know what."
    misuse "Only the man who wrote it knows how it ends.")
  (on read (self describe:)))

(instance hourPin of Belonging
  (properties icon (view hourPinIcon) label "Hour pin"
    look "Four inches of steel, on which the whole afternoon hangs."
    misuse "It goes in the hub of the clock's great gear, and nowhere else."))
