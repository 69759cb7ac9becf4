;;; What the layers of the room's picture say.

(script# 0)

; The build writes a text resource for each picture, as src/project/art/picture/layout.rs tells.
(define LAST_TEXT 2047)
(enum SUMMARY_ENTRY WAYPOINTS_ENTRY FIRST_PART_ENTRY)
(define ENTRY_WORDS 322)
(define GRAPH_SET_BANDS 14)

;;; The parts of the picture on show: the layers that its room's script names, numbered from 1.
;;; Use the class itself. `read:` fills in the properties from `part` on.
(class Layout of Object
  (properties
    picture -1  ; the one that was last loaded, or -1
    size 0      ; how many parts it has
    part 0      ; the one that was last read
    kind 0      ; what it is, such as PART_EXIT
    x 0         ; a thing's foot, or a place on the floor for any other kind
    y 0         ; likewise
    z 0         ; how far a cut-out lies above the foot of what it rests on
    nsLeft 0    ; the rectangle round its shape
    nsTop 0     ; likewise
    nsRight 0   ; likewise
    nsBottom 0  ; likewise
    standX 0    ; a place on the floor from which to use it
    standY 0    ; likewise
    view 0      ; of a cut-out
    firstRow 0) ; the entry that holds the top row of its shape

  ;;; Send this after drawing a picture.
  (method (load newPicture &tmp [entry 8])
    (= picture newPicture)
    (= part 0)
    (self summary: picture @entry)
    (= size (NumberAt @entry 0))
#ifdef SCI_0
    ; A picture's own priority bands would outlast it.
    (if (not (NumberAt @entry 1))
      (Graph GRAPH_SET_BANDS 42 PICTURE_HEIGHT))
#endif
  )

  ;;; Returns Layout itself: ((Layout read: 2) standX?)
  (method (read newPart &tmp [entry 16])
    (if (!= newPart part)
      (= part newPart)
      (GetFarText (- LAST_TEXT picture) (+ FIRST_PART_ENTRY part -1) @entry)
      (= view (NumberAt @entry 0))
      (= kind (NumberAt @entry 1))
      (= x (NumberAt @entry 2))
      (= y (NumberAt @entry 3))
      (= z (NumberAt @entry 4))
      (= nsLeft (NumberAt @entry 5))
      (= nsTop (NumberAt @entry 6))
      (= nsRight (NumberAt @entry 7))
      (= nsBottom (NumberAt @entry 8))
      (= standX (NumberAt @entry 9))
      (= standY (NumberAt @entry 10))
      (= firstRow (+ FIRST_PART_ENTRY size (* 64 (NumberAt @entry 11)) (NumberAt @entry 12))))
    (return self))

  ;;; Gives a thing the position and rectangle of its `part`, and a cut-out its view.
  (method (place thing)
    (self read: (thing part?))
    (thing x: x, y: y, z: z, nsLeft: nsLeft, nsTop: nsTop, nsRight: nsRight, nsBottom: nsBottom)
    (if view
      (thing view: view)))

  ;;; The view of a cut-out in any picture.
  (method (viewOf anyPicture anyPart &tmp [entry 16])
    (GetFarText (- LAST_TEXT anyPicture) (+ FIRST_PART_ENTRY anyPart -1) @entry)
    (return (NumberAt @entry 0)))

  ;;; Whether a part's shape holds a pixel.
  (method (isOnPart which atX atY &tmp i [entry ENTRY_WORDS])
    (self read: which)
    (if (not (and (<= nsLeft atX) (< atX nsRight) (<= nsTop atY) (< atY nsBottom)))
      (return FALSE))
    (GetFarText (- LAST_TEXT picture) (+ firstRow (- atY nsTop)) @entry)
    ; A row lists the columns where the shape starts and stops by turns.
    (for ((= i 0)) (and (StrAt @entry (* 2 i)) (<= (NumberAt @entry i) atX)) ((++ i)))
    (return (& i 1)))

  ;;; partAt: x y [kind]. Returns the last part whose shape holds a pixel, or 0.
  (method (partAt atX atY wanted &tmp which)
    (for ((= which size)) which ((-- which))
      (breakif
        (and (or (< argc 3) (== ((self read: which) kind?) wanted))
             (self isOnPart: which atX atY))))
    (return which))

  ;;; Copies the picture's waypoints into a buffer, for Route.
  (method (waypoints buffer)
    (if (== picture -1)
      (StrCpy buffer "")
    else
      (GetFarText (- LAST_TEXT picture) WAYPOINTS_ENTRY buffer)))

  ; The methods below are the library's own.

  (method (summary anyPicture buffer)
    (GetFarText (self partnerOf: anyPicture) SUMMARY_ENTRY buffer))

  ;;; The number of its text, and in SCI1.1 of its second picture.
  (method (partnerOf anyPicture)
    (return (- LAST_TEXT anyPicture))))

;;; A number in an entry of a picture's layout: two digits to the base 64.
(procedure (NumberAt entry index)
  (return (+ (* 64 (- (StrAt entry (* 2 index)) `0)) (- (StrAt entry (+ (* 2 index) 1)) `0))))
