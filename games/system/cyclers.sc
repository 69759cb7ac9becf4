;;; Cyclers change a Prop's cel. Give one to `setCycle:`.

(script# 0)

;;; What all cyclers share.
(class Cycle of Code
  (properties
    client 0    ; the Prop whose cel it changes
    caller 0    ; is cued by a cycler that ends
    cycleDir 1  ; 1 or -1
    cycleCnt 0) ; cycles since the cel changed

  ;;; `setCycle:` sends this.
  (method (init newClient)
    (= client newClient)
    (= cycleCnt 0))

  ;;; `setCycle:` sends this, so that anything but a cycler is a fault.
  (method (mustBeACycler))

  ;;; Is sent in each cycle.
  (method (doit)
    (self nextCel:))

  ;;; Goes on by one cel, round the loop, if the present one has had its time.
  (method (nextCel &tmp next)
    (if (> (++ cycleCnt) (client cycleSpeed?))
      (= cycleCnt 0)
      (= next (+ (client cel?) cycleDir))
      (cond
        ((< next 0) (= next (client lastCel:)))
        ((>= next (NumCels client)) (= next 0)))
      (client cel: next)))

  ;;; Ends the cycling and cues the caller.
  (method (cycleDone &tmp waiting)
    (= waiting caller)
    (self dispose:)
    (Cue waiting))

  ;;; Ends the cycling, and cues no one.
  (method (dispose)
    (if (and client (== (client cycler?) self))
      (client cycler: 0))
    (= client 0)
    (super dispose:)))

;;; Goes round the loop for ever.
(class Forward of Cycle)

;;; The same, backwards.
(class Reverse of Cycle
  (properties
    cycleDir -1)) ; backwards

;;; Goes round the loop while an Actor moves.
(class Walk of Forward
  ;;; Goes on only if the Actor has moved in this cycle.
  (method (doit)
    (if (not (client isStopped:))
      (self nextCel:))))

;;; The same, and stands in cel 0, of its `standView` if it has one, when the Actor has nowhere to go.
;;; Ego starts with this one.
(class StopWalk of Walk
  ;;; Walks, or stands.
  (method (doit)
    (if (client mover?)
      (super doit:)
    else
      (client cel: 0)
      (if (and (!= (client standView?) -1) (== (client view?) (client walkView?)))
        (client view: (client standView?))))))

;;; setCycle: CycleTo cel direction [caller]. The caller is cued once that cel has been shown.
(class CycleTo of Cycle
  (properties
    endCel 0) ; the cel at which it ends

  ;;; Takes the arguments of `setCycle:`.
  (method (init newClient newEndCel direction newCaller)
    (super init: newClient)
    (= endCel newEndCel)
    (= cycleDir (if (< direction 0) -1 else 1))
    (= caller (if (> argc 3) newCaller else 0)))

  ;;; Goes on by a cel, or ends.
  (method (doit)
    ; The loop may be shorter than it was, or than the author thought.
    (if (== (client cel?) (Clamp endCel 0 (client lastCel:)))
      (self cycleDone:)
    else
      (self nextCel:))))

;;; setCycle: EndLoop [caller]. Goes on to the last cel.
(class EndLoop of CycleTo
  ;;; Heads for the last cel.
  (method (init newClient)
    (super init: newClient (newClient lastCel:) 1 &rest)))

;;; setCycle: BegLoop [caller]. Goes back to cel 0.
(class BegLoop of CycleTo
  ;;; Heads for cel 0.
  (method (init newClient)
    (super init: newClient 0 -1 &rest)))
