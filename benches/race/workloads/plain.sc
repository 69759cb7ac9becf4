;;; ACTORS plain objects that look like LOOK bounce about, with kernel calls alone.
;;; They test each place against the walls and, if SOLID, each other. A refusal is only counted.
;;; If MIXED, a third are stopped, a third have a fixed priority, and the background is redrawn
;;; now and then. In SCI1.1 they shrink with depth, to two fifths of their size.

(define CELS 4)
(define WEST 26)
(define EAST 294)
(define NORTH 56)
(define SOUTH 186)
(define CYCLES_PER_REDRAW 16)

(define AUTOMATIC_SCALE 3)

(local members refusals)

#ifdef SCI_1_1
(class Horizon of Object
  (properties vanishingY -30))
#endif

(class Sprite of Object
  (properties
    view LOOK loop 0 cel 0 x 0 y 0 z 0 priority 0 signal 0 underBits 0
    nsTop 0 nsLeft 0 nsBottom 0 nsRight 0
    lsTop 0 lsLeft 0 lsBottom 0 lsRight 0
    brTop 0 brLeft 0 brBottom 0 brRight 0
    illegalBits ON_WHITE yStep 2 dx 0 dy 0
#ifdef SCI_1_1
    scaleSignal AUTOMATIC_SCALE scaleX 128 scaleY 128 maxScale 128
#endif
  )

  (method (init number)
    (= x (Random WEST EAST))
    (= y (Random NORTH SOUTH))
    (= dx (* (Random 1 3) (if (& number 1) 1 else -1)))
    (= dy (if (& number 2) 1 else -1))
    (= cel (mod number CELS))
    (= signal (if SOLID 0 else SIG_IGNORES_ACTORS))
    (if MIXED
      (switch (mod number 3)
        (0 (|= signal (| SIG_STOP SIG_STATIC)))
        (1 (|= signal SIG_FIXED_PRIORITY) (= priority (Random 1 14)))))
    (BaseSetter self)
    (AddToEnd members (NewNode self self)))

  (method (doit)
    (= cel (& (+ cel 1) (- CELS 1)))
    (+= x dx)
    (+= y dy)
    (if (or (< x WEST) (> x EAST))
      (= dx (- dx)))
    (if (or (< y NORTH) (> y SOUTH))
      (= dy (- dy)))
    (BaseSetter self)
    (if (not (CanBeHere self members))
      (++ refusals)))

  ;;; Takes in what the kernel has worked out.
  (method (checksum)
    (return (+ (* nsLeft 3) (* nsTop 5) (* lsRight 7) (* brBottom 11) (* priority 13) cel signal))))

(procedure (main &tmp i first node sum)
#ifdef SCI_1_1
  (= curRoom Horizon)
#endif
  (= members (NewList))
  (for ((= i 0)) (< i ACTORS) ((++ i))
    ((Sprite new:) init: i))
  (= first (NodeValue (FirstNode members)))
  (DrawPic (pic court) STYLE_AT_ONCE)
  (Animate members FALSE)
  (for ((= i 0)) (< i ROUNDS) ((++ i))
    (if (and MIXED (not (mod i CYCLES_PER_REDRAW)))
      (first signal: (| (first signal?) SIG_REDRAW)))
    (Animate members TRUE))
  (= sum 0)
  (for ((= node (FirstNode members))) node ((= node (NextNode node)))
    (= sum (+ (* sum 31) ((NodeValue node) checksum:))))
  (Trace "%d %d" sum refusals))
