;;; Movers that go through a row of points.

;;; setMotion: Path x y x y ... [caller]. Walks to each point in turn.
;;;
;;; Or give an instance an `at`, and start it with `setMotion: rounds [caller [intermediate]]`:
;;;
;;;   (local corners = [40 150  200 150  200 100  PATHEND])
;;;   (instance rounds of Path
;;;     (method (at n) (return [corners n])))
(class Path of MoveTo
  (properties
    intermediate 0 ; is cued at each point but the last
    value 0        ; the place of the next point's x among the numbers
    points 0)      ; a List of the numbers, if they were given as arguments

  ;;; Sets out for the first point.
  (method (init newClient arguments &tmp used)
    (= client newClient)
    (for ((= used 0)) (< (+ used 2) argc) ((+= used 2))
      (breakif (or (IsObject [arguments used]) (IsObject [arguments (+ used 1)])))
      (if (not points)
        (= points (List new:)))
      (points add: [arguments used] [arguments (+ used 1)]))
    (if (> argc (+ used 2))
      (= intermediate [arguments (+ used 1)]))
    (= value 0)
    (= x (client x?))
    (= y (client y?))
    (if (not (self atEnd:))
      (self next:))
    (super init: client x y (if (> argc (+ used 1)) [arguments used] else 0)))

  ;;; Returns number `n` of the row: x and y of each point, and then PATHEND.
  (method (at n)
    (return (if (and points (< n (points size?))) (points at: n) else PATHEND)))

  ;;; Makes the next point the goal.
  (method (next)
    (= x (self at: value))
    (= y (self at: (+ value 1)))
    (+= value 2))

  ;;; Whether no point is left.
  (method (atEnd)
    (return (or (== (self at: value) PATHEND) (== (self at: (+ value 1)) PATHEND))))

  ;;; Goes on to the next point with no pause, or ends.
  (method (moveDone)
    (if (self atEnd:)
      (super moveDone:)
    else
      (self next:, aim:)
      TAKE_STEP
      (Cue intermediate)))

  ;;; Leaves out the points that are left.
  (method (abandon)
    (super moveDone:))

  ;;; Frees the points too.
  (method (dispose)
    (if points
      (points dispose:)
      (= points 0))
    (super dispose:)))

;;; The same, but each point is an offset from the one before, and the first from the client.
(class RelPath of Path
  ;;; Moves the goal by the next offset.
  (method (next)
    (+= x (self at: value))
    (+= y (self at: (+ value 1)))
    (+= value 2)))
