; target = "sci11"
; Sizes follow the room's depth, and so do steps. The block is 10 by 8.

(instance slope of Room
  (properties picture -1 hasEgo FALSE farScale 50 farY 100 nearY 180))

(instance walker of Actor
  (properties view (view block) x 100 y 180 xStep 8))

(instance crate of View
  (properties view (view block) x 200 y 100))

(procedure (Tell thing)
  (Animate (cast elements?) FALSE)
  (Trace "%d by %d, on a base of %d" (- (thing nsRight?) (thing nsLeft?))
    (- (thing nsBottom?) (thing nsTop?)) (- (thing brRight?) (thing brLeft?))))

(procedure (TimeWalk how row &tmp cycles)
  (walker posn: 20 row, setMotion: how 100 row)
  (for ((= cycles 0)) (!= (walker x?) 100) ((++ cycles))
    (Animate (cast elements?) TRUE))
  (Trace "%d cycles" cycles))

(procedure (main)
  (DrawPic (pic stage) STYLE_AT_ONCE TRUE 0)
  (= curRoom slope)
  (walker init:)
  (crate init:)
  (Tell walker) ; expect: 10 by 8, on a base of 5
  (Tell (walker posn: 100 140, myself:)) ; expect: 7 by 6, on a base of 5
  (Tell (walker posn: 100 90, myself:)) ; expect: 5 by 4, on a base of 5

  ; Only an Actor follows the room by itself.
  (Tell crate) ; expect: 10 by 8, on a base of 10
  (Tell (crate setScale: BY_DEPTH, myself:)) ; expect: 5 by 4, on a base of 5
  (Tell (crate setScale: 200, myself:)) ; expect: 20 by 16, on a base of 19
  (crate dispose:)

  (TimeWalk MoveTo 180) ; expect: 10 cycles
  (TimeWalk MoveTo 100) ; expect: 20 cycles
  (TimeWalk Route 180) ; expect: 10 cycles
  (TimeWalk Route 100) ; expect: 20 cycles

  ; It grows as it comes forward.
  (walker setMotion: MoveTo 100 185)
  (while (walker mover?)
    (Animate (cast elements?) TRUE))
  (Tell walker) ; expect: 10 by 8, on a base of 5
  )
