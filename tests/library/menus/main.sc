; The usual menus, with an item taken out, an item added and a menu added.
; sci0 only: it types commands.

(instance menus of Game
  (properties about "By the tests.")
  (method (init)
    (self setSpeed: 3)
    (gameMenu delete: helpItem)
    (actionMenu add: reportItem)
    (menuBar add: (sceneMenu add: sceneItem)))

  (method (handleEvent event)
    (cond
      ((event isKey: KEY_F9)
        (event claimed: TRUE)
        (Trace "the game's own key"))
      ((Said 'restore') (Trace "the game's own command")))))

(instance reportItem of MenuItem
  (properties text "Report" key KEY_F4 said 'listen')
  (method (doit)
    (Trace "speed %d, sound %d, volume %d" speed (DoSound 4) (DoSound 8))))

(instance sceneMenu of Menu
  (properties name "Scene"))

(instance sceneItem of MenuItem
  (properties text "Marks: a=b ^c `d" key `^E)
  (method (doit)
    (if (HasControl) (HandsOff) else (HandsOn))
    (Trace "control %d" (HasControl))))

; Keys and typed commands choose items, unless the game takes them.
; input: wait 10
; input: key f4
; input: wait 20
; expect: speed 3, sound 1, volume 11
; input: key -
; input: key -
; input: key f2
; input: key f4
; input: wait 20
; expect: speed 5, sound 0, volume 11
; input: key =
; input: key +
; input: key f2
; input: wait 20
; input: key l
; input: wait 10
; input: type isten
; input: key enter
; input: wait 30
; message: What now? | l
; expect: speed 2, sound 1, volume 11
; input: key f1
; input: key f9
; input: wait 20
; expect: the game's own key
; input: key r
; input: wait 10
; input: type estore
; input: key enter
; input: wait 30
; message: What now? | r
; expect: the game's own command
; input: key ctrl+p
; input: wait 20
; message: The game is paused. | Play on
; input: key enter
; input: wait 20
; input: key tab
; input: wait 20
; message: You are carrying nothing.
; input: key enter
; input: wait 20

; Escape and the arrows, or a drag from the top line, choose them too.
; input: key esc
; input: key enter
; input: wait 20
; message: Menus | By the tests.
; input: key enter
; input: wait 20
; input: key esc
; input: key right
; input: key right
; input: key right
; input: key enter
; input: wait 20
; input: press 65 4
; input: wait 10
; input: move 70 44
; input: wait 10
; input: release 70 44
; input: wait 20
; expect: speed 2, sound 1, volume 13
; input: click 65 4
; input: wait 20

; In a scene the menus still open, but there is no inventory and no saving.
; input: key ctrl+e
; input: wait 20
; expect: control 0
; input: key tab
; input: key f5
; input: wait 20
; message: You can save as soon as you are in control again.
; input: key enter
; input: wait 20
; input: key esc
; input: wait 10
; input: key right
; input: wait 10
; input: key enter
; input: wait 20
; expect: control 1

; input: key ctrl+q
; input: wait 20
; message: Do you want to stop playing? | Quit | Play on
; input: key esc
; input: wait 20
; input: key q
; input: wait 10
; input: type uit
; input: key enter
; input: wait 30
; message: What now? | q
; message: Do you want to stop playing? | Quit | Play on
; input: key enter
