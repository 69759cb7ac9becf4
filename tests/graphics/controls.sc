;;; Each kind of control in each state, drawn and then highlighted.

(define LIST 6)
(define ENTRY_SIZE 12)

(local
  [states 5] = [0 1 3 9 $29]
  [entries 60])

(procedure (try type &tmp index)
  (for ((= index 0)) (< index 5) ((++ index))
    (Widget type: type state: [states index] font: (mod index 2) mode: (- (mod index 3) 1))
    (DrawControl Widget)
    (hold)
    (Display {pen})
    (HiliteControl Widget)
    (hold)
    (Graph G_ERASE 0 0 140 240)
    (Graph G_SHOW 0 0 140 240 VISUAL_PLANE)))

(procedure (tryList)
#ifdef SCI_1_1
  (Widget topString: (Widget brTop?))
#endif
  (try LIST))

(procedure (main &tmp index)
  (showPicture CHECKS)
  (openWindow 20 40 160 280 0 0 -1 BLUE YELLOW)
  (Widget place: 11 10 120 34 text: {Some words to wrap in a control} cursor: 3 max: 40)
  (try CONTROL_BUTTON)
  (try CONTROL_TEXT)
  (Widget text: {Edit})
  (try CONTROL_EDIT)
  (Widget view: SHAPES loop: 1 cel: 1)
  (try CONTROL_ICON)

  (for ((= index 0)) (< index 9) ((++ index))
    (Format (+ @entries (* index ENTRY_SIZE)) {Entry %d} index))
  (Widget place: 11 10 140 80 text: @entries x: ENTRY_SIZE)
  (Widget brTop: (+ @entries ENTRY_SIZE) cursor: (+ @entries (* 2 ENTRY_SIZE)))
  (tryList)
  (Widget brTop: (+ @entries (* 7 ENTRY_SIZE)) cursor: (+ @entries (* 8 ENTRY_SIZE)))
  (tryList)
  (Widget text: {} brTop: 0 cursor: 0)
  (tryList))
