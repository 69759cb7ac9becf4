;;; How windows and their parts are drawn.

; How far the frame reaches into the window, and the rows that a title takes.
(define FRAME_WIDTH 3)
(define TITLE_HEIGHT 14)
(define WINDOW_WITHOUT_FRAME 2)
; The priority at which the cast passes behind a window.
(define IN_FRONT 15)

;;; Opens a window round a Dialog's controls, inside the picture, and draws its frame and title.
;;; The Dialog's `x` and `y` then say where it is.
(procedure (OpenWindow dialog &tmp title above width height left top window)
  (= title (dialog title?))
  (= above (if title (+ FRAME_WIDTH TITLE_HEIGHT) else FRAME_WIDTH))
  (= width (Lesser (+ (dialog right?) (* 2 FRAME_WIDTH)) PICTURE_WIDTH))
  (= height (Lesser (+ above (dialog bottom?) FRAME_WIDTH) PICTURE_HEIGHT))
  ; The kernel starts a window on an even column.
  (= left (& (PlaceWithin (dialog x?) width PICTURE_WIDTH) (~ 1)))
  (= top (PlaceWithin (dialog y?) height PICTURE_HEIGHT))
  (if (and (== (dialog y?) -1) (not ((dialog buttons?) size?)))
    (= top (ClearOfEgo left top width height)))
  (dialog x: left, y: top, eachElementDo: #perform shiftControl FRAME_WIDTH above)
  (ShowCursor (cursor arrow))
  (Hint clear:)
  (if curScene
    (SceneColours lightWindows:))
  (= window
    (NewWindow top left (+ top height) (+ left width) 0 0 0 0 0 WINDOW_WITHOUT_FRAME
      IN_FRONT INK PAPER))
  (DrawFrame width height)
  (if title
    (WriteText title (font system) (/ (- width (TextWidth title)) 2) (+ FRAME_WIDTH 4) PALE_GOLD)
    (FillBox (+ FRAME_WIDTH DIALOG_MARGIN) above (- width (+ FRAME_WIDTH DIALOG_MARGIN)) (+ above 1)
      DARK_BRONZE))
  (return window))

;;; Where a length starts that should start at `wanted`, or with -1 in the middle.
(procedure (PlaceWithin wanted length whole)
  (return (if (== wanted -1) (/ (- whole length) 2) else (Clamp wanted 0 (- whole length)))))

;;; Where the top of a message goes so as not to hide ego, if there is room above or below him.
(procedure (ClearOfEgo left top width height)
  (return
    (cond
      ((not (and (ego inCast?) (not curScene)
                 (< left (ego nsRight?)) (> (+ left width) (ego nsLeft?))
                 (< top (ego nsBottom?)) (> (+ top height) (ego nsTop?))))
        top)
      ((<= (+ height DIALOG_MARGIN) (ego nsTop?)) (- (ego nsTop?) (+ height DIALOG_MARGIN)))
      ((<= (+ (ego nsBottom?) DIALOG_MARGIN height) PICTURE_HEIGHT) (+ (ego nsBottom?) DIALOG_MARGIN))
      (else top))))

(instance shiftControl of Code
  (method (doit control across down)
    (control moveTo: (+ (control nsLeft?) across) (+ (control nsTop?) down))))

;;; The view `windowFrame` has three loops of three cels: the top, middle and foot of a window, each
;;; from left to right. The sides are repeated, and the centre is not used.
(procedure (DrawFrame width height &tmp frame across down right bottom at)
  (= frame (view windowFrame))
  (= right (- width (= across (CelWide frame 0 0))))
  (= bottom (- height (= down (CelHigh frame 0 0))))
  (for ((= at across)) (< at right) ((+= at across))
    (DrawCel frame 0 1 at 0 -1)
    (DrawCel frame 2 1 at bottom -1))
  (for ((= at down)) (< at bottom) ((+= at down))
    (DrawCel frame 1 0 0 at -1)
    (DrawCel frame 1 2 right at -1))
  (DrawCel frame 0 0 0 0 -1)
  (DrawCel frame 0 2 right 0 -1)
  (DrawCel frame 2 0 0 bottom -1)
  (DrawCel frame 2 2 right bottom -1))

;;; Draws the face of a button, with its corners off. `look` is one of the SLAB_ values.
(procedure (DrawSlab left top right bottom look &tmp edge)
  (= edge (switchto look (SHADOW) (GOLD) (PALE_GOLD) (RAISED)))
  (FillBox (+ left 1) top (- right 1) bottom edge)
  (FillBox left (+ top 1) right (- bottom 1) edge)
  (FillBox (+ left 1) (+ top 1) (- right 1) (- bottom 1) (switchto look (LIT) (LIT) (BRONZE) (SHADOW)))
  (FillBox (+ left 2) (+ top 2) (- right 1) (- bottom 1)
    (switchto look (RAISED) (RAISED) (DARK_BRONZE) (SHADOW))))

;;; Fills a box of the open window, or of the picture, and shows it.
(procedure (FillBox left top right bottom colour)
  (Graph GRAPH_FILL_BOX top left bottom right VISUAL_PLANE colour -1 -1)
  (Graph GRAPH_SHOW_BOX top left bottom right VISUAL_PLANE))

;;; WriteText text font left top colour [width]. Without a width it is one line.
(procedure (WriteText text font left top colour width)
  (Display text SHOW_AT left top SHOW_FONT font SHOW_COLOUR colour
    SHOW_WIDTH (if (> argc 5) width else ONE_LINE)))

;;; A line of text in a colour.
(class Heading of TextControl
  (properties
    colour PALE_GOLD)

  (method (draw)
    (WriteText text font nsLeft nsTop colour)))
