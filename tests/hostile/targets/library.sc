;;; The least that a script needs to run, and one class with every property that the kernel uses.
(script# 0)
(define TRUE 1)
(define FALSE 0)
(class Object
  (method (new) (return (Clone self)))
  (method (init))
  (method (doit))
  (method (dispose) (DisposeClone self)))
(class Thing of Object
  (properties
    x 100 y 100 z 0 view 0 loop 0 cel 0 priority 0 signal 0 underBits 0
    nsTop 10 nsLeft 10 nsBottom 60 nsRight 90 lsTop 0 lsLeft 0 lsBottom 0 lsRight 0
    brTop 0 brLeft 0 brBottom 0 brRight 0 illegalBits 0
    client 0 xStep 3 yStep 2 moveSpeed 0 mover 0 looper 0 heading 0 dx 0 dy 0
    b-moveCnt 0 b-i1 0 b-i2 0 b-di 0 b-xAxis 0 b-incr 0
    type 1 message 0 modifiers 0 claimed 0 elements 0 number 0
    state 1 text "some text" font 0 mode 0 max 20 cursor 0 handle 0
    #ifdef SCI_1_1
    nodePtr 0 vol 127 pri 0 flags 0 dataInc 0 min 0 sec 0 frame 0 syncCue 0 syncTime 0
    points 0 size 3 xLast 0 yLast 0 scaleSignal 0 scaleX 128 scaleY 128 maxScale 128
    vanishingY 0 topString 0
    #endif
    )
  (method (delete))
  (method (canBeHere) (return (CanBeHere self elements)))
  #ifdef SCI_1_1
  (method (cantBeHere) (return (CantBeHere self elements)))
  (method (moveDone))
  #endif
  (method (isBlocked) (return (& signal $0400))))
(class Game of Object
  (method (play) (main))
  (method (replay))
  (method (wordFail))
  (method (syntaxFail)))
(instance game of Game)
(procedure (Trace format &tmp [line 100])
  (Format @line format &rest))
(procedure (Put list value)
  (AddToEnd list (NewNode value value))
  (return value))
