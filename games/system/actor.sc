;;; Props that move.

(script# 0)

;;; A Prop that can move about, and that walls and other things' bases can block.
(class Actor of Prop
  (properties
    xStep 3              ; the longest step across; `yStep` is the longest up or down
    moveSpeed 0          ; cycles that it waits between steps
    heading 0            ; degrees clockwise from up
#ifdef SCI_1_1
    scalePercent BY_DEPTH ; its size follows the room's `farScale`
#endif
    illegalBits ON_WHITE ; the control colours that it keeps off
    standView -1         ; StopWalk shows this at rest, in the place of `walkView`
    walkView -1          ; by default, the view that it first joins the cast with
    xLast 0              ; where it was before this cycle
    yLast 0              ; likewise
    mover 0              ; the Motion that `setMotion:` has started, or 0
    avoider 0            ; is sent `doit:` in the mover's place
    baseSetter 0         ; a Code that sets the base, given the actor
    looper 0             ; a Code that picks the loop, given the actor and the heading
    viewer 0)            ; a Code that is given the actor every cycle

  ;;; Returns a copy with no mover or avoider.
  (method (new)
    (return ((super new:) mover: 0, avoider: 0, myself:)))

  ;;; Joins the cast, standing still.
  (method (init)
    (= xLast x)
    (= yLast y)
    (if (and (== walkView -1) (!= view standView))
      (= walkView view))
    (super init:)
    (if (and (!= standView -1) (not cycler))
      (self setCycle: StopWalk)))

  ;;; Runs the script and then, unless the Actor is stopped, the viewer, mover and cycler.
  (method (doit)
    (if (and script (not (& signal SIG_DELETE)))
      (script doit:))
    (= xLast x)
    (= yLast y)
    (if (and (& signal SIG_AT_REST) (not (self isStarting:)))
      (return))
    ; Once the kernel has started it again, the kernel can test its base.
    (if (and solid (not (& signal SIG_STOPPED)))
      (self leaveSolids:))
    (if viewer
      (viewer doit: self))
    (if mover
      (&= signal (~ SIG_BLOCKED)))
    (cond
      (avoider (avoider doit:))
      (mover (mover doit:))
      (else (self catchUp:)))
    (if (and mover (& signal SIG_BLOCKED) (not avoider))
      (mover moveBlocked:))
#ifdef SCI_1_1
    (if (and isScaled (!= y scaledRow))
      (Rescale self))
#endif
    (if (and cycler (not (& signal SIG_FIXED_CEL)))
      (cycler doit:)))

  ;;; A move in progress goes on from the new place.
  (method (posn newX newY)
    (super posn: newX newY &rest)
    (= xLast x)
    (= yLast y)
    (if mover
      (mover aim:)))

  ;;; setMotion: mover [arguments]. Takes a class or an instance, or 0 to stand still.
  ;;; A move that is cut short cues no one.
  (method (setMotion newMover)
    (if mover
      (GiveUpOn mover)
      (mover dispose:))
    (&= signal (~ SIG_BLOCKED))
    (if newMover
      (newMover mustBeAMover:)
      (self startUpd:)
      (if (and (== view standView) (!= walkView -1))
        (= view walkView))
      (if (and avoider (avoider understands: #reset))
        (avoider reset:))
      (= mover (Instantiate newMover))
      (mover init: self &rest)
      (if (and mover (not inCast))
        (GiveUpOn mover))))

  ;;; setAvoider: avoider [arguments]. Takes a class or an instance, or 0 for none.
  (method (setAvoider newAvoider)
    (if avoider
      (avoider dispose:))
    (= avoider (if newAvoider (Instantiate newAvoider) else 0))
    (if avoider
      (avoider init: self &rest)))

  ;;; Sets the longest step across, and up or down. A move in progress takes them up.
  (method (setStep newXStep newYStep)
    (= xStep newXStep)
    (= yStep newYStep)
    (self posn: x y))

  ;;; Turns to a heading. Loops 0 to 3 face right, left, down and up.
  (method (setHeading newHeading)
    (= heading newHeading)
    (cond
      ((& signal SIG_FIXED_LOOP))
      (looper (looper doit: self heading))
      (else (DirLoop self heading)))
    (self forceUpd:))

  ;;; Lets it go above the room's horizon, or with FALSE stops it again.
  (method (ignoreHorizon ignore)
    (if (or (not argc) ignore)
      (|= signal SIG_IGNORES_HORIZON)
    else
      (&= signal (~ SIG_IGNORES_HORIZON))))

  ;;; Keeps it off these control colours as well: (guard observeControl: (| ON_RED ON_BLUE))
  (method (observeControl colours)
    (|= illegalBits colours))

  ;;; Lets it onto these control colours.
  (method (ignoreControl colours)
    (&= illegalBits (~ colours)))

  ;;; Whether it stayed where it was in this cycle.
  (method (isStopped)
    (return (and (== x xLast) (== y yLast))))

  ;;; Whether it tried to step in this cycle, and could not.
  (method (isBlocked)
    (return (!= (& signal SIG_BLOCKED) 0)))

  ;;; Brings the base to where it is, by `baseSetter` if it has one.
  (method (setBase)
    (if baseSetter
      (baseSetter doit: self)
    else
      (super setBase:)))

  ;;; Whether it may stand where it is. The kernel asks after each step, and undoes a refused one.
  (method (canBeHere)
    (if baseSetter
      (baseSetter doit: self)
    else
      (super setBase:))
    (return
      (and (or (& signal SIG_IGNORES_HORIZON) (not curRoom) (>= y (curRoom horizon?)))
           (or (not roomBlocks) (roomBlocks allTrue: #allows self))
           (if (solids size?)
             (self isClearOfAll:)
           else
             (CanBeHere self (cast elements?))))))

  ;;; The longer test for a room with stopped Views, of which this Actor may be one.
  (method (isClearOfAll &tmp clear)
    (if solid
      (&= signal (~ SIG_IGNORES_ACTORS)))
    (= clear
      (and (CanBeHere self (cast elements?))
           (or (& signal (| SIG_IGNORES_ACTORS SIG_HIDDEN)) (self isClearOfSolids:))))
    (if solid
      (|= signal SIG_IGNORES_ACTORS))
    (return clear))

  ;;; Whether its base is apart from those of the stopped Views.
  (method (isClearOfSolids &tmp node other)
    (for ((= node (solids first:))) node ((= node (NextNode node)))
      (= other (NodeValue node))
      ; Bases are shallow, so the rows rule out most of them.
      (if (and (< (other brTop?) brBottom) (> (other brBottom?) brTop)
               (not (self check: other))
               (not (& (other signal?) SIG_HIDE))
               (!= other self))
        (return FALSE)))
    (return TRUE))

  ;;; Moves to the nearest place in one of eight directions where it may stand, if it may not
  ;;; stand where it is. Returns whether there is such a place.
  (method (findPosn &tmp homeX homeY reach direction)
    (if (self canBeHere:)
      (return TRUE))
    (= homeX x)
    (= homeY y)
    (for ((= reach 1)) (< reach PICTURE_WIDTH) ((++ reach))
      (for ((= direction DIRECTION_UP)) (<= direction DIRECTION_UP_LEFT) ((++ direction))
        (= x (+ homeX (* reach (Across direction))))
        (= y (+ homeY (* reach (Downward direction))))
        (if (and (self inRect: 0 0 PICTURE_WIDTH PICTURE_HEIGHT) (self canBeHere:))
          (self posn: x y)
          (return TRUE))))
    (self posn: homeX homeY)
    (return FALSE))

  ;;; Whether its base and that of `other` are apart.
  (method (check other)
    (return
      (or (>= brLeft (other brRight?))
          (<= brRight (other brLeft?))
          (>= brTop (other brBottom?))
          (<= brBottom (other brTop?)))))

  ;;; Whether it stands in a rectangle, whose right and bottom lie just outside.
  (method (inRect left top right bottom)
    (return (and (<= left x) (< x right) (<= top y) (< y bottom))))

  ;;; Returns the control colours under its base as bits, or with TRUE the one at x, y.
  (method (onControl atOrigin)
    (return
      (if (and argc atOrigin)
        (OnControl CONTROL_PLANE x y)
      else
        (OnControl CONTROL_PLANE brLeft brTop brRight brBottom))))

  ;;; Ends its mover and avoider too.
  (method (delete)
    (if (& signal SIG_DELETE)
      (self setMotion: 0, setAvoider: 0)
      (super delete:))))

;;; Returns 1 for a direction that leads right, -1 for one that leads left, and otherwise 0.
(procedure (Across direction)
  (return
    (cond
      ((<= DIRECTION_UP_RIGHT direction DIRECTION_DOWN_RIGHT) 1)
      ((<= DIRECTION_DOWN_LEFT direction DIRECTION_UP_LEFT) -1)
      (else 0))))

;;; Returns 1 for a direction that leads down, -1 for one that leads up, and otherwise 0.
(procedure (Downward direction)
  (return
    (cond
      ((<= DIRECTION_DOWN_RIGHT direction DIRECTION_DOWN_LEFT) 1)
      ((or (<= DIRECTION_UP direction DIRECTION_UP_RIGHT) (== direction DIRECTION_UP_LEFT)) -1)
      (else 0))))
