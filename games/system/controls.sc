;;; The parts of a Dialog. The kernel draws them from their properties.

(script# 0)

;;; What all controls share.
(class Control of Object
  (properties
    type 0     ; what the kernel draws it as
    state 0    ; CONTROL_ENABLED and CONTROL_SELECTED
    nsTop 0    ; its rectangle in the window
    nsLeft 0   ; likewise
    nsBottom 0 ; likewise
    nsRight 0) ; likewise

  ;;; Changes its size. The top left corner stays.
  (method (setSize width height)
    (= nsRight (+ nsLeft width))
    (= nsBottom (+ nsTop height)))

  ;;; Moves its top left corner. The size stays.
  (method (moveTo left top)
    (+= nsRight (- left nsLeft))
    (+= nsBottom (- top nsTop))
    (= nsLeft left)
    (= nsTop top))

  ;;; Draws it in the open window, or on the picture.
  (method (draw)
    (DrawControl self))

  ;;; Whether a click chooses it.
  (method (isHit event)
    (return FALSE)))

;;; Wrapped text.
(class TextControl of Control
  (properties
    type CONTROL_TEXT ; what the kernel draws it as
    text 0            ; what it shows
    font 0            ; the font of that
    mode ALIGN_LEFT)  ; ALIGN_LEFT, ALIGN_CENTRE or ALIGN_RIGHT

  ;;; Takes the size of its text in lines of `width`. With 0 the kernel picks a width.
  (method (fit width &tmp [size 4])
    (TextSize @size text font width)
    (self setSize: [size SIZE_WIDTH] [size SIZE_HEIGHT])))

;;; Text in a frame, which the player can choose.
(class ButtonControl of TextControl
  (properties
#ifdef SCI_0
    type CONTROL_BUTTON   ; what the kernel draws it as
#else
    mode ALIGN_CENTRE     ; its text's place in the frame
    marked FALSE          ; it is the one that Enter chooses
#endif
    state CONTROL_ENABLED ; without CONTROL_ENABLED it is grey
    value 0)              ; what the Dialog returns when this is chosen

#ifdef SCI_0
  ;;; Takes the size of its text, with a margin.
  (method (fit)
    (super fit: ONE_LINE)
    (+= nsRight 8)
    (+= nsBottom 2))

  ;;; Gives it the frame of the button that Enter chooses, or takes that away.
  (method (select selected)
    (= state (if selected (| CONTROL_ENABLED CONTROL_SELECTED) else CONTROL_ENABLED)))
#else
  ;;; Takes the size of its text, with a margin.
  (method (fit)
    (super fit: ONE_LINE)
    (+= nsRight 12)
    (+= nsBottom 5))

  ;;; Marks it as the button that Enter chooses, or takes that away. `draw:` shows it.
  (method (select selected)
    (= marked selected))

  ;;; Draws it raised, with a gold edge if it is marked.
  (method (draw)
    ; The kernel's own text is painted over. It starts where ours does, so the two are read as one.
    (+= nsLeft 6)
    (+= nsTop 3)
    (super draw:)
    (-= nsLeft 6)
    (-= nsTop 3)
    (DrawSlab nsLeft nsTop nsRight nsBottom (if marked SLAB_MARKED else SLAB_PLAIN))
    (WriteText text font (+ nsLeft 6) (+ nsTop 3)
      (cond ((not (& state CONTROL_ENABLED)) DIM_INK) (marked PALE_GOLD) (else INK))))
#endif

  ;;; Whether the mouse is on it.
  (method (isHit event)
    (return (and (<= nsLeft (event x?) nsRight) (<= nsTop (event y?) nsBottom)))))

;;; A line for the player to type in. `text` is the buffer.
(class LineControl of TextControl
  (properties
    type CONTROL_EDIT                          ; what the kernel draws it as
    state (| CONTROL_ENABLED CONTROL_SELECTED) ; it always takes the keys
    max 0                                      ; the most characters that it takes
    cursor 0)                                  ; the characters before the caret

  ;;; Makes room for `max` wide letters, within `width`.
  (method (fit width &tmp [size 4])
    (TextSize @size "M" font ONE_LINE)
    (self setSize: (Clamp (* [size SIZE_WIDTH] (+ max 1)) 0 width) [size SIZE_HEIGHT])
    (= cursor (StrLen text))))

;;; A cel.
(class IconControl of Control
  (properties
    type CONTROL_ICON ; what the kernel draws it as
    view 0            ; the cel's view
    loop 0            ; its loop
    cel 0)            ; its number in the loop

  ;;; Takes the size of its cel.
  (method (fit)
    (self setSize: (CelWide view loop cel) (CelHigh view loop cel))))

;;; Controls that stay on a room's picture: what a Room's `controls` holds. A click on a button
;;; sends it `doit:`.
(class Controls of List
  ;;; Draws each one. The game sends this after the room's `init`, and in a restored game.
  (method (draw)
    (self eachElementDo: #draw))

  ;;; Takes a click on a button. Returns whether the event is claimed.
  (method (handleEvent event &tmp hit)
    (if (and (event isClick:) (= hit (self firstTrue: #isHit event)))
      (event claimed: TRUE)
      (hit doit:))
    (return (event claimed?))))
