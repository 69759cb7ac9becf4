;;; The parts of a room that are in its picture.

(script# 0)

;;; Something in the picture that the player can refer to. It draws nothing. Its shape is the layer
;;; of its name, unless it is given a rectangle.
;;;
;;;   (instance well of Feature
;;;     (properties words "well shaft" look "It is a long way down.")
;;;     (on climb "You would never get out."))
(class Feature of Object
  (properties
    x 0                ; where it meets the ground
    y 0
    z 0                ; its height above the ground
    nsTop 0            ; the rectangle that takes clicks; its right and bottom lie just outside
    nsLeft 0
    nsBottom 0
    nsRight 0
    look 0             ; the answer to a look
    words 0            ; what the player calls it: text, or a Said pattern
    label 0            ; its name in menus
    portrait -1        ; the view that shows it as it speaks: bust, mouth and eyes
    colour -1          ; of its name as it speaks
    standX 0           ; where ego stands to use it, if not just in front
    standY 0
    reach 24           ; how near to it he must get
    indirectWords 0    ; the compiler sets the rest: `words` as the second thing in a command
    part 0             ; the numbers of its layer and of its `stand-` layer
    standPart 0
    comesAndGoes FALSE ; it has a `when`
    isWatchedIn FALSE) ; what `isWanted` last said

  (on look when look (self describe:))
  (on take when (self itemGiven:) (Take (self itemGiven:)))

  ;;; Joins the room until the player leaves.
  (method (init)
    (self takePlace:)
    (features add: self))

  (method (dispose)
    (features delete: self)
    (sequences eachElementDo: #leaveWith self)
    (super dispose:))

  ;;; Replace this to answer commands and clicks before any `on` handler does. Returns whether the
  ;;; event is claimed.
  (method (handleEvent event)
    (return (event claimed?)))

  ;;; Answers a look.
  (method (describe)
    (Print (if look look else "You see nothing special about it.")))

  ;;; Speaks any number of texts, each until the player dismisses it.
  (method (say texts &tmp i)
    (for ((= i 0)) (< i argc) ((++ i))
      (ShowSpeech self [texts i])))

  ;;; Whether the typed command names it. If so, the command is claimed.
  (method (saidMe)
    (return (and words (Said words))))

  ;;; Whether it covers a point, which is any object with `x` and `y`, such as an event.
  (method (onMe point)
    (return
      (and (<= nsLeft (point x?) (- nsRight 1))
           (<= nsTop (point y?) (- nsBottom 1))
           (or (not (self isOnLayer:)) (Layout isOnPart: part (point x?) (point y?))))))

  ;;; The verb that a left click on it stands for, or 0 to walk there.
  (method (clickVerb)
    (return (if (self itemGiven:) (verb take) else 0)))

  ;;; Of several things under the mouse, the greatest of these is meant. Among Features it is the
  ;;; smallest, as with a window in a wall.
  (method (prominence)
    (return (- 0 (+ (- nsRight nsLeft) (- nsBottom nsTop)))))

  ;;; The straight distance in pixels to any object with `x` and `y`.
  (method (distanceTo other)
    ; Interpreters differ on which argument is the tilt.
    (return (GetDistance x y (other x?) (other y?) perspective perspective)))

  ; The methods below are the library's own.

  (method (caption)
    (return (if label label else name)))

  ;;; The item that taking it gives, or 0. The compiler writes it from `item`.
  (method (itemGiven)
    (return 0))

  ;;; Whether it is a door or an exit to that room.
  (method (leadsTo room)
    (return FALSE))

  ;;; The compiler writes it from `when`.
  (method (isWanted)
    (return TRUE))

  ;;; Joins or leaves the room if `isWanted` has changed its answer.
  (method (watch)
    (if (!= isWatchedIn (!= (self isWanted:) FALSE))
      (if (= isWatchedIn (not isWatchedIn))
        (self moveIn:)
      else
        (sequences eachElementDo: #leaveWith self)
        (self dispose:))))

  ;;; Joins, and takes the backgrounds that this begins for its own.
  (method (moveIn &tmp i begun)
    (= i (sequences size?))
    (self init:)
    (for () (< i (sequences size?)) ((++ i))
      (if (and (== ((= begun (sequences at: i)) owner?) self) (not (begun takesControl?)))
        (begun resident: self))))

  ;;; Whether a command can name it now.
  (method (isAtHand)
    (return (or (features contains: self) (addToPics contains: self))))

  ;;; Takes its position, its rectangle and where to stand from its layers.
  (method (takePlace)
    (if part
      (Layout place: self))
    (if standPart
      (= standX ((Layout read: standPart) x?))
      (= standY (Layout y?))))

  ;;; Whether its shape is that of its layer, and not the whole rectangle.
  (method (isOnLayer)
    (return part))

  ;;; Whether there is anywhere to walk to.
  (method (hasPlace)
    (return (and (!= self ego) (or x y nsRight standX))))

  (method (middleX)
    (return (if nsRight (/ (+ nsLeft nsRight) 2) else x)))

  (method (footY)
    (return (if y y else nsBottom)))

  ;;; Where ego walks to use it.
  (method (spotX)
    (return
      (cond
        (standX standX)
        ((self isOnLayer:) ((Layout read: part) standX?))
        (nsRight (Clamp (ego x?) nsLeft nsRight))
        (else x))))

  (method (spotY)
    (return
      (cond
        (standY standY)
        ((self isOnLayer:) ((Layout read: part) standY?))
        (else (+ (self footY:) 2)))))

  ;;; He reaches as high as he is tall, and `reach` beyond.
  (method (isWithinReach)
    (if (or standX (not nsRight))
      (return (<= (GetDistance (ego x?) (ego y?) (self spotX:) (self spotY:)) reach)))
    (return
      (and (<= (- nsLeft reach) (ego x?) (+ nsRight reach))
           (<= (- (ego nsTop?) reach) (self footY:))
           (<= (- nsTop (/ reach 2)) (ego y?)))))

  (method (beFaced &tmp toX toY)
    (= toX (if nsRight (Clamp (ego x?) nsLeft nsRight) else x))
    (= toY (self footY:))
    (if (or (!= toX (ego x?)) (!= toY (ego y?)))
      (ego setHeading: (GetAngle (ego x?) (ego y?) toX toY)))))

;;; A voice with no body in the room: (radio say: "Gales in all areas.")
(class Talker of Feature
  (method (init)))

;;; Gives an item to ego, and says so.
(procedure (Take item)
  (ego get: item)
  ; What he has picked up is gone from the picture before the message shows.
  (if conditionals
    (conditionals eachElementDo: #watch))
  (ShowCast)
  (item showWith: "You take it."))

;;; Runs an object's handler of an event, such as `(verb stepIn)`, if it has one.
(procedure (Notify who event &tmp selector)
  (if (and (RespondsTo who #handlerFor) (= selector (Abs (who handlerFor: event 0 0))))
    (who selector: 0 0)))

;;; A cel painted into the picture for good. It costs nothing to animate.
;;; Those that a room's `init` starts are painted when it returns; for later ones, send
;;; `(addToPics doit:)`.
(class PicView of Feature
  (properties
    view (view marker)
    loop 0
    cel 0
    priority -1 ; -1 takes it from `y`
    signal 0    ; SIG_IGNORES_ACTORS lets actors walk over its base
#ifdef SCI_1_1
    scaleSignal 0 ; as the View had them that left it
    scaleX FULL_SCALE
    scaleY FULL_SCALE
#endif
    yStep 2     ; the height of its base
    brTop UNSET ; its base, which is as wide as the cel unless you say otherwise
    brLeft UNSET
    brBottom UNSET
    brRight UNSET)

  (method (init)
    (self takePlace:)
    (addToPics add: self))

  ;;; Forgets it. What was painted stays.
  (method (dispose)
    (addToPics delete: self)
    (super dispose:))

  ;;; Paints its base on the control plane, in the colour that actors keep off.
  (method (paintBase &tmp left top right bottom)
    (SetNowSeen self)
    (FillInBase self)
    (= left (Clamp brLeft 0 PICTURE_WIDTH))
    (= right (Clamp brRight 0 PICTURE_WIDTH))
    (= top (Clamp brTop 0 PICTURE_HEIGHT))
    (= bottom (Clamp brBottom 0 PICTURE_HEIGHT))
    (if (and (not (& signal SIG_IGNORES_ACTORS)) (< left right) (< top bottom))
      (Graph GRAPH_FILL_BOX top left bottom right CONTROL_PLANE 0 0 WHITE))))

;;; Works out those sides of a base that are UNSET.
(procedure (FillInBase thing &tmp left top right bottom)
  (= left (thing brLeft?))
  (= top (thing brTop?))
  (= right (thing brRight?))
  (= bottom (thing brBottom?))
  (BaseSetter thing)
  (if (!= left UNSET) (thing brLeft: left))
  (if (!= top UNSET) (thing brTop: top))
  (if (!= right UNSET) (thing brRight: right))
  (if (!= bottom UNSET) (thing brBottom: bottom)))

;;; The class of `addToPics`.
(class PicViews of EventHandler
  ;;; Paints every member.
  (method (doit &tmp stencils wasPending)
    (if (not size)
      (return))
    ; The kernel would wall off a whole priority band for each, so it is given copies that ignore
    ; actors, and the members paint their own bases.
    (= stencils (List new:))
    (self eachElementDo: #perform addStencil stencils)
    (= wasPending PICTURE_PENDING)
#ifdef SCI_0
    (AddToPic (stencils elements?))
#else
    (if wasPending
      (AddToPic (stencils elements?))
    else
      (stencils eachElementDo: #perform paintAtOnce))
#endif
    (stencils release:, dispose:)
    (self eachElementDo: #paintBase)
#ifdef SCI_0
    ; AddToPic asks for the picture's transition, which a picture on show has had already.
    (PicNotValid wasPending)
#endif
    (if (not wasPending)
      (Graph GRAPH_REDRAW_BOX 0 0 PICTURE_HEIGHT PICTURE_WIDTH))))

(instance addStencil of Code
  (method (doit member stencils)
    (stencils add: ((Clone member) signal: SIG_IGNORES_ACTORS, myself:))))
