;;; Random walks with random steps and refusals, and every angle. ScummVM gives the same lines.
; target = "sci11"

(local sum)

(class Walker of Object
  (properties x 0 y 0 xStep 0 yStep 0 moveSpeed 0 signal 0 scribble 0)

  (method (cantBeHere)
    (++ scribble)
    (return (not (Random 0 5)))))

(class Line of Object
  (properties client 0 x 0 y 0 dx 0 dy 0 b-moveCnt 0 b-i1 0 b-i2 0 b-di 0 b-xAxis 0 b-incr 0
    xLast 0 yLast 0 arrivals 0)

  (method (moveDone)
    (++ arrivals))

  (method (mixIn)
    (Mix dx dy b-moveCnt b-i1 b-i2 b-di b-xAxis b-incr xLast yLast arrivals)
    (Mix (client x?) (client y?) (client signal?) (client scribble?))))

(procedure (Mix numbers &tmp position)
  (for ((= position 0)) (< position argc) ((++ position))
    (= sum (+ (* sum 31) [numbers position]))))

(procedure (main &tmp walk step reach across down)
  (for ((= walk 1)) (<= walk 1000) ((++ walk))
    (= reach (if (& walk 1) 300 else 8))
    (Walker x: (Random 0 reach), y: (Random 0 reach), signal: 0,
      xStep: (Random 1 9), yStep: (Random 1 6), moveSpeed: (/ (Random 0 5) 4))
    (Line client: Walker, x: (Random 0 reach), y: (Random 0 reach))
    (InitBresen Line (+ 1 (/ (Random 0 5) 4)))
    (for ((= step 0)) (< step 30) ((++ step))
      (Line mixIn:)
      (DoBresen Line))
    (if (not (mod walk 250))
      (Trace "%x %d" sum (Line arrivals?))))
  (for ((= across -120)) (<= across 120) ((++ across))
    (for ((= down -120)) (<= down 120) ((++ down))
      (Mix (GetAngle 7 9 (+ 7 across) (+ 9 down)))))
  (Trace "%x %d %d" sum (GetAngle 0 0 30 -10) (GetAngle 0 0 -1 -300)))

; expect warning: ScummVM gives the name `cantBeHere` a meaning of its own
; expect: a269 4339
; expect: ce15 8586
; expect: e0e4 13028
; expect: 2ecd 17296
; expect: cfd3 72 0
