;;; Movers change an Actor's position. Give one to `setMotion:`.

(script# 0)

;;; A straight line to a point, which all movers are built on.
(class Motion of Object
  (properties
    client 0    ; the Actor that it moves
    caller 0    ; is cued once the arrival has been shown
    x 0         ; the goal
    y 0         ; likewise
    patience 50 ; the refused steps in a row after which it is told to give up
    refusals 0  ; those so far
    refusedAt 0 ; a number for the place where they happened
#ifdef SCI_1_1
    line 0      ; the StepLine that it is on
#endif
    dx 0        ; the step across; this and the rest are the kernel's record of the line
    dy 0        ; the step down
    b-moveCnt 0 ; cycles since the last step
    b-i1 0      ; what a step adds to `b-di`
    b-i2 0      ; the same, after a nudge
    b-di 0      ; how far the steps have strayed from the line
    b-xAxis 0   ; whether the line is more across than down
    b-incr 0)   ; the nudge that brings them back

  ;;; init: client [x y [caller]]
  (method (init newClient newX newY newCaller)
    (= client newClient)
    (if (> argc 2)
      (= x newX)
      (= y newY))
    (= caller (if (> argc 3) newCaller else 0))
    (= b-moveCnt (= refusals 0))
    (self aim:))

  ;;; `setMotion:` sends this, so that anything but a mover is a fault.
  (method (mustBeAMover))

  ;;; Turns the client to the goal and works out the line from where the client is now.
  (method (aim)
    (if (or (!= x (client x?)) (!= y (client y?)))
      (client setHeading: (GetAngle (client x?) (client y?) x y)))
#ifdef SCI_0
    (InitBresen self)
#else
    (if (not line)
      (= line (StepLine new:)))
    (line client: client, x: x, y: y, init:)
#endif
    )

  ;;; Takes one step, or tries to.
  (method (doit)
    (if (and (== x (client x?)) (== y (client y?)))
      (self moveDone:)
    else
      TAKE_STEP))

  ;;; Is sent after a step that was refused, unless the client has an avoider.
  (method (moveBlocked &tmp place)
    (= place (+ (* (client y?) PICTURE_WIDTH) (client x?)))
    (= refusals (if (== place refusedAt) (+ refusals 1) else 1))
    (= refusedAt place)
    (if (>= refusals patience)
      (= refusals 0)
      (self giveUp:)))

  ;;; Is sent when the goal seems out of reach. A scene that waits for this move would hang the
  ;;; game, so then the move ends and says why. While the player has control it goes on trying.
  (method (giveUp)
    (if (and caller curRoom (not (User canControl?)))
      (Trace "%s is blocked at %d %d, and gives up its %s to %d %d"
        (client name?) (client x?) (client y?) name x y)
      (self abandon:)))

  ;;; Ends the move short of its goal, and cues the caller.
  (method (abandon)
    (self moveDone:))

  ;;; A mover whose goal moves brings `x` and `y` up to date here. Returns whether they changed.
  (method (trackGoal)
    (return FALSE))

  ;;; A mover that never ends sends this with its spare arguments, to tell of a caller among them.
  (method (refuseCaller)
    (if (LastObject &rest)
      (Trace "%s never ends, so it will not cue its caller" name)))

  ;;; Returns an optional argument of a mover that never ends, or `usual` if it is a caller.
  (method (numberOr usual argument)
    (self refuseCaller: argument)
    (return (if (IsObject argument) usual else argument)))

  ;;; Ends the move and cues the caller.
  (method (moveDone &tmp waiting)
    (= waiting caller)
    (self dispose:)
    (Cue waiting))

  ;;; Ends the move, and cues no one.
  (method (dispose)
    (if (and client (== (client mover?) self))
      (client mover: 0))
    (= client 0)
#ifdef SCI_1_1
    (if line
      (line dispose:)
      (= line 0))
#endif
    (super dispose:)))

;;; setMotion: MoveTo x y [caller]. A blocked actor waits until the way is clear.
(class MoveTo of Motion)

;;; setMotion: WalkTo x y [caller]. A blocked actor gives up, so the caller is always cued, and
;;; can ask `isBlocked:`.
(class WalkTo of MoveTo
  ;;; Gives up at once.
  (method (moveBlocked)
    (self moveDone:))

  ;;; Ends the move, whether or not the player has control.
  (method (giveUp)
    (self abandon:)))

;;; Returns the last argument if it is an object, and otherwise 0. That is a mover's caller.
(procedure (LastObject arguments)
  (return (if (and argc (IsObject [arguments (- argc 1)])) [arguments (- argc 1)] else 0)))
