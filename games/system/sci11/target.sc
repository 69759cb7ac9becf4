;;; What the library does in its own way for SCI1.1.

(script# 0)

(global verbBar 45)        ; VerbBar, where play files find it
(global picturePending 46) ; PicNotValid does not tell of a picture in SCI1.1
(global shownCursor 47)    ; the view of the cursor on the screen, or the item that is shown as one

; The functions of FileIO.
(enum FILE_OPEN FILE_CLOSE FILE_READ_LINE = 5 FILE_WRITE_TEXT)

;;; Draws a picture, which the next Animate shows. With `clears` it replaces the present one.
(procedure (ShowPicture picture style clears)
  (RoomColours draw: picture style clears)
  (= picturePending TRUE))

;;; Draws the cast as it is now, and a picture that is waiting, without running a cycle.
(procedure (ShowCast)
  (Animate (cast elements?) FALSE)
  (= picturePending FALSE))

;;; Shows a cursor, whatever `theCursor` is.
(procedure (ShowCursor which)
  (SetCursor (= shownCursor which) 0 0))

;;; SCI0's file calls.
(procedure (FOpen name mode)
  (return (FileIO FILE_OPEN name mode)))

(procedure (FClose handle)
  (FileIO FILE_CLOSE handle))

(procedure (FGets buffer size handle)
  (return (FileIO FILE_READ_LINE buffer size handle)))

(procedure (FPuts handle text)
  (FileIO FILE_WRITE_TEXT handle text))

;;; Paints a PicView into a picture that is on show. After AddToPic the room would fade in again.
(instance paintAtOnce of Code
  (method (doit member)
    ; A scaled one was a View, which has painted itself.
    (if (not (member scaleSignal?))
      (SetNowSeen member)
      (DrawCel (member view?) (member loop?) (member cel?) (member nsLeft?) (member nsTop?)
        (if (== (member priority?) -1) (CoordPri (member y?)) else (member priority?))))))

;;; The kernel's record of a Motion's straight line. In SCI1.1 the kernel does not wait for
;;; `moveSpeed`, and ends a move before its last step has been shown, so it is not given the Motion.
(class StepLine of Object
  (properties
    client 0
    x 0
    y 0
    scaleX 0 ; the client's size when the steps were worked out
    dx 0
    dy 0
    xLast 0
    yLast 0
    b-moveCnt 0
    b-i1 0
    b-i2 0
    b-di 0
    b-xAxis 0
    b-incr 0)

  ;;; Works out steps that suit the client's size.
  (method (init &tmp across down)
    (if (== (= scaleX (client scaleX?)) FULL_SCALE)
      (InitBresen self)
      (return))
    (= across (client xStep?))
    (= down (client yStep?))
    (client
      xStep: (Greater (ShareOf across scaleX FULL_SCALE) 1),
      yStep: (Greater (ShareOf down scaleX FULL_SCALE) 1))
    (InitBresen self)
    (client xStep: across, yStep: down))

  (method (doit)
    (if (and (!= scaleX (client scaleX?)) (> (Abs (- scaleX (client scaleX?))) (/ scaleX 8)))
      (self init:))
    (DoBresen self))

  (method (moveDone)))
