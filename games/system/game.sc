;;; The game object and its main loop.

(script# 0)

(selectors frameTicks modal mustBeARoomNumber)

; What MemoryInfo can tell.
(enum MEMORY_LARGEST MEMORY_FREE)

;;; A game has one instance of this. It starts in the room that game.toml names.
;;;
;;;   (instance voyage of Game
;;;     (method (init)
;;;       (= ego sailor)
;;;       (= possibleScore 20)))
(class Game of Object
  (properties
    script 0       ; a Script that runs in every room
    timer 0        ; its latest Timer
    number 0       ; its script's number, by which the kernel finds its synonyms
    about 0        ; what the menu's About says below the title
    canDie FALSE   ; it keeps points to retry from. The build sets this if a script calls Die
    normalSpeed 6  ; the `speed` that the menu's Normal goes back to
    backdrop -1)   ; the last room's picture, which a room with none of its own still shows

  ;;; The interpreter starts here, and ends when this returns.
  (method (play)
    (self setUp:)
    (= newRoomNum FIRST_ROOM)
    (self setCursor: (cursor arrow))
    (StatusLine state: TRUE)
    (HandsOn)
    (= menuBar (UsualMenus))
    (self init:)
    (= normalSpeed speed)
    (if menuBar
      (menuBar install:))
    (StatusLine doit:)
    (self enterNewRoom:)
    (self run:))

  ;;; The interpreter starts here in a restored game, on a blank screen. Sounds go on by themselves.
  (method (replay)
    (++ restores)
    (= traceFile 0)
    (if canDie
      (Retries replay:))
    (self redraw:)
    (self run:))

  ;;; Runs cycles until `quit` is set.
  (method (run)
    (if (GameIsRestarting)
      (GameIsRestarting FALSE))
    (while (not quit)
      (self doit:)
      (if (and canDie (not quit))
        (Retries doit:))
      (Wait (if curScene (curScene frameTicks?) else speed))))

  ;;; Draws the screen of a restored game. Add to it for what you draw with Display or Graph.
  (method (redraw &tmp shown node)
    (cast eachElementDo: #underBits 0)
    (= shown (if (== (curRoom picture?) -1) backdrop else (curRoom picture?)))
    (if (!= shown -1)
      (ShowPicture shown STYLE_AT_ONCE TRUE)
      (Layout load: shown))
    (for ((= node (overlays first:))) node ((= node (NextNode node)))
      (ShowPicture (NodeValue node) STYLE_AT_ONCE FALSE))
#ifdef SCI_0
    (PicNotValid TRUE)
#endif
    (self furnish:, setCursor: theCursor)
    (if (StatusLine state?)
      (StatusLine doit:)
    else
      (StatusLine disable:)))

  ;;; Fills in the library's globals.
  (method (setUp)
    (= theGame self)
    (= user User)
#ifdef SCI_1_1
    (= verbBar VerbBar)
    (= theCursor (cursor arrow))
#endif
    (= ego (Ego new:))
    ; Each room disposes of him, as of its whole cast.
    (ego -info-: (| (ego -info-?) INFO_KEPT))
    (= userFont (font system))
    ((= cast (EventHandler new:)) name: "cast", init:)
    ((= solids (List new:)) name: "solids")
    ((= features (EventHandler new:)) name: "features")
    ((= addToPics (PicViews new:)) name: "addToPics")
    ((= overlays (List new:)) name: "overlays")
    ((= regions (EventHandler new:)) name: "regions")
    ((= sounds (Set new:)) name: "sounds")
    ((= sequences (List new:)) name: "sequences")
    ((= timers (Set new:)) name: "timers")
    ((= inventory (Inventory new:)) name: "inventory", init:)
    GENERATED_SET_UP)

  ;;; Runs one cycle.
  (method (doit)
    (sounds eachElementDo: #doit)
    ; A cut-scene has the screen, and the room stands still.
    (if curScene
      (curScene doit:)
#ifdef SCI_1_1
      (= picturePending FALSE)
      (RoomColours advance:)
      (VerbBar rest:)
#endif
      (return))
    (timers eachElementDo: #doit)
    (Animate (cast elements?) TRUE)
#ifdef SCI_1_1
    (= picturePending FALSE)
    (RoomColours doit:)
#endif
    (if panels
      (panels doit:))
    (sequences eachElementDo: #doit)
    (if script
      (script doit:))
    (if curRoom
      (curRoom doit:))
    (regions eachElementDo: #takeTurn)
    (if (== newRoomNum curRoomNum)
      (User doit:))
    (self enterNewRoom:)
    (timers eachElementDo: #delete))

  ;;; Goes to another room at the end of this cycle.
  (method (newRoom roomNumber)
    ; No object understands this, so `attic` in the place of `(room attic)` is a fault.
    (if (IsObject roomNumber)
      (roomNumber mustBeARoomNumber:))
    (= newRoomNum roomNumber))

  ;;; Changes rooms, if that is due.
  (method (enterNewRoom &tmp direction)
    (if (== newRoomNum curRoomNum)
      (return))
    ; Only an edge that leads to the new room says where ego arrives.
    (if (not (and curRoom (== newRoomNum (curRoom roomBeyond: (ego edgeHit?)))))
      (ego edgeHit: NO_EDGE))
    (= direction (ego prevDirKey?))
    (self clearRoom:)
    (= prevRoomNum curRoomNum)
    (= curRoomNum newRoomNum)
    (self startRoom: curRoomNum)
    (if (and (ego edgeHit?) (ego inCast?) (User canControl?) (not (ego mover?)))
      (ego findPosn:, setDirection: direction))
    (ego edgeHit: NO_EDGE))

  ;;; Disposes of everything in the room, and unloads its script.
  (method (clearRoom)
#ifdef SCI_1_1
    (VerbBar forget:)
#endif
    (if panels
      (panels leaveRoom:))
    (sequences eachElementDo: #leaveRoom)
    (regions eachElementDo: #newRoom newRoomNum)
    (if curRoom
      (if (!= (curRoom picture?) -1)
        (= backdrop (curRoom picture?)))
      (curRoom dispose:))
    (cast eachElementDo: #dispose, eachElementDo: #delete)
    (features eachElementDo: #dispose, release:)
    (addToPics eachElementDo: #dispose, release:)
    (if roomBlocks
      (roomBlocks eachElementDo: #dispose))
    (regions eachElementDo: #leaveRoom)
    (sounds eachElementDo: #leaveRoom)
#ifdef SCI_1_1
    (RoomColours leaveRoom:)
#endif
    (if curRoom
      (= curRoom 0)
      (DisposeScript curRoomNum))
    (timers eachElementDo: #delete))

  ;;; Loads a room and sends it `init:`.
  (method (startRoom roomNumber)
    (= curRoom (ScriptID roomNumber 0))
    (curRoom number: roomNumber)
    (= perspective (curRoom picAngle?))
    (curRoom init:)
#ifdef SCI_0
    (self gatherSynonyms:)
#endif
    (self furnish:))

  ;;; Paints the room's PicViews and controls on its picture.
  (method (furnish)
    (addToPics doit:)
    (if (curRoom controls?)
      ((curRoom controls?) draw:)))

#ifdef SCI_0
  ;;; Puts the synonyms of the room, of regions that were loaded by number and of the game in force.
  (method (gatherSynonyms &tmp speakers node)
    (= speakers ((List new:) add: curRoom))
    (for ((= node (regions first:))) node ((= node (NextNode node)))
      (if ((NodeValue node) number?)
        (speakers add: (NodeValue node))))
    (SetSynonyms (speakers add: self))
    (speakers release:, dispose:))
#endif

  ;;; Shows a cursor: (theGame setCursor: (cursor busy))
  (method (setCursor newCursor)
    (ShowCursor (= theCursor newCursor)))

  ;;; Adds points, or takes them away, and shows the score.
  (method (changeScore points)
    (+= score points)
    (StatusLine doit:))

  ;;; Sets the ticks, or sixtieths of a second, from one cycle to the next.
  (method (setSpeed ticks)
    (= speed (= normalSpeed ticks)))

  ;;; Whether the game can be saved now. If not, tells the player why.
  (method (maySave)
    (if (not (or curScene (HasControl) (and panels (panels modal:))))
      (Print "You can save as soon as you are in control again.")
      (return FALSE))
    (return TRUE))

  ;;; Asks the player for a name, and saves. Returns whether it did.
  ;;; ScummVM writes 11 bytes over this method and the next, to call its own dialogs.
  (method (save)
    (return (and (self maySave:) (AskToSave))))

  ;;; Lets the player pick a saved game. Returns FALSE, and only if none is restored.
  (method (restore &tmp cursorBefore)
    (= cursorBefore theCursor)
    (self setCursor: (cursor arrow))
    (AskToRestore)
    (self setCursor: cursorBefore)
    (return FALSE))

  ;;; Starts the game again, at once. `(GameIsRestarting)` is true until the first cycle.
  (method (restart)
    (RestartGame))

  ;;; Ends the game, if the player is sure.
  (method (confirmQuit)
    (if (Print "Do you want to stop playing?" #button "Quit" TRUE #button "Play on" FALSE)
      (= quit TRUE)))

  ;;; Answers the menu's About.
  (method (showAbout)
    (Print (if about about else "An adventure, made with underbits.") #title GAME_TITLE))

  ;;; Answers F1 and "help".
  (method (showHelp)
    (Print HOW_TO_PLAY #title "How to play"))

  ;;; Shows how much memory the interpreter says is free.
  (method (showMem)
    (Printf "%u bytes are free, and %u in one piece."
      (MemoryInfo MEMORY_FREE) (MemoryInfo MEMORY_LARGEST)))

  ;;; Replace this to answer commands in every room. The room and its things are asked first.
  (method (handleEvent event)
    (return (OfferToScript script event)))

  ;;; setScript: script [caller [register]]. Takes a class or an instance, or 0 for none.
  (method (setScript newScript)
    (SetScript self newScript &rest))

  ;;; Sends the script to its next state.
  (method (cue)
    (Cue script))

  ;;; The kernel sends this when a typed word is not in the word list.
  (method (wordFail word line)
    (Printf "This game does not know the word \"%s\"." word))

  ;;; The kernel sends this when the typed words do not make a sentence.
  (method (syntaxFail)
    (Print "Try a verb and a thing, such as \"look at the door\"."))

  ;;; Gets the commands that nothing has answered. Said still works here.
  (method (pragmaFail line)
    (Command refuse:)))

;;; Whether the player may walk or type.
(procedure (HasControl)
  (return (or (User canControl?) (User canInput?))))
