;;; Questions with a list of answers.

; The list leaves this much of the picture's height for the question and for "More".
(define CHOICES_HEIGHT 110)
(define CHOICES_WIDTH 240)
(define CHOICE_INDENT 12)
(define CHOICE_GAP 3)
(enum -2 MORE_CHOICES NO_CHOICE)

;;; Asks `question`, which may be 0, and lists those answers that are not 0. Returns the place of the
;;; chosen one among the arguments, counted from 0; or -1 after Escape, or if there are none.
;;; The form `choose` is the easy way to call it.
(procedure (Choose question answers &tmp first next dialog chosen)
  (= first 0)
  (repeat
    (= dialog ((ChoiceDialog new:) text: question, myself:))
    (for ((= next first)) (< next (- argc 1)) ((++ next))
      (if [answers next]
        (breakif (dialog isFull:))
        (dialog addChoice: [answers next] (+ next 1))))
    (if (not (dialog focus?))
      (dialog dispose:)
      (return NO_CHOICE))
    (if (or first (< next (- argc 1)))
      (dialog addChoice: "More..." (+ MORE_CHOICES 1)))
    (if (!= (= chosen (- (dialog show:) 1)) MORE_CHOICES)
      (return chosen))
    (= first (if (< next (- argc 1)) next else 0))))

;;; A Dialog whose buttons are lines of text, one below the other. It keeps to the foot of the
;;; picture, so as to leave those who talk in view.
(class ChoiceDialog of Dialog
  (properties
    y PICTURE_HEIGHT    ; as low as it will go
    width CHOICES_WIDTH ; of the question and the answers
    listHeight 0        ; of the answers so far
    hovered -1)         ; the choice that the mouse was last seen on

  ;;; Adds an answer, for which `show:` returns `value`.
  (method (addChoice label value &tmp added)
    (= added ((ChoiceControl new:) text: label, value: value, font: font, fit: width, myself:))
    (+= listHeight (+ (added nsBottom?) CHOICE_GAP))
    (buttons add: added)
    (if (not focus)
      (= focus added)))

  ;;; Whether the window has no room for another answer.
  (method (isFull)
    (return (> listHeight CHOICES_HEIGHT)))

  ;;; Places the answers one below the other.
  (method (layOutButtons &tmp node next)
    (for ((= node (buttons first:))) node ((= node (NextNode node)))
      (= next (NodeValue node))
      (next select: (== next focus))
      (self place: next CHOICE_INDENT bottom)
      (if (NextNode node)
        (= bottom (+ (next nsBottom?) CHOICE_GAP)))))

  ;;; The mark also follows the mouse. Dialog asks twice about an event that moves it.
  (method (stepOf event &tmp under)
    (= under (buttons firstTrue: #isHit event))
    (if (and under (!= under hovered) (!= hovered -1) (!= under focus))
      (return (- (buttons indexOf: under) (buttons indexOf: focus))))
    (= hovered under)
    (return (super stepOf: event))))

;;; A wrapped line of text that can be chosen.
(class ChoiceControl of ButtonControl
  (properties
    type CONTROL_TEXT ; it has no frame
#ifdef SCI_1_1
    mode ALIGN_LEFT   ; unlike a button's
#endif
#ifdef SCI_0
    marked FALSE      ; it is the one that Enter chooses
#endif
    drawn FALSE       ; its text is on the screen
    inverted FALSE)   ; the mark is on the screen

  ;;; Takes this width, and the height of its text.
  (method (fit width &tmp [size 4])
    (TextSize @size text font width)
    (self setSize: width [size SIZE_HEIGHT]))

  ;;; Marks it, or takes the mark away. `draw:` shows that.
  (method (select selected)
    (= marked selected))

#ifdef SCI_0
  ;;; Brings the text and the mark on the screen up to date.
  (method (draw)
    (if (not drawn)
      (= drawn TRUE)
      (DrawControl self))
    (if (!= marked inverted)
      (= inverted marked)
      (self grow: 1)
      (HiliteControl self)
      (self grow: -1)))

  ;;; The mark stands clear of the letters.
  (method (grow by)
    (-= nsLeft (* 3 by))
    (-= nsTop by))
#else
  ;;; Draws the text, in gold on a band if it is marked.
  (method (draw)
    (if (not drawn)
      (= drawn TRUE)
      (DrawControl self))
    (FillBox (- nsLeft 8) (- nsTop 1) (+ nsRight 2) (+ nsBottom 1) (if marked RAISED else PAPER))
    (FillBox (- nsLeft 6) (+ nsTop 2) (- nsLeft 3) (+ nsTop 5) (if marked PALE_GOLD else BRONZE))
    (WriteText text font nsLeft nsTop (if marked PALE_GOLD else INK) (- nsRight nsLeft)))
#endif
  )
