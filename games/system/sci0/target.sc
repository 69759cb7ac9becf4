;;; What the library does in its own way for SCI0.

(script# 0)

;;; Draws a picture, which the next Animate shows. With `clears` it replaces the present one.
(procedure (ShowPicture picture style clears)
  (DrawPic picture style clears 0))

;;; Draws the cast as it is now, and a picture that is waiting, without running a cycle.
(procedure (ShowCast)
  (Animate (cast elements?) FALSE))

;;; Shows a cursor, whatever `theCursor` is.
(procedure (ShowCursor which)
  (SetCursor which TRUE))

; The kernel draws the title bar above the rectangle that it is given.
(define TITLE_HEIGHT 10)

;;; Opens a window round a Dialog's controls, with its frame and shadow inside the picture.
(procedure (OpenWindow dialog &tmp title above width height left top)
  (= title (dialog title?))
  (= above (if title (+ TITLE_HEIGHT 1) else 1))
  (= width (Clamp (dialog right?) 0 (- PICTURE_WIDTH 3)))
  (= height (Clamp (dialog bottom?) 0 (- PICTURE_HEIGHT (+ above 2))))
  (= left (if (== (dialog x?) -1) (/ (- PICTURE_WIDTH width) 2) else (dialog x?)))
  (= top (if (== (dialog y?) -1) (/ (- (+ PICTURE_HEIGHT above) height) 2) else (dialog y?)))
  (= left (Clamp left 1 (- PICTURE_WIDTH (+ width 2))))
  (= top (Clamp top above (- PICTURE_HEIGHT (+ height 2))))
  (return
    (NewWindow top left (+ top height) (+ left width)
      title (if title WINDOW_TITLED else WINDOW_PLAIN) -1 BLACK WHITE)))

;;; ScummVM looks for an object of this name, and counts the arguments of its DrawPic to learn
;;; which SCI0 a game was made for. It is never run.
(class Rm of Object
  (method (overlay)
    (DrawPic 0 0 FALSE 0)))
