;;; The player's keys, clicks and typed commands.

(script# 0)

(global pointedAt 63) ; what the last right click meant, which is how a play file finds a thing
(global hasErrands 64) ; some of the last typed line is still to be done

#ifdef SCI_0
(define LINE_LETTERS 50)
(define LINE_WORDS 26)
(define LINE_Y 165)

(local
  [lastLine LINE_WORDS])
#endif

;;; Something that the player did.
(class Event of Object
  (properties
    type EVENT_NONE
    message 0      ; the key or direction
    modifiers 0
    x 0            ; the mouse, in the picture or the open window
    y 0
    claimed FALSE) ; set it once the event is answered, and no one else gets it

  ;;; Returns the next event, of any type or of those given. With none, its type is EVENT_NONE.
  (method (new &tmp event)
    (= event (super new:))
    (event poll: &rest)
    (return event))

  ;;; Becomes the next event. Returns its type.
  (method (poll types)
    (GetEvent (if argc types else EVENT_ANY) self)
    ; A message holds the game up, but not the music and its cues.
    (if (and sounds (sounds size?))
      (sounds eachElementDo: #listen))
#ifdef SCI_1_1
    (RoomColours advance:)
#endif
    (GlobalToLocal self)
    (= claimed FALSE)
    (return type))

  (method (isKey key)
    (return (and (== type EVENT_KEY_DOWN) (== message key))))

  (method (isClick)
    (return (and (== type EVENT_MOUSE_DOWN) (not (& modifiers WITH_SHIFT)))))

  (method (isRightClick)
    (return (and (== type EVENT_MOUSE_DOWN) (& modifiers WITH_SHIFT)))))

;;; Hands each event to whoever may want it. Use the class itself: (User canInput: FALSE)
(class User of Object
  (properties
    canControl FALSE ; the player may walk, and give commands with the mouse
    canInput FALSE   ; the player may type
    alterEgo 0       ; who gets the direction keys and walks to clicks, if not `ego`
    prompt "What now?")

  ;;; Takes one key or click. The release of a button does not use up the cycle's turn.
  (method (doit &tmp type)
    (while (= type (inputEvent poll:))
#ifdef SCI_0
      (if (and hasErrands (& type (| EVENT_KEY_DOWN EVENT_MOUSE_DOWN)))
        (Errands cancel:))
#endif
      (self handleEvent: inputEvent)
      (if (& type (| EVENT_KEY_DOWN EVENT_MOUSE_DOWN))
        (break)))
#ifdef SCI_0
    (if (and hasErrands (not type))
      (Errands doit:))
#else
    (VerbBar doit: inputEvent)
#endif
    )

  (method (handleEvent event &tmp walker)
    (= walker (if alterEgo alterEgo else ego))
    (if (not (and canControl (walker inCast?)))
      (= walker 0))
    (if (and panels (panels handleEvent: event))
      (return))
    (if (and menuBar (menuBar handleEvent: event))
      (return))
    (MapKeyToDir event)
    (cond
      ((& (event type?) EVENT_DIRECTION)
        (if walker
          (walker handleEvent: (event type: EVENT_DIRECTION, myself:))))
      ((self offer: event))
#ifdef SCI_0
      ((and walker (event isClick:))
        (self click: event walker))
      ((and canControl (event isRightClick:))
        (self rightClick: event))
      ((and canInput (== (event type?) EVENT_KEY_DOWN))
        (self startTyping: (event message?)))
#else
      (else (VerbBar handleEvent: event walker))
#endif
      ))

  ;;; Offers an event to the things in the room, the room, its regions and the game, in that order.
  ;;; Returns whether one claimed it.
  (method (offer event)
    (cast handleEvent: event)
    (features handleEvent: event)
    (addToPics handleEvent: event)
    (OfferToScript curRoom event)
    (regions handleEvent: event)
    (return (OfferToScript theGame event)))

  ;;; Goes through a door or an exit, picks up an item, or else walks.
  (method (click event walker &tmp thing)
    (if (and (== walker ego) (= thing (self thingAt: event #clickVerb)))
      (Command perform: (thing clickVerb:) thing)
    else
      (walker follow: event)))

  ;;; Returns the most prominent thing at a point of those that answer `selector` with true, or 0.
  (method (thingAt point selector)
    (picker best: 0)
    (cast eachElementDo: #perform picker point selector)
    (features eachElementDo: #perform picker point selector)
    (addToPics eachElementDo: #perform picker point selector)
    (return (picker best?)))

#ifdef SCI_0
  ;;; Looks at what is under the mouse, or else at the room, or offers its verbs.
  (method (rightClick event &tmp thing)
    (if (not (= thing (self thingAt: event #words)))
      (= thing curRoom))
    (if (= pointedAt thing)
      (OfferVerbs thing event)))

  ;;; A letter opens the text line, and F3 opens it with the last command. Tab shows the inventory.
  (method (startTyping key &tmp [line LINE_WORDS])
    (cond
      ((== key KEY_TAB)
        (inventory showSelf: ego)
        (return))
      ((== key KEY_F3) (StrCpy @line @lastLine))
      ((< KEY_SPACE key 127) (Format @line "%c" key))
      (else (return)))
    (if (Print prompt #edit @line LINE_LETTERS #at -1 LINE_Y)
      (StrCpy @lastLine @line)
      (Errands begin: @line)))

  ;;; Acts as if the player had typed one command. Returns whether its words made a sentence.
  (method (said line &tmp isSentence)
    (Command forget:)
    (saidEvent type: EVENT_SAID, claimed: FALSE)
    (Parse line saidEvent)
    (= isSentence (not (saidEvent claimed?)))
    (if (not (or (self offer: saidEvent)
                 (OfferToScript menuBar saidEvent)
                 (Command hear: saidEvent line)))
      (theGame pragmaFail: line))
    ; Said matches nothing once its event is claimed, so later clicks cannot repeat the command.
    (saidEvent claimed: TRUE)
    (return isSentence))
#endif
  )

(instance inputEvent of Event)

#ifdef SCI_0
(instance saidEvent of Event)
#endif

;;; Finds the thing that a click means.
(class Picker of Code
  (properties
    best 0)

  (method (doit thing point selector)
    (if (and (thing selector:)
             (thing onMe: point)
             (or (not best) (>= (thing prominence:) (best prominence:))))
      (= best thing))))

(instance picker of Picker)

;;; Takes control from the player, as for a scene, and stops ego.
(procedure (HandsOff)
  (User canControl: FALSE, canInput: FALSE)
  (ego setMotion: 0))

;;; Gives the player control, which a sequence that is running then leaves with him.
(procedure (HandsOn)
  (= heldControl (| COULD_WALK COULD_TYPE))
  (User canControl: TRUE, canInput: TRUE))
