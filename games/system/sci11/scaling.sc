;;; The size of Views, and how it follows a room's depth.

(script# 0)

(define SMALLEST_PERCENT 2)
(define LARGEST_PERCENT 200)

;;; Gives a View the size that its `scalePercent` and its row call for.
(procedure (Rescale thing &tmp far near size)
  (cond
    ((!= (thing scalePercent?) BY_DEPTH) (= far (= near (ScaleOf (thing scalePercent?)))))
    (curRoom
      (= far (ScaleOf (curRoom farScale?)))
      (= near (ScaleOf (curRoom nearScale?))))
    (else (= far (= near FULL_SCALE))))
  (= size (if (== far near) far else (ScaleAtRow (thing y?) far near)))
  ; A base that grew on the way forward would wedge a walker where it had planned to pass.
  (thing
    scaledRow: (thing y?),
    isScaled: (or (!= far FULL_SCALE) (!= near FULL_SCALE)),
    baseScale: (Lesser far near),
    scaleSignal: (!= size FULL_SCALE),
    scaleX: size,
    scaleY: size))

(procedure (ScaleOf percent)
  (return (/ (* (Clamp percent SMALLEST_PERCENT LARGEST_PERCENT) 32) 25)))

(procedure (ScaleAtRow row far near &tmp back front)
  (= back (Greater (curRoom farY?) 0))
  (= front (curRoom nearY?))
  (return
    (cond
      ((>= row front) near)
      ((<= row back) far)
      (else (+ far (ShareOf (- near far) (- row back) (- front back)))))))

;;; SetNowSeen gives a cel's own size. This shrinks that rectangle towards the View's feet.
(procedure (ScaleNowSeen thing &tmp x y size)
  (= x (thing x?))
  (= y (+ (- (thing y?) (thing z?)) 1))
  (= size (thing scaleX?))
  (thing
    nsLeft: (+ x (ShareOf (- (thing nsLeft?) x) size FULL_SCALE)),
    nsTop: (+ y (ShareOf (- (thing nsTop?) y) size FULL_SCALE)),
    nsRight: (+ x (ShareOf (- (thing nsRight?) x) size FULL_SCALE)),
    nsBottom: (+ y (ShareOf (- (thing nsBottom?) y) size FULL_SCALE))))

;;; The first row from `row` down that is not all wall.
(procedure (BackOfFloor row)
  (while (and (< row SOUTH_EDGE)
              (== (OnControl CONTROL_PLANE 0 row PICTURE_WIDTH (+ row 1)) ON_WHITE))
    (++ row))
  (return row))
