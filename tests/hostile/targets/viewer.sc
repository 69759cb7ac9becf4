;;; Draws view 0, font 0 and cursor 0 in most of the ways that there are.
(instance one of Thing)
(instance other of Thing (properties x 318 y 12 signal 1))
(instance icon of Thing (properties type 4))
(instance field of Thing (properties type 3 state 9))
(procedure (main &tmp cast [box 4] turn window)
  #ifdef SCI_1_1
  (SetCursor 0 0 0)
  (other scaleSignal: 1, scaleX: 300, scaleY: 50)
  #else
  (SetCursor 0 1)
  #endif
  (= cast (NewList))
  (Put cast one)
  (Put cast other)
  (for ((= turn 0)) (< turn 3) ((++ turn))
    (one loop: turn, cel: turn, x: (* 159 turn))
    (NumLoops one) (NumCels one) (BaseSetter one) (SetNowSeen one) (DirLoop other (* 100 turn))
    (CanBeHere one cast)
    (DrawCel 0 turn 1 -3 185 5)
    (Animate cast TRUE))
  (AddToPic cast)
  (TextSize @box "Some words,\nand more of them" 0 40)
  (Display "Some words,\nand more of them" 100 300 180 106 30 107)
  (DrawStatus "status")
  (= window (NewWindow 20 20 90 200
    #ifdef SCI_1_1
    0 0 0 0
    #endif
    "title" 4 -1 0 15))
  (DrawControl icon)
  (DrawControl field)
  (DisposeWindow window))
