;;; The menu that a right click opens, by which a game can be played with the mouse alone.

(enum -2 USE_ENTRY INVENTORY_ENTRY)

;;; Lists what can be done with a thing or the room, and does what the player picks. If that is
;;; only to look, it looks. With a point, which is any object with `x` and `y`, it opens there.
(procedure (OfferVerbs thing point &tmp menu noun chosen)
  (= noun (if (== thing curRoom) 0 else thing))
  (Command forget:)
  (= menu ((RightClickMenu new:) thing: noun, myself:))
  (menu fill:)
  (if (== (menu entries?) 1)
    (menu dispose:)
    (Command perform: (verb look) noun)
    (return))
  (if noun
    (menu title: (noun caption:)))
  (if (> argc 1)
    (menu x: (point x?), y: (point y?)))
  (if (= chosen (menu ask:))
    (switch (EntryVerb chosen)
      (INVENTORY_ENTRY (inventory showSelf: ego))
      (USE_ENTRY (OfferItems noun))
      (else (Command perform: (EntryVerb chosen) noun (EntryOther chosen))))))

;;; Asks which carried item to use on a thing, and uses it.
(procedure (OfferItems thing &tmp items node item)
  (= items (List new:))
  (for ((= node (inventory first:))) node ((= node (NextNode node)))
    (if (and ((= item (NodeValue node)) ownedBy: ego) (!= item thing))
      (items add: item)))
  (= item (WhichOf "Use what?" items))
  (items release:, dispose:)
  (if item
    (Command perform: (verb use) item thing)))

;;; All that can be done with one thing.
(class RightClickMenu of VerbMenu
  ;;; "Look" comes first. Items are offered if there is a menu anyway, or one of them is of use.
  (method (fill &tmp node item canUse)
    (self addEntry: (verb look) "Look" 0, listAll:)
    (= canUse FALSE)
    (for ((= node (inventory first:))) (and thing node) ((= node (NextNode node)))
      (if (and ((= item (NodeValue node)) ownedBy: ego) (!= item thing))
        (Command verb: (verb use), noun: item, other: thing)
        (if (or (> entries 1) (and (Command find:) (Command isSpecific:)))
          (= canUse TRUE))))
    (if canUse
      (self addEntry: USE_ENTRY "Use item..." 0))
    (if (and (inventory firstTrue: #ownedBy ego) (if thing (== thing ego) else (> entries 1)))
      (self addEntry: INVENTORY_ENTRY "Inventory" 0))))
