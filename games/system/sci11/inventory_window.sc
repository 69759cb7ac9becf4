;;; The window that shows what ego carries.

; The least size of an item's place, and the most that the places take together.
(define SLOT_WIDTH 38)
(define SLOT_HEIGHT 30)
(define GRID_WIDTH 280)
(define GRID_HEIGHT 100)
(define LEAST_COLUMNS 5)
(define TOOL_WIDTH 32)
(define TOOL_HEIGHT 26)

(local
  cursorInside ; CURSOR_LOOK, CURSOR_USE, or CURSOR_ITEM to pick items up
  firstShown   ; how many items lie on earlier pages
  isHolding)   ; an item has been picked up since the window opened

;;; Shows someone's items until the player is done, and does what he asks. A look leads back to them.
(procedure (Rummage holder &tmp mayAct chosen)
  (= mayAct (and (== holder ego) (VerbBar isActive:)))
  (= cursorInside (if mayAct CURSOR_ITEM else CURSOR_LOOK))
  (= firstShown 0)
  (= isHolding FALSE)
  (while (= chosen ((InventoryWindow new:) mayAct: mayAct, fill: holder, show:))
    (cond
      ((not (IsObject chosen)))
      ((not mayAct) (chosen showSelf:))
      ((or (== cursorInside CURSOR_LOOK) (== chosen pointedAt))
        (Command perform: (verb look) chosen)
        (breakif
          (not (and (VerbBar isActive:) (== newRoomNum curRoomNum) (inventory firstTrue: #ownedBy ego)))))
      (else
        (if isHolding
          (Command perform: (verb use) (VerbBar held?) chosen)
        else
          (VerbBar deed: 0, pickDeed: chosen CURSOR_USE 0))
        (break)))))

;;; One page of items, above a row of tools. Its answer is an item to act on, or TRUE to turn the page.
(class InventoryWindow of IconWindow
  (properties
    mayAct FALSE ; the items can be held and used, and not only looked at
    nextPage 0   ; the `firstShown` of the next page
    wasInside FALSE) ; the pointer has been in the window

  (method (fill holder &tmp items node width height columns rows i icon)
    (= title (inventory carrying?))
    (= pointedAt 0)
    (= items (List new:))
    (= width SLOT_WIDTH)
    (= height SLOT_HEIGHT)
    (= icon (Icon new:))
    (for ((= node (inventory first:))) node ((= node (NextNode node)))
      (contif (not ((NodeValue node) ownedBy: holder)))
      (items add: (NodeValue node))
      (icon depict: (NodeValue node))
      (= width (Clamp (+ (CelWide (icon view?) (icon loop?) (icon cel?)) 4) width GRID_WIDTH))
      (= height (Clamp (+ (CelHigh (icon view?) (icon loop?) (icon cel?)) 4) height GRID_HEIGHT)))
    (icon dispose:)
    (= columns (Lesser (Greater (/ (+ (items size?) 1) 2) LEAST_COLUMNS) (/ (+ GRID_WIDTH 2) (+ width 2))))
    (= rows (Lesser (/ (+ (items size?) columns -1) columns) (/ (+ GRID_HEIGHT 2) (+ height 2))))
    (if (>= firstShown (items size?))
      (= firstShown 0))
    (for ((= i 0)) (< i (* rows columns)) ((++ i))
      (= icon
        (self addSlot: 0 0
          (+ DIALOG_MARGIN (* (mod i columns) (+ width 2)))
          (+ DIALOG_MARGIN (* (/ i columns) (+ height 2)))
          width height))
      (if (< (+ firstShown i) (items size?))
        (= node (items at: (+ firstShown i)))
        (icon value: node, text: (node caption:), depict: node)
      else
        (icon state: 0, rest: SLAB_SUNK)))
    (= nextPage (+ firstShown i))
    (self addTools: (> (items size?) i))
    (items release:, dispose:))

  (method (addTools hasPages &tmp top edge)
    (= top bottom)
    (= edge (Greater right (+ (* 5 (+ TOOL_WIDTH 2)) (* 2 DIALOG_MARGIN))))
    (self addTool: "Look" CURSOR_LOOK DIALOG_MARGIN top)
    (if mayAct
      (self
        addTool: "Use" CURSOR_USE (+ DIALOG_MARGIN TOOL_WIDTH 2) top,
        addTool: "Hold" CURSOR_ITEM (+ DIALOG_MARGIN (* 2 (+ TOOL_WIDTH 2))) top))
    (if hasPages
      (self addTool: "More..." ICON_MORE (- edge (+ DIALOG_MARGIN (* 2 TOOL_WIDTH) 2)) top))
    (self addTool: "Close" ICON_CLOSE (- edge (+ DIALOG_MARGIN TOOL_WIDTH)) top))

  (method (addTool label which left top)
    ((self addSlot: label which left top TOOL_WIDTH TOOL_HEIGHT) view: (view verbIcons), cel: which))

  (method (waitForAnswer)
    (self showChoice:)
    (return (super waitForAnswer:)))

  ;;; Shows the chosen tool and the held item, on their slabs and as the cursor.
  (method (showChoice &tmp node icon)
    (for ((= node (self first:))) node ((= node (NextNode node)))
      (contif (not ((= icon (NodeValue node)) state?)))
      (icon
        rest: (if (== (icon value?) (if isHolding (VerbBar held?) else cursorInside))
          SLAB_CHOSEN
        else
          SLAB_PLAIN),
        draw:))
    (cond
      (isHolding (ShowAsCursor (VerbBar held?)))
      ((== cursorInside CURSOR_LOOK) (ShowCursor (cursor look)))
      ((== cursorInside CURSOR_USE) (ShowCursor (cursor use)))
      (else (ShowCursor (cursor arrow))))
    (self explain:))

  (method (explain &tmp item [words 31])
    (cond
      ((not (and focus (IsObject (= item (focus value?))))) (super explain:))
      ((== (if isHolding (VerbBar held?) else 0) item) (Hint show: "Put back " (item caption:)))
      ((and (== cursorInside CURSOR_ITEM) (not isHolding)) (Hint show: "Hold " (item caption:)))
      (else (Hint show: (VerbBar writeDeed: @words item cursorInside) (item caption:)))))

  ;;; An item that is carried out of the window closes it.
  (method (follow event)
    (cond
      ((not (self isOutside: event)) (= wasInside TRUE))
      ((and isHolding wasInside) (self finish: 0)))
    (super follow: event))

  (method (handleEvent event)
    (if (event isKey: KEY_TAB)
      (self finish: 0))
    (return isDone))

  (method (pick icon event &tmp chosen)
    (= chosen (icon value?))
    (cond
      ((IsObject chosen) (self pickItem: chosen event))
      ((== chosen ICON_CLOSE) (self finish: 0))
      ((== chosen ICON_MORE)
        (= firstShown nextPage)
        (self finish: TRUE))
      (else
        (= cursorInside chosen)
        (= isHolding FALSE)))
    (if (not isDone)
      (self showChoice:)))

  (method (pickItem item event)
    (cond
      ((event isRightClick:) (self finish: (= pointedAt item)))
      ((!= cursorInside CURSOR_ITEM) (self finish: item))
      ((not isHolding)
        (= isHolding TRUE)
        (VerbBar hold: item))
      ((== item (VerbBar held?))
        (= isHolding FALSE)
        (VerbBar hold: 0))
      (else (self finish: item)))))
