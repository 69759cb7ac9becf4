;;; What can be carried.

(script# 0)

;;; Something that can be carried, as SCI games have always had it. It is in play once it has been
;;; added to `inventory` or given to someone. See Item for one that lies in a room.
;;;
;;;   (instance key of InvItem
;;;     (properties words "brass key" look "It is worn smooth."))
(class InvItem of Fixture
  (properties
    icon -1       ; the view that shows it in the inventory, if not its own
    owner NOWHERE ; a room's number or an object
    taken FALSE   ; whether ego has ever had it
    points 0)     ; are scored when he first gets it

  (method (ownedBy someone)
    (return (== owner someone)))

  ;;; Gives it a new owner, and joins `inventory` if it has not yet.
  (method (moveTo newOwner)
    (= owner newOwner)
    (inventory add: self)
    (if (and (== owner ego) (not taken))
      (= taken TRUE)
      (if points
        (theGame changeScore: points))))

  ;;; Shows its picture and what it looks like.
  (method (showSelf)
    (self showWith: (if look look else (self caption:))))

  ;;; Shows its picture beside a text.
  (method (showWith text)
    (self findView:)
    (cond
      ((!= icon -1) (Print text #title (self caption:) #icon icon 0 0))
      ((!= view -1) (Print text #title (self caption:) #icon view loop cel))
      (else (Print text #title (self caption:)))))

  ;;; Answers a look.
  (method (describe)
    (if (== owner ego) (self showSelf:) else (super describe:)))

  (method (saidMe)
    (return (and words (Said words))))

  (method (changeState newState)
    (if script
      (script changeState: newState)))

  ; The methods below are the library's own.

  (method (isAtHand)
    (return (or (== owner ego) (super isAtHand:))))

  (method (hasPlace)
    (return (and (!= owner ego) (super hasPlace:))))

  ;;; Each room sends this as it starts.
  (method (enterRoom))

  (method (findView)))

;;; The class of `inventory`, which holds every item that is in play, whoever has it.
(class Inventory of Set
  (properties
    carrying "You are carrying:"
    empty "You are carrying nothing.")

  ;;; Puts the game's Items in play, and its only Ego in `ego`. Their points are the most that can
  ;;; be scored, until the game says otherwise.
  (method (init &tmp node)
    (super init:)
    (if (TheEgo)
      (= ego (TheEgo)))
    (GatherItems)
    (for ((= node (self first:))) node ((= node (NextNode node)))
      (+= possibleScore ((NodeValue node) points?))))

  ;;; Returns the item at a position. An item stands for itself.
  (method (item which)
    (return (if (IsObject which) which else (self at: which))))

  ;;; saidMe: [owner]. Returns the first item that the typed command names, or 0.
  (method (saidMe someone &tmp node item)
    (for ((= node (self first:))) node ((= node (NextNode node)))
      (= item (NodeValue node))
      (if (and (or (not argc) (item ownedBy: someone)) (item saidMe:))
        (return item)))
    (return 0))

  ;;; showSelf: [owner]. Lists what ego or the owner has, and shows the item that the player picks,
  ;;; or offers its verbs.
  (method (showSelf someone &tmp holder dialog node item)
    (= holder (if argc someone else ego))
    (if (not (self firstTrue: #ownedBy holder))
      (Print empty)
      (return))
#ifdef SCI_0
    (= dialog ((Dialog new:) text: carrying, myself:))
    (for ((= node (self first:))) node ((= node (NextNode node)))
      (= item (NodeValue node))
      (if (item ownedBy: holder)
        (dialog addButton: (item caption:) item)))
    (dialog focus: (dialog addButton: "Close" 0))
    (cond
      ((not (= item (dialog show:))))
      ((and (== holder ego) curRoom (User canControl?)) (OfferVerbs item))
      (else (item showSelf:)))
#else
    (Rummage holder)
#endif
    ))

;;; Adds each instance of Item to `inventory`. The compiler writes the code.
(procedure (GatherItems))

;;; Returns the game's instance of Ego if it has just one, and otherwise 0. The compiler writes the
;;; code.
(procedure (TheEgo))
