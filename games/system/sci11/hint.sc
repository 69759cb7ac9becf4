;;; The names of things on the screen.

(define STATUS_PORT -1)
(define HINT_LETTERS 60)
(define HINT_WORDS 31)

(local
  [hintDeed HINT_WORDS]
  [hintName HINT_WORDS])

;;; What a click would do, written over the status line. Use the class itself.
(class Hint of Object
  (properties
    isShown FALSE)

  ;;; Takes a deed such as "Look at ", and what it is done to. Either may be "".
  (method (show deed what &tmp port left)
    (if (and isShown
             (not (StrCmp deed @hintDeed HINT_LETTERS))
             (not (StrCmp what @hintName HINT_LETTERS)))
      (return))
    (= isShown TRUE)
    (CopyUpTo @hintDeed deed HINT_LETTERS)
    (CopyUpTo @hintName what HINT_LETTERS)
    (DrawStatus " " INK (if (StatusLine state?) SHADOW else BLACK))
    (= left (Greater (/ (- PICTURE_WIDTH (+ (TextWidth @hintDeed) (TextWidth @hintName))) 2) 0))
    (= port (GetPort))
    (SetPort STATUS_PORT)
    (WriteText @hintDeed (font system) left 1 INK)
    (WriteText @hintName (font system) (+ left (TextWidth @hintDeed)) 1 PALE_GOLD)
    (SetPort port))

  ;;; Gives the status line back.
  (method (clear)
    (cond
      ((not isShown))
      ((StatusLine state?) (StatusLine doit:))
      (else (StatusLine disable:)))))

;;; Copies at most so many letters of a text, and ends the copy. Returns the buffer.
(procedure (CopyUpTo buffer text letters)
  (StrCpy buffer text (+ letters 1))
  (StrAt buffer letters 0)
  (return buffer))

;;; The edge of the room that a click here would take ego over, or NO_EDGE.
(procedure (EdgeAt x y &tmp edge)
  (= edge
    (cond
      ((<= x (+ WEST_EDGE EDGE_MARGIN)) WEST)
      ((>= x (- EAST_EDGE EDGE_MARGIN)) EAST)
      ((>= y (- SOUTH_EDGE EDGE_MARGIN)) SOUTH)
      ((<= y (NorthEdge)) NORTH)
      (else NO_EDGE)))
  (return (if (and curRoom (curRoom roomBeyond: edge)) edge else NO_EDGE)))

(procedure (EdgeName edge)
  (return (switchto edge ("") ("North") ("East") ("South") ("West"))))
