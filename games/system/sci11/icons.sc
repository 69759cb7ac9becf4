;;; Windows of pictures to click, and the verb bar's own.

; The size of a place on the bar, and the gap between its groups.
(define BAR_SLOT_WIDTH 32)
(define NARROW_SLOT_WIDTH 28) ; with a place for hints too
(define BAR_SLOT_HEIGHT 26)
(define BAR_GAP 6)
(define BAR_MARGIN 2)
; The loop of `verbIcons` for what cannot be chosen now.
(define DIMMED_LOOP 1)

;;; A cel in the middle of a slab.
(class Icon of ButtonControl
  (properties
    view -1          ; or -1 for an empty one
    loop 0
    cel 0
    rest SLAB_PLAIN) ; how its slab looks while it is not marked

  ;;; Shows an item.
  (method (depict item)
    (item findView:)
    (= view (item icon?))
    (= loop (= cel 0))
    (cond
      ((!= view -1))
      ((== (= view (item view?)) -1) (= view (view plainItem)))
      (else
        (= loop (item loop?))
        (= cel (item cel?)))))

  (method (isHit event)
    (return (and (& state CONTROL_ENABLED) (super isHit: event))))

  (method (draw)
    (DrawSlab nsLeft nsTop nsRight nsBottom (if (and marked (!= rest SLAB_CHOSEN)) SLAB_MARKED else rest))
    (if (!= view -1)
      (DrawCel view loop cel
        (/ (- (+ nsLeft nsRight) (CelWide view loop cel)) 2)
        (/ (- (+ nsTop nsBottom) (CelHigh view loop cel)) 2)
        -1))))

;;; Makes an item's picture the cursor, which points with the cel's origin.
(procedure (ShowAsCursor item &tmp icon)
  (= icon ((Icon new:) depict: item, myself:))
  (SetCursor (icon view?) (icon loop?) (icon cel?))
  (icon dispose:)
  (= shownCursor item))

;;; A Dialog of Icons, in which the mark follows the pointer and the arrow keys.
(class IconWindow of Dialog
  (properties
    answer 0 ; what `show:` returns
    isDone FALSE
    lastX UNSET ; where the pointer was
    lastY UNSET)

  ;;; Adds an Icon, and returns it.
  (method (addSlot label value left top width height &tmp icon)
    (= icon ((Icon new:) text: label, value: value, setSize: width height, myself:))
    (buttons add: icon)
    (self place: icon left top)
    (return icon))

  ;;; Its members are placed as they are added.
  (method (layOut))

  (method (finish newAnswer)
    (= answer newAnswer)
    (= isDone TRUE))

  ;;; Whether a point of the window's own lies outside it.
  (method (isOutside point)
    (return (not (and (<= 0 (point x?) (+ right 6)) (<= 0 (point y?) (+ bottom (if title 20 else 6)))))))

  ;;; Is sent when an Icon is chosen, with the click or key.
  (method (pick icon event)
    (self finish: (icon value?)))

  ;;; Is sent when the pointer has moved.
  (method (follow event)
    (self mark: (self firstTrue: #isHit event)))

  ;;; Is sent when the marked Icon changes.
  (method (explain)
    (if focus (Hint show: "" (focus text?)) else (Hint clear:)))

  (method (mark icon)
    (if (!= icon focus)
      (if focus
        (focus select: FALSE, draw:))
      (if (= focus icon)
        (focus select: TRUE, draw:))
      (self explain:)))

  (method (moveFocus step &tmp index icon)
    (= index (if focus (buttons indexOf: focus) else (if (> step 0) -1 else 0)))
    (repeat
      (= index (mod (+ index step) (buttons size?)))
      (breakif (& ((= icon (buttons at: index)) state?) CONTROL_ENABLED)))
    (self mark: icon))

  (method (waitForAnswer &tmp event icon)
    (VerbBar window: self)
    (= event (Event new: EVENT_NONE))
    (while (not isDone)
      (event poll:)
      (if (or (!= lastX (event x?)) (!= lastY (event y?)))
        ; Enter must not choose what the window has merely opened under.
        (if (!= lastX UNSET)
          (self follow: event))
        (= lastX (event x?))
        (= lastY (event y?)))
      (cond
        (isDone)
        ((self handleEvent: event))
        ((event isKey: KEY_ESCAPE) (self finish: 0))
        ((event isKey: KEY_ENTER) (if focus (self pick: focus event) else (self finish: 0)))
        ((== (event type?) EVENT_MOUSE_DOWN)
          (cond
            ((= icon (self firstTrue: #isHit event)) (self pick: icon event))
            ((self isOutside: event) (self finish: 0))))
        ((self stepOf: event) (self moveFocus: (self stepOf: event)))
        ((not (event type?)) (Wait 1))))
    (event dispose:)
    (VerbBar window: 0, forget:)
    (return answer)))

;;; Shows the bar until something is chosen, and does that. A bar that came down for the pointer
;;; goes up again as the pointer leaves it.
(procedure (DropBar followsPointer &tmp chosen)
  (= chosen (- ((BarWindow new:) followsPointer: followsPointer, fill:, show:) 1))
  (switch chosen
    (-1)
    (ICON_INVENTORY (inventory showSelf: ego))
    (ICON_HINT (AskForHint theGame))
    (ICON_SAVE (saveItem doit:))
    (ICON_RESTORE (restoreItem doit:))
    (ICON_SETTINGS (ShowSettings))
    (CURSOR_ITEM (if (VerbBar held?) (VerbBar setMode: chosen) else (inventory showSelf: ego)))
    (else (VerbBar setMode: chosen))))

;;; The verb bar. Its answer is the cel of the chosen icon, plus 1.
(class BarWindow of IconWindow
  (properties
    y 0
    followsPointer FALSE)

  (method (fill &tmp which left width icon)
    (= left BAR_MARGIN)
    (for ((= which CURSOR_WALK)) (<= which ICON_SETTINGS) ((++ which))
      (contif (and (== which ICON_HINT) (not (HasHints))))
      (= width (if (and (HasHints) (!= which CURSOR_ITEM)) NARROW_SLOT_WIDTH else BAR_SLOT_WIDTH))
      (if (or (== which ICON_INVENTORY) (== which ICON_SAVE))
        (+= left BAR_GAP))
      (= icon (self addSlot: (self labelOf: which) (+ which 1) left BAR_MARGIN width BAR_SLOT_HEIGHT))
      (icon view: (view verbIcons), cel: which)
      (cond
        ((not (self offers: which)) (icon loop: DIMMED_LOOP, state: 0))
        ((== which (VerbBar mode?)) (icon rest: SLAB_CHOSEN)))
      (if (and (== which CURSOR_ITEM) (VerbBar held?) (icon state?))
        (self showHeld: icon))
      (+= left (+ width 1)))
    (= right (+ left BAR_MARGIN -1))
    (= bottom (+ BAR_SLOT_HEIGHT (* 2 BAR_MARGIN))))

  ;;; An item that is too large for the bar shows as a parcel.
  (method (showHeld icon)
    (icon text: ((VerbBar held?) caption:), depict: (VerbBar held?))
    (if (or (> (CelWide (icon view?) (icon loop?) (icon cel?)) BAR_SLOT_WIDTH)
            (> (CelHigh (icon view?) (icon loop?) (icon cel?)) BAR_SLOT_HEIGHT))
      (icon view: (view plainItem), loop: 0, cel: 0)))

  (method (labelOf which)
    (return
      (switchto which
        ("Walk") ("Look") ("Use") ("Talk") ("Hold an item") ("Inventory") ("Hint") ("Save")
        ("Restore") ("Settings"))))

  (method (offers which)
    (return
      (cond
        ((== which ICON_SETTINGS) (and menuBar (menuBar size?)))
        ((>= which ICON_SAVE) TRUE)
        (else (VerbBar isActive:)))))

  (method (follow event)
    (if (and followsPointer (> (event y?) (+ bottom (* 2 BAR_GAP))))
      (self finish: 0)
    else
      (super follow: event))))
