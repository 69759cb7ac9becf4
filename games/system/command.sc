;;; Takes a typed or clicked command to the `on` handler that answers it.

; A noun was typed, and nothing here goes by it.
(define ABSENT -1)
; How often ego sets out again for something that has moved.
(define CHASES 3)
; Twice what the player can type.
(define HEARD_LETTERS 100)

(selectors firstHandlerFor)

(local
  [heardLine (+ (/ HEARD_LETTERS 2) 1)])

;;; What the player has asked for. Use the class itself: (Command perform: (verb open) chest)
(class Command of Object
  (properties
    verb 0
    noun 0      ; the thing that it is done to, or 0
    other 0     ; a second thing, or 0
    heard 0     ; the event of a typed command, or 0 for a click
    responder 0 ; whose handler was last found
    handler 0   ; its selector, negative if ego must walk up first
    subject 0   ; the handler's `noun` and `other`
    partner 0
    target 0    ; what ego is walking to
    chases 0)

  ;;; perform: verb [noun [other]]. Acts as if the player had chosen this with the mouse.
  (method (perform newVerb newNoun newOther)
    (self forget:)
    (= verb newVerb)
    (= noun (if (> argc 1) newNoun else 0))
    (= other (if (> argc 2) newOther else 0))
    (if (not (self answer:))
      (self refuse:)))

  ;;; Answers a line that has just been parsed. Returns whether anything did.
  (method (hear event line &tmp nouns others)
    (self forget:)
    (StrCpy @heardLine (if (<= (StrLen line) HEARD_LETTERS) line else ""))
    (= heard event)
    (= nouns (self gather: #words))
    (= others (self gather: #indirectWords))
    (= noun (self firstOf: nouns '/*'))
    (= other (self firstOf: others '//*'))
    (if (and (== noun ABSENT) (or (self says: '/room') (and curRoom (self says: (curRoom words?)))))
      (= noun 0))
    ; In "ask about the cat", the cat is not being asked.
    (if (and (not other) (self says: '<about'))
      (nouns release:)
      (= noun 0))
    (= verb (if (or (self says: '*') (not noun)) (TypedVerb) else (self bareNoun:)))
    (if (> (nouns size?) 1)
      (self settle: #noun nouns))
    (if (and heard (> (others size?) 1))
      (self settle: #other (others delete: noun)))
    (nouns release:, dispose:)
    (others release:, dispose:)
    (if (== other noun)
      (= other (if (== noun ABSENT) ABSENT else 0)))
    (return (or (not heard) (self answer:))))

  ;;; Gives the library's answer to a command that nothing else wants.
  (method (refuse &tmp item)
    (cond
      ((or (== noun ABSENT) (and (== other ABSENT) (not (self says: '<about,for'))))
        (self complain: (verb notHere) 0))
      ((and (self findFor: other) (= item (self itemLacking:)))
        (item showWith: "You are not carrying it."))
      ((or (self ask: Refusals #handlerFor noun other) (self ask: Refusals #handlerFor noun 0))
        (self carryOut:))
      (else (Print "That gets you nowhere."))))

  ;;; Whether the command was typed, and fits a Said pattern. It claims nothing.
  (method (says pattern &tmp wasClaimed fits)
    (if (not (and heard pattern))
      (return FALSE))
    (= wasClaimed (heard claimed?))
    (heard claimed: FALSE)
    (= fits (Said pattern))
    (heard claimed: wasClaimed)
    (return fits))

  ;;; The command as it was typed, for when the order of its words matters. A click has "".
  (method (line)
    (return (if heard @heardLine else "")))

  ;;; Drops the command, so that nothing comes of a walk that it began.
  (method (forget)
    (= verb (= noun (= other (= heard (= target 0)))))
    (= responder (= subject (= partner 0)))
    (= hasWalkedUp FALSE))

  ; The methods below are the library's own.

  ;;; The kernel forgets the sentence at each GetEvent, so after a walk or a question.
  (method (hearAgain &tmp wasClaimed)
    (if (and heard (StrLen @heardLine))
      (= wasClaimed (heard claimed?))
#ifdef SCI_0
      (Parse @heardLine heard)
#endif
      (heard claimed: wasClaimed)))

  ;;; "Put on" is a verb in "put on the hat", but not in "put the hat on the peg".
  (method (saysPhrase pattern)
    (return (and (self says: pattern) (or (not other) (self says: '<with')))))

  ;;; The "north" of "go north" is no thing.
  (method (saysWay pattern)
    (if (self says: pattern)
      (= noun 0)
      (return TRUE))
    (return FALSE))

  ;;; A name by itself asks for a look, unless it is a direction.
  (method (bareNoun &tmp way)
    (return (if (= way (TypedVerb)) way else (verb look))))

  ;;; Whether the command is a way of saying "use this on that".
  (method (isUse)
    (return (or (== verb (verb use)) (== verb (verb put)) (self says: '<with'))))

  ;;; Returns a new list of what is at hand, and fits the sentence by the pattern in a property.
  (method (gather selector &tmp found)
    (= found (Set new:))
    (self eachAtHand: gatherIfNamed selector found)
    (return found))

  ;;; Runs a Code on each thing in the room and each carried item, until it returns true.
  (method (eachAtHand code)
    (return
      (or (cast firstTrue: #perform ifAtHand code &rest)
          (inventory firstTrue: #perform ifAtHand code &rest)
          (features firstTrue: #perform ifAtHand code &rest)
          (addToPics firstTrue: #perform ifAtHand code &rest))))

  (method (firstOf things anyWord)
    (return
      (cond
        ((things size?) (things at: 0))
        ((self says: anyWord) ABSENT)
        (else 0))))

  ;;; Decides which of several things is meant: the one with an answer, or else the player does.
  (method (settle selector things &tmp best node thing rank dialog)
    (= best 0)
    (= dialog (List new:))
    (for ((= node (things first:))) node ((= node (NextNode node)))
      (self selector: (= thing (NodeValue node)))
      (= rank (+ 1 (if (thing look?) 1) (if (and (self find:) (self isSpecific:)) 2)))
      (if (> rank best)
        (= best rank)
        (dialog release:))
      (if (== rank best)
        (dialog add: thing)))
    (= thing (dialog at: 0))
    ; A refusal is the same for any of them.
    (if (and (> best 2) (> (dialog size?) 1))
      (if (= thing (WhichOf "Which one?" dialog)) (self hearAgain:) else (= heard 0)))
    (self selector: thing)
    (dialog release:, dispose:))

  ;;; Whether the handler that was found is for these very things.
  (method (isSpecific)
    (return
      (or (and (responder isKindOf: Feature) (or (== responder noun) (== responder other)))
          (and (responder understands: #firstHandlerFor)
               (== handler (responder firstHandlerFor: verb subject partner))))))

  (method (answer)
    (if (not (self find:))
      (return FALSE))
    (self carryOut:)
    (return TRUE))

  ;;; Looks for a handler. "Take the key from the hook" does as "take the key" if it must.
  (method (find)
    (return
      (or (and (self findFor: other) (not (self itemLacking:)))
          (and other (not (== verb (verb use))) (not (self says: '<with')) heard (self findFor: 0))
          (self ask: Basics #handlerFor noun 0))))

  ;;; Asks everyone in the order that docs/rooms.md gives.
  ;;; A handler for an item and a second thing needs one of the two in hand, unless the second only
  ;;; says where from or what about. Returns the item that ego must pick up first, or 0.
  (method (itemLacking)
    (return
      (cond
        ((not (and (IsObject subject) (IsObject partner))) 0)
        ((or (IsCarried subject) (IsCarried partner)) 0)
        ((or (== verb (verb ask)) (== verb (verb tell)) (self says: '<from,about,for')) 0)
        ((and (self says: '<with') (other isKindOf: InvItem)) other)
        ((noun isKindOf: InvItem) noun)
        ((other isKindOf: InvItem) other)
        (else 0))))

  (method (findFor second)
    (return
      (or (self askPlaces: #firstHandlerFor second)
          (self ask: noun #handlerFor noun second)
          (self ask: second #handlerFor second noun)
          ; Any thing may have a Said pattern for it.
          (and heard (self eachAtHand: askForPattern))
          (self askPlaces: #handlerFor second))))

  (method (askPlaces selector second &tmp node)
    (if (self askEitherWay: curRoom selector second)
      (return TRUE))
    (for ((= node (regions first:))) node ((= node (NextNode node)))
      (if (self askEitherWay: (NodeValue node) selector second)
        (return TRUE)))
    (return (self askEitherWay: theGame selector second)))

  (method (askEitherWay who selector second)
    (return
      (or (self ask: who selector noun second)
          (and (IsObject second) (self ask: who selector second noun)))))

  ;;; Keeps the handler that `who` has for these two things, if any. The compiler writes the
  ;;; methods `handlerFor` and `firstHandlerFor`, which return its selector.
  (method (ask who selector first second &tmp found)
    (if (and (IsObject who) (RespondsTo who selector) (= found (who selector: verb first second)))
      (= responder who)
      (= handler found)
      (= subject first)
      (= partner second)
      (return TRUE))
    (return FALSE))

  ;;; Runs the handler, or has ego set out for what it needs.
  (method (carryOut)
    (= target 0)
    (if (and (< handler 0) (ego inCast?))
      (cond
        ((IsOutOfHand responder) (= target responder))
        ((IsOutOfHand subject) (= target subject))
        ((IsOutOfHand partner) (= target partner))))
    (= chases CHASES)
    (cond
      ((not target) (self run:))
      ((User canControl?) (self setOut:))
      (else (self finishWalk:))))

  ;;; He keeps off the edges, which would take him out of the room.
  (method (setOut)
    (= hasWalkedUp FALSE)
    (ego walkTo:
      (Clamp (target spotX:) (+ WEST_EDGE 1) (- EAST_EDGE 1))
      (Clamp (target spotY:) (+ (NorthEdge) 1) (- SOUTH_EDGE 1))
      self))

  ;;; The room sends `finishWalk:` once ego has been drawn facing the thing.
  (method (cue)
    (if target
      (target beFaced:)
      (= hasWalkedUp TRUE)))

  (method (finishWalk &tmp goal)
    (= hasWalkedUp FALSE)
    (= goal target)
    (cond
      ((not (and goal (goal isAtHand:) (or (User canControl?) (User canInput?))))
        (self forget:))
      ((goal isWithinReach:)
        ; A guard may have changed its mind during the walk.
        (self hearAgain:)
        (if (or (self find:) (self ask: Refusals #handlerFor noun 0))
          (self run:)
        else
          (self refuse:)))
      ((and (goal isKindOf: Actor) (User canControl?) (-- chases))
        (self setOut:))
      (else (self complain: (verb tooFar) goal))))

  (method (run &tmp selector)
    (= target 0)
    (= selector (Abs handler))
    (responder selector: subject partner))

  ;;; Gives an event to the first of the thing, the places and the library that answers it.
  (method (complain event thing)
    (= verb event)
    (= noun thing)
    (= other (= heard 0))
    (if (or (self findFor: 0) (self ask: Refusals #handlerFor noun 0))
      (self run:))))

(instance ifAtHand of Code
  (method (doit thing code)
    (return (and (thing isAtHand:) (code doit: thing &rest)))))

(instance gatherIfNamed of Code
  (method (doit thing selector found)
    (if (Command says: (thing selector:))
      (found add: thing))
    (return FALSE)))

(instance askForPattern of Code
  (method (doit thing)
    (return (Command ask: thing #handlerFor 0 0))))

;;; Whether it is a thing that ego would have to walk to.
(procedure (IsOutOfHand thing)
  (return (and (IsObject thing) (thing isKindOf: Feature) (thing hasPlace:))))

;;; The number of the typed verb, or 0. The compiler writes the code, from all the game's verbs.
(procedure (TypedVerb))

;;; A verb's name, such as "look under". The compiler writes the code.
(procedure (VerbName which))
