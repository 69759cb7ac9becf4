;;; Added to the end of every case.

(define STRIPES 20) ; pictures from art.rs
(define CHECKS 21)
(define SHAPES 1)   ; a view
(define LARGE 1)    ; a font

#ifdef SCI_1_1
(enum 2 WARM COLD RIGID) ; views from vga_art.rs: two with palettes, and one that is never scaled
(enum 2 DUSK FEW)        ; palettes
(enum 1 P_SET P_SET_FLAGS P_CLEAR_FLAGS P_INTENSITY P_FIND P_CYCLE P_SAVE P_RESTORE)
(enum V_START V_REVERSE V_STEP V_END V_TARGET V_TICKS V_PAUSE)
#endif

(procedure (hold)
  (Wait 0)
  (Wait 2))

(procedure (showPicture number)
  (DrawPic number STYLE_AT_ONCE)
  (Animate 0)
  (hold))

;;; Shows the priority, control and visual planes in turn.
(procedure (showPlanes)
  (Show PRIORITY_PLANE)
  (hold)
  (Show CONTROL_PLANE)
  (hold)
  (Show VISUAL_PLANE)
  (hold))

;;; Puts up to four numbers on the status line, where the checksum takes them in.
(procedure (report a b c d &tmp [line 20])
  (Format @line {%d %d %d %d} a (if (> argc 1) b else 0) (if (> argc 2) c else 0) (if (> argc 3) d else 0))
  (DrawStatus @line)
  (hold))

;;; NewWindow as SCI0 takes it.
(procedure (openWindow top left bottom right title style priority pen paper)
#ifdef SCI_1_1
  (return
    (NewWindow top left bottom right 0 0 0 0 title style
      (if (> argc 6) priority else -1) (if (> argc 7) pen else BLACK) (if (> argc 8) paper else -1)))
#else
  (return (NewWindow top left bottom right title style &rest priority))
#endif
)

;;; The parameters of Display.
(enum 100 D_AT D_ALIGN D_COLOUR D_BACKGROUND D_GREY D_FONT D_WIDTH D_SAVE D_RESTORE)

;;; The functions of Graph.
(define G_COLOURS 2)
(define G_LINE 4)
(enum 7 G_SAVE G_RESTORE G_ERASE G_PAINT G_FILL G_SHOW G_REDRAW G_BANDS)

(class Widget of Object
  (properties
    type 0 state 0 nsTop 0 nsLeft 0 nsBottom 0 nsRight 0 text 0 font 0 mode 0 max 0 cursor 0
    view 0 loop 0 cel 0 x 0 y 0 brTop 0
#ifdef SCI_1_1
    topString 0
#endif
  )

  (method (place left top right bottom)
    (= nsLeft left)
    (= nsTop top)
    (= nsRight right)
    (= nsBottom bottom)))

(class RawEvent of Object
  (properties type 0 message 0 modifiers 0 x 0 y 0 claimed 0))
