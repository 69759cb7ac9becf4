; Die, and where Retry goes back to.
; sci0 only: it types commands.

(global poisoned)

(instance death of Game
  (method (init)
    (= possibleScore 9)
    (= speed 3))

  (method (handleEvent event)
    (cond
      ((event isKey: KEY_F4)
        (Trace "%s at %d, score %d, key %d, poisoned %d, %d saves"
          (curRoom name?) (ego x?) score (ego has: key) poisoned (Saves refresh:, size?)))
      ((Said 'take')
        (ego get: key)
        (self changeScore: 1))
      ((Said 'jump')
        (ego put: key)
        (self changeScore: 5)
        (Die "You jump." #title "Oops"))
      ((Said 'drink')
        (= poisoned TRUE)
        (Timer set: self 8))))

  (method (cue)
    (Die "It was poison.")))

(instance key of InvItem)

; What was done before the fatal command is kept.
; input: wait 150
; input: key t
; input: wait 10
; input: type ake
; input: key enter
; input: wait 30
; message: What now? | t
; input: wait 150
; input: key f5
; input: wait 20
; message: Save | Type a name for this game. | Save | Cancel
; input: type mine
; input: wait 20
; input: key enter
; input: wait 20
; message: The game is saved.
; input: key enter
; input: wait 20
; input: wait 150
; input: key j
; input: wait 10
; input: type ump
; input: key enter
; input: wait 30
; message: What now? | j
; message: Oops | You jump. | Retry | Restore | Restart | Quit
; input: key esc
; input: wait 20
; input: key enter
; input: wait 20
; input: key f4
; input: wait 20
; expect: hall at 290, score 1, key 1, poisoned 0, 4 saves

; A walk to one's death does not go on.
; input: wait 1900
; input: key right
; input: wait 20
; input: wait 240
; message: You fall. | Retry | Restore | Restart | Quit
; input: key enter
; input: wait 20
; input: wait 240
; input: key f4
; input: wait 20
; expect: cliff at 7, score 1, key 1, poisoned 0, 5 saves

; Retry goes back to a doomed moment once. After that the player picks.
; input: wait 1900
; input: key d
; input: wait 10
; input: type rink
; input: key enter
; input: wait 30
; message: What now? | d
; input: wait 200
; input: key t
; input: wait 10
; input: type ake
; input: key enter
; input: wait 30
; message: What now? | t
; input: wait 300
; message: It was poison. | Retry | Restore | Restart | Quit
; input: key enter
; input: wait 20
; input: key f4
; input: wait 20
; expect: cliff at 7, score 2, key 1, poisoned 1, 5 saves
; input: wait 400
; message: It was poison. | Retry | Restore | Restart | Quit
; input: key enter
; input: wait 20
; message: How far back? | 5 sec | 8 sec | 45 sec | 84 sec
; input: key right
; input: key right
; input: key enter
; input: wait 20
; input: wait 600
; input: key f4
; input: wait 20
; expect: cliff at 7, score 1, key 1, poisoned 0, 5 saves

; The player's own save is whole, and is the only one in the list.
; input: key j
; input: wait 10
; input: type ump
; input: key enter
; input: wait 30
; message: What now? | j
; message: Oops | You jump. | Retry | Restore | Restart | Quit
; input: key right
; input: key enter
; input: wait 20
; message: Restore | Pick the game to go back to. | mine | Restore | Cancel
; input: key enter
; input: wait 20
; input: key f4
; input: wait 20
; expect: hall at 290, score 1, key 1, poisoned 0, 5 saves

; A new game goes back to no moment of the last one.
; input: key j
; input: wait 10
; input: type ump
; input: key enter
; input: wait 30
; message: What now? | j
; message: Oops | You jump. | Retry | Restore | Restart | Quit
; input: key right
; input: key right
; input: key enter
; input: wait 20
; input: key j
; input: wait 10
; input: type ump
; input: key enter
; input: wait 30
; message: What now? | j
; message: Oops | You jump. | Retry | Restore | Restart | Quit
; input: key enter
; input: wait 20
; input: key f4
; input: wait 20
; expect: hall at 290, score 0, key 0, poisoned 0, 5 saves
; input: key j
; input: wait 10
; input: type ump
; input: key enter
; input: wait 30
; message: What now? | j
; message: Oops | You jump. | Retry | Restore | Restart | Quit
; input: key left
; input: key enter
