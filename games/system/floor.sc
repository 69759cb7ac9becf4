;;; Where an Actor may stand, without moving it there.

(define MAX_OBSTACLES 24)
; Of more obstacles than that, those within this distance come first.
(define NEARBY 48)

(local
  ; The places where the walker's x and y may not be, with all four sides included.
  [lefts MAX_OBSTACLES]
  [tops MAX_OBSTACLES]
  [rights MAX_OBSTACLES]
  [bottoms MAX_OBSTACLES])

;;; The floor as one walker finds it now. Route uses the class itself.
(class Floor of Object
  (properties
    illegalBits 0
    xStep 1
    yStep 1
    brLeft 0   ; the walker's base, measured from its x and y
    brTop 0
    brRight 0
    brBottom 0
    left 0     ; the limits of its x and y, with all four sides included
    top 0
    right 0
    bottom 0
    size 0     ; how many obstacles there are besides the walls
    x 0        ; where `reach:` or `nearest:` ended
    y 0
    gap 0)     ; how far `nearest:` is from its point

  ;;; Takes a base that holds the walker's in every cel of loops `from` to `to`.
  (method (measure walker from to &tmp oldLoop oldCel i j)
    (= oldLoop (walker loop?))
    (= oldCel (walker cel?))
    (= brLeft (= brTop PICTURE_WIDTH))
    (= brRight (= brBottom (- PICTURE_WIDTH)))
    (for ((= i from)) (<= i to) ((++ i))
      (for ((= j (walker loop: i, lastCel:))) (>= j 0) ((-- j))
        (walker cel: j, setBase:)
        (= brLeft (Lesser brLeft (- (walker brLeft?) (walker x?))))
        (= brTop (Lesser brTop (- (walker brTop?) (walker y?))))
        (= brRight (Greater brRight (- (walker brRight?) (walker x?))))
        (= brBottom (Greater brBottom (- (walker brBottom?) (walker y?))))))
    (walker loop: oldLoop, cel: oldCel, setBase:)
    (return (- brRight brLeft)))

  ;;; Notes what is in the way of a walk to a goal. Actors on the move count only if `withMovers`.
  (method (survey walker toX toY withMovers)
    (= illegalBits (walker illegalBits?))
    (= xStep (Greater (walker xStep?) 1))
    (= yStep (Greater (walker yStep?) 1))
#ifdef SCI_1_1
    ; His steps change on the way, so every pixel of it must be clear.
    (if (walker isScaled?)
      (= xStep (= yStep 1)))
#endif
    (= size (= left (= top 0)))
    (= right (- PICTURE_WIDTH 1))
    (= bottom (- PICTURE_HEIGHT 1))
    (if (and curRoom (or (== walker ego) (not (& (walker signal?) SIG_IGNORES_HORIZON))))
      (= top (curRoom horizon?)))
    (if (and curRoom (== walker ego))
      (self avoidExits: toX toY))
    (if roomBlocks
      (self avoidBlocks: walker))
    (if (or (walker solid?) (not (& (walker signal?) SIG_IGNORES_ACTORS)))
      (self avoidCast: walker TRUE withMovers, avoidCast: walker FALSE FALSE))
    (if (& illegalBits ON_WHITE)
      (self avoidPicViews:)))

  ;;; Ego must not leave the room on his way to somewhere else.
  (method (avoidExits toX toY &tmp part node zone)
    (= left (+ WEST_EDGE (and (curRoom roomBeyond: WEST) (> toX WEST_EDGE))))
    (= right (- EAST_EDGE (and (curRoom roomBeyond: EAST) (< toX EAST_EDGE))))
    (= bottom (- SOUTH_EDGE (and (curRoom roomBeyond: SOUTH) (< toY SOUTH_EDGE))))
    (+= top (and (curRoom roomBeyond: NORTH) (> toY top)))
    (for ((= part (Layout size?))) part ((-- part))
      (if (== ((Layout read: part) kind?) PART_EXIT)
        (self avoidExit: Layout toX toY)))
    (for ((= node (if zones (zones first:) else 0))) node ((= node (NextNode node)))
      (if (and ((= zone (NodeValue node)) isKindOf: Exit) (not (zone part?)))
        (self avoidExit: zone toX toY))))

  (method (avoidExit way toX toY)
    (if (and (self avoid: (- (way nsLeft?) 1) (- (way nsTop?) 1) (way nsRight?) (way nsBottom?))
             (or (IsInObstacle (- size 1) toX toY) (IsInObstacle (- size 1) (ego x?) (ego y?))))
      (-- size)))

  (method (avoidBlocks walker &tmp node block)
    (for ((= node (roomBlocks first:))) node ((= node (NextNode node)))
      (= block (NodeValue node))
      (cond
        ((or (not (block active?)) (and (block client?) (!= (block client?) walker))))
        ((block isKindOf: Cage)
          (= left (Greater left (- (block left?) brLeft)))
          (= top (Greater top (- (block top?) brTop)))
          (= right (Lesser right (- (block right?) brRight)))
          (= bottom (Lesser bottom (- (block bottom?) brBottom))))
        (else (self avoidGround: (block left?) (block top?) (block right?) (block bottom?))))))

  (method (avoidCast walker isNear withMovers &tmp node other)
    (for ((= node (cast first:))) (and node (< size MAX_OBSTACLES)) ((= node (NextNode node)))
      (= other (NodeValue node))
      (if (and (!= other walker)
               (not (& (other signal?) SIG_HIDE))
               (or (other solid?) (not (& (other signal?) SIG_IGNORES_ACTORS)))
               (== isNear (<= (walker distanceTo: other) NEARBY))
               (or withMovers (not (other understands: #mover)) (not (other mover?))))
        (self avoidBase: other))))

  ;;; Their bases are walls already, but walls that the build knew nothing of.
  (method (avoidPicViews &tmp node other)
    (for ((= node (addToPics first:))) node ((= node (NextNode node)))
      (= other (NodeValue node))
      (if (not (or (& (other signal?) SIG_IGNORES_ACTORS) (== (other brTop?) UNSET)))
        (self avoidBase: other))))

  (method (avoidBase other)
    (self avoidGround: (other brLeft?) (other brTop?) (other brRight?) (other brBottom?)))

  ;;; Keeps the base off a rectangle, whose right and bottom lie just outside.
  (method (avoidGround l t r b)
    (self avoid: (+ (- l brRight) 1) (+ (- t brBottom) 1) (- (- r brLeft) 1) (- (- b brTop) 1)))

  ;;; Returns whether there was room to note it.
  (method (avoid l t r b)
    (if (== size MAX_OBSTACLES)
      (return FALSE))
    (= [lefts size] l)
    (= [tops size] t)
    (= [rights size] r)
    (= [bottoms size] b)
    (++ size)
    (return TRUE))

  ;;; Sets x and y to the place just off a corner of an obstacle. A way is 1 for right, plus 2
  ;;; for down.
  (method (offObstacle i way)
    (= x (if (& way 1) (+ [rights i] 1) else (- [lefts i] 1)))
    (= y (if (& way 2) (+ [bottoms i] 1) else (- [tops i] 1))))

  ;;; The same for a corner of a wall.
  (method (offWall atX atY way)
    (= x (if (& way 1) (- (+ atX 1) brLeft) else (- atX brRight)))
    (= y (if (& way 2) (- (+ atY 1) brTop) else (- atY brBottom))))

  (method (isOpen atX atY)
    (return (and (<= left atX right) (<= top atY bottom) (self isClear: atX atY atX atY))))

  ;;; Whether the walker may stand everywhere in a box, with all four sides included.
  (method (isClear l t r b &tmp i)
    (for ((= i 0)) (< i size) ((++ i))
      (if (and (<= t [bottoms i]) (>= b [tops i]) (<= l [rights i]) (>= r [lefts i]))
        (return FALSE)))
    (return
      (not (& illegalBits
        (OnControl CONTROL_PLANE (+ l brLeft) (+ t brTop) (+ r brRight) (+ b brBottom))))))

  ;;; Whether the walker gets from one place to another in a straight line, stepping as Route does.
  ;;; It tests as many steps at once as it can.
  (method (reach fromX fromY toX toY &tmp wayX wayY steps done stride next atX atY)
    (= wayX (- toX (= x fromX)))
    (= wayY (- toY (= y fromY)))
    (= steps (StepsFor wayX wayY xStep yStep))
    (= stride 8)
    (for ((= done 0)) (< done steps) ()
      (if (> (= next (+ done stride)) steps)
        (= next steps))
      (= atX (+ fromX (ShareOf wayX next steps)))
      (= atY (+ fromY (ShareOf wayY next steps)))
      (= stride (- next done))
      (cond
        ((if (== stride 1)
            (self isClear: atX atY atX atY)
          else
            (self isClear:
              (if (< x atX) x else atX) (if (< y atY) y else atY)
              (if (< x atX) atX else x) (if (< y atY) atY else y)))
          (*= stride 2))
        ((> stride 1)
          (/= stride 2)
          (continue))
        ((== next steps) (return FALSE))
        ((> (Abs wayX) (Abs wayY))
          (if (not (or (self isOpen: atX (++ atY)) (self isOpen: atX (-= atY 2))))
            (return FALSE)))
        ((not (or (self isOpen: (++ atX) atY) (self isOpen: (-= atX 2) atY)))
          (return FALSE)))
      (= x atX)
      (= y atY)
      (= done next))
    (return TRUE))

  ;;; Sets x and y to the nearest place where the walker may stand. Returns whether there is one.
  (method (nearest toX toY)
    (= gap $7fff)
    (if (and (<= left right) (<= top bottom))
      (self searchBox: left top right bottom toX toY))
    (return (!= gap $7fff)))

  (method (searchBox l t r b toX toY &tmp atX atY distance middle)
    (= atX (Clamp toX l r))
    (= atY (Clamp toY t b))
    (= distance (FineDistance atX atY toX toY))
    (cond
      ((>= distance gap))
      ((self isClear: atX atY atX atY)
        (= x atX)
        (= y atY)
        (= gap distance))
      ((self isClosed: l t r b))
      ; Bases are wide and shallow, and so are the boxes that they can rule out.
      ((> (- r l) (* 4 (- b t)))
        (= middle (/ (+ l r) 2))
        (if (<= toX middle)
          (self searchBox: l t middle b toX toY, searchBox: (+ middle 1) t r b toX toY)
        else
          (self searchBox: (+ middle 1) t r b toX toY, searchBox: l t middle b toX toY)))
      ((<= toY (= middle (/ (+ t b) 2)))
        (self searchBox: l t r middle toX toY, searchBox: l (+ middle 1) r b toX toY))
      (else
        (self searchBox: l (+ middle 1) r b toX toY, searchBox: l t r middle toX toY))))

  ;;; Whether it is plain that the walker may stand nowhere in a box.
  (method (isClosed l t r b &tmp colours)
    ; With its sides swapped, the box gives the ground that every base in it covers.
    (if (and (< (- r l) (- brRight brLeft)) (< (- b t) (- brBottom brTop)))
      (return (or (and (== l r) (== t b)) (not (self isClear: r b l t)))))
    (= colours (OnControl CONTROL_PLANE l t (+ r 1) (+ b 1)))
    (return (or (and (== l r) (== t b)) (== colours (& colours illegalBits))))))

(procedure (IsInObstacle i atX atY)
  (return (and (<= [lefts i] atX [rights i]) (<= [tops i] atY [bottoms i]))))

;;; The number of steps in a straight walk.
(procedure (StepsFor wayX wayY xStep yStep)
  (return (Greater (/ (+ (Abs wayX) xStep -1) xStep) (/ (+ (Abs wayY) yStep -1) yStep))))

;;; `whole` times `part` over `parts`, rounded. Where the product might not fit in a word, it is
;;; taken in sixteenths.
(procedure (ShareOf whole part parts &tmp coarse)
  (if (<= part 44)
    (return (/ (+ (* whole part) (/ parts (if (< whole 0) -2 else 2))) parts)))
  (if (< whole 0)
    (return (- (ShareOf (- whole) part parts))))
  (= coarse (* whole (>> part 4)))
  (return
    (+ (* 16 (/ coarse parts))
       (/ (+ (* 16 (mod coarse parts)) (* whole (& part 15)) (>> parts 1)) parts))))

(procedure (FineDistance fromX fromY toX toY)
  (return (GetDistance 0 0 (* FINE_PARTS (- toX fromX)) (* FINE_PARTS (- toY fromY)))))

(procedure (Lesser a b)
  (return (if (< a b) a else b)))

(procedure (Greater a b)
  (return (if (> a b) a else b)))
