;;; Colours that move, and other lights on a room. In SCI0 they change nothing on the screen.

;;; Turns the colours of the layer `cycle-` and its name. With a `when` it runs while that holds.
;;;
;;;   (instance water of ColourCycle
;;;     (properties speed 6))
(class ColourCycle of Feature
  (properties
    speed 6         ; the ticks from one step to the next
    isRunning TRUE  ; `start:` and `stop:` set it
    picture -1      ; the library sets the rest: the picture that has its layer
    first 0         ; the index of its first colour
    count 0         ; how many it has
    phase 0         ; how far they have gone round
    elapsed 0)      ; the ticks since the last step

  ;;; Lets the colours go on.
  (method (start)
    (= isRunning TRUE))

  ;;; Holds them where they are.
  (method (stop)
    (= isRunning FALSE))

  ; The methods below are the library's own.

  (method (init)
#ifdef SCI_1_1
    (= picture (Layout picture?))
    (= first ((Layout read: part) x?))
    (= count (Layout y?))
    (RoomColours add: self)
#endif
    (= elapsed 0))

#ifdef SCI_1_1
  (method (dispose)
    (RoomColours delete: self)
    (self rewind:, phase: 0))

  (method (advance ticks)
    (if isRunning
      (for ((+= elapsed ticks)) (>= elapsed (Greater speed 1)) ((-= elapsed (Greater speed 1)))
        (= phase (mod (+ phase 1) count))
        (self turn: 1))))

  ;;; Puts its colours back as they were painted, and `catchUp:` turns them on again.
  (method (rewind)
    (self turn: (mod (- count phase) (Greater count 1))))

  (method (catchUp)
    (self turn: phase))

  (method (turn steps)
    (if (== picture (Layout picture?))
      (for () steps ((-- steps))
        (Palette PALETTE_ANIMATE first (+ first count) 0))))
#endif
)

;;; The room as the file `light-` and its name shows it. With a `when` it is on while that holds.
;;;
;;;   (instance dusk of Lighting)
;;;   (await (dusk fadeIn: 8))
(class Lighting of Feature
  (properties
    seconds 4) ; how long it takes when its `when` changes

  ;;; fadeIn: seconds [caller]. Goes over to this light from whichever is on.
  (method (fadeIn time who)
    (self fadeTo: ((Layout read: part) view?) time (if (> argc 1) who)))

  ;;; fadeOut: seconds [caller]. Goes back to the picture as it was painted.
  (method (fadeOut time who)
    (self fadeTo: 0 time (if (> argc 1) who)))

  ; The methods below are the library's own.

  (method (init)
    (if comesAndGoes
      (self fadeIn: (if (curRoom hasBegun?) seconds))))

#ifdef SCI_1_1
  (method (dispose)
    (if (== (RoomColours lighting?) ((Layout read: part) view?))
      (self fadeOut: seconds)))

  (method (fadeTo palette time who)
    (RoomColours fadeTo: palette time who))
#else
  (method (fadeTo palette time who)
    (if (IsObject who)
      (Timer set: who time)))
#endif
)
