;;; The line above the picture.

(script# 0)

; The kernel starts the text at the left edge of the screen.
(define STATUS_WIDTH 318)

;;; Shows the title and the score. Use the class itself: (StatusLine disable:)
(class StatusLine of Object
  (properties
    state FALSE ; whether it is shown
    code 0)     ; a Code that writes other text into the buffer that it is given

  ;;; Draws it again.
  (method (doit &tmp [line TEXT_WORDS])
    (if state
      (if code
        (code doit: @line)
      else
        (self showStr: @line))
#ifdef SCI_0
      (DrawStatus @line)
#else
      (Hint isShown: FALSE)
      (DrawStatus @line DIM_INK SHADOW)
#endif
      ))

  ;;; Shows it.
  (method (enable)
    (= state TRUE)
    (self doit:))

  ;;; Leaves the line black.
  (method (disable)
    (= state FALSE)
#ifdef SCI_1_1
    (Hint isShown: FALSE)
#endif
    (DrawStatus " " BLACK BLACK))

  ;;; The title, and at the right the score if the game has one.
  (method (showStr buffer &tmp [points 16] gap)
    (Format buffer " %s " GAME_TITLE)
    (if possibleScore
      (Format @points "Score: %d of %d" score possibleScore)
      (= gap (- STATUS_WIDTH (+ (TextWidth buffer) (TextWidth @points))))
      (for ((/= gap (TextWidth " "))) (> gap 0) ((-- gap))
        (StrCat buffer " "))
      (StrCat buffer @points))
    (return buffer)))

;;; The width in pixels of a line in the system font.
(procedure (TextWidth text &tmp [size 4])
  (TextSize @size text (font system) ONE_LINE)
  (return [size SIZE_WIDTH]))
