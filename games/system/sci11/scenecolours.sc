;;; A cut-scene's palette. src/project/scenes/colouring.rs makes what it chooses from.
;;;
;;; SCI1.1 cannot blend, but it can dim a range of colours, which is a true fade against black.

; What a look hides of its rectangle.
(enum COVERS_SOME COVERS_ALL COVERS_WITH_BLACK)
(define FIRST_SHARED_COLOUR 40)
(define FIRST_OWN_COLOUR 144)
(define OPAQUE 1000)
(enum -2 UNEVEN NONE_YET)

;;; Before a frame is drawn it is told of each part in turn. Use the class itself.
(class SceneColours of Object
  (properties
    isSurveying FALSE
    hidesRoom FALSE     ; none of the room's colours can be seen
    isOnBlack FALSE     ; black is behind the parts that can be seen
    owner 0             ; the image that has the room's colours, or 0
    ownPalette 0
    ownOpacity 0
    restOpacity 0       ; that of the other parts, if they all have the same
    veil 0              ; a black part that lies over all the others, or 0
    veilOpacity 0
    shownPalette 0      ; what the kernel was last told
    shownOwn 100
    shownRest 100
    lastRestore 0)

  (method (begin)
    (= hidesRoom (and (RoomColours isBlack?) (not (cast size?)) (not (addToPics size?)) (not (overlays size?))))
    (self startOn: (and hidesRoom (not (curScene lingering?))))
    (= isSurveying TRUE))

  (method (startOn black)
    (= isOnBlack black)
    (= owner (= ownPalette (= veil 0)))
    (= restOpacity NONE_YET))

  ;;; `cover` is COVERS_SOME unless the part fills the canvas.
  (method (note part opacity cover palette)
    (if veil
      (= veil 0)
      (= restOpacity UNEVEN))
    (if (and cover (== opacity OPAQUE))
      (= hidesRoom TRUE)
      (self startOn: (== cover COVERS_WITH_BLACK)))
    (cond
      ((== cover COVERS_WITH_BLACK)
        (if (< opacity OPAQUE)
          (= veil part)
          (= veilOpacity opacity)))
      ((and palette hidesRoom (not owner)
            (or (== opacity OPAQUE) (and isOnBlack (== restOpacity NONE_YET))))
        (= owner part)
        (= ownPalette palette)
        (= ownOpacity opacity))
      ((== restOpacity NONE_YET) (= restOpacity opacity))
      ((!= restOpacity opacity) (= restOpacity UNEVEN))))

  (method (dimsRest)
    (return (and isOnBlack (> restOpacity 0) (or (not owner) (== ownOpacity restOpacity)))))

  ;;; How much of a part's pixels to draw, now that dimming does what it can.
  (method (opacityOf part opacity)
    (return
      (cond
        ((or (<= opacity 0) (== part veil)) 0)
        ((or (== part owner) (self dimsRest:)) OPAQUE)
        (else opacity))))

  (method (percent opacity)
    (return (/ (Scale opacity (- OPAQUE (if veil veilOpacity)) OPAQUE) 10)))

  ;;; A message must be legible in the middle of a fade. The next frame dims its colours again.
  (method (lightWindows)
    (if (!= shownRest 100)
      (Palette PALETTE_INTENSITY 1 FIRST_SHARED_COLOUR 100)
      (= shownRest -1)))

  ;;; Sets the palette for the frame that is about to be shown.
  (method (show &tmp own rest)
    (if (!= lastRestore restores)
      (= lastRestore restores)
      (= shownPalette (= shownOwn -1)))
    (= rest (self percent: (if (self dimsRest:) restOpacity else OPAQUE)))
    (= own (if owner (self percent: ownOpacity) else rest))
    (if (!= shownPalette ownPalette)
      (if (= shownPalette ownPalette)
        (RoomColours lendTo: ownPalette)
      else
        (RoomColours show:)))
    (if (or (!= own shownOwn) (!= rest shownRest))
      (Palette PALETTE_INTENSITY 1 FIRST_OWN_COLOUR (= shownRest rest) TRUE)
      (Palette PALETTE_INTENSITY FIRST_OWN_COLOUR 255 (= shownOwn own)))))
