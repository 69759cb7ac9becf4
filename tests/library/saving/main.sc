; Saving, restoring and restarting through the dialogs, and what a restored game draws.
; sci0 only: it types commands.

(instance saving of Game
  (method (init)
    (= possibleScore 9)
    (= speed 2)
    (Trace "started %d" (GameIsRestarting)))

  (method (handleEvent event &tmp [saveName 10])
    (cond
      ((event isKey: KEY_F4)
        (Trace "score %d, cursor %d, overlay {shown 20 20}, stopped {shown 277 54}"
          score (== theCursor (cursor arrow)))
        (Trace "painted {shown 57 54}, button {shown 10 170 30 180}, top {shown 0 -10 320 0}"))
      ((event isKey: KEY_F6)
        (self setCursor: (cursor busy)))
      ((event isKey: KEY_F8)
        (while (< (Saves refresh:, size?) MOST_SAVES)
          ; ScummVM orders saves by the second.
          (Wait 70)
          (Saves write: -1 (Format @saveName "%d" (Saves size?))))))))

; expect: started 0
; input: wait 10
; input: key f4
; input: wait 20
; expect: score 0, cursor 1, overlay green, stopped light red
; expect: painted light red, button black and white, top black and white
; input: key f7
; input: wait 20
; message: There are no saved games yet.
; input: key enter
; input: wait 20

; A name is needed, and loses the spaces round it.
; input: key s
; input: wait 10
; input: type ave game
; input: key enter
; input: wait 30
; message: What now? | s
; message: Save | Type a name for this game. | Save | Cancel
; input: key enter
; input: wait 20
; message: Type a name for this game, or pick one from the list.
; input: key enter
; input: wait 20
; message: Save | Type a name for this game. | Save | Cancel
; input: key space
; input: wait 20
; input: type 100%d
; input: wait 20
; input: key space
; input: key enter
; input: wait 20
; message: The game is saved.
; input: key enter
; input: wait 20

; A restored game looks as it did.
; input: click 20 185
; input: wait 60
; input: key f6
; input: key f4
; input: wait 20
; expect: score 1, cursor 0, overlay green, stopped grey
; expect: painted light red, button black and white, top black and white
; input: key f5
; input: wait 20
; message: Save | Type a name for this game. | 100%d | Save | Delete | Cancel
; input: type rung #F
; input: wait 20
; input: key enter
; input: wait 20
; message: The game is saved.
; input: key enter
; input: wait 20
; input: key r
; input: wait 10
; input: type estore
; input: key enter
; input: wait 30
; message: What now? | r
; message: Restore | Pick the game to go back to. | rung #F | 100%d | Restore | Cancel
; input: click 100 83
; input: key enter
; input: wait 20
; input: key f4
; input: wait 20
; expect: score 0, cursor 1, overlay green, stopped light red
; expect: painted light red, button black and white, top black and white

; Replacing a save asks first.
; input: key f5
; input: wait 20
; message: Save | Type a name for this game. | rung #F | 100%d | Save | Delete | Cancel
; input: key down
; input: key enter
; input: wait 20
; message: Replace the saved game "rung #F"? | Replace | Keep it
; input: key esc
; input: wait 20
; message: Save | Type a name for this game. | rung #F | rung #F | 100%d | Save | Delete | Cancel
; input: key esc
; input: wait 20
; input: key r
; input: wait 10
; input: type estart
; input: key enter
; input: wait 30
; message: What now? | r
; message: Start again from the beginning? | Restart | Play on
; input: key enter
; input: wait 20
; expect: started 1
; input: key f7
; input: wait 20
; message: Restore | Pick the game to go back to. | rung #F | 100%d | Restore | Cancel
; input: key enter
; input: wait 20
; input: key f4
; input: wait 20
; expect: score 1, cursor 0, overlay green, stopped grey
; expect: painted light red, button black and white, top black and white
; input: wait 60
; input: key f5
; input: wait 20
; message: Save | Type a name for this game. | rung #F | 100%d | Save | Delete | Cancel
; input: key down
; input: key down
; input: key enter
; input: wait 20
; message: Replace the saved game "100%d"? | Replace | Keep it
; input: key enter
; input: wait 20
; message: The game is saved.
; input: key enter
; input: wait 20

; A full list takes no new save until one is deleted.
; input: key f8
; input: wait 20
; input: wait 1100
; input: key f5
; input: wait 20
; message: Save | Type a name for this game. | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | Save | Delete | Cancel
; input: type extra
; input: wait 20
; input: key enter
; input: wait 20
; message: There is no room for another saved game. Pick one to replace, or delete one.
; input: key enter
; input: wait 20
; message: Save | Type a name for this game. | extra | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | Save | Delete | Cancel
; input: key pagedown
; input: key pagedown
; input: key pagedown
; input: key tab
; input: key enter
; input: wait 20
; message: Delete the saved game "rung #F"? | Delete | Keep it
; input: key enter
; input: wait 20
; message: Save | Type a name for this game. | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | Save | Delete | Cancel
; input: type extra
; input: wait 20
; input: key enter
; input: wait 20
; message: The game is saved.
; input: key enter
; input: wait 20
; input: key f7
; input: wait 20
; message: Restore | Pick the game to go back to. | extra | 15 | 14 | 13 | 12 | 11 | 10 | 9 | Restore | Cancel
; input: key esc
; input: wait 20
; input: key ctrl+q
; input: wait 20
; message: Do you want to stop playing? | Quit | Play on
; input: key enter
