;;; Messages, questions and the text line.

(script# 0)

; Text that would be taller than this at the usual width is set as wide as it can be.
(define TALL_TEXT 90)
; Taller text is split into pages. This leaves room for a title, a line and a row of buttons.
(define PAGE_HEIGHT 130)

(selectors icon button edit time)

;;; Shows a message until the player dismisses it. Options may follow the text:
;;;
;;;   #title text           #font number          #width pixels
;;;   #at x y               the top left corner; -1 centres it
;;;   #icon view loop cel   a picture beside the text
;;;   #button text value    any number of these; Print returns the value of the chosen one
;;;   #edit buffer letters  a line to type in, which starts as the buffer is
;;;   #time seconds         closes by itself
;;;
;;; Escape returns FALSE. Without buttons, any other way of closing returns TRUE.
(procedure (Print text options &tmp dialog i)
  (= dialog ((Dialog new:) text: text, myself:))
  (for ((= i 0)) (< i (- argc 1)) ((++ i))
    (switch [options i]
      (#title (dialog title: [options (++ i)]))
      (#font (dialog font: [options (++ i)]))
      (#width (dialog width: [options (++ i)]))
      (#time (dialog seconds: [options (++ i)]))
      (#at
        (dialog x: [options (+ i 1)], y: [options (+ i 2)])
        (+= i 2))
      (#icon
        (dialog addIcon: [options (+ i 1)] [options (+ i 2)] [options (+ i 3)])
        (+= i 3))
      (#button
        (dialog addButton: [options (+ i 1)] [options (+ i 2)])
        (+= i 2))
      (#edit
        (dialog addLine: [options (+ i 1)] [options (+ i 2)])
        (+= i 2))))
  (return (dialog show:)))

;;; A window that holds up the game until it is answered. Its members are its controls.
;;; Make one with `new:`, fill it in, and send `show:`.
(class Dialog of List
  (properties
    text 0        ; the message, or 0
    title 0       ; the text of its title bar, or 0
    font 0        ; of the message and the buttons
    width 0       ; of the text; 0 picks one
    x -1          ; the top left corner; -1 centres it
    y -1          ; likewise
    seconds 0     ; closes it, unless 0
    lastTime 0    ; the tick at which the present second began
    focus 0       ; the button that Enter chooses
    iconControl 0 ; its picture, or 0
    lineControl 0 ; its line to type in, or 0
    buttons 0     ; a List of them
    right 0       ; the size of what has been laid out
    bottom 0)     ; likewise

  ;;; Returns an empty dialog in `userFont`.
  (method (new)
    (return ((super new:) font: userFont, buttons: (List new:), myself:)))

  ;;; Puts a cel left of the text.
  (method (addIcon iconView iconLoop iconCel)
    (= iconControl ((IconControl new:) view: iconView, loop: iconLoop, cel: iconCel, myself:))
    (iconControl fit:))

  ;;; Adds a line of up to so many letters, which starts as the buffer is and is typed into it.
  (method (addLine buffer letters)
    (= lineControl ((LineControl new:) text: buffer, max: letters, myself:)))

  ;;; Returns the button.
  (method (addButton label value &tmp added)
    (= added ((ButtonControl new:) text: label, value: value, myself:))
    (buttons add: added)
    (if (not focus)
      (= focus added))
    (return added))

  ;;; Opens the window, waits for the answer, closes and frees the dialog, and returns the answer.
  (method (show &tmp window answer)
    ; A room's `init` may speak before its picture has been shown.
    (if PICTURE_PENDING
      (ShowCast))
    (while (and text (> (StrLen text) 1) (not (self fitsOnPage: text)))
      (self showPage:))
    (self layOut:)
    (= window (OpenWindow self))
    (self eachElementDo: #draw)
    (= answer (self waitForAnswer:))
    (DisposeWindow window)
    (= somethingHappened TRUE)
    (self dispose:)
    (return answer))

  ;;; Is offered each event first. Replace it for controls of your own. Returns whether it is used.
  (method (handleEvent event)
    (return FALSE))

  ;;; Frees it and its controls. `show:` sends this.
  (method (dispose)
    (buttons release:, dispose:)
    (super dispose:))

  ; The methods below are the library's own.

  ;;; The most that the text can take beside the icon.
  (method (widest &tmp taken)
    (= taken (* 2 DIALOG_MARGIN))
    (if iconControl
      (+= taken (+ (iconControl nsRight?) DIALOG_MARGIN)))
    (return (Clamp (- DIALOG_MAX_WIDTH taken) 60 DIALOG_MAX_WIDTH)))

  ;;; Whether a text is short enough for one window.
  (method (fitsOnPage words &tmp [extent 4])
    (TextSize @extent words font (if width (Clamp width 1 (self widest:)) else (self widest:)))
    (return (<= [extent SIZE_HEIGHT] PAGE_HEIGHT)))

  ;;; Shows as much of the text as fits in a message of its own, and keeps the rest.
  (method (showPage &tmp [page TEXT_WORDS] length cut)
    (= length (Clamp (StrLen text) 1 (- (* 2 TEXT_WORDS) 1)))
    (StrCpy @page text length)
    (StrAt @page length 0)
    (while (and (> length 1) (not (self fitsOnPage: @page)))
      (StrAt @page (-- length) 0))
    ; A page ends between words, unless one word fills it.
    (for ((= cut length)) (and cut (> (StrAt text cut) KEY_SPACE)) ((-- cut)))
    (if cut
      (= length cut))
    (StrAt @page length 0)
    (self showPart: @page)
    (while (< 0 (StrAt text length) (+ KEY_SPACE 1))
      (++ length))
    (= text (+ text length)))

  ;;; Shows one page of a long text.
  (method (showPart page)
    (Print page #title title #font font #width width #time seconds))

  ;;; The icon stands left of the text. Below them come the line, then the buttons.
  (method (layOut &tmp words widest)
    (= widest (self widest:))
    (= right (= bottom DIALOG_MARGIN))
    (if iconControl
      (self place: iconControl right DIALOG_MARGIN))
    (if text
      (= words ((TextControl new:) text: text, font: font, fit: (Clamp width 0 widest), myself:))
      (if (or (> (words nsRight?) widest) (and (not width) (> (words nsBottom?) TALL_TEXT)))
        (words fit: widest))
      (self place: words right DIALOG_MARGIN))
    (if lineControl
      (lineControl font: font, fit: (- DIALOG_MAX_WIDTH (* 2 DIALOG_MARGIN)))
      (self place: lineControl DIALOG_MARGIN bottom))
    (self layOutButtons:)
    (if title
      (= right (Clamp (+ (TextWidth title) (* 2 DIALOG_MARGIN)) right DIALOG_MAX_WIDTH))))

  ;;; Places the buttons in rows below the rest.
  (method (layOutButtons &tmp node next left top)
    (= left DIALOG_MARGIN)
    (= top bottom)
    (for ((= node (buttons first:))) node ((= node (NextNode node)))
      (= next (NodeValue node))
      (next font: font, fit:, select: (== next focus))
      (if (> (+ left (next nsRight?) DIALOG_MARGIN) DIALOG_MAX_WIDTH)
        (= left DIALOG_MARGIN)
        (= top bottom))
      (self place: next left top)
      (= left (+ (next nsRight?) DIALOG_MARGIN))))

  ;;; Adds a control at a position, and grows to hold it.
  (method (place control left top)
    (control moveTo: left top)
    (self add: control)
    (= right (Clamp (+ (control nsRight?) DIALOG_MARGIN) right PICTURE_WIDTH))
    (= bottom (Clamp (+ (control nsBottom?) DIALOG_MARGIN) bottom PICTURE_HEIGHT)))

  ;;; Takes events until one closes the dialog, and returns the answer.
  (method (waitForAnswer &tmp event chosen timed)
    (= event dialogEvent)
    (= timed seconds)
    (= lastTime (GetTime))
    (repeat
      (event poll:)
      (cond
        ((self handleEvent: event))
        ((event isKey: KEY_ESCAPE)
          (return FALSE))
        ((or (event isKey: KEY_ENTER) (and (event isKey: KEY_SPACE) (not lineControl)))
          (return (if focus (focus value?) else TRUE)))
        ((== (event type?) EVENT_MOUSE_DOWN)
          (if (= chosen (self firstTrue: #isHit event))
            (return (chosen value?)))
          (if (not (or focus lineControl))
            (return TRUE)))
        ((and focus (self stepOf: event))
          (self moveFocus: (self stepOf: event)))
        (lineControl
          (EditControl lineControl event)))
      (if timed
        (CountSeconds self)
        (if (<= seconds 0)
          (return (not focus))))
      (if (not (event type?))
        (Wait 1))))

  ;;; Returns 1 for a key that goes to the next button, -1 for the one before, and otherwise 0.
  (method (stepOf event)
    (return
      (cond
        ((or (event isKey: KEY_TAB) (event isKey: KEY_DOWN)) 1)
        ((or (event isKey: KEY_SHIFT_TAB) (event isKey: KEY_UP)) -1)
        (lineControl 0)
        ((event isKey: KEY_RIGHT) 1)
        ((event isKey: KEY_LEFT) -1)
        (else 0))))

  ;;; Selects the next button, or with -1 the one before.
  (method (moveFocus step)
    (focus select: FALSE, draw:)
    (= focus (buttons at: (mod (+ (buttons indexOf: focus) step (buttons size?)) (buttons size?))))
    (focus select: TRUE, draw:)))

(instance dialogEvent of Event)
