;;; The bridge again, as the afternoon catches up.

(instance sunset of Room
  (properties music (sound afternoon) hasEgo FALSE)
  (on arrive
    (wait 3 seconds)
    (Sound playOnce: (sound bong))
    "One o'clock comes over the mountains like a dog let out. Two and three are close behind it."
    (await (dusk fadeIn: 9))
    "Every shadow in Tarry stretches until it creaks. Melons are half price."
    (wait 3 seconds)
    (Sound playOnce: (sound bong))
    "At six the Sergeant retires, with a short speech, to nobody. And far out on the plain there is
      dust on the road."
    (wait 3 seconds)
    (curRoom newRoom: squareNight)))

(instance falls of ColourCycle
  (properties speed 4))

(instance dusk of Lighting)
