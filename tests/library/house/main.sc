; Game, Room, User, Ego and the inventory, as a player meets them.
; sci0 only: it types commands.

(instance house of Game
  (method (init)
    (= ego (guest posn: 100 100, myself:))
    (= possibleScore 5)
    (= speed 2)
    (inventory add: key))

  (method (handleEvent event)
    (cond
      ((event isKey: KEY_F1)
        (event claimed: TRUE)
        (Trace "in %s at %d %d" (curRoom name?) (ego x?) (ego y?)))
      ((Said 'drop/key')
        (ego put: 0 curRoomNum)
        (Trace "has %d, here %d" (ego has: key) (key ownedBy: curRoomNum)))
      ((Said 'wait')
        (HandsOff)
        (Timer setReal: self 1))))

  (method (cue)
    (HandsOn)))

(instance guest of Ego)

(instance key of InvItem
  (properties name "Key" words '/key' look "A small key." view (view marker)))

; expect: the hall, visit 1, from 0 by edge 0

; A click walks there, round any wall.
; input: wait 10
; input: click 130 150
; input: wait 60
; input: key f1
; expect: in hall at 130 140
; input: click 290 150
; input: wait 120
; input: key f1
; expect: in hall at 290 140

; A direction key walks until it is pressed again, or to an edge that leads nowhere.
; input: key up
; input: wait 20
; input: key up
; input: wait 20
; input: key f1
; expect: in hall at 290 120
; input: key up
; input: wait 90
; input: key f1
; expect: in hall at 290 80

; A right click finds a View before a Feature, a small Feature before a large one, then the room.
; input: rightclick 30 60
; input: wait 10
; input: key enter
; message: A sleeping cat.
; input: rightclick 22 50
; input: wait 10
; input: key enter
; message: A tall clock.
; input: rightclick 100 50
; input: wait 10
; input: key enter
; message: Whitewash.
; input: rightclick 100 180
; input: wait 10
; input: key enter
; message: A bare hall.

; Typed commands go to the things, the room and the game, and then get the usual answers.
; input: key l
; input: wait 5
; input: type ook at the moggy
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | l
; message: A sleeping cat.
; input: key l
; input: wait 5
; input: type ook
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | l
; message: A bare hall.
; input: key l
; input: wait 5
; input: type ook at key
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | l
; message: You see nothing like that here.
; input: key tab
; input: wait 30
; input: key enter
; message: You are carrying nothing.
; input: key w
; input: wait 5
; input: type ind clock
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | w
; message: A key drops out.
; input: key f3
; input: wait 10
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | wind clock
; message: That gets you nowhere.
; input: key i
; input: wait 5
; input: key enter
; input: wait 30
; input: key left
; input: key enter
; input: wait 10
; input: key enter
; message: What now? | i
; message: You are carrying: | Key | Close
; message: Key | A small key.
; input: key s
; input: wait 5
; input: type core
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | s
; message: You have 5 of 5 points.
; input: key d
; input: wait 5
; input: type rop key
; input: key enter
; input: wait 30
; message: What now? | d
; expect: has 0, here 1

; Without control, keys and clicks do nothing.
; input: key w
; input: wait 5
; input: type ait
; input: key enter
; input: wait 20
; message: What now? | w
; input: key left
; input: click 10 150
; input: key x
; input: wait 90
; input: key f1
; expect: in hall at 290 80

; Ego arrives at the opposite edge and walks on. The hall's things, timer and synonyms stay behind.
; input: key right
; input: wait 70
; input: key right
; input: wait 10
; input: key f1
; expect: the yard, by edge 2: 1 in the cast, 0 features, 0 timers
; expect: in yard at 82 80
; input: key l
; input: wait 5
; input: type ook moggy
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | l
; message: You see nothing like that here.
; input: click 7 90
; input: wait 60
; input: key f1
; expect: the hall, visit 1, from the yard by edge 4
; expect: in hall at 312 84

; input: key q
; input: wait 5
; input: type uit
; input: key enter
; input: wait 30
; input: key enter
; message: What now? | q
; message: Do you want to stop playing? | Quit | Play on
