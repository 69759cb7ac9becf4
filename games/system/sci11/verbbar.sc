;;; What the pointer does.

; Things come and go under a pointer that is still, so it looks again after so many cycles.
(define GLANCE_CYCLES 6)
(define DEED_LETTERS 60)
(define DEED_WORDS 31)
; The bit that makes a capital letter small.
(define LOWER_CASE $20)

(selectors showHint)

(local
  [lastDeed DEED_WORDS])

;;; Keeps the verb that a click stands for. Use the class itself: (VerbBar hold: coin)
(class VerbBar of Object
  (properties
    mode CURSOR_WALK ; the cursor
    held 0           ; the item that CURSOR_ITEM uses, or 0
    x UNSET          ; where the pointer was last seen
    y UNSET
    hasMoved FALSE   ; until the pointer moves, it is not known to be anywhere
    cycles 0         ; until it looks under the pointer again
    window 0         ; the IconWindow that is open, or 0
    deed 0)          ; the label of the handler that the last click ran, for play files

  ;;; Chooses a cursor, such as CURSOR_LOOK.
  (method (setMode newMode)
    (= mode (if (and (== newMode CURSOR_ITEM) (not held)) CURSOR_WALK else newMode))
    (= cycles 0))

  ;;; Makes a carried item the cursor. With 0 the player holds nothing.
  (method (hold item)
    (= held (if (and item (item ownedBy: ego)) item else 0))
    (self setMode: (if held CURSOR_ITEM else mode)))

  ; The methods below are the library's own.

  ;;; Whether the player may give commands.
  (method (isActive)
    (return (and (User canControl?) curRoom (not curScene) (not (and panels (panels modal:))))))

  ;;; Follows the pointer. User sends this in each cycle, with its last event.
  (method (doit event &tmp wasBelow)
    (if (and held (not (held ownedBy: ego)))
      (self hold: 0))
    (if (or (!= x (event x?)) (!= y (event y?)))
      (= hasMoved (!= x UNSET))
      (= wasBelow (and hasMoved (>= y 0)))
      (= x (event x?))
      (= y (event y?))
      (= cycles 0)
      (if (and wasBelow (< y 0) (self isActive:))
        (self drop: event)))
    (if (not (self isActive:))
      (self rest:)
      (return))
    (self showCursor:)
    (if (and hasMoved (<= (-- cycles) 0))
      (= cycles GLANCE_CYCLES)
      (self glance:)))

  ;;; Is sent instead while the player may give no commands.
  (method (rest &tmp wanted)
    (self forget:)
    (= wanted theCursor)
    (if (and (== wanted (cursor arrow)) (not curScene) (not panels)
             (sequences firstTrue: #takesControl))
      (= wanted (cursor busy)))
    (if (!= shownCursor wanted)
      (ShowCursor wanted)))

  (method (forget)
    (Hint clear:)
    (= cycles 0))

  ;;; A cursor that the game has set comes before the verb's.
  (method (showCursor &tmp wanted)
    (= wanted
      (if (== theCursor (cursor arrow))
        (switchto mode ((cursor walk)) ((cursor look)) ((cursor use)) ((cursor talk)) (held))
      else
        theCursor))
    (cond
      ((== shownCursor wanted))
      ((IsObject wanted) (ShowAsCursor wanted))
      (else (ShowCursor wanted))))

  ;;; Takes what the room and the game have left. `walker` is 0 if nobody may walk.
  (method (handleEvent event walker)
    (cond
      ((or (event isKey: KEY_ESCAPE) (and (== (event type?) EVENT_MOUSE_DOWN) (< (event y?) 0)))
        (self drop: event))
      ((not (self isActive:)))
      ((event isRightClick:)
        (= pointedAt (self thingAt: event))
        (self setMode: (mod (+ mode 1) (+ CURSOR_ITEM 1))))
      ((event isClick:)
        (= deed 0)
        (if (and (not (self actOn: (self thingAt: event) event)) walker)
          (User click: event walker)))
      ((== (event type?) EVENT_KEY_DOWN)
        (self takeKey: (event message?)))))

  (method (takeKey key)
    (switch (if (<= (| `A LOWER_CASE) key (| `Z LOWER_CASE)) (- key LOWER_CASE) else key)
      (`W (self setMode: CURSOR_WALK))
      (`L (self setMode: CURSOR_LOOK))
      (`U (self setMode: CURSOR_USE))
      (`T (self setMode: CURSOR_TALK))
      (`I (inventory showSelf: ego))
      (`H (if (HasHints) (AskForHint theGame)))
      (KEY_TAB (inventory showSelf: ego))
      (KEY_SPACE (NameEverything))))

  ;;; Brings the bar down, and does what is chosen on it.
  (method (drop event)
    (event claimed: TRUE)
    (= y (event y?))
    (DropBar (< (event y?) 0))
    (= cycles 0))

  ;;; Returns the thing at a point, or else the room.
  (method (thingAt point &tmp thing)
    (return (if (= thing (User thingAt: point #words)) thing else curRoom)))

  ;;; Does what the cursor stands for to a thing or the room. Returns FALSE if that is to walk.
  (method (actOn thing point &tmp noun)
    (= noun (if (== thing curRoom) 0 else thing))
    (switch mode
      (CURSOR_WALK (return FALSE))
      (CURSOR_LOOK (self carryOut: (verb look) noun 0))
      (CURSOR_ITEM
        (if (not noun)
          (return FALSE))
        (self carryOut: (verb use) held noun))
      (else (return (self pickDeed: noun mode point))))
    (return TRUE))

  ;;; Runs the handler that the hand or the speech bubble stands for, and asks if there are several.
  ;;; Returns FALSE if nothing was pointed at and the room has none.
  (method (pickDeed noun cursor point &tmp deeds chosen)
    (= deeds (DeedsFor noun cursor))
    (if (> (deeds entries?) 1)
      (if noun
        (deeds title: (noun caption:)))
      (if point
        (deeds x: (Greater (point x?) 0), y: (Greater (point y?) 0)))
      (if (not (= chosen (deeds ask:)))
        (return TRUE))
    else
      (= chosen (deeds entries?))
      (deeds dispose:))
    (cond
      (chosen
        (= deed (CopyUpTo @lastDeed (EntryLabel chosen) DEED_LETTERS))
        (self carryOut: (EntryVerb chosen) noun (EntryOther chosen)))
      ((not noun) (return FALSE))
      ((== cursor CURSOR_TALK) (self carryOut: (verb talk) noun 0))
      ((== noun ego) (inventory showSelf: ego))
      (else (self carryOut: (verb use) noun 0)))
    (return TRUE))

  ;;; Ego stops and turns to the thing first, so that he is seen to mean it.
  (method (carryOut verb noun other &tmp thing)
    (= thing (if (IsOutOfHand noun) noun else other))
    (if (and (ego inCast?) (IsOutOfHand thing))
      (ego setMotion: 0)
      (thing beFaced:)
      (if (and (ego cycler?) ((ego cycler?) isKindOf: StopWalk))
        ((ego cycler?) doit:))
      (ShowCast))
    (Command perform: verb noun other))

  ;;; Says what a click would do now.
  (method (glance &tmp thing edge [words DEED_WORDS])
    (= thing 0)
    (if (== mode CURSOR_WALK)
      (= thing (User thingAt: self #clickVerb)))
    (cond
      ((< y 0) (Hint clear:))
      (thing (Hint show: (self clickLabel: (thing clickVerb:)) (thing caption:)))
      ((and (== mode CURSOR_WALK) (ego inCast?) (= edge (EdgeAt x y)))
        (Hint show: "Go " (EdgeName edge)))
      ((== (= thing (self thingAt: self)) curRoom) (Hint clear:))
      (else (Hint show: (self writeDeed: @words thing mode) (thing caption:)))))

  (method (clickLabel which)
    (return (switch which ((verb take) "Take ") ((verb open) "Open ") ((verb go) "Go to ") (else "Use "))))

  ;;; Returns the words that go before a thing's name for a cursor. They may be put in the buffer.
  (method (writeDeed buffer thing cursor &tmp deeds count [itemName DEED_WORDS])
    (switch cursor
      (CURSOR_WALK (return ""))
      (CURSOR_LOOK (return "Look at "))
      (CURSOR_TALK (return "Talk to "))
      (CURSOR_ITEM (return (Format buffer "Use %s on " (CopyUpTo @itemName (held caption:) 40)))))
    (= count ((= deeds (DeedsFor thing cursor)) entries?))
    (deeds dispose:)
    (cond
      ((or (!= count 1) (EntryOther 1)) (return "Use "))
      ((== (EntryVerb 1) (verb go)) (return "Go to ")))
    (return (StrCat (CopyUpTo buffer (EntryLabel 1) 40) " "))))

(procedure (HasHints)
  (return (theGame understands: #showHint)))

(procedure (AskForHint game)
  (game showHint:))

;;; Does what the hand would to a thing or the room. A menu opens at the point, if there is one.
(procedure (OfferVerbs thing point)
  (VerbBar pickDeed: (if (== thing curRoom) 0 else thing) CURSOR_USE (if (> argc 1) point else 0)))

;;; Returns a new list of the handlers that a cursor can run on a thing, or with 0 on the room.
(procedure (DeedsFor thing cursor &tmp deeds verb noun other)
  ; Listing tries commands out, and ego may be on his way to carry one out.
  (= verb (Command verb?))
  (= noun (Command noun?))
  (= other (Command other?))
  (= deeds ((Deeds new:) thing: thing, cursor: cursor, listAll:, myself:))
  (Command verb: verb, noun: noun, other: other)
  (return deeds))

(class Deeds of VerbMenu
  (properties
    cursor CURSOR_USE)

  ;;; A door's "go" only opens it. The inventory has no speech bubble, so there the hand talks too.
  (method (addEntry verb label other)
    (if (and (!= verb (verb look))
             (not (and (== verb (verb go)) thing (thing isKindOf: Door)))
             (or (== (== cursor CURSOR_TALK) (IsTalk verb label))
                 (and thing (IsCarried thing))))
      (super addEntry: verb label other))))

;;; Each topic is a verb of its own, which only its label tells from the others.
(procedure (IsTalk verb label)
  (return
    (or (== verb (verb talk)) (== verb (verb ask)) (== verb (verb tell)) (== verb (verb hello))
        (not (StrCmp label "Ask " 4)) (not (StrCmp label "Tell " 5)) (not (StrCmp label "Talk " 5)))))
