;;; Walking round obstacles.

; How often it looks for another way when someone steps into this one, and the steps between.
(define MAX_SETBACKS 6)
(define PATIENCE 2)
; The steps for which a walker who had no room to face his way keeps sideways, so as not to flicker.
(define SIDLING_STEPS 5)
; How far outside the picture a goal may lie.
(define OFFSTAGE 200)

;;; setMotion: Route x y [caller]. Takes the shortest way round walls and solid Views. If the goal
;;; cannot be reached it ends as near to it as it can, and `isBlocked:` says so. The caller is
;;; always cued.
(class Route of Motion
  (properties
    elements 0   ; a kernel list with the x and y of each turn to come, or 0 until the way is found
    fromX 0      ; where the straight stretch that it is on began
    fromY 0      ; likewise
    wayX 0       ; how far that stretch leads
    wayY 0       ; likewise
    steps 0      ; how many it takes
    stepsDone 0  ; those taken so far
    stride 1     ; how many are taken at once: a scaled walker's are single pixels
    strides 0    ; how many cycles the stretch takes at full size
    carry 0      ; the sixteenths of a step that the last stride left over
    narrowLoop 0 ; the client's loop with the narrowest base
    sidling 0    ; the steps for which it keeps to that loop
    setbacks 0)  ; how often it has had to look for another way

  ;;; Takes the arguments of `setMotion:`.
  (method (init newClient)
    (= setbacks 0)
    (super init: newClient &rest))

  ;;; The way is found at the next step, when everything is in its place.
  (method (aim)
    (if elements
      (DisposeList elements))
    (= elements (= steps (= stepsDone (= sidling 0)))))

  ;;; Takes a step, waits, or looks for another way.
  (method (doit)
    (if (not elements)
      (self findWay:))
    (while (and (== stepsDone steps) (not (EmptyList elements)))
      (self startStretch:))
    (cond
      ((== stepsDone steps) (self moveDone:))
      ((<= (++ b-moveCnt) (client moveSpeed?)))
      ((self step:) (= b-moveCnt 0))
      ((<= b-moveCnt (+ (client moveSpeed?) PATIENCE)))
      ((<= (++ setbacks) MAX_SETBACKS)
        (= b-moveCnt 0)
        (self aim:))
      (else (self moveDone:))))

  ;;; Cues the caller. Short of the goal, the client counts as blocked.
  (method (moveDone)
    (if (or (!= x (client x?)) (!= y (client y?)))
      (client signal: (| (client signal?) SIG_BLOCKED)))
    (super moveDone:))

  ;;; Frees the way too.
  (method (dispose)
    (self aim:)
    (super dispose:))

  ; The methods below are the library's own.

  ;;; Looks for a way with room to turn, and failing that for one to edge along.
  (method (findWay &tmp first last i narrowest width widest short)
    (= first (= last (client loop?)))
    (if (not (& (client signal?) SIG_FIXED_LOOP))
      (= first 0)
      (= last (Lesser (- (NumLoops client) 1) 3)))
    (= narrowest $7fff)
    (for ((= i first)) (<= i last) ((++ i))
      (if (< (= width (Floor measure: client i i)) narrowest)
        (= narrowest width)
        (= narrowLoop i)))
    (if (not (client canBeHere:))
      (client loop: narrowLoop, findPosn:))
    (= widest (Floor measure: client first last))
    (= short (self search:))
    (= elements (Wayfinder turns:))
    (if (and short (< narrowest widest))
      (Floor measure: client narrowLoop narrowLoop)
      (= i (self search:))
      (if (or (not i) (< (+ i (FineDistance 0 0 (- widest narrowest) 0)) short))
        (DisposeList elements)
        (= elements (Wayfinder turns:)))))

  ;;; Has Wayfinder look for a way, and returns its answer.
  (method (search &tmp toX toY)
    (= toX (Clamp x (- OFFSTAGE) (+ PICTURE_WIDTH OFFSTAGE)))
    (= toY (Clamp y (- OFFSTAGE) (+ PICTURE_HEIGHT OFFSTAGE)))
    (Floor survey: client toX toY setbacks)
    (return (Wayfinder doit: (client x?) (client y?) toX toY)))

  ;;; Sets out for the next turn.
  (method (startStretch)
    (= wayX (- (self takeNumber:) (= fromX (client x?))))
    (= wayY (- (self takeNumber:) (= fromY (client y?))))
    (= steps (StepsFor wayX wayY (Greater (client xStep?) 1) (Greater (client yStep?) 1)))
    (= strides steps)
#ifdef SCI_1_1
    (if (client isScaled?)
      (= steps (StepsFor wayX wayY 1 1)))
#endif
    (= stepsDone 0))

  ;;; Takes the first number out of `elements`, and returns it.
  (method (takeNumber &tmp number)
    (= number (NodeValue (FirstNode elements)))
    (DeleteKey elements 0)
    (return number))

  ;;; Returns whether it could take the next step.
  (method (step &tmp oldX oldY oldLoop)
    (= oldX (client x?))
    (= oldY (client y?))
    (= oldLoop (client loop?))
#ifdef SCI_1_1
    (= stride 1)
    (if (client isScaled?)
      (+= carry (ShareOf (ShareOf 16 steps strides) (client scaleX?) FULL_SCALE))
      (= stride (Clamp (>> carry 4) 1 (- steps stepsDone)))
      (&= carry 15))
#endif
    (cond
      ((> sidling 1))
      ; A mere shuffle round a corner is not worth turning for.
      ((and (< strides 2) (not (EmptyList elements))))
      ((or sidling (not stepsDone)) (client setHeading: (GetAngle 0 0 wayX wayY))))
    (if sidling
      (-- sidling))
    (if (not (self tryStep:))
      (client loop: narrowLoop)
      (= sidling SIDLING_STEPS)
      (if (not (self tryStep:))
        (= sidling 1)
        (client x: oldX, y: oldY, loop: oldLoop, setBase:)
        (return FALSE)))
    (+= stepsDone stride)
    (return TRUE))

  ;;; Along a slanting wall, a step may give way by a pixel. Floor's `reach:` counts on that.
  (method (tryStep &tmp atX atY across)
    (= atX (+ fromX (ShareOf wayX (+ stepsDone stride) steps)))
    (= atY (+ fromY (ShareOf wayY (+ stepsDone stride) steps)))
    (= across (<= (Abs wayX) (Abs wayY)))
    (return
      (or (client x: atX, y: atY, canBeHere:)
          (and (< (+ stepsDone stride) steps)
               (or (client x: (+ atX across), y: (+ atY (not across)), canBeHere:)
                   (client x: (- atX across), y: (- atY (not across)), canBeHere:)))))))
