;;; Movers that go on for ever, one straight leg after another.

;;; What Wander and Orbit share. Give a subclass a `nextLeg`.
(class EndlessMotion of Motion
  ;;; Sets `x` and `y` to the end of the next leg.
  (method (nextLeg))

  ;;; Starts the next leg, with no pause.
  (method (moveDone)
    (self nextLeg:, aim:)
    TAKE_STEP)

  ;;; Leaves this leg for the next.
  (method (giveUp)
    (self nextLeg:, aim:)))

;;; setMotion: Wander [distance]. Strolls about the picture at random.
(class Wander of EndlessMotion
  (properties
    distance 20) ; the most that a leg goes along each axis

  ;;; Starts the first leg.
  (method (init newClient newDistance)
    (= client newClient)
    (if (> argc 1)
      (= distance (Clamp (self numberOr: distance newDistance) 1 PICTURE_WIDTH)))
    (self refuseCaller: &rest, nextLeg:)
    (super init: client))

  ;;; Picks a point nearby.
  (method (nextLeg)
    (= x (Clamp (Near (client x?) distance) 0 (- PICTURE_WIDTH 1)))
    (= y (Clamp (Near (client y?) distance) 0 (- PICTURE_HEIGHT 1))))

  ;;; Tries another way.
  (method (moveBlocked)
    (self giveUp:)))

;;; Returns a random number within `reach` of `middle`. Random itself has no negative numbers.
(procedure (Near middle reach)
  (return (+ (- middle reach) (Random 0 (* 2 reach)))))

;;; setMotion: Orbit [centerObj [radius [xTilt [yTilt [angleStep [winding [curAngle]]]]]]].
;;; Walks round something, which may itself move.
(class Orbit of EndlessMotion
  (properties
    centerObj 0  ; any object with `x` and `y`; 0 is the middle of the picture
    radius 50    ; in pixels
    xTilt 0      ; degrees by which the circle is turned edge-on, which makes it narrower
    yTilt 0      ; the same, which makes it flatter: 60 lays it on a floor
    angleStep 10 ; the degrees that a leg covers
    winding 1    ; 1 is clockwise, and -1 the other way
    curAngle 0)  ; where this leg ends, in degrees clockwise from the top

  ;;; Sets out for the point at `curAngle`.
  (method (init newClient centre newRadius newXTilt newYTilt step newWinding angle)
    (= client newClient)
    (if (> argc 1) (= centerObj centre))
    (if (> argc 2) (= radius (self numberOr: radius newRadius)))
    (if (> argc 3) (= xTilt (self numberOr: xTilt newXTilt)))
    (if (> argc 4) (= yTilt (self numberOr: yTilt newYTilt)))
    (if (> argc 5) (= angleStep (self numberOr: angleStep step)))
    (if (> argc 6) (= winding (self numberOr: winding newWinding)))
    (if (> argc 7) (= curAngle (self numberOr: curAngle angle)))
    (self refuseCaller: &rest, locate:)
    (super init: client))

  ;;; Goes on round the circle.
  (method (nextLeg)
    (= curAngle (mod (+ curAngle (* winding angleStep) 360) 360))
    (self locate:))

  ;;; Sets `x` and `y` to the point at `curAngle`.
  (method (locate)
    (= x (if (IsObject centerObj) (centerObj x?) else (/ PICTURE_WIDTH 2)))
    (= y (if (IsObject centerObj) (centerObj y?) else (/ PICTURE_HEIGHT 2)))
    (+= x (SinMult curAngle (CosMult xTilt radius)))
    (-= y (CosMult curAngle (CosMult yTilt radius)))))
