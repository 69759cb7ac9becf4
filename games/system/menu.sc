;;; The menus that open from the top of the screen.

(define MENU_WORDS 300)
; What SetMenu can change.
(define MENU_TEXT 110)
(define MENU_ENABLED 112)

;;; A line of a Menu. Give it a `doit`.
;;;
;;;   (instance hintItem of MenuItem
;;;     (properties text "Hint" key KEY_F4 said 'hint')
;;;     (method (doit) (Print "Try the well.")))
(class MenuItem of Object
  (properties
    text 0  ; 0 makes it a dividing line
    key 0   ; a function key, a control key such as `^Q, or one of + - =
    said 0) ; the typed command that chooses it

  ;;; Whether it can be chosen now. Otherwise it is grey.
  (method (isEnabled)
    (return TRUE))

  ;;; Returns the text to show. It is asked each time that the menus open.
  (method (label)
    (return text))

  ; The methods below are the library's own.

  ;;; Whether this key or typed command chooses it.
  (method (isMeant event)
    (return
      (and (self isEnabled:)
           (if (== (event type?) EVENT_SAID)
             (and said (Said said))
           else
             (and key (event isKey: key))))))

#ifdef SCI_0
  ;;; Adds it to a text for AddMenu. Its label comes later, so that no mark in it means anything.
  (method (appendTo buffer &tmp end)
    (if (StrLen buffer)
      (StrCat buffer ":"))
    (= end (StrEnd (StrCat buffer (if text "x" else "--!"))))
    (cond
      ((<= KEY_F1 key KEY_F10) (Format end "`F%d" (+ (>> (- key KEY_F1) 8) 1)))
      ((== key KEY_TAB) (StrCpy end "`Tab"))
      ((<= `^A key `^Z) (Format end "`Ctrl+%c" (+ `A (- key `^A))))
      ((or (== key `+) (== key `-) (== key `=)) (Format end "`%c" key))))
#endif
  )

;;; A column of MenuItems. Its `name` is its title.
(class Menu of List
  (properties
    staysOpen FALSE) ; the settings window comes back after one of its items

  ;;; Returns the item that a key or typed command chooses, or 0.
  (method (itemFor event)
    (return (self firstTrue: #isMeant event)))

#ifdef SCI_0
  ; The methods below are the library's own.

  ;;; Hands it to the kernel.
  (method (install &tmp [items MENU_WORDS] [title 40])
    (StrCpy @items "")
    (self eachElementDo: #appendTo @items)
    (AddMenu (Format @title " %s " name) @items))

  ;;; Tells the kernel how the items are now. It counts menus and items from 1.
  (method (refresh menuNumber &tmp row item)
    (for ((= row 0)) (< row size) ((++ row))
      (if ((= item (self at: row)) text?)
        (SetMenu (+ (<< menuNumber 8) row 1)
          MENU_TEXT (item label:)
          MENU_ENABLED (!= (item isEnabled:) 0)))))
#endif
  )

;;; A row of Menus: the class of `menuBar`. Change menus and items in the game's `init`. After
;;; that, only `label:` and `isEnabled:` can change what is shown.
(class MenuBar of List
  ;;; Hands the menus to the kernel. The game sends this after its `init`.
  (method (install &tmp column)
    (for ((= column (- size 1))) (>= column 0) ((-- column))
      (if ((self at: column) isEmpty:)
        (self delete: (self at: column))))
#ifdef SCI_0
    (self eachElementDo: #install)
#endif
    )

  ;;; Opens the menus for Escape or a click on the top line, and carries out an item's key or typed
  ;;; command. A key that the room or the game claims is theirs. Returns whether it is claimed.
  (method (handleEvent event &tmp item)
    (= item 0)
    (cond
      ((not size))
      ((== (event type?) EVENT_MOUSE_DOWN)
        (if (< (event y?) 0)
          (= item (self select: event))))
      ((event isKey: KEY_ESCAPE)
        (if (not (User offer: event))
          (= item (self select: event))))
      ((and (= item (self itemFor: event)) (== (event type?) EVENT_KEY_DOWN) (User offer: event))
        (= item 0)))
    (if item
      (event claimed: TRUE)
      (item doit:))
    (return (event claimed?)))

  ; The methods below are the library's own.

  ;;; Returns the item that a key or typed command chooses, or 0.
  (method (itemFor event &tmp node item)
    (for ((= node (self first:))) node ((= node (NextNode node)))
      (if (= item ((NodeValue node) itemFor: event))
        (return item)))
    (return 0))

#ifdef SCI_0
  ;;; Lets the player look through the menus. Returns the chosen item, or 0.
  (method (select event &tmp column chosen)
    (for ((= column 0)) (< column size) ((++ column))
      ((self at: column) refresh: (+ column 1)))
    (= chosen (MenuSelect event))
    (event claimed: TRUE)
    (return (if chosen ((self at: (- (>> chosen 8) 1)) at: (- (& chosen $FF) 1)) else 0)))
#else
  ;;; The menus are in the verb bar's settings. Returns 0.
  (method (select event)
    (VerbBar drop: event)
    (return 0))
#endif
  )
