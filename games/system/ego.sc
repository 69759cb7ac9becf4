;;; The player's character.

(script# 0)

;;; The Actor that the player walks about. Keep yours in the global `ego`.
(class Ego of Actor
  (properties
    signal SIG_IGNORES_HORIZON ; he may reach the horizon, which is the north edge
    edgeHit NO_EDGE            ; the edge he is at; in a room's `init`, the one he left by
    prevDirKey DIRECTION_STOP) ; the direction key that he is following

  ;;; Joins the cast, with StopWalk unless he has a cycler.
  (method (init)
    (super init:)
    (if (not cycler)
      (self setCycle: StopWalk)))

  ;;; Takes his step, and works out `edgeHit`.
  (method (doit)
    (super doit:)
    (if (not mover)
      (= prevDirKey DIRECTION_STOP))
    (= edgeHit
      (cond
        ((<= x WEST_EDGE) WEST)
        ((>= x EAST_EDGE) EAST)
        ((>= y SOUTH_EDGE) SOUTH)
        ((<= y (NorthEdge)) NORTH)
        (else NO_EDGE))))

  ;;; Starts a mover, and forgets the direction key.
  (method (setMotion newMover)
    (= prevDirKey DIRECTION_STOP)
    (super setMotion: newMover &rest))

  ;;; Follows the direction keys. The same key again stops him.
  (method (handleEvent event)
    (if (and (not (super handleEvent: event)) (== (event type?) EVENT_DIRECTION))
      (event claimed: TRUE)
      (if (and mover (== (event message?) prevDirKey))
        (self setMotion: 0)
      else
        (self setDirection: (event message?))))
    (return (event claimed?)))

  ;;; Walks in a direction until something or the edge of the room stops him.
  (method (setDirection direction &tmp across downward steps toY)
    (if (== direction DIRECTION_STOP)
      (self setMotion: 0)
      (return))
    (= across (* xStep (Across direction)))
    (= downward (* yStep (Downward direction)))
    (= steps (StepsWithin x across WEST_EDGE EAST_EDGE))
    (= steps (Clamp (StepsWithin y downward (NorthEdge) SOUTH_EDGE) 0 steps))
    (= toY (+ y (* steps downward)))
    (self findLegs:, setMotion: WalkTo
      (Clamp
        (if (and curRoom (not across)) (curRoom vanishingLineAt: x y toY) else (+ x (* steps across)))
        WEST_EDGE EAST_EDGE)
      (Clamp toY (NorthEdge) SOUTH_EDGE))
    ; Turning can widen his base into a wall, where every step would be refused.
    (self findPosn:)
    (= prevDirKey direction))

  ;;; walkTo: x y [caller]. Walks round whatever is in the way, to a point or as near to it as he
  ;;; can get without leaving the picture. The caller is always cued.
  (method (walkTo toX toY)
    (self findLegs:, setMotion: Route
      (Clamp toX WEST_EDGE EAST_EDGE)
      (Clamp toY (NorthEdge) SOUTH_EDGE)
      &rest))

  ;;; Walks to a click. One on any part of an exit means the way out.
  (method (follow event &tmp toX toY)
    (= toX (event x?))
    (= toY (event y?))
    (cond
      ((Layout partAt: toX toY PART_EXIT)
        (= toX (Layout x?))
        (= toY (Layout y?)))
#ifdef SCI_1_1
      ((== (EdgeAt toX toY) SOUTH) (= toY SOUTH_EDGE))
#endif
      ((<= toX (+ WEST_EDGE EDGE_MARGIN)) (= toX WEST_EDGE))
      ((>= toX (- EAST_EDGE EDGE_MARGIN)) (= toX EAST_EDGE)))
    (self walkTo: toX toY))

  ;;; He stands before whatever he uses, so a click means any View or smaller Feature before him.
  (method (prominence)
    (return (- 0 (+ (- nsRight nsLeft) (- nsBottom nsTop)))))

  ;;; Takes any number of items. Here and below, an item is an InvItem or its place in `inventory`.
  (method (get items &tmp i)
    (for ((= i 0)) (< i argc) ((++ i))
      ((inventory item: [items i]) moveTo: self)))

  ;;; put: item [owner]. Gives up an item that he has: to a room's number, an object or NOWHERE.
  (method (put item newOwner)
    (if (self has: item)
      ((inventory item: item) moveTo: (if (> argc 1) newOwner else NOWHERE))))

  ;;; Whether he carries an item.
  (method (has item &tmp found)
    (= found (inventory item: item))
    (return (and found (found ownedBy: self))))

  ; The methods below are the library's own.

  ;;; A cycler that has ended, as after a bow, would leave him gliding.
  (method (findLegs)
    (if (not (or cycler (& signal SIG_FIXED_CEL)))
      (self setCycle: StopWalk))))

;;; The row at which ego is at the room's north edge.
(procedure (NorthEdge)
  (return (if curRoom (curRoom horizon?) else 0)))

;;; The number of steps from `place` that reaches or passes `low` or `high`.
(procedure (StepsWithin place step low high &tmp gap)
  (if (not step)
    (return PICTURE_WIDTH))
  (= gap (Clamp (if (> step 0) (- high place) else (- place low)) 0 PICTURE_WIDTH))
  (return (/ (+ gap (- (Abs step) 1)) (Abs step))))
