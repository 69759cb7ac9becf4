;;; Movers whose goal is another object.

;;; What Follow and Chase share. Both end if `who` is freed.
(class Pursuit of Motion
  (properties
    who 0       ; any object with `x` and `y`; 0 is ego
    distance 0) ; how near is near enough

  ;;; Sets out for `who`.
  (method (init newClient)
    (if (not who)
      (= who ego))
    (super init: newClient (who x?) (who y?)))

  ;;; Takes a step, unless it is near enough.
  (method (doit)
    (cond
      ((not (IsObject who)) (self moveDone:))
      ((<= (client distanceTo: who) distance) (self beNear:))
      (else
        (if (self trackGoal:)
          (self aim:))
        TAKE_STEP
        (if (and (client isBlocked:) (self isTouching:))
          (client signal: (& (client signal?) (~ SIG_BLOCKED)))
          (self beNear:)))))

  ;;; Is sent in each cycle in which the client is near enough, or has run into `who`.
  (method (beNear))

  ;;; Moves the goal to where `who` is now. Returns whether that is another place.
  (method (trackGoal)
    (if (or (not (IsObject who)) (and (== x (who x?)) (== y (who y?))))
      (return FALSE))
    (= x (who x?))
    (= y (who y?))
    (return TRUE))

  ;;; Whether the base of `who` is within a step of the client's.
  (method (isTouching)
    (return
      (and (who understands: #brLeft)
           (< (- (client brLeft?) (client xStep?)) (who brRight?))
           (> (+ (client brRight?) (client xStep?)) (who brLeft?))
           (< (- (client brTop?) (client yStep?)) (who brBottom?))
           (> (+ (client brBottom?) (client yStep?)) (who brTop?))))))

;;; setMotion: Follow [who [distance]]. Closes in whenever it is farther than that, for ever.
(class Follow of Pursuit
  (properties
    distance 15) ; it rests while it is this near

  ;;; Sets out for `who`.
  (method (init newClient target newDistance)
    (if (> argc 1) (= who target))
    (super init: newClient)
    (if (> argc 2) (= distance (self numberOr: distance newDistance)))
    (self refuseCaller: &rest)))

;;; setMotion: Chase who [distance] [caller]. Ends on coming that near, or on running into `who`.
(class Chase of Pursuit
  ;;; Sets out for `who`.
  (method (init newClient target options)
    (if (> argc 1) (= who target))
    (super init: newClient)
    (if (and (> argc 2) (not (IsObject options)))
      (= distance options))
    (= caller (LastObject &rest options)))

  ;;; Ends the chase.
  (method (beNear)
    (self moveDone:)))
