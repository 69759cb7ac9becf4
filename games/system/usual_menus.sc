;;; The menus that a game starts with. In the game's `init`, add to one with
;;; `(actionMenu add: hintItem)`, or take an item out with `(gameMenu delete: restartItem)`.

(define SLOWEST_SPEED 20)
(define LOUDEST 15)
(define VOLUME_STEP 2)
; DoSound's functions.
#ifdef SCI_0
(define SOUND_SWITCH 4)
(define SOUND_PAUSE 6)
(define SOUND_VOLUME 8)
#else
(define SOUND_SWITCH 1)
(define SOUND_PAUSE 10 0) ; with 0 for every sound
(define SOUND_VOLUME 0)
#endif

;;; Returns the bar, filled in.
(procedure (UsualMenus)
  (return
    ((MenuBar new:)
      name: "menuBar",
      add:
        (gameMenu add:
          aboutItem helpItem (MenuItem new:)
          saveItem restoreItem (MenuItem new:)
          restartItem quitItem)
#ifdef SCI_0
        (actionMenu add: inventoryItem repeatItem pauseItem)
#else
        (actionMenu add: inventoryItem namesItem pauseItem)
#endif
        (speedMenu add: fasterItem normalSpeedItem slowerItem)
        (soundMenu add: louderItem softerItem muteItem))))

(instance gameMenu of Menu
  (properties name "Game"))

(instance aboutItem of MenuItem
  (properties text "About")
  (method (doit)
    (theGame showAbout:)))

(instance helpItem of MenuItem
  (properties text "Help" key KEY_F1 said 'help[/!*]')
  (method (doit)
    (theGame showHelp:)))

(instance saveItem of MenuItem
  (properties text "Save" key KEY_F5 said 'save[/game]')
  (method (doit)
    ; ScummVM may put its own dialog in the place of `save:`, and that would not ask.
    (if (theGame maySave:)
      (theGame save:))))

(instance restoreItem of MenuItem
  (properties text "Restore" key KEY_F7 said 'restore[/game]')
  (method (doit)
    (theGame restore:)))

(instance restartItem of MenuItem
  (properties text "Restart" key KEY_F9 said 'restart[/game]')
  (method (doit)
    (if (Print "Start again from the beginning?" #button "Restart" TRUE #button "Play on" FALSE)
      (theGame restart:))))

(instance quitItem of MenuItem
  (properties text "Quit" key `^Q said 'quit[/game]')
  (method (doit)
    (theGame confirmQuit:)))

(instance actionMenu of Menu
  (properties name "Action"))

(instance inventoryItem of MenuItem
  (properties text "Inventory" key KEY_TAB)
  (method (isEnabled)
    (return (User canInput?)))
  (method (doit)
    (inventory showSelf: ego)))

#ifdef SCI_0
(instance repeatItem of MenuItem
  (properties text "Repeat command" key KEY_F3)
  (method (isEnabled)
    (return (User canInput?)))
  (method (doit)
    (User startTyping: KEY_F3)))
#else
(instance namesItem of MenuItem
  (properties text "Show things" key KEY_SPACE)
  (method (isEnabled)
    (return (User canControl?)))
  (method (doit)
    (NameEverything)))
#endif

(instance pauseItem of MenuItem
  (properties text "Pause" key `^P said 'pause[/game]')
  (method (doit)
    (DoSound SOUND_PAUSE TRUE)
    (Print "The game is paused." #button "Play on" TRUE)
    (DoSound SOUND_PAUSE FALSE)))

(instance speedMenu of Menu
  (properties name "Speed" staysOpen TRUE)
  (method (showStr buffer)
    (return (Format buffer "%s %d" name (- (+ SLOWEST_SPEED 1) speed)))))

(instance fasterItem of MenuItem
  (properties text "Faster" key `+)
  (method (doit)
    (if (> speed 1)
      (-- speed))))

(instance normalSpeedItem of MenuItem
  (properties text "Normal" key `=)
  (method (doit)
    (= speed (theGame normalSpeed?))))

(instance slowerItem of MenuItem
  (properties text "Slower" key `-)
  (method (doit)
    (if (< speed SLOWEST_SPEED)
      (++ speed))))

(instance soundMenu of Menu
  (properties name "Sound" staysOpen TRUE)
  (method (showStr buffer)
    (return (Format buffer "%s %d" name (DoSound SOUND_VOLUME)))))

(instance louderItem of MenuItem
  (properties text "Louder")
  (method (doit)
    (ChangeVolume VOLUME_STEP)))

(instance softerItem of MenuItem
  (properties text "Softer")
  (method (doit)
    (ChangeVolume (- VOLUME_STEP))))

(instance muteItem of MenuItem
  (properties text "Turn sound off" key KEY_F2)
  (method (label)
    (return (if (DoSound SOUND_SWITCH) text else "Turn sound on")))
  (method (doit)
    (DoSound SOUND_SWITCH (not (DoSound SOUND_SWITCH)))))

;;; Turns the volume up or down, but never off.
(procedure (ChangeVolume change)
  (DoSound SOUND_VOLUME (Clamp (+ (DoSound SOUND_VOLUME) change) 1 LOUDEST)))
