;;; The menus, as one window.

(define COLUMN_GAP 16)
(define ROW_GAP 3)
(define MOST_MENUS 8)
(define HEADING_WORDS 20)

(local
  [headings (* MOST_MENUS HEADING_WORDS)])

;;; Shows every menu side by side, and carries out the item that the player picks.
(procedure (ShowSettings &tmp item last)
  (= last 0)
  (while (= item ((SettingsWindow new:) title: "Settings", fill: last, show:))
    (item doit:)
    (breakif (not ((menuBar firstTrue: #contains item) staysOpen?)))
    (= last item)))

(class SettingsWindow of ChoiceDialog
  (properties
    y -1
    left DIALOG_MARGIN ; where the next menu goes
    top DIALOG_MARGIN)

  ;;; The mark starts on the item `last`, if there is one.
  (method (fill last &tmp i close)
    (for ((= i 0)) (< i (Lesser (menuBar size?) MOST_MENUS)) ((++ i))
      (self addMenu: (menuBar at: i) @[headings (* i HEADING_WORDS)]))
    (= close ((self addButton: "Play on" 0) font: font, fit:, myself:))
    (self place: close (/ (- right (close nsRight?)) 2) bottom)
    (if (not (and last (= focus (buttons firstTrue: #perform hasValue last))))
      (= focus close))
    (focus select: TRUE))

  (method (addMenu menu buffer &tmp heading node item row)
    (= heading ((Heading new:) text: (if (menu staysOpen?) (menu showStr: buffer) else (menu name?)), myself:))
    (heading font: font, fit: ONE_LINE)
    (= width (heading nsRight?))
    (for ((= node (menu first:))) node ((= node (NextNode node)))
      (if ((NodeValue node) text?)
        (= width (Greater width (+ (TextWidth ((NodeValue node) label:)) 2)))))
    (if (> (+ left COLUMN_GAP width) DIALOG_MAX_WIDTH)
      (= left DIALOG_MARGIN)
      (= top bottom))
    (self place: heading left top)
    (= row (+ (heading nsBottom?) (* 2 ROW_GAP)))
    (for ((= node (menu first:))) node ((= node (NextNode node)))
      (if (and ((= item (NodeValue node)) text?) (item isEnabled:))
        (self addChoice: (item label:) item)
        (self place: (= item (NodeValue (buttons last:))) (+ left 8) row)
        (= row (+ (item nsBottom?) ROW_GAP))))
    (+= left (+ width COLUMN_GAP)))

  (method (layOut)))

(instance hasValue of Code
  (method (doit button value)
    (return (== (button value?) value))))
