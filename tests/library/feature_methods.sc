; Each method of Feature.

(instance well of Feature
  (properties x 30 y 40 nsLeft 10 nsTop 20 nsRight 50 nsBottom 40
    words '/well' look "Deep."))

(instance wall of Feature
  (properties nsRight 320 nsBottom 100))

(instance point of Feature)

(procedure (Covers x y)
  (return (well onMe: (point x: x, y: y, myself:))))

(procedure (main &tmp event)
  (DrawPic (pic stage) STYLE_AT_ONCE TRUE 0)
  (well init:, init:)
  (Trace "init: %d, cast %d" (features size?) (cast size?)) ; expect: init: 1, cast 0
  (Trace "onMe: %d %d" (Covers 10 20) (Covers 49 39)) ; expect: onMe: 1 1
  (Trace "onMe: %d %d %d %d" (Covers 9 20) (Covers 10 19) (Covers 50 39) (Covers 49 40))
  ; expect: onMe: 0 0 0 0
  (Trace "distanceTo: %d" (well distanceTo: (point x: 0, y: 0, myself:))) ; expect: distanceTo: 50
  (Trace "prominence: %d" (> (well prominence:) (wall prominence:))) ; expect: prominence: 1
  (= event (Event new:))
#ifdef SCI_0
  (Parse "look at the well" event)
  (Trace "handleEvent: %d" (well handleEvent: event)) ; sci0 expect: handleEvent: 0
  (Trace "saidMe: %d %d" (wall saidMe:) (well saidMe:)) ; sci0 expect: saidMe: 0 1
  (Trace "claimed: %d" (well handleEvent: event)) ; sci0 expect: claimed: 1
#endif
  (well describe:) ; message: Deep.
  (wall describe:) ; message: You see nothing special about it.
  (well dispose:)
  (Trace "dispose: %d" (features size?))) ; expect: dispose: 0

; input: wait 10
; input: key enter
; input: wait 10
; input: key enter
