; target = "sci11"

(enum TOTAL NEAREST BARRED CONTAINED)
(enum KEYBOARD SHORTEST)
(define PEEK 5)
(define END $7777)

(class Shape of Object
  (properties type 0 size 0 points 0))

(local
  obstacles
  box = [100 60 200 60 200 120 100 120]
  wedge = [150 110 260 100 240 170]
  wall = [140 0 160 0 160 150 140 150]
  ground = [10 50 310 40 300 180 170 130 20 185]
  outline = [80 100 130 100 130 140 80 140 END END]
  [scatter 48])

(procedure (main &tmp type)
  (place CONTAINED 5 @ground)
  (Trace "%d %d %d" (holds 100 100) (holds 10 50) (holds 170 131))
  (way "within" 30 180 295 175 SHORTEST)
  (way "out of it" 100 100 170 180 SHORTEST)
  (way "from afar" 170 180 0 0 SHORTEST)
  (for ((= type TOTAL)) (< type CONTAINED) ((++ type))
    (place type 4 @box)
    (Trace "type %d" type)
    (way "round" 50 90 250 90 SHORTEST)
    (way "into" 50 90 190 100 SHORTEST)
    (way "out" 110 100 250 90 SHORTEST)
    (way "by key" 50 80 250 100 KEYBOARD))
  (place BARRED 4 @wall)
  (way "not by the border" 100 10 200 10 SHORTEST)
  (way "nowhere" 5 5 5 5 SHORTEST)
  (place BARRED 4 @box)
  (add BARRED 3 @wedge)
  (add BARRED 4 @wall)
  (show "merged" (MergePoly @outline obstacles 3))
  (place BARRED 3 @wedge)
  (show "apart" (MergePoly @outline obstacles 1))
  (Trace "type %d" ((NodeValue (FirstNode obstacles)) type?))
  (Trace "400 ways among random triangles: %x" (roam)))

(procedure (place)
  (= obstacles (NewList))
  (add &rest))

(procedure (add type size points &tmp shape)
  ((= shape (Shape new:)) type: type, size: size, points: points)
  (AddToEnd obstacles (NewNode shape shape)))

(procedure (holds x y)
  (return (AvoidPath x y (NodeValue (FirstNode obstacles)))))

(procedure (way what x y toX toY steering)
  (show what (AvoidPath x y toX toY obstacles 0 steering)))

(procedure (show what points &tmp [line 100] [pair 8])
  (StrCpy @line what)
  (for () (!= (Memory PEEK points) END) ((+= points 4))
    (StrCat @line (Format @pair " %d,%d" (Memory PEEK points) (Memory PEEK (+ points 2)))))
  (Trace "%s" @line))

;;; A checksum of every point.
(procedure (roam &tmp sum floors i x y points)
  (= sum 0)
  (for ((= floors 0)) (< floors 20) ((++ floors))
    (place CONTAINED 5 @ground)
    (for ((= i 0)) (< i 48) ((+= i 6))
      (= [scatter i] (= x (Random 0 260)))
      (= [scatter (+ i 1)] (= y (Random 30 150)))
      (= [scatter (+ i 2)] (+ x (Random 20 59)))
      (= [scatter (+ i 3)] (+ y (Random 0 15)))
      (= [scatter (+ i 4)] (+ x (Random 0 30)))
      (= [scatter (+ i 5)] (+ y (Random 25 39)))
      (add (Random TOTAL BARRED) 3 @[scatter i]))
    (for ((= i 0)) (< i 20) ((++ i))
      (= points
        (AvoidPath (Random 0 319) (Random 0 189) (Random 0 319) (Random 0 189) obstacles 0 (Random 0 2)))
      (for () (!= (Memory PEEK points) END) ((+= points 2))
        (= sum (+ (* 31 sum) (Memory PEEK points))))))
  (return sum))

; expect: 1 1 0
; expect: within 30,180 170,130 295,175
; expect: out of it 100,100 153,135
; expect: from afar 170,180 0,0
; expect: type 0
; expect: round 50,90 100,60 200,60 250,90
; expect: into 50,90 190,100
; expect: out 110,100 250,90
; expect: by key 50,80 250,100
; expect: type 1
; expect: round 50,90 100,60 200,60 250,90
; expect: into 50,90 100,120 200,120 200,100 190,100
; expect: out 110,100 100,100 100,120 200,120 250,90
; expect: by key 50,80 100,85 100,120 200,120 250,100
; expect: type 2
; expect: round 50,90 100,60 200,60 250,90
; expect: into 50,90 100,120 200,120 200,100
; expect: out 110,100 100,100 100,120 200,120 250,90
; expect: by key 50,80 100,85 100,120 200,120 250,100
; expect: not by the border 100,10 140,150 160,150 200,10
; expect: nowhere 5,5 5,5
; expect: merged 80,100 100,100 100,60 140,60 140,0 160,0 160,60 200,60 200,105 260,100 240,170 165,120 160,120 160,150 140,150 140,120 130,120 130,140 80,140
; expect: apart 80,100 130,100 130,140 80,140
; expect: type 2
; expect: 400 ways among random triangles: 157b
