;;; A place in the game.

(script# 0)

(global conditionals 60) ; the room's things that have a `when`, or 0
(global zones 61)        ; its Zones, or 0
(global hasWalkedUp 62)  ; ego has got to what a command needs

; How far inside the edge ego arrives.
(define ARRIVAL_GAP 4)
; Where he starts if nothing says.
(define MIDDLE_X 160)
(define MIDDLE_Y 150)

;;; A picture and what happens in it. A room is the instance that is named like its file, and
;;; the file is loaded afresh on each visit.
;;;
;;;   (instance cellar of Room
;;;     (properties east stairs look "Damp stone.")
;;;     (on listen "Drip."))
(class Room of Region
  (properties
    picture -1          ; by default the art of its name; -1 leaves the screen as it is
    style ROOM_STYLE
    horizon 0           ; actors stay on or below this row, and it is the north edge
    north 0             ; the room beyond each edge, or 0
    east 0
    south 0
    west 0
    look 0              ; the answer to "look"
    words 0             ; what the player calls it, beside "room"
    music 0             ; the sound that plays here, and on into rooms that have the same
    hasEgo TRUE         ; ego joins it by himself
    hasBegun FALSE      ; its first cycle has run
    blocks 0            ; the Blocks and Cages in force, or 0
    controls 0          ; a Controls list of buttons and labels to draw on the picture, or 0
    picAngle 0          ; the view's tilt in degrees, under 90: rows count for more in distances
    farScale 100        ; the size of Actors, in per cent, at the back of the floor
    nearScale 100       ; and at the front
    farY UNSET          ; the rows where those hold
    nearY 189
    vanishingX 160      ; the point that the up key walks towards, if `vanishingY` is set
    vanishingY UNSET)

  ;;; Draws the picture, starts the music, and brings in the things of its file, its items and ego.
  (method (init)
    (if (!= picture -1)
      (self drawPic: picture))
#ifdef SCI_1_1
    (if (and (== farY UNSET) (!= farScale nearScale))
      (= farY (BackOfFloor horizon)))
#endif
    (if (or music (sounds size?))
      (Music follow: music))
    (self furnish:)
    (regions eachElementDo: #furnish)
    (inventory eachElementDo: #enterRoom)
    (if (and hasEgo north (not horizon))
      (self findHorizon:))
    (self placeEgo:)
    (if hasEgo
      (ego init:, findPosn:)))

  ;;; Runs the script, watches things and zones, and leaves when ego reaches an edge that leads
  ;;; somewhere.
  (method (doit &tmp beyond)
    (if (not hasBegun)
      (= hasBegun TRUE)
      (Notify self (verb arrive))
      (regions eachElementDo: #perform announceArrival))
    (if script
      (script doit:))
    (if conditionals
      (conditionals eachElementDo: #watch))
    (if zones
      (zones eachElementDo: #watchEgo))
    (if hasWalkedUp
      (Command finishWalk:))
    (= beyond (self roomBeyond: (ego edgeHit?)))
    (if (and beyond (== newRoomNum curRoomNum))
      (self newRoom: beyond)))

  ;;; Walks ego out by an edge, as "go north" does.
  (method (leaveBy edge &tmp homeX homeY toX toY)
    (if (not (and (self roomBeyond: edge) (ego inCast?) (User canControl?)))
      (Print "You cannot go that way.")
      (return))
    (= homeX (ego x?))
    (= homeY (ego y?))
    (self slideEgoAlong: edge 0)
    (= toX (ego x?))
    (= toY (ego y?))
    (ego posn: homeX homeY, walkTo: toX toY))

  ;;; Returns the number of the room beyond an edge, or 0.
  (method (roomBeyond edge)
    (return
      (switch edge
        (NORTH north)
        (EAST east)
        (SOUTH south)
        (WEST west)
        (else 0))))

  ;;; Goes to another room at the end of this cycle: (curRoom newRoom: attic)
  (method (newRoom roomNumber)
    (theGame newRoom: roomNumber))

  ;;; drawPic: picture [style]. Replaces the picture, and paints the PicViews into the new one.
  (method (drawPic newPicture newStyle)
    (= picture newPicture)
    (overlays release:)
    (ShowPicture picture (if (> argc 1) newStyle else style) TRUE)
    (Layout load: picture)
    (addToPics doit:))

  ;;; overlay: picture [style]. Draws a picture over the present one.
  (method (overlay overPicture newStyle)
    (overlays delete: overPicture, add: overPicture)
    (ShowPicture overPicture
      (cond ((> argc 1) newStyle) ((== style ROOM_STYLE) STYLE_AT_ONCE) (else style))
      FALSE))

  ;;; Takes any number of Regions and Locales, or their scripts' numbers. They are asked after the
  ;;; room and in this order, so put the most specific first.
  (method (setRegions members &tmp i member)
    (for ((= i 0)) (< i argc) ((++ i))
      (if (not (IsObject (= member [members i])))
        ((= member (ScriptID member 0)) number: [members i]))
      (if (not (regions contains: member))
        (member furnish:))
      (member join:)))

  ;;; The same as `setRegions:`.
  (method (setLocales)
    (self setRegions: &rest))

  ;;; Sends `init:` to any number of Features.
  (method (setFeatures members &tmp i)
    (for ((= i 0)) (< i argc) ((++ i))
      ([members i] init:)))

  ;;; Returns where the line from x, y to the vanishing point crosses a row.
  (method (vanishingLineAt x y row)
    (if (or (== vanishingY UNSET) (<= y vanishingY))
      (return x))
    (return (+ x (Scale (- vanishingX x) (- y row) (- y vanishingY)))))

  ;;; Answers "look", and a right click on nothing in particular.
  (method (describe)
    (Print (if look look else "You see nothing special.")))

  ;;; Replace this to answer commands, and send it to `super` first to let the script answer.
  (method (handleEvent event)
    (OfferToScript controls event)
    (return (OfferToScript script event)))

  (method (dispose)
    (if controls
      (controls dispose:))
    (if conditionals
      (conditionals release:, dispose:))
    (if zones
      (zones release:, dispose:))
    (= conditionals (= zones 0))
    (= pointedAt 0)
    (Command forget:)
    (super dispose:))

  ; The methods below are the library's own.

  ;;; Starts any number of things, each unless its `when` is against it.
  (method (admit things &tmp i)
    (for ((= i 0)) (< i argc) ((++ i))
      ([things i] isWatchedIn: FALSE, watch:)
      (if ([things i] comesAndGoes?)
        (self keepWatch: [things i]))))

  (method (keepWatch thing)
    (if (not conditionals)
      (= conditionals (Set new:)))
    (conditionals add: thing))

  ;;; Puts ego where he arrives. The compiler adds the cases of `from`.
  (method (placeEgo &tmp way edge)
    (cond
      ((= edge (ego edgeHit?))
        (self putEgoByEdge: (+ (mod (+ edge 1) 4) 1)))
      ((not (and hasEgo prevRoomNum))
        (self startEgo:))
      ((or (= way (cast firstTrue: #leadsTo prevRoomNum))
           (= way (features firstTrue: #leadsTo prevRoomNum)))
        (self putEgoAt: (way spotX:) (way spotY:) (if (< (way spotY:) 170) 180 else 0)))
      (else
        (for ((= edge NORTH)) (<= edge WEST) ((++ edge))
          (if (== (self roomBeyond: edge) prevRoomNum)
            (ego posn: MIDDLE_X MIDDLE_Y)
            (self putEgoByEdge: edge)
            (ego setHeading: (mod (* 90 (+ edge 1)) 360))
            (return)))
        (self startEgo:))))

  ;;; The compiler replaces this if the room has a `start`.
  (method (startEgo)
    (if hasEgo
      (if (or (ego x?) (ego y?))
        (self putEgoAt: (ego x?) (ego y?))
      else
        (self putEgoAt: MIDDLE_X MIDDLE_Y))))

  ;;; putEgoAt: x y [heading]. On an edge itself he would leave again at once.
  (method (putEgoAt x y heading)
    (ego
      edgeHit: NO_EDGE,
      x: (Clamp x (+ WEST_EDGE 1) (- EAST_EDGE 1)),
      y: (Clamp y (+ horizon 1) (- SOUTH_EDGE 1)))
    (if (> argc 2)
      (ego setHeading: heading)))

  (method (putEgoOn part)
    (self putEgoAt: ((Layout read: part) x?) (Layout y?)))

  (method (putEgoByEdge edge)
    (ego
      x: (Clamp (ego x?) (+ WEST_EDGE ARRIVAL_GAP) (- EAST_EDGE ARRIVAL_GAP)),
      y: (Clamp (ego y?) (+ horizon ARRIVAL_GAP) (- SOUTH_EDGE ARRIVAL_GAP)))
    (self slideEgoAlong: edge ARRIVAL_GAP))

  ;;; Puts ego `gap` pixels inside an edge, on the nearest floor there if it has any.
  (method (slideEgoAlong edge gap &tmp isSide home offset place low high)
    (switch edge
      (NORTH (ego y: (+ horizon gap)))
      (EAST (ego x: (- EAST_EDGE gap)))
      (SOUTH (ego y: (- SOUTH_EDGE gap)))
      (WEST (ego x: (+ WEST_EDGE gap))))
    (if (and gap (not hasEgo))
      (return))
    (= isSide (or (== edge EAST) (== edge WEST)))
    (= home (if isSide (ego y?) else (ego x?)))
    (= low (if isSide horizon else WEST_EDGE))
    (= high (if isSide SOUTH_EDGE else EAST_EDGE))
    (for ((= offset 0)) (< offset PICTURE_WIDTH) ((= offset (- (<= offset 0) offset)))
      (if (< low (= place (+ home offset)) high)
        (if isSide (ego y: place) else (ego x: place))
        (if (ego canBeHere:)
          (return))))
    (if isSide (ego y: home) else (ego x: home)))

  ;;; The way north is at the back of the floor, where that is wide enough to stand on.
  (method (findHorizon &tmp homeX homeY row column)
    (= homeX (ego x?))
    (= homeY (ego y?))
    (for ((= row 2)) (and (not horizon) (< row SOUTH_EDGE)) ((++ row))
      (if (!= (OnControl CONTROL_PLANE 0 row PICTURE_WIDTH (+ row 1)) ON_WHITE)
        (for ((= column WEST_EDGE)) (and (not horizon) (< column EAST_EDGE)) ((+= column 4))
          (if (ego x: column, y: row, canBeHere:)
            (= horizon (+ row 2))))))
    (ego x: homeX, y: homeY)))

(instance announceArrival of Code
  (method (doit region)
    (Notify region (verb arrive))))
